package outbound

import (
	"context"
	"errors"
	"io"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/document"
)

// Documents are those of a job's instance.
type Documents interface {
	// Get gives fault.NotFound for a document that the instance may not read.
	Get(ctx context.Context, id string) (*document.Document, error)
	Content(ctx context.Context, of *document.Document) io.Reader
	// Store stores a document that goes with the instance.
	Store(ctx context.Context, name, contentType string, content io.Reader) (*document.Document, error)
}

// IsDocument reports whether v refers to a stored document.
func IsDocument(v feel.Value) bool {
	c, ok := v.(*feel.Context)
	return ok && Member(c, "camunda.document.type") == "camunda"
}

// Document returns the document for a value of which [IsDocument] holds.
func (c *Try) Document(ctx context.Context, reference feel.Value) (*document.Document, error) {
	id := Field(reference.(*feel.Context), "documentId")
	d, err := c.Documents.Get(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return nil, Invalid("an input refers to the document %.80q, which is not stored, or belongs to another instance or to a form that was not submitted", c.Redactor.Text(id))
	}
	return d, err
}
