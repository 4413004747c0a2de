package decisions

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const maxWarnings = 100

// EvaluateExpression returns the JSON of a FEEL expression's value, and why parts of it became null. It stores nothing.
func EvaluateExpression(ctx context.Context, r *step.Runner, tenant, source string, data []byte) (result []byte, warnings []string, err error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, nil, err
	}
	held, err := r.AdmitPayload(ctx, tenant, data, []byte(source))
	if err != nil {
		return nil, nil, err
	}
	defer held.Close()
	variables, err := r.ParseVariables(data)
	if err != nil {
		return nil, nil, err
	}
	expr, err := feel.Compile(source, feel.Options{MaxDepth: r.Limits.Nesting})
	if err != nil {
		return nil, nil, fault.New(fault.InvalidRequest, "the expression cannot be read: %v", err)
	}
	warn := func(w *feel.Error) {
		if len(warnings) < maxWarnings && !slices.Contains(warnings, w.Message) {
			warnings = append(warnings, w.Message)
		}
	}
	globals := r.GlobalsOf(ctx, r.Conn, tenant)
	value, err := expr.Eval(feel.Env{Vars: variables, Globals: globals, Now: r.Clock(), Rand: r.Rand, Budgets: r.Budgets(ctx, tenant), Warn: warn})
	if err != nil && ctx.Err() == nil && !step.IsRefusal(err) {
		err = fault.New(fault.InvalidRequest, "the expression failed: %v", err)
	}
	if err := cmp.Or(globals.Err(), err); err != nil {
		return nil, nil, err
	}
	if room := r.Limits.PayloadBytes; !interpreter.Fits(value, &room) {
		return nil, nil, fault.New(fault.LimitExceeded, "the result has more than %d bytes, or is nested too deeply", r.Limits.PayloadBytes)
	}
	return feel.AppendJSON(nil, value), warnings, nil
}
