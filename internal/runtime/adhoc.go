package runtime

import (
	"context"

	"github.com/mortise-engine/mortise/internal/exec"
)

// Activation starts one element of an ad-hoc sub-process.
type Activation struct {
	Element   string
	Variables []byte
}

func (r *Runtime) parseActivations(activations []Activation) ([]exec.AdHocActivation, error) {
	parsed := make([]exec.AdHocActivation, len(activations))
	for i, a := range activations {
		variables, err := r.parseVariables(a.Variables)
		if err != nil {
			return nil, err
		}
		parsed[i] = exec.AdHocActivation{Element: a.Element, Variables: variables}
	}
	return parsed, nil
}

// ActivateElements starts elements of the ad-hoc sub-process whose token has the
// given key. With cancelRemaining, it first ends what is active there.
func (r *Runtime) ActivateElements(ctx context.Context, tenant string, token int64, activations []Activation, cancelRemaining bool) error {
	elements, err := r.parseActivations(activations)
	if err != nil {
		return err
	}
	return r.callToken(ctx, tenant, token, func(_ *live, id exec.ID) exec.Command {
		return exec.Activate{Scope: id, Elements: elements, CancelRemaining: cancelRemaining}
	})
}
