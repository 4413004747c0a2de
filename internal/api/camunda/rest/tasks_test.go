package rest_test

import (
	"context"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

const taskJob = "io.camunda.zeebe:userTask"

func (s *site) begin(process string) string {
	s.Helper()
	return s.do("POST process-instances", `{"processDefinitionId":?,"tags":["eu"]}`, process).is(200).at("processInstanceKey")
}

// poll waits for jobs of a type for so many milliseconds.
func (s *site) poll(jobType, wait string) answer {
	s.Helper()
	return s.do("POST jobs/activation", `{"type":?,"timeout":60000,"maxJobsToActivate":9,"requestTimeout":`+wait+`}`, jobType).is(200)
}

func (s *site) taskOf(instance string) answer {
	s.Helper()
	return s.search("user-tasks", `{"processInstanceKey":?}`, instance)
}

func TestAWorkerDoesATaskWithoutTheExtension(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "tasks.bpmn").is(200)
		s.startAt("review", `{}`) // which has the extension
		first := s.begin("plain")
		s.search("jobs", `{}`).has("page.totalItems", "0")
		form := s.taskOf(first).at("items.0.formKey")

		job := s.poll(taskJob, "-1").has("jobs.*.processInstanceKey", first).has("jobs.0.kind", "BPMN_ELEMENT").has("jobs.0.customHeaders",
			`{"desk":"front","io.camunda.zeebe:assignee":"clerk","io.camunda.zeebe:candidateGroups":"[\"sales\",\"support\"]","io.camunda.zeebe:formKey":"`+form+`"}`).at("jobs.0.jobKey")
		s.poll(taskJob, "-1").has("jobs", "[]")
		s.do("POST jobs/"+job+"/failure", `{"retries":1}`).is(204)
		s.poll(taskJob, "-1").has("jobs.*.jobKey", job)
		s.do("POST jobs/"+job+"/completion", `{"variables":{"by":"worker"}}`).is(204)
		task := s.taskOf(first).has("items.*.state", "COMPLETED").has("items.0.formKey", form).has("items.0.tags.*", "eu").at("items.0.userTaskKey")
		s.do("GET user-tasks/"+task+"/form", "").is(200).has("formKey", form)
		s.do("POST user-tasks/"+task+"/completion", `{}`).is(404)
		s.search("variables", `{"processInstanceKey":?}`, first).has("items.*.value", `"worker"`)
		s.search("jobs", `{"type":?}`, taskJob).has("items.*.state", "COMPLETED")
		s.search("user-tasks", `{"tags":["eu"]}`).has("items.*.userTaskKey", task)

		second := s.begin("plain")
		job = s.poll(taskJob, "-1").at("jobs.0.jobKey")
		s.do("POST user-tasks/"+s.taskOf(second).at("items.0.userTaskKey")+"/completion", `{}`).is(204)
		s.do("POST jobs/"+job+"/completion", `{}`).is(404)
		s.search("jobs", `{"processInstanceKey":?}`, second).has("items.*.state", "CANCELED")
	})
}

func TestATaskAndItsJobAreCompletedOnce(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deploy("", "tasks.bpmn").is(200)
		for range 5 {
			var instance string
			var polled answer
			enginetest.Race(
				func() error { polled = s.poll(taskJob, "60000"); return nil },
				func() error { instance = s.begin("plain"); return nil })
			task := s.taskOf(instance).at("items.0.userTaskKey")
			var byWorker, byPerson int
			enginetest.Race(
				func() error {
					byWorker = s.do("POST jobs/"+polled.at("jobs.0.jobKey")+"/completion", `{"variables":{"worker":1}}`).Code
					return nil
				},
				func() error {
					byPerson = s.do("POST user-tasks/"+task+"/completion", `{"variables":{"person":1}}`).Code
					return nil
				})
			enginetest.Equal(s, byWorker+byPerson, 204+404)
			s.search("variables", `{"processInstanceKey":?}`, instance).has("items.*.name", map[int]string{204: "worker", 404: "person"}[byWorker])
		}
	})
}

func TestAHandlerForAllTenantsDoesTheirTasks(t *testing.T) {
	s := onSQLite(t)
	s.deploy("acme", "tasks.bpmn").is(200)
	instance := s.do("POST process-instances", `{"processDefinitionId":"plain","tenantId":"acme"}`).is(200).at("processInstanceKey")
	_, err := mortise.Handle(s.engine.Engine, taskJob, func(context.Context, struct{}) (any, error) { return nil, nil })
	check(t, err)
	check(t, s.engine.Advance(t.Context(), 0))
	s.do("GET process-instances/"+instance, "").has("state", "COMPLETED")
}

// heard sends a command, and has the listener look at it and answer with a result.
func (s *site) heard(route, body, result string, look func(job answer)) (command answer) {
	s.Helper()
	done := make(chan struct{})
	go func() {
		defer close(done)
		command = s.do(route, body)
	}()
	job := s.poll("listen", "60000")
	look(job)
	s.do("POST jobs/"+job.at("jobs.0.jobKey")+"/completion", `{"result":`+result+`}`).is(204)
	<-done
	return command
}

