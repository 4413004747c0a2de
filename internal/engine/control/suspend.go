// Package control has an operator's commands: cancel, suspend, migrate and repair an
// instance, and pause a tenant or the cluster.
package control

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// Suspend stops one instance's timers, jobs, messages and events until it is
// resumed. Jobs that are running may finish. It takes effect with its commit, although
// the records of a large instance's waits follow in slices.
func Suspend(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	return r.RequestInstance(ctx, tenant, key, func(s *step.Step, in *step.Instance) error {
		if in.Suspended != 0 {
			return nil
		}
		in.Suspended, in.Changed = s.Now.UnixMilli(), true
		s.AddEntry(in, step.EntrySuspended, 0, in.Process, "")
		return step.RetryStep(s.FollowSuspension(in))
	})
}

// Unsuspend resumes an instance, which then gets all that it missed, in order.
func Unsuspend(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	return r.RequestInstance(ctx, tenant, key, func(s *step.Step, in *step.Instance) error {
		if in.Suspended == 0 {
			return nil
		}
		if err := s.Admit(); err != nil {
			return err
		}
		s.AddEntry(in, step.EntryResumed, 0, in.Process, "")
		if err := unsuspend(s, in); err != nil {
			return step.RetryStep(err)
		}
		if !in.Interpreter.Pending() { // a long run goes on in the background, and the caller does not wait for its turn
			s.Schedule(in)
		}
		return step.RetryStep(incidents.RetryPostponed(s, in))
	})
}

func unsuspend(s *step.Step, in *step.Instance) error {
	if in.Suspended == 0 {
		return nil
	}
	in.Suspended, in.Changed = 0, true
	messages.TakeDeferredLater(s, in)
	return s.FollowSuspension(in)
}

// EndSuspension lifts the suspension of an instance that has ended.
func EndSuspension(s *step.Step, in *step.Instance) {
	if in.Suspended != 0 {
		s.FollowUp(func() error { return unsuspend(s, in) })
	}
}
