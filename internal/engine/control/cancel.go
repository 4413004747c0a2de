package control

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// CancelIf ends an instance and all that it has called, if it is still as p says.
func CancelIf(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition) error {
	return requestInstanceIf(ctx, r, tenant, key, p, CancelRoot)
}

// CancelRoot cancels an instance, and refuses one that another has called.
func CancelRoot(s *step.Step, in *step.Instance) error {
	if in.Parent != 0 {
		return fault.New(fault.InvalidRequest, "instance %d was called by another; cancel instance %d, which started it all", in.Key, in.Root)
	}
	return CancelWith(s, in, s.ApplyExternal)
}

// CancelWith cancels an instance through one of the step's ways to give a command. It
// also lifts a suspension, which would stop a cancellation that goes in slices.
func CancelWith(s *step.Step, in *step.Instance, apply func(*step.Instance, interpreter.Command) error) error {
	err := apply(in, interpreter.Cancel{})
	if err == nil && in.Suspended != 0 {
		s.FollowUp(func() error { return unsuspend(s, in) })
	}
	return err
}
