package mortise

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Job is work that an element hands to a worker. It is done at least once, and
// its result is applied exactly once.
type Job struct {
	// Key stays the same for every try, so it serves as an idempotency key.
	Key        Key    `json:"key"`
	Tenant     string `json:"tenant"`
	Type       string `json:"type"`
	Instance   Key    `json:"instance"`
	Process    string `json:"process"`
	Version    int    `json:"version"`
	Definition Key    `json:"definition"`
	Element    string `json:"element"`
	Token      Key    `json:"token"`
	// BusinessID and Tags are the instance's, and Variables are all that the element sees.
	// They are set when the job is activated.
	BusinessID string            `json:"businessId,omitempty"`
	Tags       []string          `json:"tags,omitempty"`
	Variables  Variables         `json:"variables"`
	Headers    map[string]string `json:"headers"`
	// Priority is that of the model. The highest goes first.
	Priority int `json:"priority"`
	// Attempt is the number of the try that is running, or else of the next, from 1. A try
	// whose lease ran out counts, and one that was given back does not.
	Attempt int `json:"attempt"`
	// Progress is that of the last heartbeat, which may be an earlier try's.
	Progress json.RawMessage `json:"progress,omitempty"`
	// WaitsForKey says that the job has not had its turn among those of its key.
	WaitsForKey bool `json:"waitsForKey,omitempty"`
	// Retries counts the tries that are left, this one included.
	Retries int `json:"retries"`
	// Failure is the message of the last try that failed.
	Failure  string `json:"failure,omitempty"`
	Incident Key    `json:"incident,omitempty"`
	// Activation counts how often the job was leased, and so names the lease.
	Activation int64  `json:"activation"`
	Worker     string `json:"worker,omitempty"`
	// Deadline is when the lease ends, if the job is leased.
	Deadline time.Time `json:"deadline,omitzero"`
	// Started is when the running try began, and Expires when it reaches its time limit, if it has one.
	Started time.Time `json:"started,omitzero"`
	Expires time.Time `json:"expires,omitzero"`
	Created time.Time `json:"created"`
	// Listener is the event that a listener's job is for, such as "start" or
	// "assigning". Task is what a task listener is asked to agree to.
	Listener string       `json:"listener,omitempty"`
	Task     *TaskChanges `json:"task,omitempty"`
	// TaskEvent is set together with Task.
	TaskEvent *TaskEvent `json:"taskEvent,omitempty"`
	// TraceParent is set on activation if the instance was started in a trace. It is
	// the value of a W3C traceparent header.
	TraceParent string   `json:"traceParent,omitempty"`
	State       JobState `json:"state"`
	// Ended and Tries, which are the last 100, are set once the job has ended.
	Ended time.Time `json:"ended,omitzero"`
	Tries []JobTry  `json:"tries,omitempty"`
}

// TaskEvent tells a task listener which task is to change, and how.
type TaskEvent struct {
	// Task is the task's key. A creating listener gets the one that the task will have.
	Task Key `json:"task,omitempty"`
	// Form is as in [Task].
	Form string `json:"form,omitempty"`
	// Changed names the members of [TaskChanges] that differ from the task as it is.
	Changed []string `json:"changed,omitempty"`
	// Action is the word that a client of Camunda's has sent with the change.
	Action string `json:"action,omitempty"`
}

func jobOf(r *jobs.Job) Job {
	job := Job{
		Key: Key(r.Key), Tenant: r.Tenant, Type: r.Type, Instance: Key(r.Instance), Process: r.Process, Version: r.Version,
		Definition: Key(r.Definition), Element: r.Element, Token: Key(r.Token), Headers: headersOf(r.Headers),
		Retries: r.Retries, Failure: r.Failure, Incident: Key(r.Incident), Activation: r.Lease,
		Created: timeOf(r.Created), Listener: r.Listener, Priority: r.Priority, Attempt: r.Attempt(), WaitsForKey: r.WaitsForKey(), State: JobOpen,
	}
	if r.Leased {
		job.Worker, job.Deadline, job.Started, job.Expires = r.Worker, timeOf(r.Due), timeOf(r.Started), timeOf(r.Expires)
	}
	if !isDamaged(r.Progress) {
		job.Progress = r.Progress
	}
	return job
}

func activatedJobOf(a *jobs.Activated) Job {
	job := jobOf(a.Job)
	job.BusinessID, job.Tags, job.Variables, job.TraceParent = a.BusinessID, a.Tags, a.Variables, a.TraceParent
	if !isDamaged(a.PlainProgress) {
		job.Progress = a.PlainProgress
	}
	if t := a.Task; t != nil {
		job.Task = &TaskChanges{
			Assignee: &t.Assignee, CandidateUsers: &t.CandidateUsers, CandidateGroups: &t.CandidateGroups, Priority: &t.Priority,
		}
		job.TaskEvent = &TaskEvent{Task: Key(a.TaskKey), Form: cmp.Or(t.FormID, t.FormKey), Changed: a.Event.Changed, Action: a.Event.Action}
		if !t.Due.IsZero() {
			job.Task.Due = &t.Due
		}
		if !t.FollowUp.IsZero() {
			job.Task.FollowUp = &t.FollowUp
		}
	}
	return job
}

