package rest_test

import (
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

const thatDay = `"from":"2030-01-01T00:00:00Z","to":"2030-01-02T00:00:00Z"`

func (s *site) run(process, variables string) string {
	s.Helper()
	return s.do("POST process-instances", `{"processDefinitionId":?,"variables":`+variables+`}`, process).is(200).at("processInstanceKey")
}

func (s *site) settle() { check(s, s.engine.Settle(s.Context())) }

// failNext raises an incident at the oldest job that is free.
func (s *site) failNext(message string) {
	s.Helper()
	job := s.activate(`"maxJobsToActivate":1,"worker":"till"`).at("jobs.0.jobKey")
	s.do("POST jobs/"+job+"/failure", `{"retries":0,"errorMessage":?}`, message).is(204)
}

func (s *site) tokenAt(element string) string {
	s.Helper()
	return s.search("element-instances", `{"elementId":?}`, element).at("items.0.elementInstanceKey")
}

func TestDecisionInstancesAreFoundAndDeleted(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "work.bpmn", "tax.dmn").is(200)
		file := s.search("decision-requirements", `{"decisionRequirementsId":"pricing"}`).has("items.*.resourceName", "price.dmn").at("items.0.decisionRequirementsKey")
		s.do("GET decision-requirements/"+file, "").is(200).has("decisionRequirementsName", "Pricing")

		instance := s.run("quote", `{"total":200}`)
		asked := s.do("POST decision-definitions/evaluation", `{"decisionDefinitionId":"price","variables":{"total":5}}`).is(200)
		s.do("POST decision-definitions/evaluation", `{"decisionDefinitionId":"tax"}`)
		inner := s.search("decision-instances", `{"processInstanceKey":?}`, instance).has("items.*.decisionDefinitionId", "discount", "price").has("items.*.result", "0.1", "180")
		s.search("decision-instances", `{"decisionDefinitionId":"discount","decisionRequirementsKey":?}`, file).has("page.totalItems", "2")
		s.search("decision-instances", `{"state":"FAILED"}`).has("items.*.decisionDefinitionId", "tax")
		own := "decision-instances/" + asked.at("evaluatedDecisions.0.decisionEvaluationInstanceKey")
		s.do("GET "+own, "").is(200).has("matchedRules.*.ruleId", "small").has("evaluatedInputs.*.inputValue", "5").has("processInstanceKey", "-1")

		s.do("POST decision-instances/"+inner.at("items.0.decisionEvaluationKey")+"/deletion", "").is(409)
		s.do("POST decision-instances/"+asked.at("decisionEvaluationKey")+"/deletion", "").is(204)
		s.do("GET "+own, "").is(404)
		s.do("POST process-instances/"+instance+"/deletion", "").is(204)
		s.search("decision-instances", `{"state":"EVALUATED"}`).has("page.totalItems", "0")
		s.search("audit-logs", `{"operationType":"DELETE"}`).has("items.*.entityType", "PROCESS_INSTANCE", "DECISION")
	})
}

func TestAViewerSeesNoSensitiveValueInDecisionsOrCorrelations(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "secret.bpmn").is(200)
	s.do("POST messages/correlation", `{"name":"confided","correlationKey":"77770","variables":{"total":77770}}`).is(200)
	viewer, worker := s.as(mortise.RoleViewer), s.as(mortise.RoleWorker)
	worker.search("decision-instances", `{}`).has("items.*.result", "0.1", "69993")
	hidden := viewer.search("decision-instances", `{}`).has("items.*.result", `"(withheld)"`)
	viewer.do("GET decision-instances/"+hidden.at("items.0.decisionEvaluationInstanceKey"), "").is(200).has("evaluatedInputs", "[]")
	viewer.search("correlated-message-subscriptions", `{}`).has("items.*.correlationKey", "null")
}

