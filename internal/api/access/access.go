// Package access decides whether a caller who has signed in may make a request, and
// whether the request is audited. Every API and transport uses these same rules.
package access

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Sender is what a transport knows about where a request comes from.
type Sender struct {
	Caller *mortise.Caller
	// Anonymous says that the server has no credentials, so that nobody signed in.
	Anonymous bool
	// Named is the person for whom an application says that it asks, or nil.
	Named *auth.Person
	// Target is shown in the audit trail. Over HTTP it is the request's path.
	Target string
}

// Need is what a request asks for.
type Need struct {
	// Tenant is empty if the role will do in any tenant, or is one in the cluster.
	Tenant string
	Role   mortise.Role
	// Clerk lets a clerk in too. The call must then limit itself to what is the person's.
	Clerk bool
	// Action names the request in the audit trail. Empty leaves it out.
	Action string
}

// Require refuses a caller without the role. Otherwise it returns the context in
// which to call the engine, so that a change is audited, and is made for the right person.
func (s Sender) Require(ctx context.Context, n Need) (context.Context, error) {
	asClerk := !s.Caller.May(n.Tenant, n.Role)
	if asClerk && (!n.Clerk || !s.Caller.May(n.Tenant, mortise.RoleClerk)) {
		return nil, forbidden(s.Caller, n)
	}
	person, err := s.person(n, asClerk)
	if err != nil {
		return nil, err
	}
	if person != nil {
		ctx = auth.WithPerson(ctx, *person)
	}
	if len(s.Caller.Secrets) > 0 {
		ctx = auth.WithSecrets(ctx, s.Caller.Secrets)
	}
	if !s.Anonymous {
		// A clerk sees what their forms show.
		onlyViews := func(tenant string) bool { return !asClerk && !s.Caller.May(tenant, mortise.RoleWorker) }
		edits := func(tenant string) bool { return s.Caller.May(tenant, mortise.RoleEditor) }
		ctx = auth.WithSignedIn(ctx, auth.SignedIn{Name: s.Caller.Name, OnlyViews: onlyViews, Edits: edits})
	}
	// Workers make many calls, and an entry for each is of no use without a name in it.
	if n.Action == "" || s.Anonymous && n.Role == mortise.RoleWorker {
		return ctx, nil
	}
	return mortise.WithAudit(ctx, mortise.AuditInfo{
		Actor: s.Caller.Name, Credential: s.Caller.Credential, Action: n.Action, Target: s.Target,
	}), nil
}

// person returns for whom the request is made, or nil if an application makes it for itself.
func (s Sender) person(n Need, asClerk bool) (*auth.Person, error) {
	c, named := s.Caller, s.Named
	switch {
	case named == nil && !asClerk && !c.Person:
		return nil, nil
	case named == nil && asClerk:
		return &auth.Person{Name: c.Name, Groups: c.Groups, Role: auth.Clerk}, nil
	case named == nil && c.May(n.Tenant, mortise.RoleOperator):
		return &auth.Person{Name: c.Name, Groups: c.Groups, Role: auth.Operator}, nil
	case named == nil:
		return &auth.Person{Name: c.Name, Groups: c.Groups, Role: auth.Worker}, nil
	case asClerk || c.Person:
		return nil, fault.New(fault.Forbidden, "%q is a person, and only an application may act for another", c.Name)
	case named.Role == auth.Operator && !c.May(n.Tenant, mortise.RoleOperator):
		return nil, fault.New(fault.Forbidden, "%q is no operator, and so cannot act for one", c.Name)
	case named.IsClerk() && !n.Clerk:
		return nil, forbidden(&mortise.Caller{Name: named.Name}, n)
	}
	return named, nil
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
