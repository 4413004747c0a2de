package step

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// maxCommandsPerStep bounds the commands that share one step.
const maxCommandsPerStep = 256

// queues lets one step at a time work on a family of instances, which is a root and those
// that it has called, on this node. It gathers the commands that arrive meanwhile into the next. Without that,
// parallel branches would fight over one revision, and one would win each flush.
type queues struct {
	mu      sync.Mutex
	waiting map[ref][]*command // has an entry while a step runs
}

// Submit commits one decision. Root names the family of instances that it
// concerns, or is 0 if that is not known beforehand.
func (r *Runner) Submit(ctx context.Context, tenant string, root int64, decide func(*Step) error) error {
	// A step that must wait for memory does so outside the queue, where a cancel can pass it.
	return r.WithAccount(ctx, tenant, func(a *limits.Account) error {
		return r.submit(ctx, tenant, root, &command{decide: decide, account: a, author: authorOf(ctx)})
	})
}

func (r *Runner) submit(ctx context.Context, tenant string, root int64, c *command) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if r.Lifetime.Err() != nil {
		return ClosedError()
	}
	if root == 0 || r.Conn.Lent() {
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

// ClosedError is what a call gets from an engine that has been closed.
func ClosedError() error { return fault.New(fault.StoreUnavailable, "the engine is closed") }

func (r *Runner) serve(family ref, commands []*command) {
	for ; commands != nil; commands = r.queues.next(family) {
		r.perform(r.Lifetime, family.tenant, commands)
		for _, c := range commands {
			if r.Lifetime.Err() != nil && errors.Is(c.err, context.Canceled) { // the caller has not canceled anything
				c.err = ClosedError()
			}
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
	n := min(len(waiting), maxCommandsPerStep)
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

// SubmitUnlessPaused is Submit for new work that nobody waits for, which a pause puts off.
func (r *Runner) SubmitUnlessPaused(ctx context.Context, tenant string, root int64, decide func(*Step) error) error {
	return r.Submit(ctx, tenant, root, func(s *Step) error {
		if paused, err := s.IsPaused(); paused || err != nil {
			return err
		}
		return decide(s)
	})
}
