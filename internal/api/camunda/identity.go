package camunda

import (
	"slices"

	"github.com/mortise-engine/mortise"
)

// Identity says who the caller is. Mortise has no value for the fields of the type *None.
type Identity struct {
	Name        string           `json:"username"`
	DisplayName string           `json:"displayName"`
	Groups      []string         `json:"groups"`
	Roles       []string         `json:"roles"`
	Tenants     []IdentityTenant `json:"tenants"`
	// Components are Camunda's web applications, which Mortise does not have.
	Components []string          `json:"authorizedComponents"`
	Links      map[string]string `json:"c8Links"`
	CanLogOut  bool              `json:"canLogout"`
	Email      *None             `json:"email,omitzero"`
	SalesPlan  *None             `json:"salesPlanType,omitzero"`
}

// IdentityTenant is a tenant that the caller may read.
type IdentityTenant struct {
	ID          string `json:"tenantId"`
	Name        string `json:"name"`
	Description *None  `json:"description,omitzero"`
}

func identity(c *call, _ None) (*Identity, error) {
	caller := c.sender.Caller
	roles := mapped(caller.Grants, func(g mortise.Grant) string { return string(g.Role) })
	slices.Sort(roles)
	me := &Identity{Name: caller.Name, DisplayName: caller.Name, Groups: caller.Groups, Roles: slices.Compact(roles)}
	for t, err := range c.readableTenants() {
		if err != nil {
			return nil, err
		}
		if t.Name() != mortise.SharedTenant {
			me.Tenants = append(me.Tenants, IdentityTenant{ID: tenantID(t), Name: t.Name()})
		}
	}
	return me, nil
}
