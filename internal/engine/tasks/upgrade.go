package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Upgrade gives the open tasks of format 1 their business ids, their Listing and their
// entries in the inboxes. It can be repeated.
func Upgrade(ctx context.Context, c store.Conn) error {
	q := store.Query{AllTenants: true, Order: store.Asc("tenant", "key")}
	for cursor := ""; ; {
		var next string
		err := store.Update(ctx, c, func(b *store.Batch) (err error) {
			var page []*Task
			page, next, err = records.Page(ctx, c, q, 200, cursor)
			if err != nil {
				return err
			}
			return upgradePage(ctx, c, b, page)
		})
		cursor = next
		if err != nil || cursor == "" {
			return err
		}
	}
}

func upgradePage(ctx context.Context, r store.Reader, b *store.Batch, page []*Task) error {
	roots := map[string][]int64{}
	for _, task := range page {
		roots[task.Tenant] = append(roots[task.Tenant], task.Root)
	}
	businessIDs := map[int64]string{} // no two tenants share a key
	for tenant, keys := range roots {
		found, err := step.Records.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}, Omit: step.LargeColumns()})
		if err != nil {
			return err
		}
		for _, root := range found {
			businessIDs[root.Key] = root.BusinessID
		}
	}
	for _, task := range page {
		if task.Rank == 0 {
			task.BusinessID = businessIDs[task.Root]
			task.Listing = task.listing()
			records.Replace(b, task)
			replaceEntries(b, nil, task)
		}
	}
	return nil
}
