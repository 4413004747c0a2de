package idempotency

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// RewriteResults is a backfill that gives each stored result to rewrite, which returns nil to leave it.
func RewriteResults(name string, rewrite func(result []byte) []byte) store.Backfill {
	return store.Backfill{Name: name, Batch: func(ctx context.Context, b *store.Batch, cursor []byte) ([]byte, int, error) {
		page, next, err := records.Page(ctx, b, store.Query{AllTenants: true, Order: store.Asc("tenant", "key")}, 100, string(cursor))
		for _, rec := range page {
			if result := rewrite(rec.Result); result != nil {
				rec.Result = result
				records.Replace(b, rec)
			}
		}
		if next == "" {
			return nil, len(page), err
		}
		return []byte(next), len(page), err
	}}
}
