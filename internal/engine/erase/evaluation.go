package erase

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// Evaluation deletes an evaluation that a caller asked for, with its values. One that an instance
// made is part of its history, and goes with the instance.
func Evaluation(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	for attempt := 0; ; attempt++ {
		if err := r.Wiring.HistoryRead(ctx); err != nil {
			return err
		}
		rec, err := step.Standalones.Get(ctx, r.Conn, tenant, key)
		switch {
		case err != nil:
			return err
		case rec == nil && attempt > 0: // another caller was faster
			return nil
		case rec == nil || rec.Entry().Kind != step.EntryDecided:
			return fault.New(fault.NotFound, "there is no evaluation %d outside an instance", key)
		case attempt == 0: // the trail comes first, so that nothing is deleted without an entry
			err = store.Update(ctx, r.Conn, func(b *store.Batch) error {
				audit.Record(ctx, b, tenant, key)
				return nil
			})
		}
		if err == nil {
			err = r.DeleteStandalones(ctx, tenant, []*step.Standalone{rec})
		}
		if err == nil {
			return r.Wiring.Erased(ctx, tenant)
		} else if !store.IsConflict(err) {
			return err
		}
		if err := store.Backoff(ctx, r.Conn, attempt); err != nil {
			return err
		}
	}
}
