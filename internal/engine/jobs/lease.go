package jobs

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Activated is a leased job, with what its worker needs.
type Activated struct {
	*Job
	BusinessID  string
	Tags        []string
	TraceParent string
	// Variables are those that the job's element sees, as a JSON object.
	Variables []byte
	// PlainProgress is the job's Progress, which is encrypted in an instance with sensitive variables.
	PlainProgress []byte
	// Task and Event are set for the job of a task listener, and so is TaskKey if it is known.
	Task    *interpreter.TaskInfo
	Event   *interpreter.TaskEvent
	TaskKey int64

	headers map[string]string
}

func (a *Activated) ref() Ref {
	return Ref{Tenant: a.Tenant, Key: a.Key, Lease: a.Lease, at: step.Address{Instance: a.Instance, Root: a.Root}}
}

func activated(in *step.Instance, job *Job, w interpreter.Wait, names []string, env interpreter.Env) (*Activated, error) {
	job.Relabel(in, w) // a migration may not have reached its record yet
	variables, err := in.Interpreter.VariablesJSON(w.ID, names, env)
	a := &Activated{Job: job, BusinessID: in.BusinessID, Tags: slices.Clone(in.Tags), TraceParent: in.TraceParent, Variables: variables, Task: w.Task, Event: w.Event, headers: w.Headers}
	if w.Event != nil && w.Event.Wait != 0 {
		a.TaskKey = in.KeyOf(w.Event.Wait)
	}
	return a, err
}

// leaseTo begins a try, and writes the job's record. The caller has made sure that the limits allow it.
func (a *Activated) leaseTo(b *store.Batch, req ActivateRequest, u *rules, now time.Time) {
	j := a.Job
	j.noteLapse()
	j.followTries(u)
	j.Lease, j.Leased, j.Worker, j.Counted = j.Lease+1, true, req.Worker, min(u.Concurrency, 1)
	j.Started, j.Expires = now.UnixMilli(), expiryOf(now, u.timeoutOf(a.headers))
	switch {
	case j.WaitsForKey() && u.ConcurrencyPerKey == 0: // it has had its turn, and needs no permit
		j.KeyHash, j.Position = "", 0
	case j.WaitsForKey():
		j.Position = positionPermit
	}
	j.leaseUntil(step.MillisUp(now.Add(req.Lease)))
	Records.Replace(b, j)
	if j.Overdue != 0 && j.timeout() <= step.PollInterval {
		b.Notify(step.DueTopic(store.PartitionOfKey(j.Key)))
	}
}

// expiryOf returns when a try that begins now reaches its time limit, or 0 if it has none.
func expiryOf(now time.Time, timeout time.Duration) int64 {
	if timeout == 0 {
		return 0
	}
	return now.UnixMilli() + max(timeout.Milliseconds(), 1)
}

// lease reads each job's variables from its instance, which it does not write:
// an activation must not get in the way of the instance's other branches.
func (a *activation) lease(ctx context.Context, b *store.Batch, u *rules, account *limits.Account, owners map[int64]*step.Instance, due []*Job) (found []*Activated, _ error) {
	for _, in := range owners {
		in.DrawOn(account)
	}
	bytes := 0
	var passedKeys []string
	for _, job := range due {
		if bytes > MaxActivatedBytes {
			break
		}
		if job.WaitsForKey() && slices.Contains(passedKeys, job.KeyHash) { // it must not overtake
			continue
		}
		view, err := workersView(ctx, a.runner, b, owners, job, a.req.Variables, a.now)
		if view != nil && err == nil {
			err = step.CheckVariables(view.Variables)
		}
		switch {
		case step.IsUnloadable(err) || errors.Is(err, fault.LimitExceeded): // its job must not stay the oldest
			job.putOff(step.MillisUp(a.now.Add(a.req.Lease)))
			Records.Replace(b, job)
		case err != nil:
			return nil, err
		case view != nil:
			view.leaseTo(b, a.req, u, a.now)
			b.OnCommit(func() { a.dispatcher.recent.noteJob(job) })
			owners[job.Instance].VerifyNotSuspended(b)
			found, bytes = append(found, view), bytes+len(view.Variables)
		case job.WaitsForKey():
			passedKeys = append(passedKeys, job.KeyHash)
		}
	}
	return found, nil
}

// workersView returns a job as its worker sees it. It returns nil if the job has ended,
// or if its instance keeps changing while it is read.
func workersView(ctx context.Context, r *step.Runner, b *store.Batch, owners map[int64]*step.Instance, job *Job, names []string, now time.Time) (*Activated, error) {
	view, err := withOwner(ctx, r, b, owners, job, func(in *step.Instance) (*Activated, error) {
		env := r.EnvFor(ctx, b, in, now)
		w, open, err := in.Interpreter.Wait(in.IDOf(job.Key), env)
		if !open || in.Suspended != 0 {
			return nil, err
		}
		view, err := activated(in, job, w, names, env)
		if err != nil {
			return nil, err
		}
		view.PlainProgress, err = r.Decrypt(ctx, in.Record, job.Progress)
		if step.IsUnloadable(err) { // the try does without it
			err = nil
		}
		return view, err
	})
	if errors.Is(err, interpreter.ErrStale) {
		return nil, nil
	}
	return view, err
}

// withOwner looks at a job's instance, and reads that again if a commit changes its parts meanwhile.
func withOwner[T any](ctx context.Context, r *step.Runner, b *store.Batch, owners map[int64]*step.Instance, job *Job, look func(*step.Instance) (T, error)) (none T, _ error) {
	for range 3 {
		in := owners[job.Instance]
		if in == nil {
			return none, interpreter.ErrCorrupt
		}
		if result, err := look(in); !errors.Is(err, interpreter.ErrStale) {
			return result, err
		}
		again, err := r.ReadAll(ctx, b, job.Tenant, []int64{job.Instance})
		if err != nil {
			return none, err
		}
		fresh := again[job.Instance]
		if fresh != nil && fresh.Rev == in.Rev { // nothing has changed, so a part is damaged
			fresh = nil
		}
		owners[job.Instance] = fresh
	}
	return none, interpreter.ErrStale
}

// receipt is what an idempotency key keeps of a leased job. Its variables stay with
// the instance, where erasure reaches them.
type receipt struct{ Key, Lease int64 }

// replay returns those of an earlier activation's jobs that still have the lease which it gave.
func (a *activation) replay(ctx context.Context, b *store.Batch, account *limits.Account, receipts []receipt) (found []*Activated, err error) {
	owners := map[int64]*step.Instance{}
	for _, given := range receipts {
		job, err := Records.Get(ctx, b, a.queue.tenant, given.Key)
		if err != nil {
			return nil, err
		} else if job == nil || !job.leasedUnder(given.Lease) {
			continue
		}
		if owners[job.Instance] == nil {
			if owners, err = a.runner.ReadAll(ctx, b, job.Tenant, []int64{job.Instance}); err != nil {
				return nil, err
			}
			for _, in := range owners {
				in.DrawOn(account)
			}
		}
		view, err := workersView(ctx, a.runner, b, owners, job, a.req.Variables, a.now)
		if err != nil && !step.IsUnloadable(err) {
			return nil, err
		} else if view != nil && err == nil {
			found = append(found, view)
		}
	}
	return found, nil
}
