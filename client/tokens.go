package client

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Tokens is as [mortise.Tenant.Tokens].
func (t *Tenant) Tokens(ctx context.Context, instance mortise.Key) ([]mortise.Token, error) {
	all := []mortise.Token{}
	for p := (operations.TokensOf{Key: instance}); ; {
		page, err := get(ctx, t, operations.ListTokens, p)
		if err != nil {
			return nil, err
		}
		all, p.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all, nil
		}
	}
}

// TokenPage is as [mortise.Tenant.TokenPage].
func (t *Tenant) TokenPage(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.Token], error) {
	page, err := get(ctx, t, operations.ListTokens, operations.TokensOf{Key: instance, Limit: cmp.Or(p.Limit, 50), Cursor: p.Cursor})
	return mortise.Page[mortise.Token](page), err
}

// Waits is as [mortise.Tenant.Waits].
func (t *Tenant) Waits(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.Wait], error) {
	return list(ctx, t, operations.ListWaits, instance, p)
}

// StaleInputs is as [mortise.Tenant.StaleInputs].
func (t *Tenant) StaleInputs(ctx context.Context, incident mortise.Key) (mortise.StaleInputs, error) {
	return get(ctx, t, operations.GetStaleInputs, incident)
}

// Variables is as [mortise.Tenant.Variables].
func (t *Tenant) Variables(ctx context.Context, scope mortise.Key) (mortise.Variables, error) {
	return get(ctx, t, operations.GetTokenVariables, operations.ByScope{Key: scope})
}

// LocalVariables is as [mortise.Tenant.LocalVariables].
func (t *Tenant) LocalVariables(ctx context.Context, token mortise.Key) (mortise.Variables, error) {
	return get(ctx, t, operations.GetTokenVariables, operations.ByScope{Key: token, Local: true})
}

// SetVariables is as [mortise.Tenant.SetVariables].
func (t *Tenant) SetVariables(ctx context.Context, scope mortise.Key, variables any) error {
	return t.ChangeVariables(ctx, scope, mortise.VariableChange{Variables: variables})
}

// SetLocalVariables is as [mortise.Tenant.SetLocalVariables].
func (t *Tenant) SetLocalVariables(ctx context.Context, token mortise.Key, variables any) error {
	return t.ChangeVariables(ctx, token, mortise.VariableChange{Variables: variables, Local: true})
}

// ChangeVariables is as [mortise.Tenant.ChangeVariables].
func (t *Tenant) ChangeVariables(ctx context.Context, scope mortise.Key, c mortise.VariableChange) error {
	return do(ctx, t, operations.SetTokenVariables, scope, operations.SetVariablesOf(c))
}

// ActivateElements is as [mortise.Tenant.ActivateElements].
func (t *Tenant) ActivateElements(ctx context.Context, token mortise.Key, step mortise.AdHocStep) error {
	return do(ctx, t, operations.ActivateElements, token, *operations.AdHocStepOf(&step))
}
