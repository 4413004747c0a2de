package tasks

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// A task that is for workers gets its job only when a worker asks for such jobs. Most
// applications have no such worker, and so see no jobs that nobody takes.

// JobTopic wakes those who wait for jobs of a type.
func JobTopic(jobType string) string { return "job/" + jobType + "\n" }

func (t *Task) awaitWorker(s *step.Step, w interpreter.Wait) {
	if interpreter.IsForWorkers(w.Element) {
		t.Unoffered = 1
		s.Batch.Notify(JobTopic(interpreter.TaskJobType))
	}
}

// Offer gives jobs to n of a tenant's oldest tasks that are for workers and have none. It
// reports whether there may be more.
func Offer(ctx context.Context, r *step.Runner, tenant string, n int) (more bool, err error) {
	found, err := records.Find(ctx, r.Conn, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Set("unoffered")}, Order: store.Asc("unoffered", "arrival"), Limit: n,
	})
	if err != nil {
		return false, err
	}
	var together errgroup.Group // so that they share flushes
	together.SetLimit(32)
	if r.Manual || r.Conn.Lent() {
		together.SetLimit(1)
	}
	for _, task := range found {
		together.Go(func() error { return offer(ctx, r, task) })
	}
	return len(found) == n, together.Wait()
}

// TenantsToOffer returns the tenants in which [Offer] has something to do.
func TenantsToOffer(ctx context.Context, r *step.Runner) ([]string, error) {
	return records.Tenants(ctx, r.Conn, store.Set("unoffered"))
}

func offer(ctx context.Context, r *step.Runner, task *Task) error {
	offered := func(s *step.Step) error {
		return step.Rewrite(s, records, task.Key, func(task *Task) { task.Unoffered = 0 })
	}
	err := r.Submit(ctx, task.Tenant, task.Root, func(s *step.Step) error {
		in, err := s.Load(task.Instance)
		if err == nil {
			err = s.Apply(in, interpreter.OfferTask{Wait: in.IDOf(task.Key)})
		}
		if err != nil {
			return err
		}
		return offered(s)
	})
	// A task that is ending, or whose instance cannot be read, must not stay the oldest.
	if errors.Is(err, fault.NotFound) || step.IsUnloadable(err) {
		return r.Submit(ctx, task.Tenant, task.Root, offered)
	}
	return err
}
