package operations

import (
	"context"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations on definitions and their versions.
var (
	ListDefinitions = declare(Operation{ID: "listDefinitions", Route: "GET T/definitions", Role: Viewer, Summary: "List the latest version of each definition"},
		func(ctx context.Context, c *Call, p Paged[DefinitionQuery], _ None) (mortise.Page[mortise.Definition], error) {
			f, err := p.Of.filter("")
			if err != nil {
				return mortise.Page[mortise.Definition]{}, err
			}
			return c.Tenant.Definitions(ctx, f, p.paging())
		})

	ListAllDefinitions = declare(Operation{ID: "listAllDefinitions", Route: "GET /api/v1/definitions", Role: Admin, Summary: "List the definitions of every tenant"},
		func(ctx context.Context, c *Call, p Paged[ClusterDefinitionQuery], _ None) (mortise.Page[mortise.Definition], error) {
			f, err := p.Of.filter(p.Of.Owner)
			if err != nil {
				return mortise.Page[mortise.Definition]{}, err
			}
			return c.Engine.Definitions(ctx, f, p.paging())
		})

	GetDefinition = declare(Operation{ID: "getDefinition", Route: "GET T/definitions/{id}", Role: Viewer, Headers: etagHeader, Summary: "Get the latest version"},
		func(ctx context.Context, c *Call, p ByDefinition, _ None) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.Definition(ctx, p.ID, p.kind()))
		})

	SetDefinitionMetadata = declare(Operation{ID: "setDefinitionMetadata", Route: "PATCH T/definitions/{id}", Role: Editor, Headers: etagHeader, Summary: "Change the name, description or labels"},
		func(ctx context.Context, c *Call, p Edit, b mortise.DefinitionMetadata) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.SetDefinitionMetadata(ctx, p.ID, p.IfMatch, b, p.kind()))
		})

	DeleteDefinition = declare(Operation{ID: "deleteDefinition", Route: "DELETE T/definitions/{id}", Role: Editor, Summary: "Delete all versions, if no instance runs on any"},
		func(ctx context.Context, c *Call, p Edit, _ None) (None, error) {
			return done(c.Tenant.DeleteDefinition(ctx, p.ID, p.IfMatch, p.kind()))
		})

	PublishDefinition = declare(Operation{ID: "publishDefinition", Route: "POST T/definitions/{id}/publish", Role: Editor, Headers: etagHeader, Summary: "Start new instances on the latest version"},
		func(ctx context.Context, c *Call, p Edit, _ None) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.PublishDefinition(ctx, p.ID, p.IfMatch, p.kind()))
		})

	RetractDefinition = declare(Operation{ID: "retractDefinition", Route: "POST T/definitions/{id}/retract", Role: Editor, Headers: etagHeader, Summary: "Leave no version published"},
		func(ctx context.Context, c *Call, p Edit, _ None) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.RetractDefinition(ctx, p.ID, p.IfMatch, p.kind()))
		})

	RevertDefinition = declare(Operation{ID: "revertDefinition", Route: "POST T/definitions/{id}/revert", Role: Editor, Headers: etagHeader, Summary: "Save an earlier version's document as the draft"},
		func(ctx context.Context, c *Call, p Edit, b Revert) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.RevertDefinition(ctx, p.ID, p.IfMatch, b.Version, p.kind()))
		})

	ListVersions = declare(Operation{ID: "listVersions", Route: "GET T/definitions/{id}/versions", Role: Viewer, Summary: "List a definition's versions, newest first"},
		func(ctx context.Context, c *Call, p Paged[ByDefinition], _ None) (mortise.Page[mortise.Definition], error) {
			return c.Tenant.DefinitionVersions(ctx, p.Of.ID, p.paging(), p.Of.kind())
		})

	GetVersion = declare(Operation{ID: "getVersion", Route: "GET T/definitions/{id}/versions/{version}", Role: Viewer, Headers: etagHeader, Summary: "Get one version"},
		func(ctx context.Context, c *Call, p ByVersion, _ None) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.DefinitionVersion(ctx, p.ID, p.Version, p.kind()))
		})

	DeleteDefinitionVersion = declare(Operation{ID: "deleteDefinitionVersion", Route: "DELETE T/definitions/{id}/versions/{version}", Role: Editor, Unguarded: true, Summary: "Delete a version that no instance runs on"},
		func(ctx context.Context, c *Call, p VersionDeletion, _ None) (None, error) {
			if p.IfMatch != "" {
				return done(c.Tenant.DeleteDefinitionVersionIf(ctx, p.ID, p.Version, p.IfMatch, p.kind()))
			}
			return done(c.Tenant.DeleteDefinitionVersion(ctx, p.ID, p.Version, p.kind()))
		})

	GetVersionByKey = declare(Operation{ID: "getVersionByKey", Route: "GET T/versions/{key}", Role: Viewer, Headers: etagHeader, Summary: "Get the version that an instance runs on"},
		func(ctx context.Context, c *Call, key mortise.Key, _ None) (*mortise.Definition, error) {
			return c.withETag(c.Tenant.DefinitionByKey(ctx, key))
		})

	ExportDefinition = declare(Operation{ID: "exportDefinition", Route: "GET T/definitions/{id}/export", Role: Viewer, Returns: []string{JSONType}, Summary: "Export a definition with its history"},
		func(ctx context.Context, c *Call, p ByDefinition, _ None) (File, error) {
			return jsonFile(c.Tenant.ExportDefinition(ctx, p.ID, p.kind()))
		})

	ImportDefinition = declare(Operation{
		ID: "importDefinition", Route: "POST T/definitions/import", Role: Editor, Status: http.StatusCreated, Headers: etagHeader,
		Summary: "Import an exported definition", Accepts: []string{JSONType}, MaxBytes: models(16),
	}, func(ctx context.Context, c *Call, _ None, archive []byte) (*mortise.Definition, error) {
		return c.withETag(c.Tenant.ImportDefinition(ctx, archive))
	})
)

