package jobs

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	maxActivated = 500
	// MaxActivatedBytes ends an activation early if its jobs' variables are large.
	MaxActivatedBytes = 8 << 20
	// maxRounds bounds how often one activation begins again for any reason but a conflict.
	maxRounds = 100
)

// ActivateRequest asks for jobs.
type ActivateRequest struct {
	Type string
	// Max is 1 if it is 0.
	Max int
	// Lease is DefaultLease if it is 0.
	Lease time.Duration
	// Wait is how long to wait if there is no job.
	Wait   time.Duration
	Worker string
	// Variables names those to hand out. None means all.
	Variables []string
}

// checked returns the request with its defaults, or refuses it.
func (req ActivateRequest) checked(r *step.Runner, tenant string) (ActivateRequest, error) {
	err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("job type", req.Type), r.Limits.OptionalIdentifier("worker's name", req.Worker))
	if err == nil && (req.Max < 0 || req.Lease < 0 || req.Wait < 0) {
		err = fault.New(fault.InvalidRequest, "max, lease and wait must not be negative")
	}
	req.Max, req.Lease = min(cmp.Or(req.Max, 1), maxActivated), cmp.Or(req.Lease, DefaultLease)
	return req, err
}

// Activate leases a tenant's next jobs of one type, as far as the type's settings allow.
func (d *Dispatcher) Activate(ctx context.Context, r *step.Runner, tenant string, req ActivateRequest) ([]*Activated, error) {
	req, err := req.checked(r, tenant)
	if err != nil {
		return nil, err
	}
	if r.Draining.Err() != nil {
		return nil, step.DrainingError()
	}
	d.presence.note(queueName{tenant, req.Type}, req.Worker, r.Clock())
	if req.Wait == 0 {
		return d.newActivation(r, tenant, req).run(ctx)
	}
	// Watching before looking leaves no gap in which a new job goes unnoticed.
	woken, stop := r.DB.Watch(jobTopic(req.Type))
	defer stop()
	for deadline := time.Now().Add(req.Wait); ; {
		found, err := d.pollOnce(ctx, r, tenant, req, woken, deadline)
		switch {
		case len(found) > 0:
			return found, nil
		case err != nil || ctx.Err() != nil:
			return nil, cmp.Or(err, ctx.Err())
		case r.Draining.Err() != nil:
			return nil, nil
		case !time.Now().Before(deadline):
			// A job may have come due, or its announcement been lost, during the wait.
			return d.newActivation(r, tenant, req).run(ctx)
		}
		d.presence.note(queueName{tenant, req.Type}, req.Worker, r.Clock())
	}
}

// pollOnce looks for jobs, and if there are none waits until there may be some.
func (d *Dispatcher) pollOnce(ctx context.Context, r *step.Runner, tenant string, req ActivateRequest, woken <-chan struct{}, deadline time.Time) ([]*Activated, error) {
	waiting, arrived := context.WithCancel(ctx)
	defer arrived()
	a := d.newActivation(r, tenant, req)
	p := &poll{runner: r, polls: &d.polls, name: a.queue, ActivateRequest: req, arrived: arrived, maxBytes: MaxActivatedBytes}
	if !r.Conn.Lent() && idempotency.KeyOf(ctx) == "" { // otherwise only its own commit can give it jobs
		a.poll = p
	}
	found, err := a.run(ctx)
	if len(found) == 0 && err == nil {
		r.Sleep(waiting, woken, min(time.Until(deadline), r.Until(step.Earliest(a.next, a.opens))))
	}
	return append(found, p.collect(ctx)...), err
}

