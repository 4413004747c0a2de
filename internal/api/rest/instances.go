package rest

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// InstanceQuery selects instances.
type InstanceQuery struct {
	InTenant
	Process       string      `query:"process"`
	Version       int         `query:"version"`
	State         string      `query:"state" enum:"active,completed,canceled"`
	BusinessID    string      `query:"businessId"`
	Parent        mortise.Key `query:"parent"`
	Roots         bool        `query:"roots" doc:"Leaves out the instances that call activities started."`
	WithIncidents bool        `query:"withIncidents"`
	Suspended     bool        `query:"suspended"`
	Element       string      `query:"element" doc:"Selects the instances that wait there."`
	StartedAfter  time.Time   `query:"startedAfter"`
	StartedBefore time.Time   `query:"startedBefore"`
}

func (q InstanceQuery) filter() mortise.InstanceFilter {
	return mortise.InstanceFilter{
		Process: q.Process, Version: q.Version, State: mortise.State(q.State), BusinessID: q.BusinessID, Parent: q.Parent, Roots: q.Roots,
		WithIncidents: q.WithIncidents, Suspended: q.Suspended, Element: q.Element, StartedAfter: q.StartedAfter, StartedBefore: q.StartedBefore,
	}
}

func (a *API) instances() {
	handle(a, Operation{ID: "start", Route: "POST T/instances", Role: Worker, Status: http.StatusCreated, Summary: "Start an instance"}, a.start)
	handle(a, Operation{ID: "listInstances", Route: "GET T/instances", Role: Viewer, Summary: "List instances, newest first"},
		func(ctx context.Context, in *struct {
			InstanceQuery
			Paged
			OmitVariables bool `query:"omitVariables"`
		}) (*page[mortise.Instance], error) {
			f := in.filter()
			f.OmitVariables = in.OmitVariables
			return answer(a.tenant(in.Tenant).Instances(ctx, f, in.paging()))
		})
	handle(a, Operation{ID: "countInstances", Route: "GET T/instances/count", Role: Viewer, Summary: "Count instances"},
		func(ctx context.Context, in *InstanceQuery) (*reply[operations.Count], error) {
			n, err := a.tenant(in.Tenant).CountInstances(ctx, in.filter())
			return answer(operations.Count{Count: n}, err)
		})
	handle(a, Operation{ID: "countElements", Route: "GET T/definitions/{id}/element-counts", Role: Viewer, Summary: "Count the waits and incidents at each element"},
		func(ctx context.Context, in *struct {
			InTenant
			ID      string `path:"id"`
			Version int    `query:"version" doc:"All versions if left out."`
		}) (*reply[mortise.ElementCounts], error) {
			return answer(a.tenant(in.Tenant).ElementCounts(ctx, in.ID, in.Version))
		})
	handle(a, Operation{ID: "getInstance", Route: "GET T/instances/{key}", Role: Viewer, Summary: "Get an instance"}, a.instance)
	handle(a, Operation{ID: "getHistory", Route: "GET T/instances/{key}/history", Role: Viewer, Summary: "List what happened to an instance, oldest first"},
		func(ctx context.Context, in *struct {
			ByKey
			Paged
		}) (*page[mortise.HistoryEntry], error) {
			return answer(a.tenant(in.Tenant).History(ctx, in.Key, in.paging()))
		})
	handle(a, Operation{ID: "cancel", Route: "POST T/instances/{key}/cancel", Role: Operator, Summary: "Cancel an instance and those that it has called"},
		func(ctx context.Context, in *toKey[operations.Cancellation]) (*none, error) {
			return done(a.tenant(in.Tenant).CancelIf(ctx, in.Key, in.Body.If))
		})
	handle(a, Operation{ID: "suspend", Route: "POST T/instances/{key}/suspend", Role: Operator, Summary: "Pause one instance"},
		a.command((*mortise.Tenant).Suspend))
	handle(a, Operation{ID: "unsuspend", Route: "POST T/instances/{key}/resume", Role: Operator, Summary: "Resume a suspended instance"},
		a.command((*mortise.Tenant).Unsuspend))
}

// command adapts a method that takes a key and returns nothing.
func (a *API) command(method func(*mortise.Tenant, context.Context, mortise.Key) error) func(context.Context, *ByKey) (*none, error) {
	return func(ctx context.Context, in *ByKey) (*none, error) {
		return done(method(a.tenant(in.Tenant), ctx, in.Key))
	}
}

func (a *API) start(ctx context.Context, in *toTenant[operations.Start]) (*reply[*mortise.Instance], error) {
	b := in.Body
	instance, err := a.tenant(in.Tenant).Start(ctx, b.Process, b.Variables,
		mortise.WithVersion(b.Version), mortise.WithBusinessID(string(b.BusinessID)), mortise.WithWait(time.Duration(b.Wait)))
	if err != nil && instance != nil {
		// Only the wait failed. An error would make the caller start a second instance.
		instance.Tenant, instance.Process, instance.BusinessID = in.Tenant, b.Process, string(b.BusinessID)
		instance.Active, instance.Incidents, err = []string{}, []mortise.Incident{}, nil
	}
	return answer(instance, err)
}

func (a *API) instance(ctx context.Context, in *struct {
	ByKey
	Wait string `query:"wait" format:"duration" doc:"How long to wait for the instance's end."`
}) (*reply[*mortise.Instance], error) {
	wait, err := durationParameter("wait", in.Wait)
	if err != nil {
		return nil, err
	}
	t := a.tenant(in.Tenant)
	if wait > 0 {
		waiting, cancel := context.WithTimeout(ctx, wait)
		defer cancel()
		go func() {
			select {
			case <-a.Engine.Draining():
				cancel()
			case <-waiting.Done():
			}
		}()
		if instance, err := t.Wait(waiting, in.Key); err == nil || waiting.Err() == nil {
			return answer(instance, err)
		}
	}
	return answer(t.Instance(ctx, in.Key))
}
