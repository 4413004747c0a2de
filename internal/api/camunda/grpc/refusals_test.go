package grpc_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/server"
)

func TestEachRefusalHasItsCodeAndItsReason(t *testing.T) {
	s := onSQLite(t)
	s.start(&wire.StartRequest{Process: "order", BusinessId: "b"})
	message := &wire.MessageRequest{Name: "paid", Id: "m", Ttl: 60_000}
	s.do("PublishMessage", message)
	later := &wire.StartRequest{Process: "order", Before: before("review")}
	later.Before[0].ProtoReflect().SetUnknown([]byte{9 << 3, 1})
	huge := `{"text":"` + strings.Repeat("a", 5<<20) + `"}`
	const start = "CreateProcessInstance"
	for _, c := range []struct {
		call string
		in   proto.Message
		code codes.Code
		text string
	}{
		{start, &wire.StartRequest{Process: "Grüße 100%"}, codes.NotFound, "Grüße 100%"},
		{start, &wire.StartRequest{}, codes.InvalidArgument, "name the process"},
		{start, &wire.StartRequest{Process: "order", Variables: `[1]`}, codes.InvalidArgument, "must be a JSON object"},
		{start, &wire.StartRequest{Process: "order", Variables: `{"a":`}, codes.InvalidArgument, "must be a JSON object"},
		{start, &wire.StartRequest{Process: "order", BusinessId: "b"}, codes.AlreadyExists, `business id "b"`},
		{start, &wire.StartRequest{Process: "order", Variables: huge}, codes.InvalidArgument, "larger than the limit"},
		{start, &wire.StartRequest{Process: "order", Tags: make([]string, 200_000)}, codes.InvalidArgument, "more than 100000 fields"},
		{start, later, codes.InvalidArgument, "does not support the field with the number 9 in a Element"},
		{"CancelProcessInstance", &wire.SignalRequest{Name: "x"}, codes.InvalidArgument, "number 1 in a KeyRequest has the wrong type"},
		{"CancelProcessInstance", &wire.KeyRequest{Key: -1}, codes.InvalidArgument, "-1 is not a key"},
		{"CreateProcessInstanceWithResult", &wire.RunRequest{}, codes.InvalidArgument, "name the process"},
		{"CreateProcessInstanceWithResult", &wire.RunRequest{Start: &wire.StartRequest{Process: "echo"}, Wait: 1}, codes.DeadlineExceeded, "and goes on"},
		{"PublishMessage", message, codes.AlreadyExists, `the id "m"`},
		{"DeployResource", s.files("", "routes.txt"), codes.InvalidArgument, "routes.txt"},
		{"ActivateJobs", &wire.ActivateRequest{Type: "t", Lease: 1, Max: 1, TenantFilter: 5}, codes.InvalidArgument, "tenantFilter"},
		{"StreamActivatedJobs", &wire.StreamRequest{Lease: 1}, codes.InvalidArgument, "job type"},
		{"StreamActivatedJobs", &wire.StreamRequest{Type: "t"}, codes.InvalidArgument, "timeout"},
		{"Unheard", &wire.Empty{}, codes.Unimplemented, "Gateway/Unheard"},
	} {
		wantStatus(t, s.try(c.call, c.in), c.code, c.text)
	}
	Equal(t, len(s.All("order")), 1)

	packed := grpc.UseCompressor(gzip.Name)
	wantStatus(t, s.try(start, &wire.StartRequest{Process: "order", Variables: huge}, packed), codes.InvalidArgument, "unpacked message is larger")
	OK(t, s.try(start, &wire.StartRequest{Process: "order", Variables: `{"n":1}`}, packed))
	s.WantVariables(s.All("order")[1].Key, `{"n":1}`)

	plain := Must(http.Post(s.web.URL+"/gateway_protocol.Gateway/Topology", "application/grpc", nil))(t) //nolint:bodyclose // the next line closes it
	defer plain.Body.Close()
	Equal(t, plain.StatusCode, http.StatusUnsupportedMediaType)
}

// A client retries a call only if its refusal came in a single frame of headers.
func TestAClientRetriesWhatWasRefusedWithoutEffect(t *testing.T) {
	cluster := newCluster(t)
	healthy, draining := newSite(t, cluster.Node(engine.Manual)), cluster.Node(engine.Manual)
	draining.Engine.Drain(t.Context())
	OK(t, healthy.As("acme").Pause(t.Context(), "a test", "a test"))
	healthy.deploy("acme", "echo.bpmn")
	wantStatus(t, healthy.try("CreateProcessInstance", &wire.StartRequest{Process: "echo", Tenant: "acme"}), codes.ResourceExhausted, "paused")

	full := newSite(t, healthy.Node, server.WithMaxRequests(1))
	full.stream(&wire.StreamRequest{Type: "none", Lease: 1})
	poll := &wire.ActivateRequest{Type: "none", Lease: 1, Max: 1, Wait: -1}
	wantStatus(t, full.try("ActivateJobs", poll), codes.ResourceExhausted, "in progress")

	var tries atomic.Int32
	nodes := []http.Handler{handlerOf(draining), handlerOf(healthy.Node), full.web.Config.Handler, handlerOf(healthy.Node)}
	s := listen(t, healthy.Node, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { nodes[tries.Add(1)-1].ServeHTTP(w, r) }),
		grpc.WithDefaultServiceConfig(`{"methodConfig":[{"name":[{}],"retryPolicy":{"maxAttempts":2,"initialBackoff":"0.001s","maxBackoff":"1s",
			"backoffMultiplier":1,"retryableStatusCodes":["UNAVAILABLE","RESOURCE_EXHAUSTED"]}}]}`))
	s.start(&wire.StartRequest{Process: "echo"})
	s.job("echo")
	Equal(t, []int{int(tries.Load()), len(s.All("echo"))}, []int{4, 1})
}

