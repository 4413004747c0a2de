package camunda

import (
	"encoding/json"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/decisions"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// ExpressionRequest evaluates FEEL.
type ExpressionRequest struct {
	Expression string    `json:"expression"`
	Variables  Variables `json:"variables"`
	Tenant     string    `json:"tenantId"`
}

// ExpressionResult answers an [ExpressionRequest].
type ExpressionResult struct {
	Expression string              `json:"expression"`
	Result     json.RawMessage     `json:"result"`
	Warnings   []ExpressionWarning `json:"warnings"`
}

// ExpressionWarning says why a part of an expression became null.
type ExpressionWarning struct {
	Message string `json:"message"`
}

func evaluateExpression(c *call, req ExpressionRequest) (*ExpressionResult, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	source, isFEEL := strings.CutPrefix(req.Expression, "=")
	switch {
	case strings.TrimSpace(req.Expression) == "":
		return nil, invalid(`"expression" is missing`)
	case !isFEEL: // as in a model, it is its own text
		literal, err := json.Marshal(source)
		return &ExpressionResult{Expression: req.Expression, Result: literal}, err
	}
	result, warnings, err := decisions.EvaluateExpression(c.ctx, c.rows().Runner, t.Name(), source, req.Variables)
	return &ExpressionResult{Expression: req.Expression, Result: result, Warnings: mapped(warnings, func(text string) ExpressionWarning { return ExpressionWarning{text} })}, err
}

// ConditionalRequest evaluates the conditional start events of the version with a Key, or else of all the tenant's published processes.
type ConditionalRequest struct {
	Key       OptionalKey `json:"processDefinitionKey"`
	Variables Variables   `json:"variables"`
	Tenant    string      `json:"tenantId"`
}

// ConditionalResult answers a [ConditionalRequest].
type ConditionalResult struct {
	Key       mortise.Key         `json:"conditionalEvaluationKey"`
	Tenant    string              `json:"tenantId"`
	Instances []InstanceReference `json:"processInstances"`
}

// InstanceReference names an instance that was started.
type InstanceReference struct {
	Key        mortise.Key `json:"processInstanceKey"`
	Definition mortise.Key `json:"processDefinitionKey"`
}

func evaluateConditionals(c *call, req ConditionalRequest) (*ConditionalResult, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	if req.Variables == nil {
		return nil, invalid(`"variables" is missing`)
	}
	var processes []definition.Ref
	if key := req.Key.key(); key != 0 {
		_, err = c.versionOfKind(t, mortise.KindProcess, key)
		processes = append(processes, definition.Ref{Kind: definition.Process, Key: int64(key)})
	} else {
		err = all(func(p mortise.Paging) (mortise.Page[mortise.Definition], error) {
			return t.Definitions(c.ctx, mortise.DefinitionFilter{Kind: mortise.KindProcess}, p)
		}, func(d mortise.Definition) error {
			if d.Tenant == t.Name() { // as with messages, a shared process starts only when it is named
				processes = append(processes, definition.Ref{Kind: definition.Process, ID: d.ID})
			}
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	started, err := instances.StartConditional(c.ctx, c.rows().Runner, t.Name(), processes, req.Variables)
	return &ConditionalResult{Key: PlaceholderKey(), Tenant: tenantID(t), Instances: mapped(started, func(in instances.Triggered) InstanceReference {
		return InstanceReference{Key: mortise.Key(in.Instance), Definition: mortise.Key(in.Definition)}
	})}, err
}
