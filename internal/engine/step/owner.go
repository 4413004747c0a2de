package step

import (
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// list puts an instance in the index from keys to tenants. Those of the default tenant stay
// out, so that an application with only that one pays nothing for the index.
func (in *Instance) list() {
	if in.Tenant != limits.DefaultTenant {
		in.Listed = 1
	}
}

// CachedTenantOf is [Runner.TenantOf] as far as this node knows without a read.
func (r *Runner) CachedTenantOf(key int64) string {
	r.cache.mu.Lock()
	defer r.cache.mu.Unlock()
	return r.cache.tenants[key-key%FirstRange]
}

// TenantOf returns the tenant of the instance in whose first range a key lies, or "". It knows
// no instance of the default tenant, nor one of format 1 that no step has written since.
func (r *Runner) TenantOf(ctx context.Context, key int64) (string, error) {
	rec, err := Records.First(ctx, r.Conn, store.Query{
		AllTenants: true, Where: []store.Cond{store.Eq("key", key-key%FirstRange), store.Set("listed")}, Omit: LargeColumns(),
	})
	if rec == nil {
		return "", err
	}
	return rec.Tenant, nil
}

// TenantOfRange returns the tenant of the last further range that begins at or before a key,
// or "". That range may end before the key.
func (r *Runner) TenantOfRange(ctx context.Context, key int64) (string, error) {
	found, err := r.nearestRange(ctx, store.Query{AllTenants: true}, key)
	if found == nil {
		return "", err
	}
	return found.Tenant, err
}

// CallTokenOf returns the key of the token that has called an instance, or 0.
func (r *Runner) CallTokenOf(ctx context.Context, tenant string, instance int64) (int64, error) {
	rec, err := r.ReadRecord(ctx, tenant, instance)
	if err != nil {
		return 0, err
	}
	var book Bookkeeping
	if err := json.Unmarshal(rec.Ledger, &book); err != nil {
		return 0, Damaged(instance, err)
	}
	return book.CallToken, nil
}
