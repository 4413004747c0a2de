package cli

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/server"
)

// access holds the flags of serve that say who gets in, and how.
type access struct {
	insecure          bool
	certFile, keyFile string
	patience          time.Duration
	oidc              server.OIDCConfig
	groups            []string

	// prepare sets these.
	options []server.Option
	tls     *tls.Config
}

func accessFlags(cmd *cobra.Command) *access {
	a, flags := &access{}, cmd.Flags()
	flags.BoolVar(&a.insecure, "insecure", false, "while there are no credentials, let in everyone who can reach the address")
	flags.StringVar(&a.certFile, "tls-cert", "", "serve HTTPS with the certificate chain in this PEM `FILE`")
	flags.StringVar(&a.keyFile, "tls-key", "", "the PEM `FILE` with the certificate's private key")
	durationFlag(cmd, &a.patience, "client-timeout", time.Minute, "how long a client may take to send a request, or to take a piece of an answer")
	flags.StringVar(&a.oidc.Issuer, "oidc-issuer", "", "accept the tokens of the OpenID Connect provider at this `URL`")
	flags.StringVar(&a.oidc.ClientID, "oidc-client-id", "", "this server's `ID` at the provider")
	flags.StringVar(&a.oidc.ClientSecret, "oidc-client-secret", "", "its `SECRET` there; prefer MORTISE_OIDC_CLIENT_SECRET")
	flags.StringVar(&a.oidc.Audience, "oidc-audience", "", "the `AUDIENCE` of bearer tokens (default the client id)")
	flags.StringSliceVar(&a.oidc.Scopes, "oidc-scopes", nil, "the `SCOPES` to ask for besides openid, profile and email")
	flags.StringVar(&a.oidc.RolesClaim, "oidc-roles-claim", "", "the `CLAIM` with values such as mortise:admin and mortise:editor:acme (default roles, and Keycloak's realm and client roles)")
	flags.StringSliceVar(&a.groups, "oidc-group", nil, "give a role to another value of that claim, as `VALUE=ROLE[:TENANT]`; may be repeated")
	flags.StringVar(&a.oidc.NameClaim, "oidc-name-claim", "", "the `CLAIM` with the name that tasks are assigned to (default preferred_username, upn, unique_name or email)")
	flags.StringVar(&a.oidc.GroupsClaim, "oidc-groups-claim", "", "the `CLAIM` with the groups that tasks are offered to (default groups)")
	flags.StringVar(&a.oidc.PublicURL, "public-url", "", "the `URL` at which browsers reach the server, for their sign-in at the provider")
	durationFlag(cmd, &a.oidc.SessionLifetime, "oidc-session-lifetime", 8*time.Hour, "how long a browser stays signed in")
	return a
}

// prepare checks the flags, before anything is opened.
func (a *access) prepare(logger *slog.Logger) error {
	if a.patience <= 0 {
		return usagef("--client-timeout must be above zero")
	}
	if a.insecure {
		a.options = append(a.options, server.WithInsecure())
	}
	if err := a.prepareOIDC(); err != nil {
		return err
	}
	if a.certFile == "" && a.keyFile == "" {
		return nil
	}
	if a.certFile == "" || a.keyFile == "" {
		return usagef("--tls-cert and --tls-key go together")
	}
	c := &certificate{certFile: a.certFile, keyFile: a.keyFile, logger: logger}
	a.tls = &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: c.get}
	return c.load()
}

func (a *access) prepareOIDC() error {
	if a.oidc.Issuer == "" {
		// Half a configuration must not leave the server open.
		if a.oidc.ClientID+a.oidc.ClientSecret+a.oidc.Audience+a.oidc.NameClaim+a.oidc.GroupsClaim != "" || len(a.groups) > 0 {
			return usagef("--oidc-issuer is missing")
		}
		return nil
	}
	a.oidc.Groups = map[string][]mortise.Grant{}
	for _, group := range a.groups {
		at := strings.LastIndex(group, "=") // an LDAP group has some in its name
		if at < 1 {
			return usagef("--oidc-group takes VALUE=ROLE or VALUE=ROLE:TENANT, not %q", group)
		}
		grant, err := signin.ParseGrant(group[at+1:])
		if err != nil {
			return usagef("--oidc-group %s: %w", group, err)
		}
		a.oidc.Groups[group[:at]] = append(a.oidc.Groups[group[:at]], grant)
	}
	provider, err := server.NewOIDC(a.oidc)
	if err != nil {
		return usageError{err}
	}
	a.options = append(a.options, server.WithOIDC(provider))
	return nil
}

// checkAddress refuses to let other machines reach a server without credentials.
func (a *access) checkAddress(ctx context.Context, address, url string, logger *slog.Logger) error {
	if _, _, err := net.SplitHostPort(address); err != nil || signin.IsLoopback(address) {
		return nil // listen refuses a malformed one
	}
	guarded := a.oidc.Issuer != ""
	if !guarded && requireDatabase(url) == nil {
		err := withEngine(ctx, openStore, url, logger, func(engine *mortise.Engine) (err error) {
			guarded, err = engine.HasAPIKeys(ctx)
			return err
		}, engine.Manual)
		if err != nil {
			return err
		}
	}
	switch {
	case !guarded && !a.insecure:
		return fmt.Errorf("without credentials the server listens on loopback only, and %s is not; "+
			"create a key with \"mortise key create --db URL --role admin\", set --oidc-issuer, or pass --insecure", address)
	case !guarded:
		logger.Warn("there are no credentials: everyone who can reach the server is its administrator")
	case a.tls == nil:
		logger.Warn("credentials arrive unencrypted, unless a proxy adds TLS; see --tls-cert")
	}
	return nil
}

func (a *access) scheme() string {
	if a.tls != nil {
		return "https"
	}
	return "http"
}

func (a *access) serve(web *http.Server, listener net.Listener) error {
	server.SetTimeouts(web, a.patience)
	web.TLSConfig = a.tls.Clone() // a server changes it
	if a.tls != nil {
		return web.ServeTLS(listener, "", "")
	}
	return web.Serve(listener)
}

// certificate reads its files again every minute, so a renewal needs no restart.
type certificate struct {
	certFile, keyFile string
	logger            *slog.Logger

	mu      sync.Mutex
	current *tls.Certificate
	read    time.Time
}

func (c *certificate) load() error {
	c.read = time.Now()
	pair, err := tls.LoadX509KeyPair(c.certFile, c.keyFile)
	if err != nil {
		return fmt.Errorf("cannot use the certificate %s with the key %s: %w", c.certFile, c.keyFile, err)
	}
	c.current = &pair
	return nil
}

func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.read) >= time.Minute {
		if err := c.load(); err != nil {
			c.logger.Warn("kept the earlier certificate", "error", err)
		}
	}
	return c.current, nil
}
