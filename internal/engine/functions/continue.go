package functions

import (
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// continuedVariable has the key of the instance that goes on in the place of one that has completed.
const continuedVariable = "continuedAs"

// continueAsNew completes an instance, and starts one that has its business id and answers to its caller.
func continueAsNew(s *step.Step, old *step.Instance, job interpreter.Wait, input *feel.Context) error {
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, definition.Ref{Kind: definition.Process, ID: old.Process})
	if err != nil {
		return s.OrIncident(old, job.ID, CodeFailed, err)
	}
	caller, err := callerOf(s, old)
	if err != nil {
		return err
	}
	s.PlaceBy(old.BusinessID)
	next, err := s.Create(model, nil, input, caller)
	if err != nil {
		return s.OrIncident(old, job.ID, CodeFailed, err)
	}
	if err := s.Protect(next, old.Sensitive...); err != nil {
		return step.RetryStep(err)
	}
	instances.PassBusinessID(s, old, next)
	next.Tags, next.TraceParent, next.Waited = old.Tags, old.TraceParent, true
	if caller != nil {
		root, err := s.Load(old.Root)
		if err != nil {
			return step.RetryStep(err)
		}
		root.Called, root.Changed = root.Called+1, true
		old.CallWait = -1 // no wait, so the caller takes no result from it
	}
	old.ContinuedAs = next.Key
	output := feel.NewContext()
	output.Set(continuedVariable, strconv.FormatInt(next.Key, 10))
	return step.RetryStep(s.ApplyExternal(old, interpreter.Complete{Wait: job.ID, Variables: output}))
}

// callerOf returns nil for an instance that was not called.
func callerOf(s *step.Step, in *step.Instance) (*step.Caller, error) {
	if in.Parent == 0 {
		return nil, nil
	}
	parent, err := s.Load(in.Parent)
	return &step.Caller{Instance: parent, Wait: in.CallWait, Token: in.CallToken}, err
}
