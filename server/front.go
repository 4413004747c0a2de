package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	camundarest "github.com/mortise-engine/mortise/internal/api/camunda/rest"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// WithTracerProvider gives each request a span. With or without it, the trace of a
// traceparent header continues into the handlers of an instance that it starts.
func WithTracerProvider(p trace.TracerProvider) Option {
	return func(c *config) { c.tracer = telemetry.Tracer(p) }
}

// front is what every request passes: it is let in, traced, counted and logged.
// It serves sign-in and the metrics itself.
type front struct {
	*config
	next     http.Handler
	requests *prometheus.HistogramVec
	load     *load
}

func newFront(c *config, next http.Handler) *front {
	f := &front{config: c, next: next, requests: prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "mortise_http_request_duration_seconds", Help: "How long requests took, with any wait that they asked for.",
		Buckets: telemetry.Seconds(),
	}, []string{"route", "status"})}
	f.load = newLoad(c)
	routes := c.gate.Routes()
	routes["GET /metrics"] = f.metrics()
	for pattern, serve := range routes {
		if slices.Contains(c.patterns, pattern) {
			continue // the application serves it itself
		}
		c.mounts.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			if err := serve(w, r); err != nil {
				f.fail(w, r, err)
			}
		})
	}
	return f
}

func (f *front) fail(w http.ResponseWriter, r *http.Request, err error) {
	if strings.HasPrefix(r.URL.Path, camundarest.Prefix) {
		camundarest.Refuse(w, r, f.api.Logger, err)
		return
	}
	if camundagrpc.IsCall(r.URL.Path) {
		camundagrpc.Refuse(w, r, f.api.Logger, err)
		return
	}
	if fault.CodeOf(err) == fault.Internal && r.Context().Err() == nil {
		f.api.Logger.ErrorContext(r.Context(), "a request failed", "route", r.Pattern, "error", err)
	}
	if signin.WantsPage(r) {
		f.gate.ShowFailure(w, r, rest.StatusOf(fault.CodeOf(err)), err)
		return
	}
	rest.WriteError(w, err)
}

func (f *front) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
		f.next.ServeHTTP(w, r) // under any name, with the store down, and unrecorded
		return
	}
	if r.ProtoMajor == 2 {
		engine.GrowStack() // unlike HTTP/1, HTTP/2 runs each request in a new goroutine
	}
	began, answer := time.Now(), &recorder{ResponseWriter: w, front: f}
	ctx, visit, err := f.gate.Enter(r)
	defer visit.Leave()
	ctx = telemetry.Continue(ctx, r.Header.Get("Traceparent"))
	var span trace.Span
	if f.tracer != nil {
		ctx, span = f.tracer.Start(ctx, "request", trace.WithSpanKind(trace.SpanKindServer))
		defer span.End()
	}
	r = r.WithContext(ctx)
	r.Pattern, answer.request = "", r
	if err == nil {
		answer.ticket, err = f.load.admit(r)
		if err == nil {
			defer answer.ticket.leave()
		}
	}
	if err != nil {
		if !camundagrpc.IsCall(r.URL.Path) { // the refusal of a call must be headers alone, and so cannot be flushed
			defer rest.DiscardBody(answer, r)
		}
		f.fail(answer, r, err)
	} else {
		f.next.ServeHTTP(answer, r)
	}

	// A pattern is one of few, whereas a path or a method is the client's to choose.
	route, status, took := cmp.Or(r.Pattern, "(none)"), cmp.Or(camundagrpc.HTTPStatus(w.Header()), answer.status, http.StatusOK), time.Since(began)
	f.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
	if span != nil {
		span.SetName(route)
		span.SetAttributes(attribute.String("http.route", route), attribute.Int("http.response.status_code", status))
		if status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
	}
	f.log(ctx, r, visit.Caller, status, took)
	answer.end()
}

// log leaves out the query and the headers, which may hold secrets.
func (f *front) log(ctx context.Context, r *http.Request, caller *mortise.Caller, status int, took time.Duration) {
	level, message := slog.LevelDebug, "a request was answered"
	if status == http.StatusUnauthorized || status == http.StatusForbidden {
		level, message = slog.LevelInfo, "a request was refused"
	}
	if !f.api.Logger.Enabled(ctx, level) {
		return
	}
	attrs := []any{"route", r.Pattern, "status", status, "duration", took, "remote", r.RemoteAddr}
	if tenant := r.PathValue("tenant"); tenant != "" {
		attrs = append(attrs, "tenant", tenant[:min(len(tenant), 256)])
	}
	if caller != nil {
		attrs = append(attrs, "caller", caller.Name)
	}
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		attrs = append(attrs, "trace_id", span.TraceID().String())
	}
	f.api.Logger.Log(ctx, level, message, attrs...)
}

func (f *front) metrics() func(http.ResponseWriter, *http.Request) error {
	scrape := metricsHandler(f.api.Engine, f.requests)
	return func(w http.ResponseWriter, r *http.Request) error {
		_, err := signin.Require(r, signin.Need{Role: mortise.RoleMonitor})
		if err == nil {
			scrape.ServeHTTP(w, r)
		}
		return err
	}
}
