package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Caller returns whom the server takes this client for.
func (c *Client) Caller(ctx context.Context) (*mortise.Caller, error) {
	return get(ctx, c, operations.GetCaller, none{})
}

// CreateAPIKey is as [mortise.Engine.CreateAPIKey].
func (c *Client) CreateAPIKey(ctx context.Context, req mortise.APIKeyRequest) (*mortise.APIKey, error) {
	return call(ctx, c, operations.CreateKey, none{}, req)
}

// APIKeys is as [mortise.Engine.APIKeys].
func (c *Client) APIKeys(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.APIKey], error) {
	return list(ctx, c, operations.ListKeys, none{}, p)
}

// RevokeAPIKey is as [mortise.Engine.RevokeAPIKey].
func (c *Client) RevokeAPIKey(ctx context.Context, id string) error {
	return do(ctx, c, operations.RevokeKey, operations.Revocation{ID: id}, none{})
}

// RevokeAPIKeyUnlessLastAdmin is as [mortise.Engine.RevokeAPIKeyUnlessLastAdmin].
func (c *Client) RevokeAPIKeyUnlessLastAdmin(ctx context.Context, id string) error {
	return do(ctx, c, operations.RevokeKey, operations.Revocation{ID: id, UnlessLastAdmin: true}, none{})
}

// Audit is as [mortise.Engine.Audit].
func (c *Client) Audit(ctx context.Context, f mortise.AuditFilter, p mortise.Paging) (mortise.Page[mortise.AuditEntry], error) {
	return list(ctx, c, operations.ListAllAudit, operations.ClusterAuditQuery{AuditQuery: operations.AuditQuery(f), Tenant: f.Tenant}, p)
}

// Audit is as [mortise.Tenant.Audit].
func (t *Tenant) Audit(ctx context.Context, f mortise.AuditFilter, p mortise.Paging) (mortise.Page[mortise.AuditEntry], error) {
	return list(ctx, t, operations.ListAudit, operations.AuditQuery(f), p)
}
