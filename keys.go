package mortise

import (
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Role says what a caller of the HTTP API may do. The Go API checks no roles:
// whoever holds the engine is its administrator.
type Role string

// The roles. From RoleViewer to RoleOperator, each includes those before it.
const (
	// RoleClerk is a person who does the tasks that are assigned or offered to them, and
	// sees nothing else. RoleWorker includes it.
	RoleClerk Role = "clerk"
	// RoleViewer reads a tenant's records, and the shared ones.
	RoleViewer Role = "viewer"
	// RoleWorker starts instances, does jobs and tasks, and writes data.
	RoleWorker Role = "worker"
	// RoleEditor changes definitions.
	RoleEditor Role = "editor"
	// RoleOperator repairs, cancels and pauses, and reads the audit trail.
	RoleOperator Role = "operator"
	// RoleMonitor reads the cluster's metrics, and nothing else.
	RoleMonitor Role = "monitor"
	// RoleAdmin may do everything, in every tenant.
	RoleAdmin Role = "admin"
)

// Grant is one role, in one tenant or in the cluster.
type Grant struct {
	Role Role `json:"role" enum:"clerk,viewer,worker,editor,operator,monitor,admin"`
	// Tenant is empty for [RoleAdmin] and [RoleMonitor].
	Tenant string `json:"tenant,omitempty"`
}

func grantOf(g auth.Grant) Grant { return Grant{Role: Role(g.Role), Tenant: g.Tenant} }

func (g Grant) internal() auth.Grant { return auth.Grant{Role: auth.Role(g.Role), Tenant: g.Tenant} }

// Caller is whoever has signed in.
type Caller struct {
	// Name is shown in the audit trail, and is what tasks are assigned to.
	Name string `json:"name"`
	// Credential is "key:" and a key's id, or "oidc:" and the provider's subject.
	Credential string  `json:"credential"`
	Grants     []Grant `json:"grants"`
	// Groups are compared with the candidate groups of tasks.
	Groups []string `json:"groups,omitempty"`
	// Secrets names those that the caller gets in the inputs of the jobs that it takes.
	Secrets []string `json:"secrets,omitempty"`
	// Person is false for an application, which a claim does not stop. Whoever has a
	// browser session, or acts as a clerk, is a person in any case.
	Person bool `json:"person,omitempty"`
}

// May reports whether the caller has a role, or one that includes it, in a tenant.
// The empty tenant stands for any, not for [DefaultTenant]. A viewer of any
// tenant is one of [SharedTenant] too.
func (c *Caller) May(tenant string, role Role) bool {
	return slices.ContainsFunc(c.Grants, func(g Grant) bool { return g.internal().Allows(tenant, auth.Role(role)) })
}

func oneCaller(c *auth.Caller, err error) (*Caller, error) {
	if err != nil {
		return nil, err
	}
	return &Caller{Name: c.Name, Credential: c.Credential, Grants: mapped(c.Grants, grantOf), Groups: c.Groups, Secrets: c.Secrets}, nil
}

// APIKeyRequest describes a new API key.
type APIKeyRequest struct {
	// Name appears in the audit trail. The default is "key:" and the key's id. A
	// clerk needs one: it is what their tasks are assigned to.
	Name string `json:"name,omitempty"`
	Role Role   `json:"role" enum:"clerk,viewer,worker,editor,operator,monitor,admin"`
	// Tenants are those in which the role holds: by default [DefaultTenant]. A role
	// in the cluster takes none.
	Tenants []string `json:"tenants,omitempty"`
	// Groups are those of the person who has the key.
	Groups []string `json:"groups,omitempty"`
	// Secrets names those that a worker with the key gets in the inputs of its jobs, as with [WithSecrets].
	Secrets []string `json:"secrets,omitempty"`
	// Expires is zero for a key that lasts until it is revoked.
	Expires time.Time `json:"expires,omitzero"`
}

// APIKey describes a key for the HTTP API.
type APIKey struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Grants []Grant  `json:"grants"`
	Groups []string `json:"groups,omitempty"`
	// Secrets names those that the key is granted.
	Secrets []string `json:"secrets,omitempty"`
	// Secret is what a client sends. Only the call that creates the key gets it,
	// and not even a repeat under [WithIdempotencyKey], because it is not stored.
	Secret    string    `json:"secret,omitempty"`
	Created   time.Time `json:"created"`
	CreatedBy string    `json:"createdBy,omitempty"`
	Expires   time.Time `json:"expires,omitzero"`
	Revoked   time.Time `json:"revoked,omitzero"`
}

// apiKeyOf shows a damaged record without a name or grants, so that it can still
// be listed and revoked.
func apiKeyOf(c *auth.Credential) APIKey {
	key := APIKey{ID: c.ID, Created: timeOf(c.Created), CreatedBy: c.CreatedBy, Expires: timeOf(c.Expires), Revoked: timeOf(c.Revoked)}
	if holder, err := c.Holder(); err == nil {
		key.Name, key.Grants, key.Groups = holder.Name, mapped(holder.Grants, grantOf), holder.Groups
		key.Secrets = holder.Secrets
	}
	return key
}

// CreateAPIKey creates a key. Once the first call has returned, every server on
// this database asks for credentials, for good.
func (e *Engine) CreateAPIKey(ctx context.Context, req APIKeyRequest) (*APIKey, error) {
	created, secret, err := e.auth.CreateKey(idempotency.For(ctx, "key.create", req.Name, idempotency.Values{req}), auth.KeyRequest{Name: req.Name, Role: auth.Role(req.Role), Tenants: req.Tenants, Groups: req.Groups, Secrets: req.Secrets, Expires: req.Expires})
	if err != nil {
		return nil, err
	}
	key := apiKeyOf(created)
	key.Secret = secret
	return &key, nil
}

// APIKeys lists all keys, oldest first, with those that have ended.
func (e *Engine) APIKeys(ctx context.Context, p Paging) (Page[APIKey], error) {
	keys, next, err := e.auth.Keys(ctx, p.Limit, p.Cursor)
	return pageOf(keys, next, err, apiKeyOf)
}

// HasAPIKeys reports whether a key was ever created, so that servers ask for credentials.
func (e *Engine) HasAPIKeys(ctx context.Context) (bool, error) { return e.auth.Guarded(ctx) }

// RevokeAPIKey ends a key. Once it has returned, which takes a quarter of a second,
// no node accepts the key or a session that was started with it.
func (e *Engine) RevokeAPIKey(ctx context.Context, id string) error {
	return e.auth.RevokeKey(idempotency.For(ctx, "key.revoke", id), id, false)
}

// RevokeAPIKeyUnlessLastAdmin is RevokeAPIKey, but fails with [ErrPreconditionFailed]
// for an admin key if all others are revoked or have expired.
func (e *Engine) RevokeAPIKeyUnlessLastAdmin(ctx context.Context, id string) error {
	return e.auth.RevokeKey(idempotency.For(ctx, "key.revoke", id), id, true)
}

// Authenticate returns the holder of a key's secret, or [ErrUnauthenticated]. With
// [Caller.May], it lets routes of your own take the engine's keys.
func (e *Engine) Authenticate(ctx context.Context, secret string) (*Caller, error) {
	return oneCaller(e.auth.Authenticate(ctx, secret))
}
