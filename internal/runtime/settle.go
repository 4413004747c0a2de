package runtime

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// Settle does everything that is due at the present time, and returns when this
// node's handlers have finished and nothing is left. It is what makes a test on a
// virtual clock need no sleeps.
func (r *Runtime) Settle(ctx context.Context) error {
	for {
		before := r.changes.Load()
		moved, err := r.Tick(ctx)
		if err != nil {
			return err
		}
		for _, w := range r.workers.all() {
			// Waiting first means that Fill finds no slot taken by an earlier job.
			if err := w.pool.Wait(ctx); err != nil {
				return err
			}
			if _, err := w.pool.Fill(ctx); err != nil {
				return err
			}
			if err := w.pool.Wait(ctx); err != nil {
				return err
			}
		}
		if !moved && r.changes.Load() == before {
			return nil
		}
	}
}

// Tick does one round of the background work, and reports whether there was any.
func (r *Runtime) Tick(ctx context.Context) (moved bool, err error) {
	done, choreErr := r.doChores(ctx)
	delivered, deliverErr := r.deliverAll(ctx)
	operated, err := r.advanceOperations(ctx)
	return done || delivered || operated, cmp.Or(choreErr, deliverErr, err)
}

// NextDue returns the next time after now at which Settle would have something
// to do, or false if there is none.
func (r *Runtime) NextDue(ctx context.Context) (time.Time, bool, error) {
	now := r.Now().UnixMilli()
	chores, err := r.chores(ctx, math.MaxInt64, 1, nil)
	if err != nil {
		return time.Time{}, false, err
	}
	var next int64
	for _, c := range chores {
		next = earliest(next, max(c.due, now+1))
	}
	for _, w := range r.workers.all() {
		where := []store.Cond{store.Eq("type", w.Type), store.Set("offered"), store.Gt("due", now)}
		if w.Tenant != "" {
			where = append(where, store.Tenant(w.Tenant))
		}
		job, err := jobs.First(ctx, r.conn, store.Query{AllTenants: true, Where: where, Order: store.Asc("due")})
		if err != nil {
			return time.Time{}, false, err
		}
		if job != nil {
			next = earliest(next, job.Due)
		}
	}
	return time.UnixMilli(next).UTC(), next != 0, nil
}
