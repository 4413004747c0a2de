package client

import (
	"context"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Jobs is as [mortise.Tenant.Jobs].
func (t *Tenant) Jobs(ctx context.Context, f mortise.JobFilter, p mortise.Paging) (mortise.Page[mortise.Job], error) {
	return list(ctx, t, operations.ListJobs, operations.JobQuery(f), p)
}

// ActivateJobs is as [mortise.Tenant.ActivateJobs].
func (t *Tenant) ActivateJobs(ctx context.Context, req mortise.JobRequest) ([]mortise.Job, error) {
	return items(call(ctx, t, operations.ActivateJobs, none{}, operations.JobRequestOf(req)))
}

// CompleteJob is as [mortise.Tenant.CompleteJob].
func (t *Tenant) CompleteJob(ctx context.Context, job mortise.Key, result any) error {
	return do(ctx, t, operations.CompleteJob, job, operations.JobResultOf(result))
}

// FailJob is as [mortise.Tenant.FailJob].
func (t *Tenant) FailJob(ctx context.Context, job mortise.Key, f mortise.JobFailure) error {
	return do(ctx, t, operations.FailJob, job, operations.JobFailureOf(f))
}

// ThrowError is as [mortise.Tenant.ThrowError].
func (t *Tenant) ThrowError(ctx context.Context, job mortise.Key, e *mortise.BPMNError) error {
	return do(ctx, t, operations.ThrowError, job, operations.JobErrorOf(e))
}

// ReportJobs is as [mortise.Tenant.ReportJobs].
func (t *Tenant) ReportJobs(ctx context.Context, reports []mortise.JobReport, next ...mortise.NextJobs) (mortise.ReportedJobs, error) {
	var body operations.JobReports
	for _, r := range reports {
		body.Reports = append(body.Reports, operations.JobReportOf(r))
	}
	for _, n := range next {
		body.Next = append(body.Next, operations.NextJobsOf(n))
	}
	answer, err := call(ctx, t, operations.ReportJobs, none{}, body)
	if err != nil {
		return mortise.ReportedJobs{}, err
	}
	return reportedOf(answer, len(reports))
}

func reportedOf(answer operations.ReportedJobs, reports int) (mortise.ReportedJobs, error) {
	if len(answer.Outcomes) != reports {
		return mortise.ReportedJobs{}, fmt.Errorf("the answer to %d reports has %d outcomes", reports, len(answer.Outcomes))
	}
	reported := mortise.ReportedJobs{Errors: make([]error, reports), Next: answer.Next}
	for i, o := range answer.Outcomes {
		if o.Problem != nil {
			reported.Errors[i] = faultOf(o.Problem)
		}
	}
	return reported, nil
}

// RenewLease is as [mortise.Tenant.RenewLease].
func (t *Tenant) RenewLease(ctx context.Context, job mortise.Key, activation int64, d time.Duration) error {
	return do(ctx, t, operations.RenewLease, job, operations.JobRenewal{Lease: operations.Duration(d), Activation: activation})
}

// HeartbeatJob is as [mortise.Tenant.HeartbeatJob].
func (t *Tenant) HeartbeatJob(ctx context.Context, job mortise.Key, h mortise.JobHeartbeat) (err error) {
	sent := operations.JobHeartbeat{Lease: operations.Duration(h.Lease), Activation: h.Activation}
	if h.Progress != nil {
		if sent.Progress, err = operations.Marshal(h.Progress); err != nil {
			return err
		}
	}
	return do(ctx, t, operations.HeartbeatJob, job, sent)
}

// ReleaseJob is as [mortise.Tenant.ReleaseJob].
func (t *Tenant) ReleaseJob(ctx context.Context, job mortise.Key, activation int64, delay time.Duration) error {
	return do(ctx, t, operations.ReleaseJob, job, operations.JobRelease{Backoff: operations.Duration(delay), Activation: activation})
}

// SkipJobBackoff is as [mortise.Tenant.SkipJobBackoff].
func (t *Tenant) SkipJobBackoff(ctx context.Context, job mortise.Key) error {
	return do(ctx, t, operations.SkipJobBackoff, job, none{})
}

// SetJobRetries is as [mortise.Tenant.SetJobRetries].
func (t *Tenant) SetJobRetries(ctx context.Context, job mortise.Key, retries int) error {
	return do(ctx, t, operations.SetJobRetries, job, operations.JobRetries{Retries: &retries})
}
