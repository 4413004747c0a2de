package eventlog

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// Trim deletes up to limit events from the start of a tenant's log, so that the
// rest stays without gaps. It keeps all from position `needed` on, and from the
// first that was written at or after the time `before`. It returns the last
// position that is then gone.
func Trim(ctx context.Context, b *store.Batch, tenant string, needed, before int64, limit int) (last int64, err error) {
	oldest, err := events.Find(ctx, b, store.Query{
		Where: []store.Cond{store.Tenant(tenant)},
		Order: store.Asc("position"),
		Omit:  []string{"data"},
		Limit: limit,
	})
	last = needed - 1
	for _, e := range oldest {
		if e.Position >= needed || e.Time >= before {
			return e.Position - 1, err
		}
		events.Delete(b, e)
		last = e.Position
	}
	return last, err
}
