package rest_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestNumbersKeepTheirDigits(t *testing.T) {
	onEachStore(t, func(s *site) {
		const big, fine = "12345678901234567890123456789", "0.10000000000000000000000001"
		key := s.start(`"variables":{"big":` + big + `}`)
		job := s.activate(`"maxJobsToActivate":1`).is(200).has("jobs.0.variables.big", big)
		s.do("POST jobs/"+job.at("jobs.0.jobKey")+"/completion", `{"variables":{"fine":`+fine+`}}`).is(204)
		s.do("POST process-instances/"+key+"/modification", `{"activateInstructions":[{"elementId":"shipment","variableInstructions":[
			{"variables":{"a":`+big+`}}, {"variables":{"b":`+fine+`}}, {"variables":{"local":`+big+`},"scopeId":"shipment"}]}]}`).is(204)
		s.search("variables", `{"scopeKey":?}`, key).has("items.*.value", big, fine, big, fine)
		local := s.search("variables", `{"name":"local"}`)
		s.do("GET variables/"+local.at("items.0.variableKey"), "").is(200).has("value", big).has("processInstanceKey", key)
		s.search("element-instances", `{"elementInstanceKey":?}`, local.at("items.0.scopeKey")).has("items.*.elementId", "shipment")

		s.do("POST process-instances", `{"processDefinitionId":"order","startInstructions":[{"elementId":"done"}],
			"awaitCompletion":true,"variables":{"big":`+big+`}}`).is(200).has("variables.big", big)
		s.do("POST decision-definitions/evaluation", `{"decisionDefinitionId":"price","variables":{"total":`+fine+`}}`).is(200).has("output", fine)
	})
}

func TestStartInstructions(t *testing.T) {
	onEachStore(t, func(s *site) {
		key := s.start(`"startInstructions":[{"elementId":"review"},{"elementId":"shipment"}]`)
		s.search("element-instances", `{"processInstanceKey":?}`, key).has("items.*.elementId", "review", "shipment").has("items.*.state", "ACTIVE", "ACTIVE")
		for element, detail := range map[string]string{
			"nowhere": `process "order" has no element "nowhere"`, "onDeclined": `only its event starts "onDeclined"; choose an element that follows it`,
		} {
			s.do("POST process-instances", `{"processDefinitionId":"order","startInstructions":[{"elementId":"charge"},{"elementId":?}]}`, element).is(400).has("detail", detail)
		}
		s.search("process-instances", `{}`).has("items.*.processInstanceKey", key)

		s.deploy("", "steered.bpmn").is(200)
		key = s.do("POST process-instances", `{"processDefinitionId":"steered","startInstructions":[{"elementId":"ask"}]}`).is(200).at("processInstanceKey")
		s.search("jobs", `{"processInstanceKey":?,"elementId":"ask"}`, key).has("items.*.type", "entering")
	})
}

func TestAwaitedInstanceGoesOnAfterTheTimeout(t *testing.T) {
	s := onSQLite(t)
	s.do("POST process-instances", `{"processDefinitionId":"order","awaitCompletion":true,"requestTimeout":"1"}`).is(504).has("title", "DEADLINE_EXCEEDED")
	s.search("process-instances", `{}`).has("items.*.state", "ACTIVE")
}

func TestJobTimesAreMilliseconds(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.start(`"variables":null`)
		offered := func(after time.Duration, want ...string) {
			s.Helper()
			check(s, s.engine.Advance(s.Context(), after))
			s.activate(`"maxJobsToActivate":1`).is(200).has("jobs.*.retries", want...)
		}
		job := "jobs/" + s.activate(`"maxJobsToActivate":1`).has("jobs.0.deadline", "1893456060000").at("jobs.0.jobKey")
		s.do("POST "+job+"/failure", `{"retries":5,"retryBackOff":"2000","errorMessage":"busy"}`).is(204)
		s.search("jobs", `{"hasFailedWithRetriesLeft":true}`).has("items.*.state", "FAILED").has("items.*.errorMessage", "busy")
		offered(1999 * time.Millisecond)
		offered(time.Millisecond, "5")
		s.do("PATCH "+job, `{"changeset":{"timeout":500,"retries":7}}`).is(204)
		offered(499 * time.Millisecond)
		offered(time.Millisecond, "7")
		s.do("POST "+job+"/failure", "").is(204)
		s.search("incidents", `{}`).has("items.*.errorType", "JOB_NO_RETRIES")
	})
}

