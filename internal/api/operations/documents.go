package operations

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
)

// The operations on the files of definitions.
var (
	GetDocument = declare(Operation{ID: "getDocument", Route: "GET T/definitions/{id}/document", Role: Viewer, Returns: documentTypes, Headers: etagHeader, Summary: "Get the latest version's file"},
		func(ctx context.Context, c *Call, p ByDefinition, _ None) (File, error) {
			return c.document(c.Tenant.Definition(ctx, p.ID, p.kind()))
		})

	GetVersionDocument = declare(Operation{
		ID: "getVersionDocument", Route: "GET T/definitions/{id}/versions/{version}/document", Role: Viewer,
		Returns: documentTypes, Headers: etagHeader, Summary: "Get one version's file",
	}, func(ctx context.Context, c *Call, p ByVersion, _ None) (File, error) {
		return c.document(c.Tenant.DefinitionVersion(ctx, p.ID, p.Version, p.kind()))
	})

	GetDocumentByKey = declare(Operation{ID: "getDocumentByKey", Route: "GET T/versions/{key}/document", Role: Viewer, Returns: documentTypes, Headers: etagHeader, Summary: "Get the file that an instance runs on"},
		func(ctx context.Context, c *Call, key mortise.Key, _ None) (File, error) {
			return c.document(c.Tenant.DefinitionByKey(ctx, key))
		})

	SaveDraft = declare(Operation{
		ID: "saveDraft", Route: "PUT T/definitions/{id}/document", Role: Editor, Also: http.StatusCreated, Headers: etagHeader,
		Summary: "Save a draft, or create the first", Accepts: documentTypes, MaxBytes: models(1),
	}, func(ctx context.Context, c *Call, p DraftWrite, document []byte) (*mortise.Definition, error) {
		create, err := wantsCreation(p.IfMatch, p.IfNoneMatch)
		if err != nil {
			return nil, err
		}
		if create {
			c.Status = http.StatusCreated
			return c.withETag(c.Tenant.CreateDraft(ctx, p.ID, document))
		}
		return c.withETag(c.Tenant.SaveDraft(ctx, p.ID, p.IfMatch, document, p.kind()))
	})

	AddDraft = declare(Operation{
		ID: "addDraft", Route: "POST T/definitions/{id}/versions", Role: Editor, Status: http.StatusCreated, Headers: etagHeader,
		Summary: "Save a draft as a new version, and keep the one before", Accepts: documentTypes, MaxBytes: models(1),
	}, func(ctx context.Context, c *Call, p Edit, document []byte) (*mortise.Definition, error) {
		return c.withETag(c.Tenant.AddDraft(ctx, p.ID, p.IfMatch, document, p.kind()))
	})
)

var documentTypes = []string{XMLType, JSONType}

// DraftWrite is an edit that may create its definition.
type DraftWrite struct {
	Edit
	IfNoneMatch string `header:"If-None-Match" doc:"* creates a definition, with status 201."`
}

// document answers with a version's file.
func (c *Call) document(d *mortise.Definition, err error) (File, error) {
	if _, err := c.withETag(d, err); err != nil {
		return File{}, err
	}
	// A browser runs the scripts in XML that it opens, and this XML is a user's.
	c.Header.Set("Content-Security-Policy", "sandbox; default-src 'none'")
	if d.Kind == mortise.KindForm {
		return File{JSONType, d.Document}, nil
	}
	return File{XMLType, d.Document}, nil
}
