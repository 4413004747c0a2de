package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// ModelCalls is as [mortise.Tenant.ModelCalls].
func (t *Tenant) ModelCalls(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.ModelCall], error) {
	return list(ctx, t, operations.ListModelCalls, instance, p)
}
