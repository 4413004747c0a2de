package client

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// Webhooks is as [mortise.Tenant.Webhooks].
func (t *Tenant) Webhooks(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Webhook], error) {
	return list[mortise.Webhook](ctx, t, "/webhooks", query{}, p)
}
