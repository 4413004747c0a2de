package dmn

import (
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	maxWarnings = 100
	// elementCost is the steps that an element spends before its logic runs. It
	// keeps the memory of Result.Steps within the budget.
	elementCost = 50
	// bytesPerStep is the memory that a step of boxed logic may keep.
	bytesPerStep = 32
)

// logic is a compiled expression of any kind.
type logic func(e *evaluation, s *scope) (feel.Value, error)

// scope is a chain of variables.
type scope struct {
	vars   *feel.Context
	parent *scope
	// read, in the outermost scope, collects the variables that were asked for.
	read *feel.Context
}

func (s *scope) Get(name string) (feel.Value, bool) {
	for ; s != nil; s = s.parent {
		if v, ok := s.vars.Get(name); ok {
			if s.read != nil {
				s.read.Set(name, v)
			}
			return v, true
		}
	}
	return nil, false
}

func (s *scope) child() *scope { return &scope{vars: feel.NewContext(), parent: s} }

func (s *scope) with(name string, v feel.Value) *scope {
	s = s.child()
	s.vars.Set(name, v)
	return s
}

// frame holds the values of elements for one set of inputs, so that each is
// evaluated once. A call of a decision service has its own, and so has an
// import that is given its own inputs.
type frame struct {
	inputs  *scope
	values  map[*element]feel.Value
	imports map[string]*frame
}

func newFrame(inputs *scope) *frame { return &frame{inputs: inputs, values: map[*element]feel.Value{}} }

// through returns the frame of the elements that come through an import.
func (f *frame) through(prefix string) *frame {
	if prefix == "" {
		return f
	}
	given, _ := f.inputs.vars.Get(prefix)
	inputs, ok := given.(*feel.Context)
	if !ok {
		return f
	}
	if f.inputs.read != nil {
		f.inputs.read.Set(prefix, given)
	}
	if f.imports == nil {
		f.imports = map[string]*frame{}
	}
	if f.imports[prefix] == nil {
		f.imports[prefix] = newFrame(&scope{vars: inputs, parent: f.inputs})
	}
	return f.imports[prefix]
}

// input finds the value given for el: under its model's namespace, or plainly.
func (f *frame) input(el *element) (feel.Value, bool) {
	given, _ := f.inputs.Get(el.graph.namespace)
	if inputs, ok := given.(*feel.Context); ok {
		if v, ok := inputs.Get(el.variable); ok {
			return v, true
		}
	}
	return f.inputs.Get(el.variable)
}

// evaluation is the state of one call of Evaluate.
type evaluation struct {
	env    feel.Env
	budget feel.Budget
	top    *frame
	result Result
	// step is that of the innermost decision under way.
	step *Step
	// placed is set once the error that ends the evaluation names its decision.
	placed bool
}

func newEvaluation(inputs *feel.Context, env Env) *evaluation {
	read := feel.NewContext()
	e := &evaluation{top: newFrame(&scope{vars: inputs, read: read}), result: Result{Read: read}, step: &Step{}, budget: feel.BudgetOf(env.Limits, env.Account)}
	e.env = feel.Env{
		Now: env.Now, Rand: env.Rand, Globals: env.Globals,
		Budget: &e.budget,
		Warn:   func(w *feel.Error) { e.warn("%v", w) },
	}
	return e
}

// build charges for logic that makes scopes, items or results, in steps and in bytes.
func (e *evaluation) build(steps int) error {
	if err := e.budget.Spend(steps); err != nil {
		return err
	}
	return e.budget.Allocate(steps * bytesPerStep)
}

func (e *evaluation) in(s *scope) feel.Env {
	env := e.env
	env.Vars = s
	return env
}

func (e *evaluation) warn(format string, args ...any) {
	if len(e.result.Warnings) >= maxWarnings {
		return
	}
	if text := e.step.ID + ": " + fmt.Sprintf(format, args...); !slices.Contains(e.result.Warnings, text) {
		e.result.Warnings = append(e.result.Warnings, text)
	}
}

// start evaluates the element that the caller asked for.
func (e *evaluation) start(el *element) (feel.Value, error) {
	v, err := e.value(e.top, el)
	if err != nil || el.role == roleDecision {
		return v, err
	}
	return e.record(el, func() (feel.Value, error) { return e.invoke(el, v.(*feel.Function)) })
}

