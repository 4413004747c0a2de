package rest

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// maxImportBytes bounds one request to import resources. A client sends a larger
// export in several.
const maxImportBytes = 64 << 20

// ByResource is the input of an operation on one resource.
type ByResource struct {
	InTenant
	ID string `path:"id"`
}

// ByResourceType is the input of an operation on one type.
type ByResourceType struct {
	InTenant
	Type string `path:"type"`
}

type toResource[B any] struct {
	ByResource
	Body B
}

type (
	resourceReply     = reply[*mortise.Resource]
	resourceTypeReply = reply[*mortise.ResourceType]
)

func (a *API) resourcesOf(in InTenant) *mortise.Resources { return a.tenant(in.Tenant).Resources() }

func (a *API) resourceTypes() {
	handle(a, Operation{ID: "listResourceTypes", Route: "GET T/resource-types", Role: Viewer, Summary: "List the latest version of each resource type"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
		}) (*page[mortise.ResourceType], error) {
			return answer(a.resourcesOf(in.InTenant).Types(ctx, in.paging()))
		})
	handle(a, Operation{ID: "getResourceType", Route: "GET T/resource-types/{type}", Role: Viewer, Summary: "Get a resource type"},
		func(ctx context.Context, in *struct {
			ByResourceType
			Version int `query:"version" doc:"The latest if left out."`
		}) (*resourceTypeReply, error) {
			return answer(a.resourcesOf(in.InTenant).Type(ctx, in.Type, in.Version))
		})
	handle(a, Operation{ID: "putResourceType", Route: "PUT T/resource-types/{type}", Role: Editor, Summary: "Add a version of a type, unless the latest says the same"},
		func(ctx context.Context, in *struct {
			ByResourceType
			Body mortise.ResourceSpec
		}) (*resourceTypeReply, error) {
			return answer(a.resourcesOf(in.InTenant).PutType(ctx, in.Type, in.Body))
		})
	handle(a, Operation{ID: "exportResources", Route: "GET T/resource-export", Role: Viewer, Summary: "Export types and resources with their history", Returns: []string{operations.LinesType}},
		func(ctx context.Context, in *struct {
			InTenant
			Type string `query:"type" doc:"All types if left out."`
		}) (*stream, error) {
			return streamOf(operations.LinesType, func(w io.Writer) error {
				_, err := a.resourcesOf(in.InTenant).Export(ctx, w, in.Type)
				return err
			}), nil
		})
	handle(a, Operation{
		ID: "importResources", Route: "POST T/resource-import", Role: Editor, Summary: "Import an export, without events",
		Accepts: []string{operations.LinesType}, MaxBytes: maxImportBytes,
	}, func(ctx context.Context, in *toTenant[[]byte]) (*reply[mortise.ResourceTransfer], error) {
		return answer(a.resourcesOf(in.InTenant).Import(ctx, bytes.NewReader(in.Body)))
	})
}

func (a *API) resources() {
	a.resourceReads()
	handle(a, Operation{ID: "createResource", Route: "POST T/resources", Role: Worker, Status: http.StatusCreated, Summary: "Create a resource"},
		func(ctx context.Context, in *toTenant[operations.NewResource]) (*resourceReply, error) {
			var id string
			if in.Body.ID != nil { // an empty id is blank, and no request to make one up
				id = string(*in.Body.ID)
				if err := a.limits.Identifier("resource id", id); err != nil {
					return nil, err
				}
			}
			return answer(a.resourcesOf(in.InTenant).Create(ctx, in.Body.Type, id, in.Body.Aspects))
		})
	handle(a, Operation{ID: "updateResource", Route: "PUT T/resources/{id}", Role: Worker, Summary: "Add a version"},
		func(ctx context.Context, in *toResource[operations.ResourceUpdate]) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Update(ctx, in.ID, in.Body.BaseVersion, in.Body.Aspects))
		})
	handle(a, Operation{ID: "upgradeResource", Route: "POST T/resources/{id}/upgrade", Role: Worker, Summary: "Add a version on a later version of the type"},
		func(ctx context.Context, in *toResource[operations.ResourceUpgrade]) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Upgrade(ctx, in.ID, in.Body.BaseVersion, in.Body.TypeVersion, in.Body.Aspects))
		})
	handle(a, Operation{ID: "activateResource", Route: "POST T/resources/{id}/activate", Role: Worker, Summary: "Make a version active in a channel"},
		func(ctx context.Context, in *toResource[operations.ChannelChange]) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Activate(ctx, in.ID, in.Body.Channel, in.Body.Version))
		})
	handle(a, Operation{ID: "deactivateResource", Route: "POST T/resources/{id}/deactivate", Role: Worker, Summary: "Take versions out of a channel"},
		func(ctx context.Context, in *toResource[operations.ChannelChange]) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Deactivate(ctx, in.ID, in.Body.Channel, in.Body.Version))
		})
	handle(a, Operation{ID: "promoteResource", Route: "POST T/resources/{id}/promote", Role: Worker, Summary: "Move a version from one channel to another"},
		func(ctx context.Context, in *toResource[operations.Promotion]) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Promote(ctx, in.ID, in.Body.From, in.Body.To, in.Body.Version))
		})
	handle(a, Operation{ID: "archiveResource", Route: "POST T/resources/{id}/archive", Role: Worker, Summary: "Make a resource read-only"},
		a.onResource((*mortise.Resources).Archive))
	handle(a, Operation{ID: "restoreResource", Route: "POST T/resources/{id}/restore", Role: Worker, Summary: "Bring back an archived or deleted resource"},
		a.onResource((*mortise.Resources).Restore))
	handle(a, Operation{ID: "deleteResource", Route: "DELETE T/resources/{id}", Role: Worker, Summary: "Hide a resource until it is restored"},
		a.onResource((*mortise.Resources).Delete))
}

