package runtime

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/exec"
)

// effect turns one thing that an instance did into writes and follow-ups.
func (s *step) effect(in *live, effect exec.Effect) error {
	switch e := effect.(type) {
	case exec.Traced:
		s.trace(in, e)
	case exec.Opened:
		in.countWait(e.Wait, 1)
		return s.open(in, e.Wait)
	case exec.Closed:
		in.countWait(e.Wait, -1)
		return s.close(in, e.Wait, e.Withdrawn)
	case exec.Updated:
		return s.update(in, e.Wait)
	case exec.Retried:
		return s.retry(in, e.Wait)
	case exec.Published:
		s.later(func() error { return s.publishFrom(in, e) })
	case exec.Signaled:
		s.appendSignal(s.origin(in), e.Name, e.Variables)
	case exec.Raised:
		s.later(func() error { return s.raise(in, e) })
	case exec.Ended:
		return s.finish(in, e.State)
	default:
		return fmt.Errorf("unknown effect %T", effect)
	}
	return nil
}

func (s *step) open(in *live, w exec.Wait) error {
	switch w.Kind {
	case exec.WaitJob:
		if builtin := s.Builtins[w.Name]; builtin != nil {
			s.later(func() error { return s.runBuiltin(in, w, builtin) })
			return nil
		}
		return s.openJob(in, w)
	case exec.WaitTask:
		s.openTask(in, w)
	case exec.WaitTimer:
		s.setTimer(in, w)
	case exec.WaitMessage:
		return s.subscribe(in, w)
	case exec.WaitSignal:
		s.watch(in, w)
	case exec.WaitCall:
		s.later(func() error { return s.startChild(in, w) })
	case exec.WaitDecision:
		s.later(func() error { return s.decide(in, w) })
	case exec.WaitIncident:
		return s.openIncident(in, w)
	}
	return nil
}

func (s *step) close(in *live, w exec.Wait, withdrawn bool) error {
	switch key := in.key(w.ID); w.Kind {
	case exec.WaitJob:
		s.closeJob(in, w, withdrawn)
	case exec.WaitTask:
		tasks.Remove(s.b, s.tenant, key)
	case exec.WaitTimer:
		timers.Remove(s.b, s.tenant, key)
	case exec.WaitMessage:
		return s.unsubscribe(in, w)
	case exec.WaitSignal:
		watches.Remove(s.b, s.tenant, key)
	case exec.WaitCall:
		if withdrawn {
			s.later(func() error { return s.cancelChild(in, key) })
		}
	case exec.WaitIncident:
		s.closeIncident(in, w, withdrawn)
	}
	return nil
}

// retry answers a wait again, after its incident is resolved.
func (s *step) retry(in *live, w exec.Wait) error {
	switch {
	case w.Kind == exec.WaitJob && s.Builtins[w.Name] == nil:
		return s.retryJob(in, w)
	case w.Kind == exec.WaitSignal:
		return s.retryWatch(in, w)
	}
	return s.open(in, w)
}

func (s *step) update(in *live, w exec.Wait) error {
	switch w.Kind {
	case exec.WaitTimer:
		s.setTimer(in, w)
	case exec.WaitTask:
		return s.updateTask(in, w)
	}
	return nil
}

// countWait keeps the number of waits at each element, so that a diagram's
// totals need no instance to be decoded.
func (in *live) countWait(w exec.Wait, delta int) {
	// An incident that holds up a wait is at the same element as that wait.
	if w.Element == nil || w.Kind == exec.WaitIncident && w.Of != 0 {
		return
	}
	if in.waiting[w.Element.ID] += delta; in.waiting[w.Element.ID] <= 0 {
		delete(in.waiting, w.Element.ID)
	}
}

// finish records an instance's end, and lets go of what it had claimed.
func (s *step) finish(in *live, state exec.State) error {
	in.State, in.Ended = state.String(), s.now.UnixMilli()
	s.tally(s.Meter.Ended, in.Process, in.State)
	if in.BusinessID != "" {
		businessIDs.Remove(s.b, s.tenant, in.Process, in.BusinessID)
	}
	if in.StartKey != "" {
		s.later(func() error { return s.freeStartKey(in.startLock()) })
	}
	if in.Suspended != 0 {
		s.later(func() error { return s.unsuspend(in) })
	}
	s.owe(in)
	if in.Parent != 0 {
		s.later(func() error { return s.returnToCaller(in) })
	}
	return nil
}
