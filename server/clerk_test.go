package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

const (
	acme       = "/api/v1/tenants/acme"
	classesDoc = "testdata/clerk.txt"
)

func (n *node) clerk(name string, groups ...string) []string {
	request := mortise.APIKeyRequest{Name: name, Role: mortise.RoleClerk, Tenants: []string{"acme"}, Groups: groups}
	return as(must(n.CreateAPIKey(n.t.Context(), request))(n.t).Secret)
}

// offerReview gives the group sales a task whose form shows one of two variables.
func (n *node) offerReview() mortise.Task {
	model := sketch.Line("review", sketch.User("check", sketch.XML(`<zeebe:assignmentDefinition candidateGroups="sales"/><zeebe:formDefinition formId="review"/>`)))
	form := `{"id": "review", "type": "default", "components": [{"type": "textfield", "key": "comment"}, {"type": "text", "text": "For {{customer}}"}]}`
	tenant := n.Tenant("acme")
	must(tenant.Deploy(n.t.Context(), mortise.Document{Name: "review.bpmn", Data: model}, mortise.Document{Name: "review.form", Data: []byte(form)}))(n.t)
	started := must(tenant.Start(n.t.Context(), "review", map[string]string{"customer": "Acme", "margin": secretText}))(n.t)
	return must(tenant.Tasks(n.t.Context(), mortise.TaskFilter{Instance: started.Key}, mortise.Paging{}))(n.t).Items[0]
}

// allRoutes lists every route of the server. The native ones come with their description.
func (n *node) allRoutes() (description, map[string]operation) {
	d, described := n.describe()
	all := map[string]operation{}
	for _, op := range described {
		all[op.route] = op
	}
	others := append(slices.Collect(maps.Keys(new(signin.Gate).Routes())), "GET /metrics", "POST "+rest.WebhookPattern)
	// A test of that package holds this file to the routes that it serves.
	for line := range strings.Lines(string(must(os.ReadFile("../internal/api/camunda/rest/testdata/routes.txt"))(n.t))) {
		others = append(others, strings.Replace(strings.TrimSpace(line), " ", " /v2/", 1))
	}
	for _, route := range others {
		all[route] = operation{route: route}
	}
	return d, all
}

func readClasses(t *testing.T) map[string]string {
	classes := map[string]string{}
	for line := range strings.Lines(string(must(os.ReadFile(classesDoc))(t))) {
		if fields := strings.Fields(line); len(fields) == 3 && fields[0] != "#" {
			classes[fields[1]+" "+strings.Replace(fields[2], "T/", "/api/v1/tenants/{tenant}/", 1)] = fields[0]
		}
	}
	return classes
}

