// Package rest serves the table of operations over HTTP. It routes, checks the role,
// reads the request and writes the answer, and has no rules of its own.
package rest

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/openapi"
	"github.com/mortise-engine/mortise/internal/api/operations"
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
type Middleware func(op *operations.Operation, next http.Handler) http.Handler

// API is the handler of /api/, /healthz, /readyz and /openapi.json.
type API struct {
	Config
	limits limits.Limits
	routes *router
	drain  sync.Once
	// trials has an entry for each trial of a process that is running.
	trials      chan struct{}
	description func() ([]byte, error)
}

// New returns the API of an engine.
func New(c Config) *API {
	c.Logger = cmp.Or(c.Logger, slog.Default())
	a := &API{
		Config: c, limits: limits.Limits(c.Engine.Limits()), routes: &router{},
		trials: make(chan struct{}, trialsAtOnce), description: sync.OnceValues(openapi.Describe),
	}
	for _, op := range operations.All() {
		var handler http.Handler = a.endpoint(op)
		for _, wrap := range slices.Backward(c.Middleware) {
			handler = wrap(op, handler)
		}
		a.routes.add(op.Method, op.Path, handler)
	}
	return a
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	a.routes.ServeHTTP(w, r)
}

// Description implements [operations.Server].
func (a *API) Description() ([]byte, error) { return a.description() }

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
