package documents

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/document"
	"github.com/mortise-engine/mortise/internal/store"
)

// Cleanup deletes an instance's documents. Retention leaves their content to a sweep, and an
// erasure waits for it.
func Cleanup() step.Cleanup {
	return step.Cleanup{
		Kinds: document.Kinds(),
		Delete: func(ctx context.Context, b *store.Batch, tenant string, ended []*step.Record) (bool, error) {
			return document.WithdrawAttached(ctx, b, tenant, step.KeysOf(ended))
		},
		Erase: func(ctx context.Context, r *step.Runner, tenant string, instances []int64) error {
			return document.EraseAttached(ctx, r.Conn, tenant, instances)
		},
	}
}
