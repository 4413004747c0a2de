package rest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

// workRequests aims each route of routes_work.go at the tenant acme, in an order in which all succeed. The second text
// stands for the path's key, and the third is the body. Capitals name what the test has made.
func workRequests() [][3]string {
	const acme, jobs = `{"filter":{"tenantId":"acme"}`, `{"filter":{` + thatDay + `,"jobType":"charge"}}`
	return [][3]string{
		{"GET authentication/me"},
		{"GET resources/{key}", "VERSION"},
		{"GET resources/{key}/content", "VERSION"},
		{"GET process-definitions/{key}/form", "VERSION"},
		{"POST expression/evaluation", "", `{"expression":"=1","tenantId":"acme"}`},
		{"POST conditionals/evaluation", "", `{"variables":{},"tenantId":"acme"}`},
		{"POST user-tasks/{key}/effective-variables/search", "TASK"},
		{"POST decision-requirements/search"},
		{"GET decision-requirements/{key}", "FILE"},
		{"GET decision-requirements/{key}/xml", "FILE"},
		{"POST decision-instances/search"},
		{"GET decision-instances/{key}", "EVALUATION-1"},
		{"POST message-subscriptions/search"},
		{"POST correlated-message-subscriptions/search"},
		{"POST process-definitions/statistics/message-subscriptions"},
		{"GET process-instances/{key}/call-hierarchy", "INSTANCE"},
		{"GET process-instances/{key}/sequence-flows", "INSTANCE"},
		{"POST process-instances/{key}/incidents/search", "INSTANCE"},
		{"POST element-instances/{key}/incidents/search", "ADHOC"},
		{"POST batch-operations/search"},
		{"GET batch-operations/{key}", "BATCH"},
		{"POST batch-operation-items/search"},
		{"POST process-definitions/statistics/process-instances"},
		{"POST process-definitions/statistics/process-instances-by-version", "", `{"filter":{"processDefinitionId":"order"}}`},
		{"POST process-definitions/{key}/statistics/element-instances", "VERSION"},
		{"GET process-instances/{key}/statistics/element-instances", "INSTANCE"},
		{"POST incidents/statistics/process-instances-by-error"},
		{"POST incidents/statistics/process-instances-by-definition", "", `{"filter":{"errorHashCode":HASH}}`},
		{"GET jobs/statistics/global", "?from=2030-01-01T00:00:00Z&to=2030-01-02T00:00:00Z"},
		{"POST jobs/statistics/by-types", "", jobs},
		{"POST jobs/statistics/by-workers", "", jobs},
		{"POST jobs/statistics/time-series", "", jobs},
		{"POST jobs/statistics/errors", "", jobs},
		{"GET system/usage-metrics", "?startTime=2030-01-01T00:00:00Z&endTime=2030-01-02T00:00:00Z"},
		{"POST audit-logs/search"},
		{"GET audit-logs/{key}", "LOG"},
		{"POST user-tasks/{key}/audit-logs/search", "TASK"},
		{"POST cluster-variables/tenants/{tenant}", "", `{"name":"x","value":1}`},
		{"POST cluster-variables/search"},
		{"GET cluster-variables/tenants/{tenant}/{name}"},
		{"PUT cluster-variables/tenants/{tenant}/{name}", "", `{"value":2}`},
		{"DELETE cluster-variables/tenants/{tenant}/{name}"},
		{"POST element-instances/ad-hoc-activities/{key}/activation", "ADHOC", `{"elements":[{"elementId":"cool"}]}`},
		{"POST decision-instances/{key}/deletion", "EVALUATION"},
		{"POST process-instances/{key}/deletion", "ENDED"},
		{"POST batch-operations/{key}/suspension", "BATCH"},
		{"POST batch-operations/{key}/resumption", "BATCH"},
		{"POST batch-operations/{key}/cancellation", "BATCH"},
		{"POST process-instances/{key}/incident-resolution", "INSTANCE"},
		{"POST process-instances/incident-resolution", "", acme + `}`},
		{"POST process-instances/migration", "", acme + `,"migrationPlan":{"targetProcessDefinitionKey":"VERSION"}}`},
		{"POST process-instances/modification", "", acme + `,"moveInstructions":[{"sourceElementId":"a","targetElementId":"b"}]}`},
		{"POST process-instances/cancellation", "", acme + `}`},
		{"POST process-instances/deletion", "", acme + `}`},
	}
}

