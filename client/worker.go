package client

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// hosting makes a Tenant a [mortise.Host].
type hosting = worker.Starter[*mortise.Job]

func (t *Tenant) work(c worker.Handler[*mortise.Job]) (stop func(context.Context), err error) {
	// The server has its own limit on an identifier's length.
	names := limits.Limits{IdentifierBytes: len(t.name) + len(c.Type)}
	if err := cmp.Or(names.RunningTenant(t.name), names.Identifier("job type", c.Type)); err != nil {
		return nil, err
	}
	if c.Concurrency < 1 || c.Lease <= 0 {
		return nil, fault.New(fault.InvalidRequest, "the handler of %q needs a concurrency and a lease above zero", c.Type)
	}
	if len(c.Secrets) > 0 {
		return nil, fault.New(fault.InvalidRequest, "the handler of %q cannot grant itself secrets; create its key with --secret, and leave out WithSecrets", c.Type)
	}
	source := &jobSource{tenant: t, outcome: c.Outcome, request: mortise.JobRequest{Type: c.Type, Lease: c.Lease, Wait: longPoll, Worker: t.client.worker(), Variables: c.Variables}}
	if declared, ok := c.Declared.(mortise.JobTypeSettings); ok {
		source.undeclared = &declared
	}
	do := t.client.traced(c.Do)
	handle := func(ctx context.Context, job *mortise.Job) (any, error) {
		return do(worker.WithHeartbeat(ctx, source.heartbeat(job)), job)
	}
	ctx, cancel := context.WithCancel(context.Background())
	source.pool = worker.New(worker.Config[*mortise.Job]{
		Source: source, Gather: source.gather, Handle: handle, Concurrency: c.Concurrency, Lease: c.Lease,
		// Both times are the server's, from whose clock this one may differ.
		Timeout: func(job *mortise.Job) time.Duration {
			return cmp.Or(max(job.Expires.Sub(job.Started), 0), c.DefaultTimeout)
		},
		Logger: t.client.logger.With("tenant", t.name, "type", c.Type),
	})
	w := &remoteWorker{stopPolling: cancel, polled: make(chan struct{}), pool: source.pool, leave: t.join(source)}
	go func() {
		defer close(w.polled)
		w.pool.Poll(ctx)
	}()
	return w.stop, nil
}

// workerName tells clients on one host apart, since the server lets workers take turns by their names.
func workerName() string {
	host, _ := os.Hostname() // it only helps operators
	return host + "/" + strings.ToLower(rand.Text()[:4])
}

type remoteWorker struct {
	leave       func()
	pool        *worker.Pool[*mortise.Job]
	stopPolling context.CancelFunc
	polled      chan struct{}
}

func (w *remoteWorker) stop(ctx context.Context) {
	w.stopPolling()
	w.pool.Stop(ctx)
	<-w.polled
	w.leave()
}

// jobSource gives each call a deadline, so that a connection that has gone silent
// holds up neither the polling nor a stop.
type jobSource struct {
	tenant   *Tenant
	request  mortise.JobRequest
	outcome  func(error) worker.Outcome
	pool     *worker.Pool[*mortise.Job]
	reporter *reporter
	// lastJob is when a job last came, in Unix milliseconds. Backlog says that the last poll got all that it asked for.
	lastJob atomic.Int64
	backlog atomic.Bool
	// emptyAt is when the last poll began, if it found nothing. Only the polling
	// goroutine uses it.
	emptyAt time.Time
	// undeclared is what the handler declares, until the server has it. No job is asked for before that.
	undeclared *mortise.JobTypeSettings
}

const (
	// callTimeout is how long the server may take, beyond any wait that it was asked for.
	callTimeout = 15 * time.Second
	// stopGrace lets an answer that is on its way arrive. The jobs in one that is
	// dropped would wait for their leases to run out.
	stopGrace = 250 * time.Millisecond
)

