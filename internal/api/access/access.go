// Package access decides whether a caller who has signed in may make a request, and
// whether the request is audited. Every API and transport uses these same rules.
package access

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Sender is what a transport knows about where a request comes from.
type Sender struct {
	Caller *mortise.Caller
	// Anonymous says that the server has no credentials, so that nobody signed in.
	Anonymous bool
	// Target is shown in the audit trail. Over HTTP it is the request's path.
	Target string
}

// Need is what a request asks for.
type Need struct {
	// Tenant is empty if the role will do in any tenant, or is one in the cluster.
	Tenant string
	Role   mortise.Role
	// Action names the request in the audit trail. Empty leaves it out.
	Action string
}

// Require refuses a caller without the role. Otherwise it returns the context in
// which to call the engine, so that a change is audited.
func (s Sender) Require(ctx context.Context, n Need) (context.Context, error) {
	if !s.Caller.May(n.Tenant, n.Role) {
		return nil, forbidden(s.Caller, n)
	}
	// Workers make many calls, and an entry for each is of no use without a name in it.
	if n.Action == "" || s.Anonymous && n.Role == mortise.RoleWorker {
		return ctx, nil
	}
	return mortise.WithAudit(ctx, mortise.AuditInfo{
		Actor: s.Caller.Name, Credential: s.Caller.Credential, Action: n.Action, Target: s.Target,
	}), nil
}

func forbidden(c *mortise.Caller, n Need) error {
	switch n.Tenant {
	case "":
		return fault.New(fault.Forbidden, "%q lacks the role %s", c.Name, n.Role)
	case mortise.SharedTenant:
		return fault.New(fault.Forbidden, "%q may not do this in the shared tenant, which only an administrator manages", c.Name)
	}
	return fault.New(fault.Forbidden, "%q lacks the role %s in tenant %.256q", c.Name, n.Role, n.Tenant)
}
