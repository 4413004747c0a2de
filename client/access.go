package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
)

const keysPath = "/api/v1/keys"

// Caller returns whom the server takes this client for.
func (c *Client) Caller(ctx context.Context) (*mortise.Caller, error) {
	return get[*mortise.Caller](ctx, c, "/api/v1/me", nil)
}

// CreateAPIKey is as [mortise.Engine.CreateAPIKey].
func (c *Client) CreateAPIKey(ctx context.Context, req mortise.APIKeyRequest) (*mortise.APIKey, error) {
	return call[*mortise.APIKey](ctx, c, http.MethodPost, keysPath, req)
}

// APIKeys is as [mortise.Engine.APIKeys].
func (c *Client) APIKeys(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.APIKey], error) {
	return list[mortise.APIKey](ctx, c, keysPath, query{}, p)
}

// RevokeAPIKey is as [mortise.Engine.RevokeAPIKey].
func (c *Client) RevokeAPIKey(ctx context.Context, id string) error {
	return c.Do(ctx, http.MethodDelete, keysPath+"/"+segment(id), nil, nil)
}

// RevokeAPIKeyUnlessLastAdmin is as [mortise.Engine.RevokeAPIKeyUnlessLastAdmin].
func (c *Client) RevokeAPIKeyUnlessLastAdmin(ctx context.Context, id string) error {
	return c.Do(ctx, http.MethodDelete, keysPath+"/"+segment(id)+"?unlessLastAdmin=true", nil, nil)
}

// Audit is as [mortise.Engine.Audit].
func (c *Client) Audit(ctx context.Context, f mortise.AuditFilter, p mortise.Paging) (mortise.Page[mortise.AuditEntry], error) {
	q := auditQuery(f)
	q["tenant"] = f.Tenant
	return list[mortise.AuditEntry](ctx, c, "/api/v1/audit", q, p)
}

// Audit is as [mortise.Tenant.Audit].
func (t *Tenant) Audit(ctx context.Context, f mortise.AuditFilter, p mortise.Paging) (mortise.Page[mortise.AuditEntry], error) {
	return list[mortise.AuditEntry](ctx, t, "/audit", auditQuery(f), p)
}

func auditQuery(f mortise.AuditFilter) query {
	return query{"actor": f.Actor, "action": f.Action, "target": f.Target, "since": f.Since, "until": f.Until}
}