func (s *jobSource) Activate(ctx context.Context, most int) ([]*mortise.Job, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if s.undeclared != nil {
		call, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		if err := s.tenant.DeclareJobType(call, s.request.Type, *s.undeclared); err != nil {
			return nil, err
		}
		s.undeclared = nil
	}
	poll, release := outlast(ctx, stopGrace)
	defer release()
	poll, cancel := context.WithTimeout(poll, longPoll+callTimeout)
	defer cancel()
	request := s.request
	request.Max, s.emptyAt = most, time.Now()
	found, err := s.tenant.ActivateJobs(poll, request)
	s.backlog.Store(len(found) == most)
	if len(found) > 0 {
		s.lastJob.Store(time.Now().UnixMilli())
	}
	jobs := make([]*mortise.Job, len(found))
	for i := range found {
		jobs[i], s.emptyAt = &found[i], time.Time{}
	}
	return jobs, err
}

func (s *jobSource) Idle(ctx context.Context) {
	if !s.emptyAt.IsZero() {
		pace(ctx, s.emptyAt)
	}
}

func (s *jobSource) Key(job *mortise.Job) int64 { return int64(job.Key) }

func (s *jobSource) Renew(ctx context.Context, job *mortise.Job) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return s.tenant.RenewLease(ctx, job.Key, job.Activation, s.request.Lease)
}

func (s *jobSource) heartbeat(job *mortise.Job) worker.Heartbeat {
	return func(ctx context.Context, progress []byte) error {
		// A key that the handler has put in its context is for a call of its own.
		ctx, cancel := context.WithTimeout(mortise.WithIdempotencyKey(ctx, ""), callTimeout)
		defer cancel()
		h := mortise.JobHeartbeat{Activation: job.Activation, Lease: s.request.Lease}
		if len(progress) > 0 {
			h.Progress = json.RawMessage(progress)
		}
		return s.tenant.HeartbeatJob(ctx, job.Key, h)
	}
}

func (s *jobSource) Release(ctx context.Context, job *mortise.Job) error {
	return s.Report(ctx, job, nil, mortise.Snooze(0))
}

func (s *jobSource) Report(ctx context.Context, job *mortise.Job, result any, failure error) error {
	if _, settled := result.(worker.Settled); settled {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	o := s.outcome(failure)
	r := reportOf(job, result, o)
	switch o.Action {
	case worker.Complete:
		return s.tenant.CompleteJob(ctx, job.Key, r.Result)
	case worker.Throw:
		return s.tenant.ThrowError(ctx, job.Key, r.Error)
	case worker.Release:
		return s.tenant.ReleaseJob(ctx, job.Key, job.Activation, o.Backoff)
	default:
		return s.tenant.FailJob(ctx, job.Key, *r.Failure)
	}
}

// gather sends a report together with others, if it can go in a batch.
func (s *jobSource) gather(job *mortise.Job, result any, failure error, hasSlot bool) error {
	o := s.outcome(failure)
	if _, settled := result.(worker.Settled); !settled && o.Action != worker.Release {
		body, err := operations.Marshal(operations.JobReportOf(reportOf(job, result, o)))
		if err == nil && len(body) <= maxSharedBytes {
			if err := s.reporter.submit(s, body, hasSlot); !errors.Is(err, errSendAlone) {
				return err
			}
			hasSlot = false
		}
	}
	if hasSlot {
		s.pool.Unreserve()
	}
	return s.Report(context.Background(), job, result, failure)
}

func reportOf(job *mortise.Job, result any, o worker.Outcome) mortise.JobReport {
	r := mortise.JobReport{Job: job.Key}
	switch o.Action {
	case worker.Complete:
		r.Result = result
	case worker.Throw:
		r.Error = &mortise.BPMNError{Code: o.Code, Message: o.Message, Variables: o.Variables}
	case worker.Fail:
		// The engine keeps only the start of a message, and would refuse a huge one whole.
		r.Failure = &mortise.JobFailure{
			Message: fmt.Sprintf("%.5000s", o.Message), Backoff: o.Backoff, Retries: o.Retries, Activation: job.Activation,
		}
	}
	return r
}