// JobFilter selects jobs. A zero field selects all.
type JobFilter struct {
	Key, Instance          Key
	Type, Process, Element string
	// State is the exception: if it is empty, it selects the open ones.
	State JobState
}

// Jobs lists open jobs, oldest first. A job that went straight to a handler of
// the engine that created it is listed only under its Instance, until that
// handler has run for a third of its lease. Of jobs that have ended, those of
// the newest instance come first.
func (t *Tenant) Jobs(ctx context.Context, f JobFilter, paging Paging) (Page[Job], error) {
	place := list.PlaceFilter{Key: int64(f.Key), Instance: int64(f.Instance), Process: f.Process, Element: f.Element}
	if f.State != "" && f.State != JobOpen {
		return t.endedJobs(ctx, place, f.State, f.Type, paging)
	}
	found, next, err := jobs.List(ctx, t.runner(), t.name, place, f.Type, list.Paging(paging))
	return pageOf(found, next, err, jobOf)
}

// JobRequest asks for jobs.
type JobRequest struct {
	Type string
	// Max is 1 if it is 0. At most 500 jobs are returned.
	Max int
	// Lease is how long the jobs are the caller's. The default is 30 seconds.
	Lease time.Duration
	// Wait is how long to wait if there is no job.
	Wait time.Duration
	// Worker names the caller, for operators.
	Worker string
	// Variables names those to hand out. None means all.
	Variables []string
}

// ActivateJobs leases jobs of one type, by priority and then by age, as far as the type's
// settings allow. Most programs use [Handle], which calls this and the methods below.
func (t *Tenant) ActivateJobs(ctx context.Context, req JobRequest) ([]Job, error) {
	found, err := t.engine.core.Dispatcher.Activate(idempotency.For(ctx, "job.activate", req.Type, idempotency.Values{req.Max, req.Lease, req.Worker, req.Variables}), t.runner(), t.name, jobs.ActivateRequest(req))
	if err != nil {
		return nil, err
	}
	return t.withGrantedSecrets(ctx, mapped(found, activatedJobOf)), nil
}

// JobResult is a job's result that says more than variables. Pass one, or return
// one from a handler, in their place.
type JobResult struct {
	Variables any
	// AdHoc steers the ad-hoc sub-process whose job this is. Done completes it once
	// nothing in it is active.
	AdHoc *AdHocStep
	Done  bool
	// Deny and Corrections are the answer of a task listener.
	Deny        bool
	Corrections *TaskChanges
	// DenyReason tells the person why. It needs Deny.
	DenyReason string
}

func encodeResult(result any) (encoded jobs.Result, err error) {
	full, isFull := worker.ResultAs[JobResult](result)
	if !isFull {
		full.Variables = result
	}
	encoded = jobs.Result{AdHoc: full.AdHoc != nil || full.Done, Done: full.Done, Denied: full.Deny, Reason: full.DenyReason, Corrections: full.Corrections.internal()}
	encoded.Variables, err = encode(full.Variables)
	if err == nil && full.AdHoc != nil {
		encoded.CancelRemaining = full.AdHoc.CancelRemaining
		encoded.Activate, err = encodeActivations(full.AdHoc.Activate)
	}
	return encoded, err
}

func (t *Tenant) job(key Key, activation int64) jobs.Ref {
	return jobs.Ref{Tenant: t.name, Key: int64(key), Lease: activation}
}

// CompleteJob applies a job's result: variables, or a [JobResult]. The first
// completion wins, whoever holds the lease. A later one gets [ErrNotFound].
func (t *Tenant) CompleteJob(ctx context.Context, job Key, result any) error {
	encoded, err := encodeResult(result)
	if err != nil {
		return err
	}
	// A repeat is compared as it was sent, since it finds no job whose secrets to take out.
	call := idempotency.For(ctx, "job.complete", job, idempotency.Values{encoded})
	secrets, err := t.secretsGivenWith(ctx, job)
	if secrets != nil {
		encoded, err = encodeResult(secrets.result(result))
	}
	if err != nil {
		return err
	}
	return jobs.Complete(call, t.runner(), t.job(job, 0), encoded)
}

// JobFailure says why a try failed, and what follows.
type JobFailure struct {
	Message string
	// Backoff is how long the job is kept from workers. If it is 0, the job waits as the
	// [RetryPolicy] says, as after a handler's error. With [NoBackoff] it does not wait.
	Backoff time.Duration
	// Retries sets the tries that are left, which must not be negative. Nil spends one.
	Retries *int
	// Variables are set locally at the job's element, for the next try.
	Variables any
	// Activation is that of the [Job]. With it, a failure that comes after another
	// worker has taken the job is ignored. One that comes after the lease has run
	// out always is.
	Activation int64
}

