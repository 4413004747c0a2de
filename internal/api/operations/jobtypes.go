package operations

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on job types.
var (
	ListJobTypes = declare(Operation{ID: "listJobTypes", Route: "GET T/job-types", Role: Viewer, Summary: "List the job types that have jobs, settings or workers"},
		func(ctx context.Context, c *Call, p Paged[None], _ None) (mortise.Page[JobType], error) {
			return JobTypesOf(c.Tenant.JobTypes(ctx, p.paging()))
		})

	GetJobType = declare(Operation{ID: "getJobType", Route: "GET T/job-types/{type}", Role: Viewer, Summary: "Read a job type's settings and the state of its queue"},
		func(ctx context.Context, c *Call, jobType string, _ None) (*JobType, error) {
			return sentJobType(c.Tenant.JobType(ctx, jobType))
		})

	PutJobType = declare(Operation{ID: "putJobType", Route: "PUT T/job-types/{type}", Role: Operator, Unguarded: true, Summary: "Replace what operators have set for a job type"},
		func(ctx context.Context, c *Call, p JobTypeWrite, b JobTypeSettings) (*JobType, error) {
			if p.IfMatch != "" {
				return sentJobType(c.Tenant.CompareAndSwapJobType(ctx, p.Type, p.IfMatch, b.Settings()))
			}
			return sentJobType(c.Tenant.PutJobType(ctx, p.Type, b.Settings()))
		})

	DeclareJobType = declare(Operation{ID: "declareJobType", Route: "PUT T/job-types/{type}/declared", Role: Worker, Summary: "Replace what workers have declared for a job type"},
		func(ctx context.Context, c *Call, jobType string, b JobTypeSettings) (None, error) {
			return done(c.Tenant.DeclareJobType(ctx, jobType, b.Settings()))
		})

	PauseJobType = declare(Operation{ID: "pauseJobType", Route: "POST T/job-types/{type}/pause", Role: Operator, Summary: "Keep a type's jobs from workers"},
		command((*mortise.Tenant).PauseJobType))

	ResumeJobType = declare(Operation{ID: "resumeJobType", Route: "POST T/job-types/{type}/resume", Role: Operator, Summary: "End a job type's pause"},
		command((*mortise.Tenant).ResumeJobType))

	ResetJobType = declare(Operation{ID: "resetJobType", Route: "DELETE T/job-types/{type}", Role: Operator, Unguarded: true, Summary: "Remove a job type's settings, declared ones too"},
		func(ctx context.Context, c *Call, p JobTypeWrite, _ None) (None, error) {
			if p.IfMatch != "" {
				return done(c.Tenant.CompareAndResetJobType(ctx, p.Type, p.IfMatch))
			}
			return done(c.Tenant.ResetJobType(ctx, p.Type))
		})
)

// JobTypeWrite says which type is set, and on what condition.
type JobTypeWrite struct {
	Type    string `path:"type"`
	IfMatch string `header:"If-Match" doc:"Changes only the settings with this ETag."`
}

// JobTypeSettings is a [mortise.JobTypeSettings] as it is sent.
type JobTypeSettings struct {
	Concurrency       int          `json:"concurrency,omitempty" doc:"How many jobs may be leased at once."`
	Key               string       `json:"key,omitempty" doc:"FEEL over a job's variables, such as =customer. Keys take turns."`
	ConcurrencyPerKey int          `json:"concurrencyPerKey,omitempty" doc:"How many jobs of one key may have begun and not ended. They begin in order."`
	Rate              *Rate        `json:"rate,omitempty"`
	Timeout           Duration     `json:"timeout,omitempty" doc:"The time limit of each try."`
	Retry             *RetryPolicy `json:"retry,omitempty"`
	Paused            bool         `json:"paused,omitempty"`
}

// Rate lets at most Count tries begin in any span of Per.
type Rate struct {
	Count int      `json:"count"`
	Per   Duration `json:"per"`
}

// RetryPolicy is a [mortise.RetryPolicy] as it is sent.
type RetryPolicy struct {
	Tries      int              `json:"tries,omitempty" doc:"Counts the first one too. 3 if left out."`
	Backoff    OptionalDuration `json:"backoff,omitzero" doc:"The wait before the second try. PT1S if left out."`
	Factor     float64          `json:"factor,omitempty" doc:"Multiplies the wait after each further try. 2 if left out."`
	MaxBackoff Duration         `json:"maxBackoff,omitempty" doc:"The longest wait. Without it, waits stop growing at PT10M."`
	Error      string           `json:"error,omitempty" doc:"The code of a BPMN error to throw when the tries run out, in place of an incident."`
}

