package rest

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"strconv"
	"unicode/utf8"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	native "github.com/mortise-engine/mortise/internal/api/rest"
)

func (x *exchange) readBody(limit int) ([]byte, error) { return native.ReadBody(x.r, int64(limit)) }

// body reads a request from a JSON body, which may be empty.
func body[Request any](x *exchange) (req Request, err error) {
	data, err := x.readBody(x.service.MaxRequestBytes())
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return req, err
	}
	if !utf8.Valid(data) {
		return req, invalid("the body is not UTF-8")
	}
	switch any(req).(type) {
	case camunda.ActivateJobsRequest, camunda.StartRequest:
		x.quotesNumbers = quotesNumbers(data)
	}
	err = camunda.DecodeJSON("the body", data, &req)
	return req, err
}

func pathKey(x *exchange) (mortise.Key, error) { return mortise.ParseKey(x.r.PathValue("key")) }

// keyAndBody reads a request from the body, and puts the path's key into the given field.
func keyAndBody[Request any](field func(*Request) *mortise.Key) func(*exchange) (Request, error) {
	return func(x *exchange) (req Request, err error) {
		key, err := pathKey(x)
		if err != nil {
			return req, err
		}
		req, err = body[Request](x)
		*field(&req) = key
		return req, err
	}
}

// keyAndEmptyBody reads the path's key, and refuses a body with any field.
func keyAndEmptyBody(x *exchange) (mortise.Key, error) {
	key, err := pathKey(x)
	if err == nil {
		_, err = body[struct{}](x)
	}
	return key, err
}

func address(x *exchange) (camunda.Address, error) { return camunda.AddressOf(x.r.Host), nil }

const truncateValues = "truncateValues"

func variableSearch(x *exchange) (req camunda.VariableSearchRequest, err error) {
	query := x.r.URL.Query()
	if query.Has(truncateValues) {
		truncate, err := strconv.ParseBool(query.Get(truncateValues))
		if err != nil {
			return req, invalid("%s must be true or false", truncateValues)
		}
		req.WholeValues = !truncate
	}
	req.SearchRequest, err = body[camunda.SearchRequest](x)
	return req, err
}

func taskVariableSearch(x *exchange) (req camunda.TaskVariableSearchRequest, err error) {
	req.VariableSearchRequest, err = variableSearch(x)
	if err == nil {
		req.Task, err = pathKey(x)
	}
	return req, err
}

// upload reads a deployment from a multipart body.
func upload(x *exchange) (req camunda.DeployRequest, err error) {
	_, parameters, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type")) // a bad one has no boundary
	boundary := parameters["boundary"]
	if boundary == "" {
		return req, invalid("a deployment is multipart/form-data, with a part named resources for each file")
	}
	whole, err := x.readBody(x.service.MaxDeploymentBytes())
	if err != nil {
		return req, err
	}
	if !bytes.Contains(whole, []byte("--"+boundary+"--")) {
		return req, invalid("the multipart body ends before its closing boundary")
	}
	for parts := multipart.NewReader(bytes.NewReader(whole), boundary); ; {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil { // a wrapped EOF means that the body broke off
			return req, nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return req, invalid("the multipart body cannot be read: %.200v", err)
		case part.FormName() == "resources":
			req.Documents = append(req.Documents, mortise.Document{Name: part.FileName(), Data: data})
		case part.FormName() == "tenantId":
			req.Tenant = string(data)
		default:
			return req, camunda.Unsupported("the part %.80q in a deployment", part.FormName())
		}
	}
}
