package client

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Jobs is as [mortise.Tenant.Jobs].
func (t *Tenant) Jobs(ctx context.Context, f mortise.JobFilter, p mortise.Paging) (mortise.Page[mortise.Job], error) {
	q := query{"key": f.Key, "instance": f.Instance, "type": f.Type, "process": f.Process, "element": f.Element}
	return list[mortise.Job](ctx, t, "/jobs", q, p)
}

// ActivateJobs is as [mortise.Tenant.ActivateJobs].
func (t *Tenant) ActivateJobs(ctx context.Context, req mortise.JobRequest) ([]mortise.Job, error) {
	out, err := call[operations.List[mortise.Job]](ctx, t, http.MethodPost, "/jobs/activate", operations.JobRequest{
		Type: req.Type, Max: req.Max, Lease: operations.Duration(req.Lease), Wait: operations.Duration(req.Wait), Worker: req.Worker, Variables: req.Variables,
	})
	return out.Items, err
}

// CompleteJob is as [mortise.Tenant.CompleteJob].
func (t *Tenant) CompleteJob(ctx context.Context, job mortise.Key, result any) error {
	body, err := encodeResult(result)
	if err != nil {
		return err
	}
	return t.command(ctx, "jobs", job, "complete", body)
}

func encodeResult(result any) (body operations.JobResult, err error) {
	full := mortise.JobResult{Variables: result}
	switch r := result.(type) {
	case mortise.JobResult:
		full = r
	case *mortise.JobResult:
		if r != nil {
			full = *r
		}
	}
	body = operations.JobResult{Done: full.Done, Deny: full.Deny, Corrections: full.Corrections}
	body.Variables, err = encode(full.Variables)
	if err == nil {
		body.AdHoc, err = encodeStep(full.AdHoc)
	}
	return body, err
}

// FailJob is as [mortise.Tenant.FailJob].
func (t *Tenant) FailJob(ctx context.Context, job mortise.Key, f mortise.JobFailure) error {
	data, err := encode(f.Variables)
	if err != nil {
		return err
	}
	return t.command(ctx, "jobs", job, "fail", operations.JobFailure{
		Message: f.Message, Backoff: operations.Duration(f.Backoff), AutoBackoff: f.AutoBackoff, Retries: f.Retries, Variables: data, Activation: f.Activation,
	})
}

// ThrowError is as [mortise.Tenant.ThrowError].
func (t *Tenant) ThrowError(ctx context.Context, job mortise.Key, e *mortise.BPMNError) error {
	data, err := encode(e.Variables)
	if err != nil {
		return err
	}
	return t.command(ctx, "jobs", job, "error", operations.JobError{Code: operations.Text(e.Code), Message: e.Message, Variables: data})
}

// RenewLease is as [mortise.Tenant.RenewLease].
func (t *Tenant) RenewLease(ctx context.Context, job mortise.Key, activation int64, d time.Duration) error {
	return t.command(ctx, "jobs", job, "renew", operations.JobRenewal{Lease: operations.Duration(d), Activation: activation})
}

// ReleaseJob is as [mortise.Tenant.ReleaseJob].
func (t *Tenant) ReleaseJob(ctx context.Context, job mortise.Key, activation int64, delay time.Duration) error {
	return t.command(ctx, "jobs", job, "release", operations.JobRelease{Backoff: operations.Duration(delay), Activation: activation})
}

// SetJobRetries is as [mortise.Tenant.SetJobRetries].
func (t *Tenant) SetJobRetries(ctx context.Context, job mortise.Key, retries int) error {
	return t.command(ctx, "jobs", job, "retries", operations.JobRetries{Retries: &retries})
}
