package instances

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// StartForm returns the start form of a process's published version, or nil if it has none.
func StartForm(ctx context.Context, r *step.Runner, tenant, process string) (*tasks.Form, error) {
	person := auth.PersonOf(ctx)
	if err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("process id", process), person.Check(r.Limits)); err != nil {
		return nil, err
	}
	model, err := r.Defs.Lookup(ctx, tenant, definition.Ref{Kind: definition.Process, ID: process})
	if model, err = AsSeenBy(person, process, model, err); err != nil {
		return nil, err
	}
	return tasks.StartFormOf(model, func(ref definition.Ref) (*definition.Compiled, error) { return r.Defs.Lookup(ctx, tenant, ref) })
}
