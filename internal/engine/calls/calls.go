// Package calls starts the instances that call activities call, and passes results,
// errors and cancellations between the two.
package calls

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// A child's start, result, error and cancellation are in the same commit as
// their cause. Giving an instance a command is cheap; if the step has no budget
// left to run it, the command waits in the instance's stored state.

// codeCallFailed is the code of the incident of a call that cannot start, or whose child was canceled.
const codeCallFailed = "call-failed"

// Handler starts a child for each call, and cancels it if the call is withdrawn.
func Handler() step.WaitHandler { return step.WaitHandler{Open: openCall, Close: closeCall} }

func openCall(s *step.Step, parent *step.Instance, w interpreter.Wait) error {
	s.FollowUp(func() error { return startChild(s, parent, w) })
	return nil
}

func closeCall(s *step.Step, parent *step.Instance, w interpreter.Wait, withdrawn bool) error {
	if withdrawn {
		s.FollowUp(func() error { return cancelChild(s, parent, w) })
	}
	return nil
}

// Ended tells the caller of an instance that has ended, if it has one.
func Ended(s *step.Step, child *step.Instance) {
	if child.Parent != 0 {
		s.FollowUp(func() error { return cmp.Or(leaveFamily(s, child), returnToCaller(s, child)) })
	}
}

// ReportAgain is the next try at telling a caller that was damaged when its child ended.
func ReportAgain(s *step.Step, child *step.Instance) error {
	if !child.Unreported {
		return nil
	}
	return returnToCaller(s, child)
}

// Raised passes an error or escalation to the ancestor that catches it.
func Raised(s *step.Step, child *step.Instance, e interpreter.Raised) {
	s.FollowUp(func() error { return raise(s, child, e) })
}

func startChild(s *step.Step, parent *step.Instance, w interpreter.Wait) error {
	if open, err := s.IsOpen(parent, w.ID); !open {
		return err
	}
	root, ending, err := lineage(s, parent)
	if ending || err != nil {
		return err // the call stays open until the cancellation reaches it
	}
	if message := overLimit(s, root, parent, w.Name); message != "" {
		return s.ApplyIfOpen(parent, interpreter.Fail{Wait: w.ID, Code: string(fault.LimitExceeded), Message: message})
	}
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, parent.BoundRef(definition.Process, w.Name, w.Binding, w.VersionTag))
	if err == nil {
		err = s.WithShared(parent, w.Variables, func() (*step.Instance, error) {
			return s.Create(model, nil, w.Variables, &step.Caller{Instance: parent, Wait: w.ID, Token: parent.KeyOf(w.Token)})
		})
	}
	if err == nil && root != nil {
		root.Called, root.Changed = root.Called+1, true
	}
	return s.OrIncident(parent, w.ID, codeCallFailed, err)
}

// callerOf returns a child's parent. It returns nil if that has ended first, as a
// canceled one may, and has been deleted since.
func callerOf(s *step.Step, child *step.Instance) (*step.Instance, error) {
	parent, err := s.Load(child.Parent)
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	}
	return parent, err
}

func returnToCaller(s *step.Step, child *step.Instance) error {
	parent, err := callerOf(s, child)
	// The result waits in the child until a damaged caller is restored or canceled.
	child.Unreported = step.IsUnloadable(err)
	if child.Unreported {
		return nil
	}
	if parent == nil || parent.State != step.Active {
		return err
	}
	if child.LedgerLost {
		child.CallWait = parent.IDOf(child.Call)
	}
	// Without its bookkeeping, a child whose call is gone is taken to be one that is awaited.
	if child.CallerAwaitsUndo || child.LedgerLost && parent.Interpreter.AwaitsCalls() {
		return s.ApplyIfOpen(parent, interpreter.CallUndone{})
	}
	if child.State == step.Canceled {
		// Mostly the call is gone too. If an operator ended the child's last token, it is not.
		if open, err := s.IsOpen(parent, child.CallWait); !open {
			return err
		}
		message := fmt.Sprintf("the called instance %d was canceled; resolve the incident to call the process again", child.Key)
		return s.ApplyIfOpen(parent, interpreter.Fail{Wait: child.CallWait, Code: codeCallFailed, Message: message})
	}
	variables, err := child.Interpreter.Result(s.EnvOf(child))
	if err != nil {
		return err
	}
	// A child that never waited does not end its parent's run either, or a loop
	// around a call would escape the loop limit.
	apply := s.Apply
	if child.Waited {
		apply = s.ApplyExternal
	}
	if err := apply(parent, interpreter.Complete{Wait: child.CallWait, Variables: variables}); !errors.Is(err, fault.NotFound) {
		// A result that does not fit in a variable must not fail the whole step.
		return s.OrIncident(parent, child.CallWait, string(fault.LimitExceeded), err)
	}
	return nil // the parent is being canceled
}

func cancelChild(s *step.Step, parent *step.Instance, w interpreter.Wait) error {
	child, err := activeChild(s, parent, parent.KeyOf(w.ID))
	switch {
	case err != nil || child == 0 && !w.Undo:
		return err
	case !w.Undo:
		return control.CancelCalled(s, child)
	case child != 0:
		if wait, err := control.CompensateCalled(s, child); wait || err != nil {
			return err
		}
	}
	return s.ApplyIfOpen(parent, interpreter.CallUndone{})
}

// activeChild returns the key of a call's child, or 0 if it has none that is active.
func activeChild(s *step.Step, parent *step.Instance, call int64) (int64, error) {
	for _, in := range s.Loaded {
		if in.Call == call && in.State == step.Active {
			return in.Key, nil
		}
	}
	rec, err := step.Records.First(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Set("parent"), store.Eq("parent", parent.Key), store.Eq("call", call), store.Eq("ended", int64(0))},
		Omit:  step.LargeColumns(),
	})
	if rec == nil {
		return 0, err
	}
	return rec.Key, nil
}

// CallerCatches asks a child's ancestors whether one catches what it throws.
func CallerCatches(s *step.Step, child *step.Instance, escalation bool, code string) (caught, interrupting bool, err error) {
	parent, _, interrupting, err := findCatcher(s, child, escalation, code)
	return parent != nil, interrupting, err
}

// findCatcher returns the nearest ancestor that catches an error or escalation, and
// its wait for the call from which that comes.
func findCatcher(s *step.Step, child *step.Instance, escalation bool, code string) (parent *step.Instance, wait interpreter.ID, interrupting bool, err error) {
	for ; child.Parent != 0; child = parent {
		parent, err = callerOf(s, child)
		if step.IsUnloadable(err) { // an error becomes an incident, which can be resolved later
			return nil, 0, false, nil
		}
		if parent == nil {
			return nil, 0, false, err
		}
		parent.Unverified = true // the answer counts even if the parent is not written
		caught, interrupting, err := parent.Interpreter.Catches(child.CallWait, escalation, code, s.EnvOf(parent))
		switch {
		case errors.Is(err, fault.NotFound):
			return nil, 0, false, nil
		case err != nil:
			return nil, 0, false, err
		case caught:
			return parent, child.CallWait, interrupting, nil
		}
	}
	return nil, 0, false, nil
}

func raise(s *step.Step, child *step.Instance, e interpreter.Raised) error {
	parent, wait, _, err := findCatcher(s, child, e.Escalation, e.Code)
	if parent == nil {
		return err
	}
	if child.Waited && !parent.Interpreter.Pending() {
		parent.Interpreter.ResetLoopCount()
	}
	return s.ApplyIfOpen(parent, interpreter.Throw{Wait: wait, Escalation: e.Escalation, Code: e.Code, Message: e.Message, Variables: e.Variables})
}