func TestACommandAnswersWhatItsListenerSays(t *testing.T) {
	const agree, deny = `{}`, `{"type":"userTask","denied":true,"deniedReason":"not today"}`
	onEachStore(t, func(s *site) {
		s.deploy("", "tasks.bpmn").is(200)
		instance := s.begin("heard")
		creating := s.poll("listen", "-1")
		s.do("POST jobs/"+creating.at("jobs.0.jobKey")+"/completion", `{}`).is(204)
		found := s.taskOf(instance)
		key, form := found.at("items.0.userTaskKey"), found.at("items.0.formKey")
		creating.has("jobs.0.userTask.userTaskKey", key).has("jobs.0.userTask.formKey", form)
		task := "user-tasks/" + key
		told := func(state, action string, changed ...string) func(answer) {
			return func(job answer) {
				job.has("jobs.0.userTask.userTaskKey", key).has("jobs.0.userTask.formKey", form).has("jobs.0.userTask.action", action).has("jobs.0.userTask.changedAttributes.*", changed...)
				s.search("user-tasks", `{"state":?}`, state).has("items.*.userTaskKey", key)
				s.do("POST "+task+"/completion", `{}`).is(409)
			}
		}

		denial := "the change to task " + key + " was denied by a listener: not today"
		s.heard("POST "+task+"/assignment", `{"assignee":"a"}`, deny, told("ASSIGNING", "assign", "assignee")).is(409).has("detail", denial)
		s.heard("POST "+task+"/assignment", `{"assignee":"b","action":"hand over"}`, agree, told("ASSIGNING", "hand over", "assignee")).is(204)
		s.heard("DELETE "+task+"/assignee", ``, deny, told("ASSIGNING", "unassign", "assignee")).is(409)
		s.heard("PATCH "+task, `{"changeset":{"priority":9,"dueDate":"2031-01-01T00:00:00Z"}}`, agree, told("UPDATING", "update", "dueDate", "priority")).is(204)
		variables := "PUT element-instances/" + found.at("items.0.elementInstanceKey") + "/variables"
		s.heard(variables, `{"variables":{"denied":1}}`, deny, told("UPDATING", "update", "variables")).is(409).has("detail", denial)
		s.heard(variables, `{"variables":{"agreed":1}}`, agree, told("UPDATING", "update", "variables")).is(204)
		s.search("variables", `{"name":{"$in":["denied","agreed"]}}`).has("items.*.name", "agreed")
		s.heard("POST "+task+"/completion", `{"action":"reject"}`, deny, told("COMPLETING", "reject")).is(409).has("detail", denial)
		s.do("GET "+task, "").has("state", "CREATED").has("assignee", "b").has("priority", "9")
		s.do("POST "+task+"/completion", `{"action":?}`, strings.Repeat("x", 300)).is(413)
		s.heard("POST "+task+"/completion", `{}`, agree, told("COMPLETING", "complete")).is(204)
		s.do("GET process-instances/"+instance, "").has("state", "COMPLETED")
	})
}

func TestACommandEndsWithItsTaskOrItsNode(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "tasks.bpmn").is(200)
	complete := func(meanwhile func(instance, task string)) answer {
		instance := s.begin("heard")
		s.do("POST jobs/"+s.poll("listen", "-1").at("jobs.0.jobKey")+"/completion", `{}`).is(204)
		task, answered := s.taskOf(instance).at("items.0.userTaskKey"), make(chan answer)
		go func() { answered <- s.do("POST user-tasks/"+task+"/completion", `{}`) }()
		s.poll("listen", "60000")
		meanwhile(instance, task)
		return <-answered
	}
	complete(func(instance, task string) {
		s.do("POST process-instances/"+instance+"/cancellation", `{}`).is(204)
		s.poll("listen", "-1").has("jobs.*.listenerEventType", "CANCELING").has("jobs.0.userTask.userTaskKey", task)
	}).is(404)
	complete(func(string, string) { s.engine.Drain(t.Context()) }).is(504)
}

func TestATasksJobFollowsItsInstance(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "tasks.bpmn").is(200)
	suspended, instance := s.begin("plain"), s.begin("plain")
	key, err := mortise.ParseKey(suspended)
	check(t, err)
	check(t, s.engine.Tenant("").Suspend(t.Context(), key))
	const one = `{"type":?,"timeout":60000,"maxJobsToActivate":1,"requestTimeout":-1}`
	job := s.do("POST jobs/activation", one, taskJob).has("jobs.*.processInstanceKey", instance).at("jobs.0.jobKey")
	check(t, s.engine.Tenant("").Unsuspend(t.Context(), key))
	failing := s.poll(taskJob, "-1").has("jobs.*.processInstanceKey", suspended).at("jobs.0.jobKey")

	s.do("POST jobs/"+failing+"/failure", `{"retries":0}`).is(204)
	s.do("POST user-tasks/"+s.taskOf(suspended).at("items.0.userTaskKey")+"/completion", `{}`).is(204)
	s.do("GET process-instances/"+suspended, "").has("state", "COMPLETED").has("hasIncident", "false")

	order := s.search("process-definitions", `{"processDefinitionId":"order"}`).at("items.0.processDefinitionKey")
	s.do("POST process-instances/"+instance+"/migration",
		`{"targetProcessDefinitionKey":?,"mappingInstructions":[{"sourceElementId":"sign","targetElementId":"review"}]}`, order).is(204)
	s.do("POST jobs/"+job+"/completion", `{}`).is(404)
	s.poll(taskJob, "-1").has("jobs", "[]")
	s.taskOf(instance).has("items.*.state", "CREATED").has("items.*.elementId", "review")
}
