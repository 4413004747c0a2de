package operations

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on callers, keys and the audit trail.
var (
	GetCaller = declare(Operation{ID: "getCaller", Route: "GET /api/v1/me", Role: Viewer, Clerk: true, Summary: "Say who the caller is, and with which roles"},
		func(ctx context.Context, c *Call, _, _ None) (*mortise.Caller, error) {
			return c.Server.Caller(ctx), nil
		})

	CreateKey = declare(Operation{ID: "createKey", Route: "POST /api/v1/keys", Role: Admin, Status: http.StatusCreated, Summary: "Create an API key, whose secret is shown once"},
		func(ctx context.Context, c *Call, _ None, b mortise.APIKeyRequest) (*mortise.APIKey, error) {
			return c.Engine.CreateAPIKey(ctx, b)
		})

	ListKeys = declare(Operation{ID: "listKeys", Route: "GET /api/v1/keys", Role: Admin, Summary: "List API keys, oldest first"},
		func(ctx context.Context, c *Call, p Paged[None], _ None) (mortise.Page[mortise.APIKey], error) {
			return c.Engine.APIKeys(ctx, p.paging())
		})

	RevokeKey = declare(Operation{ID: "revokeKey", Route: "DELETE /api/v1/keys/{id}", Role: Admin, Summary: "Revoke an API key on every node"},
		func(ctx context.Context, c *Call, p Revocation, _ None) (None, error) {
			if p.UnlessLastAdmin {
				return done(c.Engine.RevokeAPIKeyUnlessLastAdmin(ctx, p.ID))
			}
			return done(c.Engine.RevokeAPIKey(ctx, p.ID))
		})

	ListAudit = declare(Operation{ID: "listAudit", Route: "GET T/audit", Role: Operator, Summary: "List who changed what, newest first"},
		func(ctx context.Context, c *Call, p Paged[AuditQuery], _ None) (mortise.Page[mortise.AuditEntry], error) {
			return c.Tenant.Audit(ctx, mortise.AuditFilter(p.Of), p.paging())
		})

	ListAllAudit = declare(Operation{ID: "listAllAudit", Route: "GET /api/v1/audit", Role: Admin, Summary: "List the changes to the cluster and to every tenant"},
		func(ctx context.Context, c *Call, p Paged[ClusterAuditQuery], _ None) (mortise.Page[mortise.AuditEntry], error) {
			f := mortise.AuditFilter(p.Of.AuditQuery)
			f.Tenant = p.Of.Tenant
			return c.Engine.Audit(ctx, f, p.paging())
		})
)

// The headers by which an application names the person for whom it makes a request.
// Their text is percent-encoded.
const (
	PersonHeader = "Mortise-Person"
	// GroupsHeader separates the groups by commas.
	GroupsHeader = "Mortise-Person-Groups"
	RoleHeader   = "Mortise-Person-Role"
)

// Revocation names the key to revoke.
type Revocation struct {
	ID              string `path:"id"`
	UnlessLastAdmin bool   `query:"unlessLastAdmin" doc:"Refuses the last admin key that works."`
}

// AuditQuery converts to and from a [mortise.AuditFilter].
type AuditQuery struct {
	Tenant string    `query:"-"`
	Actor  string    `query:"actor"`
	Action string    `query:"action" doc:"An operation's id."`
	Target string    `query:"target" doc:"The start of a path."`
	Since  time.Time `query:"since"`
	Until  time.Time `query:"until"`
}

// ClusterAuditQuery selects among the entries of all tenants.
type ClusterAuditQuery struct {
	AuditQuery
	Tenant string `query:"tenant"`
}