// activation is one look for jobs in one queue. It is the only way in which a stored job
// reaches a worker, be that a handler, a long poll or a client of Camunda's.
type activation struct {
	dispatcher *Dispatcher
	runner     *step.Runner
	queue      queueName
	req        ActivateRequest
	// poll, unless it is nil, takes new jobs if there are too few.
	poll *poll
	// shard, unless it is nil, is the partitions to look in.
	shard  []int64
	claims *claims

	// The rest is set by each attempt.
	now time.Time
	// skip holds the instances whose suspension or termination has not reached their jobs yet.
	skip []int64
	// next is when another job is due, and opens when a limit next allows one, or 0.
	next, opens int64
	// sawKeyed says that a job waits for its key, and unfinished that another look may find more.
	sawKeyed, unfinished bool
}

func (d *Dispatcher) newActivation(r *step.Runner, tenant string, req ActivateRequest) *activation {
	return &activation{dispatcher: d, runner: r, queue: queueName{tenant, req.Type}, req: req}
}

var (
	// errNoJobs keeps an empty activation from using up an idempotency key.
	errNoJobs = errors.New("no job is due")
	// errAgain has what was written so far committed, and the work begun again.
	errAgain = errors.New("the queue has changed")
)

// run leases the jobs that are due.
func (a *activation) run(ctx context.Context) ([]*Activated, error) {
	if a.queue.jobType == interpreter.TaskJobType {
		return a.runForTasks(ctx)
	}
	return a.runStored(ctx)
}

func (a *activation) runStored(ctx context.Context) (found []*Activated, err error) {
	r := a.runner
	a.claims = a.dispatcher.workers.claims(a.queue)
	defer a.claims.release()
	for conflicts, rounds := 0, 0; ; {
		found, err = a.attempt(ctx)
		switch {
		case store.IsConflict(err):
			r.ForgetPauses() // a pause or a new setting may have caused it
			a.dispatcher.traits.of(a.queue).contended.note()
			if err := store.Backoff(ctx, r.Conn, conflicts); err != nil {
				return nil, err
			}
			conflicts++
		case !errors.Is(err, errAgain):
			return found, err
		case rounds == maxRounds:
			a.next = r.Clock().UnixMilli() + 1
			return nil, nil
		default:
			rounds++
		}
	}
}

func (a *activation) attempt(ctx context.Context) (found []*Activated, err error) {
	r := a.runner
	u, err := rulesOf(ctx, r, r.Conn.Begin(), a.queue.tenant, a.queue.jobType)
	if err == nil && !r.Conn.Lent() { // the regrouping would wait for the caller's own transaction
		err = regroup(ctx, r, u)
	}
	if err != nil {
		return nil, err
	}
	if u.gated() && !r.Conn.Lent() {
		// All but one of those that pass the gate together would lose the commit.
		leave, err := a.claims.takeTurn(ctx)
		if err != nil {
			return nil, err
		}
		defer leave()
	}
	err = r.WithAccount(ctx, a.queue.tenant, func(account *limits.Account) (err error) {
		account.Restart()
		found, err = a.commit(ctx, account)
		return err
	})
	if len(found) > 0 || err != nil {
		return found, err
	}
	if u.ConcurrencyPerKey != 1 && a.claims.awaitKeys(ctx) {
		return nil, errAgain
	}
	// An activation that leases nothing verifies nothing, so its rules may be out of date.
	if u.Paused || u.gated() || u.key != nil || a.sawKeyed || !u.grouped.Load() {
		if mark, err := r.Mark(ctx, true); err != nil || mark != u.mark {
			return nil, cmp.Or(err, errAgain)
		}
	}
	return nil, nil
}

