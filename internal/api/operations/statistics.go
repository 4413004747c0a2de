package operations

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations that count what has happened.
var (
	GetStatistics = declare(Operation{ID: "getStatistics", Route: "GET T/definitions/{id}/statistics", Role: Viewer, Summary: "Count and time a process's instances, end events and elements"},
		func(ctx context.Context, c *Call, p ProcessStatistics, _ None) (*mortise.Statistics, error) {
			return c.Tenant.Statistics(ctx, p.ID, mortise.StatisticsFilter(p.Of))
		})

	GetOverview = declare(Operation{ID: "getOverview", Route: "GET T/overview", Role: Viewer, Summary: "Count instances over time, open incidents by cause, and overdue tasks"},
		func(ctx context.Context, c *Call, p OverviewQuery, _ None) (*mortise.Overview, error) {
			return c.Tenant.Overview(ctx, mortise.OverviewFilter(p))
		})
)

// ProcessStatistics names a process, and says what to count of it.
type ProcessStatistics struct {
	ID string `path:"id"`
	Of StatisticsQuery
}

// StatisticsQuery converts to and from a [mortise.StatisticsFilter].
type StatisticsQuery struct {
	Since   time.Time `query:"since" doc:"Rounded down to a full hour of UTC. No bound if left out."`
	Until   time.Time `query:"until" doc:"Rounded up to a full hour of UTC, which is not counted. No bound if left out."`
	Version int       `query:"version" doc:"All versions if left out."`
}

// OverviewQuery converts to and from a [mortise.OverviewFilter].
type OverviewQuery struct {
	Since   time.Time            `query:"since" doc:"Rounded down to a full hour of UTC. 24 hours before until if left out."`
	Until   time.Time            `query:"until" doc:"Rounded up to a full hour of UTC, which is not counted. The end of this hour if left out."`
	Step    mortise.OverviewStep `query:"step" enum:"hour,day" doc:"If left out, hours for up to eight days, and else days."`
	Process string               `query:"process" doc:"All processes if left out."`
}
