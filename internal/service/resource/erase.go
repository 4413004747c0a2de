package resource

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Erase deletes a deleted resource's versions, marks its events for erasure, and frees its id.
// It first marks the head, so that nobody restores a part, and deletes that last.
func (s *Service) Erase(ctx context.Context, tenant, id string) error {
	if err := cmp.Or(s.limits.RunningTenant(tenant), s.limits.Identifier("resource id", id)); err != nil {
		return err
	}
	_, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (none struct{}, err error) {
		h, err := heads.Get(ctx, b, tenant, id)
		switch {
		case h == nil:
			return none, cmp.Or[error](err, fault.New(fault.NotFound, "there is no resource %q", id))
		case !h.Deleted:
			return none, fault.New(fault.Conflict, "resource %q is not deleted; delete it first, and then erase it", id)
		}
		h.Erasing = 1
		heads.Replace(b, h)
		return none, nil
	})
	if err != nil {
		return err
	}
	return s.finishErasure(ctx, tenant, id)
}

// SweepErasures finishes the erasures in a share that were interrupted, and calls erased after each.
func (s *Service) SweepErasures(ctx context.Context, share store.Share, erased func(ctx context.Context, tenant string) error) error {
	begun, err := heads.Find(ctx, s.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Set("erasing"), share.Cond()}, Limit: store.PurgePiece})
	for _, h := range begun {
		err = cmp.Or(err, s.finishErasure(ctx, h.Tenant, h.ID), erased(ctx, h.Tenant))
	}
	return err
}

// finishErasure guards each commit by the marked head. So a second node that is slow
// cannot touch a new resource with the same id.
func (s *Service) finishErasure(ctx context.Context, tenant, id string) error {
	// A new resource's events come after this position.
	last, err := store.Head(ctx, s.conn, tenant)
	if err != nil {
		return err
	}
	marked, err := heads.Get(ctx, s.conn, tenant, id)
	if marked == nil || marked.Erasing == 0 {
		return err
	}
	err = eventlog.MarkForErasure(ctx, s.conn, tenant, store.Set("id"), store.Eq("id", id), store.HasPrefix("kind", "resource."), store.Le("position", last))
	for all := false; !all && err == nil; {
		err = store.Update(ctx, s.conn, func(b *store.Batch) error {
			h, err := heads.Get(ctx, b, tenant, id)
			all = h == nil || h.Erasing == 0 || h.Created != marked.Created
			if all {
				return err
			}
			q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("id", id)}, Order: store.Desc("version"), Omit: []string{"aspects"}, Limit: store.PurgePiece}
			found, err := versions.Find(ctx, b, q)
			for _, v := range found {
				versions.Delete(b, v)
			}
			all = len(found) < q.Limit
			if all {
				heads.Delete(b, h)
			} else {
				heads.Check(b, h)
			}
			return err
		})
	}
	return err
}
