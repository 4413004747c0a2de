package camunda

import (
	"errors"
	"iter"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// findTenant returns the tenant in which look finds a key, and checks the role there.
// Clients send no tenant with a key, since keys are unique across tenants. A record in
// a tenant that the caller cannot read is reported as not found.
func (c *call) findTenant(key mortise.Key, look func(*mortise.Tenant) error) (*mortise.Tenant, error) {
	missing := error(fault.New(fault.NotFound, "there is no record with the key %d", key))
	tried := map[string]bool{}
	for name, err := range c.likelyOwners(int64(key)) {
		if err == nil && tried[name] {
			continue
		}
		if err == nil {
			tried[name], err = true, look(c.engine.Tenant(name))
		}
		switch {
		case err == nil:
			return c.tenant(name)
		case !errors.Is(err, fault.NotFound):
			return nil, err
		}
		missing = err
	}
	return nil, missing
}

// tenantOf is findTenant for the key of an instance, or of its token, job, task or incident.
func (c *call) tenantOf(key mortise.Key) (*mortise.Tenant, error) {
	if names := c.grantedTenants(); len(names) == 1 {
		return c.tenant(names[0])
	}
	return c.findTenant(key, func(t *mortise.Tenant) error {
		_, err := t.InstanceOf(c.ctx, key)
		return err
	})
}

// likelyOwners yields the readable tenants that may have a key, perhaps with repeats. The key of
// a version, or of anything in an instance, leads to its tenant. Only another is tried in them all.
func (c *call) likelyOwners(key int64) iter.Seq2[string, error] {
	granted, r := c.grantedTenants(), c.rows()
	readable := func(name string) bool {
		return name != "" && name != mortise.SharedTenant && (c.sender.Caller.May("", mortise.RoleAdmin) || slices.Contains(granted, name))
	}
	sources := []struct {
		owner func() (string, error)
		// certain says that no other tenant can have the key.
		certain bool
	}{
		{func() (string, error) { return r.CachedTenantOf(key), nil }, true},
		{func() (string, error) { return mortise.DefaultTenant, nil }, false}, // its instances are in no index
		{func() (string, error) { return r.TenantOf(c.ctx, key) }, true},
		{func() (string, error) { return r.Defs.OwnerOf(c.ctx, key) }, true},
		{func() (string, error) { return r.TenantOfRange(c.ctx, key) }, false},
	}
	if key <= 0 || len(granted) == 1 {
		sources = nil
	}
	return func(yield func(string, error) bool) {
		for _, source := range sources {
			name, err := source.owner()
			if (err != nil || readable(name)) && (!yield(name, err) || source.certain) {
				return
			}
		}
		for t, err := range c.readableTenants() {
			if err != nil {
				yield("", err)
				return
			}
			if !yield(t.Name(), nil) {
				return
			}
		}
	}
}
