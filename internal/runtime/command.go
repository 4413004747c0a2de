package runtime

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/receipt"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// maxFolded bounds the commands that share one step.
const maxFolded = 256

// command is one caller's part of a step.
type command struct {
	// decide may run several times, on a new step each time. If it refuses, it
	// must have changed nothing, since the other commands of the step go on.
	decide func(*step) error
	err    error
	done   chan struct{}
}

// isRefusal tells a wrong command from a step that went wrong.
func isRefusal(err error) bool {
	switch fault.CodeOf(err) {
	case fault.Internal, fault.StoreUnavailable, fault.CommitUnknown:
		return false
	}
	return !store.IsConflict(err)
}

// isOutage reports whether err is the store's trouble, and not one record's.
func isOutage(err error) bool {
	return errors.Is(err, fault.StoreUnavailable) || errors.Is(err, fault.CommitUnknown)
}

// perform commits the commands in one step, and sets the outcome of each.
func (r *Runtime) perform(ctx context.Context, tenant string, commands []*command) {
	var err error
	for attempt, doubts := 0, 0; ; attempt++ {
		s := &step{
			Runtime: r, ctx: ctx, tenant: tenant, now: r.Now(), b: r.conn.Begin(),
			fresh: doubts > 0, retries: attempt, byKey: map[int64]*live{}, budget: stepBudget,
		}
		err = s.attempt(commands)
		for _, outcome := range s.outcomes {
			outcome(err == nil)
		}
		if err == nil {
			return
		}
		if conflict, ok := errors.AsType[*store.ConflictError](err); ok {
			r.defs.Stale(conflict)
			r.forgetControl(conflict)
		} else {
			doubts++
			if !s.mayBeStale(err, doubts) {
				break
			}
		}
		if stop := store.Pause(ctx, r.conn, attempt); stop != nil {
			err = stop
			break
		}
	}
	if len(commands) > 1 && !isOutage(err) {
		// Nothing was written, and one command's trouble is not its neighbours'.
		for i := range commands {
			r.perform(ctx, tenant, commands[i:i+1])
		}
		return
	}
	for _, c := range commands {
		c.err = err
	}
}

func (s *step) attempt(commands []*command) (err error) {
	defer func() {
		if v := recover(); v != nil {
			s.Logger.Error("a step panicked", "tenant", s.tenant, "panic", v, "stack", string(debug.Stack()))
			err = fmt.Errorf("the engine met a state that it cannot handle, and changed nothing: %v", v)
		}
	}()
	for _, c := range commands {
		s.traceParent = ""
		if c.err = c.decide(s); c.err != nil && !isRefusal(c.err) {
			return c.err
		}
		if err := s.settle(); err != nil {
			return err
		}
	}
	return s.commit()
}

// mayBeStale reports whether err can come from reading an instance's head and
// its parts at different revisions, so that another attempt may not meet it.
func (s *step) mayBeStale(err error, doubts int) bool {
	if errors.Is(err, exec.ErrStale) {
		return doubts < 200
	}
	return doubts < 2 && fault.CodeOf(err) == fault.Internal &&
		slices.ContainsFunc(s.loaded, func(in *live) bool { return in.doubtful })
}

// queues lets one step at a time work on a family of instances on this node,
// and folds the commands that arrive meanwhile into the next. Without that,
// parallel branches would fight over one revision, and one would win each flush.
type queues struct {
	mu      sync.Mutex
	waiting map[ref][]*command // has an entry while a step runs
}

// submit commits one decision. Root names the family of instances that it
// concerns, or is 0 if that is not known beforehand.
func (r *Runtime) submit(ctx context.Context, tenant string, root int64, decide func(*step) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if r.life.Err() != nil {
		return fault.New(fault.StoreUnavailable, "the engine is closed")
	}
	c := &command{decide: decide}
	if root == 0 || r.conn.Lent() {
		r.perform(ctx, tenant, []*command{c})
		return c.err
	}
	family := ref{tenant, root}
	if r.queues.join(family, c) {
		r.perform(ctx, tenant, []*command{c})
		if next := r.queues.next(family); next != nil {
			go r.serve(family, next)
		}
		return c.err
	}
	select {
	case <-c.done:
	case <-ctx.Done():
		if r.queues.leave(family, c) {
			return ctx.Err()
		}
		<-c.done // it is being committed, and the caller must learn how that ends
	}
	return c.err
}

