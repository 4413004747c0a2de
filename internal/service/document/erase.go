package document

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// EraseAttached deletes the documents of some instances, and returns when their content is
// gone. If it is interrupted, [Sweep] finishes the one that it was at.
func EraseAttached(ctx context.Context, c store.Conn, tenant string, instances []int64) error {
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set("instance"), store.In("instance", instances...)}, Limit: documentsPerSweep}
	for {
		found, err := documents.Find(ctx, c, q)
		for i := 0; i < len(found) && err == nil; i++ {
			err = remove(ctx, c, found[i])
		}
		if err != nil || len(found) < q.Limit {
			return err
		}
	}
}