// record runs the logic of el, adds its step, and names el in its error.
func (e *evaluation) record(el *element, run func() (feel.Value, error)) (feel.Value, error) {
	outer, step := e.step, &Step{ID: el.ID, Name: el.Name, Kind: el.Kind}
	e.step = step
	v, err := run()
	e.step, step.Value = outer, v
	if e.placed {
		return nil, err
	}
	e.result.Steps = append(e.result.Steps, *step)
	if err == nil {
		return v, nil
	}
	e.placed = true
	code := fault.CodeOf(err)
	if code == fault.Internal {
		code = fault.InvalidRequest
	}
	return nil, fault.New(code, "decision %q: %w", el.ID, err)
}

// value returns what el stands for in f: data, a decision's result or a function.
func (e *evaluation) value(f *frame, el *element) (v feel.Value, err error) {
	if v, ok := f.values[el]; ok {
		return v, nil
	}
	if err := usable(el); err != nil {
		return nil, err
	}
	if err := e.build(elementCost + len(el.requires) + len(el.arguments) + len(el.outputs)); err != nil {
		return nil, err
	}
	if err := e.env.Budget.Enter(); err != nil {
		return nil, err
	}
	defer e.env.Budget.Leave()
	switch el.role {
	case roleInput:
		given, _ := f.input(el)
		v, err = e.accept(el.variable, el.shape, given)
	case roleDecision:
		v, err = e.record(el, func() (feel.Value, error) { return e.decide(f, el) })
	case roleKnowledge:
		// The function is stored before its requirements are bound, so knowledge may be recursive.
		s := f.inputs.child()
		v = el.function.bind(e, s)
		f.values[el] = v
		s.vars.Set(el.variable, v)
		err = e.require(f, el, s)
	case roleService:
		v, err = e.service(f, el)
	}
	f.values[el] = v
	return v, err
}

func usable(el *element) error {
	if el.problem == nil {
		return nil
	}
	return fault.New(fault.ModelInvalid, "%q cannot be evaluated", el.ID).With(*el.problem)
}

// accept converts a value that comes from outside the model.
func (e *evaluation) accept(name string, t *shape, given feel.Value) (feel.Value, error) {
	v, err := e.conform(t, fromText(t, given))
	if err != nil {
		return nil, fmt.Errorf("the input %q: %w", name, err)
	}
	return v, nil
}

func (e *evaluation) decide(f *frame, el *element) (feel.Value, error) {
	if el.logic == nil {
		given, ok := f.input(el)
		if !ok {
			return nil, fmt.Errorf("it has no logic; give its value as the input %q", el.variable)
		}
		return e.accept(el.variable, el.shape, given)
	}
	s := f.inputs.child()
	if err := e.require(f, el, s); err != nil {
		return nil, err
	}
	v, err := el.logic(e, s)
	if err != nil {
		return nil, err
	}
	return e.resultOf(el.shape, v)
}

func (e *evaluation) resultOf(t *shape, v feel.Value) (feel.Value, error) {
	v, err := e.conform(t, v)
	if err != nil {
		return nil, fmt.Errorf("the result: %w", err)
	}
	return v, nil
}

// require binds the requirements of el in s.
func (e *evaluation) require(f *frame, el *element, s *scope) error {
	imports := map[string]*feel.Context{}
	for _, r := range el.requires {
		v, err := e.value(f.through(r.prefix), r.element)
		if err != nil {
			return err
		}
		// In a Camunda file, input data that has no value must not hide a decision of that name.
		if r.role == roleInput && r.graph.camunda && v == nil {
			continue
		}
		vars := s.vars
		if r.prefix != "" {
			if imports[r.prefix] == nil {
				imports[r.prefix] = feel.NewContext()
				s.vars.Set(r.prefix, imports[r.prefix])
			}
			vars = imports[r.prefix]
		}
		// Camunda reads a decision by its id. A variable of the same name wins.
		if _, taken := vars.Get(r.ID); r.role == roleDecision && !taken && (r.prefix == "" || r.graph.camunda) {
			vars.Set(r.ID, v)
		}
		// A label that only stands in for a variable must not hide an input.
		if _, given := f.inputs.Get(r.variable); !given || !r.labelled {
			vars.Set(r.variable, v)
		}
	}
	return nil
}
