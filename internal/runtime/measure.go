package runtime

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// tally adds one to a tenant's series if the step commits, so that an attempt
// which meets a conflict counts nothing.
func (s *step) tally(f *telemetry.Family, second, third string) {
	s.b.OnCommit(func() { f.Add(telemetry.Labels{s.tenant, second, third}, 1) })
}

// reportIncident leaves out the message, which may hold users' data.
func (s *step) reportIncident(rec *Incident) {
	s.tally(s.Meter.Incidents, rec.Process, rec.Code)
	s.b.OnCommit(func() {
		s.Logger.Info("an incident was raised", "tenant", rec.Tenant, "process", rec.Process,
			"instance", rec.Instance, "element", rec.Element, "incident", rec.Key, "code", rec.Code)
	})
}

// Gauges reads the state of the cluster, which is the same on every node.
func (r *Core) Gauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	for _, read := range []func(context.Context, []telemetry.Metric) ([]telemetry.Metric, error){r.pauseGauges, r.backlogGauges, r.incidentGauges} {
		more, err := read(ctx, all)
		if err != nil {
			return all, err
		}
		all = more
	}
	return all, nil
}

func (r *Core) pauseGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	pauses, err := r.Pauses(ctx)
	if err != nil {
		return nil, err
	}
	return append(all,
		telemetry.Flag("paused", "1 while the cluster is paused.", pauses.Cluster != nil),
		telemetry.Single("paused_tenants", "Tenants that have a pause of their own.", float64(len(pauses.Tenants))),
	), nil
}

func (r *Core) backlogGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	backlogs, err := eventlog.Backlogs(ctx, r.conn)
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
			oldest, err := eventlog.After(ctx, r.conn, tenant, backlogs[tenant].Delivered, 1)
			if err != nil {
				return nil, err
			}
			if len(oldest) > 0 {
				waited = max(r.Now().Sub(time.UnixMilli(oldest[0].Time)), 0)
			}
		}
		age.Add(telemetry.Labels{tenant}, waited.Seconds())
	}
	return age.Append(depth.Append(all)), nil
}

func (r *Core) incidentGauges(ctx context.Context, all []telemetry.Metric) ([]telemetry.Metric, error) {
	open, err := incidents.Count(ctx, r.conn, store.Query{AllTenants: true})
	return append(all, telemetry.Single("incidents_open", "Incidents that are open, in all tenants.", float64(open))), err
}
