package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Precondition is what a caller has seen of an instance. If the instance is no
// longer so, a call that carries it changes nothing, and fails with
// [ErrPreconditionFailed]. A zero field is not checked.
type Precondition struct {
	// Definition is the key of the version that the instance is on.
	Definition Key `json:"definition,omitempty"`
	// Tokens are the keys of all that [Tenant.Tokens] returned, in any order.
	Tokens []Key `json:"tokens,omitzero" required:"false"`
}

func (p Precondition) internal() control.Precondition {
	out := control.Precondition{Definition: int64(p.Definition)}
	if p.Tokens != nil {
		out.Tokens = mapped(p.Tokens, Key.int64)
	}
	return out
}

// CancelIf is [Tenant.Cancel] for an instance that is still as p says.
func (t *Tenant) CancelIf(ctx context.Context, instance Key, p Precondition) error {
	return control.CancelIf(idempotency.For(ctx, "instance.cancel", instance, idempotency.Values{p}), t.runner(), t.name, int64(instance), p.internal())
}

// VariableChange sets variables, unless somebody else has set them first.
type VariableChange struct {
	Variables any
	// Local sets them in the token itself. The conditions are then about its own variables.
	Local bool
	// IfValues holds variables that must have these values, and IfAbsent names
	// those that must not exist.
	IfValues any
	IfAbsent []string
}

// ChangeVariables is [Tenant.SetVariables] with conditions. If one does not hold,
// it sets nothing, and fails with [ErrPreconditionFailed].
func (t *Tenant) ChangeVariables(ctx context.Context, scope Key, c VariableChange) (err error) {
	change := control.VariableChange{Local: c.Local, IfAbsent: c.IfAbsent}
	change.Variables, err = encode(c.Variables)
	if err == nil {
		change.IfValues, err = encode(c.IfValues)
	}
	if err != nil {
		return err
	}
	return control.ChangeVariables(idempotency.For(ctx, "instance.setVariables", scope, idempotency.Values{c}), t.runner(), t.name, int64(scope), change)
}
