package rest

import (
	"bytes"
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// filesPerBody is how many files of the largest size one body may hold.
const filesPerBody = 8

type deployRequest struct {
	Upload
	SkipEarlier bool `query:"skipEarlier" doc:"Publishes no file whose bytes a replaced or retracted version has. For a program that deploys at each start."`
}

// Upload is a body of one file or several.
type Upload struct {
	InTenant
	ContentType string `header:"Content-Type" hidden:"true"`
	Name        string `query:"name" doc:"The file's name, if the body is one file."`
	Body        []byte
}

// documents returns the parts of a multipart body, or else the body itself.
func (u *Upload) documents() ([]mortise.Document, error) {
	boundary := boundaryOf(u.ContentType)
	switch {
	case len(u.Body) == 0:
		return nil, fault.New(fault.InvalidRequest, "the body is empty; send a BPMN, DMN or form file, or several as %s", multipartType)
	case boundary == "" && strings.HasPrefix(strings.ToLower(u.ContentType), "multipart/"):
		return nil, fault.New(fault.InvalidRequest, "the Content-Type is multipart, and names no boundary")
	case boundary == "":
		return []mortise.Document{{Name: u.Name, Data: u.Body}}, nil
	}
	var documents []mortise.Document
	for parts := multipart.NewReader(bytes.NewReader(u.Body), boundary); ; {
		part, err := parts.NextPart()
		// Only the closing boundary gives a bare io.EOF. A body that breaks off wraps it.
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil && bytes.Contains(u.Body, []byte("--"+boundary+"--")) {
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

func (a *API) deployments() {
	handle(a, Operation{
		ID: "deploy", Route: "POST T/deployments", Role: Editor, Status: http.StatusCreated,
		Summary: "Publish BPMN, DMN and form files together",
		Accepts: []string{xmlType, jsonType, multipartType}, MaxBytes: filesPerBody * a.limits.ModelBytes,
	}, func(ctx context.Context, in *deployRequest) (*reply[*mortise.Deployment], error) {
		documents, err := in.documents()
		if err != nil {
			return nil, err
		}
		if !in.SkipEarlier {
			ctx = mortise.WithRollback(ctx)
		}
		return answer(a.tenant(in.Tenant).Deploy(ctx, documents...))
	})
	handle(a, Operation{
		ID: "check", Route: "POST T/check", Role: Viewer, Summary: "Find a file's problems, and store nothing",
		Accepts: []string{xmlType, jsonType}, MaxBytes: a.limits.ModelBytes,
	}, func(ctx context.Context, in *Upload) (*reply[mortise.CheckReport], error) {
		documents, err := in.documents()
		if err != nil {
			return nil, err
		}
		if len(documents) != 1 {
			return nil, fault.New(fault.InvalidRequest, "the body has %d files; send one at a time", len(documents))
		}
		return answer(a.tenant(in.Tenant).Check(ctx, documents[0]))
	})
}
