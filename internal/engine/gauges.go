package engine

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Gauges reads the state of the cluster, which is the same on every node.
func (r *Engine) Gauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	for _, read := range []func(context.Context, []telemetry.Metric) ([]telemetry.Metric, error){r.pauseGauges, r.backlogGauges, r.incidentGauges, r.queueGauges} {
		more, err := read(ctx, all)
		if err != nil {
			return all, err
		}
		all = more
	}
	return all, nil
}

func (r *Engine) pauseGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	pauses, err := r.Pauses(ctx)
	if err != nil {
		return nil, err
	}
	return append(all,
		telemetry.Flag("paused", "1 while the cluster is paused.", pauses.Cluster != nil),
		telemetry.Single("paused_tenants", "Tenants that have a pause of their own.", float64(len(pauses.Tenants))),
	), nil
}

func (r *Engine) backlogGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	backlogs, err := eventlog.Backlogs(ctx, r.Conn, store.AllPartitions())
	if err != nil {
		return nil, err
	}
	depth := telemetry.NewFamily("event_backlog", "Events that wait for delivery.", "tenant")
	age := telemetry.NewFamily("event_backlog_age_seconds", "The age of the oldest event that waits for delivery.", "tenant")
	// The deepest come first, so that they are the ones which keep their names.
	tenants := slices.Sorted(maps.Keys(backlogs))
	slices.SortStableFunc(tenants, func(a, b string) int { return int(backlogs[b].Depth() - backlogs[a].Depth()) })
	for i, tenant := range tenants {
		depth.Add(telemetry.Labels{tenant}, float64(backlogs[tenant].Depth()))
		if i >= telemetry.MaxSeries {
			continue
		}
		var waited time.Duration
		if backlogs[tenant].Depth() > 0 {
			oldest, err := eventlog.After(ctx, r.Conn, tenant, backlogs[tenant].Delivered, 1)
			if err != nil {
				return nil, err
			}
			if len(oldest) > 0 {
				waited = max(r.Clock().Sub(time.UnixMilli(oldest[0].Time)), 0)
			}
		}
		age.Add(telemetry.Labels{tenant}, waited.Seconds())
	}
	return age.Append(depth.Append(all)), nil
}

func (r *Engine) incidentGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	open, err := incidents.Records.Count(ctx, r.Conn, store.Query{AllTenants: true})
	return append(all, telemetry.Single("incidents_open", "Incidents that are open, in all tenants.", float64(open))), err
}
