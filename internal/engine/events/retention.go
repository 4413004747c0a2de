package events

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// eventPiece bounds the events that one commit deletes. A log is trimmed in order,
// so its pieces cannot go side by side as others do.
const eventPiece = 4 * store.PurgePiece

// Trim deletes a piece of each log in a share from before its tenant's time, which is 0 for never.
// It reports whether there may be more.
func Trim(ctx context.Context, r *step.Runner, share store.Share, before func(tenant string) int64) (more bool, err error) {
	backlogs, err := eventlog.Backlogs(ctx, r.Conn, share)
	for tenant := range backlogs {
		if before(tenant) == 0 {
			continue
		}
		err = cmp.Or(err, store.Update(ctx, r.Conn, func(b *store.Batch) error {
			err := removeEvents(ctx, b, tenant, before(tenant))
			more = more || b.Len() >= eventPiece
			return err
		}))
	}
	return more, err
}

// firstNeeded returns the position of the first event that is not delivered, or that an
// instance or an incident may yet go back to.
func firstNeeded(ctx context.Context, r store.Reader, tenant string) (int64, error) {
	cursor, err := eventlog.ReadCursor(ctx, r, tenant)
	if err != nil {
		return 0, err
	}
	oldest := func(column string) store.Query {
		return store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set(column)}, Order: store.Asc(column)}
	}
	// The need for an event passes from an incident to a watch or a catch-up mark, and
	// from a watch to a mark. Reading in that order cannot miss one on its way.
	incident, err1 := incidents.Records.First(ctx, r, oldest("event"))
	failed, err2 := watches.First(ctx, r, oldest("failed"))
	behind, err3 := catchUpMarks.First(ctx, r, oldest("position"))
	if err := cmp.Or(err1, err2, err3); err != nil {
		return 0, err
	}
	needed := cursor.Position + 1
	if incident != nil {
		needed = min(needed, incident.Event)
	}
	if failed != nil {
		needed = min(needed, failed.Failed)
	}
	if behind != nil {
		needed = min(needed, behind.Position)
	}
	return needed, nil
}

// removeEvents deletes old events that nobody needs any more.
func removeEvents(ctx context.Context, b *store.Batch, tenant string, before int64) error {
	needed, err := firstNeeded(ctx, b, tenant)
	if err != nil {
		return err
	}
	last, err := eventlog.Trim(ctx, b, tenant, needed, before, eventPiece)
	if err == nil {
		_, err = list.RemoveAll(ctx, b, effects, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Le("position", last)}, Limit: eventPiece})
	}
	return err
}
