// Package server serves an engine over HTTP: the API under /api/, its description
// at /openapi.json, the probes /healthz and /readyz, /metrics, sign-in under /auth/,
// and Camunda 8's clients: REST under /v2/, and gRPC if the server has [EnableHTTP2].
// It takes webhooks under /webhooks/ and /inbound/, which need what their model asks for and no key.
//
// It asks for credentials as soon as there are any. Until then it answers only its
// own machine: see [WithInsecure] and [WithAuthenticator].
//
// To serve it under a path of your own, wrap it in [http.StripPrefix]. Middleware of
// your own goes around it in the same way.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	camundarest "github.com/mortise-engine/mortise/internal/api/camunda/rest"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Option configures a handler.
type Option func(*config)

type config struct {
	api      rest.Config
	gate     signin.Gate
	tracer   trace.Tracer
	mounts   *http.ServeMux
	patterns []string

	maxRequests          int
	perTenant, perCaller RequestLimits
}

// WithLogger sets where requests and the causes of internal errors go. The default is
// slog.Default().
func WithLogger(logger *slog.Logger) Option { return func(c *config) { c.api.Logger = logger } }

// WithTrialStore lets editors try a process that is not published, as Studio's
// "Try it" does. Each trial calls open for an empty store in memory, and closes it.
// The server brings no such store of its own, so that it links no database driver.
func WithTrialStore(open func(context.Context) (mortise.Store, error)) Option {
	return func(c *config) { c.api.TrialStore = open }
}

// WithHandler serves h beside the API, for a pattern as [http.ServeMux] takes it.
// The API's own paths come first, so "/" gets all others. H is asked for no
// credentials.
func WithHandler(pattern string, h http.Handler) Option {
	return func(c *config) {
		c.mounts.Handle(pattern, h)
		c.patterns = append(c.patterns, pattern)
	}
}

// New returns the handler of an engine. It starts nothing, and needs no closing.
//
// Call [mortise.Engine.Drain] before [http.Server.Shutdown]: that ends the long
// polls, for which Shutdown would wait.
func New(engine *mortise.Engine, options ...Option) http.Handler {
	c := config{api: rest.Config{Engine: engine}, gate: signin.Gate{Engine: engine}, mounts: http.NewServeMux()}
	for _, option := range options {
		option(&c)
	}
	c.api.Logger = cmp.Or(c.api.Logger, slog.Default())
	c.api.Middleware = append(c.api.Middleware, c.api.Guard)
	service := camunda.New(engine)
	native, compatible, calls := rest.New(c.api), camundarest.New(service, c.api.Logger), camundagrpc.New(service, c.api.Logger)
	webhooks := http.NewServeMux()
	webhooks.HandleFunc(rest.WebhookPattern, native.ServeWebhook)
	// An application that has mounted this path itself keeps it.
	if !slices.ContainsFunc(c.patterns, func(pattern string) bool { return strings.Contains(pattern, "/inbound/") }) {
		webhooks.HandleFunc(rest.InboundPattern, native.ServeInbound)
		webhooks.HandleFunc(rest.TenantInboundPattern, native.ServeInbound)
	}
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, camundarest.Prefix) {
			compatible.ServeHTTP(w, r)
			return
		}
		if camundagrpc.IsCall(r.URL.Path) {
			calls.ServeHTTP(w, r)
			return
		}
		if !isNative(r.URL.Path) {
			if _, pattern := webhooks.Handler(r); pattern != "" {
				webhooks.ServeHTTP(w, r)
				return
			}
			_, pattern := c.mounts.Handler(r)
			// A sender with a wrong address learns more from this than from what is mounted at "/".
			if strings.HasPrefix(r.URL.Path, "/webhooks/") && !strings.Contains(pattern, "/webhooks/") {
				rest.WriteError(w, fault.New(fault.NotFound, "a webhook's path is %s", rest.WebhookPattern))
				return
			}
			// A test that was pointed at an ordinary server learns why it gets no clock.
			if camundarest.IsManagement(r.URL.Path) && !strings.Contains(pattern, "/actuator") {
				compatible.ServeHTTP(w, r)
				return
			}
			if pattern != "" {
				c.mounts.ServeHTTP(w, r)
				return
			}
		}
		native.ServeHTTP(w, r)
	})
	return rooted(camundarest.ByVersion(newFront(&c, handler)))
}

func isNative(path string) bool {
	return strings.HasPrefix(path, "/api/") || path == "/healthz" || path == "/readyz" || path == "/openapi.json"
}

// rooted gives back the slash that a stripped prefix such as "/workflows/" took.
func rooted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/") {
			r = r.Clone(r.Context())
			r.URL.Path = "/" + r.URL.Path
			if r.URL.RawPath != "" {
				r.URL.RawPath = "/" + r.URL.RawPath
			}
		}
		next.ServeHTTP(w, r)
	})
}
