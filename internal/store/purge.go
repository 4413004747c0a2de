package store

import "context"

// Purge deletes one small batch of the records that meet old, in any tenant, and
// reports whether there were any.
func (t *Table[T]) Purge(ctx context.Context, c Conn, old Cond) (found bool, err error) {
	q := Query{AllTenants: true, Where: []Cond{old}, Limit: 256}
	for _, column := range t.Columns {
		if column.Type == Bytes {
			q.Omit = append(q.Omit, column.Name)
		}
	}
	err = Update(ctx, c, func(b *Batch) error {
		records, err := t.Find(ctx, b, q)
		for _, rec := range records {
			t.Delete(b, rec)
		}
		found = len(records) > 0
		return err
	})
	return found, err
}
