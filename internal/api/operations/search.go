package operations

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations of search.
var (
	QueryInstances = declare(Operation{ID: "queryInstances", Route: "POST T/instances/query", Role: Viewer, Unaudited: true, Summary: "Find instances by a filter"},
		func(ctx context.Context, c *Call, p Paged[None], b InstanceSearch) (mortise.InstancePage, error) {
			return c.Tenant.QueryInstances(ctx, b.InstanceQuery, mortise.Paging{Limit: cmp.Or(b.Limit, p.Limit), Cursor: cmp.Or(b.Cursor, p.Cursor)})
		})

	FindInstances = declare(Operation{ID: "findInstances", Route: "GET T/instances/find", Role: Viewer, Summary: "Find instances by a key, part of a business id, a tag or a variable's value"},
		func(ctx context.Context, c *Call, p TextQuery, _ None) (List[mortise.InstanceMatch], error) {
			return listOf(c.Tenant.FindInstances(ctx, p.Text, p.Limit))
		})

	ListEvaluations = declare(Operation{ID: "listEvaluations", Route: "GET T/evaluations", Role: Viewer, Summary: "List the evaluations of decisions, newest first"},
		func(ctx context.Context, c *Call, p Paged[EvaluationQuery], _ None) (mortise.Page[mortise.PastEvaluation], error) {
			return c.Tenant.Evaluations(ctx, mortise.EvaluationFilter(p.Of), p.paging())
		})

	RebuildSearch = declare(Operation{ID: "rebuildSearch", Route: "POST T/search/rebuild", Role: Operator, Summary: "Make what searches read anew, for the next few hundred instances"},
		func(ctx context.Context, c *Call, _ None, b RebuildRequest) (mortise.SearchRebuild, error) {
			return c.Tenant.RebuildSearch(ctx, b.Cursor)
		})
)

// InstanceSearch is a query with its page.
type InstanceSearch struct {
	mortise.InstanceQuery
	Limit  int    `json:"limit,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

// TextQuery is what somebody has typed into a search box.
type TextQuery struct {
	Text  string `query:"text"`
	Limit int    `query:"limit" doc:"50 if left out, and at most 500."`
}

// EvaluationQuery converts to and from a [mortise.EvaluationFilter].
type EvaluationQuery struct {
	Key      mortise.Key `query:"key"`
	Instance mortise.Key `query:"instance"`
	Decision string      `query:"decision"`
	Process  string      `query:"process"`
	Element  string      `query:"element"`
}

// RebuildRequest goes on with a rebuild.
type RebuildRequest struct {
	Cursor string `json:"cursor,omitempty" doc:"The next of the previous answer."`
}
