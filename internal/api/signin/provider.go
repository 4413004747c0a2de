package signin

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/sync/singleflight"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// ProviderConfig is server.OIDCConfig, which describes the fields.
type ProviderConfig struct {
	Issuer, ClientID, ClientSecret string
	Audience                       string
	PublicURL                      string
	Scopes                         []string
	RolesClaim                     string
	Groups                         map[string][]mortise.Grant
	SessionLifetime                time.Duration
	Client                         *http.Client
}

// Provider is an OpenID Connect provider. It is first asked when it is needed, so
// a server starts, and takes API keys, while the provider is down.
type Provider struct {
	config     ProviderConfig
	published  atomic.Pointer[published]
	refreshing singleflight.Group
	now        func() time.Time
}

// NewProvider checks a configuration.
func NewProvider(c ProviderConfig) (*Provider, error) {
	err := checkURL("issuer", c.Issuer)
	if c.PublicURL != "" {
		err = cmp.Or(err, checkURL("public URL", c.PublicURL))
	}
	switch {
	case err != nil:
		return nil, err
	case c.ClientID == "":
		return nil, fault.New(fault.InvalidRequest, "OpenID Connect needs a client id")
	case c.SessionLifetime < 0:
		return nil, fault.New(fault.InvalidRequest, "the lifetime of a session is negative")
	}
	groups := map[string][]mortise.Grant{}
	for name, grants := range c.Groups {
		for _, g := range grants {
			if g, err = newGrant(g.Role, g.Tenant); err != nil {
				return nil, fault.New(fault.InvalidRequest, "the group %q: %w", name, err)
			}
			groups[name] = append(groups[name], g)
		}
	}
	c.Groups, c.PublicURL = groups, strings.TrimRight(c.PublicURL, "/")
	c.Audience, c.RolesClaim = cmp.Or(c.Audience, c.ClientID), cmp.Or(c.RolesClaim, "roles")
	c.Client = cmp.Or(c.Client, &http.Client{Timeout: 10 * time.Second})
	return &Provider{config: c, now: time.Now}, nil
}

func checkURL(what, text string) error {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.RawQuery != "" || u.Fragment != "" || u.Scheme != "https" && (u.Scheme != "http" || !IsLoopback(u.Host)) {
		return fault.New(fault.InvalidRequest, "the %s is %q, and must be an https URL without a query; http will do on loopback only", what, text)
	}
	return nil
}

func (p *Provider) bearer(ctx context.Context, raw string) (*mortise.Caller, error) {
	token, err := p.verify(ctx, raw, p.config.Audience)
	if err != nil {
		return nil, err
	}
	return p.callerOf(token)
}

func (p *Provider) callerOf(token *oidc.IDToken) (*mortise.Caller, error) {
	var claims map[string]any
	if err := token.Claims(&claims); err != nil || limits.Default().Identifier("subject", token.Subject) != nil {
		return nil, fault.New(fault.Unauthenticated, "the token has no usable subject")
	}
	caller := &mortise.Caller{Name: token.Subject, Credential: "oidc:" + token.Subject, Grants: []mortise.Grant{}}
	for _, claim := range []string{"email", "preferred_username"} {
		if name, _ := claims[claim].(string); limits.Default().Identifier(claim, name) == nil {
			caller.Name = name
		}
	}
	for _, value := range claimValues(claims, p.config.RolesClaim) {
		for _, g := range p.grantsOf(value) {
			if !slices.Contains(caller.Grants, g) {
				caller.Grants = append(caller.Grants, g)
			}
		}
	}
	return caller, nil
}

// rolePrefix keeps another application's role "admin" from counting here.
const rolePrefix = "mortise:"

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

// claimValues returns the strings in a claim. A name that no claim has is read as
// a path with dots. A single string is one value, for a group's name may have spaces.
func claimValues(claims map[string]any, name string) (values []string) {
	switch claim := claims[name].(type) {
	case string:
		return []string{claim}
	case []any:
		for _, item := range claim {
			if text, ok := item.(string); ok {
				values = append(values, text)
			}
		}
	case nil:
		first, rest, _ := strings.Cut(name, ".")
		if inner, ok := claims[first].(map[string]any); ok {
			return claimValues(inner, rest)
		}
	}
	return values
}
