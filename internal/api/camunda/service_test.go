package camunda_test

import (
	"errors"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const oneJob = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0">
  <process id="order" isExecutable="true">
    <startEvent id="start"/>
    <sequenceFlow id="flow" sourceRef="start" targetRef="charge"/>
    <serviceTask id="charge"><extensionElements><zeebe:taskDefinition type="charge"/></extensionElements></serviceTask>
  </process>
</definitions>`

func sender(role mortise.Role, tenant string) access.Sender {
	return access.Sender{Caller: &mortise.Caller{Name: string(role), Grants: []mortise.Grant{{Role: role, Tenant: tenant}}}, Target: "a test"}
}

func TestServiceNeedsNoTransport(t *testing.T) {
	node := enginetest.NewCluster(t, testdb.URL(t, testdb.SQLite)).Node()
	s, ctx := camunda.New(node.Engine.Engine), t.Context()
	viewer, worker, editor := sender(mortise.RoleViewer, "acme"), sender(mortise.RoleWorker, "acme"), sender(mortise.RoleEditor, "acme")
	stranger := sender(mortise.RoleOperator, "other")

	files := camunda.DeployRequest{Tenant: "acme", Documents: []mortise.Document{{Name: "order.bpmn", Data: []byte(oneJob)}}}
	enginetest.Refused(t, enginetest.Err(s.Deploy.Call(ctx, worker, files)), mortise.ErrForbidden)
	enginetest.Refused(t, enginetest.Err(s.Deploy.Call(ctx, stranger, files)), mortise.ErrForbidden)
	enginetest.Equal(t, enginetest.Must(s.Deploy.Call(ctx, editor, files))(t).Entries[0].Process.ID, "order")

	start := camunda.StartRequest{ID: "order", Tenant: "acme", Variables: camunda.Variables(`{"total":1.50}`)}
	enginetest.Refused(t, enginetest.Err(s.StartInstance.Call(ctx, viewer, start)), mortise.ErrForbidden)
	key := enginetest.Must(s.StartInstance.Call(ctx, worker, start))(t).Key

	poll := camunda.ActivateJobsRequest{Subscription: camunda.Subscription{Type: "charge", Lease: 60_000, Tenants: []string{"acme"}}, Max: 9, Wait: -1}
	jobs := enginetest.Must(s.ActivateJobs.Call(ctx, worker, poll))(t).Jobs
	if len(jobs) != 1 || jobs[0].Instance != key || string(jobs[0].Variables) != `{"total":1.50}` {
		t.Fatalf("the activated jobs are %+v", jobs)
	}
	retry := camunda.UpdateJobRequest{Key: jobs[0].Key, Changeset: camunda.JobChangeset{Retries: new(9)}}
	enginetest.Refused(t, enginetest.Err(s.UpdateJob.Call(ctx, worker, retry)), mortise.ErrForbidden)
	done := camunda.CompleteJobRequest{Key: jobs[0].Key}
	enginetest.Refused(t, enginetest.Err(s.CompleteJob.Call(ctx, stranger, done)), mortise.ErrNotFound)
	enginetest.Must(s.CompleteJob.Call(ctx, worker, done))(t)
	enginetest.Equal(t, enginetest.Must(s.GetInstance.Call(ctx, viewer, key))(t).State, "COMPLETED")

	// A search names no tenant, and still needs its role.
	all := camunda.SearchRequest{}
	enginetest.Equal(t, enginetest.Must(s.SearchInstances.Call(ctx, viewer, all))(t).Page.Total, 1)
	enginetest.Equal(t, enginetest.Must(s.SearchInstances.Call(ctx, stranger, all))(t).Page.Total, 0)
	enginetest.Refused(t, enginetest.Err(s.SearchInstances.Call(ctx, sender(mortise.RoleMonitor, ""), all)), mortise.ErrForbidden)

	trail := enginetest.Must(node.Engine.Tenant("acme").Audit(ctx, mortise.AuditFilter{}, mortise.Paging{}))(t).Items
	audited := map[string]string{}
	for _, entry := range trail {
		audited[entry.Action] = entry.Actor
	}
	if len(trail) != 2 || audited["deploy"] != "editor" || audited["start"] != "worker" {
		t.Errorf("the audit trail is %+v", trail)
	}

	start.Await, start.Timeout = true, 1
	_, err := s.StartInstance.Call(ctx, worker, start)
	if _, ok := errors.AsType[*camunda.TimeoutError](err); !ok || fault.CodeOf(err) != fault.LimitExceeded {
		t.Errorf("a wait that ran out gave %v", err)
	}
}
