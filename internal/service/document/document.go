// Package document keeps files in the database, in chunks. A variable holds only a [Reference].
//
// A document's record is written before its first chunk and deleted after its last, and it
// has a time to expire until somebody takes charge of it. So no crash leaves a chunk behind.
package document

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// MaxBytes bounds a document.
	MaxBytes = 100 << 20
	// ChunkBytes is how much of a document is in memory, and in one commit, at a time.
	ChunkBytes = 512 << 10
)

// Document is the record of a file.
type Document struct {
	store.Meta
	ID          string `store:"id,key"`
	Name        string `store:"name"`
	ContentType string `store:"content_type"`
	Size        int64  `store:"size"`
	// Hash is the content's SHA-256 in hex. It is empty while the content is being written or deleted.
	Hash string `store:"hash"`
	// Person uploaded it. It is empty for an application.
	Person string `store:"person"`
	// Pending says that it was uploaded for a form, and has not been submitted.
	Pending bool `store:"pending"`
	// Instance is the outermost instance with which the document goes, or 0.
	Instance int64 `store:"instance"`
	// Expires is 0 for never.
	Expires int64 `store:"expires"`
	// LinkKey signs the links to this document.
	LinkKey string `store:"link_key"`
}

type chunk struct {
	store.Meta
	Document string `store:"document,key"`
	Number   int64  `store:"number,key"`
	Data     []byte `store:"data"`
}

var (
	documents = store.Declare[Document]("documents", store.On("expires").Where("expires"), store.On("tenant", "instance").Where("instance"))
	chunks    = store.Declare[chunk]("document_chunks")
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{documents.Kind, chunks.Kind} }

// Reference is what a variable holds of a document, in the shape that Camunda 8 gives it.
type Reference struct {
	Type     string   `json:"camunda.document.type"`
	Store    string   `json:"storeId"`
	ID       string   `json:"documentId"`
	Hash     string   `json:"contentHash"`
	Metadata Metadata `json:"metadata"`
}

// Metadata describes a document's content.
type Metadata struct {
	Name        string `json:"fileName"`
	ContentType string `json:"contentType"`
	Size        int64  `json:"size"`
}

// Reference returns what a variable holds of d.
func (d *Document) Reference() Reference {
	return Reference{Type: "camunda", Store: "mortise", ID: d.ID, Hash: d.Hash, Metadata: Metadata{d.Name, d.ContentType, d.Size}}
}

// Get returns a document that is whole and has not expired, or fault.NotFound.
func Get(ctx context.Context, r store.Reader, tenant, id string, now time.Time) (*Document, error) {
	d, err := documents.Get(ctx, r, tenant, id)
	if err == nil && (d == nil || d.Hash == "" || d.Expires != 0 && d.Expires <= now.UnixMilli()) {
		return nil, NotFound(id)
	}
	return d, err
}

// NotFound says that no document has the id.
func NotFound(id string) error { return fault.New(fault.NotFound, "there is no document %.80q", id) }

// Save writes a document that was read or just written, unless it has changed meanwhile.
func (d *Document) Save(b *store.Batch) { documents.Replace(b, d) }

// Attach makes a document last as long as an instance, once it is saved.
func (d *Document) Attach(instance int64) { d.Instance, d.Expires, d.Pending = instance, 0, false }
