package camunda

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

const maxBatchFiles = 100

// UploadRequest is files and their metadata, in the order in which they arrive. Clients send
// the metadata last.
type UploadRequest struct {
	Store string
	Parts iter.Seq2[UploadPart, error]
}

// UploadPart is a file if it has Content, which can be read until the next part is asked for.
// The request's first Metadata describes its first file, and so on.
type UploadPart struct {
	Name, ContentType string
	Content           io.Reader
	Metadata          []UploadMetadata
}

// UploadMetadata is what a client says of a file.
type UploadMetadata struct {
	Name        string      `json:"fileName"`
	ContentType string      `json:"contentType"`
	Size        number64    `json:"size"`
	Expires     Date        `json:"expiresAt"`
	Process     string      `json:"processDefinitionId"`
	Instance    OptionalKey `json:"processInstanceKey"`
	Properties  Variables   `json:"customProperties"`
}

// DocumentReference is a reference whose metadata also has what the client gave.
type DocumentReference struct {
	*mortise.DocumentReference
	Metadata DocumentMetadata `json:"metadata"`
}

// DocumentMetadata describes a document in its reference.
type DocumentMetadata struct {
	mortise.DocumentMetadata
	Expires    time.Time       `json:"expiresAt,omitzero"`
	Process    string          `json:"processDefinitionId,omitempty"`
	Instance   mortise.Key     `json:"processInstanceKey,omitzero"`
	Properties json.RawMessage `json:"customProperties"`
}

// DocumentBatch says which files were stored.
type DocumentBatch struct {
	Created []*DocumentReference `json:"createdDocuments"`
	Failed  []FailedDocument     `json:"failedDocuments"`
}

// FailedDocument is a file of a batch that was not stored.
type FailedDocument struct {
	Name   string `json:"fileName"`
	Detail string `json:"detail"`
	// Status and Title are as in a problem, and are the transport's to fill in from Cause.
	Status int    `json:"status"`
	Title  string `json:"title"`
	Cause  error  `json:"-"`
}

// arrival is a file that has been read. It has content or else an error.
type arrival struct {
	UploadMetadata
	content *mortise.StagedDocument
	err     error
}

func uploadDocument(c *call, req UploadRequest) (*DocumentReference, error) {
	files, err := c.receive(req, 1)
	if err != nil {
		return nil, err
	}
	return c.save(files[0])
}

func uploadDocuments(c *call, req UploadRequest) (*DocumentBatch, error) {
	files, err := c.receive(req, maxBatchFiles)
	if err != nil {
		return nil, err
	}
	batch := &DocumentBatch{Created: []*DocumentReference{}, Failed: []FailedDocument{}}
	for _, file := range files {
		switch reference, err := c.save(file); {
		case err == nil:
			batch.Created = append(batch.Created, reference)
		case fault.CodeOf(err) == fault.Internal: // its text may name hosts or tables
			batch.Failed = append(batch.Failed, FailedDocument{Name: file.Name, Detail: "the file could not be saved; send it again", Cause: err})
		default:
			batch.Failed = append(batch.Failed, FailedDocument{Name: file.Name, Detail: err.Error(), Cause: err})
		}
	}
	return batch, nil
}

// receive stages each file of a request. If it fails, it leaves none.
func (c *call) receive(req UploadRequest, most int) (files []arrival, err error) {
	t, err := c.tenantForUpload(req.Store)
	if err != nil {
		return nil, err
	}
	defer func() {
		for _, file := range files {
			if err != nil && file.content != nil {
				file.content.Discard(c.ctx)
			}
		}
	}()
	var metadata []UploadMetadata
	for part, err := range req.Parts {
		metadata = append(metadata, part.Metadata...)
		switch {
		case err != nil:
			return files, err
		case len(metadata) > most || part.Content != nil && len(files) == most:
			return files, fault.New(fault.LimitExceeded, "the request has more files, or more metadata, than the limit of %d", most)
		case part.Content == nil:
			continue
		}
		file := arrival{UploadMetadata: UploadMetadata{Name: part.Name, ContentType: part.ContentType}}
		file.content, file.err = t.StageDocument(c.ctx, part.Content)
		if file.err != nil && (most == 1 || !errors.Is(file.err, fault.LimitExceeded)) {
			return files, file.err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return files, invalid("the request has no file")
	}
	if len(metadata) > 0 && len(metadata) != len(files) {
		return files, invalid("the request has %d files, and metadata for %d", len(files), len(metadata))
	}
	for i, m := range metadata {
		m.Name, m.ContentType = cmp.Or(m.Name, files[i].Name), cmp.Or(m.ContentType, files[i].ContentType)
		files[i].UploadMetadata = m
	}
	return files, nil
}

func (c *call) save(file arrival) (*DocumentReference, error) {
	if file.err != nil {
		return nil, file.err
	}
	if size := file.content.Size(); file.Size != 0 && int64(file.Size) != size {
		file.content.Discard(c.ctx)
		return nil, invalid("the metadata gives a size of %d bytes, and the file has %d", file.Size, size)
	}
	expires := time.Time(file.Expires).UTC()
	reference, err := file.content.Save(c.ctx, mortise.DocumentUpload{Name: file.Name, ContentType: file.ContentType, Instance: file.Instance.key()}, expires)
	if err != nil {
		return nil, err
	}
	if file.Properties == nil {
		file.Properties = Variables("{}")
	}
	return &DocumentReference{reference, DocumentMetadata{reference.Metadata, expires, file.Process, file.Instance.key(), json.RawMessage(file.Properties)}}, nil
}
