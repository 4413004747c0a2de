package grpc_test

import (
	"bytes"
	"strconv"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// These tests share their field numbers with the server. The real clients in compat/ check those.

func before(element string) []*wire.Element { return []*wire.Element{{Id: element}} }

func TestAnOrderPassesAJobAMessageAndASignal(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		s := newSite(t, n)
		started := call(s, "CreateProcessInstance", &wire.StartRequest{
			Process: "order", Version: -1, Variables: `{"orderId":"o-1","total":1.50}`, BusinessId: "o-1", Tags: []string{"rush"},
		}, &wire.Started{})
		Equal(t, []any{started.Process, started.Version, started.Tenant, started.GetBusinessId(), started.Tags}, []any{"order", int32(1), "<default>", "o-1", []string{"rush"}})
		key := mortise.Key(started.Key)

		job := s.job("charge")
		Equal(t, []any{job.Instance, job.Definition, job.Element, job.Headers, job.Variables, job.Retries, job.Kind, job.ListenerEvent},
			[]any{started.Key, started.Definition, "charge", `{"currency":"EUR"}`, `{"orderId":"o-1","total":1.50}`, int32(2), wire.Job_BPMN_ELEMENT, wire.Job_UNSPECIFIED})
		s.do("UpdateJobTimeout", &wire.LeaseRequest{Key: job.Key, Lease: 3_600_000})
		n.Advance(30 * time.Minute)
		Equal(t, len(n.Offered("charge")), 0)
		s.do("CompleteJob", &wire.CompleteRequest{Key: job.Key, Variables: `{"receipt":7}`})
		wantStatus(t, s.try("CompleteJob", &wire.CompleteRequest{Key: job.Key}), codes.NotFound, "")

		s.do("ModifyProcessInstance", &wire.ModifyRequest{Key: started.Key, Moves: []*wire.ModifyRequest_Move{{Element: "review", Target: "payment", KeepParent: true}}})
		s.do("PublishMessage", &wire.MessageRequest{Name: "paid", CorrelationKey: "o-1", Variables: `{"paid":true}`})
		n.WantActive(key, "shipment")
		s.do("BroadcastSignal", &wire.SignalRequest{Name: "shipped"})
		n.Advance(0)
		n.WantState(key, mortise.Completed)
		n.WantVariables(key, `{"orderId":"o-1","paid":true,"receipt":7,"total":1.50}`)
	})
}

func TestAJobFailsIsRepairedAndThrows(t *testing.T) {
	s := onSQLite(t)
	key := s.start(&wire.StartRequest{Process: "order"})
	job := s.job("charge")
	s.do("FailJob", &wire.FailRequest{Key: job.Key, Retries: 1, Backoff: 5000})
	Equal(t, len(s.Offered("charge")), 0)
	s.Advance(5 * time.Second)
	s.do("FailJob", &wire.FailRequest{Key: s.job("charge").Key, Message: "the bank is closed"})
	incident := s.WantIncident(key, "job-failed")
	Equal(t, incident.Message, "the bank is closed")

	s.do("SetVariables", &wire.SetVariablesRequest{Key: job.Token, Variables: `{"bank":"other"}`, Local: true})
	s.do("UpdateJobRetries", &wire.RetriesRequest{Key: job.Key, Retries: 4})
	s.do("ResolveIncident", &wire.KeyRequest{Key: int64(incident.Key)})
	job = s.job("charge")
	Equal(t, []any{job.Retries, job.Variables}, []any{int32(4), `{"bank":"other"}`})
	s.do("ThrowError", &wire.ThrowRequest{Key: job.Key, Code: "DECLINED"})
	Equal(t, s.Completions(key, "refused"), 1)
	s.WantVariables(key, `{}`)
}

func TestAnInstanceIsMigratedAndCanceledAndItsVersionDeleted(t *testing.T) {
	s := onSQLite(t)
	key := s.start(&wire.StartRequest{Process: "order", Before: before("shipment")})
	files := s.files("", "order.bpmn")
	files.Files[0].Content = bytes.ReplaceAll(files.Files[0].Content, []byte(`"shipment"`), []byte(`"delivery"`))
	second := call(s, "DeployProcess", files, &wire.ProcessDeployment{}).Processes[0]
	Equal(t, second.Version, 2)
	s.do("MigrateProcessInstance", &wire.MigrateRequest{Key: int64(key), Plan: &wire.MigrateRequest_Plan{
		Definition: second.Key, Mappings: []*wire.MigrateRequest_Mapping{{From: "shipment", To: "delivery"}},
	}})
	s.WantActive(key, "delivery")
	wantStatus(t, s.try("DeleteResource", &wire.DeleteRequest{Key: second.Key}), codes.FailedPrecondition, "")
	s.do("CancelProcessInstance", &wire.KeyRequest{Key: int64(key), Reference: 7})
	s.WantState(key, mortise.Canceled)
	Equal(t, call(s, "DeleteResource", &wire.DeleteRequest{Key: second.Key}, &wire.Deleted{}).Key, strconv.FormatInt(second.Key, 10))
	wantStatus(t, s.try("CreateProcessInstance", &wire.StartRequest{Definition: second.Key}), codes.NotFound, "")

	trail := Must(s.Audit(t.Context(), mortise.AuditFilter{Action: "cancel"}, mortise.Paging{}))(t).Items
	Equal(t, trail[0].Target, "/gateway_protocol.Gateway/CancelProcessInstance/"+key.String()+"?operationReference=7")
}

