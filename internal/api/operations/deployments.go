package operations

import (
	"bytes"
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations that take whole files.
var (
	Deploy = declare(Operation{
		ID: "deploy", Route: "POST T/deployments", Role: Editor, Status: http.StatusCreated, Summary: "Publish BPMN, DMN and form files together",
		Accepts: []string{XMLType, JSONType, MultipartType}, MaxBytes: models(8),
	}, func(ctx context.Context, c *Call, p DeployUpload, body []byte) (*mortise.Deployment, error) {
		documents, err := p.documents(body)
		if err != nil {
			return nil, err
		}
		if !p.SkipEarlier {
			ctx = mortise.WithRollback(ctx)
		}
		return c.Tenant.Deploy(ctx, documents...)
	})

	Check = declare(Operation{
		ID: "check", Route: "POST T/check", Role: Viewer, Summary: "Find a file's problems, and store nothing",
		Accepts: documentTypes, MaxBytes: models(1),
	}, func(ctx context.Context, c *Call, p Upload, body []byte) (mortise.CheckReport, error) {
		documents, err := p.documents(body)
		if err != nil {
			return mortise.CheckReport{}, err
		}
		if len(documents) != 1 {
			return mortise.CheckReport{}, fault.New(fault.InvalidRequest, "the body has %d files; send one at a time", len(documents))
		}
		return c.Tenant.Check(ctx, documents[0])
	})
)

// Upload describes a body of one file or several.
type Upload struct {
	ContentType string `header:"Content-Type" hidden:"true"`
	Name        string `query:"name" doc:"The file's name, if the body is one file."`
}

// DeployUpload describes the files of a deployment.
type DeployUpload struct {
	Upload
	SkipEarlier bool `query:"skipEarlier" doc:"Publishes no file whose bytes a replaced or retracted version has. For a program that deploys at each start."`
}

// UploadOf returns documents as one multipart body.
func UploadOf(documents []mortise.Document) (Upload, []byte) {
	// Writes to a buffer do not fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for _, d := range documents {
		part, _ := parts.CreateFormFile("", d.Name)
		_, _ = part.Write(d.Data)
	}
	_ = parts.Close()
	return Upload{ContentType: parts.FormDataContentType()}, body.Bytes()
}

// documents returns the parts of a multipart body, or else the body itself.
func (u Upload) documents(body []byte) ([]mortise.Document, error) {
	boundary := Boundary(u.ContentType)
	switch {
	case len(body) == 0:
		return nil, fault.New(fault.InvalidRequest, "the body is empty; send a BPMN, DMN or form file, or several as %s", MultipartType)
	case boundary == "" && strings.HasPrefix(strings.ToLower(u.ContentType), "multipart/"):
		return nil, fault.New(fault.InvalidRequest, "the Content-Type is multipart, and names no boundary")
	case boundary == "":
		return []mortise.Document{{Name: u.Name, Data: body}}, nil
	}
	var documents []mortise.Document
	for parts := multipart.NewReader(bytes.NewReader(body), boundary); ; {
		part, err := parts.NextPart()
		// Only the closing boundary gives a bare io.EOF. A body that breaks off wraps it.
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil && bytes.Contains(body, []byte("--"+boundary+"--")) {
			return documents, nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "part %d of the multipart body cannot be read: %.200v", len(documents)+1, err)
		}
		name := part.FileName()
		if name == "" {
			name = part.FormName()
		}
		documents = append(documents, mortise.Document{Name: name, Data: data})
	}
}

// Boundary returns the boundary of a multipart body, and else nothing.
func Boundary(contentType string) string {
	if kind, params, _ := mime.ParseMediaType(contentType); strings.HasPrefix(kind, "multipart/") {
		return params["boundary"]
	}
	return ""
}
