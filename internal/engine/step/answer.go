package step

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
)

// IsOpen reports whether a follow-up still has a wait to answer.
func (s *Step) IsOpen(in *Instance, id interpreter.ID) (bool, error) {
	w, open, err := in.Interpreter.Wait(id, s.EnvOf(in))
	return open && w.Incident == 0, err
}

// OrIncident turns a refusal into an incident at a wait.
func (s *Step) OrIncident(in *Instance, wait interpreter.ID, code string, err error) error {
	if err == nil || !IsRefusal(err) {
		return err
	}
	return s.ApplyIfOpen(in, interpreter.Fail{Wait: wait, Code: code, Message: err.Error()})
}

// Apply gives the interpreter a command. A refusal changes nothing.
func (s *Step) Apply(in *Instance, c interpreter.Command) error {
	c, err := s.guard(in, c)
	if err != nil {
		return err
	}
	if isAnswer(c) && (in.Interpreter.Pending() || s.Budget < aheadBudget || s.Attempt > 0 && in.Interpreter.Large()) && !s.pastCap {
		err = in.Interpreter.ApplyAhead(c, s.EnvOf(in), aheadBudget)
	} else {
		err = in.Interpreter.Apply(c, s.EnvOf(in))
	}
	if err != nil {
		return err
	}
	if m, ok := c.(interpreter.Migrate); ok {
		s.followModel(in, m.To)
	}
	s.Schedule(in)
	return nil
}

func isAnswer(c interpreter.Command) bool {
	switch c.(type) {
	case interpreter.Complete, interpreter.Throw:
		return true
	}
	return false
}

// ApplyExternal is Apply for a command from outside, which ends a real wait and so
// starts the count towards the loop limit anew.
func (s *Step) ApplyExternal(in *Instance, c interpreter.Command) error {
	resting := !in.Interpreter.Pending()
	if err := s.Apply(in, c); err != nil {
		return err
	}
	in.Waited, in.Chain = true, Chain{}
	if resting {
		in.Interpreter.ResetLoopCount()
	}
	return nil
}

// ApplyIfOpen is Apply for a follow-up, whose wait an earlier one may have withdrawn.
func (s *Step) ApplyIfOpen(in *Instance, c interpreter.Command) error {
	if err := s.Apply(in, c); !errors.Is(err, fault.NotFound) {
		return err
	}
	return nil
}

// ApplyRepair is ApplyExternal for an operator's correction. What follows from it waits while
// the instance may not move.
func (s *Step) ApplyRepair(in *Instance, c interpreter.Command) error {
	stopped, err := s.IsStopped(in)
	if err == nil {
		err = s.ApplyExternal(in, c)
	}
	in.stopped = stopped && err == nil
	return err
}
