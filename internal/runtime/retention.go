package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// retentionPiece bounds the records of one kind that one commit deletes.
const retentionPiece = 256

// Retention says how long finished things are kept. Zero means for ever.
type Retention struct {
	Instances, History, Events time.Duration
}

// Retain deletes a piece of what is older than keep allows, in each tenant, and
// reports whether there may be more. It needs no guard against other nodes: all
// that it deletes has stopped changing.
func (r *Runtime) Retain(ctx context.Context, keep Retention) (more bool, err error) {
	before := func(age time.Duration) int64 { return r.Now().Add(-age).UnixMilli() }
	sweep := func(remove func(*store.Batch) error) {
		failed := store.Update(ctx, r.conn, func(b *store.Batch) error {
			err := remove(b)
			more = more || b.Len() >= retentionPiece/2
			return err
		})
		err = cmp.Or(err, failed)
	}
	if keep.History > 0 {
		sweep(func(b *store.Batch) error {
			_, err := removeAll(ctx, b, historyPages, store.Query{AllTenants: true, Where: []store.Cond{store.Lt("written", before(keep.History))}, Omit: []string{"entries"}})
			return err
		})
	}
	if keep.Instances > 0 {
		for tenant := ""; ; {
			next, failed := instances.First(ctx, r.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Gt("tenant", tenant)}, Order: store.Asc("tenant"), Omit: blobs()})
			if err = cmp.Or(err, failed); next == nil {
				break
			}
			tenant = next.Tenant
			for _, state := range []string{Completed, Canceled} {
				sweep(func(b *store.Batch) error { return removeInstances(ctx, b, tenant, state, before(keep.Instances)) })
			}
		}
		sweep(func(b *store.Batch) error {
			_, err := removeAll(ctx, b, operations, store.Query{AllTenants: true, Where: []store.Cond{store.Set("ended"), store.Lt("ended", before(keep.Instances))}})
			return err
		})
	}
	if keep.Events > 0 {
		backlogs, failed := eventlog.Backlogs(ctx, r.conn)
		err = cmp.Or(err, failed)
		for tenant, backlog := range backlogs {
			sweep(func(b *store.Batch) error {
				return removeEvents(ctx, b, tenant, backlog.Delivered, before(keep.Events))
			})
		}
	}
	return more && err == nil, err
}

// removeAll deletes up to a piece of the records that q selects, and reports
// whether that was all of them.
func removeAll[T any](ctx context.Context, b *store.Batch, table *store.Table[T], q store.Query) (all bool, err error) {
	q.Limit = retentionPiece
	records, err := table.Find(ctx, b, q)
	for _, rec := range records {
		table.Delete(b, rec)
	}
	return len(records) < retentionPiece, err
}

// removeInstances deletes ended instances, each after all that belongs to it.
func removeInstances(ctx context.Context, b *store.Batch, tenant, state string, before int64) error {
	ended, err := instances.Find(ctx, b, store.Query{
		// An instance ends after it arrives, which lets the index bound the search.
		Where: []store.Cond{store.Tenant(tenant), store.Eq("state", state), store.Lt("arrival", before*1000), store.Lt("ended", before)},
		Order: store.Asc("arrival"),
		Omit:  []string{"history", "head"},
		Limit: retentionPiece,
	})
	if len(ended) == 0 {
		return err
	}
	keys := make([]int64, len(ended))
	for i, rec := range ended {
		keys[i] = rec.Key
	}
	theirs := []store.Cond{store.Tenant(tenant), store.In("instance", keys...)}
	if all, err := removeAll(ctx, b, historyPages, store.Query{Where: theirs, Omit: []string{"entries"}}); !all || err != nil {
		return err
	}
	if all, err := removeAll(ctx, b, parts, store.Query{Where: theirs, Omit: []string{"data"}}); !all || err != nil {
		return err
	}
	for _, rec := range ended {
		var book ledger
		_ = json.Unmarshal(rec.Ledger, &book) // a broken ledger only leaves ranges that lead nowhere
		for _, first := range book.Ranges {
			keyRanges.Remove(b, tenant, first)
		}
		instances.Delete(b, rec)
	}
	return nil
}

// removeEvents deletes delivered events, but none that an instance or an incident
// may yet go back to.
func removeEvents(ctx context.Context, b *store.Batch, tenant string, delivered, before int64) error {
	oldest := func(column string) store.Query {
		return store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set(column)}, Order: store.Asc(column)}
	}
	// A claim on an event passes from an incident to a watch or a laggard, and from a
	// watch to a laggard. Reading in that order cannot miss one on its way.
	incident, err1 := incidents.First(ctx, b, oldest("event"))
	failed, err2 := watches.First(ctx, b, oldest("failed"))
	behind, err3 := laggards.First(ctx, b, oldest("position"))
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	needed := delivered + 1
	if incident != nil {
		needed = min(needed, incident.Event)
	}
	if failed != nil {
		needed = min(needed, failed.Failed)
	}
	if behind != nil {
		needed = min(needed, behind.Position)
	}
	last, err := eventlog.Trim(ctx, b, tenant, needed, before, retentionPiece)
	if err == nil {
		_, err = removeAll(ctx, b, effects, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Le("position", last)}})
	}
	return err
}