func TestSubscriptionsAreFoundOpenAndCorrelated(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "work.bpmn").is(200)
		first, second := s.startAt("payment", `{"orderId":"a"}`), s.startAt("payment", `{"orderId":"b"}`)
		open := s.search("message-subscriptions", `{"messageName":"paid"}`).has("items.*.correlationKey", "a", "b").has("items.0.elementInstanceKey", s.tokenAt("payment"))
		s.search("message-subscriptions", `{"processInstanceKey":?}`, second).has("items.*.correlationKey", "b").has("items.*.elementId", "payment")
		s.do("POST process-definitions/statistics/message-subscriptions", `{"filter":{"correlationKey":"a"}}`).is(200).has("items.*.activeSubscriptions", "1")
		s.do("POST message-subscriptions/search", `{"filter":{"messageSubscriptionState":"DELETED"}}`).is(400)

		s.do("POST messages/correlation", `{"name":"paid","correlationKey":"a"}`).is(200)
		check(s, s.engine.Advance(s.Context(), time.Second))
		s.do("POST messages/publication", `{"name":"paid","correlationKey":"c","timeToLive":60000}`).is(200)
		buffered := s.startAt("payment", `{"orderId":"c"}`)
		started := s.do("POST messages/correlation", `{"name":"alerted","correlationKey":"d"}`).is(200).at("processInstanceKey")
		s.search("message-subscriptions", `{}`).has("items.*.processInstanceKey", second)
		s.search("correlated-message-subscriptions", `{"messageName":"paid"}`).has("items.*.processInstanceKey", first, buffered).
			has("items.*.correlationKey", "a", "c").has("items.0.subscriptionKey", open.at("items.0.messageSubscriptionKey"))
		s.search("correlated-message-subscriptions", `{"processInstanceKey":?}`, started).has("items.*.elementId", "alert").has("items.*.correlationKey", "d")

		s.do("POST process-instances/"+first+"/deletion", "").is(409)
		s.do("POST process-instances/"+first+"/cancellation", "").is(204)
		s.do("POST process-instances/"+first+"/deletion", "").is(204)
		s.search("correlated-message-subscriptions", `{"correlationKey":"a"}`).has("page.totalItems", "0")
	})
}

func TestCallsAreFollowedUpAndDown(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "work.bpmn").is(200)
	shop := s.run("shop", `{}`)
	child := s.search("process-instances", `{"parentProcessInstanceKey":?}`, shop).at("items.0.processInstanceKey")
	s.failNext("no card")
	s.run("order", `{}`)
	s.failNext("elsewhere")

	s.do("GET process-instances/"+child+"/call-hierarchy", "").is(200).has("*.processInstanceKey", shop, child).has("*.processDefinitionName", "Shop", "Order")
	s.do("GET process-instances/"+child+"/sequence-flows", "").is(200).has("items.*.elementId", "f1").has("items.*.rootProcessInstanceKey", shop)
	s.search("process-instances/"+shop+"/incidents", `{}`).has("items.*.errorMessage", "no card")
	s.search("process-instances/"+shop+"/incidents", `{"processInstanceKey":?}`, shop).has("page.totalItems", "0")
	s.search("element-instances/"+s.tokenAt("selling")+"/incidents", `{}`).has("items.*.processInstanceKey", child)
	s.search("element-instances/"+s.tokenAt("sweep")+"/incidents", `{}`).has("page.totalItems", "0")

	s.do("POST process-instances/"+shop+"/incident-resolution", "").is(200)
	s.settle()
	s.search("incidents", `{"state":"ACTIVE"}`).has("items.*.errorMessage", "elsewhere")
	s.do("POST process-instances/"+shop+"/cancellation", "").is(204)
	s.search("element-instances/"+s.tokenAt("selling")+"/incidents", `{}`).has("items.*.state", "RESOLVED")
	s.search("element-instances/"+s.tokenAt("sweep")+"/incidents", `{}`).has("page.totalItems", "0")
}

