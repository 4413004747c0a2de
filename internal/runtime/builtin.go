package runtime

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// Builtin does a job inside the commit of the step that created it. It may run
// several times, so all its effects go into b. If it refuses with a fault.Error,
// it must have written nothing, and the model gets a BPMN error with that code.
type Builtin = func(ctx context.Context, b *store.Batch, tenant string, origin eventlog.Origin, inputs *feel.Context) (*feel.Context, error)

func (s *step) runBuiltin(in *live, w exec.Wait, builtin Builtin) error {
	if open, err := s.isOpen(in, w.ID); !open {
		return err
	}
	inputs, err := in.state.Locals(w.Token, s.envOf(in))
	if err != nil {
		return err
	}
	result, err := builtin(s.ctx, s.b, s.tenant, s.origin(in), inputs)
	switch code := string(fault.CodeOf(err)); {
	case err == nil:
		// A result that does not fit in a variable must not fail the whole step, which
		// may be the delivery of all the tenant's events.
		return s.orIncident(in, w.ID, string(fault.LimitExceeded), s.answer(in, exec.Complete{Wait: w.ID, Variables: result}))
	case !isRefusal(err):
		return err
	case errors.Is(err, eventlog.CausationLimit), errors.Is(err, fault.BacklogFull):
		// These stop a runaway, so no model may catch them and carry on.
		return s.answer(in, exec.Fail{Wait: w.ID, Code: code, Message: err.Error()})
	default:
		return s.answer(in, exec.Throw{Wait: w.ID, Code: code, Message: err.Error()})
	}
}
