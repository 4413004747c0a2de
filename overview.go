package mortise

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/statistics"
)

// OverviewFilter selects what [Tenant.Overview] counts.
type OverviewFilter struct {
	// Since and Until are rounded as in a [StatisticsFilter]. By default Until is the end of
	// the present hour, and Since 24 hours before it.
	Since, Until time.Time
	// Step is by default [ByHour] for up to eight days, and else [ByDay]. A range may have 1,000 steps.
	Step    OverviewStep
	Process string
}

// OverviewStep is the distance between the points of an [Overview].
type OverviewStep string

// The steps. A day is one in UTC.
const (
	ByHour OverviewStep = "hour"
	ByDay  OverviewStep = "day"
)

// Overview is what happened in a tenant in some time, and what needs attention now.
type Overview struct {
	Since time.Time    `json:"since"`
	Until time.Time    `json:"until"`
	Step  OverviewStep `json:"step" enum:"hour,day"`
	InstanceCounts
	// Points has every step that the range touches. The first and the last day count only the hours within it.
	Points []OverviewPoint `json:"points"`
	// Processes has those in which something happened, with the most starts first.
	Processes []ProcessCounts `json:"processes"`

	// The fields below are about the present, whatever the range is.

	OpenIncidents int64 `json:"openIncidents"`
	// Causes has the ten largest groups of the open incidents, largest first.
	Causes       []IncidentCause `json:"causes"`
	OverdueTasks int64           `json:"overdueTasks"`
}

// OverviewPoint is what happened in the hour or the day that begins at Time.
type OverviewPoint struct {
	Time time.Time `json:"time"`
	InstanceCounts
}

// ProcessCounts is what happened to the instances of one process.
type ProcessCounts struct {
	Process string `json:"process"`
	InstanceCounts
}

// IncidentCause is the open incidents that have the same process, element and code as the newest of them.
type IncidentCause struct {
	Count  int64    `json:"count"`
	Newest Incident `json:"newest"`
}

const causesShown = 10

// Overview counts what happened over time, the open incidents by their causes, and the
// overdue tasks. It sees every write that has returned.
func (t *Tenant) Overview(ctx context.Context, f OverviewFilter) (*Overview, error) {
	r := t.runner()
	now := r.Clock()
	if f.Until.IsZero() {
		f.Until = now.Truncate(time.Hour).Add(time.Hour)
	}
	if f.Since.IsZero() {
		f.Since = f.Until.Add(-24 * time.Hour)
	}
	within, err := statistics.RangeOf(f.Since, f.Until)
	if err = cmp.Or(r.Limits.RunningTenant(t.name), r.Limits.OptionalIdentifier("process", f.Process), err); err != nil {
		return nil, err
	}
	o := &Overview{Since: time.UnixMilli(within.Since).UTC(), Until: time.UnixMilli(within.Until).UTC()}
	err = t.search(ctx, func(ctx context.Context, index *search.Index) error {
		series, err := statistics.OverTime(ctx, index.Conn, statistics.Source{Tenant: t.name, Process: f.Process}, within, statistics.Step(f.Step))
		if err != nil {
			return err
		}
		o.setSeries(series)
		open, causes, err := incidents.Causes(ctx, index.Conn, t.name, f.Process, causesShown)
		if err != nil {
			return err
		}
		o.OpenIncidents = open
		o.Causes = mapped(causes, func(c incidents.Cause) IncidentCause { return IncidentCause{c.Count, incidentOf(c.Newest)} })
		o.OverdueTasks, err = tasks.CountOverdue(ctx, index.Conn, t.name, f.Process, now.UnixMilli())
		return err
	})
	if err != nil {
		return nil, err
	}
	return o, nil
}

func (o *Overview) setSeries(s *statistics.Series) {
	o.Step, o.InstanceCounts = OverviewStep(s.Step), InstanceCounts(s.Total)
	o.Points = mapped(s.Points, func(p statistics.Point) OverviewPoint {
		return OverviewPoint{time.UnixMilli(p.Start).UTC(), InstanceCounts(p.Counts)}
	})
	o.Processes = mapped(slices.Sorted(maps.Keys(s.Processes)), func(id string) ProcessCounts { return ProcessCounts{id, InstanceCounts(s.Processes[id])} })
	slices.SortStableFunc(o.Processes, func(a, b ProcessCounts) int { return cmp.Compare(b.Started, a.Started) })
}
