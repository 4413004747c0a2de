package server_test

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/telemetry"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

func (n *node) expectMetrics(lines ...string) string {
	n.t.Helper()
	text := n.expect(200, "GET /metrics", "").body
	for _, line := range lines {
		if !strings.Contains(text, "\nmortise_"+line+"\n") {
			name := line[:strings.IndexAny(line, "{ ")]
			n.t.Errorf("want %s among %q", line, regexp.MustCompile(`(?m)^mortise_`+name+`.*`).FindAllString(text, -1))
		}
	}
	return text
}

func TestMetricsCountWhatWasCommitted(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n, ctx := newNode(t, url), t.Context()
		acme := n.Tenant("acme")
		n.deploy("acme", sketch.Line("p", sketch.Service("work"), sketch.Catch("rest", sketch.After("PT1M"))), sketch.Line("q", sketch.Service("idle")))
		must(mortise.Handle(n, "work", func(_ context.Context, in struct{ Fail bool }) (any, error) {
			if in.Fail {
				return nil, mortise.Permanent(errors.New(secretText))
			}
			return nil, nil
		}))(t)
		for _, body := range []string{`{"process": "p"}`, `{"process": "p", "variables": {"fail": true}}`} {
			n.expect(201, "POST /api/v1/tenants/acme/instances", body)
		}
		check(t, acme.Cancel(ctx, must(acme.Start(ctx, "q", nil))(t).Key))
		n.expect(404, "POST /api/v1/tenants/acme/instances", `{"process": "missing"}`)
		n.expect(404, "MADEUP /made/up", "")
		n.Advance(0)
		n.Downtime(time.Minute + 7*time.Second)
		check(t, n.Pause(ctx, "", ""))
		for range 2 {
			must(acme.BroadcastSignal(ctx, "s", nil))(t)
			n.Downtime(3 * time.Second)
		}

		text := n.expectMetrics(
			`instances_started_total{process="p",tenant="acme"} 2`,
			`instances_ended_total{process="p",state="completed",tenant="acme"} 1`,
			`instances_ended_total{process="q",state="canceled",tenant="acme"} 1`,
			`jobs_created_total{tenant="acme",type="work"} 2`,
			`jobs_ended_total{outcome="completed",tenant="acme",type="work"} 1`,
			`jobs_ended_total{outcome="withdrawn",tenant="acme",type="idle"} 1`,
			`jobs_failed_total{tenant="acme",type="work"} 1`,
			`handler_duration_seconds_count{outcome="completed",type="work"} 1`,
			`handler_duration_seconds_count{outcome="failed",type="work"} 1`,
			`incidents_raised_total{code="job-failed",process="p",tenant="acme"} 1`, `incidents_open 1`,
			`timer_lag_seconds_sum 7`, `timer_lag_seconds_bucket{le="5"} 0`, `timer_lag_seconds_bucket{le="10"} 1`,
			`event_backlog{tenant="acme"} 2`, `event_backlog_age_seconds{tenant="acme"} 6`, `paused 1`, `draining 0`, `store_up 1`,
			`http_request_duration_seconds_count{route="POST /api/v1/tenants/{tenant}/instances",status="201"} 2`,
			`http_request_duration_seconds_count{route="(none)",status="404"} 1`,
		)
		if problems := must(promlint.New(strings.NewReader(text)).Lint())(t); len(problems) > 0 || !regexp.MustCompile(`mortise_commits_total [1-9]`).MatchString(text) {
			t.Errorf("the metrics count no commit, or have the problems %v", problems)
		}
		if log := n.log.String(); !strings.Contains(log, `"msg":"an incident was raised","tenant":"acme","process":"p"`) || strings.Contains(log, secretText) {
			t.Errorf("the log is %s", log)
		}
	})
}

