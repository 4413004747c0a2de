package search

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// backfill is how far the instances have been marked that were there before search was. It
// is the cluster's one record, and goes once all are.
type backfill struct {
	store.Meta
	AtTenant string `store:"at_tenant"`
	After    int64  `store:"after"`
	Marked   int64  `store:"marked"`
}

var backfills = store.Declare[backfill]("search_backfill")

const (
	backfillPage = 500
	// defaultBackfillHelp is how long a search works on the backfill before it gives up.
	defaultBackfillHelp = 2 * time.Second
)

// Upgrade notes that a database has instances which no step has marked. A new one has no such record.
func Upgrade(ctx context.Context, c store.Conn) error {
	return store.Update(ctx, c, func(b *store.Batch) error {
		backfills.Put(b, &backfill{})
		return nil
	})
}

func (x *Index) finishBackfill(ctx context.Context) error {
	if err := x.backfillFor(ctx, x.backfillHelp); err != nil || x.backfilled.Load() {
		return err
	}
	at, err := backfills.Get(ctx, x.Conn, store.Cluster)
	if at == nil || err != nil {
		return cmp.Or(err, x.backfillFor(ctx, 0)) // another node has just finished
	}
	return fault.New(fault.StoreUnavailable, "the instances from before the upgrade are still being made searchable, and %d are so far; try again later", at.Marked)
}

// backfillFor projects older instances until none is left or the time is up.
func (x *Index) backfillFor(ctx context.Context, d time.Duration) error {
	for end, more := time.Now().Add(d), true; more && !x.backfilled.Load(); more = time.Now().Before(end) {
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
	if at == nil {
		return true, err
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
	if len(records) == 0 {
		backfills.Delete(b, at)
	} else {
		backfills.Replace(b, at)
	}
	return len(records) == 0, err
}
