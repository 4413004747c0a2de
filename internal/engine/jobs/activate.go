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
)

// Activated is a leased job, with what its worker needs.
type Activated struct {
	*Job
	BusinessID  string
	TraceParent string
	// Variables are those that the job's element sees, as a JSON object.
	Variables []byte
	// Task is set for the job of a task listener.
	Task *interpreter.TaskInfo
}

func (a *Activated) ref() Ref {
	return Ref{Tenant: a.Tenant, Key: a.Key, Lease: a.Lease, at: step.Address{Instance: a.Instance, Root: a.Root}}
}

func activated(in *step.Instance, job *Job, w interpreter.Wait, names []string, env interpreter.Env) (*Activated, error) {
	job.Relabel(in, w) // a migration may not have reached its record yet
	variables, err := in.Interpreter.VariablesJSON(w.ID, names, env)
	return &Activated{Job: job, BusinessID: in.BusinessID, TraceParent: in.TraceParent, Variables: variables, Task: w.Task}, err
}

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

// Activate leases a tenant's oldest jobs of one type.
func (d *Dispatcher) Activate(ctx context.Context, r *step.Runner, tenant string, req ActivateRequest) ([]*Activated, error) {
	err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("job type", req.Type), r.Limits.OptionalIdentifier("worker's name", req.Worker))
	if err != nil {
		return nil, err
	}
	if req.Max < 0 || req.Lease < 0 || req.Wait < 0 {
		return nil, fault.New(fault.InvalidRequest, "max, lease and wait must not be negative")
	}
	req.Max, req.Lease = min(cmp.Or(req.Max, 1), maxActivated), cmp.Or(req.Lease, DefaultLease)
	if r.Draining.Err() != nil {
		return nil, step.DrainingError()
	}
	if req.Wait == 0 {
		found, _, err := d.activate(ctx, r, tenant, req, nil)
		return found, err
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
			found, _, err := d.activate(ctx, r, tenant, req, nil)
			return found, err
		}
	}
}

// pollOnce looks for jobs, and if there are none waits until there may be some.
func (d *Dispatcher) pollOnce(ctx context.Context, r *step.Runner, tenant string, req ActivateRequest, woken <-chan struct{}, deadline time.Time) ([]*Activated, error) {
	waiting, arrived := context.WithCancel(ctx)
	defer arrived()
	p := &poll{runner: r, polls: &d.polls, name: queueName{tenant, req.Type}, ActivateRequest: req, arrived: arrived}
	taker := p
	if r.Conn.Lent() || idempotency.KeyOf(ctx) != "" { // only its own commit can give it jobs
		taker = nil
	}
	found, next, err := d.activate(ctx, r, tenant, req, taker)
	if len(found) == 0 && err == nil {
		r.Sleep(waiting, woken, min(time.Until(deadline), r.Until(next)))
	}
	return append(found, p.collect(ctx)...), err
}

// activate leases the jobs that are due. If there are too few, next is when the
// following one will be, or 0, and p, unless it is nil, takes new ones from then on.
func (d *Dispatcher) activate(ctx context.Context, r *step.Runner, tenant string, req ActivateRequest, p *poll) (found []*Activated, next int64, err error) {
	claims := d.workers.claims(tenant, req.Type)
	defer claims.release()
	attempts := 0
	attempt := func(b *store.Batch, account *limits.Account) error {
		account.Restart()
		attempts++
		if attempts > 1 {
			r.ForgetPauses() // a pause may have caused the conflict
		}
		full := p.withdraw() == req.Max
		if pause, err := r.PauseOf(ctx, b, tenant); err != nil || pause != nil || r.Draining.Err() != nil || full {
			return cmp.Or(err, errNoJobs)
		}
		now := r.Clock()
		found, err = idempotency.Do(ctx, b, tenant, func() ([]*Activated, error) {
			var due []*Job
			var owners map[int64]*step.Instance
			if due, owners, next, err = findDue(ctx, r, b, claims, p, req.Max, now); err != nil {
				return nil, err
			}
			before := b.Len()
			found, err = lease(ctx, r, b, account, owners, due, req, now)
			if b.Len() == before && err == nil {
				err = errNoJobs
			}
			if len(found) < len(due) { // nothing will announce those that were passed over
				next = now.UnixMilli() + 1
			}
			return found, err
		})
		return cmp.Or(account.Err(), err)
	}
	err = r.WithAccount(ctx, tenant, func(account *limits.Account) error {
		return store.Update(ctx, r.Conn, func(b *store.Batch) error { return attempt(b, account) })
	})
	if errors.Is(err, errNoJobs) {
		return nil, next, nil
	}
	for _, job := range found {
		job.Tenant = tenant // the result stored under an idempotency key lacks it
	}
	if err != nil {
		return nil, 0, err
	}
	r.Changes.Add(1)
	return found, next, nil
}

