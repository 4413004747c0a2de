package decisions

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Try evaluates a decision of a file that need not be stored. Its imports are
// the tenant's published files. If the evaluation fails once it has begun, the steps
// so far come with the error.
func Try(ctx context.Context, r *step.Runner, tenant string, document []byte, decision string, data []byte) (*dmn.Result, error) {
	if len(document) > r.Limits.ModelBytes {
		return nil, fault.New(fault.LimitExceeded, "the document has %d bytes, and the limit is %d", len(document), r.Limits.ModelBytes)
	}
	held, err := r.AdmitBytes(ctx, tenant, limits.DecodedSize(data)+limits.ModelSize(document))
	if err != nil {
		return nil, err
	}
	defer held.Close()
	inputs, err := r.ParseVariables(data)
	if err != nil {
		return nil, err
	}
	model, err := dmn.Read(document, r.Limits)
	if err != nil {
		return nil, err
	}
	globals := r.GlobalsOf(ctx, r.Conn, tenant)
	env := dmn.Env{
		Now: r.Clock(), Rand: r.Rand, Limits: r.Limits, Globals: globals,
		Import: func(namespace string) (*dmn.Model, error) {
			imported, err := r.Definitions.Lookup(ctx, tenant, definition.Ref{Kind: definition.Decision, Namespace: namespace})
			if err != nil {
				return nil, err
			}
			return imported.Decisions, nil
		},
	}
	var result *dmn.Result
	err = r.WithAccount(ctx, tenant, func(a *limits.Account) (err error) {
		env.Account = a
		result, err = model.Evaluate(decision, inputs, env)
		return err
	})
	if err := globals.Err(); err != nil {
		return nil, err
	}
	return result, err
}
