package runtime

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// dueItem is one piece of work that a node does unasked when its time has come.
type dueItem struct {
	tenant string
	due    int64
	do     func(context.Context) error
	// id names the item's record among the failures of its source.
	id       int64
	failures *failureSet
}

// dueSource finds the due work of one table, among the records that a query selects.
type dueSource func(context.Context, *Runtime, store.Query) ([]dueItem, error)

// dueTable returns the source for a table that has a sparse index on its column "due".
// The columns to omit are not read, and do is given each record whose time has come.
func dueTable[T any](table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (tenant string, id, due int64), do func(context.Context, *Runtime, *T) error,
) dueSource {
	failures := new(failureSet)
	return func(ctx context.Context, r *Runtime, q store.Query) ([]dueItem, error) {
		q.Omit = omit
		if ids := failures.Recent(r.Now()); len(ids) > 0 {
			q.Where = append(slices.Clip(q.Where), store.Not(store.In(idColumn, ids...)))
		}
		records, err := table.Find(ctx, r.conn, q)
		items := make([]dueItem, len(records))
		for i, rec := range records {
			items[i] = dueItem{failures: failures, do: func(ctx context.Context) error { return do(ctx, r, rec) }}
			items[i].tenant, items[i].id, items[i].due = describe(rec)
		}
		return items, err
	}
}
