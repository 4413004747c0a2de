package jobs_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// The holder has read its lease as valid when another worker takes the job, which changes no instance.
func TestAFencedCompletionLosesToAnActivationAfterItsRead(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("book")))
		key := n.Begin("p", "{}")
		take := func() mortise.Job {
			return Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "book", Lease: time.Minute}))(t)[0]
		}
		first, holder := take(), n.Node(engine.Manual)
		complete := func(job mortise.Job) error {
			return jobs.CompleteLeased(t.Context(), holder.Engine.Core.Runner, jobs.Ref{Tenant: job.Tenant, Key: int64(job.Key), Lease: job.Activation}, jobs.Result{})
		}
		late := holder.Stall("jobs", func() error { return complete(first) })
		n.Advance(2 * time.Minute)
		second := take()
		Refused(t, late(), mortise.ErrConflict)
		n.WantActive(key, "book")
		OK(t, complete(second))
		n.WantState(key, mortise.Completed)
	})
}
