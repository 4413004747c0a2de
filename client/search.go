package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// QueryInstances is as [mortise.Tenant.QueryInstances].
func (t *Tenant) QueryInstances(ctx context.Context, q mortise.InstanceQuery, p mortise.Paging) (mortise.InstancePage, error) {
	return call(ctx, t, operations.QueryInstances, operations.Paged[none]{}, operations.InstanceSearch{InstanceQuery: q, Limit: p.Limit, Cursor: p.Cursor})
}

// FindInstances is as [mortise.Tenant.FindInstances].
func (t *Tenant) FindInstances(ctx context.Context, text string, limit int) ([]mortise.InstanceMatch, error) {
	out, err := get(ctx, t, operations.FindInstances, operations.TextQuery{Text: text, Limit: limit})
	return out.Items, err
}

// Evaluations is as [mortise.Tenant.Evaluations].
func (t *Tenant) Evaluations(ctx context.Context, f mortise.EvaluationFilter, p mortise.Paging) (mortise.Page[mortise.PastEvaluation], error) {
	return list(ctx, t, operations.ListEvaluations, operations.EvaluationQuery(f), p)
}

// RebuildSearch is as [mortise.Tenant.RebuildSearch].
func (t *Tenant) RebuildSearch(ctx context.Context, cursor string) (mortise.SearchRebuild, error) {
	return call(ctx, t, operations.RebuildSearch, none{}, operations.RebuildRequest{Cursor: cursor})
}
