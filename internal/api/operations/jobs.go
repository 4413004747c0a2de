package operations

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations on jobs. A worker's are too many to audit, and an instance's history has
// their outcome.
var (
	ListJobs = declare(Operation{ID: "listJobs", Route: "GET T/jobs", Role: Viewer, Summary: "List open jobs, oldest first, or ended ones, newest first"},
		func(ctx context.Context, c *Call, p Paged[JobQuery], _ None) (mortise.Page[mortise.Job], error) {
			return c.Tenant.Jobs(ctx, mortise.JobFilter(p.Of), p.paging())
		})

	ActivateJobs = declare(Operation{ID: "activateJobs", Route: "POST T/jobs/activate", Role: Worker, Unaudited: true, Summary: "Lease the next jobs of one type"},
		func(ctx context.Context, c *Call, _ None, b JobRequest) (List[mortise.Job], error) {
			return listOf(c.Tenant.ActivateJobs(ctx, mortise.JobRequest{
				Type: b.Type, Max: b.Max, Lease: time.Duration(b.Lease), Wait: time.Duration(b.Wait), Worker: b.Worker, Variables: b.Variables,
			}))
		})

	CompleteJob = declare(Operation{ID: "completeJob", Route: "POST T/jobs/{key}/complete", Role: Worker, Unaudited: true, Summary: "Complete a job"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobResult) (None, error) {
			return done(c.Tenant.CompleteJob(ctx, job, b.result()))
		})

	FailJob = declare(Operation{ID: "failJob", Route: "POST T/jobs/{key}/fail", Role: Worker, Unaudited: true, Summary: "Spend one try of a job"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobFailure) (None, error) {
			return done(c.Tenant.FailJob(ctx, job, b.failure()))
		})

	ThrowError = declare(Operation{ID: "throwError", Route: "POST T/jobs/{key}/error", Role: Worker, Unaudited: true, Summary: "End a job with a BPMN error"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobError) (None, error) {
			return done(c.Tenant.ThrowError(ctx, job, b.thrown()))
		})

	RenewLease = declare(Operation{ID: "renewLease", Route: "POST T/jobs/{key}/renew", Role: Worker, Unaudited: true, Summary: "Move the end of a job's lease"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobRenewal) (None, error) {
			return done(c.Tenant.RenewLease(ctx, job, b.Activation, cmp.Or(time.Duration(b.Lease), jobs.DefaultLease)))
		})

	HeartbeatJob = declare(Operation{ID: "heartbeatJob", Route: "POST T/jobs/{key}/heartbeat", Role: Worker, Unaudited: true, Summary: "Extend a job's lease, and store its progress"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobHeartbeat) (None, error) {
			return done(c.Tenant.HeartbeatJob(ctx, job, mortise.JobHeartbeat{Activation: b.Activation, Lease: time.Duration(b.Lease), Progress: b.Progress}))
		})

	ReleaseJob = declare(Operation{ID: "releaseJob", Route: "POST T/jobs/{key}/release", Role: Worker, Unaudited: true, Summary: "Give a job back without spending a try"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobRelease) (None, error) {
			return done(c.Tenant.ReleaseJob(ctx, job, b.Activation, time.Duration(b.Backoff)))
		})

	SetJobRetries = declare(Operation{ID: "setJobRetries", Route: "POST T/jobs/{key}/retries", Role: Operator, Summary: "Set how many tries a job has left"},
		func(ctx context.Context, c *Call, job mortise.Key, b JobRetries) (None, error) {
			if b.Retries == nil {
				return done(fault.New(fault.InvalidRequest, `the field "retries" is missing`))
			}
			return done(c.Tenant.SetJobRetries(ctx, job, *b.Retries))
		})

	SkipJobBackoff = declare(Operation{ID: "skipJobBackoff", Route: "POST T/jobs/{key}/skip-backoff", Role: Operator, Summary: "Have a job that waits for its next try done now"},
		command((*mortise.Tenant).SkipJobBackoff))
)

// JobQuery converts to and from a [mortise.JobFilter].
type JobQuery struct {
	Key      mortise.Key      `query:"key"`
	Instance mortise.Key      `query:"instance"`
	Type     string           `query:"type"`
	Process  string           `query:"process"`
	Element  string           `query:"element"`
	State    mortise.JobState `query:"state" enum:"open,completed,canceled" doc:"open if left out."`
}

// JobRequest asks for jobs.
type JobRequest struct {
	Type      string   `json:"type"`
	Max       int      `json:"max,omitempty" doc:"1 if left out. At most 500 jobs are returned."`
	Lease     Duration `json:"lease,omitempty" doc:"PT30S if left out."`
	Wait      Duration `json:"wait,omitempty" doc:"How long to wait if there is no job."`
	Worker    string   `json:"worker,omitempty" doc:"Names the caller, for operators."`
	Variables []string `json:"variables,omitempty" doc:"The variables to hand out. All if none is named."`
}

