package rest

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func (a *API) decisions() {
	handle(a, Operation{ID: "evaluateDecision", Route: "POST T/decisions/{id}/evaluate", Role: Viewer, Summary: "Evaluate a decision, and store nothing"},
		func(ctx context.Context, in *struct {
			InTenant
			ID   string `path:"id"`
			Body operations.Evaluate
		}) (*reply[*mortise.Evaluation], error) {
			return answer(a.tenant(in.Tenant).EvaluateDecision(ctx, in.ID, in.Body.Version, in.Body.Variables))
		})
}
