package bpmn

import "github.com/mortise-engine/mortise/internal/model/feel"

// Expr is a value in a model: FEEL if its text starts with "=", and otherwise a
// literal. A nil *Expr stands for a value that was left out, and gives null.
type Expr struct {
	source string
	feel   *feel.Expr // nil for a literal
}

// Eval returns the value. That of a literal is its text, as a string.
func (e *Expr) Eval(env feel.Env) (feel.Value, error) {
	switch {
	case e == nil:
		return nil, nil
	case e.feel == nil:
		return e.source, nil
	default:
		return e.feel.Eval(env)
	}
}

// Literal returns the text of a literal, and false for FEEL.
func (e *Expr) Literal() (string, bool) {
	if e == nil || e.feel != nil {
		return "", false
	}
	return e.source, true
}

// Source returns the text as the model has it, with any "=".
func (e *Expr) Source() string {
	if e == nil {
		return ""
	}
	return e.source
}

// Name returns the variable's name, if the expression is FEEL and just that.
func (e *Expr) Name() (string, bool) {
	if e == nil || e.feel == nil {
		return "", false
	}
	return e.feel.Name()
}

// Reads returns the variables that the expression may read. The caller must not
// change the slice.
func (e *Expr) Reads() []string {
	if e == nil || e.feel == nil {
		return nil
	}
	return e.feel.Reads()
}

// AgentParameters appends to known what the expression marks with fromAi.
func (e *Expr) AgentParameters(known []feel.Value, env feel.Env) ([]feel.Value, error) {
	if e == nil || e.feel == nil {
		return known, nil
	}
	return e.feel.AgentParameters(known, env)
}
