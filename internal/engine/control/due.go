package control

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// Due finds the instances that need a step which nobody will ask for.
func Due() due.Source {
	describe := func(in *step.Record) (string, int64, int64) { return in.Tenant, in.Key, in.Due }
	return due.Table(step.Records, "key", step.LargeColumns(), describe, resumeDue)
}

// resumeDue gives an instance that is due its next slice, and frees its inline jobs
// whose leases have run out.
func resumeDue(ctx context.Context, r *step.Runner, rec *step.Record) error {
	return r.SubmitUnlessPaused(ctx, rec.Tenant, rec.Root, func(s *step.Step) error {
		in, err := s.Load(rec.Key)
		if step.IsUnloadable(err) {
			return finishDamagedCancel(s, rec.Key, err)
		}
		if err != nil || in.Due == 0 || in.Due > s.Now.UnixMilli() {
			return err
		}
		return step.RetryStep(s.RunAsCausedBy(in.Cause, func() error {
			s.Schedule(in)
			if err := s.ContinueBulkWork(in); err != nil {
				return err
			}
			messages.TakeDeferredLater(s, in)
			if err := cmp.Or(discardSome(s, in), s.Wiring.Report(s, in)); err != nil {
				return err
			}
			if err := incidents.RetryPostponed(s, in); err != nil {
				return err
			}
			return jobs.FreeExpired(s, in)
		}))
	})
}
