package mortise

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// JobReport says how one try of a job has ended. With neither a Failure nor an Error, it completes the job.
type JobReport struct {
	Job Key
	// Result is as for [Tenant.CompleteJob].
	Result any
	// Failure is as for [Tenant.FailJob].
	Failure *JobFailure
	// Error is as for [Tenant.ThrowError].
	Error *BPMNError
}

// NextJobs asks for jobs of one type beside a worker's reports. Its fields are those of a [JobRequest].
type NextJobs struct {
	Type      string
	Max       int
	Lease     time.Duration
	Worker    string
	Variables []string
	// OnlyNew asks only for jobs that these reports create, and that would otherwise go to a
	// waiting [Tenant.ActivateJobs] with the same Worker. That costs no read of the queue.
	OnlyNew bool
}

// ReportedJobs is the answer of [Tenant.ReportJobs].
type ReportedJobs struct {
	// Errors has an entry for each report, in their order. It is nil if the report was stored,
	// and otherwise what the call for that job alone would have returned.
	Errors []error
	// Next are the jobs that are now leased to the caller.
	Next []Job
}

// ReportJobs stores up to 100 reports, and leases the caller's next jobs of up to 16 types. The reports
// are stored in no particular order, and each succeeds or fails alone. It never waits for a job to come.
//
// If the call itself is refused, nothing was done. A worker of package client makes this call for its handlers.
func (t *Tenant) ReportJobs(ctx context.Context, reports []JobReport, next ...NextJobs) (ReportedJobs, error) {
	if err := cmp.Or(t.engine.settings.Limits.RunningTenant(t.name), jobs.CheckCounts(len(reports), len(next))); err != nil {
		return ReportedJobs{}, err
	}
	requests, err := jobs.CheckNext(t.runner(), t.name, mapped(next, func(n NextJobs) jobs.Next {
		return jobs.Next{OnlyNew: n.OnlyNew, ActivateRequest: jobs.ActivateRequest{Type: n.Type, Max: n.Max, Lease: n.Lease, Worker: n.Worker, Variables: n.Variables}}
	}))
	if err == nil {
		err = idempotency.Reserve(idempotency.For(ctx, "job.report", idempotency.Values{reports, next}), t.conn, t.name)
	}
	if err != nil {
		return ReportedJobs{}, err
	}
	errs := make([]error, len(reports))
	found := t.engine.core.Dispatcher.WithNext(ctx, t.runner(), t.name, requests, func(ctx context.Context) {
		var reporting sync.WaitGroup // at the same time, so that they share a flush
		for i, r := range reports {
			one := func() { errs[i] = t.reportJob(idempotency.Part(ctx, strconv.Itoa(i)), r) }
			if t.conn.Lent() || i == len(reports)-1 {
				one()
			} else {
				reporting.Go(func() {
					engine.GrowStack()
					one()
				})
			}
		}
		reporting.Wait()
	})
	return ReportedJobs{Errors: errs, Next: t.withGrantedSecrets(ctx, mapped(found, activatedJobOf))}, nil
}

func (t *Tenant) reportJob(ctx context.Context, r JobReport) (err error) {
	// The caller cannot recover a panic in this goroutine, as from a result's own MarshalJSON.
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	switch {
	case r.Job <= 0:
		return fault.New(fault.InvalidRequest, "the report names no job")
	case r.Failure == nil && r.Error == nil:
		return t.CompleteJob(ctx, r.Job, r.Result)
	case r.Result == nil && r.Error == nil:
		return t.FailJob(ctx, r.Job, *r.Failure)
	case r.Result == nil && r.Failure == nil:
		return t.ThrowError(ctx, r.Job, r.Error)
	}
	return fault.New(fault.InvalidRequest, "the report of job %s has more than one of a result, a failure and an error", r.Job)
}
