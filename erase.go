package mortise

import (
	"context"
	"net/url"

	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Erase deletes an ended instance and all that it has called, with their variables, history,
// tasks, comments, documents and search rows, and with their values in events and messages.
// It returns when they are gone. An active instance gives [ErrConflict]. The audit trail
// always gets an entry, and once it has, the erasure finishes even if this engine dies.
// To erase many, start an operation with [ActionErase].
func (t *Tenant) Erase(ctx context.Context, instance Key) error {
	return erase.Instance(idempotency.For(ctx, "erase", instance), t.runner(), t.name, int64(instance))
}

// Erase deletes every version of a deleted resource, and the aspects in its events. It cannot
// be restored then, and its id is free. One that is not deleted gives [ErrConflict]. The audit
// trail always gets an entry, and once it has, the erasure finishes even if this engine dies.
func (s *Resources) Erase(ctx context.Context, id string) error {
	if err := erase.RefuseLent(s.owner.conn); err != nil {
		return err
	}
	ctx = erase.Audited(idempotency.For(ctx, "resource.erase", id), s.tenant, "eraseResource", "/resources/"+url.PathEscape(id)+"/versions")
	if err := s.service.Erase(ctx, s.tenant, id); err != nil {
		return err
	}
	return s.owner.engine.core.Erased(ctx, s.tenant)
}

// emptyLog removes earlier states of erased records from the database's log, if that is Mortise's to empty.
func (e *Engine) emptyLog(ctx context.Context) {
	if keeper, ok := e.db.Driver().(store.LogKeeper); ok {
		if err := keeper.EmptyLog(ctx); err != nil && ctx.Err() == nil {
			e.settings.Logger.Warn("erased values may stay in the database's write-ahead log until it is written over", "error", err)
		}
	}
}
