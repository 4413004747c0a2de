// Package rest serves package camunda to the REST clients of Camunda 8, under /v2. It
// reads JSON and multipart requests, and writes answers and problems. Every rule is the
// service's.
package rest

import (
	"log/slog"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	native "github.com/mortise-engine/mortise/internal/api/rest"
)

// Prefix is the start of every path.
const Prefix = "/v2/"

// route answers one method and path.
type route struct {
	pattern string
	serve   func(*exchange) error
}

func routes(s *camunda.Service) []route {
	keyCommand := keyAndBody(func(r *camunda.KeyCommand) *mortise.Key { return &r.Key })
	updateTask := serve(s.UpdateTask, keyAndBody(func(r *camunda.UpdateTaskRequest) *mortise.Key { return &r.Key }), noContent)
	return append([]route{
		{"GET topology", serve(s.Topology, address, asJSON)},
		{"GET status", status},

		{"POST deployments", serve(s.Deploy, upload, asJSON)},
		{"POST resources/{key}/deletion", serve(s.DeleteResource, keyAndBody(func(r *camunda.DeleteResourceRequest) *mortise.Key { return &r.Key }), asDeletion)},
		{"POST process-definitions/search", serve(s.SearchProcessDefinitions, body, asJSON)},
		{"GET process-definitions/{key}", serve(s.GetProcessDefinition, pathKey, asJSON)},
		{"GET process-definitions/{key}/xml", serve(s.GetProcessXML, pathKey, asXML)},
		{"POST decision-definitions/search", serve(s.SearchDecisionDefinitions, body, asJSON)},
		{"GET decision-definitions/{key}", serve(s.GetDecisionDefinition, pathKey, asJSON)},
		{"GET decision-definitions/{key}/xml", serve(s.GetDecisionXML, pathKey, asXML)},
		{"POST decision-definitions/evaluation", serve(s.EvaluateDecision, body, asEvaluation)},

		{"POST process-instances", serve(s.StartInstance, body, asJSON)},
		{"POST process-instances/search", serve(s.SearchInstances, body, asJSON)},
		{"GET process-instances/{key}", serve(s.GetInstance, pathKey, asJSON)},
		{"POST process-instances/{key}/cancellation", serve(s.CancelInstance, keyCommand, noContent)},
		{"POST process-instances/{key}/modification", serve(s.ModifyInstance, keyAndBody(func(r *camunda.ModifyRequest) *mortise.Key { return &r.Key }), noContent)},
		{"POST process-instances/{key}/migration", serve(s.MigrateInstance, keyAndBody(func(r *camunda.MigrateRequest) *mortise.Key { return &r.Key }), noContent)},
		{"POST element-instances/search", serve(s.SearchElementInstances, body, asJSON)},
		{"GET element-instances/{key}", serve(s.GetElementInstance, pathKey, asJSON)},
		{"PUT element-instances/{key}/variables", serve(s.SetVariables, keyAndBody(func(r *camunda.SetVariablesRequest) *mortise.Key { return &r.Key }), noContent)},
		{"POST variables/search", serve(s.SearchVariables, variableSearch, asJSON, truncateValues)},
		{"GET variables/{key}", serve(s.GetVariable, pathKey, asJSON)},

		{"POST jobs/activation", serve(s.ActivateJobs, body, asJSON)},
		{"POST jobs/search", serve(s.SearchJobs, body, asJSON)},
		{"POST jobs/{key}/completion", serve(s.CompleteJob, keyAndBody(func(r *camunda.CompleteJobRequest) *mortise.Key { return &r.Key }), noContent)},
		{"POST jobs/{key}/failure", serve(s.FailJob, keyAndBody(func(r *camunda.FailJobRequest) *mortise.Key { return &r.Key }), noContent)},
		{"POST jobs/{key}/error", serve(s.ThrowError, keyAndBody(func(r *camunda.ThrowErrorRequest) *mortise.Key { return &r.Key }), noContent)},
		{"PATCH jobs/{key}", serve(s.UpdateJob, keyAndBody(func(r *camunda.UpdateJobRequest) *mortise.Key { return &r.Key }), noContent)},

		{"POST messages/publication", serve(s.PublishMessage, body, asJSON)},
		{"POST messages/correlation", serve(s.CorrelateMessage, body, asJSON)},
		{"POST signals/broadcast", serve(s.BroadcastSignal, body, asJSON)},

		{"POST incidents/search", serve(s.SearchIncidents, body, asJSON)},
		{"GET incidents/{key}", serve(s.GetIncident, pathKey, asJSON)},
		{"POST incidents/{key}/resolution", serve(s.ResolveIncident, keyCommand, noContent)},

		{"POST user-tasks/search", serve(s.SearchTasks, body, asJSON)},
		{"GET user-tasks/{key}", serve(s.GetTask, pathKey, asJSON)},
		{"GET user-tasks/{key}/form", serve(s.GetTaskForm, keyAndEmptyBody, asForm)},
		{"POST user-tasks/{key}/variables/search", serve(s.SearchTaskVariables, taskVariableSearch, asJSON, truncateValues)},
		{"PATCH user-tasks/{key}", updateTask},
		{"PATCH user-tasks/{key}/update", updateTask},
		{"POST user-tasks/{key}/assignment", serve(s.AssignTask, keyAndBody(func(r *camunda.AssignTaskRequest) *mortise.Key { return &r.Key }), noContent)},
		{"DELETE user-tasks/{key}/assignee", serve(s.UnassignTask, keyAndEmptyBody, noContent)},
		{"POST user-tasks/{key}/completion", serve(s.CompleteTask, keyAndBody(func(r *camunda.CompleteTaskRequest) *mortise.Key { return &r.Key }), noContent)},
	}, append(documentRoutes(s), workRoutes(s)...)...)
}

// New returns the handler for [Prefix] and [IsManagement]. Requests must have entered
// through a signin.Gate.
func New(service *camunda.Service, logger *slog.Logger) http.Handler {
	mux, layouts := http.NewServeMux(), new(layouts)
	handle := func(pattern string, serve func(*exchange) error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			x := &exchange{service: service, logger: logger, layouts: layouts, w: w, r: r, ctx: r.Context()}
			if err := serve(x); err != nil {
				x.fail(logger, err)
				native.DiscardBody(w, r)
			}
		})
	}
	for _, rt := range routes(service) {
		handle(strings.Replace(rt.pattern, " ", " "+Prefix, 1), rt.serve)
	}
	for _, rt := range sandboxRoutes(service) {
		handle(rt.pattern, rt.serve)
	}
	handle("/", func(x *exchange) error {
		return &unknownRouteError{camunda.Unsupported("the route %.20s %.200s", x.r.Method, x.r.URL.Path)}
	})
	return mux
}

func status(x *exchange) error {
	if err := x.service.Status(x.ctx); err != nil {
		return err
	}
	x.w.WriteHeader(http.StatusNoContent)
	return nil
}
