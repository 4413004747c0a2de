package jobs

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Served returns the types that the engine does itself, or for which a worker of the tenant has
// lately asked any node.
func (d *Dispatcher) Served(ctx context.Context, r *step.Runner, tenant string) (map[string]bool, error) {
	seen, err := d.workersSeen(ctx, r, tenant, limits.SharedTenant)
	types := map[string]bool{}
	for queue := range seen {
		types[queue.jobType] = true
	}
	for jobType := range r.Builtins {
		types[jobType] = true
	}
	return types, err
}
