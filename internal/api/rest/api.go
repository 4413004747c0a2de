// Package rest serves an engine over HTTP. It parses, calls the engine and writes
// the answer, and has no rules of its own.
//
// Each topic is a file with one method, which calls [handle] for each of its
// operations and is listed in [API.topics].
package rest

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/kv"
)

// Config describes an API.
type Config struct {
	Engine *mortise.Engine
	// Logger gets the causes of internal errors. The default is slog.Default().
	Logger *slog.Logger
	// Middleware wraps each operation, the first outermost.
	Middleware []Middleware
	// TrialStore opens an empty store for one trial of a process. It may be nil.
	TrialStore func(context.Context) (mortise.Store, error)
}

// Middleware wraps one operation, once, as the API is built. Its handler runs
// before the body is read, with the request's path values set: "tenant" is empty
// for an operation on the cluster. It refuses a request with [WriteError].
type Middleware func(op Operation, next http.Handler) http.Handler

// API is the handler of /api/, /healthz, /readyz and /openapi.json.
type API struct {
	Config
	limits limits.Limits
	routes *router
	spec   *huma.OpenAPI
	drain  sync.Once
}

func (a *API) topics() []func() {
	return []func(){
		a.deployments,
		a.definitions,
		a.documents,
		a.instances,
		a.tokens,
		a.live,
		a.jobs,
		a.resourceTypes,
		a.resources,
		a.events,
		a.tasks,
		a.incidents,
		a.messages,
		a.decisions,
		a.trials,
		a.keyValue,
		a.secrets,
		a.webhooks,
		a.runtime,
		a.access,
		a.health,
		a.openAPI,
	}
}

// New returns the API of an engine.
func New(c Config) *API {
	c.Logger = cmp.Or(c.Logger, slog.Default())
	a := &API{Config: c, limits: limits.Limits(c.Engine.Limits()), routes: &router{}, spec: newSpec()}
	for _, register := range a.topics() {
		register()
	}
	return a
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	a.routes.ServeHTTP(w, r)
}

// tenant takes a name that [API.checkPath] has passed, so never the empty one.
func (a *API) tenant(name string) *mortise.Tenant { return a.Engine.Tenant(name) }

// Role is what a caller must be to use an operation.
type Role string

// The roles, each of which may do all that those before it may.
const (
	// Anyone needs no key.
	Anyone   Role = "anyone"
	Viewer   Role = "viewer"
	Worker   Role = "worker"
	Editor   Role = "editor"
	Operator Role = "operator"
	// Admin is the cluster's administrator, and belongs to no one tenant.
	Admin Role = "admin"
)

// Caller is whoever has signed in. Without sign-in it is the zero value.
type Caller struct {
	// Name is recorded as who paused, and is the default assignee of a claim.
	Name string
	// Admin may write the keys that pause the cluster.
	Admin bool
}

type callerKey struct{}

// WithCaller is how a [Middleware] says who has signed in.
func WithCaller(ctx context.Context, c Caller) context.Context {
	if c.Admin {
		ctx = kv.AsAdministrator(ctx)
	}
	return context.WithValue(ctx, callerKey{}, c)
}

func callerOf(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}