// JobRequestOf returns r as it is sent.
func JobRequestOf(r mortise.JobRequest) JobRequest {
	return JobRequest{Type: r.Type, Max: r.Max, Lease: Duration(r.Lease), Wait: Duration(r.Wait), Worker: r.Worker, Variables: r.Variables}
}

// JobResult completes a job.
type JobResult struct {
	Variables   Object               `json:"variables,omitzero"`
	AdHoc       *AdHocStep           `json:"adHoc,omitempty" doc:"Steers the ad-hoc sub-process whose job this is."`
	Done        bool                 `json:"done,omitempty" doc:"Completes that sub-process once nothing in it is active."`
	Deny        bool                 `json:"deny,omitempty" doc:"A task listener's refusal."`
	DenyReason  string               `json:"denyReason,omitempty" doc:"Why it refuses, for the person who has the task."`
	Corrections *mortise.TaskChanges `json:"corrections,omitempty" doc:"A task listener's changes."`
}

// JobResultOf returns variables or a [mortise.JobResult] as they are sent.
func JobResultOf(result any) JobResult {
	r, isFull := worker.ResultAs[mortise.JobResult](result)
	if !isFull {
		return JobResult{Variables: Object{result}}
	}
	return JobResult{Variables: Object{r.Variables}, AdHoc: AdHocStepOf(r.AdHoc), Done: r.Done, Deny: r.Deny, DenyReason: r.DenyReason, Corrections: r.Corrections}
}

func (r JobResult) result() mortise.JobResult {
	return mortise.JobResult{Variables: r.Variables.Value, AdHoc: r.AdHoc.step(), Done: r.Done, Deny: r.Deny, DenyReason: r.DenyReason, Corrections: r.Corrections}
}

// JobFailure spends a try of a job.
type JobFailure struct {
	Message    string           `json:"message,omitempty"`
	Backoff    OptionalDuration `json:"backoff,omitzero" doc:"How long the job is kept from workers. If left out, it waits as the retry policy says: by default a second, and then twice as long each time."`
	Retries    *int             `json:"retries,omitempty" doc:"Sets the tries that are left: 0 or more."`
	Variables  Object           `json:"variables,omitzero"`
	Activation int64            `json:"activation,omitempty" doc:"With it, a failure is ignored once another worker has the job."`
}

// JobFailureOf returns f as it is sent.
func JobFailureOf(f mortise.JobFailure) JobFailure {
	return JobFailure{
		Message: f.Message, Backoff: backoffOf(f.Backoff), Retries: f.Retries, Variables: Object{f.Variables}, Activation: f.Activation,
	}
}

func (f JobFailure) failure() mortise.JobFailure {
	return mortise.JobFailure{
		Message: f.Message, Backoff: f.Backoff.backoff(), Retries: f.Retries, Variables: f.Variables.Value, Activation: f.Activation,
	}
}

// JobError ends a job with a BPMN error.
type JobError struct {
	Code      Text   `json:"code"`
	Message   string `json:"message,omitempty"`
	Variables Object `json:"variables,omitzero"`
}

// JobErrorOf returns e as it is sent.
func JobErrorOf(e *mortise.BPMNError) JobError {
	return JobError{Code: Text(e.Code), Message: e.Message, Variables: Object{e.Variables}}
}

func (e JobError) thrown() *mortise.BPMNError {
	return &mortise.BPMNError{Code: string(e.Code), Message: e.Message, Variables: e.Variables.Value}
}

// JobRenewal moves the end of a lease.
type JobRenewal struct {
	Lease      Duration `json:"lease,omitempty" doc:"Counts from now. PT30S if left out."`
	Activation int64    `json:"activation,omitempty"`
}

// JobHeartbeat says that a worker is still at a job.
type JobHeartbeat struct {
	Lease      Duration        `json:"lease,omitempty" doc:"The lease lasts at least this long from now. PT30S if left out."`
	Activation int64           `json:"activation,omitempty"`
	Progress   json.RawMessage `json:"progress,omitempty" doc:"Any JSON of up to 16 KiB, which the next try can read."`
}

// JobRelease gives a job back.
type JobRelease struct {
	Backoff    Duration `json:"backoff,omitempty" doc:"How long the job is kept from workers."`
	Activation int64    `json:"activation,omitempty"`
}

// JobRetries sets the tries that a job has left.
type JobRetries struct {
	Retries *int `json:"retries"`
}
