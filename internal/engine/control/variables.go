package control

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// VariableChange is SetVariables with conditions on what the scope sees, or with
// Local on what it holds.
type VariableChange struct {
	Variables []byte
	Local     bool
	IfValues  []byte
	IfAbsent  []string
}

// ChangeVariables sets variables if the change's conditions hold.
func ChangeVariables(ctx context.Context, r *step.Runner, tenant string, key int64, c VariableChange) error {
	const what = "active instance or element"
	variables, err := r.ParseVariables(c.Variables)
	if err != nil {
		return err
	}
	expected, err := r.ParseVariables(c.IfValues)
	if err != nil {
		return err
	}
	at, err := r.Locate(ctx, tenant, what, key)
	if err != nil {
		return err
	}
	return r.RequestAt(ctx, tenant, at, func(s *step.Step, in *step.Instance) error {
		id := in.IDOf(key)
		if id < 0 || in.State != step.Active {
			return step.NotFound(what, key)
		}
		err := checkVariables(s, in, id, c, expected)
		if err == nil {
			err = s.ApplyRepair(in, interpreter.SetVariables{Scope: id, Variables: variables, Local: c.Local})
		}
		if errors.Is(err, fault.NotFound) {
			return step.NotFound(what, key)
		}
		return err
	})
}

func checkVariables(s *step.Step, in *step.Instance, scope interpreter.ID, c VariableChange, expected *feel.Context) error {
	for name, want := range expected.All() {
		have, found, err := in.Interpreter.Variable(scope, name, c.Local, s.EnvOf(in))
		if err != nil {
			return err
		}
		if !found || !feel.Equal(have, want) {
			return fault.New(fault.PreconditionFailed, "the variable %.80q has changed since it was read", name)
		}
	}
	for _, name := range c.IfAbsent {
		_, found, err := in.Interpreter.Variable(scope, name, c.Local, s.EnvOf(in))
		if err != nil {
			return err
		}
		if found {
			return fault.New(fault.PreconditionFailed, "the variable %.80q exists already", name)
		}
	}
	return nil
}