func TestStatisticsCount(t *testing.T) {
	onEachStore(t, func(s *site) {
		first := s.run("order", `{"shop":"north"}`)
		s.run("order", `{}`)
		s.run("order", `{}`)
		s.run("order", `{}`)
		s.failNext("no card")
		s.failNext("no card")
		check(s, s.engine.Advance(s.Context(), time.Hour))
		s.do("POST jobs/"+s.activate(`"maxJobsToActivate":1,"worker":"web"`).at("jobs.0.jobKey")+"/completion", "").is(204)
		version := s.do("GET process-instances/"+first, "").at("processDefinitionKey")
		post := func(route, body string) answer { return s.do("POST "+route, body).is(200) }

		post("process-definitions/statistics/process-instances", "").has("items.*.activeInstancesWithIncidentCount", "2").has("items.*.activeInstancesWithoutIncidentCount", "2")
		post("process-definitions/statistics/process-instances-by-version", `{"filter":{"processDefinitionId":"order"}}`).has("items.*.processDefinitionKey", version)
		post("process-definitions/"+version+"/statistics/element-instances", "").has("items.*.elementId", "charge", "placed", "review").
			has("items.*.active", "1", "0", "1").has("items.*.incidents", "2", "0", "0").has("items.*.completed", "1", "4", "0")
		post("process-definitions/"+version+"/statistics/element-instances", `{"filter":{"variables":[{"name":"shop","value":"\"north\""}]}}`).has("items.*.incidents", "1", "0")
		s.do("GET process-instances/"+first+"/statistics/element-instances", "").is(200).has("items.*.completed", "0", "1")

		const hash = "2051591695" // of "no card", by Java's rule
		post("incidents/statistics/process-instances-by-error", "").has("items.*.activeInstancesWithErrorCount", "2").has("items.*.errorHashCode", hash)
		post("incidents/statistics/process-instances-by-definition", `{"filter":{"errorHashCode":`+hash+`}}`).has("items.*.activeInstancesWithErrorCount", "2")
		s.search("process-instances", `{"incidentErrorHashCode":`+hash+`}`).has("page.totalItems", "2")
		post("incidents/statistics/process-instances-by-definition", `{"filter":{"errorHashCode":1}}`).has("items", "[]")

		s.do("GET jobs/statistics/global?from=2030-01-01T00:00:00Z&to=2030-01-02T00:00:00Z", "").is(200).has("created.count", "4").has("failed.count", "2").has("completed.count", "1")
		s.do("GET jobs/statistics/global?from=2030-01-01T00:30:00Z&to=2030-01-02T00:00:00Z", "").is(200).has("created.count", "0").has("completed.lastUpdatedAt", "2030-01-01T01:00:00Z")
		s.do("GET jobs/statistics/global", "").is(400)
		charge := `{"filter":{` + thatDay + `,"jobType":"charge"}`
		post("jobs/statistics/by-types", charge+`}`).has("items.*.workers", "2")
		page := post("jobs/statistics/by-workers", charge+`,"page":{"limit":1}}`).has("items.*.worker", "till").has("items.*.failed.count", "2")
		post("jobs/statistics/by-workers", charge+`,"page":{"after":"`+page.at("page.endCursor")+`"}}`).has("items.*.worker", "web")
		post("jobs/statistics/time-series", charge+`}`).has("items.*.time", "2030-01-01T00:00:00Z", "2030-01-01T01:00:00Z").has("items.*.created.count", "4", "0")
		post("jobs/statistics/time-series", `{"filter":{`+thatDay+`,"resolution":"P1D"}}`).has("items.*.completed.count", "1")
		post("jobs/statistics/errors", charge+`}`).has("items.*.errorMessage", "no card").has("items.*.workers", "1")
		s.do("GET system/usage-metrics?startTime=2030-01-01T00:00:00Z&endTime=2030-01-02T00:00:00Z&withTenants=true", "").is(200).has("tenants.<default>.processInstances", "4")
	})
}

func TestExpressionsSeeClusterVariables(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "work.bpmn", "tax.dmn").is(200)
		evaluate := func(source, more string) answer {
			return s.do("POST expression/evaluation", `{"expression":?`+more+`}`, source)
		}
		rate := func(variables string) string {
			return s.search("variables", `{"name":"rate","processInstanceKey":?}`, s.run("quote", variables)).at("items.0.value")
		}
		s.do("POST cluster-variables/global", `{"name":"tax","value":{"rate": 0.2}}`).is(200).has("value", `{"rate":0.2}`).has("tenantId", "null")
		s.do("POST cluster-variables/global", `{"name":"tax","value":1}`).is(409).has("title", "ALREADY_EXISTS")
		global := rate(`{"total":1}`)
		for _, method := range []string{"GET", "PUT", "DELETE"} {
			s.do(method+" cluster-variables/tenants/default/tax", `{"value":1}`).is(404)
		}
		s.do("POST cluster-variables/tenants/default", `{"name":"tax","value":{"rate":0.1}}`).is(200).has("tenantId", "<default>")
		s.do("PUT cluster-variables/tenants/default/tax", `{"value":{"rate":0.5}}`).is(200)
		if got := global + " " + rate(`{"total":1}`) + " " + rate(`{"total":1,"camunda":{"vars":{"env":{"tax":{"rate":9}}}}}`); got != "0.2 0.5 0.5" {
			s.Errorf("the rates are %s, and should be the global one, and then the tenant's whatever the instance has", got)
		}
		evaluate("=[camunda.own, camunda.vars.env.tax.rate]", `,"variables":{"camunda":{"own":1,"vars":2}}`).is(200).has("result", "[1,0.5]")
		s.do("POST decision-definitions/evaluation", `{"decisionDefinitionId":"tax","variables":{"total":10}}`).is(200).has("output", "5")
		evaluate("=[camunda.vars.cluster.tax.rate, camunda.vars.tenant.tax.rate, x]", `,"variables":{"x":3}`).is(200).has("result", "[0.2,0.5,3]").has("warnings", "[]")
		evaluate("=camunda.vars.env.tax.rate", `,"tenantId":"acme"`).is(200).has("result", "0.2")
		s.search("cluster-variables", `{"name":"tax"}`).has("items.*.scope", "TENANT", "GLOBAL")
		s.do("POST cluster-variables/tenants/default", `{"name":"large","value":?}`, strings.Repeat("x", 1<<20)).is(413)
		s.do("DELETE cluster-variables/tenants/default/tax", "").is(204)
		evaluate("=camunda.vars.env.tax.rate", "").has("result", "0.2")

		evaluate("1 + 1", "").has("result", "1 + 1")
		evaluate("=1 +", "").is(400)
		evaluate("=assert(1, false)", "").is(400)
		if evaluate("=missing", "").has("result", "null").at("warnings.*.message") == "" {
			s.Error("a missing variable gives no warning")
		}
	})
}