// FailJob spends one try of a job. The last one raises an incident, or throws
// the error that the [RetryPolicy] names.
func (t *Tenant) FailJob(ctx context.Context, job Key, f JobFailure) error {
	data, err := encode(f.Variables)
	if err != nil {
		return err
	}
	secrets, err := t.secretsGivenWith(ctx, job)
	if err != nil {
		return err
	}
	return jobs.Fail(idempotency.For(ctx, "job.fail", job, idempotency.Values{f}), t.runner(), t.job(job, f.Activation), jobs.Failure{
		Message: secrets.text(f.Message), Backoff: f.Backoff, Retries: f.Retries, Variables: secrets.data(data),
	})
}

// ThrowError ends a job with a BPMN error. If nothing catches it, the job gets
// an incident.
func (t *Tenant) ThrowError(ctx context.Context, job Key, e *BPMNError) error {
	secrets, err := t.secretsGivenWith(ctx, job)
	if err != nil {
		return err
	}
	return throw(idempotency.For(ctx, "job.error", job, idempotency.Values{e}), t.runner(), t.job(job, 0), secrets.thrown(e))
}

func throw(ctx context.Context, r *step.Runner, job jobs.Ref, e *BPMNError) error {
	data, err := encode(e.Variables)
	if err != nil {
		return err
	}
	return jobs.ThrowError(ctx, r, job, e.Code, e.Message, data)
}

// RenewLease makes a job's lease end after d from now. It gives [ErrConflict] if
// the job is not leased under that activation. Activation 0 means any.
func (t *Tenant) RenewLease(ctx context.Context, job Key, activation int64, d time.Duration) error {
	return jobs.Update(idempotency.For(ctx, "job.renew", job, idempotency.Values{activation, d}), t.runner(), t.job(job, activation), nil, &d)
}

// JobHeartbeat says that a worker is still at a job.
type JobHeartbeat struct {
	// Activation is that of the [Job]. 0 means any.
	Activation int64
	// Lease is how long from now the job stays with the worker, at least. The default is 30 seconds.
	Lease time.Duration
	// Progress, unless it is nil, is stored as by encoding/json. It may have 16 KiB.
	Progress any
}

// HeartbeatJob extends a job's lease and stores its progress, which operators see and the next
// try can read. It gives [ErrConflict] if the job is no longer the worker's. A handler calls [Heartbeat].
func (t *Tenant) HeartbeatJob(ctx context.Context, job Key, h JobHeartbeat) error {
	progress, err := encode(h.Progress)
	if err != nil {
		return err
	}
	secrets, err := t.secretsGivenWith(ctx, job)
	if err != nil {
		return err
	}
	return jobs.Heartbeat(idempotency.For(ctx, "job.heartbeat", job, idempotency.Values{h}), t.runner(), t.job(job, h.Activation), cmp.Or(h.Lease, jobs.DefaultLease), secrets.data(progress))
}

// ReleaseJob gives a job back without spending a try, to be offered again after
// delay. It does nothing if the job is not leased under that activation.
func (t *Tenant) ReleaseJob(ctx context.Context, job Key, activation int64, delay time.Duration) error {
	return jobs.Release(idempotency.For(ctx, "job.release", job, idempotency.Values{activation, delay}), t.runner(), t.job(job, activation), delay)
}

// SetJobRetries sets how many tries a job has left. It resolves no incident.
func (t *Tenant) SetJobRetries(ctx context.Context, job Key, retries int) error {
	return jobs.Update(idempotency.For(ctx, "job.setRetries", job, idempotency.Values{retries}), t.runner(), t.job(job, 0), &retries, nil)
}

// SkipJobBackoff has a job that waits for its next try done now. It does nothing to one
// that is running or ready, and gives [ErrConflict] for one that has an incident.
func (t *Tenant) SkipJobBackoff(ctx context.Context, job Key) error {
	return jobs.SkipBackoff(idempotency.For(ctx, "job.skipBackoff", job), t.runner(), t.job(job, 0))
}

// JobChanges changes a job. A field that is nil stays as it is.
type JobChanges struct {
	// Retries is how many tries the job has left.
	Retries *int
	// Lease is how long from now the job stays with the worker that has it.
	Lease *time.Duration
}

// UpdateJob makes all the changes in one commit, or none. It gives [ErrConflict]
// for a new lease if no worker has the job.
func (t *Tenant) UpdateJob(ctx context.Context, job Key, c JobChanges) error {
	return jobs.Update(idempotency.For(ctx, "job.update", job, idempotency.Values{c}), t.runner(), t.job(job, 0), c.Retries, c.Lease)
}
