// Package decisions evaluates decisions, for business rule tasks and for callers.
package decisions

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// codeDecisionFailed is the code of the incident of a decision that gives no result.
const codeDecisionFailed = "decision-failed"

// Evaluation is the outcome of a decision, and the version that gave it.
type Evaluation struct {
	*dmn.Result
	Decision *definition.Compiled
	// Key is that under which an evaluation outside any instance is kept.
	Key int64
	// sensitive is a sensitive variable that the decision has read or sets, or empty.
	sensitive string
}

// Evaluate evaluates a decision outside any instance, and keeps the evaluation, even if it fails.
// A viewer's is not kept, because a viewer must not be able to fill the database.
func Evaluate(ctx context.Context, r *step.Runner, tenant string, ref definition.Ref, data []byte) (result Evaluation, err error) {
	err = r.Limits.RunningTenant(tenant)
	if err == nil && ref.Key == 0 {
		err = r.Limits.Identifier("decision id", ref.ID)
	}
	if err != nil {
		return result, err
	}
	inputs, held, err := r.ReadPayload(ctx, tenant, data)
	if err != nil {
		return result, err
	}
	defer held.Close()
	ref.Kind = definition.Decision
	var failure error
	err = r.Submit(ctx, tenant, 0, func(s *step.Step) (err error) {
		result, failure = evaluate(s, ref, inputs)
		if !result.worthKeeping(failure) || auth.OnlyViews(ctx, tenant) {
			return failure
		}
		result.Key, err = recordStandalone(s, result, failure)
		return err
	})
	return result, cmp.Or(err, failure)
}

// worthKeeping reports whether a decision was evaluated, to its end or to a fault of its own.
func (e Evaluation) worthKeeping(err error) bool {
	return e.Result != nil && (err == nil || step.IsRefusal(err))
}

// Handler evaluates a business rule task within the step that reaches it.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		s.FollowUp(func() error { return decide(s, in, w) })
		return nil
	}}
}

// decide answers a business rule task.
func decide(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if open, err := s.IsOpen(in, w.ID); !open {
		return err
	}
	inputs, err := in.Interpreter.Variables(w.ID, s.EnvOf(in))
	if err != nil {
		return err
	}
	result, err := evaluate(s, in.BoundRef(definition.Decision, w.Name, w.Binding, w.VersionTag), inputs)
	if result.Result != nil {
		in.Interpreter.AddCost(result.Cost)
	}
	if result.worthKeeping(err) {
		if name := w.Element.Decision.ResultVariable; in.IsSensitive(name) {
			result.sensitive = name
		}
		result.noteSensitive(in.Sensitive)
		if err := record(s, in, w, result, err); err != nil {
			return err
		}
	}
	if err != nil {
		return s.OrIncident(in, w.ID, codeDecisionFailed, result.storable(err))
	}
	return s.ApplyIfOpen(in, interpreter.Complete{Wait: w.ID, Result: result.Value})
}

func evaluate(s *step.Step, ref definition.Ref, inputs *feel.Context) (Evaluation, error) {
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, ref)
	if err != nil {
		return Evaluation{}, err
	}
	var outage error // a failure of the store must not become the decision's incident
	result, err := model.Decisions.Evaluate(model.ID, inputs, dmn.Env{
		Now: s.Now, Rand: s.Rand, Limits: s.Limits, Account: s.Account, Globals: s.Globals(),
		Import: func(namespace string) (*dmn.Model, error) {
			imported, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, definition.Ref{Kind: definition.Decision, Namespace: namespace})
			if err == nil {
				return imported.Decisions, nil
			}
			if !step.IsRefusal(err) {
				outage = err
			}
			return nil, err
		},
	})
	switch {
	case s.Globals().Err() != nil:
		err = s.Globals().Err()
	case outage != nil:
		err = outage
	case err != nil && !step.IsRefusal(err):
		err = fault.New(fault.InvalidRequest, "%w", err)
	}
	return Evaluation{Result: result, Decision: model}, err
}
