package rest_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

// as88 returns the site for a client whose address ends in /8.8.
func (s *site) as88() *site {
	return &site{s.TB, s.engine, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = "/8.8" + r.URL.Path
		s.handler.ServeHTTP(w, r)
	}), s.key}
}

func TestEachVersionGetsItsOwnAnswers(t *testing.T) {
	s := onSQLite(t)
	older := s.as88()
	instance := "GET process-instances/" + s.startAt("review", `{}`)
	if body := s.do(instance, "").is(200).Body.String(); !strings.Contains(body, `"endDate":null`) || !strings.Contains(body, `"tags":[]`) {
		t.Errorf("8.9 gets %s", body)
	}
	if body := older.do(instance, "").is(200).Body.String(); strings.Contains(body, "null") || !strings.Contains(body, `"tags":[]`) {
		t.Errorf("8.8 gets %s", body)
	}

	form := "GET user-tasks/" + s.search("user-tasks", `{}`).at("items.0.userTaskKey") + "/form"
	s.do(form, "").is(200).has("schema.id")
	older.do(form, "").is(200).has("schema.id", "review")

	const price = `{"decisionDefinitionId":"price","variables":{"total":5}}`
	s.do("POST decision-definitions/evaluation", price).is(200).has("failedDecisionDefinitionId", "null")
	older.do("POST decision-definitions/evaluation", price).is(200).has("failedDecisionDefinitionId", "-").has("failureMessage", "").has("output", "5")

	key := s.deploy("", "steered.bpmn").at("deployments.0.processDefinition.processDefinitionKey")
	s.do("POST resources/"+key+"/deletion", "").is(200).has("resourceKey", key)
	key = s.deploy("", "steered.bpmn").at("deployments.0.processDefinition.processDefinitionKey")
	older.do("POST resources/"+key+"/deletion", "").is(204)

	s.as(mortise.RoleViewer).as88().do("POST signals/broadcast", `{"signalName":"shipped"}`).is(403)
	older.do(instance, "").is(401)
}

func TestAStartTakesABusinessIDAndTags(t *testing.T) {
	onEachStore(t, func(s *site) {
		const request = `{"processDefinitionId":"order","businessId":"o-1","tags":["rush","eu"]}`
		key := s.do("POST process-instances", request).is(200).has("businessId", "o-1").has("tags.*", "eu", "rush").at("processInstanceKey")
		s.do("POST process-instances", request).is(409).has("title", "ALREADY_EXISTS")
		s.activate(`"maxJobsToActivate":1`).has("jobs.0.tags.*", "eu", "rush")
		s.start(`"businessId":"o-2"`)
		s.search("process-instances", `{"businessId":"o-1"}`).has("items.*.processInstanceKey", key).has("items.0.tags.*", "eu", "rush")
	})
}

func TestAnOperationReferenceIsAudited(t *testing.T) {
	s := onSQLite(t)
	route := "process-instances/" + s.start(`"tags":[]`) + "/cancellation"
	s.do("POST "+route, `{"operationReference":7}`).is(204)
	trail, err := s.engine.Tenant("").Audit(t.Context(), mortise.AuditFilter{Action: "cancel"}, mortise.Paging{})
	check(t, err)
	if len(trail.Items) != 1 || trail.Items[0].Target != "/v2/"+route+"?operationReference=7" {
		t.Errorf("the audit trail is %+v", trail.Items)
	}
}

func TestAssignedTenantsAreThoseOfTheWorker(t *testing.T) {
	s := onSQLite(t)
	for _, tenant := range []string{"acme", "globex", "initech"} {
		s.deploy(tenant, "order.bpmn").is(200)
		s.start(`"tenantId":"` + tenant + `"`)
	}
	admin, worker := s.as(mortise.RoleAdmin), s.as(mortise.RoleWorker, "acme")
	worker.activate(`"maxJobsToActivate":9,"tenantFilter":"PROVIDED"`).is(403)
	worker.activate(`"maxJobsToActivate":9,"tenantFilter":"ASSIGNED","tenantIds":["globex"]`).is(200).has("jobs.*.tenantId", "acme")
	admin.activate(`"maxJobsToActivate":9,"tenantFilter":"PROVIDED","tenantIds":["globex"]`).is(200).has("jobs.*.tenantId", "globex")
	admin.activate(`"maxJobsToActivate":9,"tenantFilter":"ASSIGNED"`).is(200).has("jobs.*.tenantId", "initech")
}

func TestTokensAreMovedAndEndedByElement(t *testing.T) {
	s := onSQLite(t)
	key := s.start(`"startInstructions":[{"elementId":"charge"},{"elementId":"charge"},{"elementId":"review"}]`)
	modify := "POST process-instances/" + key + "/modification"
	waiting := func() answer { return s.search("element-instances", `{"processInstanceKey":?,"state":"ACTIVE"}`, key) }
	const move = `{"moveInstructions":[{"sourceElementInstruction":{"sourceType":"byId","sourceElementId":"charge"},"targetElementId":"shipment",` +
		`"ancestorScopeInstruction":{"ancestorScopeType":"sourceParent"}}],"terminateInstructions":[{"elementId":"review"}]}`
	s.do(modify, move).is(204)
	first := waiting().has("items.*.elementId", "shipment", "shipment").at("items.0.elementInstanceKey")
	s.do(modify, move).is(400).has("detail", `the instance has no token at "charge" to move`)
	s.do(modify, `{"moveInstructions":[{"sourceElementInstruction":{"sourceType":"byKey","sourceElementInstanceKey":?},"targetElementId":"charge"}]}`, first).is(204)
	waiting().has("items.*.elementId", "shipment", "charge")
}

func TestAClientThatNamesItsVersionNeedsNoPrefix(t *testing.T) {
	s := onSQLite(t)
	instance := "GET process-instances/" + s.startAt("review", `{}`)
	for agent, want := range map[string]struct {
		nulls bool
		code  string
	}{
		"zeebe-client-java/8.6.3":                  {false, "null"},
		"camunda-client-java/8.8.14 spring/8.8.14": {false, "not-found"},
		"camunda8-sdk-nodejs/8.8.13":               {false, "not-found"},
		"camunda-client-java/8.9.0":                {true, "not-found"},
		"camunda-client-java/8.10.0":               {true, "not-found"},
		"node":                                     {true, "not-found"},
	} {
		client := &site{t, s.engine, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("User-Agent", agent)
			s.handler.ServeHTTP(w, r)
		}), ""}
		if body := client.do(instance, "").is(200).Body.String(); strings.Contains(body, "null") != want.nulls {
			t.Errorf("%s gets %s", agent, body)
		}
		client.do("GET process-instances/1", "").is(404).has("code", want.code)
	}
}
