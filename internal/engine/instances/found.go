package instances

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Views returns the instances that a search has found, as they are now. It leaves out one that
// has been deleted since. Large variables make it stop early, so it returns how many keys it has used.
func Views(ctx context.Context, r *step.Runner, tenant string, keys []int64, variables bool) (views []*Snapshot, used int, err error) {
	if len(keys) == 0 {
		return nil, 0, nil
	}
	records, err := step.Records.Find(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}, Omit: []string{"history"}})
	if err != nil {
		return nil, 0, err
	}
	byKey := make(map[int64]*step.Record, len(records))
	for _, rec := range records {
		byKey[rec.Key] = rec
	}
	for bytes := 0; used < len(keys) && bytes <= jobs.MaxActivatedBytes; used++ {
		if rec := byKey[keys[used]]; rec != nil {
			view, err := viewOf(ctx, r, rec, variables)
			if err != nil {
				return nil, 0, err
			}
			views, bytes = append(views, view), bytes+len(view.Variables)
		}
	}
	return views, used, nil
}
