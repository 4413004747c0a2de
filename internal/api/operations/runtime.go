package operations

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations that pause, drain and probe.
var (
	GetRuntime = declare(Operation{ID: "getRuntime", Route: "GET /api/v1/runtime", Role: Admin, Summary: "Get the state of the cluster and of this node"},
		func(ctx context.Context, c *Call, _, _ None) (*mortise.Status, error) { return c.Engine.Status(ctx) })

	Pause = declare(Operation{ID: "pause", Route: "POST /api/v1/runtime/pause", Role: Admin, Summary: "Pause the cluster"},
		func(ctx context.Context, c *Call, _ None, b PauseRequest) (*mortise.Status, error) {
			return c.statusAfter(ctx, c.Engine.Pause(ctx, b.Reason, cmp.Or(c.CallerName, b.By)))
		})

	Resume = declare(Operation{ID: "resume", Route: "POST /api/v1/runtime/resume", Role: Admin, Summary: "End the cluster's pause"},
		func(ctx context.Context, c *Call, _ None, b ResumeRequest) (*mortise.Status, error) {
			if b.If != nil {
				return c.statusAfter(ctx, c.Engine.ResumeIf(ctx, *b.If))
			}
			return c.statusAfter(ctx, c.Engine.Resume(ctx))
		})

	Drain = declare(Operation{ID: "drain", Route: "POST /api/v1/runtime/drain", Role: Admin, Summary: "Make this node take no new work"},
		func(ctx context.Context, c *Call, _, _ None) (*mortise.Status, error) {
			c.Server.Drain(ctx)
			return c.Engine.Status(ctx)
		})

	ListNodes = declare(Operation{ID: "listNodes", Route: "GET /api/v1/runtime/nodes", Role: Admin, Summary: "List the cluster's nodes"},
		func(ctx context.Context, c *Call, _, _ None) (List[mortise.Node], error) {
			return listOf(c.Engine.Nodes(ctx))
		})

	GetTenantRuntime = declare(Operation{ID: "getTenantRuntime", Route: "GET T/runtime", Role: Viewer, Summary: "Say whether a tenant's work is paused"},
		func(ctx context.Context, c *Call, _, _ None) (TenantStatus, error) {
			return c.tenantStatusAfter(ctx, nil)
		})

	PauseTenant = declare(Operation{ID: "pauseTenant", Route: "POST T/runtime/pause", Role: Operator, Summary: "Pause one tenant"},
		func(ctx context.Context, c *Call, _ None, b PauseRequest) (TenantStatus, error) {
			return c.tenantStatusAfter(ctx, c.Tenant.Pause(ctx, b.Reason, cmp.Or(c.CallerName, b.By)))
		})

	ResumeTenant = declare(Operation{ID: "resumeTenant", Route: "POST T/runtime/resume", Role: Operator, Summary: "End one tenant's own pause"},
		func(ctx context.Context, c *Call, _ None, b ResumeRequest) (TenantStatus, error) {
			if b.If != nil {
				return c.tenantStatusAfter(ctx, c.Tenant.ResumeIf(ctx, *b.If))
			}
			return c.tenantStatusAfter(ctx, c.Tenant.Resume(ctx))
		})

	GetHealth = declare(Operation{ID: "getHealth", Route: "GET /healthz", Role: Anyone, Summary: "Say that the process is alive"},
		func(context.Context, *Call, None, None) (Health, error) { return Health{"ok"}, nil })

	GetReadiness = declare(Operation{ID: "getReadiness", Route: "GET /readyz", Role: Anyone, Summary: "Say whether this node takes work; 503 if not"},
		func(ctx context.Context, c *Call, _, _ None) (Health, error) {
			return Health{"ok"}, c.Server.Ready(ctx)
		})

	GetOpenAPI = declare(Operation{ID: "getOpenAPI", Route: "GET /openapi.json", Role: Anyone, Returns: []string{JSONType}, Summary: "Describe this API"},
		func(_ context.Context, c *Call, _, _ None) (File, error) { return jsonFile(c.Server.Description()) })
)

// Health is the answer to a probe that passes.
type Health struct {
	Status string `json:"status" enum:"ok"`
}

// PauseRequest says why work is paused.
type PauseRequest struct {
	Reason string `json:"reason,omitempty"`
	By     string `json:"by,omitempty" doc:"Used only where nobody signs in."`
}

// ResumeRequest says which pause is to end.
type ResumeRequest struct {
	If *mortise.Pause `json:"if,omitempty" doc:"Ends only this pause, as the status showed it."`
}

// TenantStatus says whether one tenant's work is paused.
type TenantStatus struct {
	Paused       bool           `json:"paused" doc:"By the tenant's own pause, or by the cluster's."`
	Cluster      bool           `json:"cluster" doc:"The cluster is paused."`
	Reason       string         `json:"reason"`
	By           string         `json:"by"`
	Since        *time.Time     `json:"since"`
	Draining     bool           `json:"draining"`
	TenantPause  *mortise.Pause `json:"tenantPause,omitempty" doc:"The tenant's own pause."`
	ClusterPause *mortise.Pause `json:"clusterPause,omitempty" doc:"The cluster's pause."`
}

// statusAfter answers with the status, unless the call before it failed.
func (c *Call) statusAfter(ctx context.Context, err error) (*mortise.Status, error) {
	if err != nil {
		return nil, err
	}
	return c.Engine.Status(ctx)
}

// tenantStatusAfter is statusAfter without anything that belongs to other tenants.
func (c *Call) tenantStatusAfter(ctx context.Context, err error) (TenantStatus, error) {
	s, err := c.statusAfter(ctx, err)
	if err != nil {
		return TenantStatus{}, err
	}
	status := TenantStatus{Paused: s.Paused, Cluster: s.Paused, Reason: s.Reason, By: s.By, Since: s.Since, Draining: s.Draining}
	if s.Paused {
		status.ClusterPause = &mortise.Pause{Reason: s.Reason, By: s.By, Since: *s.Since}
	}
	if own, ok := s.PausedTenants[c.Tenant.Name()]; ok {
		status.TenantPause = &own
		status.Paused, status.Reason, status.By, status.Since = true, own.Reason, own.By, &own.Since
	}
	return status, nil
}
