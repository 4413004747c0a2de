package rest

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func (a *API) tokens() {
	handle(a, Operation{ID: "listTokens", Route: "GET T/instances/{key}/tokens", Role: Viewer, Summary: "List where an instance is"},
		func(ctx context.Context, in *ByKey) (*reply[operations.List[mortise.Token]], error) {
			return answerList(a.tenant(in.Tenant).Tokens(ctx, in.Key))
		})
	handle(a, Operation{ID: "listWaits", Route: "GET T/instances/{key}/waits", Role: Viewer, Summary: "List what an instance waits for, oldest first"},
		func(ctx context.Context, in *struct {
			ByKey
			Paged
		}) (*page[mortise.Wait], error) {
			return answer(a.tenant(in.Tenant).Waits(ctx, in.Key, in.paging()))
		})
	handle(a, Operation{ID: "getStaleInputs", Route: "GET T/incidents/{key}/stale-inputs", Role: Viewer, Summary: "Get the inputs that a retry would keep, although their sources have changed"},
		func(ctx context.Context, in *ByKey) (*reply[mortise.StaleInputs], error) {
			return answer(a.tenant(in.Tenant).StaleInputs(ctx, in.Key))
		})
	handle(a, Operation{ID: "activateElements", Route: "POST T/tokens/{key}/activate", Role: Worker, Summary: "Steer an ad-hoc sub-process"},
		func(ctx context.Context, in *toKey[operations.AdHocStep]) (*none, error) {
			return done(a.tenant(in.Tenant).ActivateElements(ctx, in.Key, *in.Body.Step()))
		})

	handle(a, Operation{ID: "getVariables", Route: "GET T/instances/{key}/variables", Role: Viewer, Summary: "Get an instance's variables"}, a.variables)
	handle(a, Operation{ID: "getTokenVariables", Route: "GET T/tokens/{key}/variables", Role: Viewer, Summary: "Get the variables that a token sees"}, a.variables)
	handle(a, Operation{ID: "getTaskVariables", Route: "GET T/tasks/{key}/variables", Role: Viewer, Summary: "Get the variables that a task sees"}, a.variables)
	handle(a, Operation{ID: "setVariables", Route: "POST T/instances/{key}/variables", Role: Operator, Summary: "Set variables of an instance"}, a.setVariables)
	handle(a, Operation{ID: "setTokenVariables", Route: "POST T/tokens/{key}/variables", Role: Operator, Summary: "Set variables from a token's scope"}, a.setVariables)
}

func (a *API) variables(ctx context.Context, in *struct {
	ByKey
	Local bool `query:"local" doc:"Leaves out those of the enclosing scopes."`
}) (*reply[mortise.Variables], error) {
	if in.Local {
		return answer(a.tenant(in.Tenant).LocalVariables(ctx, in.Key))
	}
	return answer(a.tenant(in.Tenant).Variables(ctx, in.Key))
}

func (a *API) setVariables(ctx context.Context, in *toKey[operations.SetVariables]) (*none, error) {
	b := in.Body
	return done(a.tenant(in.Tenant).ChangeVariables(ctx, in.Key, mortise.VariableChange{Variables: b.Variables, Local: b.Local, IfValues: b.IfValues, IfAbsent: b.IfAbsent}))
}
