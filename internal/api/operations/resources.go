package operations

import (
	"cmp"
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
)

// The operations that read resources.
var (
	ListResources = declare(Operation{ID: "listResources", Route: "GET T/resources", Role: Viewer, Summary: "List resources"},
		func(ctx context.Context, c *Call, p Paged[ResourceListQuery], _ None) (mortise.Page[mortise.Resource], error) {
			return c.Tenant.Resources().Query(ctx, mortise.ResourceQuery(p.Of), p.paging())
		})

	QueryResources = declare(Operation{ID: "queryResources", Route: "POST T/resources/query", Role: Viewer, Summary: "Find resources by a filter"},
		func(ctx context.Context, c *Call, p Paged[None], b ResourceSearch) (mortise.Page[mortise.Resource], error) {
			return c.Tenant.Resources().Query(ctx, b.ResourceQuery, mortise.Paging{Limit: cmp.Or(b.Limit, p.Limit), Cursor: cmp.Or(b.Cursor, p.Cursor)})
		})

	GetResource = declare(Operation{ID: "getResource", Route: "GET T/resources/{id}", Role: Viewer, Summary: "Get the latest version, or a channel's"},
		func(ctx context.Context, c *Call, p ByResource, _ None) (*mortise.Resource, error) {
			if p.Channel != "" {
				return c.Tenant.Resources().Active(ctx, p.ID, p.Channel)
			}
			return c.Tenant.Resources().Get(ctx, p.ID)
		})

	ListResourceVersions = declare(Operation{ID: "listResourceVersions", Route: "GET T/resources/{id}/versions", Role: Viewer, Summary: "List a resource's versions, newest first"},
		func(ctx context.Context, c *Call, p Paged[string], _ None) (mortise.Page[mortise.Resource], error) {
			return c.Tenant.Resources().Versions(ctx, p.Of, p.paging())
		})

	GetResourceVersion = declare(Operation{ID: "getResourceVersion", Route: "GET T/resources/{id}/versions/{version}", Role: Viewer, Summary: "Get one version of a resource"},
		func(ctx context.Context, c *Call, p ByResourceVersion, _ None) (*mortise.Resource, error) {
			return c.Tenant.Resources().Version(ctx, p.ID, p.Version)
		})

	ListResourceEvents = declare(Operation{ID: "listResourceEvents", Route: "GET T/resources/{id}/events", Role: Viewer, Summary: "List a resource's events, newest first"},
		func(ctx context.Context, c *Call, p Paged[string], _ None) (mortise.Page[mortise.Event], error) {
			return c.Tenant.Events(ctx, mortise.EventFilter{Kind: "resource", ID: p.Of, NewestFirst: true}, p.paging())
		})
)