// backoffOf returns a back-off as it is sent, where none of any length differs from none given.
func backoffOf(d time.Duration) OptionalDuration {
	if d == mortise.NoBackoff {
		return OptionalDuration{given: true}
	}
	return OptionalDuration{Duration(d), d != 0}
}

func (d *OptionalDuration) backoff() time.Duration {
	if d.given && d.Duration == 0 {
		return mortise.NoBackoff
	}
	return time.Duration(d.Duration)
}

// JobTypeSettingsOf returns s as it is sent.
func JobTypeSettingsOf(s mortise.JobTypeSettings) JobTypeSettings {
	sent := JobTypeSettings{Concurrency: s.Concurrency, Key: s.Key, ConcurrencyPerKey: s.ConcurrencyPerKey, Timeout: Duration(s.Timeout), Paused: s.Paused}
	if s.Rate != (mortise.Rate{}) {
		sent.Rate = &Rate{s.Rate.Count, Duration(s.Rate.Per)}
	}
	if p := s.Retry; p != (mortise.RetryPolicy{}) {
		sent.Retry = &RetryPolicy{Tries: p.Tries, Backoff: backoffOf(p.Backoff), Factor: p.Factor, MaxBackoff: Duration(p.MaxBackoff), Error: p.Error}
	}
	return sent
}

// Settings returns what was sent.
func (b JobTypeSettings) Settings() mortise.JobTypeSettings {
	s := mortise.JobTypeSettings{Concurrency: b.Concurrency, Key: b.Key, ConcurrencyPerKey: b.ConcurrencyPerKey, Timeout: time.Duration(b.Timeout), Paused: b.Paused}
	if b.Rate != nil {
		s.Rate = mortise.Rate{Count: b.Rate.Count, Per: time.Duration(b.Rate.Per)}
	}
	if p := b.Retry; p != nil {
		s.Retry = mortise.RetryPolicy{Tries: p.Tries, Backoff: p.Backoff.backoff(), Factor: p.Factor, MaxBackoff: time.Duration(p.MaxBackoff), Error: p.Error}
	}
	return s
}

// JobType is a [mortise.JobType] as it is sent.
type JobType struct {
	Type string `json:"type"`
	JobTypeSettings
	Set      JobTypeSettings     `json:"set" doc:"What an operator has set in this tenant. A PUT replaces this."`
	Declared JobTypeSettings     `json:"declared" doc:"What a worker has declared in this tenant."`
	ETag     string              `json:"etag" doc:"Changes with set."`
	Ready    int64               `json:"ready" doc:"Jobs that wait for a worker, or for a limit."`
	Leased   int64               `json:"leased"`
	Delayed  int64               `json:"delayed" doc:"Jobs that wait for their next try."`
	Stopped  int64               `json:"stopped" doc:"Jobs that have an incident, or whose instance is suspended."`
	Oldest   time.Time           `json:"oldest,omitzero" doc:"When the oldest ready job was created."`
	Workers  []mortise.JobWorker `json:"workers" doc:"Those that have asked any node for such jobs in the last two minutes."`
}

// JobTypeOf returns t as it is sent.
func JobTypeOf(t mortise.JobType) JobType {
	return JobType{
		Type: t.Type, JobTypeSettings: JobTypeSettingsOf(t.JobTypeSettings), Set: JobTypeSettingsOf(t.Set), Declared: JobTypeSettingsOf(t.Declared),
		ETag: t.ETag, Ready: t.Ready, Leased: t.Leased, Delayed: t.Delayed, Stopped: t.Stopped, Oldest: t.Oldest, Workers: t.Workers,
	}
}

// JobTypesOf returns a page as it is sent.
func JobTypesOf(found mortise.Page[mortise.JobType], err error) (mortise.Page[JobType], error) {
	page := mortise.Page[JobType]{Items: []JobType{}, Next: found.Next}
	for _, t := range found.Items {
		page.Items = append(page.Items, JobTypeOf(t))
	}
	return page, err
}

func sentJobType(t *mortise.JobType, err error) (*JobType, error) {
	if err != nil {
		return nil, err
	}
	return new(JobTypeOf(*t)), nil
}

// Received returns what was sent.
func (t JobType) Received() mortise.JobType {
	return mortise.JobType{
		Type: t.Type, JobTypeSettings: t.Settings(), Set: t.Set.Settings(), Declared: t.Declared.Settings(),
		ETag: t.ETag, Ready: t.Ready, Leased: t.Leased, Delayed: t.Delayed, Stopped: t.Stopped, Oldest: t.Oldest, Workers: t.Workers,
	}
}
