package telemetry

import (
	"context"
	"strconv"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// Header is the W3C header that names a request's parent span.
const Header = "traceparent"

// Parent returns the span of ctx as the value of a Header, or nothing.
func Parent(ctx context.Context) string {
	if !trace.SpanContextFromContext(ctx).IsValid() {
		return ""
	}
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return carrier[Header]
}

// Continue returns a context whose spans are children of parent. It ignores a
// parent that is malformed, and one for a context that has a span already.
func Continue(ctx context.Context, parent string) context.Context {
	if parent == "" || trace.SpanContextFromContext(ctx).IsValid() {
		return ctx
	}
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{Header: parent})
}

// Tracer returns the project's tracer, or nil if there is no provider.
func Tracer(p trace.TracerProvider) trace.Tracer {
	if p == nil {
		return nil
	}
	return p.Tracer("github.com/mortise-engine/mortise")
}

// Job is what a span says of a job.
type Job struct {
	Parent, Tenant, Type, Process, Element string
	Key, Instance                          int64
}

// RunJob runs a handler in the trace of its job, and with a tracer in a span of
// its own. The span does not get the text of an error, which may hold data.
func RunJob(ctx context.Context, tracer trace.Tracer, job Job, handle func(context.Context) (any, error)) (any, error) {
	ctx = Continue(ctx, job.Parent)
	if tracer == nil {
		return handle(ctx)
	}
	ctx, span := tracer.Start(ctx, "job "+job.Type, trace.WithSpanKind(trace.SpanKindConsumer), trace.WithAttributes(
		attribute.String("mortise.tenant", job.Tenant),
		attribute.String("mortise.process", job.Process),
		attribute.String("mortise.element", job.Element),
		attribute.String("mortise.instance", strconv.FormatInt(job.Instance, 10)),
		attribute.String("mortise.job", strconv.FormatInt(job.Key, 10)),
	))
	succeeded := false // also after a panic
	defer func() {
		if !succeeded {
			span.SetStatus(codes.Error, "the handler did not complete the job")
		}
		span.End()
	}()
	result, err := handle(ctx)
	succeeded = err == nil
	return result, err
}
