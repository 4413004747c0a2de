package rest

import (
	"context"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ByID is the input of an operation on one definition.
type ByID struct {
	InTenant
	ID   string `path:"id"`
	Kind string `query:"kind" enum:"process,decision,form" doc:"Picks among definitions that have the same id."`
}

func (in ByID) kind() mortise.DefinitionOption {
	return mortise.OfKind(mortise.DefinitionKind(in.Kind))
}

// Edit is the input of an edit of one definition.
type Edit struct {
	ByID
	IfMatch string `header:"If-Match" doc:"The ETag of the latest version."`
}

// DefinitionQuery is the input of a list of definitions.
type DefinitionQuery struct {
	Paged
	ID     string   `query:"id"`
	Kind   string   `query:"kind" enum:"process,decision,form"`
	Name   string   `query:"name"`
	Search string   `query:"search" doc:"A part of the id or the name."`
	Labels []string `query:"label,explode" doc:"NAME=VALUE. All that are given must be present."`
}

func (q DefinitionQuery) filter(owner string) (mortise.DefinitionFilter, error) {
	f := mortise.DefinitionFilter{ID: q.ID, Kind: mortise.DefinitionKind(q.Kind), Name: q.Name, Search: q.Search, Owner: owner, Labels: map[string]string{}}
	for _, label := range q.Labels {
		name, value, ok := strings.Cut(label, "=")
		if !ok {
			return f, fault.New(fault.InvalidRequest, "the query parameter label is %.80q; write NAME=VALUE", label)
		}
		f.Labels[name] = value
	}
	return f, nil
}

type byVersion struct {
	ByID
	Version int `path:"version"`
}

type definitionReply struct {
	ETag string `header:"ETag"`
	Body *mortise.Definition
}

func answerDefinition(d *mortise.Definition, err error) (*definitionReply, error) {
	if err != nil {
		return nil, err
	}
	return &definitionReply{d.ETag, d}, nil
}

// historiesPerBody is how many documents of the largest size an import may hold.
const historiesPerBody = 16

func (a *API) definitions() {
	handle(a, Operation{ID: "listDefinitions", Route: "GET T/definitions", Role: Viewer, Summary: "List the latest version of each definition"},
		func(ctx context.Context, in *struct {
			InTenant
			DefinitionQuery
		}) (*page[mortise.Definition], error) {
			f, err := in.filter("")
			if err != nil {
				return nil, err
			}
			return answer(a.tenant(in.Tenant).Definitions(ctx, f, in.paging()))
		})
	handle(a, Operation{ID: "listAllDefinitions", Route: "GET /api/v1/definitions", Role: Admin, Summary: "List the definitions of every tenant"},
		func(ctx context.Context, in *struct {
			DefinitionQuery
			Owner string `query:"owner"`
		}) (*page[mortise.Definition], error) {
			f, err := in.filter(in.Owner)
			if err != nil {
				return nil, err
			}
			return answer(a.Engine.Definitions(ctx, f, in.paging()))
		})
	handle(a, Operation{ID: "getDefinition", Route: "GET T/definitions/{id}", Role: Viewer, Summary: "Get the latest version"},
		func(ctx context.Context, in *ByID) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).Definition(ctx, in.ID, in.kind()))
		})
	handle(a, Operation{ID: "setDefinitionMetadata", Route: "PATCH T/definitions/{id}", Role: Editor, Summary: "Change the name, description or labels"},
		func(ctx context.Context, in *struct {
			Edit
			Body mortise.DefinitionMetadata
		}) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).SetDefinitionMetadata(ctx, in.ID, in.IfMatch, in.Body, in.kind()))
		})
	handle(a, Operation{ID: "deleteDefinition", Route: "DELETE T/definitions/{id}", Role: Editor, Summary: "Delete all versions, if no instance runs on any"},
		func(ctx context.Context, in *Edit) (*none, error) {
			return done(a.tenant(in.Tenant).DeleteDefinition(ctx, in.ID, in.IfMatch, in.kind()))
		})
	handle(a, Operation{ID: "publishDefinition", Route: "POST T/definitions/{id}/publish", Role: Editor, Summary: "Start new instances on the latest version"},
		func(ctx context.Context, in *Edit) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).PublishDefinition(ctx, in.ID, in.IfMatch, in.kind()))
		})
	handle(a, Operation{ID: "retractDefinition", Route: "POST T/definitions/{id}/retract", Role: Editor, Summary: "Leave no version published"},
		func(ctx context.Context, in *Edit) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).RetractDefinition(ctx, in.ID, in.IfMatch, in.kind()))
		})
	handle(a, Operation{ID: "revertDefinition", Route: "POST T/definitions/{id}/revert", Role: Editor, Summary: "Save an earlier version's document as the draft"},
		func(ctx context.Context, in *struct {
			Edit
			Body operations.Revert
		}) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).RevertDefinition(ctx, in.ID, in.IfMatch, in.Body.Version, in.kind()))
		})

	handle(a, Operation{ID: "listVersions", Route: "GET T/definitions/{id}/versions", Role: Viewer, Summary: "List a definition's versions, newest first"},
		func(ctx context.Context, in *struct {
			ByID
			Paged
		}) (*page[mortise.Definition], error) {
			return answer(a.tenant(in.Tenant).DefinitionVersions(ctx, in.ID, in.paging(), in.kind()))
		})
	handle(a, Operation{ID: "getVersion", Route: "GET T/definitions/{id}/versions/{version}", Role: Viewer, Summary: "Get one version"},
		func(ctx context.Context, in *byVersion) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).DefinitionVersion(ctx, in.ID, in.Version, in.kind()))
		})
	handle(a, Operation{ID: "deleteDefinitionVersion", Route: "DELETE T/definitions/{id}/versions/{version}", Role: Editor, Summary: "Delete a version that no instance runs on"},
		func(ctx context.Context, in *byVersion) (*none, error) {
			return done(a.tenant(in.Tenant).DeleteDefinitionVersion(ctx, in.ID, in.Version, in.kind()))
		})
	handle(a, Operation{ID: "getVersionByKey", Route: "GET T/versions/{key}", Role: Viewer, Summary: "Get the version that an instance runs on"},
		func(ctx context.Context, in *ByKey) (*definitionReply, error) {
			return answerDefinition(a.tenant(in.Tenant).DefinitionByKey(ctx, in.Key))
		})

	handle(a, Operation{ID: "exportDefinition", Route: "GET T/definitions/{id}/export", Role: Viewer, Summary: "Export a definition with its history", Returns: []string{jsonType}},
		func(ctx context.Context, in *ByID) (*rawJSON, error) {
			return answerJSON(a.tenant(in.Tenant).ExportDefinition(ctx, in.ID, in.kind()))
		})
	handle(a, Operation{
		ID: "importDefinition", Route: "POST T/definitions/import", Role: Editor, Status: http.StatusCreated,
		Summary: "Import an exported definition", Accepts: []string{jsonType}, MaxBytes: historiesPerBody * a.limits.ModelBytes,
	}, func(ctx context.Context, in *toTenant[[]byte]) (*definitionReply, error) {
		return answerDefinition(a.tenant(in.Tenant).ImportDefinition(ctx, in.Body))
	})
}
