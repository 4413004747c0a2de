package engine

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// shareWorkers tells the other nodes which workers ask this one, until it drains.
func (e *Engine) shareWorkers() {
	for e.Sleep(e.Lifetime, nil, step.PollInterval) {
		ctx, cancel := context.WithTimeout(e.Lifetime, step.RoundLimit)
		if err := e.Dispatcher.StoreSightings(ctx, e.Runner); err != nil {
			e.Logger.Debug("could not store which workers have asked for jobs", "error", err)
		}
		cancel()
	}
}

func (e *Engine) queueGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	queues, err := e.Dispatcher.AllQueues(ctx, e.Runner, telemetry.MaxSeries)
	if err != nil {
		return nil, err
	}
	family := func(name, help string) *telemetry.Family { return telemetry.NewFamily(name, help, "tenant", "type") }
	var (
		ready   = family("jobs_ready", "Jobs that wait for a worker, or for a limit.")
		leased  = family("jobs_leased", "Jobs that a worker has.")
		delayed = family("jobs_delayed", "Jobs that wait for their next try.")
		age     = family("jobs_oldest_age_seconds", "The age of the oldest ready job.")
		workers = family("job_workers", "Workers that have asked for jobs in the last two minutes.")
		paused  = family("job_type_paused", "1 while the job type is paused.")
	)
	for _, q := range queues {
		labels, waited, isPaused := telemetry.Labels{q.Tenant, q.Type}, time.Duration(0), 0.0
		if q.Oldest != 0 {
			waited = max(e.Clock().Sub(time.UnixMilli(q.Oldest)), 0)
		}
		if q.Settings.Paused {
			isPaused = 1
		}
		ready.Add(labels, float64(q.Ready))
		leased.Add(labels, float64(q.Leased))
		delayed.Add(labels, float64(q.Delayed))
		age.Add(labels, waited.Seconds())
		workers.Add(labels, float64(len(q.Workers)))
		paused.Add(labels, isPaused)
	}
	for _, f := range []*telemetry.Family{ready, leased, delayed, age, workers, paused} {
		all = f.Append(all)
	}
	return all, nil
}
