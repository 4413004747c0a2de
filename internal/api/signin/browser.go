package signin

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

const (
	sessionCookie = "mortise_session"
	// loginCookie holds a sign-in that is under way, so any node can finish it.
	loginCookie     = "mortise_login"
	loginLifetime   = 10 * time.Minute
	sessionLifetime = 8 * time.Hour
)

// Routes returns the handlers of sign-in, by pattern. One that returns an
// error has written no answer.
func (g *Gate) Routes() map[string]func(http.ResponseWriter, *http.Request) error {
	return map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /auth/methods":  g.methods,
		"POST /auth/session": g.exchange,
		"GET /auth/login":    g.login,
		"GET /auth/callback": g.callback,
		"POST /auth/logout":  g.logout,
		"POST /oauth/token":  g.token,
	}
}

func (g *Gate) hasLogin() bool { return g.Provider != nil && g.Provider.config.PublicURL != "" }

func (g *Gate) methods(w http.ResponseWriter, r *http.Request) error {
	open, err := g.Open(r.Context())
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]bool{"open": open, "oidc": g.hasLogin()}) // it fails only if the client has left
	}
	return err
}

// exchange trades an API key for a session, so that no page has to keep the key.
// It takes nothing else: a token or a session would thereby outlive its expiry.
func (g *Gate) exchange(w http.ResponseWriter, r *http.Request) error {
	key, _ := bearer(r)
	caller, err := g.Engine.Authenticate(r.Context(), key)
	if err == nil {
		err = g.startSession(w, r, caller)
	}
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (g *Gate) startSession(w http.ResponseWriter, r *http.Request, caller *mortise.Caller) error {
	lifetime := sessionLifetime
	if g.Provider != nil {
		lifetime = cmp.Or(g.Provider.config.SessionLifetime, lifetime)
	}
	secret, err := auth.Unwrap(g.Engine).StartSession(r.Context(), storedCaller(caller), lifetime)
	if err == nil {
		g.setCookie(w, r, sessionCookie, secret, lifetime)
	}
	return err
}

func (g *Gate) logout(w http.ResponseWriter, r *http.Request) error {
	if err := g.checkOrigin(r); err != nil {
		return err
	}
	if err := auth.Unwrap(g.Engine).EndSession(r.Context(), g.cookie(r, sessionCookie)); err != nil {
		return err
	}
	g.setCookie(w, r, sessionCookie, "", -time.Second)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (g *Gate) oauth() (*oauth2.Config, error) {
	if !g.hasLogin() {
		return nil, fault.New(fault.NotFound, "this server has no browser sign-in, which needs an OpenID Connect issuer and a public URL")
	}
	known, err := g.Provider.current()
	if err != nil {
		return nil, err
	}
	c := g.Provider.config
	return &oauth2.Config{
		ClientID: c.ClientID, ClientSecret: c.ClientSecret, Endpoint: known.endpoints.Endpoint(), RedirectURL: c.PublicURL + "/auth/callback",
		Scopes: append([]string{oidc.ScopeOpenID, "profile", "email"}, c.Scopes...),
	}, nil
}

func (g *Gate) login(w http.ResponseWriter, r *http.Request) error {
	config, err := g.oauth()
	if err != nil {
		return err
	}
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	login := url.Values{"state": {state}, "nonce": {nonce}, "verifier": {verifier}, "next": {localPath(r.URL.Query().Get("next"))}}
	g.setCookie(w, r, loginCookie, login.Encode(), loginLifetime)
	options := []oauth2.AuthCodeOption{oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)}
	if r.URL.Query().Get("prompt") == "login" {
		options = append(options, oauth2.SetAuthURLParam("prompt", "login"))
	}
	http.Redirect(w, r, config.AuthCodeURL(state, options...), http.StatusSeeOther)
	return nil
}

// localPath returns a path that stays on this server when it follows its URL.
func localPath(next string) string {
	if !strings.HasPrefix(next, "/") || len(next) > 1000 {
		return "/"
	}
	return next
}

func (g *Gate) callback(w http.ResponseWriter, r *http.Request) error {
	config, err := g.oauth()
	if err != nil {
		return err
	}
	login, _ := url.ParseQuery(g.cookie(r, loginCookie)) // one that cannot be read has no state
	answer := r.URL.Query()
	if state := login.Get("state"); state == "" || subtle.ConstantTimeCompare([]byte(state), []byte(answer.Get("state"))) != 1 {
		return fault.New(fault.Unauthenticated, "this sign-in did not start in this browser, or took too long; sign in again")
	}
	g.setCookie(w, r, loginCookie, "", -time.Second)
	if code := answer.Get("error"); code == "server_error" || code == "temporarily_unavailable" {
		return unavailable(code)
	}
	if answer.Has("error") {
		return fault.New(fault.Unauthenticated, "the provider refused the sign-in: %.380s", strings.TrimSpace(answer.Get("error")+" "+answer.Get("error_description")))
	}
	ctx := oidc.ClientContext(r.Context(), g.Provider.config.Client)
	tokens, err := config.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(login.Get("verifier")))
	if err != nil {
		return exchangeFailure(err)
	}
	caller, err := g.Provider.signedIn(ctx, tokens, login.Get("nonce"))
	if err == nil && len(caller.Grants) == 0 {
		err = fault.New(fault.Forbidden, "the user %q has no role here: the provider names none in %s", caller.Name, strings.Join(g.Provider.rolesClaims(), " or "))
	}
	if err == nil {
		err = g.startSession(w, r, caller)
	}
	if err == nil {
		http.Redirect(w, r, g.Provider.config.PublicURL+localPath(login.Get("next")), http.StatusSeeOther)
	}
	return err
}

// exchangeFailure tells a code that is refused from a provider that is down. It
// leaves out the answer's body, which may hold tokens.
func exchangeFailure(err error) error {
	refusal, answered := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !answered:
		return unavailable(err)
	case refusal.Response.StatusCode >= 500 || refusal.Response.StatusCode == http.StatusTooManyRequests:
		return unavailable(refusal.Response.Status)
	}
	return fault.New(fault.Unauthenticated, "the provider refused the code: %s %.80s", refusal.Response.Status, refusal.ErrorCode)
}

// cookieName has a prefix over HTTPS, which keeps a sibling host from setting the
// cookie. A forged X-Forwarded-Proto only makes the sender's own cookie stricter.
func (g *Gate) cookieName(r *http.Request, name string) (_ string, secure bool) {
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" || g.Provider != nil && strings.HasPrefix(g.Provider.config.PublicURL, "https:") {
		return "__Host-" + name, true
	}
	return name, false
}

func (g *Gate) cookie(r *http.Request, name string) string {
	name, _ = g.cookieName(r, name)
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

func (g *Gate) setCookie(w http.ResponseWriter, r *http.Request, name, value string, lifetime time.Duration) {
	name, secure := g.cookieName(r, name)
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime / time.Second),
		HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
	})
}
