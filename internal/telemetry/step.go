package telemetry

import (
	"context"

	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

// BeginStep gives a try of a step a span of its own, if its job has one.
func BeginStep(ctx context.Context, name string) (_ context.Context, end func(failed bool)) {
	job := trace.SpanFromContext(ctx)
	if !job.IsRecording() {
		return ctx, func(bool) {}
	}
	ctx, span := job.TracerProvider().Tracer("github.com/mortise-engine/mortise").Start(ctx, "step "+name)
	return ctx, func(failed bool) {
		if failed {
			span.SetStatus(codes.Error, "the try failed")
		}
		span.End()
	}
}
