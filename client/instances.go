package client

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// longPoll is how long one request waits, which is less than proxies allow.
const longPoll = 20 * time.Second

// firstWait is how long the start of a Run waits for the instance's end.
const firstWait = 250 * time.Millisecond

// outlast returns a context that is canceled some time after ctx has ended.
func outlast(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return longer, func() { stop(); cancel() }
}

// Start is as [mortise.Tenant.Start].
func (t *Tenant) Start(ctx context.Context, process string, variables any, options ...mortise.StartOption) (*mortise.Instance, error) {
	var req instances.StartRequest
	for _, option := range options {
		option(&req)
	}
	return call(ctx, t, operations.StartInstance, none{}, operations.Start{
		Process: process, Version: req.Version, Variables: operations.Object{Value: variables}, BusinessID: operations.Text(req.BusinessID), Wait: operations.Duration(req.Wait),
		Form: req.Form, NeverUsed: req.NeverUsed, Tags: req.Tags,
	})
}

// Run is as [mortise.Tenant.Run].
func (t *Tenant) Run(ctx context.Context, process string, variables any, options ...mortise.StartOption) (*mortise.Instance, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A quick instance takes one request. That waits only briefly, and may outlast
	// ctx by as much, so that the key is known even if ctx ends first.
	starting, cancel := outlast(ctx, 2*firstWait)
	defer cancel()
	instance, err := t.Start(starting, process, variables, append([]mortise.StartOption{mortise.WithWait(firstWait)}, options...)...)
	if errors.Is(err, context.Canceled) && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil || instance.State != mortise.Active {
		return instance, err
	}
	ended, err := t.Wait(ctx, instance.Key)
	if err != nil {
		return instance, err
	}
	return ended, nil
}

// Wait is as [mortise.Tenant.Wait].
func (t *Tenant) Wait(ctx context.Context, key mortise.Key) (*mortise.Instance, error) {
	for {
		asked := time.Now()
		instance, err := get(ctx, t, operations.GetInstance, operations.ByInstance{Key: key, Wait: operations.Duration(longPoll)})
		if err != nil || instance.State != mortise.Active {
			return instance, err
		}
		key = instance.Key // a function may have continued as another
		pace(ctx, asked)
	}
}

// pace spaces the long polls to a server that ends them at once, as a draining one does.
func pace(ctx context.Context, asked time.Time) {
	_ = sleep.For(ctx, 250*time.Millisecond-time.Since(asked)) // the next request reports an ended context
}

// Instance is as [mortise.Tenant.Instance].
func (t *Tenant) Instance(ctx context.Context, key mortise.Key) (*mortise.Instance, error) {
	return get(ctx, t, operations.GetInstance, operations.ByInstance{Key: key})
}

// InstanceByBusinessID is as [mortise.Tenant.InstanceByBusinessID].
func (t *Tenant) InstanceByBusinessID(ctx context.Context, process, businessID string) (*mortise.Instance, error) {
	if businessID == "" {
		return nil, fault.New(fault.IdentifierWhitespace, "the business id is blank")
	}
	found, err := t.Instances(ctx, mortise.InstanceFilter{Process: process, BusinessID: businessID}, mortise.Paging{Limit: 1})
	switch {
	case err != nil:
		return nil, err
	case len(found.Items) == 0:
		return nil, fault.New(fault.NotFound, "no instance of process %q has the business id %q", process, businessID)
	}
	return &found.Items[0], nil
}

// Instances is as [mortise.Tenant.Instances].
func (t *Tenant) Instances(ctx context.Context, f mortise.InstanceFilter, p mortise.Paging) (mortise.Page[mortise.Instance], error) {
	return list(ctx, t, operations.ListInstances, operations.InstanceListQuery{InstanceQuery: operations.InstanceQuery(f), OmitVariables: f.OmitVariables}, p)
}

// CountInstances is as [mortise.Tenant.CountInstances].
func (t *Tenant) CountInstances(ctx context.Context, f mortise.InstanceFilter) (int64, error) {
	out, err := get(ctx, t, operations.CountInstances, operations.InstanceQuery(f))
	return out.Count, err
}

// ElementCounts is as [mortise.Tenant.ElementCounts].
func (t *Tenant) ElementCounts(ctx context.Context, process string, version int) (mortise.ElementCounts, error) {
	return get(ctx, t, operations.CountElements, operations.ProcessVersions{ID: process, Version: version})
}

// History is as [mortise.Tenant.History].
func (t *Tenant) History(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.HistoryEntry], error) {
	return list(ctx, t, operations.GetHistory, instance, p)
}

// Cancel is as [mortise.Tenant.Cancel].
func (t *Tenant) Cancel(ctx context.Context, instance mortise.Key) error {
	return t.CancelIf(ctx, instance, mortise.Precondition{})
}

// CancelIf is as [mortise.Tenant.CancelIf].
func (t *Tenant) CancelIf(ctx context.Context, instance mortise.Key, p mortise.Precondition) error {
	return t.CancelWith(ctx, instance, mortise.Cancellation{If: p})
}

// CancelWith is as [mortise.Tenant.CancelWith].
func (t *Tenant) CancelWith(ctx context.Context, instance mortise.Key, c mortise.Cancellation) error {
	return do(ctx, t, operations.Cancel, instance, c)
}

// Suspend is as [mortise.Tenant.Suspend].
func (t *Tenant) Suspend(ctx context.Context, instance mortise.Key) error {
	return do(ctx, t, operations.Suspend, instance, none{})
}

// Unsuspend is as [mortise.Tenant.Unsuspend].
func (t *Tenant) Unsuspend(ctx context.Context, instance mortise.Key) error {
	return do(ctx, t, operations.Unsuspend, instance, none{})
}

// Incidents is as [mortise.Tenant.Incidents].
func (t *Tenant) Incidents(ctx context.Context, f mortise.IncidentFilter, p mortise.Paging) (mortise.Page[mortise.Incident], error) {
	return list(ctx, t, operations.ListIncidents, operations.IncidentQuery(f), p)
}

// ResolveIncident is as [mortise.Tenant.ResolveIncident].
func (t *Tenant) ResolveIncident(ctx context.Context, incident mortise.Key) error {
	return do(ctx, t, operations.ResolveIncident, incident, none{})
}