// With two commits, a failure between them would leave half of the change.
func TestAJobsChangesetIsOneCommit(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.start(`"variables":null`)
		job := "jobs/" + s.activate(`"maxJobsToActivate":1`).at("jobs.0.jobKey")
		commits := func() float64 {
			metrics, err := s.engine.Metrics(s.Context())
			check(s, err)
			return metrics[slices.IndexFunc(metrics, func(m mortise.Metric) bool { return strings.HasSuffix(m.Name, "commits_total") })].Value
		}
		before := commits()
		s.do("PATCH "+job, `{"changeset":{"timeout":500,"retries":7}}`).is(204)
		if n := commits() - before; n != 1 {
			s.Errorf("the change took %v commits", n)
		}
	})
}

func TestAMessageWithoutATimeToLiveIsNotKept(t *testing.T) {
	s := onSQLite(t)
	for range 2 { // the id of one that was kept would give 409
		s.do("POST messages/publication", `{"name":"nobody","correlationKey":"k","messageId":"1"}`).is(200)
	}
}

func TestPauseHasClientsBackOff(t *testing.T) {
	onEachStore(t, func(s *site) {
		key := s.startAt("payment", `{"orderId":"o"}`)
		const message = `{"name":"paid","correlationKey":"o"}`
		check(s, s.engine.Pause(s.Context(), "", ""))
		s.do("POST process-instances", `{"processDefinitionId":"order"}`).is(503).has("title", "RESOURCE_EXHAUSTED")
		s.do("POST messages/correlation", message).is(503).has("title", "RESOURCE_EXHAUSTED")
		check(s, s.engine.Resume(s.Context()))
		check(s, s.engine.Settle(s.Context()))
		// The refused message was not kept, so the instance still waits for this one.
		s.do("POST messages/correlation", message).is(200).has("processInstanceKey", key)
		s.do("POST messages/correlation", message).is(404)
	})
}

func TestTaskDatesAreClearedByTheEmptyString(t *testing.T) {
	s := onSQLite(t)
	s.startAt("review", `{}`)
	task := "user-tasks/" + s.search("user-tasks", `{}`).at("items.0.userTaskKey")
	s.do("PATCH "+task, `{"changeset":{"dueDate":"2031-01-01T01:00:00+01:00","followUpDate":"2031-02-01T00:00:00Z"}}`).is(204)
	s.do("PATCH "+task, `{"changeset":{"dueDate":null,"followUpDate":""}}`).is(204)
	s.do("GET "+task, "").has("dueDate", "2031-01-01T00:00:00Z").has("followUpDate", "null").has("priority", "50")
}

