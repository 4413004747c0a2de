package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// EvaluateDecision is as [mortise.Tenant.EvaluateDecision].
func (t *Tenant) EvaluateDecision(ctx context.Context, decision string, version int, variables any) (*mortise.Evaluation, error) {
	data, err := encode(variables)
	if err != nil {
		return nil, err
	}
	return call[*mortise.Evaluation](ctx, t, http.MethodPost, "/decisions/"+segment(decision)+"/evaluate", operations.Evaluate{Version: version, Variables: data})
}
