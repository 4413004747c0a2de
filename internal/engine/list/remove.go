package list

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// RemoveAll deletes the records that q selects, up to its limit, and reports
// whether that was all of them.
func RemoveAll[T any](ctx context.Context, b *store.Batch, table *store.Table[T], q store.Query) (all bool, err error) {
	records, err := table.Find(ctx, b, q)
	for _, rec := range records {
		table.Delete(b, rec)
	}
	return len(records) < q.Limit, err
}
