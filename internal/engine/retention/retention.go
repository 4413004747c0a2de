// Package retention deletes what has ended, once it is older than the operator keeps it.
package retention

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/export"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Sweeper deletes some records in a share that nothing needs any more, and reports
// whether there may be more.
type Sweeper func(context.Context, store.Share) (more bool, err error)

// OnOneNode makes a Sweeper of a function that knows no partitions. It runs on the node
// that has the first one.
func OnOneNode(sweep func(context.Context) (more bool, err error)) Sweeper {
	return func(ctx context.Context, share store.Share) (bool, error) {
		if !share.Has(0) {
			return false, nil
		}
		return sweep(ctx)
	}
}

// Exhaust runs the sweeper until it finds no more in the share, which may change meanwhile.
func (sweep Sweeper) Exhaust(ctx context.Context, share func() store.Share) error {
	for {
		if more, err := sweep(ctx, share()); !more || err != nil {
			return err
		}
	}
}

// Sweepers returns the sweepers that delete what has outlived its period, in every tenant. The
// node's periods hold where no policy is stored. All that they delete has stopped changing, but
// for the count of a shared value's users, which its revision guards.
func Sweepers(r *step.Runner, node Periods) []Sweeper {
	sweeper := func(of func(Periods) time.Duration, removers ...remover) Sweeper {
		return func(ctx context.Context, share store.Share) (more bool, err error) {
			keep, err := readRules(ctx, r, node, of)
			if err != nil || len(keep.periods()) == 0 {
				return false, err
			}
			for _, remove := range removers {
				left, failed := remove(ctx, r, share, keep)
				more, err = more || left, cmp.Or(err, failed)
			}
			return more, err
		}
	}
	instances := func(p Periods) time.Duration { return p.Instances }
	return []Sweeper{
		sweeper(instances, deleteInstances),
		sweeper(instances, deleteOperations, standalones().sweep, deleteFeed),
		sweeper(func(p Periods) time.Duration { return p.History },
			historyIn(step.HistoryPages, "written").sweep, historyIn(step.HistoryValues, "written").sweep, historyIn(search.Pages(), "settled").sweep),
		sweeper(func(p Periods) time.Duration { return p.Events }, deleteEvents),
	}
}

// remover deletes some records in a share that have outlived their periods, and reports whether there may be more.
type remover func(context.Context, *step.Runner, store.Share, rules) (more bool, err error)

func deleteOperations(ctx context.Context, r *step.Runner, share store.Share, keep rules) (more bool, err error) {
	tenants := slices.Collect(maps.Keys(keep.set))
	more, err = bulk.Purge(ctx, r, share, keep.before(keep.node), store.Not(store.In("tenant", tenants...)))
	for _, tenant := range tenants {
		left, failed := bulk.Purge(ctx, r, share, keep.before(keep.period(tenant, "")), store.Tenant(tenant))
		more, err = more || left, cmp.Or(err, failed)
	}
	return more, err
}

func deleteFeed(ctx context.Context, r *step.Runner, share store.Share, keep rules) (bool, error) {
	return export.Purge(ctx, r, share, func(tenant string) int64 {
		shortest := keep.period(tenant, "")
		for _, period := range keep.set[tenant] {
			shortest = min(shortest, period)
		}
		return keep.before(shortest)
	})
}

func deleteEvents(ctx context.Context, r *step.Runner, share store.Share, keep rules) (bool, error) {
	return events.Trim(ctx, r, share, func(tenant string) int64 { return keep.before(keep.period(tenant, "")) })
}
