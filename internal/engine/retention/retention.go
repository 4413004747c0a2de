// Package retention deletes what has ended, once it is older than the operator keeps it.
package retention

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Periods says how long finished things are kept. Zero means for ever.
type Periods struct {
	Instances, History, Events time.Duration
}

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

// Sweepers returns the sweepers that delete what is older than keep allows, in
// every tenant. All that they delete has stopped changing, but for the count of
// a shared value's users, which its revision guards.
func Sweepers(r *step.Runner, keep Periods) (sweepers []Sweeper) {
	add := func(age time.Duration, remove func(ctx context.Context, r *step.Runner, share store.Share, before int64) (bool, error)) {
		if age > 0 {
			sweepers = append(sweepers, func(ctx context.Context, share store.Share) (bool, error) {
				return remove(ctx, r, share, r.Clock().Add(-age).UnixMilli())
			})
		}
	}
	add(keep.History, func(ctx context.Context, r *step.Runner, share store.Share, before int64) (bool, error) {
		return step.HistoryPages.Purge(ctx, r.Conn, share.Cond(), store.Lt("written", before))
	})
	add(keep.Instances, deleteExpired)
	add(keep.Instances, bulk.Purge)
	add(keep.Events, events.Trim)
	return sweepers
}

// deleteExpired gives each tenant one turn. One's failure does not hold up the others.
func deleteExpired(ctx context.Context, r *step.Runner, share store.Share, before int64) (more bool, err error) {
	for tenant := ""; ; {
		next, failed := step.Records.First(ctx, r.Conn, store.Query{AllTenants: true, Where: []store.Cond{store.Gt("tenant", tenant)}, Order: store.Asc("tenant"), Omit: step.LargeColumns()})
		err = cmp.Or(err, failed)
		if next == nil {
			return more, err
		}
		tenant = next.Tenant
		for _, state := range []string{step.Completed, step.Canceled} {
			ended, failed := expired(ctx, r, share, tenant, state, before)
			more = more || len(ended) > store.PurgeWindow/2
			err = cmp.Or(err, failed, step.Records.InPieces(r.Conn, ended, func(piece []*step.Record) error { return r.DeleteEnded(ctx, tenant, piece, nil) }))
		}
	}
}

// expired returns the oldest instances that ended in a state before the given time.
// It leaves out a caller whose child is still being canceled, and will report back to it,
// and one that is due, since it has something left to hand over.
func expired(ctx context.Context, r *step.Runner, share store.Share, tenant, state string, before int64) ([]*step.Record, error) {
	ended, err := step.Records.Find(ctx, r.Conn, store.Query{
		// An instance ends after it arrives, which lets the index bound the search.
		Where: []store.Cond{store.Tenant(tenant), store.Eq("state", state), store.Lt("arrival", before*1000), store.Lt("ended", before), store.Not(store.Set("due")), share.Cond()},
		Order: store.Asc("arrival"),
		Omit:  []string{"history", "head"},
		Limit: store.PurgeWindow,
	})
	if len(ended) == 0 {
		return nil, err
	}
	// The condition is on "ended", because one on "state" could lead the database through all active instances.
	children := []store.Cond{store.Tenant(tenant), store.Set("parent"), store.In("parent", step.KeysOf(ended)...), store.Eq("ended", int64(0))}
	callers, err := r.Conn.Count(ctx, store.Query{Kind: step.Records.Kind, Where: children}, "parent")
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(ended, func(rec *step.Record) bool { return callers[rec.Key] > 0 }), nil
}
