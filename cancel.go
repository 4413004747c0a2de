package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Cancellation says how to cancel an instance.
type Cancellation struct {
	// Compensate first runs the compensation handlers of all that has completed, the latest first,
	// beginning in the instances that it has called. Until they have ended, the instance is active
	// and Compensating. If a handler gets an incident it stays so: resolve that, or end the instance
	// with [Tenant.Cancel], which runs no further handler.
	Compensate bool         `json:"compensate,omitempty"`
	If         Precondition `json:"if,omitzero"`
}

// CancelWith is [Tenant.Cancel] with options.
func (t *Tenant) CancelWith(ctx context.Context, instance Key, c Cancellation) error {
	if !c.Compensate {
		return t.CancelIf(ctx, instance, c.If)
	}
	return control.CompensateIf(idempotency.For(ctx, "instance.compensate", instance, idempotency.Values{c.If}), t.runner(), t.name, int64(instance), c.If.internal())
}
