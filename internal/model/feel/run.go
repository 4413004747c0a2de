package feel

import (
	"cmp"
	"fmt"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Budget is the work that evaluations may still do. A step is about one
// operation, one item or bytesPerStep bytes of text, so it bounds memory as
// well as time. A Budget is not safe for concurrent use.
type Budget struct {
	steps, maxSteps int
	calls, maxCalls int
	warnings        int
}

const (
	defaultCalls = 1000
	bytesPerStep = 8
	// maxValueDepth keeps every walk over a value well inside the stack.
	maxValueDepth = 10_000
	maxWarnings   = 100
)

// NewBudget returns a budget of steps, and of calls in progress at once. Zero
// means the default.
func NewBudget(maxSteps, maxCalls int) *Budget {
	return &Budget{maxSteps: cmp.Or(maxSteps, limits.Default().ExpressionSteps), maxCalls: cmp.Or(maxCalls, defaultCalls)}
}

// Spend takes n steps, and fails if there are not that many left.
func (b *Budget) Spend(n int) error {
	if n > b.maxSteps-b.steps {
		b.steps = b.maxSteps
		return fault.New(fault.LimitExceeded, "the evaluation takes more than %d steps", b.maxSteps)
	}
	b.steps += n
	return nil
}

// Enter starts a nested call. Unless it fails, [Budget.Leave] must follow.
func (b *Budget) Enter() error {
	if b.calls >= b.maxCalls {
		return fault.New(fault.LimitExceeded, "calls are nested more than %d deep", b.maxCalls)
	}
	b.calls++
	return nil
}

// Leave ends the call that [Budget.Enter] started.
func (b *Budget) Leave() { b.calls-- }

// code is a compiled expression.
type code func(r *run, s *scope) Value

// inputName is the name of the value under a unary test.
const inputName = "?"

// scope is a chain of bindings. A link holds either one name or a set of them.
type scope struct {
	parent *scope
	name   string
	value  Value
	vars   Vars
}

func (s *scope) bind(name string, v Value) *scope { return &scope{parent: s, name: name, value: v} }

func (s *scope) lookup(name string) (Value, bool) {
	for ; s != nil; s = s.parent {
		if s.vars != nil {
			if v, ok := s.vars.Get(name); ok {
				return v, true
			}
		} else if s.name == name && name != "" {
			return s.value, true
		}
	}
	return nil, false
}

// run is the state of one evaluation.
type run struct {
	env  Env
	own  Budget
	root scope
	// src and pos are the place being evaluated, for errors and warnings.
	src string
	pos int
	// standard is the dialect of src.
	standard bool
	// patterns holds the regular expressions compiled so far, by text and flags.
	patterns map[[2]string]*pattern
}

// abort unwinds a parse or an evaluation. It never leaves the package: it spares
// every operator a check, and so no loop can forget to stop at a limit.
type abort struct{ err error }

func catch(err *error) {
	switch p := recover().(type) {
	case nil:
	case abort:
		*err = p.err
	default:
		panic(p)
	}
}

func evaluate(env Env, src string, body func(*run) Value) (_ Value, err error) {
	r := &run{env: env, src: src, root: scope{vars: env.Vars}}
	if env.Budget == nil {
		r.own = *NewBudget(env.MaxSteps, env.MaxCalls)
		r.env.Budget = &r.own
	}
	defer func(calls int) { r.env.Budget.calls = calls }(r.env.Budget.calls)
	defer catch(&err)
	v := body(r)
	// A small expression can build a huge value by repeating shared parts. The caller will
	// traverse the result, so that cost is charged here.
	r.spendOnValue(v)
	return v, nil
}

func (r *run) fail(code fault.Code, message string) {
	panic(abort{newError(code, r.src, r.pos, message)})
}

func (r *run) check(err error) {
	if err != nil {
		r.fail(fault.LimitExceeded, err.Error())
	}
}

func (r *run) spend(steps int) {
	if b := r.env.Budget; steps <= b.maxSteps-b.steps {
		b.steps += steps
		return
	}
	r.check(r.env.Budget.Spend(steps))
}

func (r *run) spendBytes(n int) { r.spend(n / bytesPerStep) }

// spendOnValue charges the budget for traversing all of v once.
func (r *run) spendOnValue(v Value) { r.spendOnValueAt(v, 0) }

func (r *run) spendOnValueAt(v Value, depth int) {
	if depth > maxValueDepth {
		r.fail(fault.LimitExceeded, fmt.Sprintf("a value is nested deeper than %d levels", maxValueDepth))
	}
	switch v := v.(type) {
	case string:
		r.spendBytes(len(v))
	case Number:
		if v.big != nil {
			r.spendBytes(max(len(v.big.text), v.big.places, min(int(max(v.big.Exponent, -v.big.Exponent)), maxExponent)))
		}
	case []Value:
		r.spend(len(v))
		for _, item := range v {
			r.spendOnValueAt(item, depth+1)
		}
	case *Context:
		for _, e := range v.list() {
			r.spend(1 + len(e.name)/bytesPerStep)
			r.spendOnValueAt(e.value, depth+1)
		}
	case Range:
		r.spendOnValueAt(v.Start, depth+1)
		r.spendOnValueAt(v.End, depth+1)
	}
}

// null reports why the current operation has no value, and returns null.
func (r *run) null(format string, args ...any) Value {
	if b := r.env.Budget; r.env.Warn != nil && b.warnings < maxWarnings {
		b.warnings++
		r.env.Warn(newError(fault.InvalidRequest, r.src, r.pos, fmt.Sprintf(format, args...)))
	}
	return nil
}

// shown prints a value in a warning: briefly, and only if the warning is wanted.
type shown struct{ v Value }

func (s shown) String() string {
	switch v := s.v.(type) {
	case []Value, *Context, Range, *Function:
		return "a " + TypeName(v)
	case string:
		return Format(shorten(v))
	}
	return shorten(Format(s.v))
}

func shorten(s string) string {
	if short := fmt.Sprintf("%.60s", s); len(short) < len(s) {
		return short + "…"
	}
	return s
}
