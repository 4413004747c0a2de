package rest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestFilters(t *testing.T) {
	onEachStore(t, func(s *site) {
		var keys []string
		for i, name := range []string{"a*b", "axb", "c"} {
			keys = append(keys, s.startAt("review", fmt.Sprintf(`{"name":%q,"n":%d}`, name, i)))
			task := "user-tasks/" + s.search("user-tasks", `{"processInstanceKey":?}`, keys[i]).at("items.0.userTaskKey")
			s.do("PATCH "+task, fmt.Sprintf(`{"changeset":{"priority":%d,"candidateUsers":["all",%q]}}`, i*10, name)).is(204)
			if i < 2 {
				s.do("POST "+task+"/assignment", `{"assignee":?}`, name).is(204)
			}
			check(s, s.engine.Advance(s.Context(), time.Hour))
		}
		matches := func(what, filter string, want ...int) {
			s.Helper()
			var wanted []string
			for _, i := range want {
				wanted = append(wanted, keys[i])
			}
			s.search(what, filter).has("items.*.processInstanceKey", wanted...)
		}
		for filter, want := range map[string][]int{
			`{"assignee":"axb"}`:                                      {1},
			`{"assignee":{"$neq":"axb"}}`:                             {0, 2},
			`{"assignee":{"$in":["a*b","axb"]}}`:                      {0, 1},
			`{"assignee":{"$in":[]}}`:                                 {0, 1, 2},
			`{"assignee":{"$notIn":[],"$in":["axb"]}}`:                {1},
			`{"assignee":"a\u0000"}`:                                  {},
			`{"assignee":{"$notIn":["a*b","axb"]}}`:                   {2},
			`{"assignee":{"$exists":false}}`:                          {2},
			`{"assignee":{"$like":"a?b"}}`:                            {0, 1},
			`{"assignee":{"$like":"a\\**"}}`:                          {0},
			`{"assignee":{"$like":"a.b"}}`:                            {},
			`{"candidateUser":"c"}`:                                   {2},
			`{"candidateUser":{"$neq":"c"}}`:                          {0, 1},
			`{"priority":0}`:                                          {0},
			`{"priority":{"$gt":0,"$lte":10}}`:                        {1},
			`{"$or":[{"priority":20},{"assignee":"a*b"}]}`:            {0, 2},
			`{"creationDate":{"$gte":"2030-01-01T02:00:00+01:00"}}`:   {1, 2},
			`{"processInstanceVariables":[{"name":"n","value":"1"}]}`: {1},
			`{"localVariables":[{"name":"n","value":"1"}]}`:           {},
		} {
			matches("user-tasks", filter, want...)
		}
		s.do("POST process-instances/"+keys[1]+"/cancellation", "").is(204)
		matches("process-instances", `{"state":"TERMINATED"}`, 1)
		matches("process-instances", `{"endDate":{"$exists":false}}`, 2, 0)
		matches("process-instances", `{"startDate":{"$gte":"2030-01-01T01:00:00Z","$lte":"2030-01-01T01:00:00Z"}}`, 1)
		matches("process-instances", `{"processInstanceKey":{"$in":["`+keys[0]+`",`+keys[0]+`,"-1","999999999"]}}`, 0)
		matches("element-instances", `{"type":"USER_TASK","state":"TERMINATED"}`, 1)
	})
}

func TestDraftsAreNoVersions(t *testing.T) {
	onEachStore(t, func(s *site) {
		tenant := s.engine.Tenant("")
		d, err := tenant.Definition(s.Context(), "echo")
		check(s, err)
		d, err = tenant.SaveDraft(s.Context(), "echo", d.ETag, append(d.Document, '\n'))
		check(s, err)
		versions := func(latest string, want ...string) {
			s.Helper()
			s.search("process-definitions", `{"processDefinitionId":"echo","isLatestVersion":`+latest+`}`).has("items.*.version", want...)
		}
		versions("true", "1")
		versions("false", "1")
		_, err = tenant.PublishDefinition(s.Context(), "echo", d.ETag)
		check(s, err)
		versions("true", "2")
		versions("false", "1", "2")
	})
}

func TestPageFollowsOnFromARecordThatHasGone(t *testing.T) {
	onEachStore(t, func(s *site) {
		keys := []string{s.startAt("review", `{}`), s.startAt("review", `{}`), s.startAt("review", `{}`)}
		first := s.do("POST user-tasks/search", `{"page":{"limit":1}}`).has("items.*.processInstanceKey", keys[0]).has("page.totalItems", "3")
		s.do("POST process-instances/"+keys[0]+"/cancellation", "").is(204)
		s.do("POST user-tasks/search", `{"page":{"after":?}}`, first.at("page.endCursor")).has("items.*.processInstanceKey", keys[1:]...)
	})
}

