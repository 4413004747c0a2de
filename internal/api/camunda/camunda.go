// Package camunda answers the REST clients of Camunda 8 under /v2. It translates,
// and leaves every rule to the engine. Whatever has no counterpart there is refused
// by name.
package camunda

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// Prefix is the start of every path.
const Prefix = "/v2/"

// protocolVersion is the version of the API that clients are told they talk to.
const protocolVersion = "8.8.0"

type adapter struct {
	engine *mortise.Engine
	logger *slog.Logger
	models modelCache
}

// route answers one method and path. A nil answer is 204.
type route struct {
	pattern string
	// role is needed in the tenant that the request turns out to concern.
	role mortise.Role
	// action is the request's name in the audit trail, as in the native API.
	action string
	serve  func(*call) (any, error)
}

func routes() []route {
	const viewer, worker, editor, operator = mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator
	return []route{
		{"GET topology", viewer, "", topology},
		{"GET status", "", "", status},

		{"POST deployments", editor, "deploy", deploy},
		{"POST resources/{key}/deletion", editor, "deleteDefinitionVersion", deleteResource},
		{"POST process-definitions/search", viewer, "", processDefinitions().search},
		{"GET process-definitions/{key}", viewer, "", processDefinitions().get},
		{"GET process-definitions/{key}/xml", viewer, "", documentOf(mortise.KindProcess)},
		{"POST decision-definitions/search", viewer, "", decisionDefinitions().search},
		{"GET decision-definitions/{key}", viewer, "", decisionDefinitions().get},
		{"GET decision-definitions/{key}/xml", viewer, "", documentOf(mortise.KindDecision)},
		{"POST decision-definitions/evaluation", viewer, "", evaluate},

		{"POST process-instances", worker, "start", start},
		{"POST process-instances/search", viewer, "", processInstances().search},
		{"GET process-instances/{key}", viewer, "", processInstances().get},
		{"POST process-instances/{key}/cancellation", operator, "cancel", cancel},
		{"POST process-instances/{key}/modification", operator, "modify", modify},
		{"POST process-instances/{key}/migration", operator, "migrate", migrate},
		{"POST element-instances/search", viewer, "", elementInstances().search},
		{"GET element-instances/{key}", viewer, "", elementInstances().get},
		{"PUT element-instances/{key}/variables", operator, "setVariables", setVariables},
		{"POST variables/search", viewer, "", searchVariables},
		{"GET variables/{key}", viewer, "", getVariable},

		{"POST jobs/activation", worker, "", activateJobs},
		{"POST jobs/search", viewer, "", jobs().search},
		{"POST jobs/{key}/completion", worker, "", completeJob},
		{"POST jobs/{key}/failure", worker, "", failJob},
		{"POST jobs/{key}/error", worker, "", throwError},
		{"PATCH jobs/{key}", worker, "", updateJob},

		{"POST messages/publication", worker, "publishMessage", publishMessage},
		{"POST messages/correlation", worker, "publishMessage", correlateMessage},
		{"POST signals/broadcast", worker, "broadcastSignal", broadcastSignal},

		{"POST incidents/search", viewer, "", incidents().search},
		{"GET incidents/{key}", viewer, "", incidents().get},
		{"POST incidents/{key}/resolution", operator, "resolveIncident", resolveIncident},

		{"POST user-tasks/search", viewer, "", userTasks().search},
		{"GET user-tasks/{key}", viewer, "", userTasks().get},
		{"GET user-tasks/{key}/form", viewer, "", taskForm},
		{"POST user-tasks/{key}/variables/search", viewer, "", searchTaskVariables},
		{"PATCH user-tasks/{key}", worker, "updateTask", updateTask},
		{"PATCH user-tasks/{key}/update", worker, "updateTask", updateTask},
		{"POST user-tasks/{key}/assignment", worker, "claimTask", assignTask},
		{"DELETE user-tasks/{key}/assignee", worker, "releaseTask", unassignTask},
		{"POST user-tasks/{key}/completion", worker, "completeTask", completeTask},
	}
}

// New returns the handler for [Prefix]. Requests must have entered through a [signin.Gate].
func New(engine *mortise.Engine, logger *slog.Logger) http.Handler {
	a, mux := &adapter{engine: engine, logger: logger}, http.NewServeMux()
	for _, rt := range routes() {
		mux.Handle(strings.Replace(rt.pattern, " ", " "+Prefix, 1), a.handler(rt))
	}
	mux.Handle(Prefix, a.handler(route{serve: func(c *call) (any, error) {
		// Not 404, which clients take for a record that has yet to appear.
		return nil, withStatus(http.StatusNotImplemented, unsupported("the route %.20s %.200s", c.Method, c.URL.Path))
	}}))
	return mux
}

func (a *adapter) handler(rt route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		c := &call{adapter: a, Request: r, route: rt, ctx: r.Context()}
		var answer any
		err := c.admit()
		if err == nil {
			answer, err = rt.serve(c)
		}
		if err != nil {
			c.fail(w, err)
			return
		}
		switch answer := answer.(type) {
		case nil:
			w.WriteHeader(http.StatusNoContent)
		case xmlDocument:
			w.Header().Set("Content-Type", "text/xml")
			w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'") // XML can hold scripts
			_, _ = w.Write(answer)                                                   // it fails only if the client has left
		default:
			write(w, http.StatusOK, "application/json", answer)
		}
	})
}

// admit refuses, before the body is read, a caller who has the role nowhere.
func (c *call) admit() (err error) {
	if c.route.role == "" {
		return nil
	}
	if _, err = signin.Require(c.Request, signin.Need{Role: c.route.role}); err != nil {
		return err
	}
	for name := range c.URL.Query() {
		if name != truncateValues || !strings.HasSuffix(c.route.pattern, "variables/search") {
			return unsupported("the query parameter %.80q", name)
		}
	}
	c.caller, err = signin.Caller(c.Request)
	return err
}

func status(c *call) (any, error) {
	if c.engine.Ping(c.ctx) != nil {
		return nil, errStoreDown()
	}
	return nil, nil
}

// topology describes one broker with one partition: every node serves every key.
func topology(c *call) (any, error) {
	health := "healthy"
	if c.engine.Ping(c.ctx) != nil {
		health = "unhealthy"
	}
	host, portText, _ := net.SplitHostPort(c.Host) // a host may come without its port
	port, _ := strconv.Atoi(portText)
	return object{
		"clusterSize": 1, "partitionsCount": 1, "replicationFactor": 1, "gatewayVersion": protocolVersion, "lastCompletedChangeId": "-1",
		"brokers": []object{{
			"nodeId": 0, "host": cmp.Or(host, c.Host), "port": port, "version": protocolVersion,
			"partitions": []object{{"partitionId": 1, "role": "leader", "health": health}},
		}},
	}, nil
}
