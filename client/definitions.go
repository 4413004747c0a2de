package client

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Deploy is as [mortise.Tenant.Deploy], so it too goes back to earlier bytes only
// under [mortise.WithRollback].
func (t *Tenant) Deploy(ctx context.Context, documents ...mortise.Document) (*mortise.Deployment, error) {
	upload, body := operations.UploadOf(documents)
	return call(ctx, t, operations.Deploy, operations.DeployUpload{Upload: upload, SkipEarlier: !definition.MayRollBack(ctx)}, body)
}

// Check is as [mortise.Tenant.Check].
func (t *Tenant) Check(ctx context.Context, document mortise.Document) (mortise.CheckReport, error) {
	return call(ctx, t, operations.Check, operations.Upload{Name: document.Name}, document.Data)
}

func named(id string, options []mortise.DefinitionOption) operations.ByDefinition {
	var f definition.Filter
	for _, option := range options {
		option(&f)
	}
	return operations.ByDefinition{ID: id, Kind: mortise.DefinitionKind(f.Kind)}
}

func edit(id, etag string, options []mortise.DefinitionOption) operations.Edit {
	return operations.Edit{ByDefinition: named(id, options), IfMatch: etag}
}

// Definition is as [mortise.Tenant.Definition].
func (t *Tenant) Definition(ctx context.Context, id string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.DefinitionVersion(ctx, id, 0, options...)
}

// DefinitionVersion is as [mortise.Tenant.DefinitionVersion].
func (t *Tenant) DefinitionVersion(ctx context.Context, id string, version int, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	if version == 0 {
		return withDocument(ctx, t, operations.GetDefinition, operations.GetDocument, named(id, options))
	}
	return withDocument(ctx, t, operations.GetVersion, operations.GetVersionDocument, operations.ByVersion{ByDefinition: named(id, options), Version: version})
}

// DefinitionByKey is as [mortise.Tenant.DefinitionByKey].
func (t *Tenant) DefinitionByKey(ctx context.Context, key mortise.Key) (*mortise.Definition, error) {
	return withDocument(ctx, t, operations.GetVersionByKey, operations.GetDocumentByKey, key)
}

// withDocument reads a version and its document in two requests. The document
// comes second: if an edit falls between them, the ETag is the stale one, so a
// save that is based on the pair fails and loses nothing.
func withDocument[P any](ctx context.Context, t *Tenant, version operations.Of[P, none, *mortise.Definition], document operations.Of[P, none, operations.File], parameters P) (*mortise.Definition, error) {
	d, err := get(ctx, t, version, parameters)
	if err != nil {
		return nil, err
	}
	d.Document, err = download(ctx, t, document, parameters)
	if err != nil {
		return nil, err
	}
	return d, nil
}

// DefinitionVersions is as [mortise.Tenant.DefinitionVersions].
func (t *Tenant) DefinitionVersions(ctx context.Context, id string, p mortise.Paging, options ...mortise.DefinitionOption) (mortise.Page[mortise.Definition], error) {
	return list(ctx, t, operations.ListVersions, named(id, options), p)
}

// Definitions is as [mortise.Tenant.Definitions].
func (t *Tenant) Definitions(ctx context.Context, f mortise.DefinitionFilter, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
	return list(ctx, t, operations.ListDefinitions, operations.DefinitionQueryOf(f), p)
}

// Definitions is as [mortise.Engine.Definitions].
func (c *Client) Definitions(ctx context.Context, f mortise.DefinitionFilter, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
	return list(ctx, c, operations.ListAllDefinitions, operations.ClusterDefinitionQuery{DefinitionQuery: operations.DefinitionQueryOf(f), Owner: f.Owner}, p)
}

// CreateDraft is as [mortise.Tenant.CreateDraft], but needs the id. Like each
// edit here, it returns the version without its Document.
func (t *Tenant) CreateDraft(ctx context.Context, id string, document []byte) (*mortise.Definition, error) {
	return call(ctx, t, operations.SaveDraft, operations.DraftWrite{Edit: edit(id, "", nil), IfNoneMatch: "*"}, document)
}

// SaveDraft is as [mortise.Tenant.SaveDraft].
func (t *Tenant) SaveDraft(ctx context.Context, id, etag string, document []byte, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.SaveDraft, operations.DraftWrite{Edit: edit(id, etag, options)}, document)
}

// AddDraft is as [mortise.Tenant.AddDraft].
func (t *Tenant) AddDraft(ctx context.Context, id, etag string, document []byte, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.AddDraft, edit(id, etag, options), document)
}

// SetDefinitionMetadata is as [mortise.Tenant.SetDefinitionMetadata].
func (t *Tenant) SetDefinitionMetadata(ctx context.Context, id, etag string, m mortise.DefinitionMetadata, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.SetDefinitionMetadata, edit(id, etag, options), m)
}

// PublishDefinition is as [mortise.Tenant.PublishDefinition].
func (t *Tenant) PublishDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.PublishDefinition, edit(id, etag, options), none{})
}

// RetractDefinition is as [mortise.Tenant.RetractDefinition].
func (t *Tenant) RetractDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.RetractDefinition, edit(id, etag, options), none{})
}

// RevertDefinition is as [mortise.Tenant.RevertDefinition].
func (t *Tenant) RevertDefinition(ctx context.Context, id, etag string, version int, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return call(ctx, t, operations.RevertDefinition, edit(id, etag, options), operations.Revert{Version: version})
}

// DeleteDefinition is as [mortise.Tenant.DeleteDefinition].
func (t *Tenant) DeleteDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) error {
	return do(ctx, t, operations.DeleteDefinition, edit(id, etag, options), none{})
}

// DeleteDefinitionVersion is as [mortise.Tenant.DeleteDefinitionVersion].
func (t *Tenant) DeleteDefinitionVersion(ctx context.Context, id string, version int, options ...mortise.DefinitionOption) error {
	which := operations.ByVersion{ByDefinition: named(id, options), Version: version}
	return do(ctx, t, operations.DeleteDefinitionVersion, operations.VersionDeletion{ByVersion: which}, none{})
}

// DeleteDefinitionVersionIf is as [mortise.Tenant.DeleteDefinitionVersionIf].
func (t *Tenant) DeleteDefinitionVersionIf(ctx context.Context, id string, version int, etag string, options ...mortise.DefinitionOption) error {
	which := operations.ByVersion{ByDefinition: named(id, options), Version: version}
	// An empty header would be left out, and the deletion unguarded. The server refuses a star.
	return do(ctx, t, operations.DeleteDefinitionVersion, operations.VersionDeletion{ByVersion: which, IfMatch: cmp.Or(etag, "*")}, none{})
}

// ExportDefinition is as [mortise.Tenant.ExportDefinition].
func (t *Tenant) ExportDefinition(ctx context.Context, id string, options ...mortise.DefinitionOption) ([]byte, error) {
	return download(ctx, t, operations.ExportDefinition, named(id, options))
}

// ImportDefinition is as [mortise.Tenant.ImportDefinition].
func (t *Tenant) ImportDefinition(ctx context.Context, archive []byte) (*mortise.Definition, error) {
	return call(ctx, t, operations.ImportDefinition, none{}, archive)
}