func (r *Runtime) serve(family ref, commands []*command) {
	for ; commands != nil; commands = r.queues.next(family) {
		r.perform(r.life, family.tenant, commands)
		for _, c := range commands {
			close(c.done)
		}
	}
}

// join reports whether the family was idle, and is now the caller's. Otherwise
// it queues c.
func (q *queues) join(family ref, c *command) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	waiting, busy := q.waiting[family]
	if busy {
		c.done = make(chan struct{})
		waiting = append(waiting, c)
	} else if q.waiting == nil {
		q.waiting = map[ref][]*command{}
	}
	q.waiting[family] = waiting
	return !busy
}

// next returns the commands of the family's next step, or nil as it falls idle.
func (q *queues) next(family ref) []*command {
	q.mu.Lock()
	defer q.mu.Unlock()
	waiting := q.waiting[family]
	if len(waiting) == 0 {
		delete(q.waiting, family)
		return nil
	}
	n := min(len(waiting), maxFolded)
	q.waiting[family] = waiting[n:]
	return waiting[:n:n]
}

// leave takes c out of the queue, unless its step has begun.
func (q *queues) leave(family ref, c *command) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.Index(q.waiting[family], c)
	if i >= 0 {
		q.waiting[family] = slices.Delete(q.waiting[family], i, i+1)
	}
	return i >= 0
}

// call is submit for a caller's request, which may carry an idempotency key.
func call[T any](ctx context.Context, r *Runtime, tenant string, root int64, decide func(*step) (T, error)) (result T, err error) {
	err = r.submit(ctx, tenant, root, func(s *step) (err error) {
		s.traceParent = telemetry.Parent(ctx)
		result, err = receipt.Do(ctx, s.b, tenant, func() (T, error) { return decide(s) })
		return err
	})
	return result, err
}

// callAt makes a request of the instance at an address.
func (r *Runtime) callAt(ctx context.Context, tenant string, at address, decide func(*step, *live) error) error {
	_, err := call(ctx, r, tenant, at.root, func(s *step) (struct{}, error) {
		in, err := s.load(at.instance)
		if err == nil {
			err = decide(s, in)
		}
		return struct{}{}, err
	})
	return err
}

// callInstance makes a request of an instance that is still active.
func (r *Runtime) callInstance(ctx context.Context, tenant string, key int64, decide func(*step, *live) error) error {
	at, err := r.locate(ctx, tenant, "instance", key)
	if err != nil {
		return err
	}
	return r.callAt(ctx, tenant, at, func(s *step, in *live) error {
		switch {
		case in.Key != key:
			return notFound("instance", key)
		case in.State != Active:
			return fault.New(fault.NotFound, "instance %d is not active: it is %s", key, in.State)
		}
		return decide(s, in)
	})
}

// callWait makes a request of the open wait that has the given key and kind.
func (r *Runtime) callWait(ctx context.Context, tenant string, kind exec.WaitKind, key int64, decide func(*step, *live, exec.Wait) error) error {
	at, err := r.locate(ctx, tenant, "open "+kind.String(), key)
	if err != nil {
		return err
	}
	return r.callAt(ctx, tenant, at, func(s *step, in *live) error {
		w, err := s.wait(in, kind, key)
		if err != nil {
			return err
		}
		return decide(s, in, w)
	})
}

// wait returns an open wait by its key, or fault.NotFound.
func (s *step) wait(in *live, kind exec.WaitKind, key int64) (exec.Wait, error) {
	if id := in.id(key); id > 0 {
		if w, open, err := in.state.Wait(id, s.envOf(in)); err != nil || open && w.Kind == kind {
			return w, err
		}
	}
	return exec.Wait{}, notFound("open "+kind.String(), key)
}

// submitChore is submit for new work that nobody waits for, which a pause puts off.
func (r *Runtime) submitChore(ctx context.Context, tenant string, root int64, decide func(*step) error) error {
	return r.submit(ctx, tenant, root, func(s *step) error {
		if paused, err := s.isPaused(); paused || err != nil {
			return err
		}
		return decide(s)
	})
}
