package store

import "github.com/mortise-engine/mortise/internal/fault"

// After returns the conditions for the records that follow a cursor from [Table.Cursor]. The
// empty cursor has none.
func (t *Table[T]) After(order []Sort, cursor string) ([]Cond, error) {
	if cursor == "" {
		return nil, nil
	}
	place, ok := t.readCursor(order, cursor)
	if !ok {
		return nil, fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	return afterCursor(order, place), nil
}

// Compare orders two records as a query would.
func (t *Table[T]) Compare(order []Sort, a, b *T) int {
	return Query{Kind: t.Kind, Order: order}.compareRows(Row{Values: t.Values(a)}, Row{Values: t.Values(b)})
}

// Unindexed holds if all of conds do, in a form for which no database tries an index. It keeps
// one from passing over the keys that a query names, for an index that only looks better.
func Unindexed(conds ...Cond) Cond { return Not(Not(And(conds...))) }
