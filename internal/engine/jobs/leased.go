package jobs

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// RequestLeased makes a request that commits only while the job is leased under ref.Lease. It gives
// fault.Conflict if it is not, and fault.NotFound if the job has ended.
func RequestLeased(ctx context.Context, r *step.Runner, ref Ref, decide func(*step.Step, *step.Instance, interpreter.Wait) error) error {
	return request(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		in.Unverified = true
		// The lease of an inline job lies in the instance, whose revision guards it. So it needs no record.
		inline := slices.ContainsFunc(in.InlineJobs, func(h step.InlineJob) bool { return h.ID == w.ID })
		if !inline || ref.Lease != 1 {
			if err := fence(s, in, w, ref.Lease); err != nil {
				return err
			}
		}
		return decide(s, in, w)
	})
}
