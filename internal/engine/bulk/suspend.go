package bulk

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// SetSuspended holds a running operation where it is, or lets a suspended one go on. No piece
// commits after a suspension, since each rewrites the operation on condition of its revision.
func SetSuspended(ctx context.Context, r *step.Runner, tenant string, key int64, suspended bool) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	_, err := step.Request(ctx, r, tenant, key, func(s *step.Step) (none struct{}, err error) {
		op, err := operations.Get(s.Ctx, s.Batch, tenant, key)
		switch {
		case op == nil:
			return none, step.OrNotFound(err, "operation", key)
		case suspended && op.State == Running:
			op.State, op.Due = Suspended, 0
		case !suspended && op.State == Suspended:
			op.State, op.Due = Running, s.Now.UnixMilli()
			s.Batch.Notify(operationTopic)
		default:
			return none, fault.New(fault.Conflict, "operation %d is %s", key, op.State)
		}
		operations.Replace(s.Batch, op)
		return none, nil
	})
	return err
}
