package mortise

import (
	"context"
	"io"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/documents"
	"github.com/mortise-engine/mortise/internal/service/document"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// MaxDocumentBytes bounds an uploaded document.
const MaxDocumentBytes = document.MaxBytes

// DocumentUpload describes a file to store. Set at most one of Instance, TTL, Task and Process.
// With none of them, the document stays until it is deleted.
type DocumentUpload struct {
	// Name is "document" and ContentType is application/octet-stream if they are empty.
	Name, ContentType string
	// Instance must be active. The document is deleted with it, or with its outermost caller.
	Instance Key
	// TTL is how long the document lives.
	TTL time.Duration
	// Task or Process names the form, or the start form, that the document is for. It lasts as long
	// as the instance once the task is completed or the process started with it, and otherwise at most 31 days.
	Task    Key
	Process string
}

// DocumentReference is what a variable holds of an uploaded file. Its JSON is that of Camunda 8.
type DocumentReference struct {
	Type  string `json:"camunda.document.type"`
	Store string `json:"storeId"`
	ID    string `json:"documentId"`
	// Hash is the content's SHA-256, in hex.
	Hash     string           `json:"contentHash"`
	Metadata DocumentMetadata `json:"metadata"`
}

// DocumentMetadata describes an uploaded file.
type DocumentMetadata struct {
	Name        string `json:"fileName"`
	ContentType string `json:"contentType"`
	Size        int64  `json:"size"`
}

// DocumentContent is an uploaded file that is being read. The caller closes it.
type DocumentContent struct {
	io.ReadCloser
	Metadata DocumentMetadata
	// Hash is the content's SHA-256, in hex.
	Hash string
}

// UploadDocument stores a file of up to [MaxDocumentBytes], without holding it in memory.
func (t *Tenant) UploadDocument(ctx context.Context, u DocumentUpload, content io.Reader) (*DocumentReference, error) {
	return referenceTo(documents.Store(idempotency.For(ctx, "document.upload", idempotency.Values{u}), t.runner(), t.name, u.upload(), content))
}

func (u DocumentUpload) upload() documents.Upload {
	return documents.Upload{Name: u.Name, ContentType: u.ContentType, Instance: int64(u.Instance), TTL: u.TTL, Task: int64(u.Task), Process: u.Process}
}

func referenceTo(d *document.Document, err error) (*DocumentReference, error) {
	if err != nil {
		return nil, err
	}
	r := d.Reference()
	return &DocumentReference{Type: r.Type, Store: r.Store, ID: r.ID, Hash: r.Hash, Metadata: DocumentMetadata(r.Metadata)}, nil
}

// OpenDocument reads an uploaded file, for as long as ctx lasts. A clerk gets only what they
// have uploaded and not yet submitted.
func (t *Tenant) OpenDocument(ctx context.Context, id string) (*DocumentContent, error) {
	return t.openDocument(ctx, id, nil)
}

// OpenTaskDocument is OpenDocument for somebody who works on an open task. A clerk also gets
// their own uploads, and the documents that the variables of the task's form refer to.
func (t *Tenant) OpenTaskDocument(ctx context.Context, task Key, id string) (*DocumentContent, error) {
	visible, err := t.TaskVariables(ctx, task)
	if err != nil {
		return nil, err
	}
	return t.openDocument(ctx, id, visible)
}

func (t *Tenant) openDocument(ctx context.Context, id string, visible Variables) (*DocumentContent, error) {
	d, err := documents.Get(ctx, t.runner(), t.name, id, visible)
	if err != nil {
		return nil, err
	}
	return t.contentOf(ctx, d), nil
}

func (t *Tenant) contentOf(ctx context.Context, d *document.Document) *DocumentContent {
	return &DocumentContent{io.NopCloser(d.Content(ctx, t.runner().Conn)), DocumentMetadata(d.Reference().Metadata), d.Hash}
}

// StagedDocument is stored content that nobody can read yet. If neither of its methods is
// called, it is deleted after a day.
type StagedDocument struct {
	tenant  *Tenant
	content document.Document
}

// StageDocument is UploadDocument for content that arrives before its description, as in a
// multipart request.
func (t *Tenant) StageDocument(ctx context.Context, content io.Reader) (*StagedDocument, error) {
	d, err := documents.Stage(ctx, t.runner(), t.name, content)
	if err != nil {
		return nil, err
	}
	return &StagedDocument{t, *d}, nil
}

// Size is the number of bytes that were stored.
func (s *StagedDocument) Size() int64 { return s.content.Size }

// Save makes the content a document, or deletes it and fails. Call it once. Unless expires is
// zero, the document ends at that time, or with its instance if that goes first.
func (s *StagedDocument) Save(ctx context.Context, u DocumentUpload, expires time.Time) (*DocumentReference, error) {
	upload := u.upload()
	upload.Expires = expires
	return referenceTo(documents.Save(idempotency.For(ctx, "document.upload", idempotency.Values{u}), s.tenant.runner(), upload, s.content))
}

// Discard deletes the content, unless it has been saved.
func (s *StagedDocument) Discard(ctx context.Context) {
	document.Discard(ctx, s.tenant.runner().Conn, &s.content)
}

// LinkDocument returns a token for [Tenant.OpenDocumentLink], and the time at which it ends.
// Ttl is at most seven days. Only deleting the document ends a token sooner.
func (t *Tenant) LinkDocument(ctx context.Context, id string, ttl time.Duration) (token string, expires time.Time, err error) {
	return documents.Link(ctx, t.runner(), t.name, id, ttl)
}

// OpenDocumentLink is OpenDocument for whoever has a token from [Tenant.LinkDocument].
func (t *Tenant) OpenDocumentLink(ctx context.Context, id, token string) (*DocumentContent, error) {
	d, err := documents.GetLinked(ctx, t.runner(), t.name, id, token)
	if err != nil {
		return nil, err
	}
	return t.contentOf(ctx, d), nil
}

// DeleteDocument deletes an uploaded file. Variables that refer to it stay as they are.
func (t *Tenant) DeleteDocument(ctx context.Context, id string) error {
	return documents.Delete(idempotency.For(ctx, "document.delete", id), t.runner(), t.name, id)
}
