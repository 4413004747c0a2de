package functions

import "encoding/json"

// Journal is what the entries of one journal add up to.
type Journal struct {
	// Entries is the number of the last one.
	Entries, Bytes int
	// Version is that of the code with which the function began.
	Version int
	// Canceled and Failing say that the function only has its steps left to undo.
	Canceled bool
	Failing  *Failure

	// Steps are in the order of their first entries.
	Steps []*Step
	byID  map[string]*Step
	// waiting counts the steps in that state.
	waiting int
}

// Step is what is known of one step, wait or note.
type Step struct {
	ID string
	// State is the event of its latest entry, short of Unfit and Reset.
	State Event
	// First is the number of its first entry since any reset, and Last that of its latest.
	First, Last int
	Time        int64
	Value       json.RawMessage
	Failure     *Failure
	// Failures counts the tries that have failed since any reset.
	Failures int
	// Undoable says that it was begun with a way to undo it, and Undone counts how often its effect was given up.
	Undoable bool
	Undone   int
	Unfit    bool
	// Again says that it was reset, so that all the above is past.
	Again bool
}

// Step returns a step that has entries, and was not reset since. Otherwise it returns nil.
func (j *Journal) Step(id string) *Step {
	if s := j.byID[id]; s != nil && !s.Again {
		return s
	}
	return nil
}

// Undone is [Step.Undone], also for a step that was reset.
func (j *Journal) Undone(id string) int {
	if s := j.byID[id]; s != nil {
		return s.Undone
	}
	return 0
}

// IsFull reports whether the journal has reached a limit.
func (j *Journal) IsFull() bool { return j.Entries >= MaxEntries || j.Bytes >= MaxBytes }

// HasOpenWaits reports whether the engine may add an entry.
func (j *Journal) HasOpenWaits() bool { return j.waiting > 0 }

// Add takes the next entry, and passes over one that it has had.
func (j *Journal) Add(e *Entry) {
	if e.Number <= j.Entries {
		return
	}
	j.Entries, j.Bytes = e.Number, j.Bytes+e.Size()
	switch e.Event {
	case Began:
		j.Version = e.Version
	case Canceled:
		j.Canceled = true
	case Failing:
		j.Failing = e.Failure
	case Rewound:
		j.Failing = nil
		for _, s := range j.Steps {
			if s.First >= e.From && !s.Again {
				s.Again, s.Undone = true, s.Undone+1
			}
		}
	case Overwrote:
	default:
		j.addToStep(e)
	}
}

func (j *Journal) addToStep(e *Entry) {
	s := j.byID[e.ID]
	if s == nil {
		if j.byID == nil {
			j.byID = map[string]*Step{}
		}
		s = &Step{ID: e.ID, Again: true}
		j.byID[e.ID], j.Steps = s, append(j.Steps, s)
	}
	switch {
	case e.Event == Reset:
		s.Again = true
		return
	case e.Event == Unfit:
		s.Unfit = true
		return
	case s.State == Waiting:
		j.waiting--
	}
	if s.Again {
		*s = Step{ID: s.ID, Undone: s.Undone, First: e.Number}
	}
	s.State, s.Last, s.Time, s.Value = e.Event, e.Number, e.Time, e.Value
	s.Undoable = s.Undoable || e.Event == Started
	if e.Failure != nil {
		s.Failure, s.Failures = e.Failure, s.Failures+1
	}
	if e.Event == Retrying && e.Due != 0 {
		s.State = Waiting
	}
	if s.State == Waiting {
		j.waiting++
	}
}

// HasEnded reports whether the function has the step's outcome for good.
func (s *Step) HasEnded() bool {
	if s == nil {
		return false
	}
	if s.State == Elapsed {
		_, kind, _, _ := ParseID(s.ID)
		return kind != KindStep && kind != KindUndo
	}
	return s.State == Completed || s.State == Failed
}
