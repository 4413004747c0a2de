package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// Pause says why, by whom and since when work is paused.
type Pause struct {
	Reason string    `json:"reason"`
	By     string    `json:"by"`
	Since  time.Time `json:"since"`
}

// Pause pauses the whole cluster until it is resumed, across restarts. Once it
// has returned, no engine starts an instance, fires a timer, delivers an event or
// hands out a job. Running jobs may finish. Messages, signals and resource writes
// are still stored. A pause that holds already keeps its reason.
func (e *Engine) Pause(ctx context.Context, reason, by string) error {
	return control.Pause(ctx, e.core.Runner, store.Cluster, reason, by)
}

// Resume ends the cluster's pause. What was stored meanwhile is applied in order,
// and a message's time to live counts from then. Paused tenants stay paused.
func (e *Engine) Resume(ctx context.Context) error {
	return control.Resume(ctx, e.core.Runner, e.kv, store.Cluster, nil)
}

// ResumeIf is [Engine.Resume] for the pause that [Engine.Status] showed. If that has
// ended, it fails with [ErrPreconditionFailed], and a later pause stays.
func (e *Engine) ResumeIf(ctx context.Context, seen Pause) error {
	return control.Resume(ctx, e.core.Runner, e.kv, store.Cluster, new(step.Pause(seen)))
}

// Pause pauses this tenant alone, as [Engine.Pause] does the cluster.
func (t *Tenant) Pause(ctx context.Context, reason, by string) error {
	return control.Pause(ctx, t.runner(), t.name, reason, by)
}

// Resume ends this tenant's own pause.
func (t *Tenant) Resume(ctx context.Context) error {
	return control.Resume(ctx, t.runner(), t.engine.kv, t.name, nil)
}

// ResumeIf is [Engine.ResumeIf] for this tenant's own pause.
func (t *Tenant) ResumeIf(ctx context.Context, seen Pause) error {
	return control.Resume(ctx, t.runner(), t.engine.kv, t.name, new(step.Pause(seen)))
}

// Suspend pauses one instance, as [Engine.Pause] does the cluster. Instances that
// it has called go on.
func (t *Tenant) Suspend(ctx context.Context, instance Key) error {
	return control.Suspend(idempotency.For(ctx, "instance.suspend", instance), t.runner(), t.name, int64(instance))
}

// Unsuspend resumes an instance, which gets the timers, messages and events that
// it missed.
func (t *Tenant) Unsuspend(ctx context.Context, instance Key) error {
	return control.Unsuspend(idempotency.For(ctx, "instance.unsuspend", instance), t.runner(), t.name, int64(instance))
}

// Drain prepares this engine for Close: it takes no new work from now on, and
// Drain waits for its running handlers. When ctx ends, it cancels them and frees
// their leases, so that other engines take their jobs at once.
func (e *Engine) Drain(ctx context.Context) { e.core.Drain(ctx) }

// Draining returns a channel that is closed once Drain or Close has been called.
func (e *Engine) Draining() <-chan struct{} { return e.core.Done() }

// Status is the state of the cluster and of one engine in it.
type Status struct {
	// Paused, Reason, By and Since describe the cluster's pause.
	Paused bool       `json:"paused"`
	Reason string     `json:"reason"`
	By     string     `json:"by"`
	Since  *time.Time `json:"since"`
	// PausedTenants holds the tenants that have a pause of their own.
	PausedTenants map[string]Pause `json:"pausedTenants"`

	// Node is this engine. Draining and Running are its own.
	Node     Key  `json:"node"`
	Draining bool `json:"draining"`
	// Running lists the jobs that its handlers have, without their variables.
	Running []Job `json:"running"`
}

// Status returns the state of the cluster and of this engine.
func (e *Engine) Status(ctx context.Context) (*Status, error) {
	pauses, err := e.core.Pauses(ctx)
	if err != nil {
		return nil, err
	}
	s := &Status{
		PausedTenants: map[string]Pause{}, Node: Key(e.db.NodeID()),
		Running: mapped(e.core.Dispatcher.Running(), func(a *jobs.Activated) Job { return jobOf(a.Job) }),
	}
	if p := pauses.Cluster; p != nil {
		s.Paused, s.Reason, s.By, s.Since = true, p.Reason, p.By, &p.Since
	}
	for tenant, p := range pauses.Tenants {
		s.PausedTenants[tenant] = Pause(p)
	}
	select {
	case <-e.Draining():
		s.Draining = true
	default:
	}
	return s, nil
}

// Node is one process that uses the database.
type Node struct {
	ID      Key       `json:"id"`
	Host    string    `json:"host"`
	Started time.Time `json:"started"`
	// Seen is its latest heartbeat. A node that was killed is listed for a while.
	Seen time.Time `json:"seen"`
}

// Nodes lists the cluster's nodes.
func (e *Engine) Nodes(ctx context.Context) ([]Node, error) {
	nodes, err := e.db.Nodes(ctx)
	if err != nil {
		return nil, err
	}
	return mapped(nodes, func(n commit.Node) Node {
		return Node{ID: Key(n.ID), Host: n.Host, Started: n.Started, Seen: n.LastSeen}
	}), nil
}
