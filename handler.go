package mortise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Handle has fn do the jobs of one type, until the worker or its host is stopped.
// The variables that the job's element sees are decoded into In, and Out is
// encoded as its result, both as by encoding/json.
//
// A handler runs at least once for each job, so make its effects idempotent,
// for example by the Key of [JobFrom]. Its lease is renewed while it runs, and its
// context ends if the job is withdrawn, or at its time limit (see [WithTimeout]). It steers the job by its error:
//
//   - nil completes the job.
//   - [Throw] throws a BPMN error, for the model to catch.
//   - [RetryAfter] spends a try, and sets the time until the next.
//   - [Snooze] tries again later, and spends none.
//   - [Permanent] raises an incident at once.
//   - Any other error, or a panic, spends a try. The next comes as the [RetryPolicy] says,
//     by default after a second, and that wait doubles. The last try raises an incident.
//
// A result that cannot be stored, such as one that is too large, raises an incident at once.
func Handle[In, Out any](host Host, jobType string, fn func(context.Context, In) (Out, error), options ...HandleOption) (*Worker, error) {
	config := handlerConfig{Type: jobType, Concurrency: 100, Lease: jobs.DefaultLease, Outcome: readOutcome}
	for _, option := range options {
		option(&config)
	}
	if err := checkDeclared(config); err != nil {
		return nil, err
	}
	hints := worker.NewFieldHints[In]()
	config.Do = func(ctx context.Context, job *Job) (any, error) {
		var in In
		if err := job.Variables.Decode(&in); err != nil {
			return nil, Permanent(fmt.Errorf("the variables do not fit the handler's %T: %w", in, err))
		}
		hints.Check(ctx, job.Variables)
		return fn(ctx, in)
	}
	config.Do = withJournal(host, config.Do)
	stop, err := worker.Start(host, config)
	if err != nil {
		return nil, err
	}
	return &Worker{stop}, nil
}

// Host is where [Handle] runs a handler: an [*Engine] for all its tenants, a
// [*Tenant] for itself (which then goes first), or a tenant of package client for a
// remote engine. No other type can implement it.
type Host interface {
	host
	journalHost
}

type (
	host          = worker.Host[*Job]
	hosting       = worker.Starter[*Job]
	handlerConfig = worker.Handler[*Job]
)

// Worker is a running handler. Draining or closing its engine stops it too.
type Worker struct{ stop func(context.Context) }

// Stop takes no more jobs and waits for the running ones. When ctx ends, it cancels
// them and frees their leases.
func (w *Worker) Stop(ctx context.Context) { w.stop(ctx) }

// HandleOption configures [Handle].
type HandleOption func(*handlerConfig)

// WithConcurrency sets how many jobs a handler does at once. The default is 100.
func WithConcurrency(n int) HandleOption { return func(c *handlerConfig) { c.Concurrency = n } }

// WithLease sets how long a job stays with a handler whose process has died. The
// default is 30 seconds.
func WithLease(d time.Duration) HandleOption { return func(c *handlerConfig) { c.Lease = d } }

// WithVariables hands a handler only the named variables, which saves reading
// large ones that it does not need.
func WithVariables(names ...string) HandleOption {
	return func(c *handlerConfig) { c.Variables = append([]string{}, names...) }
}

type jobKey struct{}

// JobFrom returns the job of a handler's context, or nil for any other context.
func JobFrom(ctx context.Context) *Job {
	job, _ := ctx.Value(jobKey{}).(*Job)
	return job
}

// BPMNError is an error for the model to catch, by an error boundary event or an
// event sub-process.
type BPMNError struct {
	Code, Message string
	// Variables go to the event that catches the error.
	Variables any
}

func (e *BPMNError) Error() string {
	if e.Message == "" {
		return "BPMN error " + e.Code
	}
	return "BPMN error " + e.Code + ": " + e.Message
}

// Throw returns a [BPMNError], for a handler to return.
func Throw(code, message string) error { return &BPMNError{Code: code, Message: message} }

// RetryError is a handler's error that says when its job is tried again. Make one
// with [RetryAfter], [Snooze] or [Permanent]; a handler's test gets it with errors.As.
type RetryError struct {
	Err   error
	After time.Duration
	// Snooze spends no try, and Permanent all that are left.
	Snooze, Permanent bool
}

