package instances

import (
	"cmp"
	"context"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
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
	book, err := rec.SalvageLedger(ctx, r.Conn)
	if err != nil {
		return nil, "", err
	}
	for at := after; len(entries) <= limit; {
		page := &step.HistoryPage{Entries: rec.History}
		if at < book.Paged {
			stored, err := step.HistoryPages.First(ctx, r.Conn, store.Query{
				Where: []store.Cond{store.Tenant(tenant), store.Eq("instance", key), store.Gt("last", at), store.Le("last", book.Paged)},
				Order: store.Asc("last"),
			})
			if err != nil {
				return nil, "", err
			}
			page = cmp.Or(stored, page) // retention may have removed the pages
		}
		for _, e := range rec.Entries(page, &book) {
			if e.Number > after {
				entries = append(entries, e)
			}
		}
		at = page.Last
		if at == 0 {
			break
		}
	}
	if len(entries) > limit {
		entries, next = entries[:limit], strconv.FormatInt(entries[limit-1].Number, 10)
	}
	return entries, next, nil
}
