package rest

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/operations"
	native "github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/fault"
)

const (
	storeID, contentHash, documentID = "storeId", "contentHash", "documentId"

	// maxMetadataBytes bounds the metadata of all files of a request.
	maxMetadataBytes = 256 << 10
	maxUploadBytes   = mortise.MaxDocumentBytes + 2*maxMetadataBytes
	maxBatchBytes    = 1 << 30
)

func documentRoutes(s *camunda.Service) []route {
	link := serve(s.LinkDocument, linkRequest, asLink, storeID, contentHash)
	return []route{
		{"POST documents", serve(s.UploadDocument, files("file", "metadata", maxUploadBytes), asCreated, storeID, documentID)},
		{"POST documents/batch", serve(s.UploadDocuments, files("files", "metadataList", maxBatchBytes), asBatch, storeID)},
		{"GET documents/{id}", serve(s.OpenDocument, documentRequest, asDownload, storeID, contentHash)},
		{"DELETE documents/{id}", serve(s.DeleteDocument, documentRequest, noContent, storeID)},
		{"POST documents/{id}/links", link},
		{"POST documents/{id}/link", link}, // as the client in @camunda8/sdk spells it
		{"GET documents/{id}/content", followLink},
	}
}

func documentRequest(x *exchange) (camunda.DocumentRequest, error) {
	query := x.r.URL.Query()
	return camunda.DocumentRequest{ID: x.r.PathValue("id"), Store: query.Get(storeID), Hash: query.Get(contentHash)}, nil
}

func linkRequest(x *exchange) (req camunda.LinkRequest, err error) {
	req, err = body[camunda.LinkRequest](x)
	req.Document, _ = documentRequest(x)
	return req, err
}

// files reads an upload whose parts have the given names, as it arrives.
func files(fileField, metadataField string, limit int64) func(*exchange) (camunda.UploadRequest, error) {
	return func(x *exchange) (req camunda.UploadRequest, err error) {
		query := x.r.URL.Query()
		_, parameters, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type")) // a bad one has no boundary
		switch {
		case query.Get(documentID) != "":
			return req, camunda.Unsupported("a documentId of the client's choice; take the one in the answer")
		case parameters["boundary"] == "":
			return req, invalid("an upload is multipart/form-data, with the content in a part named %s", fileField)
		case x.r.ContentLength > limit:
			return req, tooLarge(limit)
		}
		stream, err := native.StreamBody(x.w, x.r, limit)
		if err != nil {
			return req, err
		}
		// The line break ends a closing boundary that has none.
		whole := &uploadBody{Reader: io.MultiReader(stream, strings.NewReader("\r\n")), limit: limit}
		parts := uploadParts{multipart.NewReader(whole, parameters["boundary"]), fileField, metadataField, maxMetadataBytes}
		return camunda.UploadRequest{Store: query.Get(storeID), Parts: parts.all}, nil
	}
}

func tooLarge(limit int64) error {
	return fault.New(fault.LimitExceeded, "the upload is too large: a document may have %d bytes, and this request %d", mortise.MaxDocumentBytes, limit)
}

// uploadBody never gives io.EOF, which package multipart may take for the closing boundary.
type uploadBody struct {
	io.Reader
	read, limit int64
}

func (b *uploadBody) Read(p []byte) (int, error) {
	if b.read > b.limit {
		return 0, tooLarge(b.limit)
	}
	n, err := b.Reader.Read(p)
	b.read += int64(n)
	if errors.Is(err, io.EOF) {
		err = invalid("the multipart body ends before its closing boundary")
	}
	return n, err
}

type uploadParts struct {
	reader                   *multipart.Reader
	fileField, metadataField string
	// room is how many more bytes of metadata may come.
	room int
}

func (u *uploadParts) all(yield func(camunda.UploadPart, error) bool) {
	for {
		part, err := u.next()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil && fault.CodeOf(err) == fault.Internal {
			err = invalid("the multipart body cannot be read: %.200v", err)
		}
		if !yield(part, err) || err != nil {
			return
		}
	}
}

func (u *uploadParts) next() (found camunda.UploadPart, err error) {
	part, err := u.reader.NextPart()
	if err != nil {
		return found, err
	}
	var data []byte
	switch part.FormName() {
	case u.fileField:
		found = camunda.UploadPart{Name: part.FileName(), ContentType: part.Header.Get("Content-Type"), Content: part}
		data = []byte(part.Header.Get("X-Document-Metadata"))
		if len(data) == 0 {
			return found, nil
		}
	case u.metadataField:
		if data, err = io.ReadAll(io.LimitReader(part, int64(u.room)+1)); err != nil {
			return found, err
		}
	default:
		return found, camunda.Unsupported("the part %.80q here; the parts are %s and %s", part.FormName(), u.fileField, u.metadataField)
	}
	u.room -= len(data)
	switch {
	case u.room < 0:
		return found, fault.New(fault.LimitExceeded, "the metadata is larger than the limit of %d bytes", maxMetadataBytes)
	case !utf8.Valid(data):
		return found, invalid("the metadata is not UTF-8")
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")):
		err = camunda.DecodeJSON("the metadata", data, &found.Metadata)
		return found, err
	}
	found.Metadata = make([]camunda.UploadMetadata, 1)
	return found, camunda.DecodeJSON("the metadata", data, &found.Metadata[0])
}

func asCreated(x *exchange, reference *camunda.DocumentReference) {
	x.writeJSON(http.StatusCreated, "application/json", reference)
}

func asBatch(x *exchange, batch *camunda.DocumentBatch) {
	status := http.StatusCreated
	if len(batch.Failed) > 0 {
		status = http.StatusMultiStatus
	}
	for i := range batch.Failed {
		failed := &batch.Failed[i]
		failed.Status = statusOf(failed.Cause)
		failed.Title = titleOf(failed.Status)
	}
	x.writeJSON(status, "application/json", batch)
}

// asLink gives the link the address under which the client has reached the server.
func asLink(x *exchange, link camunda.Link) {
	scheme, prefix := "http", ""
	if x.r.TLS != nil || x.r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	if asked, err := url.ParseRequestURI(x.r.RequestURI); err == nil {
		prefix = strings.TrimSuffix(asked.Path, x.r.URL.Path) // what http.StripPrefix took
	}
	address := url.URL{
		Scheme: scheme, Host: x.r.Host, Path: prefix + Prefix + "documents/" + link.ID + "/content",
		RawQuery: url.Values{"tenant": {link.Tenant}, "token": {link.Token}}.Encode(),
	}
	x.writeJSON(http.StatusCreated, "application/json", struct {
		URL     string    `json:"url"`
		Expires time.Time `json:"expiresAt"`
	}{address.String(), link.Expires})
}

func followLink(x *exchange) error {
	query := x.r.URL.Query()
	content, err := x.service.OpenLink(x.ctx, camunda.Link{Tenant: query.Get("tenant"), ID: x.r.PathValue("id"), Token: query.Get("token")})
	if err == nil {
		asDownload(x, content)
	}
	return err
}

func asDownload(x *exchange, content *mortise.DocumentContent) {
	answered := false
	err := operations.Download(content, x.w.Header(), func(mediaType string, produce func(io.Writer) error) error {
		return native.Stream(x.w, &answered, mediaType, produce)
	})
	if err != nil && !answered { // after that, Stream has broken the connection
		x.fail(x.logger, err)
	}
}
