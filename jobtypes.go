package mortise

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// JobTypeSettings say how the jobs of one type are handed out, to any worker on any node.
// A field that is zero is not set. Each tenant's jobs are counted apart.
type JobTypeSettings struct {
	// Concurrency is how many jobs may be leased at once.
	Concurrency int
	// Key is FEEL over a job's variables, such as "=customer". Keys take turns.
	Key string
	// ConcurrencyPerKey is how many jobs of one key may have begun and not ended. They begin
	// in order, and one that waits for a retry or has an incident keeps its place.
	ConcurrencyPerKey int
	Rate              Rate
	// Timeout is the time limit of each try. Without one, a try of [Handle] has an hour.
	Timeout time.Duration
	Retry   RetryPolicy
	// Paused keeps the jobs from workers. Those that are running go on.
	Paused bool
}

// Rate lets at most Count tries begin in any span of Per.
type Rate struct {
	Count int
	Per   time.Duration
}

// RetryPolicy says how often a job is tried, and how long apart. A field that is zero
// is not set. What a task's model says goes first.
type RetryPolicy struct {
	// Tries counts the first one too. The default is 3.
	Tries int
	// Backoff is the wait before the second try, or [NoBackoff]. The default is a second.
	Backoff time.Duration
	// Factor multiplies the wait after each further try. The default is 2.
	Factor float64
	// MaxBackoff is the longest wait. Without it, waits stop growing at ten minutes.
	MaxBackoff time.Duration
	// Error is the code of a BPMN error that the job throws when its tries run out, in
	// place of an incident.
	Error string
}

// NoBackoff is a back-off of no length, where 0 would mean that none is given.
const NoBackoff time.Duration = -1

// Wait returns the time between a failed attempt, which counts from 1, and the next. It adds up
// to a quarter at random, so that the jobs which one outage hit do not return together.
func (p RetryPolicy) Wait(attempt int) time.Duration {
	return schedule.Retry(p).Wait(int64(attempt-1), rand.Uint64())
}

func (s JobTypeSettings) internal() jobs.Settings {
	return jobs.Settings{
		Concurrency: s.Concurrency, Key: s.Key, ConcurrencyPerKey: s.ConcurrencyPerKey, Rate: jobs.Rate(s.Rate),
		Timeout: s.Timeout, Retry: schedule.Retry(s.Retry), Paused: s.Paused,
	}
}

func jobTypeSettingsOf(s jobs.Settings) JobTypeSettings {
	return JobTypeSettings{
		Concurrency: s.Concurrency, Key: s.Key, ConcurrencyPerKey: s.ConcurrencyPerKey, Rate: Rate(s.Rate),
		Timeout: s.Timeout, Retry: RetryPolicy(s.Retry), Paused: s.Paused,
	}
}

// JobType is the queue of one tenant's jobs of one type.
type JobType struct {
	Type string
	// JobTypeSettings are those in force. Each field is the first that is set: by an operator, by a
	// handler's declaration, or by either in the shared tenant "*".
	JobTypeSettings
	// Set is what an operator has set in this tenant, and Declared what a handler has.
	Set, Declared JobTypeSettings
	// ETag changes with Set.
	ETag string
	// Ready jobs wait for a worker or for a limit, and Leased ones are running. Delayed ones wait for
	// their next try, and Stopped ones for the end of an incident or a suspension.
	Ready, Leased, Delayed, Stopped int64
	// Oldest is when the oldest ready job was created, or zero.
	Oldest time.Time
	// Workers have asked any node for such jobs in the last two minutes.
	Workers []JobWorker
}

// JobWorker is a worker that has asked for jobs.
type JobWorker struct {
	// Name is the one that it gave, which may be empty. A handler has its host's.
	Name string    `json:"name"`
	Seen time.Time `json:"seen"`
}

func jobTypeOf(q *jobs.Queue) JobType {
	return JobType{
		Type: q.Type, JobTypeSettings: jobTypeSettingsOf(q.Settings), Set: jobTypeSettingsOf(q.Set), Declared: jobTypeSettingsOf(q.Declared),
		ETag: q.ETag(), Ready: q.Ready, Leased: q.Leased, Delayed: q.Delayed, Stopped: q.Stopped, Oldest: timeOf(q.Oldest),
		Workers: mapped(q.Workers, func(w jobs.Sighting) JobWorker { return JobWorker{Name: w.Worker, Seen: timeOf(w.Seen)} }),
	}
}

