package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Tokens is as [mortise.Tenant.Tokens].
func (t *Tenant) Tokens(ctx context.Context, instance mortise.Key) ([]mortise.Token, error) {
	out, err := get[operations.List[mortise.Token]](ctx, t, "/instances/"+instance.String()+"/tokens", nil)
	return out.Items, err
}

// Waits is as [mortise.Tenant.Waits].
func (t *Tenant) Waits(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.Wait], error) {
	return list[mortise.Wait](ctx, t, "/instances/"+instance.String()+"/waits", query{}, p)
}

// StaleInputs is as [mortise.Tenant.StaleInputs].
func (t *Tenant) StaleInputs(ctx context.Context, incident mortise.Key) (mortise.StaleInputs, error) {
	return get[mortise.StaleInputs](ctx, t, "/incidents/"+incident.String()+"/stale-inputs", nil)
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
	return t.ChangeVariables(ctx, scope, mortise.VariableChange{Variables: variables})
}

// SetLocalVariables is as [mortise.Tenant.SetLocalVariables].
func (t *Tenant) SetLocalVariables(ctx context.Context, token mortise.Key, variables any) error {
	return t.ChangeVariables(ctx, token, mortise.VariableChange{Variables: variables, Local: true})
}

// ChangeVariables is as [mortise.Tenant.ChangeVariables].
func (t *Tenant) ChangeVariables(ctx context.Context, scope mortise.Key, c mortise.VariableChange) (err error) {
	body := operations.SetVariables{Local: c.Local, IfAbsent: c.IfAbsent}
	body.Variables, err = encode(c.Variables)
	if err == nil {
		body.IfValues, err = encode(c.IfValues)
	}
	if err != nil {
		return err
	}
	return t.command(ctx, "tokens", scope, "variables", body)
}

// ActivateElements is as [mortise.Tenant.ActivateElements].
func (t *Tenant) ActivateElements(ctx context.Context, token mortise.Key, step mortise.AdHocStep) error {
	body, err := encodeStep(&step)
	if err != nil {
		return err
	}
	return t.command(ctx, "tokens", token, "activate", body)
}

func encodeStep(step *mortise.AdHocStep) (*operations.AdHocStep, error) {
	if step == nil {
		return nil, nil
	}
	body := &operations.AdHocStep{CancelRemaining: step.CancelRemaining}
	for _, a := range step.Activate {
		data, err := encode(a.Variables)
		if err != nil {
			return nil, err
		}
		body.Activate = append(body.Activate, operations.AdHocElement{Element: a.Element, Variables: data})
	}
	return body, nil
}
