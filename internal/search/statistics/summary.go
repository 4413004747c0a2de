package statistics

// Counts says what happened to a process's instances. Each thing counts at its own time, so
// an instance may be started in one period and completed in another.
type Counts struct {
	Started   int64 `store:"started"`
	Completed int64 `store:"completed"`
	Canceled  int64 `store:"canceled"`
	// Compensated counts an instance once, when its first compensation handler starts.
	Compensated int64 `store:"compensated"`
	// Incidents counts those that were raised, and Failures the tries of jobs that failed.
	Incidents int64 `store:"incidents"`
	Failures  int64 `store:"failures"`
}

func (c *Counts) add(other Counts) {
	c.Started += other.Started
	c.Completed += other.Completed
	c.Canceled += other.Canceled
	c.Compensated += other.Compensated
	c.Incidents += other.Incidents
	c.Failures += other.Failures
}

// Event is something that happens at an element. The numbers are stored.
type Event uint8

// The events.
const (
	Activated Event = iota
	Completed
	Terminated
	// Compensated is the start of the handler that undoes the element.
	Compensated
	Failed
	Incident
	// Taken is for a sequence flow.
	Taken
	events
)

// Element is what happened at one element.
type Element struct {
	Events [events]int64
	// Runs has the time from activation to completion of each run that completed.
	Runs Histogram
	// Ends has the whole duration of each instance that completed at this end event.
	Ends Histogram
}

func (e *Element) merge(other *Element) {
	for i, n := range other.Events {
		e.Events[i] += n
	}
	e.Runs.merge(other.Runs)
	e.Ends.merge(other.Ends)
}

// Summary is what happened to some instances in some period.
type Summary struct {
	Counts
	// Elements is by id. The instances that completed at no end event are under the empty id.
	Elements map[string]*Element
}

func (s *Summary) element(id string) *Element {
	e := s.Elements[id]
	if e == nil {
		if s.Elements == nil {
			s.Elements = map[string]*Element{}
		}
		e = &Element{}
		s.Elements[id] = e
	}
	return e
}

// Merge adds other to s, which shares nothing with it afterwards.
func (s *Summary) Merge(other *Summary) {
	s.add(other.Counts)
	for id, e := range other.Elements {
		s.element(id).merge(e)
	}
}

// Durations returns those of all the instances that completed.
func (s *Summary) Durations() (all Histogram) {
	for _, e := range s.Elements {
		all.merge(e.Ends)
	}
	return all
}
