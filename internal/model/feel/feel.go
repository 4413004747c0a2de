package feel

import (
	"slices"
	"time"
)

// Options steers compilation. The zero value is the dialect of Camunda 8.
type Options struct {
	// MaxDepth bounds nesting. Zero means the default limit.
	MaxDepth int
	// Names are the known names. Only those with operator characters or
	// keywords in them, such as "Income/Debt" or "Terms and Conditions", need listing.
	Names []string
	// Types resolves the names of types that a model defines. It may be nil.
	Types func(name string) (*Type, bool)
	// Standard follows DMN where Camunda 8 departs from it.
	Standard bool
	// InputNames are variables that hold the input of unary tests, as "?" does.
	InputNames []string
}

// Vars gives an expression its variables. A *[Context] is one.
type Vars interface {
	Get(name string) (Value, bool)
}

// Env is all that an evaluation sees of the world.
type Env struct {
	// Vars may be nil. An unknown name is null.
	Vars Vars
	// Globals, unless it is nil, has contexts whose members no variable can replace. A
	// variable of the same name keeps its other members.
	Globals Vars
	// Now is the value of now().
	Now time.Time
	// Rand feeds uuid() and random number(), which are null without it.
	Rand func() uint64
	// MaxSteps bounds time. Zero means the default limit, which memory always has.
	MaxSteps int
	// MaxCalls bounds how deep functions may call each other. Zero means 1,000.
	MaxCalls int
	// Budget, if set, is spent in place of MaxSteps and MaxCalls, so that
	// several evaluations can share one bound.
	Budget *Budget
	// Budgets, if it is set and Budget is not, gives each call of [Expr.Eval] its own.
	Budgets Budgets
	// Warn, if set, is told why a part of the expression became null.
	Warn func(*Error)
}

// Expr is a compiled expression.
type Expr struct {
	src   string
	code  code
	name  string
	reads []string
	// standard is the dialect that it was compiled in.
	standard bool

	agentCalls []agentCall
}

// Compile compiles an expression, which has no leading "=". The error is an *[Error].
func Compile(src string, o Options) (*Expr, error) { return compile(src, o, (*parser).expression) }

// Eval returns the value of e. A type mismatch is no error: it gives null and a
// warning. The error is for a limit, a failed assert() or a host's function.
func (e *Expr) Eval(env Env) (Value, error) {
	if env.Budget == nil && env.Budgets != nil {
		return e.evalWithin(env.Budgets, env)
	}
	return e.evaluate(env, func(r *run) Value { return e.code(r, &r.root) })
}

func (e *Expr) evalWithin(budgets Budgets, env Env) (v Value, err error) {
	err = budgets(func(b *Budget) (err error) {
		env.Budget = b
		v, err = e.Eval(env)
		return err
	})
	return v, err
}

func (e *Expr) evaluate(env Env, body func(*run) Value) (Value, error) {
	return evaluate(env, e.src, func(r *run) Value {
		r.standard = e.standard
		return body(r)
	})
}

// Source returns the text that e was compiled from.
func (e *Expr) Source() string { return e.src }

// Name returns the name that e consists of, if it is one plain name.
func (e *Expr) Name() (string, bool) { return e.name, e.name != "" }

// Reads returns the variables that e may read, in order of first use. The
// caller must not change the slice.
func (e *Expr) Reads() []string { return e.reads }

// Tests is a compiled list of unary tests, such as `< 5, [10..20]`.
type Tests struct {
	expr *Expr
	// alternatives are the tests between the commas, or nil for "-" and not(...).
	alternatives []test
}

// CompileTests compiles unary tests. Blank text, like "-", matches anything.
func CompileTests(src string, o Options) (*Tests, error) {
	var alternatives []test
	expr, err := compile(src, o, func(p *parser) (n node) {
		n, alternatives = p.unaryTests()
		return n
	})
	if err != nil {
		return nil, err
	}
	return &Tests{expr, alternatives}, nil
}

// Match reports whether input passes the tests.
func (t *Tests) Match(input Value, env Env) (bool, error) {
	v, err := t.expr.evaluate(env, func(r *run) Value { return t.expr.code(r, r.root.bind(inputName, input)) })
	return v == true, err
}

// Index returns the position, from 0, of the first test in the list that input
// passes, or -1. A "-" or a not(...) counts as one test.
func (t *Tests) Index(input Value, env Env) (int, error) {
	index := -1
	_, err := t.expr.evaluate(env, func(r *run) Value {
		s := r.root.bind(inputName, input)
		if t.alternatives != nil {
			index = slices.IndexFunc(t.alternatives, func(passes test) bool { return passes(r, s, input) == true })
		} else if t.expr.code(r, s) == true {
			index = 0
		}
		return nil
	})
	return index, err
}

// Source returns the text that t was compiled from.
func (t *Tests) Source() string { return t.expr.src }

// Reads returns the variables that t may read, as [Expr.Reads] does.
func (t *Tests) Reads() []string { return t.expr.reads }