func (e *RetryError) Error() string {
	if e.Err == nil {
		return "try again in " + e.After.String()
	}
	return e.Err.Error()
}

// Unwrap returns Err.
func (e *RetryError) Unwrap() error { return e.Err }

// RetryAfter returns an error that spends a try, and has the next come after d.
func RetryAfter(d time.Duration, err error) error { return &RetryError{Err: err, After: d} }

// Snooze returns an error that has the job done again after d, and spends no try.
func Snooze(d time.Duration) error { return &RetryError{After: d, Snooze: true} }

// Permanent returns an error that another try cannot mend. It raises an incident.
func Permanent(err error) error { return &RetryError{Err: err, Permanent: true} }

// notBefore is a failure that backs off by the retry policy, but at least so long. Only a local handler gives it.
type notBefore struct {
	error
	wait time.Duration
}

// readOutcome reads a handler's error as [Handle] describes, for local and remote hosts alike.
func readOutcome(failure error) worker.Outcome {
	if failure == nil {
		return worker.Outcome{Action: worker.Complete}
	}
	if thrown, ok := errors.AsType[*BPMNError](failure); ok {
		return worker.Outcome{Action: worker.Throw, Code: thrown.Code, Message: thrown.Message, Variables: thrown.Variables}
	}
	retry, steered := errors.AsType[*RetryError](failure)
	retry = cmp.Or(retry, &RetryError{Permanent: errors.Is(failure, worker.ErrUnstorable)})
	if retry.Snooze {
		return worker.Outcome{Action: worker.Release, Backoff: max(retry.After, 0)}
	}
	o := worker.Outcome{Action: worker.Fail, Message: failure.Error(), Backoff: max(retry.After, 0)}
	if least, ok := errors.AsType[*notBefore](failure); ok {
		o.AtLeast = least.wait
	}
	if steered && o.Backoff == 0 {
		o.Backoff = NoBackoff
	}
	if retry.Permanent {
		o.Retries = new(0)
	}
	return o
}

// hostFor starts handlers for one tenant, or for all if it is empty.
func (e *Engine) hostFor(tenant string) hosting {
	return func(c handlerConfig) (func(context.Context), error) { return e.work(tenant, c) }
}

func (e *Engine) work(tenant string, c handlerConfig) (stop func(context.Context), err error) {
	if err := auth.CheckSecrets(c.Secrets); err != nil {
		return nil, err
	}
	c.Do = e.grantSecrets(c.Secrets, c.Do)
	w, err := e.core.Dispatcher.Work(e.core.Runner, jobs.WorkerConfig{
		Tenant: tenant, Type: c.Type, Concurrency: c.Concurrency, Lease: c.Lease, Variables: c.Variables, Declare: e.declaration(tenant, c),
		Handle: func(ctx context.Context, a *jobs.Activated) (any, error) {
			ctx, run := e.beginRun(ctx, a)
			result, err := e.observe(ctx, new(activatedJobOf(a)), c.Do)
			if run.completed.Load() {
				return completedInTx{}, nil
			}
			if err != nil {
				return nil, err
			}
			encoded, err := encodeResult(result)
			if err != nil {
				return nil, worker.Unstorable(err)
			}
			return encoded, nil
		},
		Report: func(ctx context.Context, job jobs.Ref, result any, failure error) error {
			if _, stored := result.(completedInTx); stored {
				return nil
			}
			return e.report(ctx, job, result, c.Outcome(failure))
		},
	})
	if err != nil {
		return nil, err
	}
	return w.Stop, nil
}

// report stores what a handler returned.
func (e *Engine) report(ctx context.Context, job jobs.Ref, result any, o worker.Outcome) error {
	switch o.Action {
	case worker.Complete:
		return jobs.Complete(ctx, e.core.Runner, job, result.(jobs.Result))
	case worker.Throw:
		return throw(ctx, e.core.Runner, job, &BPMNError{Code: o.Code, Message: o.Message, Variables: o.Variables})
	case worker.Release:
		return jobs.Release(ctx, e.core.Runner, job, o.Backoff)
	default:
		return jobs.Fail(ctx, e.core.Runner, job, jobs.Failure{Message: o.Message, Backoff: o.Backoff, AtLeast: o.AtLeast, Retries: o.Retries})
	}
}
