package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Upgrade gives the open tasks of format 1 their business ids, their Listing and their
// entries in the inboxes. It can be repeated.
func Upgrade() store.Backfill {
	q := store.Query{AllTenants: true, Order: store.Asc("tenant", "key")}
	return store.Backfill{Name: "put older tasks in their inboxes", Batch: func(ctx context.Context, b *store.Batch, cursor []byte) ([]byte, int, error) {
		page, next, err := records.Page(ctx, b, q, 200, string(cursor))
		if err != nil {
			return nil, 0, err
		}
		return append([]byte(nil), next...), len(page), upgradePage(ctx, b, page)
	}}
}

func upgradePage(ctx context.Context, b *store.Batch, page []*Task) error {
	roots := map[string][]int64{}
	for _, task := range page {
		roots[task.Tenant] = append(roots[task.Tenant], task.Root)
	}
	businessIDs := map[int64]string{} // no two tenants share a key
	for tenant, keys := range roots {
		found, err := step.Records.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}, Omit: step.LargeColumns()})
		if err != nil {
			return err
		}
		for _, root := range found {
			businessIDs[root.Key] = root.BusinessID
		}
	}
	for _, task := range page {
		// A task that a node has rewritten since the switch lacks only the business id.
		if task.Rank == 0 || task.BusinessID == "" && businessIDs[task.Root] != "" {
			task.BusinessID = businessIDs[task.Root]
			task.Listing = task.listing()
			records.Replace(b, task)
			replaceEntries(b, nil, task)
		}
	}
	return nil
}
