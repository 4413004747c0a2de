package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// ProcessTools is as [mortise.Tenant.ProcessTools].
func (t *Tenant) ProcessTools(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.ProcessTool], error) {
	return list(ctx, t, operations.ListProcessTools, none{}, p)
}
