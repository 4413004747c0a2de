package search

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// backfill is how far the instances have been marked that were there before search was. It
// is the cluster's one record.
type backfill struct {
	store.Meta
	AtTenant string `store:"at_tenant"`
	After    int64  `store:"after"`
	Marked   int64  `store:"marked"`
	Done     bool   `store:"done"`
}

var backfills = store.Declare[backfill]("search_backfill")

const (
	backfillPage = 500
	// backfillHelp is how long a search works on the backfill before it gives up.
	backfillHelp = 2 * time.Second
)

// Begin notes that a new database has no older instances, so that no search is refused for them.
func (x *Index) Begin(ctx context.Context) error {
	return store.Update(ctx, x.Conn, func(b *store.Batch) error {
		at, err := backfills.Get(ctx, b, store.Cluster)
		if at != nil || err != nil {
			x.backfilled.Store(at != nil && at.Done)
			return err
		}
		older, err := step.Records.First(ctx, b, store.Query{AllTenants: true, Order: store.Asc("tenant", "key"), Omit: step.LargeColumns()})
		backfills.Insert(b, &backfill{Done: older == nil})
		b.OnCommit(func() { x.backfilled.Store(older == nil) })
		return err
	})
}

func (x *Index) finishBackfill(ctx context.Context) error {
	if err := x.backfillFor(ctx, min(backfillHelp, x.timeLimit/4)); err != nil || x.backfilled.Load() {
		return err
	}
	at, err := backfills.Get(ctx, x.Conn, store.Cluster)
	if at == nil || at.Done {
		return err
	}
	return fault.New(fault.StoreUnavailable, "the instances from before the upgrade are still being made searchable, and %d are so far; try again later", at.Marked)
}

// backfillFor projects older instances until none is left or the time is up.
func (x *Index) backfillFor(ctx context.Context, d time.Duration) error {
	for end := time.Now().Add(d); !x.backfilled.Load() && time.Now().Before(end); {
		var done bool
		err := store.Update(ctx, x.Conn, func(b *store.Batch) (err error) {
			done, err = x.markOlder(ctx, b)
			return err
		})
		if err == nil {
			_, err = x.drain(ctx, store.AllPartitions(), nil)
		}
		if err != nil {
			return err
		}
		if done {
			x.backfilled.Store(true)
		}
	}
	return nil
}

// markOlder marks the next instances, and reports whether none was left.
func (x *Index) markOlder(ctx context.Context, b *store.Batch) (done bool, err error) {
	at, err := backfills.Get(ctx, b, store.Cluster)
	if err != nil || at != nil && at.Done {
		return true, err
	} else if at == nil {
		at = &backfill{}
	}
	q := store.Query{Where: []store.Cond{store.Tenant(at.AtTenant), store.Gt("key", at.After)}, Order: store.Asc("tenant", "key"), Limit: backfillPage, Omit: step.LargeColumns()}
	records, err := step.Records.Find(ctx, b, q)
	if err == nil && len(records) == 0 {
		q.Where = []store.Cond{store.Gt("tenant", at.AtTenant)}
		records, err = step.Records.Find(ctx, b, q)
	}
	for _, rec := range records {
		x.MarkChanged(b, rec.Tenant, rec.Key)
		at.AtTenant, at.After, at.Marked = rec.Tenant, rec.Key, at.Marked+1
	}
	at.Done = len(records) == 0
	backfills.Save(b, at)
	return at.Done, err
}
