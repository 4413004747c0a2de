package rest_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

// routes are those that the real clients are run through.
func routes(t testing.TB) []string {
	data, err := os.ReadFile("testdata/routes.txt")
	check(t, err)
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

func TestEachRouteNeedsItsRole(t *testing.T) {
	s := onSQLite(t)
	ranks := []mortise.Role{mortise.RoleMonitor, mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator, mortise.RoleAdmin}
	var callers []*site
	for _, role := range ranks {
		callers = append(callers, s.as(role))
	}
	for route, need := range documented(t, "Routes") {
		switch route {
		case "GET status":
			s.do(route, "").is(204)
			continue
		case "GET documents/{id}/content": // its token stands for a key
			s.do(route, "").is(404)
			continue
		}
		route = strings.NewReplacer("{key}", "999999999", "{tenant}", "default", "{name}", "x").Replace(route)
		s.do(route, "").is(401)
		for i, caller := range callers {
			if status := caller.do(route, "").Code; (status == 403) != (i < slices.Index(ranks, need)) || status >= 500 {
				t.Errorf("%s needs the role %s, and answers a %s with %d", route, need, ranks[i], status)
			}
		}
	}
}

func TestKeysLeadToTheirTenant(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("*", "order.bpmn", "review.form").is(200)
		own, acme, other := s.start(`"tenantId":"<default>"`), s.start(`"tenantId":"acme"`), s.start(`"tenantId":"other"`)
		admin, both, stranger := s.as(mortise.RoleAdmin), s.as(mortise.RoleWorker, "other", "acme"), s.as(mortise.RoleOperator, "other", "default")

		const byKey = `{"sort":[{"field":"processInstanceKey"}]}`
		admin.do("POST process-instances/search", byKey).has("items.*.tenantId", "<default>", "acme", "other")
		stranger.do("POST process-instances/search", byKey).has("items.*.processInstanceKey", own, other)
		stranger.search("process-instances", `{"tenantId":{"$in":["acme","default","<default>"]}}`).has("items.*.processInstanceKey", own)
		stranger.search("variables", `{"processInstanceKey":?}`, acme).has("page.totalItems", "0")
		stranger.do("GET process-instances/"+acme, "").is(404)
		stranger.do("POST process-instances/"+acme+"/cancellation", "").is(404)
		stranger.do("POST signals/broadcast", `{"signalName":"s","tenantId":"acme"}`).is(403)
		stranger.activate(`"maxJobsToActivate":9,"tenantIds":["other","acme"]`).is(403)
		stranger.do("POST resources/"+both.do("GET process-instances/"+acme, "").at("processDefinitionKey")+"/deletion", "").is(403)

		// A poll of several tenants keeps to its maximum, and reaches each.
		first := both.activate(`"maxJobsToActivate":1,"tenantIds":["acme","other"]`)
		rest := both.activate(`"maxJobsToActivate":9,"tenantIds":["acme","other"]`)
		if got := first.at("jobs.*.tenantId") + "," + rest.at("jobs.*.tenantId"); got != "acme,other" && got != "other,acme" {
			s.Errorf("the two polls got jobs of %q", got)
		}
		job := "jobs/" + first.at("jobs.0.jobKey")
		both.do("PATCH "+job, `{"changeset":{"timeout":1000,"retries":9}}`).is(403)
		both.do("PATCH "+job, `{"changeset":{"timeout":1000}}`).is(204)
		both.do("POST "+job+"/completion", "").is(204)
		admin.do("POST jobs/"+rest.at("jobs.0.jobKey")+"/completion", "").is(204)
		admin.do("POST process-instances/"+acme+"/cancellation", "").is(204)

		trail, err := s.engine.Tenant("acme").Audit(s.Context(), mortise.AuditFilter{}, mortise.Paging{})
		check(s, err)
		if len(trail.Items) != 1 || trail.Items[0].Actor != "admin" || trail.Items[0].Action != "cancel" {
			s.Errorf("the audit trail is %+v", trail.Items)
		}
	})
}

// An instance's later keys lie in ranges of their own, and the nearest range below a
// key may be another tenant's.
func TestKeyBeyondARangeIsNotItsOwners(t *testing.T) {
	onEachStore(t, func(s *site) {
		large := s.start(`"startInstructions":[` + strings.Repeat(`{"elementId":"shipment"},`, 99) + `{"elementId":"shipment"}]`)
		last := s.do("POST element-instances/search", `{"sort":[{"field":"elementInstanceKey","order":"DESC"}]}`).at("items.0.elementInstanceKey")
		s.do("GET element-instances/"+last, "").is(200).has("processInstanceKey", large)
		s.deploy("acme", "order.bpmn").is(200)
		s.do("POST process-instances/"+s.start(`"tenantId":"acme"`)+"/cancellation", "").is(204)
	})
}

func TestLongPollEndsWithItsKey(t *testing.T) {
	s := onSQLite(t)
	// The request is signed in before its body is read, so the key goes while it is under way.
	worker := s.as(mortise.RoleWorker)
	body := io.MultiReader(onRead(func() {
		keys, err := s.engine.APIKeys(t.Context(), mortise.Paging{})
		check(t, err)
		check(t, s.engine.RevokeAPIKey(t.Context(), keys.Items[0].ID))
	}), strings.NewReader(`{"type":"none","timeout":1,"maxJobsToActivate":1,"requestTimeout":60000}`))
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/v2/jobs/activation", body)
	r.Header.Set("Authorization", "Bearer "+worker.key)
	a := answer{t, httptest.NewRecorder(), "a long poll"}
	s.handler.ServeHTTP(a.ResponseRecorder, r)
	a.is(401)
}

// onRead is an empty reader that calls itself.
type onRead func()

func (f onRead) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}