func TestADecisionIsDeployedAndEvaluated(t *testing.T) {
	s := onSQLite(t)
	entries := s.deploy("acme", "price.dmn", "review.form").Entries
	var file *wire.DecisionFile
	for _, e := range entries {
		if e.GetDecisionFile() != nil {
			file = e.GetDecisionFile()
		}
	}
	Equal(t, []any{len(entries), file.Id, file.File, file.Tenant}, []any{4, "pricing", "price.dmn", "acme"})
	e := call(s, "EvaluateDecision", &wire.EvaluateRequest{Id: "price", Variables: `{"total":200}`, Tenant: "acme"}, &wire.Evaluation{})
	Equal(t, []any{e.Output, e.FileKey, e.FailedDecision, e.Decisions[0].Rules[0].Outputs[0].Value}, []any{"180", file.Key, "", "0.1"})
}

func TestListenersAndAnAdHocSubProcessTakeTheirResults(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "steered.bpmn")
	key := s.start(&wire.StartRequest{Process: "steered"})
	agent := s.job("agent")
	Equal(t, agent.Kind, wire.Job_AD_HOC_SUB_PROCESS)
	s.do("CompleteJob", &wire.CompleteRequest{Key: agent.Key, Result: &wire.JobResult{
		Type: "adHocSubProcess", Corrections: &wire.Corrections{}, Activate: []*wire.JobResult_Activation{{Element: "ask"}},
	}})
	entering := s.job("entering")
	Equal(t, entering.ListenerEvent, wire.Job_START)
	s.do("CompleteJob", &wire.CompleteRequest{Key: entering.Key})

	task := Must(s.Tasks(t.Context(), mortise.TaskFilter{Instance: key}, mortise.Paging{}))(t).Items[0].Key
	OK(t, s.ClaimTask(t.Context(), task, "first"))
	assigning := s.job("assigning")
	Equal(t, []any{assigning.Kind, assigning.Task.GetAssignee(), assigning.Task.GetAction()}, []any{wire.Job_TASK_LISTENER, "first", "assign"})
	correct := func(due string) error {
		return s.try("CompleteJob", &wire.CompleteRequest{Key: assigning.Key, Result: &wire.JobResult{Type: "userTask", Corrections: &wire.Corrections{
			Assignee: new("deputy"), Due: &due, Priority: new(int32(9)), CandidateGroups: &wire.Corrections_Names{Names: []string{"sales"}},
		}}})
	}
	wantStatus(t, correct("soon"), codes.InvalidArgument, `"soon" is not a date`)
	OK(t, correct("2031-01-31T12:00:00Z"))
	got := Must(s.Task(t.Context(), task))(t)
	Equal(t, []any{got.Assignee, got.Due.Year(), got.Priority, got.CandidateGroups}, []any{"deputy", 2031, 9, []string{"sales"}})
}

func TestAnAwaitedInstanceReturnsItsVariables(t *testing.T) {
	s := onSQLite(t)
	stream := s.stream(&wire.StreamRequest{Type: "echo", Lease: 60_000})
	var ended wire.Ended
	errs := Race(func() error {
		run := &wire.RunRequest{Start: &wire.StartRequest{Process: "echo", Variables: `{"n":21}`}, Wait: 60_000, Fetch: []string{"twice"}}
		return s.conn.Invoke(s.ctx, "/gateway_protocol.Gateway/CreateProcessInstanceWithResult", run, &ended)
	}, func() error {
		var job wire.Job
		if err := stream.RecvMsg(&job); err != nil {
			return err
		}
		return s.try("CompleteJob", &wire.CompleteRequest{Key: job.Key, Variables: `{"twice":42}`})
	})
	Equal(t, errs, []error{nil, nil})
	Equal(t, ended.Variables, `{"twice":42}`)
}

func TestLargeJobsComeInSeveralMessages(t *testing.T) {
	s := onSQLite(t)
	large := `{"text":"` + string(bytes.Repeat([]byte("a"), 900_000)) + `"}`
	for range 6 { // together more than the 4 MiB that the client takes
		s.start(&wire.StartRequest{Process: "echo", Variables: large})
	}
	jobs, messages := s.activate("echo")
	Equal(t, []int{len(jobs), messages}, []int{6, 6})
	_, messages = s.activate("echo")
	Equal(t, messages, 0)
}

func TestTheClusterIsOneHealthyBrokerUntilItDrains(t *testing.T) {
	s := onSQLite(t)
	broker := call(s, "Topology", &wire.Empty{}, &wire.Cluster{}).Brokers[0]
	Equal(t, broker.Host+":"+strconv.Itoa(int(broker.Port)), s.web.Listener.Addr().String())
	Equal(t, proto.Equal(broker.Partitions[0], &wire.Partition{Id: 1}), true)

	s.key(mortise.RoleAdmin) // the check needs none
	health := func(service string) (wire.Health_Status, error) {
		var out wire.Health
		err := s.conn.Invoke(s.ctx, "/grpc.health.v1.Health/Check", &wire.HealthRequest{Service: service}, &out)
		return out.Status, err
	}
	Equal(t, Must(health("gateway_protocol.Gateway"))(t), wire.Health_SERVING)
	wantStatus(t, Err(health("other")), codes.NotFound, `"other"`)
	s.Engine.Drain(t.Context())
	Equal(t, Must(health(""))(t), wire.Health_NOT_SERVING)
}
