package operations

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations on tokens, and on the variables that they see.
var (
	ListTokens = declare(Operation{ID: "listTokens", Route: "GET T/instances/{key}/tokens", Role: Viewer, Summary: "List where an instance is"},
		func(ctx context.Context, c *Call, p TokensOf, _ None) (ListToken, error) {
			page, err := c.Tenant.TokenPage(ctx, p.Key, mortise.Paging{Limit: cmp.Or(p.Limit, 500), Cursor: p.Cursor})
			return ListToken(page), err
		})

	ListWaits = declare(Operation{ID: "listWaits", Route: "GET T/instances/{key}/waits", Role: Viewer, Summary: "List what an instance waits for, oldest first"},
		pages((*mortise.Tenant).Waits))

	ActivateElements = declare(Operation{ID: "activateElements", Route: "POST T/tokens/{key}/activate", Role: Worker, Summary: "Steer an ad-hoc sub-process"},
		func(ctx context.Context, c *Call, token mortise.Key, b AdHocStep) (None, error) {
			return done(c.Tenant.ActivateElements(ctx, token, *b.step()))
		})

	GetVariables = declare(Operation{ID: "getVariables", Route: "GET T/instances/{key}/variables", Role: Viewer, Summary: "Get an instance's variables"}, getVariables)

	GetTokenVariables = declare(Operation{ID: "getTokenVariables", Route: "GET T/tokens/{key}/variables", Role: Viewer, Summary: "Get the variables that a token sees"}, getVariables)

	GetTaskVariables = declare(Operation{ID: "getTaskVariables", Route: "GET T/tasks/{key}/variables", Role: Viewer, Clerk: true, Summary: "Get the variables that a task sees"}, getVariables)

	SetInstanceVariables = declare(Operation{ID: "setVariables", Route: "POST T/instances/{key}/variables", Role: Operator, Summary: "Set variables of an instance"}, setVariables)

	SetTokenVariables = declare(Operation{ID: "setTokenVariables", Route: "POST T/tokens/{key}/variables", Role: Operator, Summary: "Set variables from a token's scope"}, setVariables)
)

// TokensOf names a page of an instance's tokens. By default it is as large as a page can be,
// so that it has all those of an ordinary instance.
type TokensOf struct {
	Key    mortise.Key `path:"key"`
	Limit  int         `query:"limit" doc:"500 if left out, and at most 500."`
	Cursor string      `query:"cursor" doc:"The next of the previous page."`
}

// ListToken is a page of tokens, under the name that generated clients know it by.
type ListToken mortise.Page[mortise.Token]

// ByScope names the instance, token or task whose variables are read.
type ByScope struct {
	Key   mortise.Key `path:"key"`
	Local bool        `query:"local" doc:"Leaves out those of the enclosing scopes."`
}

func getVariables(ctx context.Context, c *Call, p ByScope, _ None) (mortise.Variables, error) {
	if p.Local {
		return c.Tenant.LocalVariables(ctx, p.Key)
	}
	return c.Tenant.Variables(ctx, p.Key)
}

// SetVariables sets variables.
type SetVariables struct {
	Variables Object   `json:"variables"`
	Local     bool     `json:"local,omitempty" doc:"Sets them in the token itself."`
	IfValues  Object   `json:"ifValues,omitzero" doc:"Variables that must have these values."`
	IfAbsent  []string `json:"ifAbsent,omitempty" doc:"The names of variables that must not exist."`
}

// SetVariablesOf returns c as it is sent.
func SetVariablesOf(c mortise.VariableChange) SetVariables {
	return SetVariables{Variables: Object{c.Variables}, Local: c.Local, IfValues: Object{c.IfValues}, IfAbsent: c.IfAbsent}
}

func setVariables(ctx context.Context, c *Call, scope mortise.Key, b SetVariables) (None, error) {
	return done(c.Tenant.ChangeVariables(ctx, scope, mortise.VariableChange{Variables: b.Variables.Value, Local: b.Local, IfValues: b.IfValues.Value, IfAbsent: b.IfAbsent}))
}

// AdHocElement is an element to start in an ad-hoc sub-process.
type AdHocElement struct {
	Element   string `json:"element"`
	Variables Object `json:"variables,omitzero"`
}

// AdHocStep says what an ad-hoc sub-process does next.
type AdHocStep struct {
	Activate        []AdHocElement `json:"activate,omitempty"`
	CancelRemaining bool           `json:"cancelRemaining,omitempty"`
}

// AdHocStepOf returns step as it is sent. Nil stays nil.
func AdHocStepOf(step *mortise.AdHocStep) *AdHocStep {
	if step == nil {
		return nil
	}
	sent := &AdHocStep{CancelRemaining: step.CancelRemaining}
	for _, a := range step.Activate {
		sent.Activate = append(sent.Activate, AdHocElement{Element: a.Element, Variables: Object{a.Variables}})
	}
	return sent
}

// step returns s as the engine takes it. Nil stays nil.
func (s *AdHocStep) step() *mortise.AdHocStep {
	if s == nil {
		return nil
	}
	step := &mortise.AdHocStep{CancelRemaining: s.CancelRemaining}
	for _, a := range s.Activate {
		step.Activate = append(step.Activate, mortise.AdHocElement{Element: a.Element, Variables: a.Variables.Value})
	}
	return step
}
