package store

import "context"

// Tenants returns the tenants that have a record which meets the conditions, in order. It skips
// along the primary key, so it reads one record for each.
func (t *Table[T]) Tenants(ctx context.Context, r Reader, where ...Cond) (names []string, err error) {
	q := Query{AllTenants: true, Where: where, Order: Asc("tenant"), Omit: t.LargeColumns()}
	for {
		rec, err := t.First(ctx, r, q)
		if rec == nil {
			return names, err
		}
		name := t.Values(rec)[t.Column("tenant")].(string)
		names, q.Where = append(names, name), append([]Cond{Gt("tenant", name)}, where...)
	}
}
