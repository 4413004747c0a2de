package jobs

import (
	"context"
	"sync"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Dispatcher gives jobs to the workers of one node: its handlers, and the long polls
// that wait on it. The zero value is ready.
type Dispatcher struct {
	workers  workers
	polls    polls
	presence presence
	traits   traits
	recent   recent
	locks    instanceLocks
}

// Stop ends every handler, and waits for the running jobs until ctx ends. Then it
// cancels them and frees their leases.
func (d *Dispatcher) Stop(ctx context.Context) {
	var stopping sync.WaitGroup
	for _, w := range d.workers.all() {
		stopping.Go(func() { w.Stop(ctx) })
	}
	stopping.Wait()
}

// Running returns the jobs that this node's handlers have.
func (d *Dispatcher) Running() []*Activated {
	var running []*Activated
	for _, w := range d.workers.all() {
		running = append(running, w.pool.Running()...)
	}
	return running
}

// Tick gives each handler the jobs that are due, and waits until it has done them.
func (d *Dispatcher) Tick(ctx context.Context) error {
	for _, w := range d.workers.all() {
		// Waiting first means that Fill finds no slot taken by an earlier job.
		if err := w.wait(ctx); err != nil {
			return err
		}
		if _, err := w.pool.Fill(ctx); err != nil {
			return err
		}
		if err := w.wait(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Next returns the first time after now at which a job of one of the handlers is due, or 0.
func (d *Dispatcher) Next(ctx context.Context, now int64) (next int64, err error) {
	for _, w := range d.workers.all() {
		where := []store.Cond{store.Eq("type", w.Type), store.Set("offered"), store.Gt("due", now), store.Lt("rank", rankBehindKey)}
		if w.Tenant != "" {
			where = append(where, store.Tenant(w.Tenant))
		}
		job, err := Records.First(ctx, w.runner.Conn, store.Query{AllTenants: true, Where: where, Order: store.Asc("due")})
		if err != nil {
			return 0, err
		}
		if opens := w.opens.Load(); opens > now {
			next = step.Earliest(next, opens)
		}
		if job != nil {
			next = step.Earliest(next, job.Due)
		}
	}
	return next, nil
}
