package feel

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/fault"
)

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
	if env.Globals != nil {
		r.root.vars = (*withGlobals)(&r.env)
	}
	if env.Budget == nil {
		r.env.Budget = NewBudget(env.MaxSteps, env.MaxCalls)
	}
	defer func(calls int) { r.env.Budget.calls = calls }(r.env.Budget.calls)
	defer catch(&err)
	v := body(r)
	// A small expression can build a huge value by repeating shared parts. The caller will
	// write the result out, so that cost is charged here.
	r.spendOnText(v, 1)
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