// isWorkRoute holds for the global variables too, which belong to no tenant.
func isWorkRoute(route string) bool {
	return strings.Contains(route, "cluster-variables/global") || slices.ContainsFunc(workRequests(), func(r [3]string) bool { return r[0] == route })
}

// A stranger is refused, or gets what they got before the tenant had anything. The owner gets something else.
func TestNoWorkRouteReachesAnotherTenant(t *testing.T) {
	s := onSQLite(t)
	strangers := []*site{s.as(mortise.RoleOperator, "one"), s.as(mortise.RoleOperator, "one", "two")}
	send := func(caller *site, r [3]string, names ...string) answer {
		route := strings.Replace(r[0], "{key}", r[1], 1)
		if strings.HasPrefix(r[1], "?") {
			route += r[1]
		}
		fill := strings.NewReplacer(append(names, "{tenant}", "acme", "{name}", "x")...)
		return caller.do(fill.Replace(route), fill.Replace(r[2]))
	}
	before := map[string][]string{}
	for _, r := range workRequests() {
		for _, stranger := range strangers {
			before[r[0]] = append(before[r[0]], send(stranger, r, "HASH", "0").Body.String())
		}
	}

	owner := s.as(mortise.RoleOperator, "acme")
	owner.deploy("acme", "order.bpmn", "review.form", "price.dmn", "work.bpmn").is(200)
	started := owner.do("POST process-instances", `{"processDefinitionId":"order","tenantId":"acme","variables":{"orderId":"o"},
		"startInstructions":[{"elementId":"charge"},{"elementId":"review"},{"elementId":"payment"}]}`).is(200)
	owner.do("POST jobs/"+owner.activate(`"maxJobsToActivate":1,"worker":"till","tenantIds":["acme"]`).at("jobs.0.jobKey")+"/failure", `{"errorMessage":"no"}`).is(204)
	owner.do("POST messages/correlation", `{"name":"alerted","tenantId":"acme"}`).is(200)
	names := []string{
		"INSTANCE", started.at("processInstanceKey"), "VERSION", started.at("processDefinitionKey"), "ADHOC", owner.tokenAt("handling"),
		"ENDED", owner.do("POST process-instances", `{"processDefinitionId":"quote","tenantId":"acme","variables":{"total":1}}`).is(200).at("processInstanceKey"),
		"EVALUATION", owner.do("POST decision-definitions/evaluation", `{"decisionDefinitionId":"price","tenantId":"acme","variables":{"total":1}}`).at("decisionEvaluationKey"),
		"TASK", owner.search("user-tasks", `{}`).at("items.0.userTaskKey"),
		"FILE", owner.search("decision-requirements", `{}`).at("items.0.decisionRequirementsKey"),
		"LOG", owner.search("audit-logs", `{}`).at("items.0.auditLogKey"),
		"HASH", owner.do("POST incidents/statistics/process-instances-by-error", "").at("items.0.errorHashCode"),
		"BATCH", owner.batch("cancellation", `{"filter":{}}`),
	}
	for _, r := range workRequests() {
		for i, stranger := range strangers {
			if got := send(stranger, r, names...); got.Code != 403 && got.Code != 404 && (got.Code != 200 || got.Body.String() != before[r[0]][i]) {
				s.Errorf("%s\na stranger got %d %s", got.request, got.Code, got.Body)
			}
		}
		if got := send(owner, r, names...); got.Code >= 300 || got.Body.String() == before[r[0]][0] {
			s.Errorf("%s\nthe owner got %d %s, which proves nothing", got.request, got.Code, got.Body)
		}
	}
}
