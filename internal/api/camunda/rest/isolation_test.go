package rest_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

// furnish gives a tenant one of everything, and returns its operator.
func (s *site) furnish(tenant string) *site {
	owner := s.as(mortise.RoleOperator, tenant)
	owner.deploy(tenant, "order.bpmn", "review.form", "price.dmn").is(200)
	owner.start(`"tenantId":"` + tenant + `","variables":{"orderId":"o"},"startInstructions":[
		{"elementId":"charge"},{"elementId":"charge"},{"elementId":"charge"},{"elementId":"review"},{"elementId":"payment"},{"elementId":"shipment"}]`)
	leased := owner.activate(`"maxJobsToActivate":2,"tenantIds":["` + tenant + `"]`)
	owner.do("POST jobs/"+leased.at("jobs.0.jobKey")+"/failure", `{"retries":0}`).is(204)
	return owner
}

// everything is all that the caller finds by searching.
func (s *site) everything() (text string) {
	check(s, s.engine.Settle(s.Context()))
	for _, route := range routes(s) {
		if strings.HasSuffix(route, "/search") && !strings.Contains(route, "{key}") && !isWorkRoute(route) {
			text += s.do(route, "").is(200).Body.String()
		}
	}
	return text
}

// aimedBodies make a route reach for the record KEY, or into the tenant TENANT. OWN
// is the caller's tenant.
func aimedBodies() map[string][]string {
	const byInstance, byTenant = `{"filter":{"processInstanceKey":"KEY"}}`, `{"filter":{"tenantId":"TENANT"}}`
	return map[string][]string{
		"POST process-definitions/search":           {byTenant, `{"filter":{"processDefinitionKey":"KEY"}}`},
		"POST decision-definitions/search":          {byTenant, `{"filter":{"decisionDefinitionKey":"KEY"}}`},
		"POST decision-definitions/evaluation":      {`{"decisionDefinitionKey":"KEY","tenantId":"OWN","variables":{"total":1}}`, `{"decisionDefinitionId":"price","tenantId":"TENANT","variables":{"total":1}}`},
		"POST process-instances":                    {`{"processDefinitionKey":"KEY","tenantId":"OWN"}`, `{"processDefinitionId":"order","tenantId":"TENANT"}`},
		"POST process-instances/search":             {byTenant, byInstance},
		"POST process-instances/{key}/modification": {`{"activateInstructions":[{"elementId":"shipment"}]}`},
		"POST process-instances/{key}/migration":    {`{"targetProcessDefinitionKey":"VERSION","mappingInstructions":[]}`},
		"POST element-instances/search":             {byTenant, byInstance, `{"filter":{"elementInstanceKey":"KEY"}}`},
		"PUT element-instances/{key}/variables":     {`{"variables":{"a":1}}`},
		"POST variables/search":                     {byTenant, byInstance, `{"filter":{"scopeKey":"KEY"}}`},
		"POST jobs/activation":                      {`{"type":"charge","timeout":1000,"requestTimeout":-1,"maxJobsToActivate":1,"tenantIds":["TENANT"]}`},
		"POST jobs/search":                          {byTenant, byInstance, `{"filter":{"jobKey":"KEY"}}`},
		"POST jobs/{key}/error":                     {`{"errorCode":"DECLINED"}`},
		"PATCH jobs/{key}":                          {`{"changeset":{"retries":9}}`, `{"changeset":{"timeout":5}}`},
		"POST messages/publication":                 {`{"name":"paid","correlationKey":"o","tenantId":"TENANT"}`},
		"POST messages/correlation":                 {`{"name":"paid","correlationKey":"o","tenantId":"TENANT"}`},
		"POST signals/broadcast":                    {`{"signalName":"shipped","tenantId":"TENANT"}`},
		"POST incidents/search":                     {byTenant, byInstance, `{"filter":{"incidentKey":"KEY"}}`},
		"POST user-tasks/search":                    {byTenant, byInstance, `{"filter":{"userTaskKey":"KEY"}}`},
		"PATCH user-tasks/{key}":                    {`{"changeset":{"priority":1}}`},
		"PATCH user-tasks/{key}/update":             {`{"changeset":{"priority":1}}`},
		"POST user-tasks/{key}/assignment":          {`{"assignee":"ann"}`},
	}
}

// Strangers send each request first. The owner then sends the same, and must succeed,
// which shows that nothing but the tenant stood in their way.
func TestNoRouteReachesAnotherTenantsRecords(t *testing.T) {
	s := onSQLite(t) // which tenant a request enters is no matter of the store
	// A key's tenant is looked for only if the caller has several.
	strangers := []*site{s.as(mortise.RoleOperator, "one"), s.as(mortise.RoleOperator, "one", "two")}
	strangers[0].deploy("acme", "order.bpmn").is(403)
	var (
		owner          *site
		tenant, before string
	)
	for i, route := range routes(s) {
		if slices.Contains([]string{"GET topology", "GET status", "POST deployments"}, route) || strings.Contains(route, " documents") || isWorkRoute(route) { // those have tests of their own
			continue
		}
		bodies := aimedBodies()[route]
		if bodies == nil {
			bodies = []string{""}
		}
		for j, body := range bodies {
			if owner == nil || owner.everything() != before {
				tenant = fmt.Sprint("acme-", i, "-", j)
				owner = s.furnish(tenant)
				before = owner.everything()
			}
			for _, stranger := range strangers {
				for _, request := range aim(route, strings.ReplaceAll(body, "OWN", "one"), tenant, before) {
					if got := stranger.do(request[0], request[1]); got.found() || got.Code != 200 && got.Code != 403 && got.Code != 404 {
						s.Errorf("%s\na stranger got %d %s", got.request, got.Code, got.Body)
					}
				}
			}
			if after := owner.everything(); after != before {
				s.Fatalf("%s %s changed %s to %s", route, body, before, after)
			}
			aimed := aim(route, strings.ReplaceAll(body, "OWN", tenant), tenant, before)
			if !slices.ContainsFunc(aimed, func(request [2]string) bool { return owner.do(request[0], request[1]).found() }) {
				s.Errorf("%s %s does nothing for the owner either, and so proves nothing", route, body)
			}
		}
	}
}

// aim returns a route and a body for each key in seen, or one pair if they take none.
func aim(route, body, tenant, seen string) (requests [][2]string) {
	version := regexp.MustCompile(`"processDefinitionKey":"(\d+)"`).FindStringSubmatch(seen)[1]
	for _, match := range regexp.MustCompile(`Key":"(\d+)"`).FindAllStringSubmatch(seen, -1) {
		fill := strings.NewReplacer("{key}", match[1], "KEY", match[1], "TENANT", tenant, "VERSION", version)
		requests = append(requests, [2]string{fill.Replace(route), fill.Replace(body)})
	}
	slices.SortFunc(requests, func(a, b [2]string) int { return cmp.Compare(a[0]+a[1], b[0]+b[1]) })
	return slices.Compact(requests)
}

// found reports whether a request succeeded with more than an empty list.
func (a answer) found() bool {
	return a.Code < 300 && !strings.Contains(a.Body.String(), `"items":[]`) && !strings.Contains(a.Body.String(), `"jobs":[]`)
}