// models bounds a body to n documents of the largest size.
func models(n int) func(mortise.Limits) int {
	return func(l mortise.Limits) int { return n * l.ModelBytes }
}

var etagHeader = []Header{{Name: "ETag"}}

// withETag puts a version's ETag into the answer's headers.
func (c *Call) withETag(d *mortise.Definition, err error) (*mortise.Definition, error) {
	if err == nil && d.ETag != "" {
		c.Header.Set("ETag", d.ETag)
	}
	return d, err
}

// ByDefinition names one definition.
type ByDefinition struct {
	ID   string                 `path:"id"`
	Kind mortise.DefinitionKind `query:"kind" enum:"process,decision,form" doc:"Picks among definitions that have the same id."`
}

func (p ByDefinition) kind() mortise.DefinitionOption { return mortise.OfKind(p.Kind) }

// ByVersion names one version of a definition.
type ByVersion struct {
	ByDefinition
	Version int `path:"version"`
}

// VersionDeletion names the version to delete.
type VersionDeletion struct {
	ByVersion
	IfMatch string `header:"If-Match" doc:"Deletes it only while the latest version has this ETag."`
}

// Edit names a definition, and the version that an edit was made from.
type Edit struct {
	ByDefinition
	IfMatch string `header:"If-Match" doc:"The ETag of the latest version."`
}

// DefinitionQuery is a [mortise.DefinitionFilter] without its owner.
type DefinitionQuery struct {
	ID     string                 `query:"id"`
	Kind   mortise.DefinitionKind `query:"kind" enum:"process,decision,form"`
	Name   string                 `query:"name"`
	Search string                 `query:"search" doc:"A part of the id or the name."`
	Labels []string               `query:"label" doc:"NAME=VALUE. All that are given must be present."`
}

// ClusterDefinitionQuery selects among the definitions of all tenants.
type ClusterDefinitionQuery struct {
	DefinitionQuery
	Owner string `query:"owner"`
}

// DefinitionQueryOf returns f as it is sent.
func DefinitionQueryOf(f mortise.DefinitionFilter) DefinitionQuery {
	q := DefinitionQuery{ID: f.ID, Kind: f.Kind, Name: f.Name, Search: f.Search}
	for name, value := range f.Labels {
		q.Labels = append(q.Labels, name+"="+value)
	}
	return q
}

func (q DefinitionQuery) filter(owner string) (mortise.DefinitionFilter, error) {
	f := mortise.DefinitionFilter{ID: q.ID, Kind: q.Kind, Name: q.Name, Search: q.Search, Owner: owner, Labels: map[string]string{}}
	for _, label := range q.Labels {
		name, value, ok := strings.Cut(label, "=")
		if !ok {
			return f, fault.New(fault.InvalidRequest, "the query parameter label is %.80q; write NAME=VALUE", label)
		}
		f.Labels[name] = value
	}
	return f, nil
}

// Revert names an earlier version.
type Revert struct {
	Version int `json:"version"`
}
