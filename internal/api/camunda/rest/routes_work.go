package rest

import (
	"encoding/json"
	"strconv"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
)

// workRoutes are those by which operators follow and steer running work.
func workRoutes(s *camunda.Service) []route {
	keyCommand := keyAndBody(func(r *camunda.KeyCommand) *mortise.Key { return &r.Key })
	keyedSearch := keyAndBody(func(r *camunda.KeyedSearch) *mortise.Key { return &r.Key })
	batches, sums, variables := s.Batches, s.Statistics, s.ClusterVariables
	return []route{
		{"GET authentication/me", serve(s.Identity, body, asJSON)},
		{"GET resources/{key}", serve(s.GetResource, pathKey, asJSON)},
		{"GET resources/{key}/content", serve(s.GetResource, pathKey, asContent)},
		{"GET process-definitions/{key}/form", serve(s.GetStartForm, pathKey, asForm)},
		{"POST expression/evaluation", serve(s.EvaluateExpression, body, asJSON)},
		{"POST conditionals/evaluation", serve(s.EvaluateConditionals, body, asJSON)},
		{"POST user-tasks/{key}/effective-variables/search", serve(s.SearchTaskVariables, taskVariableSearch, asJSON, truncateValues)},

		{"POST decision-requirements/search", serve(s.Decisions.SearchRequirements, body, asJSON)},
		{"GET decision-requirements/{key}", serve(s.Decisions.GetRequirements, pathKey, asJSON)},
		{"GET decision-requirements/{key}/xml", serve(s.GetDecisionXML, pathKey, asXML)},
		{"POST decision-instances/search", serve(s.Decisions.SearchInstances, body, asJSON)},
		{"GET decision-instances/{key}", serve(s.Decisions.GetInstance, pathText, asJSON)},
		{"POST decision-instances/{key}/deletion", serve(s.Decisions.DeleteEvaluation, keyCommand, noContent)},

		{"POST message-subscriptions/search", serve(s.Subscriptions.Search, body, asJSON)},
		{"POST correlated-message-subscriptions/search", serve(s.Subscriptions.SearchCorrelated, body, asJSON)},
		{"POST process-definitions/statistics/message-subscriptions", serve(s.Subscriptions.ByDefinition, body, asJSON)},

		{"GET process-instances/{key}/call-hierarchy", serve(s.Instances.CallHierarchy, pathKey, asJSON)},
		{"GET process-instances/{key}/sequence-flows", serve(s.Instances.SequenceFlows, pathKey, asJSON)},
		{"POST process-instances/{key}/incidents/search", serve(s.Instances.SearchIncidents, keyedSearch, asJSON)},
		{"POST process-instances/{key}/deletion", serve(s.Instances.Delete, keyCommand, noContent)},
		{"POST element-instances/{key}/incidents/search", serve(s.Instances.SearchElementIncidents, keyedSearch, asJSON)},
		{"POST element-instances/ad-hoc-activities/{key}/activation", serve(s.Instances.ActivateElements, keyAndBody(func(r *camunda.ActivateElementsRequest) *mortise.Key { return &r.Key }), noContent)},

		{"POST process-instances/cancellation", serve(batches.CancelInstances, body, asJSON)},
		{"POST process-instances/deletion", serve(batches.DeleteInstances, body, asJSON)},
		{"POST process-instances/migration", serve(batches.MigrateInstances, body, asJSON)},
		{"POST process-instances/modification", serve(batches.ModifyInstances, body, asJSON)},
		{"POST process-instances/incident-resolution", serve(batches.ResolveIncidents, body, asJSON)},
		{"POST process-instances/{key}/incident-resolution", serve(batches.ResolveIncidentsOf, keyAndEmptyBody, asJSON)},
		{"POST batch-operations/search", serve(batches.Search, body, asJSON)},
		{"GET batch-operations/{key}", serve(batches.Get, pathKey, asJSON)},
		{"POST batch-operations/{key}/suspension", serve(batches.Suspend, keyAndEmptyBody, noContent)},
		{"POST batch-operations/{key}/resumption", serve(batches.Resume, keyAndEmptyBody, noContent)},
		{"POST batch-operations/{key}/cancellation", serve(batches.Cancel, keyAndEmptyBody, noContent)},
		{"POST batch-operation-items/search", serve(batches.SearchItems, body, asJSON)},

		{"POST process-definitions/statistics/process-instances", serve(sums.ByProcess, body, asJSON)},
		{"POST process-definitions/statistics/process-instances-by-version", serve(sums.ByVersion, body, asJSON)},
		{"POST process-definitions/{key}/statistics/element-instances", serve(sums.ElementsOfVersion, keyAndBody(func(r *camunda.ElementStatisticsRequest) *mortise.Key { return &r.Key }), asJSON)},
		{"GET process-instances/{key}/statistics/element-instances", serve(sums.ElementsOfInstance, pathKey, asJSON)},
		{"POST incidents/statistics/process-instances-by-error", serve(sums.IncidentsByError, body, asJSON)},
		{"POST incidents/statistics/process-instances-by-definition", serve(sums.IncidentsByVersion, body, asJSON)},
		{"GET jobs/statistics/global", serve(sums.Jobs, queryFilter, asJSON, "from", "to", "jobType")},
		{"POST jobs/statistics/by-types", serve(sums.JobsByType, body, asJSON)},
		{"POST jobs/statistics/by-workers", serve(sums.JobsByWorker, body, asJSON)},
		{"POST jobs/statistics/time-series", serve(sums.JobsByTime, body, asJSON)},
		{"POST jobs/statistics/errors", serve(sums.JobsByError, body, asJSON)},
		{"GET system/usage-metrics", serve(sums.Usage, usageRequest, asJSON, "startTime", "endTime", "tenantId", withTenants)},

		{"POST cluster-variables/search", serve(variables.Search, variableSearch, asJSON, truncateValues)},
		{"POST cluster-variables/global", serve(variables.Create, clusterVariable, asJSON)},
		{"GET cluster-variables/global/{name}", serve(variables.Get, clusterVariable, asJSON)},
		{"PUT cluster-variables/global/{name}", serve(variables.Update, clusterVariable, asJSON)},
		{"DELETE cluster-variables/global/{name}", serve(variables.Delete, clusterVariable, noContent)},
		{"POST cluster-variables/tenants/{tenant}", serve(variables.Create, clusterVariable, asJSON)},
		{"GET cluster-variables/tenants/{tenant}/{name}", serve(variables.Get, clusterVariable, asJSON)},
		{"PUT cluster-variables/tenants/{tenant}/{name}", serve(variables.Update, clusterVariable, asJSON)},
		{"DELETE cluster-variables/tenants/{tenant}/{name}", serve(variables.Delete, clusterVariable, noContent)},

		{"POST audit-logs/search", serve(s.Audit.Search, body, asJSON)},
		{"GET audit-logs/{key}", serve(s.Audit.Get, pathText, asJSON)},
		{"POST user-tasks/{key}/audit-logs/search", serve(s.Audit.SearchOfTask, keyedSearch, asJSON)},
	}
}

