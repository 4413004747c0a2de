package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// CountOverdue counts the open tasks that were due before now, in one process or in all.
func CountOverdue(ctx context.Context, r store.Reader, tenant, process string, now int64) (int64, error) {
	// A task of format 1 has no deadline until the upgrade reaches it, so its due time decides.
	where := []store.Cond{store.Tenant(tenant), store.Lt("deadline", now), store.Set("due"), store.Lt("due", now)}
	if process != "" {
		where = append(where, store.Eq("process", process))
	}
	return records.Count(ctx, r, store.Query{Where: where})
}
