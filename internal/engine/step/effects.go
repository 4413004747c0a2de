package step

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
)

// Wiring connects the core to the packages that know each kind of wait. Package
// engine fills it in.
type Wiring struct {
	Waits map[interpreter.WaitKind]WaitHandler
	// StartsProcess reports whether a message of some name would start one.
	StartsProcess func(s *Step, message string) (bool, error)
	// Published, Signaled and Raised handle what an instance throws.
	Published func(*Step, *Instance, interpreter.Published)
	Signaled  func(*Step, *Instance, interpreter.Signaled) error
	Raised    func(*Step, *Instance, interpreter.Raised)
	// CallerCatches asks a called instance's ancestors whether one catches what it throws.
	CallerCatches func(s *Step, child *Instance, escalation bool, code string) (caught, interrupting bool, err error)
	// Ended lets go of what an instance had claimed, in this order.
	Ended []func(*Step, *Instance)
	// Report tells the caller of an instance that is Unreported of its end.
	Report func(*Step, *Instance) error
	// Discard deletes a slice of the records of an abandoned instance's waits, and
	// reports whether none is left. Each kind of wait that has records has one.
	Discard []func(*Step, *Instance) (all bool, err error)
	// Journaled stores an entry that an instance adds to a handler's journal.
	Journaled func(*Step, *Instance, interpreter.Journaled) error
	// Protect covers the other packages' records from before a variable became sensitive.
	Protect []Protector
	// Saving runs just before an instance's record is written.
	Saving func(*Step, *Instance)
	// Cleanups delete what belongs to ended instances, and Erased ends an erasure.
	Cleanups []Cleanup
	Erased   func(ctx context.Context, tenant string) error
	// HistoryRead returns once all the history that is committed has been read by those who need it.
	HistoryRead func(context.Context) error
}

// WaitHandler keeps the records of one kind of wait in line with the interpreter.
// A function that is nil has nothing to do.
type WaitHandler struct {
	Open waitFunc
	// Close is told whether the wait was withdrawn, and not answered.
	Close func(s *Step, in *Instance, w interpreter.Wait, withdrawn bool) error
	// Update follows a change to an open wait, such as a cycle's next time.
	Update waitFunc
	// Retry follows the end of the wait's incident. If it is nil, Open runs again.
	Retry waitFunc
	// Suspension follows a suspension of the instance, and its end.
	Suspension waitFunc
	// Relabel follows a migration of the instance.
	Relabel waitFunc
	// Protect follows when a variable has become sensitive in the instance.
	Protect waitFunc
}

// waitFunc does something about one wait of an instance, within a step.
type waitFunc func(*Step, *Instance, interpreter.Wait) error

// Do calls f, unless it is nil.
func (f waitFunc) Do(s *Step, in *Instance, w interpreter.Wait) error {
	if f == nil {
		return nil
	}
	return f(s, in, w)
}

// effect turns one thing that an instance did into writes and follow-ups.
func (s *Step) effect(in *Instance, effect interpreter.Effect) error {
	waits := s.Wiring.Waits
	switch e := effect.(type) {
	case interpreter.Traced:
		return s.trace(in, e)
	case interpreter.Opened:
		in.CountWait(e.Wait, 1)
		return waits[e.Wait.Kind].Open.Do(s, in, e.Wait)
	case interpreter.Closed:
		in.CountWait(e.Wait, -1)
		if closeWait := waits[e.Wait.Kind].Close; closeWait != nil {
			return closeWait(s, in, e.Wait, e.Withdrawn)
		}
	case interpreter.Updated:
		if err := waits[e.Wait.Kind].Update.Do(s, in, e.Wait); err != nil || !e.Migrated {
			return err
		}
		return waits[e.Wait.Kind].Relabel.Do(s, in, e.Wait)
	case interpreter.Renamed:
		in.renameCounts(e.IDs)
		for i, id := range in.CancelAfter {
			in.CancelAfter[i] = cmp.Or(e.IDs[id], id)
		}
	case interpreter.Retried:
		if retry := waits[e.Wait.Kind].Retry; retry != nil {
			return retry(s, in, e.Wait)
		}
		return waits[e.Wait.Kind].Open.Do(s, in, e.Wait)
	case interpreter.Published:
		s.noteThrown(in, e.Variables)
		s.Wiring.Published(s, in, e)
	case interpreter.Signaled:
		s.noteThrown(in, e.Variables)
		return s.Wiring.Signaled(s, in, e)
	case interpreter.Raised:
		s.Wiring.Raised(s, in, e)
	case interpreter.Journaled:
		return s.Wiring.Journaled(s, in, e)
	case interpreter.Ended:
		s.finish(in, e.State)
	default:
		return fmt.Errorf("unknown effect %T", effect)
	}
	return nil
}

// CountWait keeps the number of waits at each element, so that a diagram's
// totals need no instance to be decoded.
func (in *Instance) CountWait(w interpreter.Wait, delta int) {
	// An incident that holds up a wait is at the same element as that wait, and so is a task's job.
	if w.Element == nil || w.Kind == interpreter.WaitIncident && w.Of != 0 || w.IsTaskJob() {
		return
	}
	in.WaitCounts[w.Element.ID] += delta
	if in.WaitCounts[w.Element.ID] <= 0 {
		delete(in.WaitCounts, w.Element.ID)
	}
}

func (in *Instance) renameCounts(ids map[string]string) {
	counts := make(map[string]int, len(in.WaitCounts))
	for id, n := range in.WaitCounts {
		counts[cmp.Or(ids[id], id)] += n
	}
	in.WaitCounts = counts
}

// finish records an instance's end.
func (s *Step) finish(in *Instance, state interpreter.State) {
	in.State, in.Ended = state.String(), s.Now.UnixMilli()
	s.CountOnCommit(s.Meter.Ended, in.Process, in.State)
	for _, ended := range s.Wiring.Ended {
		ended(s, in)
	}
}
