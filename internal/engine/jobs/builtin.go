package jobs

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
)

func runBuiltin(s *step.Step, in *step.Instance, w exec.Wait, builtin step.Builtin) error {
	if open, err := s.IsOpen(in, w.ID); !open {
		return err
	}
	inputs, err := in.Interpreter.Locals(w.Token, s.EnvOf(in))
	if err != nil {
		return err
	}
	result, err := builtin(s.Ctx, s.Batch, s.Tenant, s.Origin(in), inputs)
	switch code := string(fault.CodeOf(err)); {
	case err == nil:
		// A result that does not fit in a variable must not fail the whole step, which
		// may be the delivery of all the tenant's events.
		return s.OrIncident(in, w.ID, string(fault.LimitExceeded), s.Answer(in, exec.Complete{Wait: w.ID, Variables: result}))
	case !step.IsRefusal(err):
		return err
	case errors.Is(err, eventlog.CausationLimit), errors.Is(err, fault.BacklogFull):
		// These stop a runaway, so no model may catch them and carry on.
		return s.Answer(in, exec.Fail{Wait: w.ID, Code: code, Message: err.Error()})
	default:
		return s.Answer(in, exec.Throw{Wait: w.ID, Code: code, Message: err.Error()})
	}
}
