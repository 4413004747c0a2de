package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/protocol"
)

// Entities returns db for this tenant, so that each transition also appends the
// event entity.transitioned in its own commit. The engine's store and db must be
// the same database.
//
// If t comes from [Tenant.In], the result works in that transaction. A handler
// can then make a transition and complete its job in one commit.
func (t *Tenant) Entities(db protocol.DB) protocol.DB {
	backend := entity.Binding(db).Backend()
	if tx := commit.Native(t.loan); tx != nil && backend != nil {
		backend = backend.In(tx)
	}
	return protocol.DB(entity.Bind(backend, t.publishTransition)).Tenant(t.name)
}

func (t *Tenant) publishTransition(ctx context.Context, lend entity.Lend, e entity.Event) (wake func(), err error) {
	if err := t.engine.settings.Limits.Payload("the entity's fields", e.Fields); err != nil {
		return nil, err
	}
	loan := t.loan
	if !t.conn.Lent() {
		loan = lend(t.engine.store)
		if commit.UnwrapLoan(loan) == nil {
			return nil, fault.New(fault.Internal, "the entities and the engine are in different databases, and cannot share a commit")
		}
	}
	return loan.Wake, t.engine.db.Borrow(loan).Edit(ctx, func(b *store.Batch) error {
		if err := (eventlog.Origin{}).Admit(ctx, b, e.Tenant, t.engine.settings.Limits.Backlog); err != nil {
			return err
		}
		eventlog.Append(b, &eventlog.Event{
			Meta: store.Meta{Tenant: e.Tenant}, Kind: eventlog.KindTransitioned, Time: t.engine.settings.Now().UnixMilli(),
			Type: e.Type, ID: e.ID, Version: e.Revision, Transition: e.Transition, From: e.From, To: e.To, Data: e.Fields,
		})
		return nil
	})
}
