package due

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// item is one piece of work that a node does unasked when its time has come.
type item struct {
	tenant string
	due    int64
	do     func(context.Context) error
	// id names the item's record among the failures of its source.
	id       int64
	failures *Failures
}

// Source finds the due work of one table, among the records that a query selects.
type Source func(context.Context, *step.Runner, store.Query) ([]item, error)

// Table returns the source for a table that has a sparse index on its column "due".
// The columns to omit are not read, and do is given each record whose time has come.
func Table[T any](table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (tenant string, id, due int64), do func(context.Context, *step.Runner, *T) error,
) Source {
	failures := new(Failures)
	return func(ctx context.Context, r *step.Runner, q store.Query) ([]item, error) {
		q.Omit = omit
		if ids := failures.Recent(r.Clock()); len(ids) > 0 {
			q.Where = append(slices.Clip(q.Where), store.Not(store.In(idColumn, ids...)))
		}
		records, err := table.Find(ctx, r.Conn, q)
		items := make([]item, len(records))
		for i, rec := range records {
			items[i] = item{failures: failures, do: func(ctx context.Context) error { return do(ctx, r, rec) }}
			items[i].tenant, items[i].id, items[i].due = describe(rec)
		}
		return items, err
	}
}