func TestOnlyAnEditorChangesAClusterVariable(t *testing.T) {
	s := onSQLite(t)
	editor, worker := s.as(mortise.RoleEditor, "acme"), s.as(mortise.RoleWorker, "acme")
	editor.do("POST cluster-variables/tenants/acme", `{"name":"host","value":"billing"}`).is(200)
	worker.do("PUT cluster-variables/tenants/acme/host", `{"value":"other"}`).is(403)
	entry := func(method, key string) int {
		req, res := httptest.NewRequest(method, "http://127.0.0.1/api/v1/tenants/acme/kv/"+key, strings.NewReader(`{"value":"other"}`)), httptest.NewRecorder()
		req.Header.Set("Authorization", "Bearer "+worker.key)
		req.Header.Set("Content-Type", "application/json")
		s.handler.ServeHTTP(res, req)
		return res.Code
	}
	if plain, put, deleted := entry("PUT", "host"), entry("PUT", "camunda.vars.host"), entry("DELETE", "camunda.vars.host"); plain >= 300 || put != 403 || deleted != 403 {
		t.Errorf("a worker gets %d for a plain entry, and %d and %d for a cluster variable's", plain, put, deleted)
	}
	worker.do("GET cluster-variables/tenants/acme/host", "").is(200).has("value", `"billing"`)
}

func TestConditionsStartInstances(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "work.bpmn").is(200)
	s.do("POST cluster-variables/global", `{"name":"limit","value":40}`).is(200)
	evaluate := func(fields string) answer { return s.do("POST conditionals/evaluation", "{"+fields+"}") }
	evaluate(`"variables":{"degrees":1}`).is(200).has("processInstances", "[]")
	version := evaluate(`"variables":{"degrees":35}`).is(200).at("processInstances.*.processDefinitionKey")
	evaluate(`"variables":{"degrees":45},"processDefinitionKey":"`+version+`"`).is(200).has("processInstances.*.processDefinitionKey", version, version)
	s.search("element-instances", `{"type":"START_EVENT"}`).has("items.*.elementId", "warm", "warm", "hot")

	s.do("POST element-instances/ad-hoc-activities/"+s.tokenAt("handling")+"/activation", `{"elements":[{"elementId":"cool","variables":{"by":5}}]}`).is(204)
	task := s.search("user-tasks", `{"elementId":"cool"}`).at("items.0.userTaskKey")
	s.search("user-tasks/"+task+"/effective-variables", `{}`).has("items.*.name", "adHocSubProcessElements", "by", "degrees")

	check(s, s.engine.Pause(s.Context(), "", ""))
	evaluate(`"variables":{"degrees":45}`).is(503)
}

func TestTheAuditTrailIsSearched(t *testing.T) {
	s := onSQLite(t)
	operator := s.as(mortise.RoleOperator)
	instance := operator.startAt("review", `{}`)
	task := operator.search("user-tasks", `{}`).at("items.0.userTaskKey")
	operator.do("POST user-tasks/"+task+"/assignment", `{"assignee":"ann"}`).is(204)
	operator.do("POST process-instances/"+instance+"/cancellation", `{"operationReference":7}`).is(204)
	logs := operator.search("audit-logs", `{"processInstanceKey":?}`, instance).has("items.*.operationType", "CANCEL", "ASSIGN", "CREATE").
		has("items.*.entityKey", instance, task, instance).has("items.0.actorType", "CLIENT").has("items.1.processDefinitionId", "order")
	operator.do("GET audit-logs/"+logs.at("items.1.auditLogKey"), "").is(200).has("userTaskKey", task).has("actorId", "operator")
	operator.search("user-tasks/"+task+"/audit-logs", `{}`).has("items.*.operationType", "ASSIGN")
	operator.search("audit-logs", `{"timestamp":{"$gt":"2030-01-01T00:00:00Z"}}`).has("items", "[]")
	operator.do("GET authentication/me", "").is(200).has("roles", `["operator"]`).has("tenants.*.tenantId", "<default>")
}
