package rest_test

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestWhatHasEndedIsFound(t *testing.T) {
	onEachStore(t, func(s *site) {
		job := func() string {
			check(s, s.engine.Advance(s.Context(), time.Minute))
			return s.activate(`"maxJobsToActivate":1,"worker":"till"`).at("jobs.0.jobKey")
		}
		paid := s.start(`"variables":{"orderId":"o"}`)
		done := job()
		s.do("POST jobs/"+done+"/failure", `{"retries":0,"errorMessage":"no line"}`).is(204)
		incident := s.search("incidents", `{"state":"ACTIVE"}`).at("items.0.incidentKey")
		s.do("POST incidents/"+incident+"/resolution", "").is(204)
		s.do("POST jobs/"+job()+"/completion", `{}`).is(204)
		task := s.search("user-tasks", `{"state":"CREATED"}`).at("items.0.userTaskKey")
		s.do("POST user-tasks/"+task+"/completion", `{}`).is(204)

		s.start(`"variables":{}`)
		threw := job()
		s.do("POST jobs/"+threw+"/error", `{"errorCode":"DECLINED"}`).is(204)
		canceled := s.start(`"startInstructions":[{"elementId":"charge"},{"elementId":"review"}]`)
		withdrawn := job()
		s.do("POST process-instances/"+canceled+"/cancellation", "").is(204)
		s.start(`"variables":{}`)
		open := job()

		s.search("jobs", `{}`).has("items.*.jobKey", done, threw, withdrawn, open).has("items.*.state", "COMPLETED", "ERROR_THROWN", "CANCELED", "CREATED")
		s.search("jobs", `{"state":"COMPLETED"}`).has("items.*.worker", "till").has("items.*.endTime", "2030-01-01T00:02:00Z").has("items.*.customHeaders.currency", "EUR")
		s.search("jobs", `{"errorCode":"DECLINED"}`).has("items.*.jobKey", threw)
		s.search("user-tasks", `{"candidateGroup":"sales"}`).has("items.*.state", "COMPLETED", "CANCELED")
		s.search("user-tasks", `{"state":{"$neq":"CREATED"},"processInstanceVariables":[{"name":"orderId","value":"\"o\""}]}`).has("items.*.userTaskKey", task)
		s.do("GET user-tasks/"+task, "").is(200).has("completionDate", "2030-01-01T00:02:00Z")
		s.search("incidents", `{"state":"ACTIVE"}`).has("items", "[]")
		s.search("incidents", `{"processInstanceKey":?}`, paid).has("items.*.state", "RESOLVED").has("items.*.jobKey", done)
		s.do("GET incidents/"+incident, "").is(200).has("errorMessage", "no line")
		s.search("element-instances", `{"elementId":"charge"}`).has("items.*.state", "COMPLETED", "TERMINATED", "TERMINATED", "ACTIVE")
		s.search("variables", `{"name":"orderId","value":"\"o\""}`).has("items.*.processInstanceKey", paid)
	})
}

func TestAListOfAnyLengthIsPaged(t *testing.T) {
	s := onSQLite(t)
	many := map[string]int{}
	for i := range 50_001 {
		many["v"+strconv.Itoa(i)] = i
	}
	_, err := s.engine.Tenant("").Start(t.Context(), "order", many)
	check(t, err)
	first := s.do("POST variables/search", `{"page":{"limit":2}}`).is(200).has("items.*.name", "v0", "v1").has("page.totalItems", "50001")
	s.do("POST variables/search", `{"page":{"limit":1,"after":?}}`, first.at("page.endCursor")).has("items.*.name", "v10")
}

func TestAPageOfLongValuesIsCutOrRefused(t *testing.T) {
	s := onSQLite(t)
	for range 18 {
		_, err := s.engine.Tenant("").Start(t.Context(), "order", map[string]string{"text": strings.Repeat("x", 4_000_000)})
		check(t, err)
	}
	s.do("POST variables/search", "").is(200).has("page.totalItems", "18").has("items.0.isTruncated", "true")
	s.do("POST variables/search?truncateValues=false", "").is(413)
	s.do("POST variables/search?truncateValues=false", `{"page":{"limit":1}}`).is(200).has("items.0.isTruncated", "false")
}
