package jobs

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// RefOf names a job under the lease of its activation.
func RefOf(job *Activated) Ref { return job.ref() }

// CompleteLeased is Complete for a handler that commits rows of its own with the result. It
// gives fault.Conflict if the job is no longer leased under ref.Lease.
func CompleteLeased(ctx context.Context, r *step.Runner, ref Ref, result Result) error {
	ref.fenced = true
	return Complete(ctx, r, ref, result)
}

// fence has the step commit only if the job is still under that lease then. A lease that has
// run out counts until the job is taken from its holder, as it does for a renewal.
func fence(s *step.Step, in *step.Instance, w interpreter.Wait, lease int64) error {
	job, err := jobRecord(s, in, w.ID)
	if err != nil {
		return err
	}
	if job == nil || !job.leasedUnder(lease) {
		return fault.New(fault.Conflict, "job %d is not leased to this worker", in.KeyOf(w.ID))
	}
	// An activation writes the job and not its instance, so the instance's revision is no guard.
	Records.Check(s.Batch, job)
	return nil
}
