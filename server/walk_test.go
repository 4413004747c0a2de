package server_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// These tests take their routes from the OpenAPI description, so a new route is
// covered as soon as it is described.

type schema struct {
	Ref        string `json:"$ref"`
	Type       any
	Format     string
	Enum       []any
	Required   []string
	Properties map[string]*schema
}

type operation struct {
	route      string
	ID         string       `json:"operationId"`
	Role       mortise.Role `json:"x-role"`
	Parameters []struct{ Name, In string }
	Body       struct {
		Content map[string]struct{ Schema *schema }
	} `json:"requestBody"`
}

type description struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

func (n *node) describe() (d description, all []operation) {
	check(n.t, json.Unmarshal([]byte(n.expect(200, "GET /openapi.json", "").body), &d))
	for path, methods := range d.Paths {
		for method, op := range methods {
			op.route = strings.ToUpper(method) + " " + path
			all = append(all, op)
		}
	}
	if len(all) < 90 {
		n.t.Fatalf("only %d operations are described", len(all))
	}
	slices.SortFunc(all, func(a, b operation) int { return cmp.Compare(a.route, b.route) })
	return d, all
}

// example returns the least value that a schema asks for.
func (d description) example(s *schema) any {
	switch {
	case s.Ref != "":
		return d.example(d.Components.Schemas[s.Ref[strings.LastIndex(s.Ref, "/")+1:]])
	case len(s.Enum) > 0:
		return s.Enum[0]
	case s.Format == "date-time":
		return "2026-01-01T00:00:00Z"
	case s.Format == "duration":
		return "PT1S"
	case strings.Contains(fmt.Sprint(s.Type), "integer"):
		return 1
	case strings.Contains(fmt.Sprint(s.Type), "array"):
		return []any{}
	case s.Type == "boolean":
		return true
	case s.Type == "object":
		fields := map[string]any{}
		for _, name := range s.Required {
			fields[name] = d.example(s.Properties[name])
		}
		return fields
	}
	return "thing"
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

func (op operation) in(tenant string) string { return strings.Replace(op.route, "{tenant}", tenant, 1) }

func TestEveryRouteRefusesWhoMayNotCallIt(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := newNode(t, url)
		ladder := []mortise.Role{mortise.RoleMonitor, mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator, mortise.RoleAdmin}
		keys := map[mortise.Role]string{mortise.RoleMonitor: n.key(mortise.RoleMonitor).Secret, mortise.RoleAdmin: n.key(mortise.RoleAdmin).Secret}
		for _, role := range ladder[1:5] {
			keys[role] = n.key(role, "acme").Secret
		}
		stranger, revoked := n.key(mortise.RoleOperator, "other", "Acme", "acm", "acme2").Secret, n.key(mortise.RoleAdmin)
		check(t, n.RevokeAPIKey(t.Context(), revoked.ID))

		_, operations := n.describe()
		for _, op := range operations {
			if op.Role == "anyone" {
				if !slices.Contains([]string{"GET /healthz", "GET /readyz", "GET /openapi.json"}, op.route) && !strings.Contains(op.route, " /webhooks/") {
					t.Errorf("%s needs no key", op.route)
				}
				continue
			}
			least, route := slices.Index(ladder, op.Role), wildcard.ReplaceAllString(op.in("acme"), "1")
			reads := strings.HasPrefix(route, "GET ") || slices.Contains([]string{"check", "evaluateDecision", "queryInstances", "queryResources"}, op.ID)
			if inTenant := strings.Contains(op.route, "{tenant}"); least < 1 || !inTenant && op.Role != mortise.RoleAdmin && op.ID != "getCaller" {
				t.Fatalf("%s has the role %q", op.route, op.Role)
			} else if inTenant {
				n.expect(403, route, "", as(stranger)...)
				if !reads {
					n.expect(403, wildcard.ReplaceAllString(op.in("*"), "1"), "", as(keys[mortise.RoleOperator])...)
				}
			}
			if got := n.expect(401, route, ""); got.header.Get("WWW-Authenticate") != "Bearer" || !strings.Contains(got.body, `"code":"unauthenticated"`) {
				t.Errorf("%s refuses with %v %s", route, got.header, got.body)
			}
			n.expect(401, route, "", as(revoked.Secret)...)
			n.expect(401, route, "", as(keys[mortise.RoleAdmin]+"A")...)
			for rank, role := range ladder {
				if rank < least {
					n.expect(403, route, "", as(keys[role])...)
				} else { // an unknown parameter stops the call just after the guard
					n.expect(400, route+"?unknown=1", "", as(keys[role])...)
				}
			}
		}
	})
}

