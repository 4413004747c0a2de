// Package due does work when its time has come. Each kind of such work, a timer for
// example, gives the [Scheduler] a [Source] that finds it in its own table.
//
// A node works on its share of the partitions, earliest first. A tenant or a family of
// instances that fills a page gets a queue of its own, so that nobody waits behind it.
package due

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// pageSize bounds the steps that due work starts at once, so that a flood of
// timers leaves room in each flush for everybody else.
const pageSize = 128

// Scheduler does a node's due work.
type Scheduler struct {
	runner  *step.Runner
	sources []Source

	mu sync.Mutex
	// running holds the items that are under way, and separate the queues that are
	// served apart from the common one.
	running  map[store.RecordID]bool
	separate map[queue]bool
}

// NewScheduler returns a scheduler that does nothing before Watch or Tick is called.
func NewScheduler(r *step.Runner, sources ...Source) *Scheduler {
	return &Scheduler{runner: r, sources: sources, running: map[store.RecordID]bool{}, separate: map[queue]bool{}}
}

func (sc *Scheduler) do(ctx context.Context, item item) error {
	err := item.do(ctx)
	if err != nil && !step.IsOutage(err) && ctx.Err() == nil {
		item.failures.Add(item.id, sc.runner.Clock())
	}
	return err
}

// Tick does a page of the work that is due in any partition, and reports whether any
// of it succeeded.
func (sc *Scheduler) Tick(ctx context.Context) (done bool, err error) {
	items, err := sc.find(ctx, store.AllPartitions(), sc.runner.Clock().UnixMilli(), selection{limit: pageSize})
	if err != nil {
		return false, err
	}
	var (
		group     errgroup.Group
		succeeded atomic.Bool
	)
	if sc.runner.Manual {
		group.SetLimit(1)
	}
	for _, item := range items {
		group.Go(func() error {
			err := sc.do(ctx, item)
			if err == nil {
				succeeded.Store(true)
			}
			return err
		})
	}
	err = group.Wait()
	return succeeded.Load(), err
}

// Next returns when the earliest work is due, or 0 if there is none.
func (sc *Scheduler) Next(ctx context.Context) (int64, error) {
	items, err := sc.find(ctx, store.AllPartitions(), math.MaxInt64, selection{limit: 1})
	if len(items) == 0 {
		return 0, err
	}
	return items[0].due, err
}

// find returns the first items of each source that are due by a time, earliest first,
// but none of a paused tenant.
func (sc *Scheduler) find(ctx context.Context, share store.Share, by int64, sel selection) (found []item, err error) {
	r := sc.runner
	partitions := share.List()
	if len(partitions) == 0 || r.Draining.Err() != nil {
		return nil, nil
	}
	pauses, err := r.PausesIn(ctx, partitions[0])
	if err != nil || pauses.Cluster != nil {
		return nil, err
	}
	sel.where = append(sel.where, store.Set("due"), store.Le("due", by), share.Cond())
	if r.OnlyTenant != "" {
		sel.where = append(sel.where, store.Tenant(r.OnlyTenant))
	}
	if len(pauses.Tenants) > 0 {
		sel.where = append(sel.where, store.Not(store.In("tenant", slices.Collect(maps.Keys(pauses.Tenants))...)))
	}
	for _, source := range sc.sources {
		items, err := source(ctx, r, sel)
		if err != nil {
			return nil, err
		}
		found = append(found, items...)
	}
	slices.SortStableFunc(found, func(a, b item) int { return cmp.Compare(a.due, b.due) })
	return found, nil
}
