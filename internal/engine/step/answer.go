package step

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
)

// IsOpen reports whether a follow-up still has a wait to answer.
func (s *Step) IsOpen(in *Instance, id exec.ID) (bool, error) {
	w, open, err := in.Interpreter.Wait(id, s.EnvOf(in))
	return open && w.Incident == 0, err
}

// OrIncident turns a refusal into an incident at a wait.
func (s *Step) OrIncident(in *Instance, wait exec.ID, code string, err error) error {
	if err == nil || !IsRefusal(err) {
		return err
	}
	return s.Answer(in, exec.Fail{Wait: wait, Code: code, Message: err.Error()})
}

// Apply gives the interpreter a command. A refusal changes nothing.
func (s *Step) Apply(in *Instance, c exec.Command) error {
	var err error
	if isAnswer(c) && (in.Interpreter.Pending() || s.Budget < aheadBudget) && !s.overdrawn {
		err = in.Interpreter.ApplyAhead(c, s.EnvOf(in), aheadBudget)
	} else {
		err = in.Interpreter.Apply(c, s.EnvOf(in))
	}
	if err == nil {
		s.Schedule(in)
	}
	return err
}

func isAnswer(c exec.Command) bool {
	switch c.(type) {
	case exec.Complete, exec.Throw:
		return true
	}
	return false
}

// Resume is apply for a command from outside, which ends a real wait and so
// starts the count towards the loop limit anew.
func (s *Step) Resume(in *Instance, c exec.Command) error {
	resting := !in.Interpreter.Pending()
	if err := s.Apply(in, c); err != nil {
		return err
	}
	if in.Waited = true; resting {
		in.Interpreter.Rest()
	}
	return nil
}

// Answer is apply for a follow-up, whose wait an earlier one may have withdrawn.
func (s *Step) Answer(in *Instance, c exec.Command) error {
	if err := s.Apply(in, c); !errors.Is(err, fault.NotFound) {
		return err
	}
	return nil
}

// Repair is resume for an operator's correction. What follows from it waits while
// the instance may not move.
func (s *Step) Repair(in *Instance, c exec.Command) error {
	stopped, err := s.IsStopped(in)
	if err == nil {
		err = s.Resume(in, c)
	}
	in.stopped = stopped && err == nil
	return err
}
