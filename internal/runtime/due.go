package runtime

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

	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// duePage bounds the steps that due work has under way, so that a flood of
	// timers leaves room in each flush for everybody else.
	duePage = 128
	// duePatience is how long other tenants' work waits for an item that is stuck,
	// as behind a lent transaction.
	duePatience = 250 * time.Millisecond
)

// scheduler does a node's due work.
type scheduler struct {
	runner  *Runtime
	sources []dueSource

	mu sync.Mutex
	// running counts each tenant's items that are under way. It gets no more until they end.
	running map[string]int
}

// newScheduler returns a scheduler that does nothing before Watch or Tick is called.
func newScheduler(r *Runtime, sources ...dueSource) *scheduler {
	return &scheduler{runner: r, sources: sources, running: map[string]int{}}
}

// Watch does work as it falls due, until the node drains.
func (sc *scheduler) Watch() {
	r := sc.runner
	announced, stop := r.DB.Watch(dueTopic)
	defer stop()
	for r.draining.Err() == nil {
		r.alarm.at.Store(0)
		again, next, err := sc.startPage()
		if err != nil && r.life.Err() == nil {
			r.Logger.Warn("due work failed, and will be tried again", "error", err)
		}
		if again {
			continue
		}
		pause := r.until(next)
		r.alarm.at.Store(r.Now().Add(pause).UnixMilli())
		timer := time.NewTimer(pause)
		select {
		case <-timer.C:
		case <-announced:
		case <-r.alarm.ring:
		case <-r.draining.Done():
		}
		timer.Stop()
	}
}

// startPage starts a page of the work that is due, and waits a little for it. It
// reports whether to look again at once, and else when the next item is due.
func (sc *scheduler) startPage() (again bool, next int64, err error) {
	r := sc.runner
	ctx, cancel := context.WithTimeout(r.life, roundLimit)
	now := r.Now().UnixMilli()
	items, err := sc.find(ctx, now+pollInterval.Milliseconds(), duePage, sc.busyTenants())
	if i := slices.IndexFunc(items, func(item dueItem) bool { return item.due > now }); i >= 0 {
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
	r.background.Go(func() {
		defer cancel()
		err := group.Wait()
		select {
		case ended <- err:
		case <-abandoned:
			if !isOutage(err) {
				r.alarm.wake()
			}
		}
	})
	select {
	case err = <-ended:
	case <-time.After(duePatience):
		close(abandoned)
	}
	return !isOutage(err), next, err
}

func (sc *scheduler) count(tenant string, delta int) {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	sc.running[tenant] += delta
	if sc.running[tenant] == 0 {
		delete(sc.running, tenant)
	}
}

func (sc *scheduler) busyTenants() []string {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	return slices.Collect(maps.Keys(sc.running))
}

func (sc *scheduler) do(ctx context.Context, item dueItem) error {
	err := item.do(ctx)
	if err != nil && !isOutage(err) && ctx.Err() == nil {
		item.failures.Add(item.id, sc.runner.Now())
	}
	return err
}

// Tick does a page of the work that is due, and reports whether any of it succeeded.
func (sc *scheduler) Tick(ctx context.Context) (done bool, err error) {
	items, err := sc.find(ctx, sc.runner.Now().UnixMilli(), duePage, nil)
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
func (sc *scheduler) Next(ctx context.Context) (int64, error) {
	items, err := sc.find(ctx, math.MaxInt64, 1, nil)
	if len(items) == 0 {
		return 0, err
	}
	return items[0].due, err
}

// find returns the first items of each source that are due by a time, earliest first,
// but none of the given tenants or of paused ones.
func (sc *scheduler) find(ctx context.Context, by int64, limit int, skip []string) (found []dueItem, err error) {
	r := sc.runner
	pauses, err := r.Pauses(ctx)
	if err != nil || pauses.Cluster != nil || r.draining.Err() != nil {
		return nil, err
	}
	where := []store.Cond{store.Set("due"), store.Le("due", by)}
	if r.Confine != "" {
		where = append(where, store.Tenant(r.Confine))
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
	slices.SortStableFunc(found, func(a, b dueItem) int { return cmp.Compare(a.due, b.due) })
	return found, nil
}
