package client

import (
	"bytes"
	"context"
	"mime/multipart"
	"net/http"
	"strconv"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Deploy is as [mortise.Tenant.Deploy], so it too goes back to earlier bytes only
// under [mortise.WithRollback].
func (t *Tenant) Deploy(ctx context.Context, documents ...mortise.Document) (*mortise.Deployment, error) {
	// Writes to a buffer do not fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for _, d := range documents {
		part, _ := parts.CreateFormFile("", d.Name)
		_, _ = part.Write(d.Data)
	}
	_ = parts.Close()
	var deployment *mortise.Deployment
	path := t.path + "/deployments" + query{"skipEarlier": !definition.MayRollBack(ctx)}.String()
	_, err := t.client.send(ctx, http.MethodPost, path, http.Header{"Content-Type": {parts.FormDataContentType()}}, body.Bytes(), &deployment)
	return deployment, err
}

// Check is as [mortise.Tenant.Check].
func (t *Tenant) Check(ctx context.Context, document mortise.Document) (mortise.CheckReport, error) {
	return call[mortise.CheckReport](ctx, t, http.MethodPost, "/check"+query{"name": document.Name}.String(), document.Data)
}

// definitionPath returns the path of something below a definition.
func definitionPath(id, below string, options []mortise.DefinitionOption) string {
	return "/definitions/" + segment(id) + below + kindOf(options).String()
}

func kindOf(options []mortise.DefinitionOption) query {
	var f definition.Filter
	for _, option := range options {
		option(&f)
	}
	return query{"kind": f.Kind}
}

// Definition is as [mortise.Tenant.Definition].
func (t *Tenant) Definition(ctx context.Context, id string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.DefinitionVersion(ctx, id, 0, options...)
}

// DefinitionVersion is as [mortise.Tenant.DefinitionVersion].
func (t *Tenant) DefinitionVersion(ctx context.Context, id string, version int, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	path := "/definitions/" + segment(id)
	if version != 0 {
		path += "/versions/" + strconv.Itoa(version)
	}
	return t.withDocument(ctx, path, kindOf(options))
}

// DefinitionByKey is as [mortise.Tenant.DefinitionByKey].
func (t *Tenant) DefinitionByKey(ctx context.Context, key mortise.Key) (*mortise.Definition, error) {
	return t.withDocument(ctx, "/versions/"+key.String(), nil)
}

// withDocument reads a version and its document in two requests. The document
// comes second: if an edit falls between them, the ETag is the stale one, so a
// save that is based on the pair fails and loses nothing.
func (t *Tenant) withDocument(ctx context.Context, path string, q query) (*mortise.Definition, error) {
	d, err := get[*mortise.Definition](ctx, t, path, q)
	if err != nil {
		return nil, err
	}
	if d.Document, err = get[[]byte](ctx, t, path+"/document", q); err != nil {
		return nil, err
	}
	return d, nil
}

// DefinitionVersions is as [mortise.Tenant.DefinitionVersions].
func (t *Tenant) DefinitionVersions(ctx context.Context, id string, p mortise.Paging, options ...mortise.DefinitionOption) (mortise.Page[mortise.Definition], error) {
	return list[mortise.Definition](ctx, t, "/definitions/"+segment(id)+"/versions", kindOf(options), p)
}

func definitionQuery(f mortise.DefinitionFilter) query {
	var labels []string
	for name, value := range f.Labels {
		labels = append(labels, name+"="+value)
	}
	return query{"id": f.ID, "kind": f.Kind, "name": f.Name, "search": f.Search, "label": labels}
}

// Definitions is as [mortise.Tenant.Definitions].
func (t *Tenant) Definitions(ctx context.Context, f mortise.DefinitionFilter, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
	return list[mortise.Definition](ctx, t, "/definitions", definitionQuery(f), p)
}

// Definitions is as [mortise.Engine.Definitions].
func (c *Client) Definitions(ctx context.Context, f mortise.DefinitionFilter, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
	q := definitionQuery(f)
	q["owner"] = f.Owner
	return list[mortise.Definition](ctx, c, "/api/v1/definitions", q, p)
}

// edit returns the latest version, without its document.
func (t *Tenant) edit(ctx context.Context, method, path string, condition http.Header, in any) (*mortise.Definition, error) {
	var d *mortise.Definition
	_, err := t.client.send(ctx, method, t.path+path, condition, in, &d)
	return d, err
}

// CreateDraft is as [mortise.Tenant.CreateDraft], but needs the id. Like each
// edit here, it returns the version without its Document.
func (t *Tenant) CreateDraft(ctx context.Context, id string, document []byte) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPut, definitionPath(id, "/document", nil), ifAbsent(), document)
}

// SaveDraft is as [mortise.Tenant.SaveDraft].
func (t *Tenant) SaveDraft(ctx context.Context, id, etag string, document []byte, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPut, definitionPath(id, "/document", options), ifMatch(etag), document)
}

// AddDraft is as [mortise.Tenant.AddDraft].
func (t *Tenant) AddDraft(ctx context.Context, id, etag string, document []byte, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPost, definitionPath(id, "/versions", options), ifMatch(etag), document)
}

// SetDefinitionMetadata is as [mortise.Tenant.SetDefinitionMetadata].
func (t *Tenant) SetDefinitionMetadata(ctx context.Context, id, etag string, m mortise.DefinitionMetadata, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPatch, definitionPath(id, "", options), ifMatch(etag), m)
}

// PublishDefinition is as [mortise.Tenant.PublishDefinition].
func (t *Tenant) PublishDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPost, definitionPath(id, "/publish", options), ifMatch(etag), nil)
}

// RetractDefinition is as [mortise.Tenant.RetractDefinition].
func (t *Tenant) RetractDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPost, definitionPath(id, "/retract", options), ifMatch(etag), nil)
}

// RevertDefinition is as [mortise.Tenant.RevertDefinition].
func (t *Tenant) RevertDefinition(ctx context.Context, id, etag string, version int, options ...mortise.DefinitionOption) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPost, definitionPath(id, "/revert", options), ifMatch(etag), operations.Revert{Version: version})
}

// DeleteDefinition is as [mortise.Tenant.DeleteDefinition].
func (t *Tenant) DeleteDefinition(ctx context.Context, id, etag string, options ...mortise.DefinitionOption) error {
	_, err := t.client.send(ctx, http.MethodDelete, t.path+definitionPath(id, "", options), ifMatch(etag), nil, nil)
	return err
}

// DeleteDefinitionVersion is as [mortise.Tenant.DeleteDefinitionVersion].
func (t *Tenant) DeleteDefinitionVersion(ctx context.Context, id string, version int, options ...mortise.DefinitionOption) error {
	return t.Do(ctx, http.MethodDelete, definitionPath(id, "/versions/"+strconv.Itoa(version), options), nil, nil)
}

// ExportDefinition is as [mortise.Tenant.ExportDefinition].
func (t *Tenant) ExportDefinition(ctx context.Context, id string, options ...mortise.DefinitionOption) ([]byte, error) {
	return get[[]byte](ctx, t, definitionPath(id, "/export", options), nil)
}

// ImportDefinition is as [mortise.Tenant.ImportDefinition].
func (t *Tenant) ImportDefinition(ctx context.Context, archive []byte) (*mortise.Definition, error) {
	return t.edit(ctx, http.MethodPost, "/definitions/import", nil, archive)
}
