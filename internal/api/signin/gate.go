// Package signin finds out who sends a request, and whether they may. A server
// passes each request through [Gate.Enter], and a handler that needs a role then
// calls [Require]. One that does not, such as a webhook's, is open to all.
package signin

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Gate holds the ways to sign in to one server.
type Gate struct {
	Engine *mortise.Engine
	// Provider is nil without OpenID Connect.
	Provider *Provider
	// Custom, if set, is asked first. It returns nil for a request that is not its own.
	Custom func(*http.Request) (*mortise.Caller, error)
	// Insecure lifts the rules for a server without credentials.
	Insecure bool

	origins http.CrossOriginProtection
}

// Visit is one request. It is used by that request's goroutine only.
type Visit struct {
	gate *Gate
	// Caller is nil until a handler has asked, and if sign-in failed.
	Caller *mortise.Caller
	// anonymous says that the server has no credentials.
	anonymous bool
	leave     []func()
}

type visitKey struct{}

// Enter returns the context in which to serve r. It refuses only what a server
// without credentials must not answer at all. The visit must end with Leave.
func (g *Gate) Enter(r *http.Request) (context.Context, *Visit, error) {
	v := &Visit{gate: g}
	ctx := context.WithValue(r.Context(), visitKey{}, v)
	if foreign := g.checkLocal(r); foreign != nil {
		if open, err := g.Open(ctx); err != nil {
			return ctx, v, err
		} else if open {
			return ctx, v, foreign
		}
	}
	return ctx, v, nil
}

// Open reports whether the server has no credentials, and so asks for none.
func (g *Gate) Open(ctx context.Context) (bool, error) {
	if g.Provider != nil || g.Custom != nil {
		return false, nil
	}
	guarded, err := g.Engine.HasAPIKeys(ctx)
	return !guarded && err == nil, err
}

// Sender returns who sends r. On an open server that is an anonymous administrator.
func Sender(r *http.Request) (access.Sender, error) {
	v, err := signedIn(r)
	if err != nil {
		return access.Sender{}, err
	}
	return v.sender(r)
}

func (v *Visit) sender(r *http.Request) (access.Sender, error) {
	named, err := namedPerson(r.Header, limits.Limits(v.gate.Engine.Limits()))
	return access.Sender{Caller: v.Caller, Anonymous: v.anonymous, Named: named, Target: r.URL.Path}, err
}

// Anonymous returns the caller of an open server.
func Anonymous() *mortise.Caller {
	return &mortise.Caller{Name: "anonymous", Grants: []mortise.Grant{{Role: mortise.RoleAdmin}}}
}

// Identified returns the caller that [Require] has passed, or nil on an open server.
func Identified(ctx context.Context) *mortise.Caller {
	if v, ok := ctx.Value(visitKey{}).(*Visit); ok && !v.anonymous {
		return v.Caller
	}
	return nil
}

func signedIn(r *http.Request) (*Visit, error) {
	v, ok := r.Context().Value(visitKey{}).(*Visit)
	if !ok {
		return nil, errors.New("the request did not come through the server's gate")
	}
	if v.Caller != nil {
		return v, nil
	}
	open, err := v.gate.Open(r.Context())
	if open {
		v.Caller, v.anonymous = Anonymous(), true
	} else if err == nil {
		v.Caller, err = v.gate.identify(r)
	}
	return v, err
}

func (g *Gate) identify(r *http.Request) (*mortise.Caller, error) {
	token, isBearer := bearer(r)
	if !isBearer {
		// A browser adds anything else by itself, also to another site's request.
		if err := g.checkOrigin(r); err != nil {
			return nil, err
		}
	}
	if g.Custom != nil {
		if caller, err := g.Custom(r); err != nil {
			return nil, err
		} else if caller != nil {
			return caller, nil
		}
	}
	if isBearer {
		return g.holderOf(r.Context(), token)
	}
	if _, password, ok := r.BasicAuth(); ok && strings.HasPrefix(password, auth.KeyPrefix) {
		return g.Engine.Authenticate(r.Context(), password)
	}
	if secret := g.cookie(r, sessionCookie); secret != "" {
		return g.session(r.Context(), secret)
	}
	return nil, fault.New(fault.Unauthenticated, "this server needs credentials; send an API key as Authorization: Bearer KEY")
}

func bearer(r *http.Request) (token string, ok bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

func (g *Gate) holderOf(ctx context.Context, token string) (*mortise.Caller, error) {
	if auth.IsToken(token) {
		return g.tokenHolder(ctx, token)
	}
	if g.Provider == nil || strings.HasPrefix(token, auth.KeyPrefix) {
		return g.Engine.Authenticate(ctx, token)
	}
	return g.Provider.bearer(ctx, token)
}

// Need is what a request asks for.
type Need = access.Need

// Require refuses a caller without the role. Otherwise it returns the context in
// which to call the engine, so that a change is audited. It ends soon after the
// caller's credential does.
func Require(r *http.Request, n Need) (context.Context, error) {
	return require(r, n, r.Method == http.MethodGet)
}

// RequireForStream is Require for a request that only its client ends. A provider's token
// ends it by expiring, as it ends a GET.
func RequireForStream(r *http.Request, n Need) (context.Context, error) { return require(r, n, true) }

func require(r *http.Request, n Need, endless bool) (context.Context, error) {
	v, err := signedIn(r)
	if err != nil {
		return nil, err
	}
	from, err := v.sender(r)
	if err != nil {
		return nil, err
	}
	return from.Require(v.watch(r, endless), n)
}
