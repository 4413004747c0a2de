package jobs

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// A worker that reports results may ask for its next jobs in the same call. It gets them in two ways:
//
//   - Stored jobs come by an ordinary activation, which shares a flush with the results.
//   - A job that the results create, and that would go to the worker's own long poll, goes into the
//     answer. That poll has found the queue empty, so no read is needed. It has then had its turn
//     among the polls, and goes on waiting behind them.

const (
	// MaxReported bounds the results of one call, and MaxNextTypes the job types that it asks for.
	MaxReported  = 100
	MaxNextTypes = 16
	// MaxHeld is how long jobs wait for a slow result before they are given back.
	MaxHeld = time.Second
)

// Next asks for jobs beside results. It has no Wait.
type Next struct {
	ActivateRequest
	// OnlyNew leaves stored jobs to the worker's long poll.
	OnlyNew bool
}

// CheckCounts refuses a call with too many results, or job types.
func CheckCounts(reports, types int) error {
	switch {
	case reports > MaxReported:
		return fault.New(fault.LimitExceeded, "there are %d reports, and the limit is %d", reports, MaxReported)
	case types > MaxNextTypes:
		return fault.New(fault.LimitExceeded, "the next jobs are of %d types, and the limit is %d", types, MaxNextTypes)
	}
	return nil
}

// CheckNext returns the requests with their defaults, or refuses them.
func CheckNext(r *step.Runner, tenant string, next []Next) (_ []Next, err error) {
	next = slices.Clone(next)
	for i := range next {
		n := &next[i]
		if n.ActivateRequest, err = n.checked(r, tenant); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(next[:i], func(earlier Next) bool { return earlier.Type == n.Type }) {
			return nil, fault.New(fault.InvalidRequest, "the next jobs name the type %q twice", n.Type)
		}
		if n.OnlyNew && n.Worker == "" {
			return nil, fault.New(fault.InvalidRequest, "to get only new jobs of the type %q, give the worker's name that its long poll has", n.Type)
		}
	}
	return next, nil
}

// answer takes new jobs in place of its worker's long polls. Its own polls are on no list.
type answer []*poll

type answerKey struct{}

// inPlaceOf returns the poll that takes a job which is p's by turn, or nil. It needs the lock of the polls.
func (a answer) inPlaceOf(p *poll) *poll {
	for _, own := range a {
		if own.name == p.name && own.Worker == p.Worker && own.room > 0 && !own.gone {
			return own
		}
	}
	return nil
}

// noteAnswer lets a step hand its new jobs to the call of ctx, if that asks for any.
func noteAnswer(ctx context.Context, s *step.Step) {
	if a, ok := ctx.Value(answerKey{}).(answer); ok {
		step.Local[stepState](s).answer = a
	}
}

// waits reports whether a long poll of the worker's has found the queue empty, and still waits.
func (ps *polls) waits(name queueName, worker string) bool {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	return slices.ContainsFunc(ps.open[name], func(p *poll) bool { return p.Worker == worker })
}

// WithNext runs report, which stores a worker's results, and returns the jobs that next asks for. Next must
// come from CheckNext. A queue that cannot be read gives no jobs, since the results stand either way.
func (d *Dispatcher) WithNext(ctx context.Context, r *step.Runner, tenant string, next []Next, report func(context.Context)) []*Activated {
	if len(next) == 0 || r.Draining.Err() != nil {
		report(ctx)
		return nil
	}
	// Only an activation's own commit can give jobs to a transaction, or to a call that may be repeated.
	alone := r.Conn.Lent() || idempotency.KeyOf(ctx) != ""
	l, own, held := &looks{dispatcher: d, runner: r, tenant: tenant}, answer(nil), MaxHeld
	for _, n := range next {
		name := queueName{tenant, n.Type}
		held = min(held, n.Lease/3)
		switch {
		case !alone && (n.OnlyNew || n.Worker != "" && d.polls.waits(name, n.Worker)):
			own = append(own, &poll{
				runner: r, polls: &d.polls, name: name, ActivateRequest: n.ActivateRequest, arrived: func() {},
				room: n.Max, maxBytes: MaxActivatedBytes / len(next),
			})
		case !n.OnlyNew:
			d.presence.note(name, n.Worker, r.Clock())
			l.requests = append(l.requests, n.ActivateRequest)
		}
	}
	if alone {
		report(ctx)
		l.fill(ctx)
		return l.found
	}
	reported, late := make(chan struct{}), time.NewTimer(held)
	defer late.Stop()
	go func() {
		defer close(reported)
		report(context.WithValue(ctx, answerKey{}, own))
	}()
	l.fill(ctx)
	select {
	case <-reported:
		l.found = append(l.found, own.collect(ctx)...)
	case <-late.C:
		l.found = append(l.found, own.collect(ctx)...)
		select {
		case <-reported: // it was the look that took so long
		default:
			l.giveBack()
			<-reported
		}
	}
	l.fill(ctx) // the results may have freed permits, or made jobs
	if ctx.Err() != nil {
		l.giveBack()
	}
	return l.found
}

func (a answer) collect(ctx context.Context) (found []*Activated) {
	for _, p := range a {
		found = append(found, p.collect(ctx)...)
	}
	return found
}

// looks leases the stored jobs that a call asks for.
type looks struct {
	dispatcher *Dispatcher
	runner     *step.Runner
	tenant     string
	requests   []ActivateRequest
	found      []*Activated
}

// fill leases what is still missing, until the jobs are as large as those of one activation may be.
func (l *looks) fill(ctx context.Context) {
	for i, req := range l.requests {
		bytes := 0
		for _, job := range l.found {
			bytes += len(job.Variables)
			if job.Type == req.Type {
				req.Max--
			}
		}
		if req.Max == 0 || bytes > MaxActivatedBytes {
			continue
		}
		part := idempotency.For(idempotency.Part(ctx, fmt.Sprint("next ", i)), "job.next", req.Type)
		found, err := l.dispatcher.newActivation(l.runner, l.tenant, req).run(part)
		if err != nil && ctx.Err() == nil {
			l.runner.Logger.WarnContext(ctx, "could not lease a worker's next jobs", "tenant", l.tenant, "type", req.Type, "error", err)
		}
		l.found = append(l.found, found...)
	}
}

func (l *looks) giveBack() {
	for _, job := range l.found {
		giveBack(l.runner, job)
	}
	l.found = nil
}
