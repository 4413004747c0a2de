package mortise

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/decisions"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Evaluation is a decision's result, and how it came about.
type Evaluation struct {
	// Key is that under which [Tenant.Evaluations] has it, or 0 if it was not kept. HTTP leaves it out.
	Key        Key    `json:"-"`
	Decision   string `json:"decision"`
	Version    int    `json:"version"`
	Definition Key    `json:"definition"`
	// Result is any JSON value.
	Result json.RawMessage `json:"result"`
	// Steps has each decision that was evaluated, after those that it requires.
	Steps []DecisionStep `json:"steps"`
	// Warnings says why parts of the evaluation became null.
	Warnings []string `json:"warnings"`
}

// DecisionStep is the evaluation of one decision.
type DecisionStep struct {
	Decision string `json:"decision"`
	Name     string `json:"name"`
	// Kind is that of its logic, such as "decisionTable".
	Kind   string          `json:"kind"`
	Result json.RawMessage `json:"result"`
	// Inputs and Rules belong to a decision table. Rules are those that matched.
	Inputs []DecisionValue `json:"inputs"`
	Rules  []DecisionRule  `json:"rules"`
}

// DecisionRule is a rule that matched.
type DecisionRule struct {
	ID string `json:"id"`
	// Index counts from 1.
	Index   int             `json:"index"`
	Outputs []DecisionValue `json:"outputs"`
}

// DecisionValue is the value in one column of a decision table.
type DecisionValue struct {
	ID    string          `json:"id"`
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// EvaluateDecision evaluates a DMN decision, and keeps the evaluation for
// [Tenant.Evaluations], unless a viewer asks over HTTP. Version 0 means the published one.
func (t *Tenant) EvaluateDecision(ctx context.Context, decision string, version int, variables any) (*Evaluation, error) {
	data, err := encode(variables)
	if err != nil {
		return nil, err
	}
	e, err := decisions.Evaluate(ctx, t.runner(), t.name, definition.Ref{ID: decision, Version: version}, data)
	if err != nil {
		return nil, err
	}
	return &Evaluation{
		Key: Key(e.Key), Decision: e.Decision.ID, Version: e.Decision.Version, Definition: Key(e.Decision.Key),
		Result: feel.AppendJSON(nil, e.Value), Steps: mapped(e.Steps, decisionStepOf), Warnings: append([]string{}, e.Warnings...),
	}, nil
}

func decisionStepOf(s dmn.Step) DecisionStep {
	input := func(in dmn.Input) DecisionValue {
		return DecisionValue{in.ID, in.Label, feel.AppendJSON(nil, in.Value)}
	}
	output := func(out dmn.Output) DecisionValue {
		return DecisionValue{out.ID, out.Name, feel.AppendJSON(nil, out.Value)}
	}
	return DecisionStep{
		Decision: s.ID, Name: s.Name, Kind: string(s.Kind), Result: feel.AppendJSON(nil, s.Value), Inputs: mapped(s.Inputs, input),
		Rules: mapped(s.Rules, func(r dmn.Rule) DecisionRule { return DecisionRule{r.ID, r.Index, mapped(r.Outputs, output)} }),
	}
}

// DecisionTrial is the outcome of [Tenant.TryDecision].
type DecisionTrial struct {
	// Result is any JSON value, and null after a Failure.
	Result json.RawMessage `json:"result"`
	// Steps and Warnings are as in [Evaluation], up to any Failure.
	Steps    []DecisionStep `json:"steps"`
	Warnings []string       `json:"warnings"`
	// Failure says why the evaluation stopped, as when two rules match in a table
	// that allows one.
	Failure string `json:"failure,omitempty"`
}

// TryDecision evaluates a decision of a DMN file that need not be stored, and stores
// nothing. What the file imports must be published.
func (t *Tenant) TryDecision(ctx context.Context, document Document, decision string, variables any) (*DecisionTrial, error) {
	data, err := encode(variables)
	if err != nil {
		return nil, err
	}
	result, err := decisions.Try(ctx, t.runner(), t.name, document.Data, decision, data)
	if result == nil || errors.Is(err, ErrModelInvalid) {
		return nil, err
	}
	trial := &DecisionTrial{Result: feel.AppendJSON(nil, result.Value), Steps: mapped(result.Steps, decisionStepOf), Warnings: append([]string{}, result.Warnings...)}
	if err != nil {
		trial.Failure = err.Error()
	}
	return trial, nil
}
