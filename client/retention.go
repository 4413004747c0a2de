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
	return t.setRetention(ctx, process, "", p)
}

// CompareAndSwapRetention is as [mortise.Tenant.CompareAndSwapRetention].
func (t *Tenant) CompareAndSwapRetention(ctx context.Context, process, etag string, p mortise.RetentionPolicy) error {
	if etag == "" {
		return errNoETag()
	}
	return t.setRetention(ctx, process, etag, p)
}

func (t *Tenant) setRetention(ctx context.Context, process, etag string, p mortise.RetentionPolicy) error {
	if process == "" {
		return do(ctx, t, operations.SetRetention, operations.RetentionWrite{IfMatch: etag}, operations.RetentionPolicyOf(p))
	}
	return do(ctx, t, operations.SetProcessRetention, operations.ProcessRetentionWrite{Process: process, IfMatch: etag}, operations.RetentionPolicyOf(p))
}
