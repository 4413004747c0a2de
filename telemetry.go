package mortise

import (
	"context"
	"errors"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise/internal/telemetry"
)

// WithTracerProvider gives each run of a handler a span. With or without it, a
// handler's context continues the trace in which its instance was started.
func WithTracerProvider(p trace.TracerProvider) Option {
	return func(s *engineConfig) { s.Tracer = telemetry.Tracer(p) }
}

// Metric is one series at one moment.
type Metric struct {
	// Name follows Prometheus: a counter's ends in "_total".
	Name, Help string
	Labels     map[string]string
	// Value is the sum, for a histogram.
	Value float64
	// Count and Buckets are a histogram's. Buckets is nil for any other metric, and
	// maps an upper bound to the number of values that are at most that.
	Count   uint64
	Buckets map[float64]uint64
}

// Metrics returns what this engine has counted since it started, and the state of
// the cluster. If the store does not answer, it returns the former with the error.
// Package server gives them to Prometheus.
func (e *Engine) Metrics(ctx context.Context) ([]Metric, error) {
	stats, draining := e.db.Stats(), false
	select {
	case <-e.Draining():
		draining = true
	default:
	}
	all, err := e.core.Gauges(ctx, e.core.Meter.Append([]telemetry.Metric{
		telemetry.Single("commits_total", "Batches of writes that were committed.", float64(stats.Commits)),
		telemetry.Single("flushes_total", "Transactions that carried the commits.", float64(stats.Flushes)),
		telemetry.Single("conflicts_total", "Batches of writes that lost a race.", float64(stats.Conflicts)),
		telemetry.Single("handlers_running", "Handlers that run in this process.", float64(len(e.core.Dispatcher.Running()))),
		telemetry.Flag("draining", "1 once this node takes no new work.", draining),
	}))
	all = append(all, telemetry.Flag("store_up", "1 if the store gave the cluster's state.", err == nil))
	return mapped(all, func(m telemetry.Metric) Metric { return Metric(m) }), err
}

// observe runs a handler, timed and in its job's trace.
func (e *Engine) observe(ctx context.Context, job *Job, do func(context.Context, *Job) (any, error)) (any, error) {
	outcome, began := "", time.Now()
	defer func() { e.core.Meter.Handled(job.Type, outcome, began) }()
	result, err := telemetry.RunJob(ctx, e.settings.Tracer, telemetry.Job{
		Parent: job.TraceParent, Tenant: job.Tenant, Type: job.Type, Process: job.Process, Element: job.Element,
		Key: int64(job.Key), Instance: int64(job.Instance),
	}, func(ctx context.Context) (any, error) { return do(ctx, job) })
	outcome = outcomeOf(err)
	return result, err
}

func outcomeOf(err error) string {
	if err == nil {
		return "completed"
	}
	if _, thrown := errors.AsType[*BPMNError](err); thrown {
		return "thrown"
	}
	if retry, ok := errors.AsType[*RetryError](err); ok && retry.Snooze {
		return "snoozed"
	}
	return "failed"
}