// errNoJobs keeps an empty activation from using up an idempotency key.
var errNoJobs = errors.New("no job is due")

// findDue claims due jobs and reads their instances, and lets p take what is missing to n. It
// passes over an instance whose suspension or termination has not reached its jobs yet.
func findDue(ctx context.Context, r *step.Runner, b *store.Batch, c *claims, p *poll, n int, now time.Time) (due []*Job, owners map[int64]*step.Instance, next int64, err error) {
	var skip []int64
	for {
		room := n - p.withdraw()
		if room == 0 {
			return nil, nil, 0, nil
		}
		if due, next, err = c.find(ctx, b, r.Conn.Layout(), room, now.UnixMilli(), skip); err != nil {
			return nil, nil, 0, err
		}
		p.offer(room - len(due))
		if len(due) == 0 {
			return nil, nil, next, nil
		}
		keys := make([]int64, len(due))
		for i, job := range due {
			keys[i] = job.Instance
		}
		if owners, err = r.ReadAll(ctx, b, c.name.tenant, keys); err != nil {
			return nil, nil, 0, err
		}
		known := len(skip)
		for _, job := range due {
			in := owners[job.Instance]
			if in == nil || slices.Contains(skip, in.Key) {
				continue
			}
			// If the instance cannot be read, leasing the job finds out why.
			if ending, _ := in.Interpreter.IsEnding(in.IDOf(job.Key), r.EnvFor(ctx, b, in, now)); ending || in.Suspended != 0 {
				skip = append(skip, in.Key)
			}
		}
		if len(skip) == known {
			return due, owners, next, nil
		}
	}
}

// lease reads each job's variables from its instance, which it does not write:
// an activation must not get in the way of the instance's other branches.
func lease(ctx context.Context, r *step.Runner, b *store.Batch, account *limits.Account, owners map[int64]*step.Instance, due []*Job, req ActivateRequest, now time.Time) (found []*Activated, _ error) {
	for _, in := range owners {
		in.DrawOn(account)
	}
	bytes := 0
	for _, job := range due {
		if bytes > MaxActivatedBytes {
			break
		}
		a, err := workersView(ctx, r, b, owners, job, req.Variables, now)
		if a != nil && err == nil {
			err = step.CheckVariables(a.Variables)
		}
		switch {
		case step.IsUnloadable(err) || errors.Is(err, fault.LimitExceeded): // its job must not stay the oldest
			job.Due = step.MillisUp(now.Add(req.Lease))
			Records.Replace(b, job)
		case err != nil:
			return nil, err
		case a != nil:
			job.leaseTo(req, now)
			owners[job.Instance].VerifyNotSuspended(b)
			Records.Replace(b, job)
			found, bytes = append(found, a), bytes+len(a.Variables)
		}
	}
	return found, nil
}

// workersView returns a job as its worker sees it. It returns nil if the job has ended,
// or if its instance keeps changing while it is read.
func workersView(ctx context.Context, r *step.Runner, b *store.Batch, owners map[int64]*step.Instance, job *Job, names []string, now time.Time) (*Activated, error) {
	for range 3 {
		in := owners[job.Instance]
		if in == nil {
			return nil, interpreter.ErrCorrupt
		}
		env := r.EnvFor(ctx, b, in, now)
		w, open, err := in.Interpreter.Wait(in.IDOf(job.Key), env)
		var a *Activated
		if open && in.Suspended == 0 {
			a, err = activated(in, job, w, names, env)
		}
		if !errors.Is(err, interpreter.ErrStale) {
			return a, err
		}
		again, err := r.ReadAll(ctx, b, job.Tenant, []int64{job.Instance})
		if err != nil {
			return nil, err
		}
		fresh := again[job.Instance]
		if fresh != nil && fresh.Rev == in.Rev { // nothing has changed, so a part is damaged
			fresh = nil
		}
		owners[job.Instance] = fresh
	}
	return nil, nil
}
