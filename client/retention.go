package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Retention is as [mortise.Tenant.Retention].
func (t *Tenant) Retention(ctx context.Context) (*mortise.RetentionPolicies, error) {
	r, err := get(ctx, t, operations.GetRetention, none{})
	if err != nil {
		return nil, err
	}
	return r.Policies(), nil
}

// SetRetention is as [mortise.Tenant.SetRetention].
func (t *Tenant) SetRetention(ctx context.Context, process string, p mortise.RetentionPolicy) error {
	if process == "" {
		return do(ctx, t, operations.SetRetention, none{}, operations.RetentionPolicyOf(p))
	}
	return do(ctx, t, operations.SetProcessRetention, process, operations.RetentionPolicyOf(p))
}
