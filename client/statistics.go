package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Statistics is as [mortise.Tenant.Statistics].
func (t *Tenant) Statistics(ctx context.Context, process string, f mortise.StatisticsFilter) (*mortise.Statistics, error) {
	return get(ctx, t, operations.GetStatistics, operations.ProcessStatistics{ID: process, Of: operations.StatisticsQuery(f)})
}

// Overview is as [mortise.Tenant.Overview].
func (t *Tenant) Overview(ctx context.Context, f mortise.OverviewFilter) (*mortise.Overview, error) {
	return get(ctx, t, operations.GetOverview, operations.OverviewQuery(f))
}
