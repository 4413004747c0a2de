package signin

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"golang.org/x/sync/singleflight"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ProviderConfig is server.OIDCConfig, which describes the fields.
type ProviderConfig struct {
	Issuer, ClientID, ClientSecret string
	Audience                       string
	PublicURL                      string
	Scopes                         []string
	RolesClaim                     string
	NameClaim, GroupsClaim         string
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
	c.GroupsClaim = cmp.Or(c.GroupsClaim, "groups")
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
	token, all, err := p.verify(ctx, raw)
	if err != nil {
		return nil, err
	}
	if !p.isForThisServer(token, all) {
		return nil, wrongAudience(token, cmp.Or(p.config.Audience, p.config.ClientID))
	}
	return p.callerOf(identity{token.Subject, []claims{all}})
}

// isForThisServer checks the audience of a bearer token. Unless one is configured, it takes
// the client id in each form: Entra writes it as api://ID, and Keycloak leaves the client
// that asked for a token out of its audience.
func (p *Provider) isForThisServer(token *oidc.IDToken, all claims) bool {
	if p.config.Audience != "" {
		return slices.Contains(token.Audience, p.config.Audience)
	}
	id := p.config.ClientID
	return slices.Contains(token.Audience, id) || slices.Contains(token.Audience, "api://"+id) || all["typ"] == "Bearer" && all["azp"] == id
}

func wrongAudience(token *oidc.IDToken, want string) error {
	return fault.New(fault.Unauthenticated, "the token is refused: its audience is %.200q, and not %q", strings.Join(token.Audience, ", "), want)
}

// issuers are the names under which the provider signs. Entra publishes its version 2.0
// endpoint, and by default signs access tokens under the same tenant's older name.
func (p *Provider) issuers() []string {
	rest, isEntra := strings.CutPrefix(p.config.Issuer, "https://login.microsoftonline.com/")
	if tenant, isCurrent := strings.CutSuffix(rest, "/v2.0"); isEntra && isCurrent {
		return []string{p.config.Issuer, "https://sts.windows.net/" + tenant + "/"}
	}
	if p.config.Issuer == "https://accounts.google.com" {
		return []string{p.config.Issuer, "accounts.google.com"} // Google uses both
	}
	return []string{p.config.Issuer}
}

// signedIn returns who has signed in with a browser. The ID token says who that is. What it
// leaves out may be in the access token, as Keycloak's roles are, or at the userinfo endpoint.
func (p *Provider) signedIn(ctx context.Context, tokens *oauth2.Token, nonce string) (*mortise.Caller, error) {
	raw, _ := tokens.Extra("id_token").(string)
	token, all, err := p.verify(ctx, raw)
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(token.Audience, p.config.ClientID):
		return nil, wrongAudience(token, p.config.ClientID)
	case token.Nonce != nonce:
		return nil, fault.New(fault.Unauthenticated, "the token belongs to another sign-in")
	}
	id := identity{token.Subject, []claims{all}}
	// An access token may be opaque, or meant for another service, and is then passed over.
	if access, more, err := p.verify(ctx, tokens.AccessToken); err == nil && access.Subject == id.subject && p.isForThisServer(access, more) {
		id.sources = append(id.sources, more)
	}
	caller, err := p.callerOf(id)
	if err != nil {
		return nil, err
	}
	if len(caller.Grants) > 0 && p.nameOf(id) != "" && len(caller.Groups) > 0 {
		return caller, nil
	}
	more, err := p.userInfo(ctx, tokens, id.subject)
	if err != nil && len(caller.Grants) == 0 {
		return nil, unavailable(err)
	}
	id.sources = append(id.sources, more)
	return p.callerOf(id)
}

// userInfo returns what the provider's userinfo endpoint says of a subject, if it has one.
func (p *Provider) userInfo(ctx context.Context, tokens *oauth2.Token, subject string) (all claims, err error) {
	known, err := p.current()
	if err != nil || known.endpoints.UserInfoEndpoint() == "" {
		return nil, err
	}
	info, err := known.endpoints.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil {
		return nil, errors.New("its userinfo endpoint failed") // the cause may quote a token
	}
	if info.Subject == subject {
		err = info.Claims(&all)
	}
	return all, err
}
