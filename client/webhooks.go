package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Webhooks is as [mortise.Tenant.Webhooks].
func (t *Tenant) Webhooks(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Webhook], error) {
	return list(ctx, t, operations.ListWebhooks, none{}, p)
}
