package operations

import (
	"context"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise"
)

const (
	binaryType = "application/octet-stream"
	// ContentTypeHeader has a document's own type, which Content-Type has only if it is harmless.
	ContentTypeHeader = "Mortise-Content-Type"
	// ContentHashHeader has the contentHash of a document's reference.
	ContentHashHeader = "Mortise-Content-Hash"
)

var (
	anyType         = []string{"*/*"}
	downloadHeaders = []Header{
		{Name: "Content-Disposition"},
		{Name: ContentTypeHeader, Doc: "The type that the document was uploaded with."},
		{Name: ContentHashHeader, Doc: "The content's SHA-256, in hex."},
	}
)

func documentBytes(mortise.Limits) int { return mortise.MaxDocumentBytes }

// The operations on uploaded files.
var (
	UploadDocument = declare(Operation{
		ID: "uploadDocument", Route: "POST T/documents", Role: Worker, Status: http.StatusCreated,
		Accepts: anyType, MaxBytes: documentBytes, Summary: "Store a file",
	}, func(ctx context.Context, c *Call, p NewDocument, body io.Reader) (*mortise.DocumentReference, error) {
		return c.Tenant.UploadDocument(ctx, mortise.DocumentUpload{Name: p.File.Name, ContentType: p.File.ContentType, Instance: p.Instance, TTL: time.Duration(p.TTL)}, body)
	})

	UploadTaskDocument = declare(Operation{
		ID: "uploadTaskDocument", Route: "POST T/tasks/{key}/documents", Role: Worker, Clerk: true, Status: http.StatusCreated,
		Accepts: anyType, MaxBytes: documentBytes, Summary: "Store a file for a task's form",
	}, func(ctx context.Context, c *Call, p NewTaskDocument, body io.Reader) (*mortise.DocumentReference, error) {
		return c.Tenant.UploadDocument(ctx, mortise.DocumentUpload{Name: p.File.Name, ContentType: p.File.ContentType, Task: p.Key}, body)
	})

	UploadStartDocument = declare(Operation{
		ID: "uploadStartDocument", Route: "POST T/start-forms/{process}/documents", Role: Worker, Clerk: true, Status: http.StatusCreated,
		Accepts: anyType, MaxBytes: documentBytes, Summary: "Store a file for a start form",
	}, func(ctx context.Context, c *Call, p NewStartDocument, body io.Reader) (*mortise.DocumentReference, error) {
		return c.Tenant.UploadDocument(ctx, mortise.DocumentUpload{Name: p.File.Name, ContentType: p.File.ContentType, Process: p.Process}, body)
	})

	DownloadDocument = declare(Operation{
		ID: "downloadDocument", Route: "GET T/documents/{id}", Role: Viewer, Clerk: true,
		Returns: anyType, Headers: downloadHeaders, Summary: "Download a file",
	}, func(ctx context.Context, c *Call, p ByDocument, _ None) (File, error) {
		return c.download(c.Tenant.OpenDocument(ctx, p.ID))
	})

	DownloadTaskDocument = declare(Operation{
		ID: "downloadTaskDocument", Route: "GET T/tasks/{key}/documents/{id}", Role: Viewer, Clerk: true,
		Returns: anyType, Headers: downloadHeaders, Summary: "Download a file that a task's form shows",
	}, func(ctx context.Context, c *Call, p ByTaskDocument, _ None) (File, error) {
		return c.download(c.Tenant.OpenTaskDocument(ctx, p.Key, p.ID))
	})

	DeleteDocument = declare(Operation{ID: "deleteDocument", Route: "DELETE T/documents/{id}", Role: Worker, Summary: "Delete a file"},
		func(ctx context.Context, c *Call, p ByDocument, _ None) (None, error) {
			return done(c.Tenant.DeleteDocument(ctx, p.ID))
		})
)

// FileName describes the file that is a request's body.
type FileName struct {
	Name        string `query:"name" doc:"The file's name. \"document\" if left out."`
	ContentType string `header:"Content-Type"`
}

// NewDocument says how long a file stays.
type NewDocument struct {
	File     FileName
	Instance mortise.Key `query:"instance" doc:"An active instance, with which the document is deleted."`
	TTL      Duration    `query:"ttl" doc:"How long the document lives. With neither this nor an instance, until it is deleted."`
}

// NewTaskDocument names the task that a file is for.
type NewTaskDocument struct {
	Key  mortise.Key `path:"key"`
	File FileName
}

// NewStartDocument names the process whose start form a file is for.
type NewStartDocument struct {
	Process string `path:"process"`
	File    FileName
}

// ByDocument names a document.
type ByDocument struct {
	ID string `path:"id"`
}

// ByTaskDocument names a document, and the task for which it is read.
type ByTaskDocument struct {
	Key mortise.Key `path:"key"`
	ID  string      `path:"id"`
}

// harmlessTypes are those that a browser can neither run as a page nor load as a script or a style.
var harmlessTypes = []string{"application/pdf", "image/avif", "image/gif", "image/jpeg", "image/png", "image/webp", "text/plain"}

func (c *Call) download(content *mortise.DocumentContent, err error) (File, error) {
	if err != nil {
		return File{}, err
	}
	return File{}, Download(content, c.Header, c.Server.Stream)
}

// Download streams a user's file in a way that no browser runs it, and closes it.
func Download(content *mortise.DocumentContent, header http.Header, stream func(mediaType string, produce func(io.Writer) error) error) error {
	defer content.Close()
	// The headers are set only once there is content, because an error's answer must not have them.
	first := make([]byte, min(content.Metadata.Size, 1))
	if _, err := io.ReadFull(content, first); err != nil {
		return err
	}
	mediaType, _, _ := mime.ParseMediaType(content.Metadata.ContentType)
	if !slices.Contains(harmlessTypes, mediaType) {
		mediaType = binaryType
	}
	header.Set(ContentHashHeader, content.Hash)
	header.Set(ContentTypeHeader, content.Metadata.ContentType)
	header.Set("Content-Length", strconv.FormatInt(content.Metadata.Size, 10))
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": content.Metadata.Name}))
	header.Set("Content-Security-Policy", "sandbox; default-src 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	return stream(mediaType, func(w io.Writer) error {
		if _, err := w.Write(first); err != nil {
			return err
		}
		_, err := io.Copy(w, content)
		return err
	})
}
