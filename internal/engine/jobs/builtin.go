package jobs

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
)

func runBuiltin(s *step.Step, in *step.Instance, w interpreter.Wait, builtin step.Builtin) error {
	if open, err := s.IsOpen(in, w.ID); !open {
		return err
	}
	inputs, err := in.Interpreter.Locals(w.Token, s.EnvOf(in))
	if err != nil {
		return err
	}
	result, err := builtin(s.Ctx, s.Batch, s.Tenant, s.Origin(in), inputs)
	code := string(fault.CodeOf(err))
	switch {
	case err == nil:
		// A result that does not fit in a variable must not fail the whole step, which
		// may be the delivery of all the tenant's events.
		return s.OrIncident(in, w.ID, string(fault.LimitExceeded), s.ApplyIfOpen(in, interpreter.Complete{Wait: w.ID, Variables: result}))
	case !step.IsRefusal(err):
		return err
	case errors.Is(err, eventlog.CausationLimit), errors.Is(err, fault.BacklogFull):
		// These stop a runaway, so no model may catch them and carry on.
		return s.ApplyIfOpen(in, interpreter.Fail{Wait: w.ID, Code: code, Message: err.Error()})
	default:
		return s.ApplyIfOpen(in, interpreter.Throw{Wait: w.ID, Code: code, Message: err.Error()})
	}
}
