package rest

import (
	"context"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

type documentReply struct {
	ETag        string `header:"ETag"`
	ContentType string `header:"Content-Type" hidden:"true"`
	Policy      string `header:"Content-Security-Policy" hidden:"true"`
	Body        []byte
}

func answerDocument(d *mortise.Definition, err error) (*documentReply, error) {
	if err != nil {
		return nil, err
	}
	// A browser runs the scripts in XML that it opens, and this XML is a user's.
	out := &documentReply{ETag: d.ETag, ContentType: xmlType, Policy: "sandbox; default-src 'none'", Body: d.Document}
	if d.Kind == mortise.KindForm {
		out.ContentType = jsonType
	}
	return out, nil
}

// wantsCreation reports whether a PUT may only create.
func wantsCreation(ifMatch, ifNoneMatch string) (bool, error) {
	switch {
	case ifNoneMatch == "":
		return false, nil
	case ifMatch != "":
		return false, fault.New(fault.InvalidRequest, "send If-Match to change or If-None-Match to create, but not both")
	case strings.TrimSpace(ifNoneMatch) != "*":
		return false, fault.New(fault.PreconditionRequired, "If-None-Match must be * here, which creates; to change, send If-Match")
	}
	return true, nil
}

type savedDocument struct {
	Status int
	ETag   string `header:"ETag"`
	Body   *mortise.Definition
}

func (a *API) documents() {
	types := []string{xmlType, jsonType}
	handle(a, Operation{ID: "getDocument", Route: "GET T/definitions/{id}/document", Role: Viewer, Summary: "Get the latest version's file", Returns: types},
		func(ctx context.Context, in *ByID) (*documentReply, error) {
			return answerDocument(a.tenant(in.Tenant).Definition(ctx, in.ID, in.kind()))
		})
	handle(a, Operation{ID: "getVersionDocument", Route: "GET T/definitions/{id}/versions/{version}/document", Role: Viewer, Summary: "Get one version's file", Returns: types},
		func(ctx context.Context, in *byVersion) (*documentReply, error) {
			return answerDocument(a.tenant(in.Tenant).DefinitionVersion(ctx, in.ID, in.Version, in.kind()))
		})
	handle(a, Operation{ID: "getDocumentByKey", Route: "GET T/versions/{key}/document", Role: Viewer, Summary: "Get the file that an instance runs on", Returns: types},
		func(ctx context.Context, in *ByKey) (*documentReply, error) {
			return answerDocument(a.tenant(in.Tenant).DefinitionByKey(ctx, in.Key))
		})
	handle(a, Operation{
		ID: "saveDraft", Route: "PUT T/definitions/{id}/document", Role: Editor,
		Summary: "Save a draft, or create the first", Accepts: types, MaxBytes: a.limits.ModelBytes, Also: http.StatusCreated,
	}, func(ctx context.Context, in *struct {
		Edit
		IfNoneMatch string `header:"If-None-Match" doc:"* creates a definition, with status 201."`
		Body        []byte
	}) (*savedDocument, error) {
		out := &savedDocument{Status: http.StatusOK}
		create, err := wantsCreation(in.IfMatch, in.IfNoneMatch)
		switch {
		case err != nil:
		case create:
			out.Status = http.StatusCreated
			out.Body, err = a.tenant(in.Tenant).CreateDraft(ctx, in.ID, in.Body)
		default:
			out.Body, err = a.tenant(in.Tenant).SaveDraft(ctx, in.ID, in.IfMatch, in.Body, in.kind())
		}
		if err != nil {
			return nil, err
		}
		out.ETag = out.Body.ETag
		return out, nil
	})
	handle(a, Operation{
		ID: "addDraft", Route: "POST T/definitions/{id}/versions", Role: Editor, Status: http.StatusCreated,
		Summary: "Save a draft as a new version, and keep the one before", Accepts: types, MaxBytes: a.limits.ModelBytes,
	}, func(ctx context.Context, in *struct {
		Edit
		Body []byte
	}) (*definitionReply, error) {
		return answerDefinition(a.tenant(in.Tenant).AddDraft(ctx, in.ID, in.IfMatch, in.Body, in.kind()))
	})
}
