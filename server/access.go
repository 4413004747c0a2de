package server

import (
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// WithInsecure lets a server without credentials answer other machines, and under
// any name. Everyone who can reach it is then its administrator. It changes nothing
// once there are credentials.
func WithInsecure() Option { return func(c *config) { c.gate.Insecure = true } }

// WithAuthenticator lets your application say who sends a request. It returns nil
// for one that it does not know, which then needs a key, a token or a session. The
// server counts as having credentials.
func WithAuthenticator(identify func(*http.Request) (*mortise.Caller, error)) Option {
	return func(c *config) { c.gate.Custom = identify }
}

// OIDCConfig describes an OpenID Connect provider.
type OIDCConfig struct {
	// Issuer is the provider's URL, and ClientID this server's name there.
	// ClientSecret is empty for a public client.
	Issuer, ClientID, ClientSecret string
	// Audience must be among those of a bearer token. By default a token must be for
	// ClientID: by that audience, by Entra's api://ClientID, or by Keycloak's azp.
	Audience string
	// PublicURL is where browsers reach this handler, and turns their sign-in on.
	// Register PublicURL + "/auth/callback" with the provider.
	PublicURL string
	// Scopes are asked for besides openid, profile and email.
	Scopes []string
	// RolesClaim names the claim that holds values such as "mortise:admin" and
	// "mortise:editor:acme". It may be a path with dots. By default they are read from
	// roles, realm_access.roles and resource_access.ClientID.roles.
	RolesClaim string
	// NameClaim holds the name that tasks are assigned to. The default is the first of
	// preferred_username, upn, unique_name, email and sub. GroupsClaim holds the groups
	// that tasks are offered to, and is "groups" by default.
	NameClaim, GroupsClaim string
	// Groups gives roles to other values of RolesClaim.
	Groups map[string][]mortise.Grant
	// SessionLifetime is how long a browser stays signed in, with the roles that it
	// had at sign-in. The default is 8 hours.
	SessionLifetime time.Duration
	// Client makes the requests to the provider.
	Client *http.Client
}

// OIDC is an OpenID Connect provider.
type OIDC struct{ provider *signin.Provider }

// NewOIDC checks a configuration. The provider is not asked before the first token
// or sign-in, so a server starts while it is down.
func NewOIDC(c OIDCConfig) (*OIDC, error) {
	provider, err := signin.NewProvider(signin.ProviderConfig(c))
	if err != nil {
		return nil, err
	}
	return &OIDC{provider}, nil
}

// WithOIDC accepts a provider's tokens as well as API keys. The server counts as
// having credentials.
func WithOIDC(o *OIDC) Option { return func(c *config) { c.gate.Provider = o.provider } }