func TestPagesAddUpToTheWholeList(t *testing.T) {
	s := onSQLite(t)
	for i := range 6 {
		s.start(fmt.Sprintf(`"variables":{"a":%d,"b":"%s%d"}`, i%3, strings.Repeat("long", 100), i%2))
	}
	rapid.Check(t, func(t *rapid.T) {
		sort := fmt.Sprintf(`"sort":[{"field":%q,"order":%q}]`,
			rapid.SampledFrom([]string{"name", "value", "scopeKey"}).Draw(t, "field"), rapid.SampledFrom([]string{"ASC", "desc"}).Draw(t, "order"))
		limit := rapid.IntRange(3, 13).Draw(t, "limit")
		page := func(place string) answer {
			return s.do("POST variables/search", fmt.Sprintf(`{%s,"page":{%s"limit":%d}}`, sort, place, limit)).is(200)
		}
		whole := strings.Fields(s.do("POST variables/search", "{"+sort+"}").at("items.*.variableKey"))
		if len(whole) != 12 {
			t.Fatalf("there are %d variables", len(whole))
		}
		place := ""
		for from := 0; from < len(whole); from += limit {
			want := whole[from:min(from+limit, len(whole))]
			page(fmt.Sprintf(`"from":%d,`, from)).has("items.*.variableKey", want...)
			next := page(place).has("items.*.variableKey", want...)
			page(fmt.Sprintf(`"before":%q,`, next.at("page.startCursor"))).has("items.*.variableKey", whole[max(from-limit, 0):from]...)
			place = fmt.Sprintf(`"after":%q,`, next.at("page.endCursor"))
			if len(next.at("page.endCursor")) > 300 {
				t.Fatalf("clients refuse the cursor in %s", place)
			}
		}
		page(place).has("items", "[]")
	})
}

func FuzzRequest(f *testing.F) {
	s, all := onSQLite(f), routes(f)
	key := s.startAt("review", `{"n":1}`)
	// These would wait.
	all = slices.DeleteFunc(all, func(route string) bool { return route == "POST jobs/activation" || route == "POST process-instances" })
	for i := range all {
		for _, body := range []string{
			`null`, `{"variables":{"a":1}}`, `{"changeset":{"dueDate":"","timeout":"1"}}`, `{"filter":{"tenantId":{"$in":[null,""]},"$or":[{}]}}`,
			`{"filter":{"variableKey":9223372036854775807},"page":{"before":"W3t9LHt9XQ=="}}`, `{"activateInstructions":[{"variableInstructions":[{}]}]}`,
		} {
			f.Add(uint8(i), body)
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, body string) {
		s := &site{TB: t, engine: s.engine, handler: s.handler}
		if a := s.do(strings.Replace(all[int(route)%len(all)], "{key}", key, 1), body); a.Code >= 500 {
			t.Errorf("%s: %d %s", a.request, a.Code, a.Body)
		}
	})
}

func TestVariableFilters(t *testing.T) {
	s := onSQLite(t)
	// Go escapes the ampersand, and Python the accent.
	key := s.startAt("review", `{"name":"R\u0026D caf\u00e9","list":[1.50, {"a": "\"b\/"}]}`)
	s.startAt("review", `{}`)
	const name = `"R&D café"`
	s.search("variables", `{"name":"name"}`).has("items.*.value", name)
	s.search("variables", `{"name":"list"}`).has("items.*.value", `[1.50,{"a":"\"b/"}]`)
	s.search("variables", `{"value":{"$like":"*R&D*"}}`).has("items.*.name", "name")
	s.search("process-instances", `{"variables":[{"name":"name","value":?}]}`, name).has("items.*.processInstanceKey", key)
	s.search("process-instances", `{"variables":[{"name":"name","value":{"$neq":"1"}}]}`).has("items.*.processInstanceKey", key)
}

func TestUnknownStatesAreRefused(t *testing.T) {
	s := onSQLite(t)
	for what, filter := range map[string]string{
		"process-instances": `{"state":"CANCELED"}`,
		"element-instances": `{"state":{"$neq":"active"}}`,
		"incidents":         `{"state":"OPEN"}`,
	} {
		s.do("POST "+what+"/search", `{"filter":`+filter+`}`).is(400)
	}
	s.search("user-tasks", `{"state":{"$in":["CREATED","ASSIGNING"]}}`)
	s.do("POST messages/publication", `{"name":"m","correlationKey":1}`).is(400).has("detail", `"correlationKey" must be a string`)
}

func TestFailureWithoutAMessageShows(t *testing.T) {
	s := onSQLite(t)
	s.start(`"variables":{"orderId":"o"}`)
	job := s.activate(`"maxJobsToActivate":1`).at("jobs.0.jobKey")
	s.do("POST jobs/"+job+"/failure", `{"retries":1}`).is(204)
	s.search("jobs", `{"state":"FAILED","hasFailedWithRetriesLeft":true}`).has("items.*.jobKey", job)
}