const secretText = "confidential"

// furnish gives a tenant one of everything, each named "thing" and holding
// secretText, and returns the records' keys.
func (n *node) furnish(tenant, admin string) (keys []string) {
	t, root := n.t, "/api/v1/tenants/"+tenant
	n.deploy(tenant, sketch.Process("thing", sketch.Start("start"), sketch.Parallel("fork"),
		sketch.Job(secretText, "thing"), sketch.User("task"), sketch.Service("broken"),
		sketch.Catch("message", sketch.Message("thing", `"thing"`)), sketch.Catch("signal", sketch.Signal("thing")),
		sketch.Flow("start", "fork", secretText), sketch.Flow("fork", "task"), sketch.Flow("fork", "broken"),
		sketch.Flow("fork", "message"), sketch.Flow("fork", "signal")))
	data := `{"note": "` + secretText + `"}`
	n.expect(200, "PUT "+root+"/resource-types/thing", `{"aspects": {"main": {"description": "`+secretText+`"}}}`, as(admin)...)
	n.expect(201, "POST "+root+"/resources", `{"type": "thing", "id": "thing", "aspects": {"main": `+data+`}}`, as(admin)...)
	n.expect(204, "PUT "+root+"/kv/thing", data, as(admin)...)
	n.expect(201, "POST "+root+"/instances", `{"process": "thing", "variables": `+data+`}`, as(admin)...)
	broken := must(n.Tenant(tenant).ActivateJobs(t.Context(), mortise.JobRequest{Type: "broken"}))(t)[0]
	check(t, n.Tenant(tenant).FailJob(t.Context(), broken.Key, mortise.JobFailure{Message: secretText, Retries: new(0)}))
	n.Advance(0)

	found := map[string]bool{}
	for _, list := range []string{"instances", "jobs", "tasks", "incidents", "definitions", "instances/" + broken.Instance.String() + "/tokens"} {
		for _, match := range regexp.MustCompile(`"key":"(\d+)"`).FindAllStringSubmatch(n.expect(200, "GET "+root+"/"+list, "", as(admin)...).body, -1) {
			found[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// attempts returns the requests that aim an operation at the furnished records.
func (op operation) attempts(tenant string, keys []string) (routes []string) {
	route := strings.NewReplacer("{version}", "1", "{position}", "1").Replace(op.in(tenant))
	if op.ID == "findInstances" { // it needs a text
		for _, text := range append([]string{secretText}, keys...) {
			routes = append(routes, route+"?text="+text)
		}
		return routes
	}
	routes = append(routes, wildcard.ReplaceAllString(route, "thing"))
	for _, key := range keys {
		if strings.Contains(route, "{key}") {
			routes = append(routes, wildcard.ReplaceAllString(strings.Replace(route, "{key}", key, 1), "thing"))
		}
		for _, p := range op.Parameters {
			if p.In == "query" && slices.Contains([]string{"key", "instance", "parent", "root"}, p.Name) {
				routes = append(routes, routes[0]+"?"+p.Name+"="+key)
			}
		}
	}
	return routes
}

func TestNoRouteReachesAnotherTenantsRecords(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := newNode(t, url)
		admin := n.key(mortise.RoleAdmin).Secret
		keys := n.furnish("acme", admin)
		d, operations := n.describe()
		operations = slices.DeleteFunc(operations, func(op operation) bool { return !strings.Contains(op.route, "{tenant}") })
		view := func() map[string]string {
			n.Advance(0)
			seen := map[string]string{}
			for _, op := range operations {
				for _, route := range op.attempts("acme", keys) {
					if strings.HasPrefix(route, "GET ") {
						seen[route] = n.send(route, "", as(admin)...).body
					}
				}
			}
			return seen
		}
		before := view()
		if all := strings.Join(slices.Collect(maps.Values(before)), ""); len(keys) < 8 || strings.Count(all, secretText) < 20 {
			t.Fatalf("the owner sees its secret %d times, by %d keys", strings.Count(all, secretText), len(keys))
		}
		etag := must(n.Tenant("acme").Definition(t.Context(), "thing"))(t).ETag

		// The description does not say enough to make these up. The exports have the ids of
		// the owner's records, and other contents.
		n.deploy("donor", sketch.Line("thing", sketch.User("mine")))
		n.expect(200, "PUT /api/v1/tenants/donor/resource-types/thing", `{"aspects": {"mine": {}}}`, as(admin)...)
		n.expect(201, "POST /api/v1/tenants/donor/resources", `{"type": "thing", "id": "thing", "aspects": {"mine": 1}}`, as(admin)...)
		export := func(path string) string {
			return strings.ReplaceAll(n.expect(200, "GET /api/v1/tenants/donor/"+path, "", as(admin)...).body, `"donor"`, `"acme"`)
		}
		written := map[string]struct {
			body   string
			status int
		}{
			"importDefinition": {export("definitions/thing/export"), http.StatusCreated},
			"importResources":  {export("resource-export"), http.StatusOK},
			"tryDecision":      {`{"document": "PGEvPg==", "decision": "thing"}`, http.StatusUnprocessableEntity},
			"tryProcess":       {`{"document": "PGEvPg=="}`, http.StatusNotFound},
			"modify":           {`{"endElements": ["task"]}`, http.StatusNotFound},
			"moveEntry":        {`{"from": "thing", "to": "moved"}`, http.StatusNotFound},
			"startOperation":   {`{"action": "cancel", "all": true}`, http.StatusAccepted},
		}

		for i, op := range operations {
			// A tenant for each operation, so that what one makes is not another's to find.
			tenant := fmt.Sprint("other", i)
			intruder, body, header := n.key(mortise.RoleOperator, tenant).Secret, "", []string(nil)
			own, isWritten := written[op.ID]
			if isWritten {
				body = own.body
			} else if content, ok := op.Body.Content["application/json"]; ok {
				body = string(must(json.Marshal(d.example(content.Schema)))(t))
			} else if len(op.Body.Content) > 0 {
				body = string(sketch.Line("thing", sketch.User("mine")))
			}
			if strings.Contains(op.route, "/definitions/") {
				header = []string{"If-Match", etag}
			}
			for _, route := range op.attempts(tenant, keys) {
				got := n.send(route, body, append(header, as(intruder)...)...)
				byKey := strings.Contains(op.route, "{key}") && !strings.Contains(op.route, "/kv/") || strings.Contains(op.route, "{id}")
				switch {
				case strings.Contains(got.body, secretText), got.status >= 500, isWritten && got.status != own.status:
					t.Errorf("%s answered %d %s", route, got.status, got.body)
				case got.status == http.StatusBadRequest:
					t.Errorf("%s is refused for its form, which proves nothing: %s", route, got.body)
				case byKey && got.status != http.StatusNotFound && strings.ContainsAny(got.body, "0123456789"), // an empty list or count will do
					byKey && got.status < 300 && !strings.HasPrefix(route, "GET "):
					t.Errorf("%s answered %d, not 404: %s", route, got.status, got.body)
				}
			}
		}
		for route, now := range view() {
			if now != before[route] {
				t.Errorf("%s changed from %s to %s", route, before[route], now)
			}
		}
	})
}
