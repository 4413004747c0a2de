package runtime

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// firstLook is how long a caller relies on this node to end an instance, before
// it asks the store whether another has. Later looks grow rarer.
const firstLook = 100 * time.Millisecond

// awaiter is a caller that waits for an instance to end.
type awaiter struct {
	ref
	// ended gets the instance, or nil if it must be read from the store.
	ended chan *Snapshot
	// moved says that this node has stepped the instance since the last look. It
	// will probably end here too, and a read would only add to the load that slows it.
	moved atomic.Bool
}

type awaiters struct {
	mu  sync.Mutex
	all map[ref][]*awaiter
}

func (as *awaiters) join(tenant string, key int64) *awaiter {
	a := &awaiter{ref: ref{tenant, key}, ended: make(chan *Snapshot, 1)}
	as.mu.Lock()
	defer as.mu.Unlock()
	if as.all == nil {
		as.all = map[ref][]*awaiter{}
	}
	as.all[a.ref] = append(as.all[a.ref], a)
	return a
}

// leave accepts nil.
func (as *awaiters) leave(a *awaiter) {
	if a == nil {
		return
	}
	as.mu.Lock()
	defer as.mu.Unlock()
	if rest := slices.DeleteFunc(as.all[a.ref], func(other *awaiter) bool { return other == a }); len(rest) > 0 {
		as.all[a.ref] = rest
	} else {
		delete(as.all, a.ref)
	}
}

// stepped notes a commit, and returns those whose wait it ends.
func (as *awaiters) stepped(in *live) []*awaiter {
	as.mu.Lock()
	defer as.mu.Unlock()
	at := ref{in.Tenant, in.Key}
	waiting := as.all[at]
	if in.State != Active {
		delete(as.all, at)
		return waiting
	}
	for _, a := range waiting {
		a.moved.Store(true)
	}
	return nil
}

// announce tells those who wait here of a committed step, and hands them an
// instance that has ended.
func (s *step) announce(in *live) {
	for _, a := range s.awaiters.stepped(in) {
		view, err := s.Runtime.snapshot(s.ctx, s.conn, in, true)
		if err != nil {
			view = nil
		}
		a.ended <- view
	}
}

// Await returns an instance once it has ended, or as it is after wait. If wait
// is negative, only ctx limits it.
func (r *Runtime) Await(ctx context.Context, tenant string, key int64, wait time.Duration) (*Snapshot, error) {
	a := r.awaiters.join(tenant, key)
	defer r.awaiters.leave(a)
	view, err := r.Instance(ctx, tenant, key)
	if err != nil || view.State != Active || wait == 0 {
		return view, err
	}
	return r.await(ctx, a, wait)
}

func (r *Runtime) await(ctx context.Context, a *awaiter, wait time.Duration) (*Snapshot, error) {
	deadline := time.Now().Add(wait)
	// A drain ends a limited wait, or a server would have to sit it out to stop.
	var draining <-chan struct{}
	if wait > 0 {
		draining = r.draining.Done()
	}
	a.moved.Store(false)
	for pause := firstLook; ; pause = min(pause*3/2, pollInterval) {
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
		case <-r.life.Done():
			err = &Unfinished{Key: a.key, Cause: fault.New(fault.StoreUnavailable, "the engine is closed")}
		}
		timer.Stop()
		if view != nil || err != nil {
			return view, err
		}
		if a.moved.Swap(false) && !last {
			continue
		}
		view, err = r.Instance(ctx, a.tenant, a.key)
		switch {
		case err == nil && (last || view.State != Active):
			return view, nil
		case err != nil && (last || !isOutage(err)):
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
