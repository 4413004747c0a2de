package control

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// VariableChange sets variables, on condition that some have given values and others are
// absent. The conditions are on all that the scope sees, or with Local on its own variables.
type VariableChange struct {
	Variables []byte
	Local     bool
	IfValues  []byte
	IfAbsent  []string
}

// ChangeVariables sets variables if the change's conditions hold.
func ChangeVariables(ctx context.Context, r *step.Runner, tenant string, key int64, c VariableChange) error {
	held, err := r.AdmitPayload(ctx, tenant, c.Variables, c.IfValues)
	if err != nil {
		return err
	}
	defer held.Close()
	variables, err := r.ParseVariables(c.Variables)
	if err != nil {
		return err
	}
	expected, err := r.ParseVariables(c.IfValues)
	if err != nil {
		return err
	}
	return requestToken(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, id interpreter.ID) error {
		if err := checkVariables(s, in, id, c, expected); err != nil {
			return err
		}
		task, asks, err := in.Interpreter.TaskToUpdate(id, s.EnvOf(in))
		if err != nil {
			return err
		}
		guarded := expected.Len() > 0 || len(c.IfAbsent) > 0
		err = s.ApplyRepair(in, interpreter.SetVariables{Scope: id, Variables: variables, Local: c.Local, Guarded: guarded})
		if err != nil || !asks || variables.Len() == 0 {
			return err
		}
		return tasks.CountCommand(ctx, s, in.KeyOf(task.ID), task)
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
