package due

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// item is one piece of work that a node does unasked when its time has come.
type item struct {
	record store.RecordID
	// queue names its tenant, and its family if it belongs to one.
	queue
	due int64
	do  func(context.Context) error
	// id names the item's record among the failures of its source.
	id       int64
	failures *Failures
}

// selection says which due work to find.
type selection struct {
	where []store.Cond
	// onlyRoot, if set, is the one family to look at, and skipRoots are those to leave out.
	onlyRoot  int64
	skipRoots []int64
	limit     int
}

// Source finds the due work of one table, earliest first.
type Source func(context.Context, *step.Runner, selection) ([]item, error)

// Table returns the source for a partitioned table that has a sparse index on its columns
// "due" and "partition". If it has a column "root", families of instances take turns.
// The columns to omit are not read, and do is given each record whose time has come.
func Table[T any](table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (tenant string, id, due int64), do func(context.Context, *step.Runner, *T) error,
) Source {
	return TableBy("due", table, idColumn, omit, describe, do)
}

// TableBy is Table for one that has the time in a column of another name.
func TableBy[T any](dueColumn string, table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (tenant string, id, due int64), do func(context.Context, *step.Runner, *T) error,
) Source {
	failures, root := new(Failures), table.Column("root")
	return func(ctx context.Context, r *step.Runner, sel selection) ([]item, error) {
		where := slices.Clone(sel.where)
		for i := range where {
			if where[i].Column == "due" {
				where[i].Column = dueColumn
			}
		}
		switch {
		case sel.onlyRoot != 0 && root < 0:
			return nil, nil
		case sel.onlyRoot != 0:
			where = append(where, store.Eq("root", sel.onlyRoot))
		case root >= 0 && len(sel.skipRoots) > 0:
			where = append(where, store.Not(store.In("root", sel.skipRoots...)))
		}
		if ids := failures.Recent(r.Clock()); len(ids) > 0 {
			where = append(where, store.Not(store.In(idColumn, ids...)))
		}
		records, err := table.Find(ctx, r.Conn, store.Query{AllTenants: true, Where: where, Order: store.Asc(dueColumn), Limit: sel.limit, Omit: omit})
		items := make([]item, len(records))
		for i, rec := range records {
			values := table.Values(rec)
			items[i] = item{record: store.IDOf(table.Kind, values[:table.KeyLen]), failures: failures, do: func(ctx context.Context) error { return do(ctx, r, rec) }}
			items[i].tenant, items[i].id, items[i].due = describe(rec)
			if root >= 0 {
				items[i].root = values[root].(int64)
			}
		}
		return items, err
	}
}