func TestAClerkReachesOnlyTheirOwnOnEveryRoute(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := newNode(t, url)
		admin, ann := n.key(mortise.RoleAdmin).Secret, n.clerk("ann", "sales")
		others, own := n.furnish("acme", admin), n.offerReview()
		for _, task := range must(n.Tenant("acme").Tasks(t.Context(), mortise.TaskFilter{Process: "thing"}, mortise.Paging{}))(t).Items {
			must(n.Tenant("acme").AddTaskComment(t.Context(), task.Key, secretText))(t)
		}
		others = append(others, own.Instance.String(), own.Token.String())
		d, routes := n.allRoutes()
		classes := readClasses(t)
		for route := range classes {
			if routes[route].route == "" {
				t.Errorf("%s lists %s, which the server does not have", classesDoc, route)
			}
		}
		stored := func() string {
			return n.expect(200, "GET "+acme+"/tasks", "", as(admin)...).body + n.expect(200, "GET "+acme+"/instances", "", as(admin)...).body
		}
		before := stored()

		for route, op := range routes {
			body := ""
			if content, ok := op.Body.Content["application/json"]; ok {
				body = string(must(json.Marshal(d.example(content.Schema)))(t))
			}
			try := func(attempt, body string, header ...string) answer {
				got := n.send(attempt, body, header...)
				if strings.Contains(got.body, secretText) || got.status >= 500 {
					t.Errorf("%s gave a clerk %d %s", attempt, got.status, got.body)
				}
				return got
			}
			mine := wildcard.ReplaceAllString(strings.Replace(op.in("acme"), "{key}", own.Key.String(), 1), "1")
			switch classes[route] {
			case "closed", "":
				if got := n.send(mine, body, ann...); got.status != 403 {
					t.Errorf("%s gave a clerk %d; close it, or say in server/%s what a clerk gets", route, got.status, classesDoc)
					continue // a stream that lets the clerk in would never end
				}
				n.expect(403, mine, body, append(ann, "Accept", "text/event-stream")...)
				n.expect(403, mine, body, append(as(admin), "Mortise-Person", "ann", "Mortise-Person-Role", "clerk")...)
				n.expect(403, wildcard.ReplaceAllString(op.in("*"), "1"), body, ann...)
			case "public":
				if with, without := try(mine, body, ann...), try(mine, body); with.status != without.status && route != "POST /auth/session" {
					t.Errorf("%s gives a clerk %d, and anybody %d", route, with.status, without.status)
				}
			case "own":
				if strings.Contains(route, "{tenant}") {
					n.expect(403, wildcard.ReplaceAllString(op.in("other"), "1"), body, ann...)
				}
				for _, attempt := range op.attempts("acme", others) {
					got := try(attempt, body, ann...)
					isList := strings.HasPrefix(route, "GET ") && !strings.Contains(op.in("acme"), "{")
					if isList && (got.status != 200 || strings.Contains(got.body, "thing")) || !isList && got.status != 404 {
						t.Errorf("%s gave a clerk %d %s", attempt, got.status, got.body)
					}
				}
				for _, key := range others {
					if strings.Contains(route, "{key}") {
						about := func(key string) string {
							attempt := wildcard.ReplaceAllString(strings.Replace(op.in("acme"), "{key}", key, 1), "thing")
							return strings.ReplaceAll(try(attempt, body, ann...).body, key, "KEY")
						}
						if there, missing := about(key), about("987654321"); there != missing {
							t.Errorf("%s tells a record that exists, %s, from one that does not, %s", route, there, missing)
						}
					}
				}
				if strings.HasPrefix(route, "GET ") {
					try(mine, "", ann...)
				}
			default:
				t.Errorf("server/%s gives %s the unknown class %q", classesDoc, route, classes[route])
			}
		}
		if after := stored(); after != before {
			t.Errorf("a clerk changed %s to %s", before, after)
		}
	})
}

func TestAClerkSeesOnlyTheVariablesOfTheForm(t *testing.T) {
	n := newNode(t, anyStore(t))
	ann, task := n.clerk("ann", "sales"), n.offerReview()
	route := fmt.Sprint("GET ", acme, "/tasks/", task.Key, "/variables")
	for query, want := range map[string]string{"": `{"customer":"Acme"}`, "?local": "{}"} {
		if got := n.expect(200, route+query, "", ann...).body; strings.TrimSpace(got) != want {
			t.Errorf("%s gives %s, want %s", query, got, want)
		}
	}
	// No refusal tells a right guess of a hidden value from a wrong one.
	guess := func(value string) string {
		body := `{"changes": [{"path": ["margin"], "from": "` + value + `", "to": 1}]}`
		return n.expect(422, fmt.Sprint("POST ", acme, "/tasks/", task.Key, "/submit"), body, ann...).body
	}
	if right, wrong := guess(secretText), guess("other"); right != wrong || strings.Contains(wrong, secretText) {
		t.Errorf("the refusals are %s and %s", right, wrong)
	}
	n.expect(422, fmt.Sprint("POST ", acme, "/tasks/", task.Key, "/complete"), `{"variables": {"margin": 1}}`, ann...)
	for search, want := range map[string]int{"review": 1, secretText: 0, "acme": 0} {
		if got := strings.Count(n.expect(200, "GET "+acme+"/tasks?search="+search, "", ann...).body, `"key"`); got != want {
			t.Errorf("a search for %s finds %d", search, got)
		}
	}
	n.deploy("acme", sketch.Line("bare", sketch.User("u", sketch.XML(`<zeebe:assignmentDefinition assignee="ann"/>`))))
	must(n.Tenant("acme").Start(t.Context(), "bare", map[string]string{"margin": secretText}))(t)
	bare := must(n.Tenant("acme").Tasks(t.Context(), mortise.TaskFilter{Assignee: "ann"}, mortise.Paging{}))(t).Items[0]
	if got := n.expect(200, fmt.Sprint("GET ", acme, "/tasks/", bare.Key, "/variables"), "", ann...).body; got != "{}\n" {
		t.Errorf("a task without a form shows %s", got)
	}
}

