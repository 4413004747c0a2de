package step

import "github.com/mortise-engine/mortise/internal/service/eventlog"

// FallBehind notes that in has not been offered the events from position on.
func (in *Instance) FallBehind(position int64) {
	if in.Behind == 0 || position < in.Behind {
		in.Behind, in.Changed = position, true
	}
}

// AppendEvent adds an event to the tenant's log. It gets its position at the commit.
func (s *Step) AppendEvent(origin eventlog.Origin, kind, name string, data []byte) *eventlog.Event {
	e := &eventlog.Event{Meta: s.Meta(), Kind: kind, Time: s.Now.UnixMilli(), Type: name, Instance: origin.Instance, Depth: origin.Depth, Data: data}
	eventlog.Append(s.Batch, e)
	return e
}

// Cause is the event from which a step follows.
type Cause struct {
	Position int64 `json:"position"`
	Depth    int   `json:"depth,omitempty"`
}

// CauseOf returns the event from which the instance's present work follows, or the zero Cause.
func (s *Step) CauseOf(in *Instance) Cause {
	if s.Cause.Position != 0 {
		return s.Cause
	}
	return in.Cause
}

// RunAsCausedBy runs what follows from an event that the cursor may have passed. The
// waits that this opens, in whichever instance, catch up from the log.
func (s *Step) RunAsCausedBy(c Cause, fn func() error) error {
	s.Cause, s.Replaying = c, true
	defer func() { s.Cause, s.Replaying = Cause{}, false }()
	if err := fn(); err != nil {
		return err
	}
	return s.RunUntilIdle()
}

// Origin describes in as the writer of an event.
func (s *Step) Origin(in *Instance) eventlog.Origin {
	origin := eventlog.Origin{Instance: in.Key}
	if c := s.CauseOf(in); c.Position != 0 {
		origin.Depth = c.Depth + 1
	}
	return origin
}
