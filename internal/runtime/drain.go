package runtime

import (
	"context"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
)

func errDraining() error {
	return fault.New(fault.Draining, "this node is draining and takes no new work; use another")
}

// Draining is closed once the node takes no new work.
func (r *Runtime) Draining() <-chan struct{} { return r.draining.Done() }

// Drain makes this node take no new work, for good, and waits for the running
// handlers. When ctx ends it cancels them and frees their leases. The node still
// stores results, messages and signals, and answers reads.
func (r *Runtime) Drain(ctx context.Context) {
	r.beginDrain()
	var stopping sync.WaitGroup
	for _, w := range r.workers.all() {
		stopping.Go(func() { w.Stop(ctx) })
	}
	stopping.Wait()
}

// Running returns the jobs that this node's handlers have.
func (r *Runtime) Running() []*Activated {
	var running []*Activated
	for _, w := range r.workers.all() {
		running = append(running, w.pool.Running()...)
	}
	return running
}
