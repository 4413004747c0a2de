package rest

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// drainGrace is how long a drain lets running handlers finish.
const drainGrace = 30 * time.Second

func (a *API) runtime() {
	handle(a, Operation{ID: "getRuntime", Route: "GET /api/v1/runtime", Role: Admin, Summary: "Get the state of the cluster and of this node"},
		func(ctx context.Context, _ *struct{}) (*reply[*mortise.Status], error) {
			return a.statusAfter(ctx, nil)
		})
	handle(a, Operation{ID: "pause", Route: "POST /api/v1/runtime/pause", Role: Admin, Summary: "Pause the cluster"},
		func(ctx context.Context, in *struct{ Body operations.PauseRequest }) (*reply[*mortise.Status], error) {
			return a.statusAfter(ctx, a.Engine.Pause(ctx, in.Body.Reason, cmp.Or(callerOf(ctx).Name, in.Body.By)))
		})
	handle(a, Operation{ID: "resume", Route: "POST /api/v1/runtime/resume", Role: Admin, Summary: "End the cluster's pause"},
		func(ctx context.Context, _ *struct{}) (*reply[*mortise.Status], error) {
			return a.statusAfter(ctx, a.Engine.Resume(ctx))
		})
	handle(a, Operation{ID: "drain", Route: "POST /api/v1/runtime/drain", Role: Admin, Summary: "Make this node take no new work"},
		func(ctx context.Context, _ *struct{}) (*reply[*mortise.Status], error) {
			go a.drain.Do(func() {
				grace, cancel := context.WithTimeout(context.Background(), drainGrace)
				defer cancel()
				a.Engine.Drain(grace)
			})
			<-a.Engine.Draining()
			a.recordDrain(ctx)
			return a.statusAfter(ctx, nil)
		})
	handle(a, Operation{ID: "listNodes", Route: "GET /api/v1/runtime/nodes", Role: Admin, Summary: "List the cluster's nodes"},
		func(ctx context.Context, _ *struct{}) (*reply[operations.List[mortise.Node]], error) {
			return answerList(a.Engine.Nodes(ctx))
		})

	handle(a, Operation{ID: "getTenantRuntime", Route: "GET T/runtime", Role: Viewer, Summary: "Say whether a tenant's work is paused"},
		func(ctx context.Context, in *InTenant) (*reply[operations.TenantStatus], error) {
			return a.tenantStatusAfter(ctx, in.Tenant, nil)
		})
	handle(a, Operation{ID: "pauseTenant", Route: "POST T/runtime/pause", Role: Operator, Summary: "Pause one tenant"},
		func(ctx context.Context, in *toTenant[operations.PauseRequest]) (*reply[operations.TenantStatus], error) {
			return a.tenantStatusAfter(ctx, in.Tenant, a.tenant(in.Tenant).Pause(ctx, in.Body.Reason, cmp.Or(callerOf(ctx).Name, in.Body.By)))
		})
	handle(a, Operation{ID: "resumeTenant", Route: "POST T/runtime/resume", Role: Operator, Summary: "End one tenant's own pause"},
		func(ctx context.Context, in *InTenant) (*reply[operations.TenantStatus], error) {
			return a.tenantStatusAfter(ctx, in.Tenant, a.tenant(in.Tenant).Resume(ctx))
		})
}

// statusAfter answers with the status, unless the call before it failed.
func (a *API) statusAfter(ctx context.Context, err error) (*reply[*mortise.Status], error) {
	if err != nil {
		return nil, err
	}
	return answer(a.Engine.Status(ctx))
}

// tenantStatusAfter is statusAfter without anything that belongs to other tenants.
func (a *API) tenantStatusAfter(ctx context.Context, tenant string, err error) (*reply[operations.TenantStatus], error) {
	all, err := a.statusAfter(ctx, err)
	if err != nil {
		return nil, err
	}
	s := all.Body
	status := operations.TenantStatus{Paused: s.Paused, Cluster: s.Paused, Reason: s.Reason, By: s.By, Since: s.Since, Draining: s.Draining}
	if s.Paused {
		status.ClusterPause = &mortise.Pause{Reason: s.Reason, By: s.By, Since: *s.Since}
	}
	if own, ok := s.PausedTenants[tenant]; ok {
		status.TenantPause = &own
		status.Paused, status.Reason, status.By, status.Since = true, own.Reason, own.By, &own.Since
	}
	return answer(status, nil)
}
