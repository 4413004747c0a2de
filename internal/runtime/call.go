package runtime

import (
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// A child's start, result, error and cancellation are in the same commit as
// their cause. Giving an instance a command is cheap; if the step has no budget
// left to run it, the command waits in the instance's stored state.

// codeCallFailed is the code of the incident of a call that cannot start, or whose child was canceled.
const codeCallFailed = "call-failed"

// bound names the version of a process, decision or form that in means.
func (in *live) bound(kind definition.Kind, id, binding, versionTag string) definition.Ref {
	ref := definition.Ref{Kind: kind, ID: id}
	switch bpmn.BindingType(binding) {
	case bpmn.BindDeployment:
		ref.Deployment = in.model.Deployment
	case bpmn.BindVersionTag:
		ref.VersionTag = versionTag
	}
	return ref
}

// isOpen reports whether a follow-up still has a wait to answer.
func (s *step) isOpen(in *live, id exec.ID) (bool, error) {
	w, open, err := in.state.Wait(id, s.envOf(in))
	return open && w.Incident == 0, err
}

// orIncident turns a refusal into an incident at a wait.
func (s *step) orIncident(in *live, wait exec.ID, code string, err error) error {
	if err == nil || !isRefusal(err) {
		return err
	}
	return s.answer(in, exec.Fail{Wait: wait, Code: code, Message: err.Error()})
}

// callHandler starts a child for each call, and cancels it if the call is withdrawn.
func callHandler() waitHandler { return waitHandler{Open: openCall, Close: closeCall} }

func openCall(s *step, parent *live, w exec.Wait) error {
	s.later(func() error { return s.startChild(parent, w) })
	return nil
}

func closeCall(s *step, parent *live, w exec.Wait, withdrawn bool) error {
	if withdrawn {
		call := parent.key(w.ID)
		s.later(func() error { return s.cancelChild(parent, call) })
	}
	return nil
}

// endCall tells the caller of an instance that has ended, if it has one.
func endCall(s *step, child *live) {
	if child.Parent != 0 {
		s.later(func() error { return s.returnToCaller(child) })
	}
}

// raiseToCaller passes an error or escalation to the ancestor that catches it.
func raiseToCaller(s *step, child *live, e exec.Raised) {
	s.later(func() error { return s.raise(child, e) })
}

func (s *step) startChild(parent *live, w exec.Wait) error {
	if open, err := s.isOpen(parent, w.ID); !open {
		return err
	}
	if parent.Depth >= s.Limits.CallDepth {
		message := fmt.Sprintf("calling %q would nest calls deeper than %d; look for a process that calls itself without end", w.Name, s.Limits.CallDepth)
		return s.answer(parent, exec.Fail{Wait: w.ID, Code: string(fault.LimitExceeded), Message: message})
	}
	model, err := s.defs.Resolve(s.ctx, s.b, s.tenant, parent.bound(definition.Process, w.Name, w.Binding, w.VersionTag))
	if err == nil {
		_, err = s.create(model, nil, w.Variables, &caller{parent, w.ID})
	}
	return s.orIncident(parent, w.ID, codeCallFailed, err)
}

// callerOf returns a child's parent. It returns nil if that has ended first, as a
// canceled one may, and its version has been deleted since.
func (s *step) callerOf(child *live) (*live, error) {
	parent, err := s.load(child.Parent)
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	}
	return parent, err
}

func (s *step) returnToCaller(child *live) error {
	parent, err := s.callerOf(child)
	if parent == nil {
		return err
	}
	if child.State == Canceled {
		// Mostly the call is gone too. If an operator ended the child's last token, it is not.
		if open, err := s.isOpen(parent, child.CallWait); !open {
			return err
		}
		message := fmt.Sprintf("the called instance %d was canceled; resolve the incident to call the process again", child.Key)
		return s.answer(parent, exec.Fail{Wait: child.CallWait, Code: codeCallFailed, Message: message})
	}
	variables, err := child.state.Variables(0, s.envOf(child))
	if err != nil {
		return err
	}
	// A child that never waited does not end its parent's run either, or a loop
	// around a call would escape the loop limit.
	apply := s.apply
	if child.Waited {
		apply = s.resume
	}
	if err := apply(parent, exec.Complete{Wait: child.CallWait, Variables: variables}); !errors.Is(err, fault.NotFound) {
		// A result that does not fit in a variable must not fail the whole step.
		return s.orIncident(parent, child.CallWait, string(fault.LimitExceeded), err)
	}
	return nil // the parent is being canceled
}

func (s *step) cancelChild(parent *live, call int64) error {
	child, err := s.child(parent, call)
	if err != nil || child == nil || child.State != Active {
		return err
	}
	return s.cancel(child, s.answer)
}

// child returns the instance that a call started, or nil.
func (s *step) child(parent *live, call int64) (*live, error) {
	for _, in := range s.loaded {
		if in.Call == call && in.State == Active {
			return in, nil
		}
	}
	rec, err := instances.First(s.ctx, s.b, store.Query{
		Where: []store.Cond{store.Tenant(s.tenant), store.Set("parent"), store.Eq("parent", parent.Key), store.Eq("call", call), store.Eq("state", Active)},
		Omit:  blobs(),
	})
	if rec == nil {
		return nil, err
	}
	return s.load(rec.Key)
}

// callerCatches asks a child's ancestors whether one catches what it throws.
func callerCatches(s *step, child *live, escalation bool, code string) (caught, interrupting bool, err error) {
	parent, _, interrupting, err := s.catcher(child, escalation, code)
	return parent != nil, interrupting, err
}

// catcher returns the nearest ancestor that catches an error or escalation, and
// its wait for the call from which that comes.
func (s *step) catcher(child *live, escalation bool, code string) (parent *live, wait exec.ID, interrupting bool, err error) {
	for ; child.Parent != 0; child = parent {
		if parent, err = s.callerOf(child); parent == nil {
			return nil, 0, false, err
		}
		parent.doubtful = true // the answer counts even if the parent is not written
		caught, interrupting, err := parent.state.Catches(child.CallWait, escalation, code, s.envOf(parent))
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

func (s *step) raise(child *live, e exec.Raised) error {
	parent, wait, _, err := s.catcher(child, e.Escalation, e.Code)
	if parent == nil {
		return err
	}
	if child.Waited && !parent.state.Pending() {
		parent.state.Rest()
	}
	return s.answer(parent, exec.Throw{Wait: wait, Escalation: e.Escalation, Code: e.Code, Message: e.Message, Variables: e.Variables})
}
