// Package grpc serves package camunda to the gRPC clients of Camunda 8. It converts messages
// and errors, and every rule is the service's.
//
// It is a handler of net/http, so that a call passes the same sign-in, limits and metrics as
// any request. It writes gRPC's framing itself, because a client retries a refusal only if its
// status comes in the first headers. The handlers of connect v1.21 and of grpc-go v1.85 always
// flush headers first, with no option against it, so behind either a client gives up on a
// draining or overloaded node after one try. Both also answer a message that is too large with
// RESOURCE_EXHAUSTED, which tells clients to send it again. The server that grpc-go has of its
// own does refuse in one frame, but takes whole connections, and so cannot share a port with
// REST over HTTP/2.
package grpc

import (
	"log/slog"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Prefix is the start of every call's path, which ends with its name.
const Prefix = "/gateway_protocol.Gateway/"

// IsCall reports whether a path is this package's to answer. That includes gRPC's own
// services, since a client goes on without one only if it is told that it is unimplemented.
func IsCall(path string) bool {
	return strings.HasPrefix(path, Prefix) || strings.HasPrefix(path, "/grpc.")
}

func calls(s *camunda.Service) map[string]func(*exchange) error {
	return map[string]func(*exchange) error{
		"Topology": unary(s.Topology, address, cluster),

		"DeployResource":   unary(s.Deploy, deployRequest, deployment),
		"DeployProcess":    unary(s.Deploy, deployRequest, processDeployment),
		"DeleteResource":   unary(s.DeleteResource, deleteRequest, deleted),
		"EvaluateDecision": unary(s.EvaluateDecision, evaluateRequest, evaluation),

		"CreateProcessInstance":           unary(s.StartInstance, startRequest, started),
		"CreateProcessInstanceWithResult": unary(s.StartInstance, runRequest, ended),
		"CancelProcessInstance":           unary(s.CancelInstance, keyRequest, empty),
		"ModifyProcessInstance":           unary(s.ModifyInstance, modifyRequest, empty),
		"MigrateProcessInstance":          unary(s.MigrateInstance, migrateRequest, empty),
		"SetVariables":                    unary(s.SetVariables, setVariablesRequest, variablesSet),
		"ResolveIncident":                 unary(s.ResolveIncident, keyRequest, empty),

		"ActivateJobs":        serve(s.ActivateJobs, activateRequest, sendActivated),
		"StreamActivatedJobs": endless(serve(s.StreamJobs, streamRequest, func(*exchange, camunda.None) error { return nil })),
		"CompleteJob":         unary(s.CompleteJob, completeRequest, empty),
		"FailJob":             unary(s.FailJob, failRequest, empty),
		"ThrowError":          unary(s.ThrowError, throwRequest, empty),
		"UpdateJobRetries":    unary(s.UpdateJob, retriesRequest, empty),
		"UpdateJobTimeout":    unary(s.UpdateJob, leaseRequest, empty),

		"PublishMessage":  unary(s.PublishMessage, messageRequest, published),
		"BroadcastSignal": unary(s.BroadcastSignal, signalRequest, broadcast),

		"EvaluateConditional": unary(s.EvaluateConditionals, conditionalRequest, conditionalResult),
	}
}

// IsPoll reports whether a call waits for jobs.
func IsPoll(path string) bool {
	return path == Prefix+"ActivateJobs" || path == Prefix+"StreamActivatedJobs"
}

// IsJobResult reports whether a call answers or changes a job.
func IsJobResult(path string) bool {
	switch strings.TrimPrefix(path, Prefix) {
	case "CompleteJob", "FailJob", "ThrowError", "UpdateJobRetries", "UpdateJobTimeout":
		return true
	}
	return false
}

// New returns the handler for the paths of [IsCall]. Requests must have entered through a signin.Gate.
func New(service *camunda.Service, logger *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, serve func(*exchange) error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if kind := r.Header.Get("Content-Type"); r.ProtoMajor != 2 || kind != contentType && kind != contentType+"+proto" {
				http.Error(w, "this path takes gRPC: "+contentType+" over HTTP/2", http.StatusUnsupportedMediaType)
				return
			}
			x := &exchange{service: service, w: w, r: r, ctx: r.Context()}
			x.finish(logger, serve(x))
		})
	}
	for name, serve := range calls(service) {
		handle("POST "+Prefix+name, serve)
	}
	handle("POST /grpc.health.v1.Health/Check", health)
	handle("/", func(x *exchange) error {
		return &codeError{unimplemented, camunda.Unsupported("the call %.200s", x.r.URL.Path)}
	})
	return mux
}

// health needs no caller. It says what /readyz says.
func health(x *exchange) error {
	var in wire.HealthRequest
	if err := receive(x.r, 1<<10, &in); err != nil {
		return err
	}
	if in.Service != "" && in.Service != strings.Trim(Prefix, "/") {
		return fault.New(fault.NotFound, "there is no service %.80q", in.Service)
	}
	if !x.service.Ready(x.ctx) {
		return x.send(&wire.Health{Status: wire.Health_NOT_SERVING})
	}
	return x.send(&wire.Health{Status: wire.Health_SERVING})
}
