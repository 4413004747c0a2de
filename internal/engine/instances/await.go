package instances

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// firstLook is how long a caller relies on this node to end an instance, before
// it asks the store whether another has. Later looks grow rarer.
const firstLook = 100 * time.Millisecond

// awaiter is a caller that waits for an instance to end.
type awaiter struct {
	tenant string
	key    int64
	stop   func()
	// ended gets the instance, or nil if it must be read from the store.
	ended chan *Snapshot
	// moved says that this node has stepped the instance since the last look. It
	// will probably end here too, and a read would only add to the load that slows it.
	moved atomic.Bool
}

func newAwaiter(r *step.Runner, tenant string, key int64) *awaiter {
	a := &awaiter{tenant: tenant, key: key, ended: make(chan *Snapshot, 1)}
	a.stop = r.Observe(tenant, key, a.committed)
	return a
}

func (a *awaiter) committed(s *step.Step, in *step.Instance) {
	if in.State == step.Active {
		a.moved.Store(true)
		return
	}
	if len(in.Sensitive) > 0 { // what may be shown depends on the caller that waits, not on the step's
		a.ended <- nil
		return
	}
	view, err := snapshotOf(s.Ctx, s.Runner, s.Conn, in, true)
	if err != nil {
		view = nil
	}
	a.ended <- view
}

// leave ends the wait. It accepts nil.
func (a *awaiter) leave() {
	if a != nil {
		a.stop()
	}
}

// Await returns an instance once it has ended, or as it is after wait. If wait
// is negative, only ctx limits it. Unless wait is 0, it follows a function that continues as another instance.
func Await(ctx context.Context, r *step.Runner, tenant string, key int64, wait time.Duration) (*Snapshot, error) {
	return following(ctx, r, wait, func() (*Snapshot, error) { return awaitOne(ctx, r, tenant, key, wait) })
}

// following goes on from the instance that first returns to each that continues it, all within one wait.
func following(ctx context.Context, r *step.Runner, wait time.Duration, first func() (*Snapshot, error)) (*Snapshot, error) {
	deadline := time.Now().Add(wait)
	view, err := first()
	for err == nil && view.ContinuedAs != 0 && wait != 0 {
		left, next := wait, view.ContinuedAs
		if wait > 0 {
			left = max(time.Until(deadline), 0)
		}
		view, err = awaitOne(ctx, r, view.Tenant, next, left)
		if _, said := errors.AsType[*Unfinished](err); err != nil && !said {
			err = &Unfinished{Key: next, Cause: err}
		}
	}
	return view, err
}

func awaitOne(ctx context.Context, r *step.Runner, tenant string, key int64, wait time.Duration) (*Snapshot, error) {
	a := newAwaiter(r, tenant, key)
	defer a.leave()
	if wait != 0 && r.RunsHere(tenant, key) { // as after a start, the first look can wait
		return await(ctx, r, a, wait)
	}
	view, err := Get(ctx, r, tenant, key)
	if err != nil || view.State != step.Active || wait == 0 {
		return view, err
	}
	return await(ctx, r, a, wait)
}

func await(ctx context.Context, r *step.Runner, a *awaiter, wait time.Duration) (*Snapshot, error) {
	deadline := time.Now().Add(wait)
	// A drain ends a limited wait, or a server would have to sit it out to stop.
	var draining <-chan struct{}
	if wait > 0 {
		draining = r.Draining.Done()
	}
	a.moved.Store(false)
	for pause := firstLook; ; pause = min(pause*3/2, step.PollInterval) {
		last := wait > 0 && time.Until(deadline) <= pause
		if last {
			pause = time.Until(deadline)
		}
		timer := time.NewTimer(pause)
		var (
			view *Snapshot
			err  error
		)
		select {
		case view = <-a.ended:
		case <-timer.C:
		case <-draining:
			last = true
		case <-ctx.Done():
			err = &Unfinished{Key: a.key, Cause: ctx.Err()}
		case <-r.Lifetime.Done():
			err = &Unfinished{Key: a.key, Cause: step.ClosedError()}
		}
		timer.Stop()
		if view != nil || err != nil {
			return view, err
		}
		if a.moved.Swap(false) && !last {
			continue
		}
		view, err = Get(ctx, r, a.tenant, a.key)
		switch {
		case err == nil && (last || view.State != step.Active):
			return view, nil
		case err != nil && (last || !step.IsOutage(err)):
			return nil, &Unfinished{Key: a.key, Cause: err}
		}
	}
}

// Unfinished says that a wait for an instance failed, though the instance exists
// and goes on.
type Unfinished struct {
	Key   int64
	Cause error
}

func (e *Unfinished) Error() string {
	return "instance " + strconv.FormatInt(e.Key, 10) + " was started, but the wait for its end failed: " + e.Cause.Error()
}

func (e *Unfinished) Unwrap() error { return e.Cause }
