package events

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Cleanup marks for erasure the events that an instance has written, and the signals that it has
// taken. The other events that it has taken belong to their resources and entities.
func Cleanup() step.Cleanup {
	return step.Cleanup{Kinds: []*store.Kind{eventlog.Table()}, Erase: markEvents}
}

func markEvents(ctx context.Context, r *step.Runner, tenant string, instances []int64) error {
	theirs := store.In("instance", instances...)
	if err := eventlog.MarkForErasure(ctx, r.Conn, tenant, store.Set("instance"), theirs); err != nil {
		return err
	}
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), theirs}, Order: store.Asc("instance", "position", "element")}
	for cursor := ""; ; {
		taken, next, err := effects.Page(ctx, r.Conn, q, store.PurgePiece, cursor)
		if len(taken) == 0 {
			return err
		}
		positions := make([]int64, len(taken))
		for i, effect := range taken {
			positions[i] = effect.Position
		}
		err = eventlog.MarkForErasure(ctx, r.Conn, tenant, store.In("position", positions...), store.Eq("kind", eventlog.KindSignal))
		cursor = next
		if err != nil || next == "" {
			return err
		}
	}
}

// eraseDeliveries bounds the pieces of a backlog that an erasure delivers itself.
const eraseDeliveries = 8

// ClearMarked clears a tenant's marked events, except those that somebody has yet to get. An
// instance's last signal is often still on its way, so it first delivers a little.
func (r *Deliverer) ClearMarked(ctx context.Context, tenant string) error {
	last, err := eventlog.LastMarked(ctx, r.Conn, tenant)
	if last == 0 {
		return err
	}
	for range eraseDeliveries {
		needed, err := firstNeeded(ctx, r.Conn, tenant)
		if err != nil || needed > last || r.Draining.Err() != nil {
			break
		}
		// The deliverer reports its own failures, and SweepMarked comes back for the rest.
		if moved, err := r.deliver(ctx, tenant, largePiece); err != nil || !moved {
			break
		}
	}
	return clearMarked(ctx, r.Conn, tenant)
}

// SweepMarked clears the marked events in a share that were still needed at their erasure.
// It calls cleared if there were any.
func SweepMarked(ctx context.Context, r *step.Runner, share store.Share, cleared func(context.Context)) error {
	tenants, err := eventlog.TenantsWithMarks(ctx, r.Conn, share)
	for _, tenant := range tenants {
		err = cmp.Or(err, clearMarked(ctx, r.Conn, tenant))
		if last, _ := eventlog.LastMarked(ctx, r.Conn, tenant); last == 0 {
			cleared(ctx)
		}
	}
	return err
}

func clearMarked(ctx context.Context, c store.Conn, tenant string) (err error) {
	for all := false; !all && err == nil; {
		err = store.Update(ctx, c, func(b *store.Batch) error {
			needed, err := firstNeeded(ctx, b, tenant)
			if err == nil {
				all, err = eventlog.ClearMarked(ctx, b, tenant, needed)
			}
			return err
		})
	}
	return err
}
