package project

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	camundarest "github.com/mortise-engine/mortise/internal/api/camunda/rest"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

type schema struct {
	Ref        string `json:"$ref"`
	Type       any
	Format     string
	Items      *schema
	Enum       []any
	Required   []string
	Properties map[string]schema
}

func (s schema) String() string {
	switch {
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Items != nil:
		return "[]" + s.Items.String()
	}
	return cmp.Or(s.Format, strings.ReplaceAll(fmt.Sprint(s.Type), "<nil>", "any"))
}

type message struct {
	Headers map[string]any
	Content map[string]struct{ Schema schema }
}

func (m message) lines(prefix string) (lines []string) {
	if len(m.Content) == 0 {
		lines = append(lines, prefix)
	}
	for mediaType, content := range m.Content {
		lines = append(lines, fmt.Sprint(prefix, " ", mediaType, " ", content.Schema))
	}
	for name := range m.Headers {
		lines = append(lines, prefix+" header "+name)
	}
	return lines
}

// httpAPI has a line for each route with its role, for what it takes and gives, and
// for each member of a JSON body.
func httpAPI(t *testing.T) (lines []string) {
	answer := httptest.NewRecorder()
	server.New(mortisetest.New(t).Engine).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost/openapi.json", nil))
	var description struct {
		Paths map[string]map[string]struct {
			OperationID string
			Role        string `json:"x-role"`
			Parameters  []struct {
				Name, In string
				Schema   schema
			}
			RequestBody *message
			Responses   map[string]message
		}
		Components struct{ Schemas map[string]schema }
	}
	enginetest.OK(t, json.Unmarshal(answer.Body.Bytes(), &description))
	for pattern, methods := range description.Paths {
		for method, op := range methods {
			route := "http " + strings.Replace(pattern, "/api/v1/tenants/{tenant}", "T", 1) + " " + strings.ToUpper(method)
			lines = append(lines, route+" is "+op.OperationID+" for "+op.Role)
			for _, p := range op.Parameters {
				if p.In != "path" && p.Name != "Idempotency-Key" {
					lines = append(lines, fmt.Sprint(route, " ", p.In, " ", p.Name, " ", p.Schema))
				}
			}
			if op.RequestBody != nil {
				lines = append(lines, op.RequestBody.lines(route+" takes")...)
			}
			delete(op.Responses, "default") // a problem, on every route
			for status, response := range op.Responses {
				lines = append(lines, response.lines(route+" gives "+status)...)
			}
		}
	}
	for name, object := range description.Components.Schemas {
		for member, s := range object.Properties {
			prefix := "json " + name + "." + member + " "
			lines = append(lines, prefix+s.String()+map[bool]string{true: " required"}[slices.Contains(object.Required, member)])
			for _, value := range s.Enum {
				lines = append(lines, fmt.Sprint(prefix, "= ", value))
			}
		}
	}
	return append(lines, undescribedRoutes(t)...)
}

// undescribedRoutes are those outside the OpenAPI description. Package camunda/rest tests
// that it serves each route in its list.
func undescribedRoutes(t *testing.T) []string {
	lines := []string{"http " + rest.WebhookPattern + " POST"}
	add := func(prefix, route string) {
		method, pattern, _ := strings.Cut(strings.TrimSpace(route), " ")
		lines = append(lines, "http "+prefix+pattern+" "+method)
	}
	for route := range new(signin.Gate).Routes() {
		add("", route)
	}
	for route := range strings.Lines(string(enginetest.Must(os.ReadFile("../../api/camunda/rest/testdata/routes.txt"))(t))) {
		add(camundarest.Prefix, route)
	}
	return lines
}
