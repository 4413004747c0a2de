package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/wire"
)

// Tokens is as [mortise.Tenant.Tokens].
func (t *Tenant) Tokens(ctx context.Context, instance mortise.Key) ([]mortise.Token, error) {
	out, err := get[wire.List[mortise.Token]](ctx, t, "/instances/"+instance.String()+"/tokens", nil)
	return out.Items, err
}

// Variables is as [mortise.Tenant.Variables].
func (t *Tenant) Variables(ctx context.Context, scope mortise.Key) (mortise.Variables, error) {
	return get[mortise.Variables](ctx, t, "/tokens/"+scope.String()+"/variables", nil)
}

// LocalVariables is as [mortise.Tenant.LocalVariables].
func (t *Tenant) LocalVariables(ctx context.Context, token mortise.Key) (mortise.Variables, error) {
	return get[mortise.Variables](ctx, t, "/tokens/"+token.String()+"/variables", query{"local": true})
}

// SetVariables is as [mortise.Tenant.SetVariables].
func (t *Tenant) SetVariables(ctx context.Context, scope mortise.Key, variables any) error {
	return t.setVariables(ctx, scope, variables, false)
}

// SetLocalVariables is as [mortise.Tenant.SetLocalVariables].
func (t *Tenant) SetLocalVariables(ctx context.Context, token mortise.Key, variables any) error {
	return t.setVariables(ctx, token, variables, true)
}

func (t *Tenant) setVariables(ctx context.Context, scope mortise.Key, variables any, local bool) error {
	data, err := encode(variables)
	if err != nil {
		return err
	}
	return t.command(ctx, "tokens", scope, "variables", wire.SetVariables{Variables: data, Local: local})
}

// ActivateElements is as [mortise.Tenant.ActivateElements].
func (t *Tenant) ActivateElements(ctx context.Context, token mortise.Key, step mortise.AdHocStep) error {
	body, err := encodeStep(&step)
	if err != nil {
		return err
	}
	return t.command(ctx, "tokens", token, "activate", body)
}

func encodeStep(step *mortise.AdHocStep) (*wire.AdHocStep, error) {
	if step == nil {
		return nil, nil
	}
	body := &wire.AdHocStep{CancelRemaining: step.CancelRemaining}
	for _, a := range step.Activate {
		data, err := encode(a.Variables)
		if err != nil {
			return nil, err
		}
		body.Activate = append(body.Activate, wire.AdHocElement{Element: a.Element, Variables: data})
	}
	return body, nil
}
