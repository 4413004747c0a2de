// Package oidctest is an OpenID Connect provider for tests, on loopback. It signs
// in whoever asks, and holds the client to the code flow with PKCE.
package oidctest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"golang.org/x/oauth2"
)

// The one client that the provider knows.
const (
	ClientID     = "mortise"
	ClientSecret = "client-secret"
)

// Claims replace those of a token that is valid and has no roles.
type Claims map[string]any

// Provider lasts as long as its test.
type Provider struct {
	URL string
	// Down makes every request fail.
	Down atomic.Bool

	tb     testing.TB
	key    atomic.Pointer[ecdsa.PrivateKey]
	user   atomic.Pointer[Claims]
	access atomic.Pointer[Claims]
	codes  sync.Map // the query of each sign-in, by its code
}

// Start starts a provider.
func Start(tb testing.TB) *Provider {
	p := &Provider{tb: tb}
	p.ReplaceKey()
	p.SignIn(nil)
	web := httptest.NewServer(p)
	tb.Cleanup(web.Close)
	p.URL = web.URL
	return p
}

// ReplaceKey withdraws the signing key, and publishes a new one.
func (p *Provider) ReplaceKey() {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		p.tb.Fatal(err)
	}
	p.key.Store(key)
}

// SignIn sets the claims of the browsers that sign in from now on.
func (p *Provider) SignIn(c Claims) { p.user.Store(&c) }

// GrantAccess makes the access token of those browsers a signed one, with these claims.
func (p *Provider) GrantAccess(c Claims) { p.access.Store(&c) }

// Token returns a signed token.
func (p *Provider) Token(c Claims) string {
	claims := Claims{"iss": p.URL, "aud": ClientID, "sub": "u1", "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, c)
	token, err := p.sign(claims)
	if err != nil {
		p.tb.Error(err)
	}
	return token
}

func (p *Provider) sign(c Claims) (string, error) {
	payload, err := json.Marshal(c)
	if err != nil {
		return "", err
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: p.key.Load()}, nil)
	if err != nil {
		return "", err
	}
	signed, err := signer.Sign(payload)
	if err != nil {
		return "", err
	}
	return signed.CompactSerialize()
}

func (p *Provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var answer any
	w.Header().Set("Content-Type", "application/json")
	path := r.URL.Path
	switch {
	case p.Down.Load():
		w.WriteHeader(http.StatusBadGateway)
	case path == "/keys":
		answer = Claims{"keys": []any{Claims{"kty": "unknown", "alg": "unknown"}, jose.JSONWebKey{Key: p.key.Load().Public()}}}
	case path == "/authorize":
		query, code := r.URL.Query(), rand.Text()
		p.codes.Store(code, query)
		http.Redirect(w, r, query.Get("redirect_uri")+"?"+url.Values{"code": {code}, "state": query["state"]}.Encode(), http.StatusFound)
	case path == "/token":
		answer = p.redeem(w, r)
	default:
		answer = Claims{
			"issuer": p.URL, "authorization_endpoint": p.URL + "/authorize", "token_endpoint": p.URL + "/token",
			"jwks_uri": p.URL + "/keys", "id_token_signing_alg_values_supported": []string{"ES256", "HS256", "none"},
		}
	}
	_ = json.NewEncoder(w).Encode(answer) // the client reports an answer that broke off
}

func (p *Provider) redeem(w http.ResponseWriter, r *http.Request) Claims {
	stored, _ := p.codes.LoadAndDelete(r.FormValue("code"))
	asked, _ := stored.(url.Values)
	if _, secret, _ := r.BasicAuth(); secret != ClientSecret || asked.Get("redirect_uri") != r.FormValue("redirect_uri") ||
		asked.Get("code_challenge_method") != "S256" || asked.Get("code_challenge") != oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) {
		w.WriteHeader(http.StatusBadRequest)
		return Claims{"error": "invalid_grant"}
	}
	claims := Claims{"nonce": asked.Get("nonce")}
	maps.Copy(claims, *p.user.Load())
	access := "opaque"
	if c := p.access.Load(); c != nil {
		access = p.Token(*c)
	}
	return Claims{"access_token": access, "token_type": "Bearer", "id_token": p.Token(claims)}
}
