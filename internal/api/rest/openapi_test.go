package rest_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/fault"
)

type described struct {
	ID      string          `json:"operationId"`
	Summary string          `json:"summary"`
	Role    operations.Role `json:"x-role"`
}

// operations returns the description's operations by method and path.
func (s *site) operations() map[string]described {
	got, err := s.send(s.Context(), step{do: "GET /openapi.json"})
	var spec struct {
		Paths map[string]map[string]described
	}
	if err = errors.Join(err, json.Unmarshal(got.body, &spec)); err != nil {
		s.Fatal(err)
	}
	all := map[string]described{}
	for path, methods := range spec.Paths {
		for method, op := range methods {
			all[strings.ToUpper(method)+" "+path] = op
		}
	}
	return all
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

func TestEveryOperationIsDescribedAndGuarded(t *testing.T) {
	registered := 0
	s := onSQLite(t, rest.Config{Middleware: []rest.Middleware{func(op *operations.Operation, next http.Handler) http.Handler {
		registered++
		if op.Role == operations.Anyone {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			rest.WriteError(w, fault.New(fault.Unauthenticated, "%s %s %s", op.ID, op.Role, r.PathValue("tenant")))
		})
	}}})
	all := s.operations()
	if len(all) != registered {
		t.Errorf("%d operations are described, and %d registered", len(all), registered)
	}
	for route, op := range all {
		if op.Summary == "" || op.Role == "" || op.Role == operations.Viewer && !strings.HasPrefix(route, "GET") && !strings.Contains("check evaluateDecision queryInstances queryResources", op.ID) {
			t.Errorf("%s has the summary %q and the role %q", route, op.Summary, op.Role)
		}
		if !strings.Contains(route, " /api/") {
			continue
		}
		tenant := ""
		if strings.Contains(route, "{tenant}") {
			tenant = "1"
		}
		s.run(step{do: wildcard.ReplaceAllString(route, "1"), code: mortise.ErrUnauthenticated, want: `{"detail": "` + op.ID + " " + string(op.Role) + " " + tenant + `"}`})
	}
}

func TestTheDescriptionHasTheWireTypes(t *testing.T) {
	onSQLite(t, rest.Config{}).run(step{do: "GET /openapi.json", want: `{"openapi": "3.1.0",
		"components": {"schemas": {
			"Instance": {"properties": {"key": {"type": "string"}, "variables": {"type": "object"}, "active": {"type": "array"}}},
			"Start": {"required": ["process"], "properties": {"wait": {"type": "string", "format": "duration"}}},
			"Error": {"properties": {"code": {"type": "string"}}}}},
		"paths": {"/api/v1/tenants/{tenant}/instances": {"post": {"requestBody": {"required": true}, "responses": {
			"201": {"description": "Created"}, "default": {"content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Error"}}}}}}}}}`})
}

func TestEachCodeHasItsStatus(t *testing.T) {
	for code, status := range statusOf {
		w := httptest.NewRecorder()
		rest.WriteError(w, fault.New(code, "host db.internal"))
		retry, hidden := w.Header().Get("Retry-After") != "", !strings.Contains(w.Body.String(), "db.internal")
		if w.Code != status || retry != (status == 429 || status == 503) || hidden != (code == mortise.ErrInternal) {
			t.Errorf("%s gave %d %v %s", code, w.Code, w.Header(), w.Body)
		}
	}
}

func TestTheCallerIsRecorded(t *testing.T) {
	s := onSQLite(t, rest.Config{Middleware: []rest.Middleware{func(_ *operations.Operation, next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			next.ServeHTTP(w, r.WithContext(rest.WithCaller(r.Context(), rest.Caller{Name: "ann", Admin: true})))
		})
	}}})
	s.run(
		step{do: "POST T/deployments", body: model("p", "a"), status: 201},
		step{do: "POST T/instances", body: `{"process": "p"}`, status: 201},
		step{do: "GET T/tasks", want: `{"items": [{"key": ">t"}]}`},
		step{do: "POST T/tasks/$t/claim", status: 204},
		step{do: "GET T/tasks/$t", want: `{"assignee": "ann"}`},
		step{do: "POST /api/v1/runtime/pause", body: `{"by": "bo"}`, want: `{"by": "ann"}`},
		step{do: "PUT T/kv/elsa.quiescence.pause.x", body: "true", status: 204},
	)
}

func TestTheManualNamesRoutesAndRolesAsTheyAre(t *testing.T) {
	all := onSQLite(t, rest.Config{}).operations()
	rows := regexp.MustCompile("(?m)^\\| `([A-Z]+) (.*?)` \\|.*\\| (\\w*) ?\\|$").FindAllStringSubmatch(testFile(t, "../../../../docs/http-api.md"), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no routes")
	}
	for _, row := range rows {
		for path := range strings.SplitSeq(row[2], "`, `") {
			route := row[1] + " " + strings.Replace(path, "T/", "/api/v1/tenants/{tenant}/", 1)
			if got, want := all[route].Role, cmp.Or(operations.Role(row[3]), operations.Viewer); got != want {
				t.Errorf("the manual gives %s the role %s, and it has %q", route, want, got)
			}
		}
	}
}
