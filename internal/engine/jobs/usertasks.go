package jobs

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
)

// runForTasks is run for the jobs of user tasks, which it first has made.
func (a *activation) runForTasks(ctx context.Context) ([]*Activated, error) {
	r := a.runner
	if pause, err := r.PauseOf(ctx, r.Conn.Begin(), a.queue.tenant); err != nil || pause != nil {
		return nil, err
	}
	// If none of these jobs can be had, as in suspended instances, those of later tasks may.
	for {
		more, err := tasks.Offer(ctx, r, a.queue.tenant, a.req.Max)
		if err != nil {
			return nil, err
		}
		found, err := a.runStored(ctx)
		if len(found) > 0 || err != nil || !more || a.poll.withdraw() > 0 {
			return found, err
		}
	}
}

// offerTasks lets a handler for all tenants find the user tasks that have no job yet.
func (s source) offerTasks(ctx context.Context, n int) error {
	if s.Type != interpreter.TaskJobType {
		return nil
	}
	tenants, err := tasks.TenantsToOffer(ctx, s.runner)
	for _, tenant := range tenants {
		if err == nil && s.dispatcher.workers.serving(tenant, s.Type) == s.Worker {
			_, err = tasks.Offer(ctx, s.runner, tenant, n)
		}
	}
	return err
}
