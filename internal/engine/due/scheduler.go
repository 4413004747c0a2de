// Package due does work when its time has come. Each kind of such work, a timer for
// example, gives the [Scheduler] a [Source] that finds it in its own table.
package due

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// pageSize bounds the steps that due work has under way, so that a flood of
	// timers leaves room in each flush for everybody else.
	pageSize = 128
	// patience is how long other tenants' work waits for an item that is stuck,
	// as behind a lent transaction.
	patience = 250 * time.Millisecond
)

// Scheduler does a node's due work.
type Scheduler struct {
	runner  *step.Runner
	sources []Source

	mu sync.Mutex
	// running counts each tenant's items that are under way. It gets no more until they end.
	running map[string]int
}

// NewScheduler returns a scheduler that does nothing before Watch or Tick is called.
func NewScheduler(r *step.Runner, sources ...Source) *Scheduler {
	return &Scheduler{runner: r, sources: sources, running: map[string]int{}}
}

// Watch does work as it falls due, until the node drains.
func (sc *Scheduler) Watch() {
	r := sc.runner
	announced, stop := r.DB.Watch(step.DueTopic)
	defer stop()
	for r.Draining.Err() == nil {
		r.Alarm.At.Store(0)
		again, next, err := sc.startPage()
		if err != nil && r.Lifetime.Err() == nil {
			r.Logger.Warn("due work failed, and will be tried again", "error", err)
		}
		if again {
			continue
		}
		pause := r.Until(next)
		r.Alarm.At.Store(r.Clock().Add(pause).UnixMilli())
		timer := time.NewTimer(pause)
		select {
		case <-timer.C:
		case <-announced:
		case <-r.Alarm.Ring:
		case <-r.Draining.Done():
		}
		timer.Stop()
	}
}

// startPage starts a page of the work that is due, and waits a little for it. It
// reports whether to look again at once, and else when the next item is due.
func (sc *Scheduler) startPage() (again bool, next int64, err error) {
	r := sc.runner
	ctx, cancel := context.WithTimeout(r.Lifetime, step.RoundLimit)
	now := r.Clock().UnixMilli()
	items, err := sc.find(ctx, now+step.PollInterval.Milliseconds(), pageSize, sc.busyTenants())
	if i := slices.IndexFunc(items, func(item item) bool { return item.due > now }); i >= 0 {
		items, next = items[:i], items[i].due
	}
	if len(items) == 0 || err != nil {
		cancel()
		return false, next, err
	}
	var group errgroup.Group
	for _, item := range items {
		sc.count(item.tenant, 1)
		group.Go(func() error {
			defer sc.count(item.tenant, -1)
			return sc.do(ctx, item)
		})
	}
	ended, abandoned := make(chan error), make(chan struct{})
	r.Background.Go(func() {
		defer cancel()
		err := group.Wait()
		select {
		case ended <- err:
		case <-abandoned:
			if !step.IsOutage(err) {
				r.Alarm.Wake()
			}
		}
	})
	select {
	case err = <-ended:
	case <-time.After(patience):
		close(abandoned)
	}
	return !step.IsOutage(err), next, err
}

func (sc *Scheduler) count(tenant string, delta int) {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	sc.running[tenant] += delta
	if sc.running[tenant] == 0 {
		delete(sc.running, tenant)
	}
}

func (sc *Scheduler) busyTenants() []string {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	return slices.Collect(maps.Keys(sc.running))
}

func (sc *Scheduler) do(ctx context.Context, item item) error {
	err := item.do(ctx)
	if err != nil && !step.IsOutage(err) && ctx.Err() == nil {
		item.failures.Add(item.id, sc.runner.Clock())
	}
	return err
}

// Tick does a page of the work that is due, and reports whether any of it succeeded.
func (sc *Scheduler) Tick(ctx context.Context) (done bool, err error) {
	items, err := sc.find(ctx, sc.runner.Clock().UnixMilli(), pageSize, nil)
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
	items, err := sc.find(ctx, math.MaxInt64, 1, nil)
	if len(items) == 0 {
		return 0, err
	}
	return items[0].due, err
}

// find returns the first items of each source that are due by a time, earliest first,
// but none of the given tenants or of paused ones.
func (sc *Scheduler) find(ctx context.Context, by int64, limit int, skip []string) (found []item, err error) {
	r := sc.runner
	pauses, err := r.Pauses(ctx)
	if err != nil || pauses.Cluster != nil || r.Draining.Err() != nil {
		return nil, err
	}
	where := []store.Cond{store.Set("due"), store.Le("due", by)}
	if r.OnlyTenant != "" {
		where = append(where, store.Tenant(r.OnlyTenant))
	}
	skip = slices.AppendSeq(skip, maps.Keys(pauses.Tenants))
	if len(skip) > 0 {
		where = append(where, store.Not(store.In("tenant", skip...)))
	}
	for _, source := range sc.sources {
		items, err := source(ctx, r, store.Query{AllTenants: true, Where: where, Order: store.Asc("due"), Limit: limit})
		if err != nil {
			return nil, err
		}
		found = append(found, items...)
	}
	slices.SortStableFunc(found, func(a, b item) int { return cmp.Compare(a.due, b.due) })
	return found, nil
}
