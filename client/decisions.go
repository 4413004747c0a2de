package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// EvaluateDecision is as [mortise.Tenant.EvaluateDecision].
func (t *Tenant) EvaluateDecision(ctx context.Context, decision string, version int, variables any) (*mortise.Evaluation, error) {
	return call(ctx, t, operations.EvaluateDecision, decision, operations.Evaluate{Version: version, Variables: operations.Object{Value: variables}})
}
