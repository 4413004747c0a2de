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
			return nil, fmt.Errorf("next[%d]: %w", i, err)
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

// reportPolls take new jobs for a call that reports results, in place of its worker's long polls. They are on no list.
type reportPolls []*poll

type reportPollsKey struct{}

// inPlaceOf returns the poll that takes a job which is p's by turn, or nil. It needs the lock of the polls.
func (rp reportPolls) inPlaceOf(p *poll) *poll {
	for _, own := range rp {
		if own.name == p.name && own.Worker == p.Worker && own.room > 0 && !own.gone {
			return own
		}
	}
	return nil
}

// noteReportPolls lets a step hand its new jobs to the call of ctx, if that asks for any.
func noteReportPolls(ctx context.Context, s *step.Step) {
	if own, ok := ctx.Value(reportPollsKey{}).(reportPolls); ok {
		step.Local[stepState](s).reportPolls = own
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
	stored, own, held := &nextActivations{dispatcher: d, runner: r, tenant: tenant}, reportPolls(nil), MaxHeld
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
			stored.requests = append(stored.requests, n.ActivateRequest)
		}
	}
	if alone {
		report(ctx)
		stored.fill(ctx)
		return stored.found
	}
	reported, late := make(chan struct{}), time.NewTimer(held)
	defer late.Stop()
	go func() {
		defer close(reported)
		report(context.WithValue(ctx, reportPollsKey{}, own))
	}()
	stored.fill(ctx)
	select {
	case <-reported:
		stored.found = append(stored.found, own.collect(ctx)...)
	case <-late.C:
		stored.found = append(stored.found, own.collect(ctx)...)
		select {
		case <-reported: // it was the activation that took so long
		default:
			stored.giveBack()
			<-reported
		}
	}
	stored.fill(ctx) // the results may have freed permits, or made jobs
	if ctx.Err() != nil {
		stored.giveBack()
	}
	return stored.found
}

func (rp reportPolls) collect(ctx context.Context) (found []*Activated) {
	for _, p := range rp {
		found = append(found, p.collect(ctx)...)
	}
	return found
}

// nextActivations leases the stored jobs that a call asks for.
type nextActivations struct {
	dispatcher *Dispatcher
	runner     *step.Runner
	tenant     string
	requests   []ActivateRequest
	found      []*Activated
}

// fill leases what is still missing, until the jobs are as large as those of one activation may be.
func (n *nextActivations) fill(ctx context.Context) {
	for i, req := range n.requests {
		bytes := 0
		for _, job := range n.found {
			bytes += len(job.Variables)
			if job.Type == req.Type {
				req.Max--
			}
		}
		if req.Max == 0 || bytes > MaxActivatedBytes {
			continue
		}
		part := idempotency.For(idempotency.Part(ctx, fmt.Sprint("next ", i)), "job.next", req.Type)
		found, err := n.dispatcher.newActivation(n.runner, n.tenant, req).run(part)
		if err != nil && ctx.Err() == nil {
			n.runner.Logger.WarnContext(ctx, "could not lease a worker's next jobs", "tenant", n.tenant, "type", req.Type, "error", err)
		}
		n.found = append(n.found, found...)
	}
}

func (n *nextActivations) giveBack() {
	for _, job := range n.found {
		giveBack(n.runner, job)
	}
	n.found = nil
}
