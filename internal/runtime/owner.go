package runtime

import (
	"context"
	"encoding/json"
	"fmt"
)

// Owner returns the key of the instance that a token, job, task or incident
// belongs or belonged to.
func (r *Runtime) Owner(ctx context.Context, tenant string, key int64) (int64, error) {
	const what = "record with the key"
	at, err := r.locate(ctx, tenant, what, key)
	if err != nil || at.instance == key-key%firstRange {
		return at.instance, err
	}
	// What was located is the nearest range, which may end before the key.
	in := &live{}
	if in.Instance, err = r.instance(ctx, tenant, at.instance); err != nil {
		return 0, err
	}
	if err := json.Unmarshal(in.Ledger, &in.ledger); err != nil {
		return 0, fmt.Errorf("the stored state of instance %d cannot be read: %w", in.Key, err)
	}
	if in.id(key) < 0 {
		return 0, notFound(what, key)
	}
	return in.Key, nil
}

// Tenants returns the tenants that have instances or incidents, with repeats.
func (r *Runtime) Tenants(ctx context.Context) ([]string, error) {
	names, err := instances.Tenants(ctx, r.conn)
	if err != nil {
		return nil, err
	}
	troubled, err := incidents.Tenants(ctx, r.conn)
	return append(names, troubled...), err
}
