package step

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/exec"
)

// Wiring connects the core to the packages that know each kind of wait. Package
// engine fills it in.
type Wiring struct {
	Waits map[exec.WaitKind]WaitHandler
	// Published, Signaled and Raised handle what an instance throws.
	Published func(*Step, *Instance, exec.Published)
	Signaled  func(*Step, *Instance, exec.Signaled)
	Raised    func(*Step, *Instance, exec.Raised)
	// CallerCatches asks a called instance's ancestors whether one catches what it throws.
	CallerCatches func(s *Step, child *Instance, escalation bool, code string) (caught, interrupting bool, err error)
	// Ended lets go of what an instance had claimed, in this order.
	Ended []func(*Step, *Instance)
	// Saving runs just before an instance's record is written.
	Saving func(*Step, *Instance)
}

// WaitHandler keeps the records of one kind of wait in line with the interpreter.
// A function that is nil has nothing to do.
type WaitHandler struct {
	Open waitFunc
	// Close is told whether the wait was withdrawn, and not answered.
	Close func(s *Step, in *Instance, w exec.Wait, withdrawn bool) error
	// Update follows a change to an open wait, such as a cycle's next time.
	Update waitFunc
	// Retry follows the end of the wait's incident. If it is nil, Open runs again.
	Retry waitFunc
	// Rearm follows a suspension of the instance, and its end.
	Rearm waitFunc
	// Relabel follows a migration of the instance.
	Relabel waitFunc
}

// waitFunc does something about one wait of an instance, within a step.
type waitFunc func(*Step, *Instance, exec.Wait) error

// Do calls f, unless it is nil.
func (f waitFunc) Do(s *Step, in *Instance, w exec.Wait) error {
	if f == nil {
		return nil
	}
	return f(s, in, w)
}

// effect turns one thing that an instance did into writes and follow-ups.
func (s *Step) effect(in *Instance, effect exec.Effect) error {
	waits := s.Wiring.Waits
	switch e := effect.(type) {
	case exec.Traced:
		s.trace(in, e)
	case exec.Opened:
		in.CountWait(e.Wait, 1)
		return waits[e.Wait.Kind].Open.Do(s, in, e.Wait)
	case exec.Closed:
		in.CountWait(e.Wait, -1)
		if closeWait := waits[e.Wait.Kind].Close; closeWait != nil {
			return closeWait(s, in, e.Wait, e.Withdrawn)
		}
	case exec.Updated:
		return waits[e.Wait.Kind].Update.Do(s, in, e.Wait)
	case exec.Retried:
		if retry := waits[e.Wait.Kind].Retry; retry != nil {
			return retry(s, in, e.Wait)
		}
		return waits[e.Wait.Kind].Open.Do(s, in, e.Wait)
	case exec.Published:
		s.Wiring.Published(s, in, e)
	case exec.Signaled:
		s.Wiring.Signaled(s, in, e)
	case exec.Raised:
		s.Wiring.Raised(s, in, e)
	case exec.Ended:
		s.finish(in, e.State)
	default:
		return fmt.Errorf("unknown effect %T", effect)
	}
	return nil
}

// CountWait keeps the number of waits at each element, so that a diagram's
// totals need no instance to be decoded.
func (in *Instance) CountWait(w exec.Wait, delta int) {
	// An incident that holds up a wait is at the same element as that wait.
	if w.Element == nil || w.Kind == exec.WaitIncident && w.Of != 0 {
		return
	}
	if in.WaitCounts[w.Element.ID] += delta; in.WaitCounts[w.Element.ID] <= 0 {
		delete(in.WaitCounts, w.Element.ID)
	}
}

// finish records an instance's end.
func (s *Step) finish(in *Instance, state exec.State) {
	in.State, in.Ended = state.String(), s.Now.UnixMilli()
	s.CountOnCommit(s.Meter.Ended, in.Process, in.State)
	for _, ended := range s.Wiring.Ended {
		ended(s, in)
	}
}
