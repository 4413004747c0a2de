package client

import (
	"context"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// WithTracerProvider is as [mortise.WithTracerProvider], for this client's workers.
// With or without it, each call sends the trace of its context to the server.
func WithTracerProvider(p trace.TracerProvider) Option {
	return func(c *Client) { c.tracer = telemetry.Tracer(p) }
}

type handler = func(context.Context, *mortise.Job) (any, error)

func (c *Client) traced(do handler) handler {
	return func(ctx context.Context, job *mortise.Job) (any, error) {
		return telemetry.RunJob(ctx, c.tracer, telemetry.Job{
			Parent: job.TraceParent, Tenant: job.Tenant, Type: job.Type, Process: job.Process, Element: job.Element,
			Key: int64(job.Key), Instance: int64(job.Instance),
		}, func(ctx context.Context) (any, error) { return do(ctx, job) })
	}
}
