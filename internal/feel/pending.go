package feel

import "github.com/mortise-engine/mortise/internal/fault"

type overload struct{}

func (r *run) callBuiltin(*Function, []string, []Value) Value {
	return r.null("no built-in functions yet")
}

func compileExpr(src string, _ Options) (*Expr, error) {
	return nil, newError(fault.Internal, src, 0, "the FEEL parser is not written yet")
}

func compileTests(src string, o Options) (*Expr, error) { return compileExpr(src, o) }
