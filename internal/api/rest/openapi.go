package rest

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func newSpec() *huma.OpenAPI {
	schemas := huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)
	schemas.RegisterTypeAlias(reflect.TypeFor[mortise.Key](), reflect.TypeFor[string]())
	schemas.RegisterTypeAlias(reflect.TypeFor[mortise.Variables](), reflect.TypeFor[map[string]any]())
	schemas.RegisterTypeAlias(reflect.TypeFor[mortise.ResourceFilter](), reflect.TypeFor[map[string]any]())
	schemas.RegisterTypeAlias(reflect.TypeFor[operations.Duration](), reflect.TypeFor[durationSchema]())
	schemas.RegisterTypeAlias(reflect.TypeFor[operations.Text](), reflect.TypeFor[textSchema]())
	schemas.RegisterTypeAlias(reflect.TypeOf(huma.NewError(0, "")).Elem(), reflect.TypeFor[operations.Error]())
	return &huma.OpenAPI{
		Info: &huma.Info{
			Title: "Mortise", Version: "1",
			Description: "A durable BPMN workflow engine. Each operation's x-role is the least role that may call it.",
		},
		// The address is relative, since the handler may be mounted under any path.
		Servers: []*huma.Server{{URL: "."}},
		Components: &huma.Components{
			Schemas:         schemas,
			SecuritySchemes: map[string]*huma.SecurityScheme{"key": {Type: "http", Scheme: "bearer"}},
		},
	}
}

type durationSchema struct{}

func (durationSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Format: "duration", Examples: []any{"PT30S"}}
}

type textSchema struct{}

func (textSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}}}
}

// describe returns what huma needs to register the operation.
func (e *endpoint) describe() huma.Operation {
	method, path, _ := strings.Cut(e.Route, " ")
	topic := strings.Split(strings.TrimPrefix(strings.TrimPrefix(path, tenantPath), "/api/v1"), "/")[1]
	op := huma.Operation{
		OperationID: e.ID, Method: method, Path: strings.Replace(path, "...}", "}", 1),
		Summary: e.Summary, DefaultStatus: e.Status, Tags: []string{topic},
		Extensions: map[string]any{"x-role": e.Role},
		// The engine checks values, and has its own codes for them.
		SkipValidateParams: true,
		// See document.
		Hidden: true,
	}
	if e.Role != Anyone {
		op.Security = []map[string][]string{{"key": {}}}
	}
	if e.Role == Anyone {
		op.Tags = []string{"server"}
	}
	return op
}

// document adds a copy of a registered operation to the description, with what
// is done outside huma.
func (e *endpoint) document(registered *huma.Operation) {
	op := *registered
	op.Hidden = false
	if op.RequestBody != nil {
		op.RequestBody = &huma.RequestBody{Required: true, Content: rawContent(e.Accepts)}
		if e.Accepts == nil {
			op.RequestBody.Content = registered.RequestBody.Content
			schema := e.spec.Components.Schemas.SchemaFromRef(op.RequestBody.Content["application/json"].Schema.Ref)
			op.RequestBody.Required = schema == nil || len(schema.Required) > 0
		}
	}
	if op.Method == http.MethodPost {
		op.Parameters = append(slices.Clone(op.Parameters), &huma.Param{
			Name: idempotencyHeader, In: "header", Schema: &huma.Schema{Type: huma.TypeString},
			Description: "Makes the request take effect once, however often it is sent within 24 hours.",
		})
	}
	op.Responses = maps.Clone(op.Responses)
	if e.Returns != nil {
		op.Responses[strconv.Itoa(op.DefaultStatus)].Content = rawContent(e.Returns)
	}
	if e.Page != nil {
		op.Responses[strconv.Itoa(op.DefaultStatus)].Content[jsonType].Schema = e.spec.Components.Schemas.Schema(e.Page, true, "")
	}
	if e.Also != 0 {
		also := *op.Responses[strconv.Itoa(op.DefaultStatus)]
		also.Description = http.StatusText(e.Also)
		op.Responses[strconv.Itoa(e.Also)] = &also
	}
	op.Responses["default"] = &huma.Response{Description: "A problem", Content: map[string]*huma.MediaType{
		operations.ProblemType: {Schema: e.spec.Components.Schemas.Schema(reflect.TypeFor[operations.Error](), true, "")},
	}}
	e.spec.AddOperation(&op)
}

func rawContent(mediaTypes []string) map[string]*huma.MediaType {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		schema := &huma.Schema{Type: huma.TypeString, Format: "binary"}
		switch mediaType {
		case jsonType:
			schema = &huma.Schema{}
		case multipartType:
			schema = &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{"file": {Type: huma.TypeArray, Items: schema}}}
		}
		content[mediaType] = &huma.MediaType{Schema: schema}
	}
	return content
}

const (
	jsonType      = "application/json"
	xmlType       = "application/xml"
	multipartType = "multipart/form-data"
)

// rawJSON is an answer that is JSON already.
type rawJSON struct {
	ContentType string `header:"Content-Type" hidden:"true"`
	Body        []byte
}

func answerJSON(data []byte, err error) (*rawJSON, error) { return &rawJSON{jsonType, data}, err }

func (a *API) openAPI() {
	description := sync.OnceValues(func() ([]byte, error) {
		// Huma lets any list be null, and the engine's never are.
		for _, schema := range a.spec.Components.Schemas.Map() {
			for _, property := range schema.Properties {
				property.Nullable = property.Nullable && property.Type != huma.TypeArray
			}
		}
		return json.Marshal(a.spec)
	})
	handle(a, Operation{ID: "getOpenAPI", Route: "GET /openapi.json", Role: Anyone, Summary: "Describe this API", Returns: []string{jsonType}},
		func(context.Context, *struct{}) (*rawJSON, error) { return answerJSON(description()) })
}
