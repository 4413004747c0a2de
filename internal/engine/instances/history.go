package instances

import (
	"context"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// History returns a page of an instance's history, oldest first.
func History(ctx context.Context, r *step.Runner, tenant string, key int64, limit int, cursor string) (entries []step.Entry, next string, err error) {
	if limit, err = limits.PageSize(limit); err != nil {
		return nil, "", err
	}
	var after int64
	if cursor != "" {
		after, err = strconv.ParseInt(cursor, 10, 64)
		if err != nil || after < 0 {
			return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
		}
	}
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil {
		return nil, "", err
	}
	if entries, err = rec.EntriesAfter(ctx, r.Conn, after, limit+1); err != nil {
		return nil, "", err
	}
	if len(entries) > limit {
		entries, next = entries[:limit], strconv.FormatInt(entries[limit-1].Number, 10)
	}
	return entries, next, nil
}
