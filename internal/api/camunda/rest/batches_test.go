package rest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func (s *site) batch(command, body string, values ...string) string {
	s.Helper()
	return s.do("POST process-instances/"+command, body, values...).is(200).at("batchOperationKey")
}

func (s *site) itemsOf(batch string) answer {
	s.Helper()
	return s.search("batch-operation-items", `{"batchOperationKey":?}`, batch)
}

func TestABatchIsSuspendedResumedAndCanceled(t *testing.T) {
	onEachStore(t, func(s *site) {
		const instances = 35 // more than one piece
		for i := range instances {
			s.run("order", fmt.Sprintf(`{"n":%d}`, i))
		}
		s.run("echo", `{}`)
		stopped := s.batch("cancellation", `{"filter":{"processDefinitionId":"echo"}}`)
		s.do("POST batch-operations/"+stopped+"/suspension", "").is(204)
		s.do("POST batch-operations/"+stopped+"/cancellation", "").is(204)
		s.do("POST batch-operations/"+stopped+"/resumption", "").is(409)
		s.itemsOf(stopped).has("items.*.state", "CANCELED")
		s.search("process-instances", `{"batchOperationKey":?}`, stopped).has("items.*.processDefinitionId", "echo")

		s.do("POST process-instances/cancellation", `{}`).is(400)
		s.do("POST process-instances/cancellation", `{"filter":{"processInstanceKey":{"$in":[]}}}`).is(400)
		s.do("POST process-instances/deletion", `{"filter":{"$or":[{"variables":[{"name":"n","value":{"$in":[],"$notIn":[]}}]}]}}`).is(400)
		for _, test := range []string{`{}`, `{"$in":null}`, `{"$eq":null}`} { // as JavaScript writes a value that is missing
			s.do("POST process-instances/cancellation", `{"filter":{"processInstanceKey":`+test+`}}`).is(400)
		}
		s.do("POST process-instances/cancellation", `{"filter":{"$or":[{}]}}`).is(400)
		s.do("POST process-instances/cancellation", `{"filter":{"variables":[{"name":"n","value":null}]}}`).is(400)
		s.do("POST process-instances/cancellation", `{"filter":{"colour":"red"}}`).is(400)
		batch := s.batch("cancellation", `{"filter":{"processDefinitionId":{"$like":"or*","$in":[]},"state":"COMPLETED"}}`)
		s.do("POST batch-operations/"+batch+"/suspension", "").is(204)
		s.settle()
		s.do("GET batch-operations/"+batch, "").has("state", "SUSPENDED").has("operationsCompletedCount", "0")
		s.itemsOf(batch).has("items.*.state", strings.Fields(strings.Repeat("ACTIVE ", instances))...)
		s.do("POST batch-operations/"+batch+"/resumption", "").is(204)
		s.settle()
		s.search("batch-operations", `{"state":"COMPLETED","operationType":"CANCEL_PROCESS_INSTANCE"}`).has("items.*.operationsCompletedCount", fmt.Sprint(instances))
		s.itemsOf(batch).has("items.*.state", strings.Fields(strings.Repeat("COMPLETED ", instances))...)
		s.search("process-instances", `{"state":"ACTIVE"}`).has("items.*.processDefinitionId", "echo")

		s.batch("deletion", `{"filter":{"variables":[{"name":"n","value":{"$in":["1","2"]}}]}}`)
		s.settle()
		s.search("process-instances", `{}`).has("page.totalItems", fmt.Sprint(instances+1-2))

		check(s, s.engine.Tenant(mortise.DefaultTenant).SetRetention(s.Context(), "", mortise.RetentionPolicy{Instances: time.Hour}))
		check(s, s.engine.Advance(s.Context(), 2*time.Hour))
		check(s, s.engine.Core.Sweep(s.Context()))
		s.search("batch-operation-items", `{}`).has("page.totalItems", "0")
	})
}

func TestBatchesMoveAndMigrate(t *testing.T) {
	s := onSQLite(t)
	moved, skipped, refused := s.run("order", `{}`), s.startAt("shipment", `{}`), s.run("echo", `{}`)
	echo := s.search("element-instances", `{"processInstanceKey":?,"state":"ACTIVE"}`, refused).at("items.0.elementId")
	batch := s.batch("modification", `{"filter":{},"moveInstructions":[{"sourceElementId":"charge","targetElementId":"review"},{"sourceElementId":?,"targetElementId":"nowhere"}]}`, echo)
	s.settle()
	s.itemsOf(batch).has("items.*.processInstanceKey", moved, skipped, refused).has("items.*.state", "COMPLETED", "SKIPPED", "FAILED").
		has("items.2.errorMessage", `process "echo" has no element "nowhere"`)
	s.do("GET batch-operations/"+batch, "").has("operationsFailedCount", "1").has("batchOperationType", "MODIFY_PROCESS_INSTANCE")
	s.search("user-tasks", `{}`).has("items.*.processInstanceKey", moved)

	target := s.search("process-definitions", `{"processDefinitionId":"order"}`).at("items.0.processDefinitionKey")
	s.batch("migration", `{"filter":{"processDefinitionId":"echo"},"migrationPlan":{"targetProcessDefinitionKey":?,"mappingInstructions":[{"sourceElementId":?,"targetElementId":"charge"}]}}`, target, echo)
	s.settle()
	s.do("GET process-instances/"+refused, "").has("processDefinitionKey", target)

	empty := s.batch("cancellation", `{"filter":{"processDefinitionId":"none","processInstanceKey":{"$notIn":[]},"$or":[],"variables":[],"tags":[]}}`)
	s.settle()
	s.do("GET batch-operations/"+empty, "").has("state", "COMPLETED").has("operationsTotalCount", "0")
	s.search("process-instances", `{"state":"ACTIVE"}`).has("page.totalItems", "3")
}

func TestABatchIsForOneTenant(t *testing.T) {
	s := onSQLite(t)
	s.deploy("acme", "order.bpmn").is(200)
	s.start(`"tenantId":"acme"`)
	own := s.start(`"tenantId":"<default>"`)
	s.do("POST process-instances/cancellation", `{"filter":{}}`).is(400)
	s.as(mortise.RoleOperator, "acme").batch("cancellation", `{"filter":{}}`)
	s.settle()
	s.as(mortise.RoleAdmin).search("process-instances", `{"state":"ACTIVE"}`).has("items.*.processInstanceKey", own)
}
