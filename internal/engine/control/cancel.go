package control

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// leastCancelBudget is enough to end a small instance in the commit that cancels it.
const leastCancelBudget = 100

// CancelIf ends an instance and all that it has called, if it is still as p says.
func CancelIf(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition) error {
	return cancel(ctx, r, tenant, key, p, false)
}

// CompensateIf is CancelIf for an instance that first runs its compensation.
func CompensateIf(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition) error {
	return cancel(ctx, r, tenant, key, p, true)
}

func cancel(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition, compensating bool) error {
	at, err := r.Locate(ctx, tenant, "instance", key)
	if err != nil {
		return err
	}
	if at.Instance != key {
		return step.NotFound("instance", key)
	}
	_, err = step.Request(ctx, r, tenant, at.Root, func(s *step.Step) (none struct{}, err error) {
		// After conflicts it commits little more than the mark, which a busy family can hardly undo.
		s.Budget = min(s.Budget, max(s.Budget>>min(2*s.Attempt, 16), leastCancelBudget))
		return none, CancelInStep(s, key, p, compensating)
	})
	return err
}

// CancelInStep cancels an instance for an operator. It refuses one that another has
// called, unless it is damaged and so would keep its caller waiting for ever.
func CancelInStep(s *step.Step, key int64, p Precondition, compensating bool) error {
	in, damaged, err := loadOrSalvage(s, key)
	switch {
	case err != nil:
		return err
	case in.State != step.Active:
		return fault.New(fault.NotFound, "instance %d is not active: it is %s", key, in.State)
	case compensating && (damaged || in.Damage != ""):
		return fault.New(fault.InvalidRequest, "instance %d is damaged, so its compensation cannot run; cancel it without", key)
	case damaged:
		p.Tokens = nil
	}
	if err := checkPrecondition(s, in, p); err != nil {
		return err
	}
	if damaged {
		return abandon(s, in)
	}
	if in.Parent != 0 && in.Damage == "" {
		// A caller may have seen damage in the variables, which no step has met yet.
		if _, err := in.Interpreter.Variables(0, s.EnvOf(in)); err != nil {
			return err
		}
		return fault.New(fault.InvalidRequest, "instance %d was called by another; cancel instance %d, which started it all", in.Key, in.Root)
	}
	if compensating {
		return compensate(s, in, s.ApplyExternal)
	}
	return cancelWith(s, in, s.ApplyExternal)
}

// CancelCalled cancels an instance whose call has been withdrawn, unless it has ended.
func CancelCalled(s *step.Step, key int64) error {
	in, damaged, err := loadOrSalvage(s, key)
	switch {
	case err != nil || in.State != step.Active:
		return err
	case damaged:
		return abandon(s, in)
	}
	return cancelWith(s, in, s.ApplyIfOpen)
}

func loadOrSalvage(s *step.Step, key int64) (in *step.Instance, damaged bool, err error) {
	in, err = s.Load(key)
	damaged = step.IsUnloadable(err)
	if damaged {
		in, err = s.Salvage(key)
	}
	return in, damaged, err
}

// cancelWith cancels an instance through one of the step's ways to give a command. Its
// mark keeps those that it has called from calling others. It also lifts a suspension,
// which would stop a cancellation that goes in slices.
func cancelWith(s *step.Step, in *step.Instance, apply func(*step.Instance, interpreter.Command) error) error {
	compensating := in.Interpreter.Compensating()
	if err := apply(in, interpreter.Cancel{}); err != nil {
		return err
	}
	if compensating {
		stopCompensating(s, in)
	}
	in.Canceling = true
	if in.Suspended != 0 {
		s.FollowUp(func() error { return unsuspend(s, in) })
	}
	return nil
}

// finishDamagedCancel abandons an instance whose cancellation has met damage in a later
// slice. For any other, it returns damage.
func finishDamagedCancel(s *step.Step, key int64, damage error) error {
	in, err := s.Salvage(key)
	switch {
	case err != nil:
		return err
	case !in.Canceling || in.State != step.Active:
		return damage
	}
	return abandon(s, in)
}
