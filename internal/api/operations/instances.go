package operations

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on instances.
var (
	StartInstance = declare(Operation{ID: "start", Route: "POST T/instances", Role: Worker, Clerk: true, Status: http.StatusCreated, Summary: "Start an instance"}, start)

	ListStartable = declare(Operation{ID: "listStartableProcesses", Route: "GET T/startable-processes", Role: Worker, Clerk: true, Summary: "List the processes that the caller may start by hand"},
		func(ctx context.Context, c *Call, _, _ None) (List[mortise.StartableProcess], error) {
			return listOf(c.Tenant.StartableProcesses(ctx))
		})

	ListInstances = declare(Operation{ID: "listInstances", Route: "GET T/instances", Role: Viewer, Summary: "List instances, newest first"},
		func(ctx context.Context, c *Call, p Paged[InstanceListQuery], _ None) (mortise.Page[mortise.Instance], error) {
			f := mortise.InstanceFilter(p.Of.InstanceQuery)
			f.OmitVariables = p.Of.OmitVariables
			return c.Tenant.Instances(ctx, f, p.paging())
		})

	CountInstances = declare(Operation{ID: "countInstances", Route: "GET T/instances/count", Role: Viewer, Summary: "Count instances"},
		func(ctx context.Context, c *Call, p InstanceQuery, _ None) (Count, error) {
			n, err := c.Tenant.CountInstances(ctx, mortise.InstanceFilter(p))
			return Count{Count: n}, err
		})

	CountElements = declare(Operation{ID: "countElements", Route: "GET T/definitions/{id}/element-counts", Role: Viewer, Summary: "Count the waits and incidents at each element"},
		func(ctx context.Context, c *Call, p ProcessVersions, _ None) (mortise.ElementCounts, error) {
			return c.Tenant.ElementCounts(ctx, p.ID, p.Version)
		})

	GetInstance = declare(Operation{ID: "getInstance", Route: "GET T/instances/{key}", Role: Viewer, Summary: "Get an instance"}, getInstance)

	GetHistory = declare(Operation{ID: "getHistory", Route: "GET T/instances/{key}/history", Role: Viewer, Summary: "List what happened to an instance, oldest first"},
		pages((*mortise.Tenant).History))

	Cancel = declare(Operation{ID: "cancel", Route: "POST T/instances/{key}/cancel", Role: Operator, Summary: "Cancel an instance and those that it has called"},
		change((*mortise.Tenant).CancelWith))

	Suspend = declare(Operation{ID: "suspend", Route: "POST T/instances/{key}/suspend", Role: Operator, Summary: "Pause one instance"},
		command((*mortise.Tenant).Suspend))

	Unsuspend = declare(Operation{ID: "unsuspend", Route: "POST T/instances/{key}/resume", Role: Operator, Summary: "Resume a suspended instance"},
		command((*mortise.Tenant).Unsuspend))
)

// Start starts an instance.
type Start struct {
	Process    string   `json:"process"`
	Version    int      `json:"version,omitempty" doc:"The published version if left out."`
	Variables  Object   `json:"variables,omitzero"`
	BusinessID Text     `json:"businessId,omitempty" doc:"Unique among the process's active instances."`
	Tags       []string `json:"tags,omitempty" doc:"Up to 16 labels, by which a query finds the instance."`
	NeverUsed  bool     `json:"uniqueBusinessId,omitempty" doc:"Also refuses the business id if an instance that has ended had it."`
	Wait       Duration `json:"wait,omitempty" doc:"How long to wait for the instance's end."`
	Form       bool     `json:"form,omitempty" doc:"Checks the variables against the start form, and adds its defaults."`
}

func start(ctx context.Context, c *Call, _ None, b Start) (*mortise.Instance, error) {
	options := []mortise.StartOption{mortise.WithVersion(b.Version), mortise.WithBusinessID(string(b.BusinessID)), mortise.WithTags(b.Tags...), mortise.WithWait(time.Duration(b.Wait))}
	if b.NeverUsed {
		options = append(options, mortise.WithUniqueBusinessID(string(b.BusinessID)))
	}
	if b.Form {
		options = append(options, mortise.WithForm())
	}
	instance, err := c.Tenant.Start(ctx, b.Process, b.Variables.Value, options...)
	if err != nil && instance != nil {
		// Only the wait failed. An error would make the caller start a second instance.
		instance.Tenant, instance.Process, instance.BusinessID = c.Tenant.Name(), b.Process, string(b.BusinessID)
		instance.Active, instance.Incidents, err = []string{}, []mortise.Incident{}, nil
	}
	return instance, err
}

// ByInstance names an instance.
type ByInstance struct {
	Key  mortise.Key `path:"key"`
	Wait Duration    `query:"wait" doc:"How long to wait for the instance's end."`
}

func getInstance(ctx context.Context, c *Call, p ByInstance, _ None) (*mortise.Instance, error) {
	if p.Wait > 0 {
		waiting, cancel := context.WithTimeout(ctx, time.Duration(p.Wait))
		defer cancel()
		go func() {
			select {
			case <-c.Engine.Draining():
				cancel()
			case <-waiting.Done():
			}
		}()
		instance, err := c.Tenant.Wait(waiting, p.Key)
		if err == nil || waiting.Err() == nil {
			return instance, err
		}
		if instance != nil {
			p.Key = instance.Key
		}
	}
	instance, err := c.Tenant.Instance(ctx, p.Key)
	for p.Wait > 0 && err == nil && instance.ContinuedAs != 0 { // which is no end
		instance, err = c.Tenant.Instance(ctx, instance.ContinuedAs)
	}
	return instance, err
}

// InstanceQuery converts to and from a [mortise.InstanceFilter].
type InstanceQuery struct {
	Process       string        `query:"process"`
	Version       int           `query:"version"`
	State         mortise.State `query:"state" enum:"active,completed,canceled"`
	BusinessID    string        `query:"businessId"`
	Parent        mortise.Key   `query:"parent"`
	Roots         bool          `query:"roots" doc:"Leaves out the instances that call activities started."`
	WithIncidents bool          `query:"withIncidents"`
	Suspended     bool          `query:"suspended"`
	Element       string        `query:"element" doc:"Selects the instances that wait there."`
	StartedAfter  time.Time     `query:"startedAfter"`
	StartedBefore time.Time     `query:"startedBefore"`
	OmitVariables bool          `query:"-"`
}

// InstanceListQuery adds what a list takes and a count does not.
type InstanceListQuery struct {
	InstanceQuery
	OmitVariables bool `query:"omitVariables"`
}

// ProcessVersions names one version of a process, or all.
type ProcessVersions struct {
	ID      string `path:"id"`
	Version int    `query:"version" doc:"All versions if left out."`
}
