package step

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
)

// callbacks are the functions in one instance's Env. A step builds that Env several
// times in a row, and keeping them saves their allocations.
type callbacks struct {
	storage   *storage
	part      func(string) ([]byte, error)
	maySignal func() (*fault.Error, error)
}

// EnvOf returns what the interpreter needs in order to run an instance in this step.
func (s *Step) EnvOf(in *Instance) interpreter.Env {
	c := &s.callbacks
	if c.storage == nil || c.storage.in != in || c.storage.prefetched != nil {
		c.storage = &storage{ctx: s.Ctx, runner: s.Runner, reader: s.Batch, in: in}
		c.part, c.maySignal = c.storage.part, func() (*fault.Error, error) { return s.refuseSignal(in) }
	}
	env := interpreter.Env{
		Now: s.Now, Rand: s.Rand, Limits: s.Limits, Account: s.Account, Part: c.part, Storage: c.storage,
		MaySignal: c.maySignal, Globals: s.Globals(), CancelAfter: in.CancelAfter, Sensitive: in.Sensitive,
	}
	if in.Chain.IsSpent() {
		env.MayPublish = func(message string) (*fault.Error, error) { return s.refuseStart(in, message) }
	}
	if in.Parent != 0 {
		env.CallerCatches = func(escalation bool, code string) (bool, bool, error) {
			return s.Wiring.CallerCatches(s, in, escalation, code)
		}
	}
	return env
}

func (s *Step) refuseSignal(in *Instance) (*fault.Error, error) {
	err := s.Origin(in).Admit(s.Ctx, s.Batch, s.Tenant, s.Limits.Backlog)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && IsRefusal(err) {
		return refusal, nil
	}
	return nil, err
}
