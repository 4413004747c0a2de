package shop

import (
	"context"
	"embed"
	"errors"
	"log/slog"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
)

//go:embed fulfilment.bpmn
var models embed.FS

// fulfilment holds the workflow's variables.
type fulfilment struct {
	Order string `json:"order"`
}

// Fulfil deploys the workflow that follows each submitted order, and works its
// jobs until the engine is closed.
func Fulfil(ctx context.Context, tenant *mortise.Tenant, db *Database, log *slog.Logger) error {
	if _, err := tenant.DeployFS(ctx, models, "fulfilment.bpmn"); err != nil {
		return err
	}
	announce := func(message string) func(context.Context, fulfilment) (any, error) {
		return func(ctx context.Context, in fulfilment) (any, error) {
			log.InfoContext(ctx, message, "order", in.Order)
			return nil, nil
		}
	}
	for jobType, handler := range map[string]func(context.Context, fulfilment) (any, error){
		"pack-order":      announce("pack the order"),
		"notify-customer": announce("the order is on its way"),
		"expire-order": func(ctx context.Context, in fulfilment) (any, error) {
			return nil, expire(ctx, tenant, db, in.Order)
		},
	} {
		if _, err := mortise.Handle(tenant, jobType, handler); err != nil {
			return err
		}
	}
	return nil
}

// expire cancels an order that nobody has approved, and completes its job in the
// same commit. A crash leaves both done or neither.
func expire(ctx context.Context, tenant *mortise.Tenant, db *Database, id string) error {
	err := db.Transact(ctx, func(loan mortise.Loan) error {
		entities := tenant.In(loan).Entities(db.Entities)
		submitted, err := orders.LoadSubmitted(ctx, entities, id)
		if err != nil {
			return err
		}
		if _, err := submitted.Cancel(ctx, entities); err != nil {
			return err
		}
		return tenant.In(loan).CompleteJob(ctx, mortise.JobFrom(ctx).Key, nil)
	})
	if errors.Is(err, protocol.ErrInvalidTransition) || errors.Is(err, protocol.ErrNotFound) {
		return nil // somebody decided just in time
	}
	return err
}