func (a *API) onResource(call func(*mortise.Resources, context.Context, string) (*mortise.Resource, error)) func(context.Context, *ByResource) (*resourceReply, error) {
	return func(ctx context.Context, in *ByResource) (*resourceReply, error) {
		return answer(call(a.resourcesOf(in.InTenant), ctx, in.ID))
	}
}

func (a *API) resourceReads() {
	handle(a, Operation{ID: "listResources", Route: "GET T/resources", Role: Viewer, Summary: "List resources"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
			Type     string                `query:"type"`
			Versions mortise.VersionScope  `query:"versions" enum:"latest,all,active,draft"`
			Channel  string                `query:"channel"`
			State    mortise.ResourceState `query:"state" enum:"current,archived,deleted,any"`
			Sort     []string              `query:"sort,explode"`
		}) (*page[mortise.Resource], error) {
			q := mortise.ResourceQuery{Type: in.Type, Versions: in.Versions, Channel: in.Channel, State: in.State, Sort: in.Sort}
			return answer(a.resourcesOf(in.InTenant).Query(ctx, q, in.paging()))
		})
	handle(a, Operation{ID: "queryResources", Route: "POST T/resources/query", Role: Viewer, Summary: "Find resources by a filter"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
			Body operations.ResourceSearch
		}) (*page[mortise.Resource], error) {
			p := mortise.Paging{Limit: cmp.Or(in.Body.Limit, in.Limit), Cursor: cmp.Or(in.Body.Cursor, in.Cursor)}
			return answer(a.resourcesOf(in.InTenant).Query(ctx, in.Body.ResourceQuery, p))
		})
	handle(a, Operation{ID: "getResource", Route: "GET T/resources/{id}", Role: Viewer, Summary: "Get the latest version, or a channel's"},
		func(ctx context.Context, in *struct {
			ByResource
			Channel string `query:"channel" doc:"Gets the newest version that is active there."`
		}) (*resourceReply, error) {
			if in.Channel != "" {
				return answer(a.resourcesOf(in.InTenant).Active(ctx, in.ID, in.Channel))
			}
			return answer(a.resourcesOf(in.InTenant).Get(ctx, in.ID))
		})
	handle(a, Operation{ID: "listResourceVersions", Route: "GET T/resources/{id}/versions", Role: Viewer, Summary: "List a resource's versions, newest first"},
		func(ctx context.Context, in *struct {
			ByResource
			Paged
		}) (*page[mortise.Resource], error) {
			return answer(a.resourcesOf(in.InTenant).Versions(ctx, in.ID, in.paging()))
		})
	handle(a, Operation{ID: "getResourceVersion", Route: "GET T/resources/{id}/versions/{version}", Role: Viewer, Summary: "Get one version of a resource"},
		func(ctx context.Context, in *struct {
			ByResource
			Version int `path:"version"`
		}) (*resourceReply, error) {
			return answer(a.resourcesOf(in.InTenant).Version(ctx, in.ID, in.Version))
		})
	handle(a, Operation{ID: "listResourceEvents", Route: "GET T/resources/{id}/events", Role: Viewer, Summary: "List a resource's events, newest first"},
		func(ctx context.Context, in *struct {
			ByResource
			Paged
		}) (*page[mortise.Event], error) {
			return answer(a.tenant(in.Tenant).Events(ctx, mortise.EventFilter{Kind: "resource", ID: in.ID, NewestFirst: true}, in.paging()))
		})
}
