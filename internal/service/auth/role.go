package auth

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Role says what a caller may do.
type Role string

// The roles in a tenant, each of which includes those before it.
const (
	Viewer   Role = "viewer"
	Worker   Role = "worker"
	Editor   Role = "editor"
	Operator Role = "operator"
)

// Clerk is a role in a tenant for people who do their own tasks and see nothing else.
// Worker includes it, and Viewer, who changes nothing, does not.
const Clerk Role = "clerk"

// The roles in the cluster. Admin includes every role in every tenant.
const (
	Monitor Role = "monitor"
	Admin   Role = "admin"
)

// rank is -1 for Clerk, and for anything but a role in a tenant.
func (r Role) rank() int { return slices.Index([]Role{Viewer, Worker, Editor, Operator}, r) }

// Grant is one role, in one tenant or in the cluster.
type Grant struct {
	Role Role `json:"role"`
	// Tenant is empty for a role in the cluster.
	Tenant string `json:"tenant,omitempty"`
}

// NewGrant checks a role and its tenant. A role that needs a tenant and has none
// gets the default one.
func NewGrant(l limits.Limits, role Role, tenant string) (Grant, error) {
	switch {
	case role == Admin || role == Monitor:
		if tenant != "" {
			return Grant{}, fault.New(fault.InvalidRequest, "the role %s holds for the whole cluster and takes no tenant; the highest role in one tenant is %s", role, Operator)
		}
		return Grant{Role: role}, nil
	case role.rank() < 0 && role != Clerk:
		return Grant{}, fault.New(fault.InvalidRequest, "there is no role %.40q; there are clerk, viewer, worker, editor, operator, monitor and admin", role)
	case tenant == "":
		return Grant{role, limits.DefaultTenant}, nil
	case tenant == limits.SharedTenant:
		return Grant{}, fault.New(fault.TenantScopeInvalid, "no role can be given in tenant %q, which all may read and only administrators write; name each tenant", tenant)
	}
	return Grant{role, tenant}, l.Tenant(tenant)
}

// Caller is whoever has signed in.
type Caller struct {
	// Name is shown in the audit trail, and is what tasks are assigned to.
	Name string `json:"name"`
	// Credential is "key:" and a key's id, or "oidc:" and the provider's subject.
	Credential string   `json:"credential"`
	Grants     []Grant  `json:"grants"`
	Groups     []string `json:"groups,omitempty"`
	Secrets    []string `json:"secrets,omitempty"`
}

// Allows reports whether the grant is or includes a role in a tenant. The empty
// tenant stands for any. A viewer of any tenant is one of the shared tenant too.
func (g Grant) Allows(tenant string, role Role) bool {
	if tenant == limits.SharedTenant {
		tenant = ""
		if role != Viewer {
			role = Admin
		}
	}
	if role == Clerk {
		return g.Role == Clerk && (tenant == "" || g.Tenant == tenant) || g.Allows(tenant, Worker)
	}
	if role.rank() < 0 || g.Role == Admin {
		return g.Role == Admin || g.Role == role
	}
	return g.Role.rank() >= role.rank() && (tenant == "" || g.Tenant == tenant)
}
