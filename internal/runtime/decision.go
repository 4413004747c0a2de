package runtime

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/dmn"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
)

// codeDecisionFailed is the code of the incident of a decision that gives no result.
const codeDecisionFailed = "decision-failed"

// Evaluation is the outcome of a decision, and the version that gave it.
type Evaluation struct {
	*dmn.Result
	Decision *definition.Compiled
}

// Evaluate evaluates a decision outside any instance. It stores nothing.
func (r *Runtime) Evaluate(ctx context.Context, tenant string, ref definition.Ref, data []byte) (result Evaluation, err error) {
	if err = r.Limits.RunningTenant(tenant); err == nil && ref.Key == 0 {
		err = r.Limits.Identifier("decision id", ref.ID)
	}
	if err != nil {
		return result, err
	}
	inputs, err := r.parseVariables(data)
	if err != nil {
		return result, err
	}
	ref.Kind = definition.Decision
	err = r.submit(ctx, tenant, 0, func(s *step) (err error) {
		result, err = s.evaluate(ref, inputs)
		return err
	})
	return result, err
}

// decisionHandler evaluates a business rule task within the step that reaches it.
func decisionHandler() waitHandler {
	return waitHandler{Open: func(s *step, in *live, w exec.Wait) error {
		s.later(func() error { return s.decide(in, w) })
		return nil
	}}
}

// decide answers a business rule task.
func (s *step) decide(in *live, w exec.Wait) error {
	if open, err := s.isOpen(in, w.ID); !open {
		return err
	}
	inputs, err := in.state.Variables(w.ID, s.envOf(in))
	if err != nil {
		return err
	}
	result, err := s.evaluate(in.bound(definition.Decision, w.Name, w.Binding, w.VersionTag), inputs)
	if err != nil {
		return s.orIncident(in, w.ID, codeDecisionFailed, err)
	}
	s.note(in, entryDecided, w, describeDecision(result))
	return s.answer(in, exec.Complete{Wait: w.ID, Result: result.Value})
}

func (s *step) evaluate(ref definition.Ref, inputs *feel.Context) (Evaluation, error) {
	model, err := s.defs.Resolve(s.ctx, s.b, s.tenant, ref)
	if err != nil {
		return Evaluation{}, err
	}
	var outage error // the store's trouble is not the decision's
	result, err := model.Decisions.Evaluate(model.ID, inputs, dmn.Env{
		Now: s.now, Rand: s.Rand, Limits: s.Limits,
		Import: func(namespace string) (*dmn.Model, error) {
			imported, err := s.defs.Resolve(s.ctx, s.b, s.tenant, definition.Ref{Kind: definition.Decision, Namespace: namespace})
			if err == nil {
				return imported.Decisions, nil
			}
			if !isRefusal(err) {
				outage = err
			}
			return nil, err
		},
	})
	switch {
	case outage != nil:
		err = outage
	case err != nil && !isRefusal(err):
		err = fault.New(fault.InvalidRequest, "%w", err)
	}
	return Evaluation{result, model}, err
}

func describeDecision(e Evaluation) string {
	text := fmt.Sprintf("%s version %d", e.Decision.ID, e.Decision.Version)
	if n := len(e.Steps); n > 0 {
		for _, rule := range e.Steps[n-1].Rules {
			text += fmt.Sprintf(", rule %d", rule.Index)
		}
	}
	return text + ": " + feel.Format(e.Value)
}
