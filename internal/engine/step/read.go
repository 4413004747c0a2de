package step

import (
	"cmp"
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// ReadAll loads instances from the store with one query. It leaves out one that
// cannot be read, so that its jobs do not hold up the others'.
func (r *Runner) ReadAll(ctx context.Context, reader store.Reader, tenant string, keys []int64) (map[int64]*Instance, error) {
	records, err := Records.Find(ctx, reader, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)},
		Omit:  []string{"history"},
	})
	if err != nil {
		return nil, err
	}
	all := make(map[int64]*Instance, len(records))
	for _, rec := range records {
		in, err := r.decode(ctx, reader, rec)
		switch {
		case errors.Is(err, fault.StoreUnavailable) || ctx.Err() != nil:
			return nil, cmp.Or(err, ctx.Err())
		case err != nil:
			r.Logger.Error("an instance cannot be read", "tenant", tenant, "instance", rec.Key, "error", err)
		default:
			all[rec.Key] = in
		}
	}
	return all, nil
}

// ReadRecord reads an instance's record outside any step, or fails with fault.NotFound.
func (r *Runner) ReadRecord(ctx context.Context, tenant string, key int64) (*Record, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	rec, err := Records.Get(ctx, r.Conn, tenant, key)
	if err == nil && rec == nil {
		err = NotFound("instance", key)
	}
	return rec, err
}

// Inspect looks at an instance as it is stored, starting from a record that was
// just read. It starts again if a commit changes the instance's parts under it.
// If a part does not fit and nothing has changed, it fails with a [DamageError].
func Inspect[T any](ctx context.Context, r *Runner, rec *Record, look func(*Instance) (T, error)) (result T, err error) {
	for attempt := 0; ; attempt++ {
		in, err := r.decode(ctx, r.Conn, rec)
		if err != nil {
			return result, err
		}
		err = r.WithAccount(ctx, rec.Tenant, func(a *limits.Account) (err error) {
			if in.account != nil { // the attempt before this one has failed the instance
				if in, err = r.decode(ctx, r.Conn, rec); err != nil {
					return err
				}
			}
			in.account = a
			result, err = look(in)
			return err
		})
		if !unreadable(err) || attempt == 100 {
			return result, err
		}
		cause, seen := err, rec.Rev
		if rec, err = r.ReadRecord(ctx, rec.Tenant, rec.Key); err != nil {
			return result, err
		}
		if rec.Rev == seen {
			return result, Damaged(rec.Key, cause)
		}
		if err := store.Backoff(ctx, r.Conn, attempt); err != nil {
			return result, err
		}
	}
}
