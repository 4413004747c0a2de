package client_test

import (
	"context"
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestAnEmptyBusinessIDDoesNotWidenAnOperation(t *testing.T) {
	_, remote, local := connect(t)
	ctx := t.Context()
	for _, id := range []string{"one", "two", ""} {
		must(local.Start(ctx, "order", nil, mortise.WithBusinessID(id)))
	}
	for _, start := range []func(context.Context, mortise.OperationRequest) (*mortise.Operation, error){remote.StartOperation, local.StartOperation} {
		req := mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "order"}, BusinessID: new("")}
		wantError(t, errorOf(start(ctx, req)), mortise.ErrInvalidRequest)

		// A program that puts its id in the filter finds out with the first one that is not empty.
		req.BusinessID, req.Filter.BusinessID = nil, "one"
		wantError(t, errorOf(start(ctx, req)), mortise.ErrInvalidRequest)
	}
	same(t, len(must(local.Operations(ctx, mortise.Paging{})).Items), 0)
	same(t, must(remote.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, BusinessID: new("one")})).Total, 1)
	same(t, must(local.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, BusinessID: new("two")})).Total, 1)
}
