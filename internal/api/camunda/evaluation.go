package camunda

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise"
)

// EvaluateRequest evaluates the decision with either an ID or a Key.
type EvaluateRequest struct {
	ID        string      `json:"decisionDefinitionId"`
	Key       OptionalKey `json:"decisionDefinitionKey"`
	Variables Variables   `json:"variables"`
	Tenant    string      `json:"tenantId"`
}

// Evaluation answers an [EvaluateRequest]. Outputs and values in it are JSON text.
type Evaluation struct {
	Key             mortise.Key         `json:"decisionEvaluationKey"`
	InstanceKey     mortise.Key         `json:"decisionInstanceKey"`
	Definition      mortise.Key         `json:"decisionDefinitionKey"`
	ID              string              `json:"decisionDefinitionId"`
	Name            string              `json:"decisionDefinitionName"`
	Version         int                 `json:"decisionDefinitionVersion"`
	RequirementsKey mortise.Key         `json:"decisionRequirementsKey"`
	RequirementsID  string              `json:"decisionRequirementsId"`
	Output          string              `json:"output"`
	Decisions       []EvaluatedDecision `json:"evaluatedDecisions"`
	FailureMessage  string              `json:"failureMessage,omitzero"`
	FailedDecision  string              `json:"failedDecisionDefinitionId,omitzero"`
	Tenant          string              `json:"tenantId"`
}

// EvaluatedDecision is one of the decisions that an [Evaluation] needed.
type EvaluatedDecision struct {
	Key        string           `json:"decisionEvaluationInstanceKey,omitzero"`
	Definition mortise.Key      `json:"decisionDefinitionKey,omitzero"`
	ID         string           `json:"decisionDefinitionId"`
	Name       string           `json:"decisionDefinitionName"`
	Version    int              `json:"decisionDefinitionVersion,omitzero"`
	Type       string           `json:"decisionDefinitionType"`
	Output     string           `json:"output"`
	Inputs     []EvaluatedInput `json:"evaluatedInputs"`
	Rules      []MatchedRule    `json:"matchedRules"`
	Tenant     string           `json:"tenantId"`
}

// EvaluatedInput is the value of an input column.
type EvaluatedInput struct {
	ID    string `json:"inputId"`
	Name  string `json:"inputName"`
	Value string `json:"inputValue"`
}

// MatchedRule is a rule of a decision table that matched.
type MatchedRule struct {
	ID      string            `json:"ruleId"`
	Index   int               `json:"ruleIndex"`
	Outputs []EvaluatedOutput `json:"evaluatedOutputs"`
}

// EvaluatedOutput is the value of an output column.
type EvaluatedOutput struct {
	ID        string `json:"outputId"`
	Name      string `json:"outputName"`
	Value     string `json:"outputValue"`
	Rule      string `json:"ruleId"`
	RuleIndex int    `json:"ruleIndex"`
}

func evaluate(c *call, req EvaluateRequest) (*Evaluation, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	if (req.ID == "") == (req.Key.key() == 0) {
		return nil, invalid("name the decision by either decisionDefinitionId or decisionDefinitionKey")
	}
	d := &mortise.Definition{ID: req.ID}
	if req.ID == "" {
		d, err = c.versionOfKind(t, mortise.KindDecision, req.Key.key())
		if err != nil {
			return nil, err
		}
	}
	e, err := t.EvaluateDecision(c.ctx, d.ID, d.Version, req.Variables.value())
	if err == nil && d.Key == 0 {
		d, err = t.DefinitionByKey(c.ctx, e.Definition)
	}
	if err != nil {
		return nil, err
	}
	file, err := c.decisionFile(t, *d)
	if err != nil {
		return nil, err
	}
	key := cmp.Or(e.Key, PlaceholderKey()) // a viewer's is not kept
	decisions := mapped(e.Steps, func(step mortise.DecisionStep) EvaluatedDecision { return file.evaluated(t, step) })
	for i := range decisions {
		decisions[i].Key = fmt.Sprintf("%d-%d", key, i+1)
	}
	return &Evaluation{
		Key: key, InstanceKey: key, Definition: d.Key, ID: d.ID, Name: d.Name, Version: d.Version,
		RequirementsKey: file.versions[0].Key, RequirementsID: file.fileID, Output: string(e.Result), Tenant: tenantID(t),
		Decisions: decisions,
	}, nil
}

func (f *decisionFile) evaluated(t *mortise.Tenant, step mortise.DecisionStep) EvaluatedDecision {
	input := func(v mortise.DecisionValue) EvaluatedInput {
		return EvaluatedInput{ID: v.ID, Name: v.Name, Value: string(v.Value)}
	}
	rule := func(r mortise.DecisionRule) MatchedRule {
		output := func(v mortise.DecisionValue) EvaluatedOutput {
			return EvaluatedOutput{ID: v.ID, Name: v.Name, Value: string(v.Value), Rule: r.ID, RuleIndex: r.Index}
		}
		return MatchedRule{ID: r.ID, Index: r.Index, Outputs: mapped(r.Outputs, output)}
	}
	decision := EvaluatedDecision{
		ID: step.Decision, Name: step.Name, Type: upperSnakeCase(step.Kind), Output: string(step.Result),
		Inputs: mapped(step.Inputs, input), Rules: mapped(step.Rules, rule), Tenant: tenantID(t),
	}
	if i := slices.IndexFunc(f.versions, func(d mortise.Definition) bool { return d.ID == step.Decision }); i >= 0 {
		decision.Definition, decision.Version = f.versions[i].Key, f.versions[i].Version
	}
	return decision
}
