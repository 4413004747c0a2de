package mortise

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Retention says how long finished things are kept. Zero means for ever.
type Retention struct {
	// Instances counts from an instance's end, and takes its history with it. It
	// also applies to operations that have ended.
	Instances time.Duration
	// History applies to active instances too. An instance always keeps its newest
	// entries, about two kilobytes of them.
	History time.Duration
	// Events applies to delivered events. One that a suspended instance or an
	// incident may still need is kept, with all that follow it.
	Events time.Duration
	// Audit applies to the entries of the audit trail.
	Audit time.Duration
}

// WithRetention has the engine delete what is older than r allows, in small
// batches and in every tenant that has no policy of its own: see [Tenant.SetRetention].
// By default it deletes nothing.
func WithRetention(r Retention) Option {
	return func(s *engineConfig) {
		s.Retention = retention.Periods{Instances: r.Instances, History: r.History, Events: r.Events}
		s.KeepAudit = r.Audit
	}
}

// KeepForever is the period of a [RetentionPolicy] for what is never deleted.
const KeepForever time.Duration = retention.Forever

// RetentionPolicy is the retention of a tenant or of one of its processes. The fields are as in
// [Retention], but zero leaves a process's period to its tenant, and a tenant's to the engine.
type RetentionPolicy struct {
	Instances, History time.Duration
	// Events cannot be set for a process.
	Events time.Duration
}

// ETag names the policy for [Tenant.CompareAndSwapRetention]. The zero policy has one too.
func (p RetentionPolicy) ETag() string { return retention.Periods(p).ETag() }

// RetentionPolicies are all that decide what a tenant keeps.
type RetentionPolicies struct {
	// Default is from [WithRetention], with [KeepForever] for zero.
	Default RetentionPolicy
	Tenant  RetentionPolicy
	// Processes has those that have a policy, by id.
	Processes map[string]RetentionPolicy
}

// SetRetention replaces the policy of a process, or for the empty id that of the tenant. The
// zero policy removes it. Every engine follows it within seconds, also for what has ended
// already. An unknown process gives [ErrNotFound].
func (t *Tenant) SetRetention(ctx context.Context, process string, p RetentionPolicy) error {
	return retention.Set(idempotency.For(ctx, "retention.set", process, idempotency.Values{p}), t.runner(), t.name, process, "", retention.Periods(p))
}

// CompareAndSwapRetention is SetRetention for a policy that still has the ETag. Otherwise it
// gives [ErrPreconditionFailed].
func (t *Tenant) CompareAndSwapRetention(ctx context.Context, process, etag string, p RetentionPolicy) error {
	if etag == "" {
		return fault.New(fault.PreconditionRequired, "a conditional change to retention needs the ETag that it is based on")
	}
	return retention.Set(idempotency.For(ctx, "retention.swap", process, etag, idempotency.Values{p}), t.runner(), t.name, process, etag, retention.Periods(p))
}

// Retention returns the tenant's policies.
func (t *Tenant) Retention(ctx context.Context) (*RetentionPolicies, error) {
	stored, err := retention.List(ctx, t.runner(), t.name)
	if err != nil {
		return nil, err
	}
	node := t.engine.settings.Retention
	all := &RetentionPolicies{
		Default:   RetentionPolicy{cmp.Or(node.Instances, KeepForever), cmp.Or(node.History, KeepForever), cmp.Or(node.Events, KeepForever)},
		Processes: map[string]RetentionPolicy{},
	}
	for _, p := range stored {
		if p.Process == "" {
			all.Tenant = RetentionPolicy(p.Periods)
		} else {
			all.Processes[p.Process] = RetentionPolicy(p.Periods)
		}
	}
	return all, nil
}