// The operations that change resources.
var (
	CreateResource = declare(Operation{ID: "createResource", Route: "POST T/resources", Role: Worker, Status: http.StatusCreated, Summary: "Create a resource"},
		func(ctx context.Context, c *Call, _ None, b NewResource) (*mortise.Resource, error) {
			var id string
			if b.ID != nil { // an empty id is blank, and no request to make one up
				id = string(*b.ID)
				if err := limits.Limits(c.Engine.Limits()).Identifier("resource id", id); err != nil {
					return nil, err
				}
			}
			return c.Tenant.Resources().Create(ctx, b.Type, id, b.Aspects.Value)
		})

	UpdateResource = declare(Operation{ID: "updateResource", Route: "PUT T/resources/{id}", Role: Worker, Summary: "Add a version"},
		func(ctx context.Context, c *Call, id string, b ResourceUpdate) (*mortise.Resource, error) {
			return c.Tenant.Resources().Update(ctx, id, b.BaseVersion, b.Aspects.Value)
		})

	UpgradeResource = declare(Operation{ID: "upgradeResource", Route: "POST T/resources/{id}/upgrade", Role: Worker, Summary: "Add a version on a later version of the type"},
		func(ctx context.Context, c *Call, id string, b ResourceUpgrade) (*mortise.Resource, error) {
			return c.Tenant.Resources().Upgrade(ctx, id, b.BaseVersion, b.TypeVersion, b.Aspects.Value)
		})

	ActivateResource = declare(Operation{ID: "activateResource", Route: "POST T/resources/{id}/activate", Role: Worker, Summary: "Make a version active in a channel"},
		func(ctx context.Context, c *Call, id string, b ChannelChange) (*mortise.Resource, error) {
			return c.Tenant.Resources().Activate(ctx, id, b.Channel, b.Version)
		})

	DeactivateResource = declare(Operation{ID: "deactivateResource", Route: "POST T/resources/{id}/deactivate", Role: Worker, Summary: "Take versions out of a channel"},
		func(ctx context.Context, c *Call, id string, b ChannelChange) (*mortise.Resource, error) {
			return c.Tenant.Resources().Deactivate(ctx, id, b.Channel, b.Version)
		})

	PromoteResource = declare(Operation{ID: "promoteResource", Route: "POST T/resources/{id}/promote", Role: Worker, Summary: "Move a version from one channel to another"},
		func(ctx context.Context, c *Call, id string, b Promotion) (*mortise.Resource, error) {
			return c.Tenant.Resources().Promote(ctx, id, b.From, b.To, b.Version)
		})

	ArchiveResource = declare(Operation{ID: "archiveResource", Route: "POST T/resources/{id}/archive", Role: Worker, Summary: "Make a resource read-only"},
		onResource((*mortise.Resources).Archive))

	RestoreResource = declare(Operation{ID: "restoreResource", Route: "POST T/resources/{id}/restore", Role: Worker, Summary: "Bring back an archived or deleted resource"},
		onResource((*mortise.Resources).Restore))

	DeleteResource = declare(Operation{ID: "deleteResource", Route: "DELETE T/resources/{id}", Role: Worker, Summary: "Hide a resource until it is restored"},
		onResource((*mortise.Resources).Delete))
)

// onResource serves a method that takes only a resource's id.
func onResource[A any](method func(*mortise.Resources, context.Context, string) (A, error)) func(context.Context, *Call, string, None) (A, error) {
	return func(ctx context.Context, c *Call, id string, _ None) (A, error) {
		return method(c.Tenant.Resources(), ctx, id)
	}
}

// ResourceListQuery converts to and from a [mortise.ResourceQuery].
type ResourceListQuery struct {
	Type     string                 `query:"type"`
	Versions mortise.VersionScope   `query:"versions" enum:"latest,all,active,draft"`
	Channel  string                 `query:"channel"`
	State    mortise.ResourceState  `query:"state" enum:"current,archived,deleted,any"`
	Where    mortise.ResourceFilter `query:"-"`
	Sort     []string               `query:"sort"`
}

// ByResource names a resource's latest version, or that of a channel.
type ByResource struct {
	ID      string `path:"id"`
	Channel string `query:"channel" doc:"Gets the newest version that is active there."`
}

// ByResourceVersion names one version of a resource.
type ByResourceVersion struct {
	ID      string `path:"id"`
	Version int    `path:"version"`
}

// ResourceSearch asks for one page of a query.
type ResourceSearch struct {
	mortise.ResourceQuery
	Limit  int    `json:"limit,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

// NewResource creates a resource.
type NewResource struct {
	Type    string `json:"type"`
	ID      *Text  `json:"id,omitempty" doc:"Made up if left out."`
	Aspects Object `json:"aspects,omitzero"`
}

// ResourceUpdate adds a version.
type ResourceUpdate struct {
	BaseVersion int    `json:"baseVersion" doc:"The version that the change was made from, which must be the latest."`
	Aspects     Object `json:"aspects,omitzero" doc:"Each replaces its aspect whole, and null removes one."`
}

// ResourceUpgrade adds a version on a later version of the type.
type ResourceUpgrade struct {
	ResourceUpdate
	TypeVersion int `json:"typeVersion,omitempty" doc:"The latest if left out."`
}

// ChannelChange activates or deactivates.
type ChannelChange struct {
	Channel string `json:"channel"`
	Version int    `json:"version,omitempty" doc:"If left out, the latest is activated, or all are deactivated."`
}

// Promotion moves a version between channels.
type Promotion struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Version int    `json:"version,omitempty" doc:"The newest in the first channel if left out."`
}