func TestWaitingCallsLeaveRoomForResults(t *testing.T) {
	s := onSQLite(t, server.WithMaxRequests(1))
	stream := s.stream(&wire.StreamRequest{Type: "echo", Lease: 60_000})
	errs := Race(func() error {
		return s.try("CreateProcessInstanceWithResult", &wire.RunRequest{Start: &wire.StartRequest{Process: "echo"}, Wait: 60_000})
	}, func() error {
		var job wire.Job
		if err := stream.RecvMsg(&job); err != nil {
			return err
		}
		wantStatus(t, s.try("Topology", &wire.Empty{}), codes.ResourceExhausted, "in progress")
		return s.try("CompleteJob", &wire.CompleteRequest{Key: job.Key})
	})
	Equal(t, errs, []error{nil, nil})
}

func TestEveryCallNeedsItsRole(t *testing.T) {
	s := onSQLite(t)
	ladder := []mortise.Role{mortise.RoleClerk, mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator}
	var callers []*site
	for _, role := range ladder {
		callers = append(callers, s.with(s.key(role).Secret))
	}
	const viewer, worker, editor, operator = 1, 2, 3, 4
	needs := map[string]int{
		"Topology": viewer, "EvaluateDecision": viewer, "DeployResource": editor, "DeployProcess": editor, "DeleteResource": editor,
		"CancelProcessInstance": operator, "ModifyProcessInstance": operator, "MigrateProcessInstance": operator, "SetVariables": operator, "ResolveIncident": operator,
	}
	calls := wire.File_mortise_zeebe_proto.Services().Get(0).Methods()
	if calls.Len() < 21 {
		t.Errorf("the protocol has %d calls", calls.Len())
	}
	for i := range calls.Len() {
		name, empty := string(calls.Get(i).Name()), dynamicpb.NewMessage(calls.Get(i).Input())
		need, listed := needs[name]
		if !listed {
			need = worker
		}
		wantStatus(t, s.try(name, empty), codes.Unauthenticated, "needs credentials")
		wantStatus(t, callers[need-1].try(name, empty), codes.PermissionDenied, "lacks the role "+string(ladder[need]))
		if code := status.Code(callers[need].try(name, empty)); code != codes.OK && code != codes.InvalidArgument {
			t.Errorf("%s gives %s to a %s", name, code, ladder[need])
		}
	}
	s.Begin("order", `{}`)
	retries := &wire.RetriesRequest{Key: callers[worker].job("charge").Key, Retries: 9}
	wantStatus(t, callers[editor].try("UpdateJobRetries", retries), codes.PermissionDenied, "operator")
}

func TestACallerSeesOnlyTheirTenant(t *testing.T) {
	s := onSQLite(t)
	s.deploy("acme", "echo.bpmn")
	foreign := int64(s.Begin("echo", `{}`))
	job := int64(s.Job("echo").Key)
	acme := s.with(s.key(mortise.RoleOperator, "acme").Secret)
	wantStatus(t, acme.try("CreateProcessInstance", &wire.StartRequest{Process: "echo"}), codes.PermissionDenied, `"default"`)
	wantStatus(t, acme.try("CancelProcessInstance", &wire.KeyRequest{Key: foreign}), codes.NotFound, "")
	wantStatus(t, acme.try("CompleteJob", &wire.CompleteRequest{Key: job}), codes.NotFound, "")
	wantStatus(t, acme.try("StreamActivatedJobs", &wire.StreamRequest{Type: "echo", Lease: 1, Tenants: []string{"acme", "<default>"}}), codes.PermissionDenied, "")

	s.Begin("echo", `{}`)
	stream := acme.stream(&wire.StreamRequest{Type: "echo", Lease: 60_000, TenantFilter: wire.TenantFilter_ASSIGNED})
	own := acme.start(&wire.StartRequest{Process: "echo", Tenant: "acme"})
	Equal(t, next(t, stream).Instance, int64(own))
	trail := Must(s.As("acme").Audit(t.Context(), mortise.AuditFilter{Action: "start"}, mortise.Paging{}))(t).Items
	Equal(t, []string{trail[0].Actor, trail[0].Result}, []string{"operator", own.String()})
}

func TestMetricsCountCallsByTheirOutcome(t *testing.T) {
	s := onSQLite(t)
	wantStatus(t, s.try("CompleteJob", &wire.CompleteRequest{Key: 1 << 40}), codes.NotFound, "")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	s.ctx = ctx
	s.start(&wire.StartRequest{Process: "echo"})
	answer := Must(http.Get(s.web.URL + "/metrics"))(t) //nolint:bodyclose // the next line closes it
	defer answer.Body.Close()
	metrics := string(Must(io.ReadAll(answer.Body))(t))
	for _, want := range []string{`CompleteJob",status="404"} 1`, `CreateProcessInstance",status="200"} 1`} {
		if !strings.Contains(metrics, `mortise_http_request_duration_seconds_count{route="POST /gateway_protocol.Gateway/`+want) {
			t.Errorf("no metric ends with %s", want)
		}
	}
}
