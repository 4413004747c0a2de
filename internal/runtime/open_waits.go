package runtime

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
)

// OpenWaits returns all that an instance needs from outside, oldest first.
func (r *Runtime) OpenWaits(ctx context.Context, tenant string, key int64) ([]exec.Wait, error) {
	rec, err := r.instance(ctx, tenant, key)
	if err != nil || rec.State != Active {
		return nil, err
	}
	return inspect(ctx, r, rec, func(in *live) ([]exec.Wait, error) {
		return in.state.Waits(r.env(ctx, r.conn, in, time.Time{}))
	})
}