// commit makes the decision, and stores it.
func (a *activation) commit(ctx context.Context, account *limits.Account) (found []*Activated, err error) {
	r := a.runner
	b := r.Conn.Begin()
	a.now, a.skip, a.next, a.opens, a.sawKeyed, a.unfinished = r.Clock(), nil, 0, 0, false, false
	full := a.poll.withdraw() == a.req.Max
	if pause, err := r.PauseOf(ctx, b, a.queue.tenant); err != nil || pause != nil || r.Draining.Err() != nil || full {
		return nil, err
	}
	u, err := rulesOf(ctx, r, b, a.queue.tenant, a.queue.jobType)
	if err != nil {
		return nil, err
	}
	repeated, wrote := true, false
	receipts, err := idempotency.Do(ctx, b, a.queue.tenant, func() (receipts []receipt, err error) {
		before := b.Len()
		found, err = a.decide(ctx, b, u, account)
		repeated, wrote = false, b.Len() > before
		for _, job := range found {
			receipts = append(receipts, receipt{job.Key, job.Lease})
		}
		if len(found) == 0 {
			err = cmp.Or(err, errNoJobs)
		}
		return receipts, err
	})
	if repeated && err == nil {
		found, err = a.replay(ctx, b, account, receipts)
	}
	again := errors.Is(err, errAgain) || errors.Is(err, errNoJobs) && a.unfinished
	switch {
	case account.Err() != nil:
		return nil, account.Err()
	case errors.Is(err, errNoJobs) && !wrote:
		return nil, nil
	case err != nil && !again && !errors.Is(err, errNoJobs):
		return nil, err
	}
	if err := r.Conn.Commit(ctx, b); err != nil {
		return nil, err
	}
	if again {
		return nil, errAgain
	}
	if len(found) > 0 {
		r.Changes.Add(1)
	}
	return found, nil
}

// decide chooses jobs and leases them in b, with all that the limits need.
func (a *activation) decide(ctx context.Context, b *store.Batch, u *rules, account *limits.Account) (found []*Activated, err error) {
	if u.Paused || !u.grouped.Load() {
		return nil, nil
	}
	var g *gate
	n := a.req.Max
	if u.gated() {
		if g, err = readGate(ctx, b, a.queue); err != nil {
			return nil, err
		}
		n, err = a.room(ctx, b, u, g, n-a.poll.withdraw())
		if n <= 0 || err != nil {
			return nil, err
		}
	}
	due, keys, owners, err := a.findDue(ctx, b, u, n)
	if err != nil {
		return nil, err
	}
	if found, err = a.lease(ctx, b, u, account, owners, due); err != nil {
		return nil, err
	}
	if len(found) < len(due) { // nothing will announce those that were passed over
		a.next = a.now.UnixMilli() + 1
	}
	if keys != nil {
		keys.save()
	}
	if g != nil && len(found) > 0 {
		g.pass(b, u.Rate, a.now.UnixMilli(), len(found))
	}
	return found, nil
}

// findDue claims up to n due jobs and reads their instances, and lets the poll take what is missing.
func (a *activation) findDue(ctx context.Context, b *store.Batch, u *rules, n int) (due []*Job, keys *turns, owners map[int64]*step.Instance, err error) {
	for {
		room := min(n, a.req.Max-a.poll.withdraw())
		if room == 0 {
			return nil, nil, nil, nil
		}
		due, err = a.findJobs(ctx, b, u, room)
		if err == nil && u.key != nil {
			keys = &turns{activation: a, b: b, u: u}
			due, err = keys.choose(ctx, room, due)
		}
		if err != nil {
			return nil, nil, nil, err
		}
		if u.allowsHandover() && !a.unfinished {
			a.poll.offer(room-len(due), u.mark)
		}
		if len(due) == 0 {
			return nil, keys, nil, nil
		}
		instances := make([]int64, len(due))
		for i, job := range due {
			instances[i] = job.Instance
		}
		if owners, err = a.runner.ReadAll(ctx, b, a.queue.tenant, instances); err != nil {
			return nil, nil, nil, err
		}
		known := len(a.skip)
		for _, job := range due {
			in := owners[job.Instance]
			if in == nil || slices.Contains(a.skip, in.Key) {
				continue
			}
			// If the instance cannot be read, leasing the job finds out why.
			if ending, _ := in.Interpreter.IsEnding(in.IDOf(job.Key), a.runner.EnvFor(ctx, b, in, a.now)); ending || in.Suspended != 0 {
				a.skip = append(a.skip, in.Key)
			}
		}
		if len(a.skip) == known {
			return due, keys, owners, nil
		}
	}
}
