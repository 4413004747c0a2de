package mortise

import (
	"context"
	"slices"
)

// Tenants lists by name the tenants that have a definition or an instance, without
// the shared one. It is an administrator's call, whose cost grows with their number.
func (e *Engine) Tenants(ctx context.Context) ([]string, error) {
	owners, err := e.definitions.Tenants(ctx)
	if err != nil {
		return nil, err
	}
	running, err := e.runtime.Tenants(ctx)
	if err != nil {
		return nil, err
	}
	names := slices.DeleteFunc(append(owners, running...), func(name string) bool { return name == SharedTenant })
	slices.Sort(names)
	return slices.Compact(names), nil
}

// InstanceOf returns the key of the instance to which a token, job, task or
// incident belongs, or belonged until it ended.
func (t *Tenant) InstanceOf(ctx context.Context, key Key) (Key, error) {
	instance, err := t.runtime().Owner(ctx, t.name, int64(key))
	return Key(instance), err
}
