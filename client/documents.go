package client

import (
	"context"
	"io"
	"mime"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// UploadDocument is as [mortise.Tenant.UploadDocument].
func (t *Tenant) UploadDocument(ctx context.Context, u mortise.DocumentUpload, content io.Reader) (*mortise.DocumentReference, error) {
	file := operations.FileName{Name: u.Name, ContentType: u.ContentType}
	content = io.NopCloser(content) // the caller closes its own
	switch {
	case u.Task == 0 && u.Process == "":
		return call(ctx, t, operations.UploadDocument, operations.NewDocument{File: file, Instance: u.Instance, TTL: operations.Duration(u.TTL)}, content)
	case u.Instance != 0 || u.TTL != 0 || u.Task != 0 && u.Process != "":
		return nil, fault.New(fault.InvalidRequest, "a document has at most one of an instance, a task, a process and a time to live")
	case u.Task != 0:
		return call(ctx, t, operations.UploadTaskDocument, operations.NewTaskDocument{Key: u.Task, File: file}, content)
	}
	return call(ctx, t, operations.UploadStartDocument, operations.NewStartDocument{Process: u.Process, File: file}, content)
}

// OpenDocument is as [mortise.Tenant.OpenDocument].
func (t *Tenant) OpenDocument(ctx context.Context, id string) (*mortise.DocumentContent, error) {
	return t.openDocument(ctx, operations.DownloadDocument.Operation, operations.ByDocument{ID: id})
}

// OpenTaskDocument is as [mortise.Tenant.OpenTaskDocument].
func (t *Tenant) OpenTaskDocument(ctx context.Context, task mortise.Key, id string) (*mortise.DocumentContent, error) {
	return t.openDocument(ctx, operations.DownloadTaskDocument.Operation, operations.ByTaskDocument{Key: task, ID: id})
}

func (t *Tenant) openDocument(ctx context.Context, op *operations.Operation, parameters any) (*mortise.DocumentContent, error) {
	path, header := op.Request(t.name, parameters)
	resp, err := t.client.open(ctx, op.Method, path, header, nil) //nolint:bodyclose // the caller closes it
	if err != nil {
		return nil, err
	}
	_, disposition, _ := mime.ParseMediaType(resp.Header.Get("Content-Disposition"))
	return &mortise.DocumentContent{ReadCloser: resp.Body, Hash: resp.Header.Get(operations.ContentHashHeader), Metadata: mortise.DocumentMetadata{
		Name: disposition["filename"], ContentType: resp.Header.Get(operations.ContentTypeHeader), Size: resp.ContentLength,
	}}, nil
}

// DeleteDocument is as [mortise.Tenant.DeleteDocument].
func (t *Tenant) DeleteDocument(ctx context.Context, id string) error {
	return do(ctx, t, operations.DeleteDocument, operations.ByDocument{ID: id}, none{})
}
