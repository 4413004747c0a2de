package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// ToFormat1 takes from a tenant's open tasks what [Upgrade] adds.
func ToFormat1(ctx context.Context, c store.Conn, tenant string) error {
	return store.Update(ctx, c, func(b *store.Batch) error {
		all, err := records.Find(ctx, c, store.Query{Where: []store.Cond{store.Tenant(tenant)}})
		for _, task := range all {
			replaceEntries(b, task, nil)
			task.BusinessID, task.Listing = "", Listing{}
			records.Replace(b, task)
		}
		return err
	})
}
