package runtime

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
)

// Precondition is what a caller has seen of an instance. A zero field is not checked.
type Precondition struct {
	// Definition is the key of the version.
	Definition int64
	Tokens     []int64
}

// callInstanceIf is callInstance for an instance that is still as p says. The
// instance's revision guards the commit, so it cannot change in between.
func (r *Runtime) callInstanceIf(ctx context.Context, tenant string, key int64, p Precondition, decide func(*step, *live) error) error {
	return r.callInstance(ctx, tenant, key, func(s *step, in *live) error {
		if err := s.checkPrecondition(in, p); err != nil {
			return err
		}
		return decide(s, in)
	})
}

func (s *step) checkPrecondition(in *live, p Precondition) error {
	if p.Definition != 0 && p.Definition != in.Definition {
		return fault.New(fault.PreconditionFailed, "instance %d has been migrated since it was read, and is on version %d of process %q", in.Key, in.Version, in.Process)
	}
	if p.Tokens == nil {
		return nil
	}
	tokens, err := in.state.Tokens(s.envOf(in))
	if err != nil {
		return err
	}
	// The process's own token lasts as long as the instance, so a caller may leave it out.
	have, seen := []exec.ID{0}, []exec.ID{0}
	for _, t := range tokens {
		have = append(have, t.ID)
	}
	for _, key := range p.Tokens {
		seen = append(seen, in.id(key))
	}
	slices.Sort(have)
	slices.Sort(seen)
	if !slices.Equal(slices.Compact(have), slices.Compact(seen)) {
		return fault.New(fault.PreconditionFailed, "instance %d has moved since its tokens were read", in.Key)
	}
	return nil
}

// CancelIf is Cancel for an instance that is still as p says.
func (r *Runtime) CancelIf(ctx context.Context, tenant string, key int64, p Precondition) error {
	return r.callInstanceIf(ctx, tenant, key, p, (*step).cancelRoot)
}

// VariableChange is SetVariables with conditions on what the scope sees, or with
// Local on what it holds.
type VariableChange struct {
	Variables []byte
	Local     bool
	IfValues  []byte
	IfAbsent  []string
}

// ChangeVariables sets variables if the change's conditions hold.
func (r *Runtime) ChangeVariables(ctx context.Context, tenant string, key int64, c VariableChange) error {
	const what = "active instance or element"
	variables, err := r.parseVariables(c.Variables)
	if err != nil {
		return err
	}
	expected, err := r.parseVariables(c.IfValues)
	if err != nil {
		return err
	}
	at, err := r.locate(ctx, tenant, what, key)
	if err != nil {
		return err
	}
	return r.callAt(ctx, tenant, at, func(s *step, in *live) error {
		id := in.id(key)
		if id < 0 || in.State != Active {
			return notFound(what, key)
		}
		err := s.checkVariables(in, id, c, expected)
		if err == nil {
			err = s.repair(in, exec.SetVariables{Scope: id, Variables: variables, Local: c.Local})
		}
		if errors.Is(err, fault.NotFound) {
			return notFound(what, key)
		}
		return err
	})
}

func (s *step) checkVariables(in *live, scope exec.ID, c VariableChange, expected *feel.Context) error {
	for name, want := range expected.All() {
		have, found, err := in.state.Variable(scope, name, c.Local, s.envOf(in))
		if err != nil {
			return err
		}
		if !found || !feel.Equal(have, want) {
			return fault.New(fault.PreconditionFailed, "the variable %.80q has changed since it was read", name)
		}
	}
	for _, name := range c.IfAbsent {
		_, found, err := in.state.Variable(scope, name, c.Local, s.envOf(in))
		if err != nil {
			return err
		}
		if found {
			return fault.New(fault.PreconditionFailed, "the variable %.80q exists already", name)
		}
	}
	return nil
}
