package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Erase is as [mortise.Tenant.Erase].
func (t *Tenant) Erase(ctx context.Context, instance mortise.Key) error {
	return do(ctx, t, operations.EraseInstance, instance, none{})
}

// Erase is as [mortise.Resources.Erase].
func (s *Resources) Erase(ctx context.Context, id string) error {
	return do(ctx, s.tenant, operations.EraseResource, id, none{})
}
