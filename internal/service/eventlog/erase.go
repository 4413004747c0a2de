package eventlog

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// An erasure takes an event's data and leaves the event, so that the log has no gap. An event
// may not have reached all its receivers yet, so it is first marked, and cleared once it has.

// erasureMark names an event whose data is to be cleared.
type erasureMark struct {
	store.Meta `store:",partition"`
	Position   int64 `store:"position,key"`
}

var erasureMarks = store.Declare[erasureMark]("event_erasures")

// Table returns the kind of events.
func Table() *store.Kind { return events.Kind }

// MarkForErasure marks the events of a tenant that meet the conditions and have data. They
// must fix a column of an index, after which it has the position.
func MarkForErasure(ctx context.Context, c store.Conn, tenant string, where ...store.Cond) error {
	for after := int64(0); ; {
		found, err := events.Find(ctx, c, store.Query{
			Where: append([]store.Cond{store.Tenant(tenant), store.Gt("position", after), store.Set("size")}, where...),
			Order: store.Asc("position"),
			Omit:  []string{"data"},
			Limit: store.PurgePiece,
		})
		if len(found) == 0 {
			return err
		}
		err = store.Update(ctx, c, func(b *store.Batch) error {
			for _, e := range found {
				erasureMarks.Put(b, &erasureMark{Meta: store.Meta{Tenant: tenant}, Position: e.Position})
			}
			return nil
		})
		if err != nil || len(found) < store.PurgePiece {
			return err
		}
		after = found[len(found)-1].Position
	}
}

// LastMarked returns the position of the last event that is marked for erasure, or 0.
func LastMarked(ctx context.Context, r store.Reader, tenant string) (int64, error) {
	last, err := erasureMarks.First(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant)}, Order: store.Desc("position")})
	if last == nil {
		return 0, err
	}
	return last.Position, nil
}

// TenantsWithMarks returns the tenants in a share that have an event which is marked for erasure.
func TenantsWithMarks(ctx context.Context, r store.Reader, share store.Share) ([]string, error) {
	return erasureMarks.Tenants(ctx, r, share.Cond())
}

// ClearMarked clears some of the marked events before a position, and reports whether that was all.
func ClearMarked(ctx context.Context, b *store.Batch, tenant string, needed int64) (all bool, err error) {
	marks, err := erasureMarks.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Lt("position", needed)}, Limit: store.PurgePiece})
	if len(marks) == 0 {
		return true, err
	}
	positions := make([]int64, len(marks))
	for i, m := range marks {
		positions[i] = m.Position
		erasureMarks.Remove(b, tenant, m.Position)
	}
	found, err := events.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("position", positions...)}, Omit: []string{"data"}})
	for _, e := range found {
		ClearData(b, e)
	}
	return len(marks) < store.PurgePiece, err
}

// ClearData removes the data of a stored event. It leaves e itself as it is.
func ClearData(b *store.Batch, e *Event) {
	cleared := *e
	cleared.Size, cleared.Data = 0, nil
	events.Replace(b, &cleared)
}
