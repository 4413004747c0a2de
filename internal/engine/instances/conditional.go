package instances

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Triggered is an instance that a condition has started.
type Triggered struct{ Instance, Definition int64 }

func isConditional(start *bpmn.Element) bool { return start.EventType() == bpmn.EventConditional }

// StartConditional starts an instance at each conditional start event of some processes that is true of
// the variables, all in one commit. It passes over a process that is not published, or cannot be loaded.
func StartConditional(ctx context.Context, r *step.Runner, tenant string, processes []definition.Ref, data []byte) ([]Triggered, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	// The others stay out of the step, which would have to verify each.
	var candidates []definition.Ref
	for _, ref := range processes {
		model, err := r.Defs.Lookup(ctx, tenant, ref)
		if err == nil && slices.ContainsFunc(model.Process.Root.Starts, isConditional) {
			candidates = append(candidates, ref)
		} else if err != nil && !isUnusable(err) {
			return nil, err
		}
	}
	variables, held, err := r.ReadPayload(ctx, tenant, data)
	if err != nil {
		return nil, err
	}
	defer held.Close()
	return step.Request(ctx, r, tenant, 0, func(s *step.Step) (started []Triggered, err error) {
		if err := s.Admit(); err != nil {
			return nil, err
		}
		starts, err := startsThatHold(s, candidates, variables)
		if err != nil {
			return nil, err
		}
		for _, start := range starts {
			in, err := s.Create(start.model, start.event, variables, nil)
			if err != nil && len(started) > 0 {
				return nil, step.RetryStep(err)
			} else if err != nil {
				return nil, err
			}
			started = append(started, Triggered{Instance: in.Key, Definition: in.Definition})
		}
		return started, nil
	})
}

func isUnusable(err error) bool {
	return errors.Is(err, fault.NotFound) || errors.Is(err, fault.ModelInvalid)
}

type conditionalStart struct {
	model *definition.Compiled
	event *bpmn.Element
}

// startsThatHold changes nothing, so that a condition which fails refuses the whole request.
func startsThatHold(s *step.Step, processes []definition.Ref, variables *feel.Context) (starts []conditionalStart, err error) {
	for _, ref := range processes {
		model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, ref)
		if isUnusable(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		for _, event := range model.Process.Root.Starts {
			if !isConditional(event) {
				continue
			}
			value, err := event.Event.Condition.Eval(feel.Env{Vars: variables, Globals: s.Globals(), Now: s.Now, Rand: s.Rand, Budgets: s.Budgets()})
			switch {
			case s.Globals().Err() != nil:
				return nil, s.Globals().Err()
			case s.Account.Err() != nil:
				return nil, s.Account.Err()
			case err != nil:
				return nil, fault.New(fault.InvalidRequest, "the condition of the start event %q in process %q failed: %v", event.ID, model.ID, err)
			case value == true:
				starts = append(starts, conditionalStart{model, event})
			}
		}
	}
	return starts, nil
}
