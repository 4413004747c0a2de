package camunda

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"net/http"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/fault"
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

// call is one request.
type call struct {
	*adapter
	*http.Request
	route  route
	caller *mortise.Caller
	// ctx is for the engine. After enter, it has a change audited.
	ctx context.Context
}

// enter returns a tenant, if the caller has the route's role there.
func (c *call) enter(id string) (*mortise.Tenant, error) {
	name := tenantName(id)
	ctx, err := signin.Require(c.Request, signin.Need{Tenant: name, Role: c.route.role, Action: c.route.action})
	if err != nil {
		return nil, err
	}
	c.ctx = ctx
	return c.engine.Tenant(name), nil
}

// granted returns the tenants that the caller has a role in by name, or nil for an
// administrator.
func (c *call) granted() (names []string) {
	if c.caller.May("", mortise.RoleAdmin) {
		return nil
	}
	for _, g := range c.caller.Grants {
		if g.Tenant != "" && !slices.Contains(names, g.Tenant) {
			names = append(names, g.Tenant)
		}
	}
	return names
}

// visible yields the tenants that the caller may read. For an administrator the
// default one comes first, which mostly saves listing the others.
func (c *call) visible() iter.Seq2[*mortise.Tenant, error] {
	return func(yield func(*mortise.Tenant, error) bool) {
		names := c.granted()
		if c.caller.May("", mortise.RoleAdmin) {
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

// find enters the tenant in which look finds a key. Clients send no tenant with a
// key, and need not: no two tenants have the same. To the caller, a record in a
// tenant that they cannot read does not exist.
func (c *call) find(key mortise.Key, look func(*mortise.Tenant) error) (*mortise.Tenant, error) {
	missing := error(fault.New(fault.NotFound, "there is no record with the key %d", key))
	for t, err := range c.visible() {
		if err == nil {
			err = look(t)
		}
		switch {
		case err == nil:
			return c.enter(t.Name())
		case !errors.Is(err, fault.NotFound):
			return nil, err
		}
		missing = err
	}
	return nil, missing
}

// owner enters the tenant of an instance, or of its token, job, task or incident.
func (c *call) owner(key mortise.Key) (*mortise.Tenant, error) {
	if names := c.granted(); len(names) == 1 {
		return c.enter(names[0])
	}
	return c.find(key, func(t *mortise.Tenant) error {
		_, err := t.InstanceOf(c.ctx, key)
		return err
	})
}

func (c *call) key() (mortise.Key, error) { return mortise.ParseKey(c.PathValue("key")) }

// about reads a request whose path has a key that belongs to an instance.
func (c *call) about(body any) (*mortise.Tenant, mortise.Key, error) {
	key, err := c.key()
	if err == nil {
		err = c.decode(body)
	}
	if err != nil {
		return nil, 0, err
	}
	t, err := c.owner(key)
	return t, key, err
}

// within reads a request whose body names its tenant.
func (c *call) within(body any, tenant *string) (*mortise.Tenant, error) {
	if err := c.decode(body); err != nil {
		return nil, err
	}
	return c.enter(*tenant)
}
