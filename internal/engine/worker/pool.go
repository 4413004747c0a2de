// Package worker runs a handler on jobs with bounded concurrency, and keeps
// their leases. It is the same for an embedded engine and a remote one.
package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// Source hands out jobs of type J and takes their results.
type Source[J any] interface {
	// Activate leases up to max jobs.
	Activate(ctx context.Context, max int) ([]J, error)
	// Idle returns when there may be jobs again, after Activate found too few.
	Idle(ctx context.Context)
	// Key identifies a job.
	Key(job J) int64
	// Renew extends a lease. It gives fault.NotFound or fault.Conflict if the job
	// is no longer the holder's.
	Renew(ctx context.Context, job J) error
	// Report stores a handler's outcome. It is safe to repeat.
	Report(ctx context.Context, job J, result any, failure error) error
	// Release frees a lease without spending a try.
	Release(ctx context.Context, job J) error
}

// Config describes a Pool.
type Config[J any] struct {
	Source      Source[J]
	Handle      func(context.Context, J) (any, error)
	Concurrency int
	Lease       time.Duration
	// Timeout returns the time limit of a job's try, or 0 for DefaultTimeout.
	Timeout func(J) time.Duration
	Logger  *slog.Logger
	// Gather, unless it is nil, makes the first attempt at a report in place of the Source. If hasSlot
	// is set, no slot is left for a poll, and the job's own is reserved: Start or Unreserve must follow.
	Gather func(job J, result any, failure error, hasSlot bool) error
}

var (
	errLeaseLost = errors.New("the job was withdrawn, or its lease was lost")
	errStopped   = errors.New("the worker stopped")
	errExited    = errors.New("the handler ended its goroutine without returning")
)

// Pool runs handlers. A slot is reserved before a job is leased, so that no
// lease is ever held by a job that waits in memory.
type Pool[J any] struct {
	Config[J]
	// base is the parent of each handler's context, and carries the logger.
	base  context.Context
	slots chan struct{}
	// starved says that Poll waits for a slot.
	starved atomic.Bool

	mu      sync.Mutex
	running map[*run[J]]struct{}
	busy    int           // reservations, handlers and reports
	idle    chan struct{} // closed when busy falls to 0
	closed  bool
	aborted bool
	// resting has the goroutines that have finished a job, and have the stack for another.
	resting []chan *run[J]
	// watch calls look at nextLook, unless that is zero.
	watch    *time.Timer
	nextLook time.Time
}

type run[J any] struct {
	ctx    context.Context
	job    J
	cancel context.CancelCauseFunc
	// timed is the handler's context, which also ends at the try's time limit.
	timed     context.Context
	stopTimer context.CancelFunc
	limit     time.Duration
	// renewAt and giveUpAt become zero once that has begun. The pool's lock guards them.
	renewAt, giveUpAt time.Time
	// ended is set by whoever frees the slot: the handler as it returns, or one who gives up on it.
	ended atomic.Bool
}

// New returns a Pool that runs nothing until Poll or Start is called.
func New[J any](c Config[J]) *Pool[J] {
	return &Pool[J]{
		Config: c, base: context.WithValue(context.Background(), loggerKey{}, c.Logger),
		slots: make(chan struct{}, c.Concurrency), running: map[*run[J]]struct{}{},
	}
}

// Reserve takes a free slot, if there is one. Start or Unreserve must follow.
// A Poll that waits for a slot gets it first, so stored jobs are not starved.
func (p *Pool[J]) Reserve() bool {
	select {
	case p.slots <- struct{}{}:
		return p.enter()
	default:
		return false
	}
}

// Free returns how many slots are not in use.
func (p *Pool[J]) Free() int { return cap(p.slots) - len(p.slots) }

// enter counts a slot that was just taken as busy, unless the pool is closed.
func (p *Pool[J]) enter() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		<-p.slots
		return false
	}
	p.busy++
	return true
}

// Unreserve gives back a slot that got no job.
func (p *Pool[J]) Unreserve() {
	<-p.slots
	p.leave(nil)
}

func (p *Pool[J]) leave(r *run[J]) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.running, r)
	p.busy--
	if p.busy == 0 && p.idle != nil {
		close(p.idle)
		p.idle = nil
	}
}

// Poll leases and starts jobs until ctx ends or the pool is closed.
func (p *Pool[J]) Poll(ctx context.Context) {
	for failures := 0; ; {
		if !p.awaitSlot(ctx) || !p.enter() {
			return
		}
		started, reserved, err := p.fill(ctx, 1)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			p.Logger.Warn("could not activate jobs", "error", err)
			_ = sleep.For(ctx, backoff(failures))
			failures++
			continue
		case started < reserved:
			p.Source.Idle(ctx)
		}
		failures = 0
	}
}

