// Package openapi describes the table of operations in OpenAPI 3.1. Huma makes the
// schemas of the Go types, and has no part in serving a request.
package openapi

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Describe returns the description as JSON.
func Describe() ([]byte, error) {
	d := describer{huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)}
	d.RegisterTypeAlias(reflect.TypeFor[mortise.Key](), reflect.TypeFor[string]())
	d.RegisterTypeAlias(reflect.TypeFor[mortise.Variables](), reflect.TypeFor[map[string]any]())
	d.RegisterTypeAlias(reflect.TypeFor[mortise.ResourceFilter](), reflect.TypeFor[map[string]any]())
	d.RegisterTypeAlias(reflect.TypeFor[operations.Object](), reflect.TypeFor[map[string]any]())
	d.RegisterTypeAlias(reflect.TypeFor[operations.Duration](), reflect.TypeFor[durationSchema]())
	d.RegisterTypeAlias(reflect.TypeFor[operations.OptionalDuration](), reflect.TypeFor[durationSchema]())
	d.RegisterTypeAlias(reflect.TypeFor[operations.Period](), reflect.TypeFor[string]())
	d.RegisterTypeAlias(reflect.TypeFor[operations.Text](), reflect.TypeFor[textSchema]())
	spec := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "Mortise", Version: "1",
			Description: "A durable BPMN workflow engine. Each operation's x-role is the least role that may call it.",
		},
		// The address is relative, since the handler may be mounted under any path.
		Servers: []*huma.Server{{URL: "."}},
		Components: &huma.Components{
			Schemas:         d.Registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{"key": {Type: "http", Scheme: "bearer"}},
		},
	}
	for _, op := range operations.All() {
		spec.AddOperation(d.operation(op))
	}
	// Huma lets any list be null, and the engine's never are.
	for _, schema := range d.Map() {
		for _, property := range schema.Properties {
			property.Nullable = property.Nullable && property.Type != huma.TypeArray
		}
	}
	return json.Marshal(spec)
}

type durationSchema struct{}

func (durationSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Format: "duration", Examples: []any{"PT30S"}}
}

type textSchema struct{}

func (textSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}}}
}

// describer collects the schemas of the operations that it describes.
type describer struct{ huma.Registry }

func (d describer) operation(op *operations.Operation) *huma.Operation {
	described := &huma.Operation{
		OperationID: op.ID, Method: op.Method, Path: strings.Replace(op.Path, "...}", "}", 1), Summary: op.Summary,
		Tags: []string{"server"}, Extensions: map[string]any{"x-role": op.Role},
		Parameters: d.parameters(op), RequestBody: d.body(op),
		Responses: map[string]*huma.Response{"default": {Description: "A problem", Content: map[string]*huma.MediaType{
			operations.ProblemType: d.json(reflect.TypeFor[operations.Error]()),
		}}},
	}
	if op.Clerk {
		described.Extensions["x-clerk"] = true
	}
	if op.Role != operations.Anyone {
		_, path, _ := strings.Cut(op.Route, " ")
		topic := strings.Split(strings.TrimPrefix(path, "/api/v1"), "/")[1]
		described.Tags, described.Security = []string{topic}, []map[string][]string{{"key": {}}}
	}
	for _, status := range []int{op.Status, cmp.Or(op.Also, op.Status)} {
		described.Responses[strconv.Itoa(status)] = d.response(op, status)
	}
	return described
}

func (d describer) parameters(op *operations.Operation) (all []*huma.Param) {
	add := func(name, in string, field reflect.StructField) {
		schema := huma.SchemaFromField(d.Registry, field, "")
		p := &huma.Param{Name: name, In: in, Description: schema.Description, Required: in == operations.InPath, Schema: schema}
		if in == operations.InQuery {
			p.Explode = new(field.Type.Kind() == reflect.Slice)
		}
		all = append(all, p)
	}
	if op.InTenant {
		add("tenant", operations.InPath, reflect.StructField{Type: reflect.TypeFor[string](), Tag: `doc:"A tenant needs no creating." example:"default"`})
	}
	// Generated clients take a path's values in the order of this list.
	for _, in := range []string{operations.InPath, operations.InQuery, operations.InHeader} {
		for _, p := range op.Parameters {
			if p.In == in && p.Field.Tag.Get("hidden") == "" {
				add(p.Name, p.In, p.Field)
			}
		}
	}
	if op.Clerk && op.InTenant {
		text := reflect.TypeFor[string]()
		add(operations.PersonHeader, operations.InHeader, reflect.StructField{Type: text, Tag: `doc:"The person for whom an application asks, percent-encoded."`})
		add(operations.GroupsHeader, operations.InHeader, reflect.StructField{Type: text, Tag: `doc:"That person's groups, each percent-encoded, with commas between them."`})
		add(operations.RoleHeader, operations.InHeader, reflect.StructField{Type: text, Tag: `doc:"That person's role: worker if left out." enum:"clerk,worker,operator"`})
	}
	if op.Method == http.MethodPost {
		all = append(all, &huma.Param{
			Name: operations.IdempotencyHeader, In: operations.InHeader, Schema: &huma.Schema{Type: huma.TypeString},
			Description: "Makes the request take effect once, however often it is sent within 24 hours.",
		})
	}
	return all
}

func (d describer) body(op *operations.Operation) *huma.RequestBody {
	switch op.Body {
	case nil:
		return nil
	case reflect.TypeFor[[]byte](), reflect.TypeFor[io.Reader]():
		return &huma.RequestBody{Required: true, Content: rawContent(op.Accepts)}
	}
	content := d.json(op.Body)
	schema := d.SchemaFromRef(content.Schema.Ref)
	return &huma.RequestBody{Required: schema == nil || len(schema.Required) > 0, Content: map[string]*huma.MediaType{operations.JSONType: content}}
}

func (d describer) response(op *operations.Operation, status int) *huma.Response {
	r := &huma.Response{Description: http.StatusText(status), Content: rawContent(op.Returns), Headers: map[string]*huma.Header{}}
	if op.Answer != nil && op.Answer != reflect.TypeFor[operations.File]() {
		r.Content[operations.JSONType] = d.json(op.Answer)
	}
	for _, h := range op.Headers {
		r.Headers[h.Name] = &huma.Header{Schema: &huma.Schema{Type: huma.TypeString, Description: h.Doc, Format: h.Format}}
	}
	return r
}

func (d describer) json(t reflect.Type) *huma.MediaType {
	return &huma.MediaType{Schema: d.Schema(t, true, "")}
}

func rawContent(mediaTypes []string) map[string]*huma.MediaType {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		schema := &huma.Schema{Type: huma.TypeString, Format: "binary"}
		switch mediaType {
		case operations.JSONType:
			schema = &huma.Schema{}
		case operations.MultipartType:
			schema = &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{"file": {Type: huma.TypeArray, Items: schema}}}
		}
		content[mediaType] = &huma.MediaType{Schema: schema}
	}
	return content
}