func TestLongValuesAreCutUnlessAskedFor(t *testing.T) {
	s := onSQLite(t)
	long := `"x` + strings.Repeat("é", 5000) + `"`
	s.start(`"variables":{"long":` + long + `}`)
	cut := s.search("variables", `{}`).has("items.0.isTruncated", "true").has("items.0.value", long[:8190])
	s.do("POST variables/search?truncateValues=false", "").has("items.0.isTruncated", "false").has("items.0.value", long)
	s.do("GET variables/"+cut.at("items.0.variableKey"), "").has("value", long)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	s := onSQLite(t)
	key := s.startAt("review", `{}`)
	task := "user-tasks/" + s.search("user-tasks", `{}`).at("items.0.userTaskKey")
	const not = "Mortise does not support "
	for _, c := range []struct {
		route, body string
		status      int
		detail      string
	}{
		{"POST users", "", 501, not + "the route POST /v2/users"},
		{"PUT clock", `{"timestamp":1}`, 403, "the clock and the purge are only for tests; start a server for them with mortise serve --test-mode"},
		{"DELETE process-instances/" + key, "", 501, not + "the route DELETE /v2/process-instances/" + key},
		{"GET topology?verbose=1", "", 400, not + `the query parameter "verbose"`},
		{"POST process-instances", `{"processDefinitionId":"order","colour":"b"}`, 400, not + `the field "colour" in the body`},
		{"POST process-instances", `{"processDefinitionId":"order","runtimeInstructions":[{"afterElementId":"x"}]}`, 400, `process "order" has no element "x" to end after`},
		{"POST process-instances", `{"processDefinitionId":"order","runtimeInstructions":[{"type":"SUSPEND"}]}`, 400, not + `a runtime instruction of the type "SUSPEND"`},
		{"POST process-instances", `{"startInstructions":[{"elementId":"a"},{"elementId":1}]}`, 400, `"startInstructions[1].elementId" must be a string`},
		{"POST process-instances", `{"startInstructions":[{"elementId":"a"},{"colour":"b"}]}`, 400, not + `the field "colour" in "startInstructions[1]"`},
		{"POST process-instances", `{"processDefinitionId":"order","variables":[]}`, 400, `"variables" must be an object`},
		{"POST process-instances", `{"processDefinitionId":"order"} {}`, 400, "the body goes on after its JSON value"},
		{"POST process-instances", "{\"processDefinitionId\":\"\xff\"}", 400, "the body is not UTF-8"},
		{"POST process-instances", `{}`, 400, "name the process by either processDefinitionId or processDefinitionKey"},
		{"POST process-instances", strings.Repeat(" ", 5<<20), 413, "the body is larger than the limit of 4259840 bytes"},
		{"POST process-instances/" + key + "/cancellation", `{"operationReference":"x"}`, 400, `"operationReference" must be a whole number`},
		{"POST process-instances/x/cancellation", "", 400, `"x" is not a key, which is a positive whole number`},
		{"POST jobs/activation", `{"type":"t","timeout":1.5}`, 400, `"timeout" must be a whole number`},
		{"POST jobs/activation", `{"type":"t","timeout":1}`, 400, "timeout and maxJobsToActivate must each be at least 1"},
		{"POST jobs/" + key + "/completion", `{"result":{"deniedReason":"no"}}`, 400, "the result gives a reason for a denial, and does not deny"},
		{"PATCH " + task, `{"changeset":{"assignee":"x"}}`, 400, not + `the field "assignee" in the body`},
		{"POST deployments", `{}`, 400, "a deployment is multipart/form-data, with a part named resources for each file"},
		{"POST decision-definitions/search", `{"filter":{"colour":"red"}}`, 400, not + `the filter "colour" on decision-definitions; it has ` +
			"decisionDefinitionId, decisionDefinitionKey, decisionRequirementsId, decisionRequirementsKey, name, tenantId, version"},
		{"POST jobs/search", `{"filter":{"type":{"$gt":"a"}}}`, 400, not + `the operator "$gt" in the filter type`},
		{"POST jobs/search", `{"filter":{"retries":"many"}}`, 400, "the filter retries must be a whole number"},
		{"POST jobs/search", `{"sort":[{"field":"colour"}]}`, 400, not + `sorting jobs by "colour"`},
		{"POST jobs/search", `{"page":{"after":"e30="}}`, 400, "the cursor does not belong to this search; pass one from its previous page"},
		{"POST jobs/search", `{"page":{"searchAfter":[1]}}`, 400, not + `the field "searchAfter" in the body`},
		{"POST jobs/activation", `{"type":"t","timeout":1,"maxJobsToActivate":1,"tenantFilter":"ALL"}`, 400, `tenantFilter must be PROVIDED or ASSIGNED, not "ALL"`},
	} {
		path, _, _ := strings.Cut(strings.Fields(c.route)[1], "?")
		s.do(c.route, c.body).is(c.status).has("detail", c.detail).has("instance", "/v2/"+path)
	}
	s.search("process-instances", `{"tags":["rush"]}`).has("page.totalItems", "0")
	s.search("process-instances", `{}`).has("items.*.state", "ACTIVE")
	// Clients send these without being asked.
	s.start(`"tags":[],"runtimeInstructions":[ ],"operationReference":null,"processDefinitionVersion":-1`)
}

func TestBrokenDeploymentStoresNothing(t *testing.T) {
	s := onSQLite(t)
	refusal := s.deploy("", "steered.bpmn", "routes.txt").is(400).has("code", string(mortise.ErrModelInvalid))
	if detail := refusal.at("detail"); !strings.Contains(detail, "routes.txt") {
		t.Errorf("the detail does not name the file: %s", detail)
	}
	s.send("POST deployments", "multipart/form-data; boundary=b", []byte("--b\r\nContent-Disposition: form-data; name=resources\r\n\r\n{}\r\n--b\r\n")).
		is(400).has("detail", "the multipart body ends before its closing boundary")
	s.search("process-definitions", `{"processDefinitionId":"steered"}`).has("page.totalItems", "0")
}

func TestADeploymentBringsBackARetractedProcess(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "steered.bpmn").is(200)
		tenant := s.engine.Tenant("")
		latest, err := tenant.Definition(s.Context(), "steered")
		check(s, err)
		_, err = tenant.RetractDefinition(s.Context(), "steered", latest.ETag)
		check(s, err)
		s.deploy("", "steered.bpmn").is(200)
		s.do("POST process-instances", `{"processDefinitionId":"steered"}`).is(200)
	})
}
