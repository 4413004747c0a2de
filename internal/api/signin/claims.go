package signin

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

const (
	// rolePrefix keeps another application's role "admin" from counting here.
	rolePrefix = "mortise:"
	// groupPrefix makes a role stand for a group. Keycloak sends no groups unless it is
	// told to, and Entra sends only their ids.
	groupPrefix = rolePrefix + "group:"
)

// claims are those of one token, or of the provider's answer about a user.
type claims map[string]any

// identity is what a provider has said about one subject. The first claims count most.
type identity struct {
	subject string
	sources []claims
}

// callerOf reads the name, the roles and the groups of an identity.
func (p *Provider) callerOf(id identity) (*mortise.Caller, error) {
	if limits.Default().Identifier("subject", id.subject) != nil {
		return nil, fault.New(fault.Unauthenticated, "the token has no usable subject")
	}
	name := p.nameOf(id)
	caller := &mortise.Caller{Name: cmp.Or(name, id.subject), Credential: "oidc:" + id.subject, Grants: []mortise.Grant{}}
	// A token that a client got for itself names no user, except Keycloak's service account.
	caller.Person = slices.ContainsFunc(id.values(nameClaims()...), func(name string) bool { return !strings.HasPrefix(name, "service-account-") })
	var groups []string
	for _, path := range id.values(p.config.GroupsClaim) {
		groups = append(groups, strings.TrimPrefix(path, "/")) // Keycloak writes /sales/north
	}
	for _, value := range id.values(p.rolesClaims()...) {
		if group, ok := strings.CutPrefix(value, groupPrefix); ok {
			groups = append(groups, group)
		}
		for _, g := range p.grantsOf(value) {
			if !slices.Contains(caller.Grants, g) {
				caller.Grants = append(caller.Grants, g)
			}
		}
	}
	// No task can be offered to a group whose name is no identifier.
	groups = slices.DeleteFunc(groups, func(group string) bool { return limits.Default().Identifier("group", group) != nil })
	caller.Groups = slices.Compact(slices.Sorted(slices.Values(groups)))
	return caller, nil
}

// nameClaims are tried in this order. Entra's tokens of version 1.0 have only upn or unique_name.
func nameClaims() []string { return []string{"preferred_username", "upn", "unique_name", "email"} }

// nameOf returns the first name that can be used, or nothing.
func (p *Provider) nameOf(id identity) string {
	tried := nameClaims()
	if p.config.NameClaim != "" {
		tried = []string{p.config.NameClaim}
	}
	for _, claim := range tried {
		for _, source := range id.sources {
			// Tasks follow the name, so it must not be an address that anybody could have typed.
			if claim == "email" && source["email_verified"] == false {
				continue
			}
			if names := source.values(claim); len(names) == 1 && limits.Default().Identifier(claim, names[0]) == nil {
				return names[0]
			}
		}
	}
	return ""
}

// rolesClaims are by default where Entra, and Keycloak for a realm and for a client, put roles.
func (p *Provider) rolesClaims() []string {
	if p.config.RolesClaim != "" {
		return []string{p.config.RolesClaim}
	}
	return []string{"roles", "realm_access.roles", "resource_access." + p.config.ClientID + ".roles"}
}

func (p *Provider) grantsOf(value string) []mortise.Grant {
	if text, ok := strings.CutPrefix(value, rolePrefix); ok && p.config.Groups[value] == nil {
		if g, err := ParseGrant(text); err == nil {
			return []mortise.Grant{g}
		}
	}
	return p.config.Groups[value]
}

func newGrant(role mortise.Role, tenant string) (mortise.Grant, error) {
	g, err := auth.NewGrant(limits.Default(), auth.Role(role), tenant)
	return mortise.Grant{Role: mortise.Role(g.Role), Tenant: g.Tenant}, err
}

// ParseGrant reads ROLE or ROLE:TENANT.
func ParseGrant(text string) (mortise.Grant, error) {
	role, tenant, named := strings.Cut(text, ":")
	g, err := newGrant(mortise.Role(role), tenant)
	if named {
		err = cmp.Or(err, limits.Default().Tenant(tenant))
	}
	return g, err
}

func (id identity) values(names ...string) (all []string) {
	for _, source := range id.sources {
		for _, name := range names {
			all = append(all, source.values(name)...)
		}
	}
	return all
}

// values returns the strings in a claim. A name that no claim has is read as a path with
// dots, whose parts may have dots too. A single string is one value, for a group's name
// may have spaces.
func (c claims) values(name string) (all []string) {
	switch claim := c[name].(type) {
	case string:
		return []string{claim}
	case []any:
		for _, item := range claim {
			if text, ok := item.(string); ok {
				all = append(all, text)
			}
		}
	case nil:
		for i := range len(name) {
			if inner, ok := c[name[:i]].(map[string]any); ok && name[i] == '.' {
				return claims(inner).values(name[i+1:])
			}
		}
	}
	return all
}
