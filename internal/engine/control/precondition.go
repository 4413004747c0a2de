package control

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Precondition is what a caller has seen of an instance. A zero field is not checked.
type Precondition struct {
	// Definition is the key of the version.
	Definition int64
	Tokens     []int64
}

// requestInstanceIf is RequestInstance for an instance that is still as p says. The
// instance's revision guards the commit, so it cannot change in between.
func requestInstanceIf(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition, decide func(*step.Step, *step.Instance) error) error {
	return r.RequestInstance(ctx, tenant, key, func(s *step.Step, in *step.Instance) error {
		if err := checkPrecondition(s, in, p); err != nil {
			return err
		}
		return decide(s, in)
	})
}

func checkPrecondition(s *step.Step, in *step.Instance, p Precondition) error {
	if p.Definition != 0 && p.Definition != in.Definition {
		return fault.New(fault.PreconditionFailed, "instance %d has been migrated since it was read, and is on version %d of process %q", in.Key, in.Version, in.Process)
	}
	if p.Tokens == nil {
		return nil
	}
	tokens, err := in.Interpreter.Tokens(0, len(p.Tokens)+1, s.EnvOf(in))
	if err != nil {
		return err
	}
	// The process's own token lasts as long as the instance, so a caller may leave it out.
	have, seen := []interpreter.ID{0}, []interpreter.ID{0}
	for _, t := range tokens {
		have = append(have, t.ID)
	}
	for _, key := range p.Tokens {
		seen = append(seen, in.IDOf(key))
	}
	slices.Sort(have)
	slices.Sort(seen)
	if !slices.Equal(slices.Compact(have), slices.Compact(seen)) {
		return fault.New(fault.PreconditionFailed, "instance %d has moved since its tokens were read", in.Key)
	}
	return nil
}
