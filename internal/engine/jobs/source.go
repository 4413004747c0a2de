package jobs

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// source feeds a Worker's pool from the store.
type source struct{ *Worker }

// round is what one call of Activate has found.
type round struct {
	want        int
	found       []*Activated
	next, opens int64
}

func (s source) Activate(ctx context.Context, n int) ([]*Activated, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	unseen, r := s.unseen.Load(), &round{want: n}
	mark, err := s.runner.Mark(ctx, false)
	switch {
	case err != nil:
	case s.Tenant != "":
		err = s.serve(ctx, r, s.Tenant, nil)
	default:
		err = s.serveAll(ctx, r)
	}
	if err != nil || len(r.found) == n {
		mark = -1
	}
	s.next.Store(r.next)
	s.opens.Store(r.opens)
	s.drained.Store(mark)
	s.unseen.Add(-unseen)
	return r.found, err
}

func (s source) serve(ctx context.Context, r *round, tenant string, shard []int64) error {
	a := s.dispatcher.newActivation(s.runner, tenant, s.request(r.want-len(r.found)))
	a.shard = shard
	found, err := a.run(ctx)
	r.found, r.next, r.opens = append(r.found, found...), step.Earliest(r.next, a.next), step.Earliest(r.opens, a.opens)
	return err
}

// serveAll goes once around the tenants that have such jobs, from where the last call stopped.
// On a sharded database it goes around one shard's tenants after another's, so each query asks one shard.
func (s source) serveAll(ctx context.Context, r *round) error {
	if err := s.offerTasks(ctx, r.want); err != nil {
		return err
	}
	shards := shardsOf(s.runner.Conn.Layout())
	began := s.lastTenant
	for passed := 0; len(r.found) < r.want && len(shards) > 0; {
		back := passed == len(shards)
		if back && began == "" {
			return nil
		}
		shard := shards[s.lastShard%len(shards)]
		first, err := Records.First(ctx, s.runner.Conn, store.Query{
			AllTenants: true,
			Where:      []store.Cond{store.Eq("type", s.Type), store.Gt("tenant", s.lastTenant), store.Set("offered"), onShard(shard)},
			Order:      store.Asc("tenant", "rank", "due"),
		})
		switch {
		case err != nil:
			return err
		case back && (first == nil || first.Tenant > began):
			s.lastTenant = ""
			return nil
		case first == nil:
			s.lastShard, s.lastTenant = s.lastShard+1, ""
			passed++
			continue
		}
		s.lastTenant = first.Tenant
		if s.dispatcher.workers.serving(first.Tenant, s.Type) == s.Worker {
			if err := s.serve(ctx, r, first.Tenant, shard); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s source) Idle(ctx context.Context) {
	s.runner.Sleep(ctx, s.woken, s.runner.Until(step.Earliest(s.next.Load(), s.opens.Load())))
}

func (s source) Key(job *Activated) int64 { return job.Key }

func (s source) Renew(ctx context.Context, job *Activated) error {
	return Update(ctx, s.runner, job.ref(), nil, &s.Lease)
}

func (s source) Report(ctx context.Context, job *Activated, result any, failure error) error {
	return s.WorkerConfig.Report(ctx, job.ref(), result, failure)
}

func (s source) Release(ctx context.Context, job *Activated) error {
	return Release(ctx, s.runner, job.ref(), 0)
}
