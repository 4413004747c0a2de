package mortise

import (
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/seam"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// backstage has the calls that only the project's own servers need. They get it
// with seam.Open(engine), so none of it is part of the public API.
type backstage struct{ engine *Engine }

type backstageBox = seam.Box[backstage]

// Tenants lists by name the tenants that have a definition or an instance, without
// the shared one. Its cost grows with their number.
func (b backstage) Tenants(ctx context.Context) ([]string, error) {
	owners, err := b.engine.definitions.Tenants(ctx)
	if err != nil {
		return nil, err
	}
	running, err := instances.Tenants(ctx, b.engine.core.Runner)
	if err != nil {
		return nil, err
	}
	names := slices.DeleteFunc(append(owners, running...), func(name string) bool { return name == SharedTenant })
	slices.Sort(names)
	return slices.Compact(names), nil
}

// InstanceOf returns the key of the instance to which a token, job, task or
// incident belongs, or belonged until it ended.
func (backstage) InstanceOf(ctx context.Context, t *Tenant, key Key) (Key, error) {
	instance, err := t.runner().InstanceOf(ctx, t.name, int64(key))
	return Key(instance), err
}

// CorrelateMessage publishes a message that counts only if an instance takes it
// now. Otherwise it is dropped, with ErrNotFound or ErrPaused.
func (backstage) CorrelateMessage(ctx context.Context, t *Tenant, name, key string, variables any) (MessageResult, error) {
	result, err := t.publish(ctx, Message{Name: name, Key: key, Variables: variables, DropUnmatched: true}, true)
	if err == nil && len(result.Instances) == 0 {
		err = fault.New(fault.NotFound, "nothing waits for the message %q with the correlation key %q", name, key)
	}
	return result, err
}

// DocumentsUsedBy returns the published files that a document needs in order to run.
func (backstage) DocumentsUsedBy(ctx context.Context, t *Tenant, document Document) ([]Document, error) {
	used, err := t.definitions().Used(ctx, t.name, definition.Document(document))
	return mapped(used, func(d definition.Document) Document { return Document(d) }), err
}

// UpdateJob sets a job's tries and the end of its lease, both or neither.
func (backstage) UpdateJob(ctx context.Context, t *Tenant, job Key, retries *int, lease *time.Duration) error {
	return jobs.Update(ctx, t.runner(), t.job(job, 0), retries, lease)
}

// AdministratorKV returns a store that may also write the keys that pause the cluster.
func (backstage) AdministratorKV(t *Tenant) *KV {
	return &KV{service: t.kv().Administrator(), tenant: t.name}
}

// RecordAudit adds the AuditInfo of ctx to the cluster's trail, for a change that is
// no write to the store, such as a drain.
func (b backstage) RecordAudit(ctx context.Context) error {
	return store.Update(ctx, b.engine.db, func(batch *store.Batch) error {
		audit.Record(ctx, batch, store.Cluster, b.engine.db.NodeID())
		return nil
	})
}

// HasAPIKeys reports whether a key was ever created.
func (b backstage) HasAPIKeys(ctx context.Context) (bool, error) { return b.engine.auth.Guarded(ctx) }

// StartSession returns a secret that stands for the caller on every node, until
// lifetime has passed.
func (b backstage) StartSession(ctx context.Context, c *Caller, lifetime time.Duration) (string, error) {
	return b.engine.auth.StartSession(ctx, &auth.Caller{Name: c.Name, Credential: c.Credential, Grants: mapped(c.Grants, Grant.internal)}, lifetime)
}

// Session returns whom a secret stands for, or ErrUnauthenticated.
func (b backstage) Session(ctx context.Context, secret string) (*Caller, error) {
	return oneCaller(b.engine.auth.Session(ctx, secret))
}

// EndSession makes a secret useless on every node. An unknown one is no error.
func (b backstage) EndSession(ctx context.Context, secret string) error {
	return b.engine.auth.EndSession(ctx, secret)
}
