package rest_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestALateFailureCounts(t *testing.T) {
	s := onSQLite(t)
	s.start(`"variables":{}`)
	job := s.activate(`"maxJobsToActivate":1`).at("jobs.0.jobKey")
	check(t, s.engine.Advance(t.Context(), 2*time.Minute))
	s.do("POST jobs/"+job+"/failure", `{"retries":0,"errorMessage":"too slow"}`).is(204)
	s.search("incidents", `{}`).has("items.*.errorMessage", "too slow")
	s.do("POST jobs/"+job+"/failure", `{"retries":2}`).is(409)
}

// echoVersion deploys another version of the process echo, and returns its key.
func (s *site) echoVersion(tenant, name string) string {
	s.Helper()
	data, err := os.ReadFile("testdata/echo.bpmn")
	check(s, err)
	d, err := s.engine.Tenant(tenant).Deploy(s.Context(), mortise.Document{Data: bytes.Replace(data, []byte(`id="start"`), []byte(`id="start" name="`+name+`"`), 1)})
	check(s, err)
	return d.Definitions[0].Key.String()
}

// runEcho runs an instance to its end, and returns the answer to its start.
func (s *site) runEcho() answer {
	s.Helper()
	started := s.do("POST process-instances", `{"processDefinitionId":"echo"}`).is(200)
	s.do("POST jobs/"+s.poll("echo", "-1").at("jobs.0.jobKey")+"/completion", `{}`).is(204)
	return started
}

func TestDeletingTheLatestVersionFallsBack(t *testing.T) {
	onEachStore(t, func(s *site) {
		second, third, fourth := s.echoVersion("", "2"), s.echoVersion("", "3"), s.echoVersion("", "4")
		s.do("POST resources/"+third+"/deletion", `{}`).is(200)
		s.runEcho().has("processDefinitionKey", fourth)
		s.do("POST resources/"+fourth+"/deletion", `{}`).is(200).has("batchOperation", "null")
		s.runEcho().has("processDefinitionKey", second)
		s.do("POST resources/"+second+"/deletion", `{}`).is(200)
		first := s.runEcho().has("processDefinitionVersion", "1").at("processDefinitionKey")
		s.do("POST resources/"+first+"/deletion", `{}`).is(200)
		s.do("POST process-instances", `{"processDefinitionId":"echo"}`).is(404)
	})
}

func TestDeleteHistoryErasesThatVersionsInstances(t *testing.T) {
	s := onSQLite(t)
	const withHistory = `{"deleteHistory":true}`
	own := s.search("process-definitions", `{"processDefinitionId":"echo"}`).at("items.0.processDefinitionKey")
	s.do("POST resources/"+own+"/deletion", `{}`).is(200)
	s.echoVersion(mortise.SharedTenant, "1")
	shared := s.echoVersion(mortise.SharedTenant, "2")
	kept := s.runEcho().has("processDefinitionVersion", "2").at("processInstanceKey")
	s.do("POST resources/"+shared+"/deletion", withHistory).is(400)

	own = s.echoVersion("", "own")
	s.runEcho().has("processDefinitionKey", own).has("processDefinitionVersion", "2")
	running := s.begin("echo")
	s.do("POST resources/"+own+"/deletion", withHistory).is(409)
	s.do("POST process-instances/"+running+"/cancellation", `{}`).is(204)
	operator := s.as(mortise.RoleOperator, "default")
	s.as(mortise.RoleEditor, "default").do("POST resources/"+own+"/deletion", withHistory).is(403)
	operator.do("POST resources/"+own+"/deletion", withHistory).is(200).has("batchOperation.batchOperationType", "DELETE_PROCESS_INSTANCE")
	check(t, s.engine.Advance(t.Context(), time.Minute))
	operator.search("process-instances", `{}`).has("items.*.processInstanceKey", kept)
}

func TestADeploymentListsDecisionsBeforeTheirFile(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "price.dmn").is(200).has("deployments.0.decisionDefinition.decisionDefinitionId", "discount")
}

func TestInstancesAreFoundByWhatRunsInThem(t *testing.T) {
	s := onSQLite(t)
	s.deploy("", "tasks.bpmn").is(200)
	charge := func(then, body string) string {
		instance := s.start(`"variables":{}`)
		s.do("POST jobs/"+s.activate(`"maxJobsToActivate":1`).at("jobs.0.jobKey")+"/"+then, body).is(204)
		return instance
	}
	reviewed, stuck, retried := charge("completion", `{}`), charge("failure", `{"retries":-1}`), charge("failure", `{"retries":1}`)
	for filter, want := range map[string]string{
		`{"elementId":"review"}`:                                    reviewed,
		`{"elementId":"charge","elementInstanceState":"COMPLETED"}`: reviewed,
		`{"elementId":"review","elementInstanceState":"COMPLETED"}`: "",
		`{"elementId":"charge","hasElementInstanceIncident":true}`:  stuck,
		`{"elementId":"placed","hasElementInstanceIncident":true}`:  "",
		`{"hasRetriesLeft":true}`:                                   retried,
	} {
		s.search("process-instances", filter).has("items.*.processInstanceKey", want)
	}

	call := s.search("element-instances", `{"processInstanceKey":?,"elementId":"call"}`, s.begin("caller")).at("items.0.elementInstanceKey")
	child := s.search("process-instances", `{"parentElementInstanceKey":?}`, call).has("items.*.processDefinitionId", "echo").at("items.0.processInstanceKey")
	s.do("GET process-instances/"+child, "").has("parentElementInstanceKey", call)
}

func TestAQuotedTimeoutGetsTheFormOf88(t *testing.T) {
	s := onSQLite(t)
	for fields, nulls := range map[string]bool{`"requestTimeout":"0"`: false, `"requestTimeout":0`: true, `"variables":{"requestTimeout":"0"}`: true} {
		started := s.do("POST process-instances", `{"processDefinitionId":"order",`+fields+`}`).is(200)
		if body := started.Body.String(); strings.Contains(body, "null") != nulls {
			t.Errorf("%s gets %s", fields, body)
		}
	}
	if body := s.poll("charge", `"0"`).Body.String(); strings.Contains(body, "null") || !strings.Contains(body, "jobKey") {
		t.Errorf("an activation gets %s", body)
	}
}
