package operations

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// EvaluateDecision evaluates a published decision.
var EvaluateDecision = declare(Operation{ID: "evaluateDecision", Route: "POST T/decisions/{id}/evaluate", Role: Viewer, Summary: "Evaluate a decision"},
	func(ctx context.Context, c *Call, id string, b Evaluate) (*mortise.Evaluation, error) {
		return c.Tenant.EvaluateDecision(ctx, id, b.Version, b.Variables.Value)
	})

// Evaluate evaluates a decision.
type Evaluate struct {
	Version   int    `json:"version,omitempty" doc:"The published version if left out."`
	Variables Object `json:"variables,omitzero"`
}