func TestNamesCannotGrowTheMetricsWithoutBound(t *testing.T) {
	n := newNode(t, "sqlite::memory:")
	n.deploy(mortise.SharedTenant, sketch.Line("p"))
	for i := range telemetry.MaxSeries + 5 {
		n.expect(201, fmt.Sprintf("POST /api/v1/tenants/t%%22%d/instances", i), `{"process": "p"}`)
	}
	text := n.expectMetrics(`instances_started_total{process="(other)",tenant="(other)"} 5`, `instances_started_total{process="p",tenant="t\"0"} 1`)
	if got := strings.Count(text, "\nmortise_instances_started_total"); got != telemetry.MaxSeries+1 {
		t.Errorf("there are %d series", got)
	}
}

const (
	traceID     = "0af7651916cd43dd8448eb211c80319c"
	traceParent = "00-" + traceID + "-b7ad6b7169203331-01"
)

// spanOf starts a handler that sends the span of its context.
func spanOf(t *testing.T, host mortise.Host, jobType string) <-chan trace.SpanContext {
	spans := make(chan trace.SpanContext, 1)
	worker := must(mortise.Handle(host, jobType, func(ctx context.Context, _ struct{}) (any, error) {
		spans <- trace.SpanContextFromContext(ctx)
		return nil, nil
	}))(t)
	t.Cleanup(func() { worker.Stop(context.Background()) })
	return spans
}

// The handlers are on another node, so the trace can only come from the store.
func TestATraceContinuesIntoHandlers(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		recorded := tracetest.NewSpanRecorder()
		provider := sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(recorded))
		here := newNode(t, url, server.WithTracerProvider(provider))
		there := newNodeWith(t, url, []mortise.Option{mortise.WithTracerProvider(provider)})
		here.deploy("acme", sketch.Line("child", sketch.Service("remote")), sketch.Line("p", sketch.Service("local"), sketch.Call("call", "child")))
		ctx, caller := provider.Tracer("test").Start(t.Context(), "caller")
		must(here.client("").Tenant("acme").Start(ctx, "p", nil))(t)
		caller.End()

		local := spanOf(t, there, "local")
		there.Advance(0)
		inHandler := map[string]trace.SpanContext{"job local": <-local}
		inHandler["job remote"] = <-spanOf(t, there.client("", client.WithTracerProvider(provider)).Tenant("acme"), "remote")
		spans := map[string]sdktrace.ReadOnlySpan{}
		for _, span := range recorded.Started() {
			spans[span.Name()] = span
		}
		const start = "POST /api/v1/tenants/{tenant}/instances"
		for child, parent := range map[string]string{start: "caller", "job local": start, "job remote": start} {
			if spans[child] == nil || spans[parent] == nil || !spans[child].Parent().WithRemote(false).Equal(spans[parent].SpanContext()) {
				t.Fatalf("%q is no child of %q among %v", child, parent, spans)
			}
			if seen, ok := inHandler[child]; ok && !seen.Equal(spans[child].SpanContext()) {
				t.Errorf("the handler ran outside the span %q", child)
			}
		}
	})
}

func TestATraceContinuesWithoutAProvider(t *testing.T) {
	n := newNode(t, anyStore(t))
	n.deploy("acme", sketch.Process("p", sketch.Start("start", sketch.Message("go", "")), sketch.Service("work"), sketch.Flow("start", "work")))
	spans := spanOf(t, n, "work")
	for header, want := range map[string]string{traceParent: traceID, "00-malformed": trace.TraceID{}.String(), "": trace.TraceID{}.String()} {
		n.expect(202, "POST /api/v1/tenants/acme/messages", `{"name": "go"}`, "Traceparent", header)
		if got := (<-spans).TraceID().String(); got != want {
			t.Errorf("%q continued as trace %s", header, got)
		}
	}
	n.web.Close()
	if !strings.Contains(n.log.String(), `"tenant":"acme","caller":"anonymous","trace_id":"`+traceID) {
		t.Errorf("the log is %s", n.log)
	}
}

func TestTheLibraryLinksNoTelemetryBackend(t *testing.T) {
	linked := must(exec.CommandContext(t.Context(), "go", "list", "-deps", "..", "../store/sqlite", "../client").Output())(t)
	if found := regexp.MustCompile(`.*(prometheus|otel/sdk|otel/exporters|grpc|go-oidc).*`).FindAll(linked, -1); found != nil {
		t.Errorf("it links %s", found)
	}
}