func TestAnApplicationNamesThePersonAndAPersonCannot(t *testing.T) {
	n := newNode(t, anyStore(t))
	worker, task := n.key(mortise.RoleWorker, "acme").Secret, n.offerReview()
	portal, route := n.client(worker).Tenant("acme"), fmt.Sprint("POST ", acme, "/tasks/", task.Key)
	zoe := mortise.WithPerson(t.Context(), mortise.Person{Name: "Zoë, 100%", Groups: []string{"a,b", "sales"}, Role: mortise.RoleClerk})
	if got := must(portal.TaskVariables(zoe, task.Key))(t).String(); got != `{"customer":"Acme"}` {
		t.Errorf("a named clerk sees %s", got)
	}
	check(t, portal.ClaimTask(zoe, task.Key, ""))

	asZoe := []string{"Mortise-Person", "Zo%C3%AB,%20100%25"}
	session := []string{"Cookie", "mortise_session=" + n.expect(204, "POST /auth/session", "", as(worker)...).cookie("mortise_session").Value}
	for _, person := range [][]string{n.clerk("bob", "sales"), session} {
		if got := n.expect(409, route+"/complete", "", person...); !strings.Contains(got.body, `"code":"task-claimed"`) {
			t.Errorf("the refusal is %s", got.body)
		}
		n.expect(403, route+"/complete", "", append(person, asZoe...)...)
	}
	n.expect(409, fmt.Sprint("POST /v2/user-tasks/", task.Key, "/assignment"), `{"assignee": "bob"}`, append(session, "Content-Type", "application/json")...)
	n.expect(409, route+"/release", "", append(as(worker), "Mortise-Person", "bob")...)
	n.expect(403, route+"/release", "", append(as(worker), "Mortise-Person", "bob", "Mortise-Person-Role", "operator")...)
	n.expect(400, route+"/release", "", append(as(worker), "Mortise-Person", "%")...)
	n.expect(400, route+"/release", "", append(as(worker), "Mortise-Person-Role", "clerk")...)
	n.expect(412, route+"/release?ifAssignee=bob", "", as(worker)...)

	n.expect(201, route+"/comments", `{"text": "a"}`, append(as(worker), "Mortise-Person", "bob", "Idempotency-Key", "k")...)
	n.expect(400, route+"/comments", `{"text": "a"}`, append(n.clerk("eve"), "Idempotency-Key", "k")...)
	n.expect(204, route+"/complete", "", append(as(worker), asZoe...)...)
	if got := must(portal.Tasks(zoe, mortise.TaskFilter{State: mortise.TaskCompleted}, mortise.Paging{}))(t).Items; len(got) != 1 || got[0].CompletedBy != "Zoë, 100%" {
		t.Errorf("her completed tasks are %+v", got)
	}
}

func TestAClerksTenantIsClosedToTheirRoleInAnother(t *testing.T) {
	caller := &mortise.Caller{Name: "ann", Grants: []mortise.Grant{{Role: mortise.RoleClerk, Tenant: "acme"}, {Role: mortise.RoleViewer, Tenant: "other"}}}
	n := newNode(t, anyStore(t), server.WithAuthenticator(func(*http.Request) (*mortise.Caller, error) { return caller, nil }))
	task := n.offerReview()
	for _, records := range []string{"variables", "user-tasks", "process-instances", "process-definitions"} {
		if got := n.expect(200, "POST /v2/"+records+"/search", "{}", "Content-Type", "application/json").body; strings.Contains(got, "acme") {
			t.Errorf("a search for %s finds %s", records, got)
		}
	}
	n.expect(404, fmt.Sprint("GET /v2/user-tasks/", task.Key), "")
}