// JobTypes lists the types that have jobs, settings or workers, by name.
func (t *Tenant) JobTypes(ctx context.Context, paging Paging) (Page[JobType], error) {
	found, next, err := t.engine.core.Dispatcher.Queues(ctx, t.runner(), t.name, list.Paging(paging))
	return pageOf(found, next, err, jobTypeOf)
}

// JobType returns one type. Types need not be created, so one that was never used is an empty queue.
func (t *Tenant) JobType(ctx context.Context, jobType string) (*JobType, error) {
	q, err := t.engine.core.Dispatcher.Queue(ctx, t.runner(), t.name, jobType)
	if err != nil {
		return nil, err
	}
	return new(jobTypeOf(q)), nil
}

// PutJobType replaces what operators have set for a type. It goes before a handler's
// declaration, field by field. When it returns, no node hands out a job by the former
// settings. A new key also applies to the jobs that are waiting, which takes a while if they are many.
func (t *Tenant) PutJobType(ctx context.Context, jobType string, s JobTypeSettings) (*JobType, error) {
	return t.putJobType(ctx, jobType, "", s)
}

// CompareAndSwapJobType is PutJobType for a type that still has the ETag. Otherwise it gives
// [ErrPreconditionFailed], so that another operator's change, such as a pause, is not lost.
func (t *Tenant) CompareAndSwapJobType(ctx context.Context, jobType, etag string, s JobTypeSettings) (*JobType, error) {
	if etag == "" {
		return nil, errNoJobTypeETag(jobType)
	}
	return t.putJobType(ctx, jobType, etag, s)
}

func (t *Tenant) putJobType(ctx context.Context, jobType, etag string, s JobTypeSettings) (*JobType, error) {
	if err := jobs.SetType(idempotency.For(ctx, "jobType.put", jobType, idempotency.Values{etag, s}), t.runner(), t.name, jobType, etag, s.internal()); err != nil {
		return nil, err
	}
	return t.JobType(ctx, jobType)
}

// DeclareJobType replaces what handlers have declared for a type, as [WithJobType] does when one starts.
func (t *Tenant) DeclareJobType(ctx context.Context, jobType string, s JobTypeSettings) error {
	return jobs.DeclareType(idempotency.For(ctx, "jobType.declare", jobType, idempotency.Values{s}), t.runner(), t.name, jobType, s.internal())
}

// PauseJobType keeps a type's jobs from workers, and leaves its other settings as they are.
func (t *Tenant) PauseJobType(ctx context.Context, jobType string) error {
	return jobs.PauseType(idempotency.For(ctx, "jobType.pause", jobType), t.runner(), t.name, jobType, true)
}

// ResumeJobType ends the pause that this tenant has for a type.
func (t *Tenant) ResumeJobType(ctx context.Context, jobType string) error {
	return jobs.PauseType(idempotency.For(ctx, "jobType.resume", jobType), t.runner(), t.name, jobType, false)
}

// ResetJobType removes this tenant's settings for a type, declared ones too. Its jobs stay.
func (t *Tenant) ResetJobType(ctx context.Context, jobType string) error {
	return jobs.ResetType(idempotency.For(ctx, "jobType.reset", jobType), t.runner(), t.name, jobType, "")
}

// CompareAndResetJobType is ResetJobType for a type that still has the ETag. Otherwise it
// gives [ErrPreconditionFailed].
func (t *Tenant) CompareAndResetJobType(ctx context.Context, jobType, etag string) error {
	if etag == "" {
		return errNoJobTypeETag(jobType)
	}
	return jobs.ResetType(idempotency.For(ctx, "jobType.reset", jobType), t.runner(), t.name, jobType, etag)
}

func errNoJobTypeETag(jobType string) error {
	return fault.New(fault.PreconditionRequired, "a conditional change to job type %q needs the ETag that it is based on", jobType)
}