func (p *Pool[J]) awaitSlot(ctx context.Context) bool {
	p.starved.Store(p.Free() == 0)
	defer p.starved.Store(false)
	select {
	case p.slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// Fill leases jobs into the free slots once, and returns how many it started.
func (p *Pool[J]) Fill(ctx context.Context) (int, error) {
	started, _, err := p.fill(ctx, 0)
	return started, err
}

func (p *Pool[J]) fill(ctx context.Context, reserved int) (started, wanted int, err error) {
	// Taking every slot would leave none for jobs that are leased at creation.
	for reserved < min(32, (p.Concurrency+1)/2) && p.Reserve() {
		reserved++
	}
	if reserved == 0 {
		return 0, 0, nil
	}
	jobs, err := p.Source.Activate(ctx, reserved)
	for _, job := range jobs {
		p.Start(job)
	}
	for range reserved - len(jobs) {
		p.Unreserve()
	}
	return len(jobs), reserved, err
}

// Start runs a leased job in a reserved slot.
func (p *Pool[J]) Start(job J) {
	ctx, cancel := context.WithCancelCause(p.base)
	r, now := &run[J]{ctx: ctx, job: job, cancel: cancel, limit: cmp.Or(p.Timeout(job), DefaultTimeout)}, time.Now()
	r.timed, r.stopTimer = context.WithDeadline(ctx, now.Add(r.limit))
	r.renewAt, r.giveUpAt = now.Add(p.Lease/3), now.Add(r.limit).Add(hungGrace)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running[r] = struct{}{}
	if p.aborted {
		cancel(errStopped)
	}
	p.lookBy(now, r.renewAt, r.giveUpAt)
	if n := len(p.resting) - 1; n >= 0 {
		p.resting[n] <- r
		p.resting = p.resting[:n]
	} else {
		go p.serve(r)
	}
}

// serve works on one job after another, until it is dismissed.
func (p *Pool[J]) serve(r *run[J]) {
	for next := make(chan *run[J], 1); r != nil; r = <-next {
		p.work(r)
		p.rest(next)
	}
}

func (p *Pool[J]) work(r *run[J]) {
	ctx := r.timed
	var result any
	failure := errExited
	// Deferred, so that neither a panic nor runtime.Goexit skips it.
	defer func() {
		if v := recover(); v != nil {
			// The value may be a sensitive variable. The job's failure has it, without those.
			p.Logger.Error("a handler panicked", "job", p.Source.Key(r.job), "panic", typeOf(v), "stack", stackOf(v))
			failure = fmt.Errorf("the handler panicked: %v", v)
		}
		if failure != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			failure = TimedOut(r.limit)
		}
		if !p.end(r, result, failure) && failure == nil { // the first completion wins, however late
			p.report(r.ctx, r.job, result, nil)
		}
		r.stopTimer()
	}()
	if err := ctx.Err(); err != nil {
		failure = err
		return
	}
	result, failure = p.Handle(ctx, r.job)
}

// end frees a run's slot and reports its outcome, unless that has been done.
func (p *Pool[J]) end(r *run[J], result any, failure error) bool {
	if r.ended.Swap(true) {
		return false
	}
	p.conclude(r.ctx, r.job, result, failure)
	r.cancel(nil)
	p.leave(r)
	return true
}

// conclude frees a job's slot. It reports even the result of a handler that was canceled, since
// the first completion wins. The failure of such a handler is the cancellation's.
func (p *Pool[J]) conclude(ctx context.Context, job J, result any, failure error) {
	cause, hasSlot := context.Cause(ctx), false
	gathers := p.Gather != nil && cause == nil
	if gathers && p.starved.Load() {
		hasSlot = p.enter()
	} else {
		<-p.slots
	}
	switch {
	case gathers:
		p.retryReport(ctx, job, result, failure, p.Gather(job, result, failure, hasSlot))
	case failure == nil || cause == nil:
		p.report(ctx, job, result, failure)
	case errors.Is(cause, errStopped):
		_ = p.Source.Release(context.Background(), job) // if that fails, the lease runs out
	}
}

// report stores an outcome, and outlasts a short outage of the store. If it
// gives up, the lease runs out and the job is done again.
func (p *Pool[J]) report(ctx context.Context, job J, result any, failure error) {
	p.retryReport(ctx, job, result, failure, p.Source.Report(context.Background(), job, result, failure))
}

// retryReport follows the first attempt at a report, which has given err.
func (p *Pool[J]) retryReport(ctx context.Context, job J, result any, failure, err error) {
	if err == nil {
		return
	}
	deadline := time.Now().Add(p.Lease)
	for attempt := 0; ; attempt++ {
		switch {
		case err == nil, errors.Is(err, fault.NotFound):
			return
		case errors.Is(err, fault.Conflict) && isLost(p.Source.Renew(context.Background(), job)):
			p.Logger.Warn("a job's outcome came after its lease was lost, and was refused", "job", p.Source.Key(job), "error", err)
			return
		case isMalformed(err) && !errors.Is(failure, ErrUnstorable):
			result, failure = nil, Unstorable(err)
		case ctx.Err() != nil || time.Now().After(deadline):
			p.Logger.Warn("could not store a job's outcome", "job", p.Source.Key(job), "error", err)
			return
		default:
			_ = sleep.For(ctx, backoff(attempt))
		}
		err = p.Source.Report(context.Background(), job, result, failure)
	}
}

// isLost reports whether the error of a renewal says that the job is no longer the holder's.
func isLost(err error) bool { return errors.Is(err, fault.NotFound) || errors.Is(err, fault.Conflict) }

// ErrUnstorable marks a failure that no further try can mend, because the engine
// refuses the handler's result for its form or size.
var ErrUnstorable = errors.New("what the handler returned cannot be stored")

// Unstorable returns an ErrUnstorable with its cause.
func Unstorable(cause error) error { return fmt.Errorf("%w: %w", ErrUnstorable, cause) }

func isMalformed(err error) bool {
	return errors.Is(err, fault.InvalidRequest) || errors.Is(err, fault.LimitExceeded) || errors.Is(err, fault.IdentifierWhitespace)
}

func backoff(attempt int) time.Duration { return 50 * time.Millisecond << min(attempt, 5) }
