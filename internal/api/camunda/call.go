package camunda

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
)

// defaultTenant is how clients spell the default tenant.
const defaultTenant = "<default>"

func tenantName(id string) string {
	if id == defaultTenant {
		id = ""
	}
	return cmp.Or(id, mortise.DefaultTenant)
}

func tenantID(t *mortise.Tenant) string {
	if t.Name() == mortise.DefaultTenant {
		return defaultTenant
	}
	return t.Name()
}

// call is one run of an operation.
type call struct {
	*backend
	sender access.Sender
	role   mortise.Role
	action string
	// ctx is for calls to the engine. Once the tenant is known, it carries the audit entry.
	ctx context.Context
	// located is the instance whose root was looked up last.
	located, root mortise.Key
}

// tenant returns the tenant with an id, if the caller has the operation's role there.
// Changes made with c.ctx are audited from then on.
func (c *call) tenant(id string) (*mortise.Tenant, error) {
	name := tenantName(id)
	ctx, err := c.sender.Require(c.ctx, access.Need{Tenant: name, Role: c.role, Action: c.action})
	if err != nil {
		return nil, err
	}
	c.ctx = ctx
	return c.engine.Tenant(name), nil
}

// grantedTenants returns the tenants that the caller may read, or nil for an
// administrator.
func (c *call) grantedTenants() (names []string) {
	if c.sender.Caller.May("", mortise.RoleAdmin) {
		return nil
	}
	for _, g := range c.sender.Caller.Grants {
		if g.Tenant != "" && g.Role != mortise.RoleClerk && !slices.Contains(names, g.Tenant) {
			names = append(names, g.Tenant)
		}
	}
	return names
}

// readableTenants yields the tenants that the caller may read. An administrator gets
// the default tenant first. Most keys are there, so the others are seldom listed.
func (c *call) readableTenants() iter.Seq2[*mortise.Tenant, error] {
	return func(yield func(*mortise.Tenant, error) bool) {
		names := c.grantedTenants()
		if c.sender.Caller.May("", mortise.RoleAdmin) {
			if !yield(c.engine.Tenant(mortise.DefaultTenant), nil) {
				return
			}
			all, err := c.engine.Tenants(c.ctx)
			if err != nil {
				yield(nil, err)
				return
			}
			names = slices.DeleteFunc(all, func(name string) bool { return name == mortise.DefaultTenant })
		}
		for _, name := range names {
			if !yield(c.engine.Tenant(name), nil) {
				return
			}
		}
	}
}
