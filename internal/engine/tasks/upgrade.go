package tasks

import (
	"context"
	"encoding/binary"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Upgrade gives the open tasks of format 1 their business ids, their Listing and their
// entries in the inboxes. It can be repeated.
func Upgrade() store.Backfill {
	return store.Backfill{Name: "put older tasks in their inboxes", Batch: upgradeBatch}
}

// upgradeBatch goes on after a cursor that is a key and a tenant. The key 0 stands for that
// tenant's end. Either way the page starts with one seek in the primary key.
func upgradeBatch(ctx context.Context, b *store.Batch, cursor []byte) (next []byte, count int, err error) {
	var key int64
	var tenant string
	if len(cursor) > 0 {
		key, tenant = int64(binary.BigEndian.Uint64(cursor)), string(cursor[8:])
	}
	q := store.Query{AllTenants: true, Where: []store.Cond{store.Gt("tenant", tenant)}, Order: store.Asc("tenant", "key"), Limit: 200}
	if key != 0 {
		q.Where = []store.Cond{store.Tenant(tenant), store.Gt("key", key)}
	}
	page, err := records.Find(ctx, b, q)
	switch {
	case err != nil || key == 0 && len(page) == 0:
		return nil, 0, err
	case len(page) > 0:
		key, tenant = page[len(page)-1].Key, page[len(page)-1].Tenant
	default:
		key = 0
	}
	return append(binary.BigEndian.AppendUint64(nil, uint64(key)), tenant...), len(page), upgradePage(ctx, b, page)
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
			task.Listing, task.Unoffered = task.listing(), 1 // its model tells when a worker asks
			records.Replace(b, task)
			replaceEntries(b, nil, task)
		}
	}
	return nil
}
