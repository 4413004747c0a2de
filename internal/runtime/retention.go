package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// eventPiece bounds the events that one commit deletes. A log is trimmed in order,
// so its pieces cannot go side by side as others do.
const eventPiece = 4 * store.PurgePiece

// Retention says how long finished things are kept. Zero means for ever.
type Retention struct {
	Instances, History, Events time.Duration
}

// Sweeper deletes some records that nothing needs any more, and reports whether
// there may be more.
type Sweeper func(context.Context) (more bool, err error)

// Exhaust runs the sweeper until it finds no more.
func (sweep Sweeper) Exhaust(ctx context.Context) error {
	for {
		if more, err := sweep(ctx); !more || err != nil {
			return err
		}
	}
}

// Retainers returns the sweepers that delete what is older than keep allows, in
// every tenant. They need no guard against other nodes: all that they delete has
// stopped changing.
func (r *Runtime) Retainers(keep Retention) (sweepers []Sweeper) {
	add := func(age time.Duration, remove func(ctx context.Context, before int64) (bool, error)) {
		if age > 0 {
			sweepers = append(sweepers, func(ctx context.Context) (bool, error) { return remove(ctx, r.Now().Add(-age).UnixMilli()) })
		}
	}
	add(keep.History, func(ctx context.Context, before int64) (bool, error) {
		return historyPages.Purge(ctx, r.conn, store.Lt("written", before))
	})
	add(keep.Instances, func(ctx context.Context, before int64) (bool, error) { return r.retainInstances(ctx, before) })
	add(keep.Instances, func(ctx context.Context, before int64) (bool, error) {
		return purgeOperations(ctx, r, before)
	})
	add(keep.Events, func(ctx context.Context, before int64) (bool, error) { return r.retainEvents(ctx, before) })
	return sweepers
}

// retainInstances gives each tenant one turn. One's failure does not hold up the others.
func (r *Runtime) retainInstances(ctx context.Context, before int64) (more bool, err error) {
	for tenant := ""; ; {
		next, failed := instances.First(ctx, r.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Gt("tenant", tenant)}, Order: store.Asc("tenant"), Omit: blobs()})
		if err = cmp.Or(err, failed); next == nil {
			return more, err
		}
		tenant = next.Tenant
		for _, state := range []string{Completed, Canceled} {
			ended, failed := r.expired(ctx, tenant, state, before)
			more = more || len(ended) > store.PurgeWindow/2
			err = cmp.Or(err, failed, store.InPieces(ended, func(piece []*Instance) error { return r.removeInstances(ctx, tenant, piece) }))
		}
	}
}

// expired returns the oldest instances that ended in a state before the given time.
// It leaves out a caller whose child is still being canceled, and will report back to it.
func (r *Runtime) expired(ctx context.Context, tenant, state string, before int64) ([]*Instance, error) {
	ended, err := instances.Find(ctx, r.conn, store.Query{
		// An instance ends after it arrives, which lets the index bound the search.
		Where: []store.Cond{store.Tenant(tenant), store.Eq("state", state), store.Lt("arrival", before*1000), store.Lt("ended", before)},
		Order: store.Asc("arrival"),
		Omit:  []string{"history", "head"},
		Limit: store.PurgeWindow,
	})
	if len(ended) == 0 {
		return nil, err
	}
	// The condition is on "ended", because one on "state" could lead the database through all active instances.
	children := []store.Cond{store.Tenant(tenant), store.Set("parent"), store.In("parent", keysOf(ended)...), store.Eq("ended", int64(0))}
	callers, err := r.conn.Count(ctx, store.Query{Kind: instances.Kind, Where: children}, "parent")
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(ended, func(rec *Instance) bool { return callers[rec.Key] > 0 }), nil
}

func keysOf(records []*Instance) []int64 {
	keys := make([]int64, len(records))
	for i, rec := range records {
		keys[i] = rec.Key
	}
	return keys
}

func (r *Runtime) retainEvents(ctx context.Context, before int64) (more bool, err error) {
	backlogs, err := eventlog.Backlogs(ctx, r.conn)
	for tenant, backlog := range backlogs {
		err = cmp.Or(err, store.Update(ctx, r.conn, func(b *store.Batch) error {
			err := removeEvents(ctx, b, tenant, backlog.Delivered, before)
			more = more || b.Len() >= eventPiece
			return err
		}))
	}
	return more, err
}

// removeAll deletes the records that q selects, up to its limit, and reports
// whether that was all of them.
func removeAll[T any](ctx context.Context, b *store.Batch, table *store.Table[T], q store.Query) (all bool, err error) {
	records, err := table.Find(ctx, b, q)
	for _, rec := range records {
		table.Delete(b, rec)
	}
	return len(records) < q.Limit, err
}

// removeInstances deletes ended instances, in as many commits as that takes.
func (r *Runtime) removeInstances(ctx context.Context, tenant string, ended []*Instance) error {
	for {
		b := r.conn.Begin()
		all, err := removeSome(ctx, b, tenant, ended)
		if err == nil {
			err = r.conn.Commit(ctx, b)
		}
		if all || err != nil {
			return err
		}
	}
}

// removeSome deletes a piece of what belongs to the instances, and with the last
// piece the instances themselves.
func removeSome(ctx context.Context, b *store.Batch, tenant string, ended []*Instance) (all bool, err error) {
	theirs := []store.Cond{store.Tenant(tenant), store.In("instance", keysOf(ended)...)}
	noPages, err1 := removeAll(ctx, b, historyPages, store.Query{Where: theirs, Omit: []string{"entries"}, Limit: store.PurgePiece + 1})
	noParts, err2 := removeAll(ctx, b, parts, store.Query{Where: theirs, Omit: []string{"data"}, Limit: store.PurgePiece + 1})
	if err := cmp.Or(err1, err2); err != nil || !noPages || !noParts {
		return false, err
	}
	for _, rec := range ended {
		var book ledger
		_ = json.Unmarshal(rec.Ledger, &book) // a broken ledger only leaves ranges that lead nowhere
		for _, first := range book.Ranges {
			keyRanges.Remove(b, tenant, first)
		}
		instances.Delete(b, rec)
	}
	return true, nil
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
	last, err := eventlog.Trim(ctx, b, tenant, needed, before, eventPiece)
	if err == nil {
		_, err = removeAll(ctx, b, effects, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Le("position", last)}, Limit: eventPiece})
	}
	return err
}
