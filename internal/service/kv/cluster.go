package kv

import (
	"context"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// VariablePrefix starts the key of an entry that expressions can read, as one of Camunda's
// cluster variables. The variable's name follows it.
const VariablePrefix = "camunda.vars."

// A step reads all the variables of its tenant and the shared ones at once, so each owner has only so many.
const maxVariables, maxVariableBytes = 1000, 1 << 20

// Variables returns the cluster variables of one owner, which is a tenant or the shared tenant, in
// the order of their names. Each entry's Key is the name.
func Variables(ctx context.Context, r store.Reader, owner string, now time.Time) ([]*Entry, error) {
	found, err := entries.Find(ctx, r, store.Query{
		Where: []store.Cond{store.Tenant(owner), store.HasPrefix("key", VariablePrefix), liveAt(now)}, Order: store.Asc("key"),
	})
	variables := make([]*Entry, len(found))
	for i, rec := range found {
		variables[i] = rec.entry()
		variables[i].Key = strings.TrimPrefix(rec.Key, VariablePrefix)
	}
	return variables, err
}

// checkRoom refuses a cluster variable that would take its owner past the limits. Writers who race
// may each pass, which overshoots by no more than their own values.
func (s *Service) checkRoom(ctx context.Context, b *store.Batch, r *record) error {
	name, isVariable := strings.CutPrefix(r.Key, VariablePrefix)
	if !isVariable {
		return nil
	}
	others, err := Variables(ctx, b, r.Tenant, s.now())
	count, size := 1, len(r.Value)
	for _, other := range others {
		if other.Key != name {
			count, size = count+1, size+len(other.Value)
		}
	}
	if err == nil && (count > maxVariables || size > maxVariableBytes) {
		scope := "the tenant"
		if r.Tenant == limits.SharedTenant {
			scope = "the global scope"
		}
		return fault.New(fault.LimitExceeded, "with %q, %s would have %d cluster variables of %d bytes, and the limits are %d and %d", name, scope, count, size, maxVariables, maxVariableBytes)
	}
	return err
}
