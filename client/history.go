package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// VariableHistory is as [mortise.Tenant.VariableHistory].
func (t *Tenant) VariableHistory(ctx context.Context, instance mortise.Key, name string, p mortise.Paging) (mortise.Page[mortise.VariableVersion], error) {
	return list(ctx, t, operations.GetVariableHistory, operations.ByVariable{Key: instance, Name: name}, p)
}