// pathText reads a key that is not a number.
func pathText(x *exchange) (string, error) { return x.r.PathValue("key"), nil }

// queryFilter reads the query's parameters as the fields of a filter.
func queryFilter(x *exchange) (camunda.Filter, error) {
	filter := camunda.Filter{}
	for name, values := range x.r.URL.Query() {
		filter[name], _ = json.Marshal(values[0]) // a string always encodes
	}
	return filter, nil
}

const withTenants = "withTenants"

func usageRequest(x *exchange) (req camunda.UsageRequest, err error) {
	req.Filter, err = queryFilter(x)
	delete(req.Filter, withTenants)
	if query := x.r.URL.Query(); query.Has(withTenants) {
		if req.WithTenants, err = strconv.ParseBool(query.Get(withTenants)); err != nil {
			return req, invalid("%s must be true or false", withTenants)
		}
	}
	return req, err
}

func clusterVariable(x *exchange) (req camunda.ClusterVariableRequest, err error) {
	req, err = body[camunda.ClusterVariableRequest](x)
	req.Tenant = x.r.PathValue("tenant")
	if name := x.r.PathValue("name"); name != "" {
		if err == nil && req.Name != "" && req.Name != name {
			err = invalid("a cluster variable cannot be renamed")
		}
		req.Name = name
	}
	return req, err
}

// asContent sends a deployed file as text, so that no browser runs it as a page.
func asContent(x *exchange, resource *camunda.Resource) {
	x.w.Header().Set("Content-Type", "text/plain")
	_, _ = x.w.Write(resource.Content) // it fails only if the client has left
}
