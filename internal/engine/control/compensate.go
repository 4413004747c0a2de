package control

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// compensate cancels an instance that first undoes its work. It is not marked as canceling,
// since a handler may call a process. A suspension would stop the handlers, and is lifted.
func compensate(s *step.Step, in *step.Instance, apply func(*step.Instance, interpreter.Command) error) error {
	if in.Interpreter.Compensating() {
		return nil
	}
	if err := apply(in, interpreter.CancelCompensating{}); err != nil {
		return err
	}
	if in.Suspended != 0 {
		s.FollowUp(func() error { return unsuspend(s, in) })
	}
	return nil
}

// CompensateCalled has a called instance undo its work before its caller does. It reports
// whether the caller must wait, which the instance then tells of its end.
func CompensateCalled(s *step.Step, key int64) (wait bool, err error) {
	in, damaged, err := loadOrSalvage(s, key)
	switch {
	case err != nil || in.State != step.Active:
		return false, err
	case damaged:
		return false, abandon(s, in)
	}
	// One that is ending already has nothing left to undo.
	if err := compensate(s, in, s.Apply); err != nil && !errors.Is(err, fault.Conflict) && !errors.Is(err, fault.NotFound) {
		return false, err
	}
	in.CallerAwaitsUndo, in.Changed = true, true
	return true, nil
}

// stopCompensating cancels the instances that in was waiting for. Their calls are closed, so the
// interpreter will not withdraw them.
func stopCompensating(s *step.Step, in *step.Instance) {
	in.Discarding, in.CallsOnly = true, true
	s.FollowUp(func() error { return discardSome(s, in) })
}
