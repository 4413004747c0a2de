// Package dmn reads and evaluates decision models of DMN 1.1 to 1.5, and those
// that Camunda Modeler saves.
//
// Evaluation is pure: the inputs, the clock, randomness and imported models all
// come from the caller.
package dmn

import (
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// The codes of a model's problems.
const (
	CodeNotDMN      = "not-dmn"
	CodeStructure   = "invalid-structure"
	CodeReference   = "unknown-reference"
	CodeDuplicate   = "duplicate-id"
	CodeCycle       = "cycle"
	CodeExpression  = "invalid-expression"
	CodeUnsupported = "unsupported"
)

// Model is one DMN file. It is safe for concurrent use, and callers must not change it.
type Model struct {
	ID, Name, Namespace string
	// Decisions holds the decisions and decision services, in document order.
	Decisions []*Decision
	// Imports holds the other DMN models that this one uses.
	Imports []Import
	// Problems is all that cannot run, by line. A decision that needs none of
	// the elements named here can still be evaluated.
	Problems []fault.Problem

	// alone is the model compiled without its imports.
	alone *graph
	// root is kept only if there are imports, for [linker.link].
	root   *xmldoc.Node
	limits limits.Limits
	linked atomic.Pointer[graph]
}

// Decision is a part of a model that can be evaluated.
type Decision struct {
	ID, Name, VersionTag string
	Kind                 Kind
	Line                 int
	// Outputs names a decision service's output decisions. With several, the
	// service's value is a context of them.
	Outputs []string
}

// Kind says how a decision gets its value. It is the name of the XML element,
// such as "decisionTable", "literalExpression", "context" or "invocation".
type Kind string

// The kinds that callers tell apart.
const (
	KindTable   Kind = "decisionTable"
	KindLiteral Kind = "literalExpression"
	KindService Kind = "decisionService"
)

// Import is a reference to another model.
type Import struct{ Name, Namespace string }

// Env is all that an evaluation sees of the world, apart from its inputs.
type Env struct {
	Now  time.Time
	Rand func() uint64
	// Limits.ExpressionSteps and ExpressionBytes bound the whole evaluation.
	Limits limits.Limits
	// Account, unless it is nil, gives the evaluation its memory and processor time.
	Account *limits.Account
	// Globals is as in a [feel.Env].
	Globals feel.Vars
	// Import finds the model with a namespace. It may be nil if none is imported.
	Import func(namespace string) (*Model, error)
}

// Result is a decision's value, and how it came about.
type Result struct {
	Value feel.Value
	// Steps has the decisions that were evaluated, each after those it requires.
	Steps []Step
	// Read has those of the inputs that the evaluation asked for.
	Read *feel.Context
	// Warnings says why parts of the evaluation became null, and which values
	// did not fit their columns.
	Warnings []string
	// Cost is the expression steps that it took.
	Cost int
}

// Step is the evaluation of one decision. Inputs and Rules are those of its
// table, or of the last table that its logic reached.
type Step struct {
	ID, Name string
	Kind     Kind
	Value    feel.Value
	Inputs   []Input
	// Rules are the rules that matched, in table order.
	Rules []Rule
}

// Input is the value of a table's input column.
type Input struct {
	// Label is the column's expression if it has no label.
	ID, Label string
	Value     feel.Value
}

// Rule is a rule that matched.
type Rule struct {
	ID string
	// Index counts from 1.
	Index   int
	Outputs []Output
}

// Output is the value of a rule in one output column.
type Output struct {
	ID, Name, Label string
	Value           feel.Value
}

// Named returns the decision, decision service or knowledge model with that
// name, or else with that id.
func (m *Model) Named(name string) (*Decision, bool) {
	for _, el := range m.alone.elements {
		if el.Name == name && el.role != roleInput {
			return &el.Decision, true
		}
	}
	if el := m.alone.byID[name]; el != nil && el.role != roleInput {
		return &el.Decision, true
	}
	return nil, false
}

// Evaluate evaluates a decision, or calls a decision service or knowledge model
// with the inputs as its arguments.
//
// The error's code is NotFound for an unknown id or import, ModelInvalid if the
// decision needs an element that has a problem, LimitExceeded past a limit, and
// InvalidRequest if the evaluation itself failed. An error from env.Import keeps
// its code. Once evaluation has begun, a Result with the steps so far comes with the error.
func (m *Model) Evaluate(decisionID string, inputs *feel.Context, env Env) (*Result, error) {
	if el := m.alone.byID[decisionID]; el == nil || el.role == roleInput {
		return nil, fault.New(fault.NotFound, "the model %q has no decision with the id %q", m.Name, decisionID)
	}
	g, err := (&linker{find: env.Import}).link(m)
	if err != nil {
		return nil, err
	}
	e := newEvaluation(inputs, env)
	e.result.Value, err = e.start(g.byID[decisionID])
	e.result.Cost, _ = e.budget.Close()
	return &e.result, err
}
