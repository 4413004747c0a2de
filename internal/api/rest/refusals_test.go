package rest_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/rest"
)

func TestBadInputIsRefusedWithItsPlace(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	s.deployOrder()
	for _, c := range []struct{ do, body, detail string }{
		{"POST T/instances", "{\n  \"process\": order}", `the body is not valid JSON at line 2, column 14: invalid character 'o' looking for beginning of value`},
		{"POST T/instances", `{"process": "order"`, "the body is not valid JSON: it breaks off after 19 bytes"},
		{"POST T/instances", `{"process": "order"} {}`, "the body is not valid JSON: more follows its first value"},
		{"POST T/instances", `{"process": "order", "vars": {}}`, `the body has an unknown field "vars"`},
		{"POST T/instances", `{"process": 1}`, `the field "process" must be a string, and is a JSON number`},
		{"POST T/instances", `[]`, "the body must be an object, and is a JSON array"},
		{"POST T/instances", "{\"process\": \"\xff\"}", "the body is not valid UTF-8"},
		{"POST T/instances", `{"process": "order", "wait": 5}`, `the field "wait" must be a string, and is a JSON number`},
		{"POST T/instances", `{"process": "order", "wait": "5s"}`, `the field "wait": "5s" is not a duration: write an ISO 8601 duration, like PT30S, PT1H30M or P3DT12H`},
		{"POST T/messages", `{"name": "m", "key": true}`, `the field "key": it must be a string or a number`},
		{activateJobs, `{"type": "charge", "max": 1.5}`, `the field "max" must be a whole number, and is a JSON number 1.5`},
		{"POST T/instances/1/cancel", `{"force": true}`, `the body has an unknown field "force"`},
		{"POST T/jobs/report", `{"reports": [{"job": "1"}, {"job": 2}]}`, `the field "reports[1].job" must be a string, and is a JSON number`},
		{"POST T/jobs/report", `{"reports": [{"job": "1"}, 2]}`, `the field "reports[1]" must be an object, and is a JSON number`},
		{"POST T/jobs/report", `{"reports": [{"job": "1"}, {"failure": {"msg": ""}}]}`, `the field "reports[1].failure" has an unknown field "msg"`},
		{"POST T/jobs/report", `{"reports": [{}, {}, {"error": {"code": true}}]}`, `the field "reports[2].error.code": it must be a string or a number`},
		{"POST T/jobs/report", `{"reports": [{"result": {"adHoc": {"activate": [{}, {"Element": 1}]}}}]}`, `the field "reports[0].result.adHoc.activate[1].Element" must be a string, and is a JSON number`},
		{"POST T/jobs/report", `{"next": [{"type": "a"}, {"type": "b", "max": -1}]}`, `next[1]: max, lease and wait must not be negative`},
		{"POST T/operations", `{"action": "cancel", "instances": ["1", 2]}`, `the field "instances[1]" must be a string, and is a JSON number`},
		{"POST T/operations", `{"action": "modify", "all": true, "moves": [{"from": "a", "to": "b"}, {"from": "a"}]}`, `moves[1] needs both "from" and "to"`},
		{"POST T/operations", `{"action": "cancel", "filter": {}}`, `the operation would reach every active instance; give a filter, or set "all"`},
		{"POST T/operations", `{"action": "cancel", "all": true, "filter": {"process": ""}}`, `the field "filter.process" is empty; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "order", "businessId": ""}}`, `the field "filter.businessId" is empty; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "order", "element": ""}}`, `the field "filter.element" is empty; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "order", "businessId": null}}`, `the field "filter.businessId" is null; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "erase", "filter": {"process": "order", "startedBefore": null}}`, `the field "filter.startedBefore" is null; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "order"}, "instances": null}`, `the field "instances" is null; give it a value, or leave it out`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "nothing", "businessId": 17}}`, `there is no process "nothing"`},
		{"POST T/operations", `{"action": "cancel", "filter": {"process": "order", "version": 0}}`, `the field "filter.version" is 0; give it a value, or leave it out`},
		{"POST T/jobs/1/fail", `{"retries": -1}`, `retries is -1, and must not be negative; 0 leaves the job no try`},
		{"POST T/jobs/1/fail", `{"activation": -1}`, `the activation is -1, and must not be negative`},
		{"POST T/jobs/1/release", `{"activation": -1}`, `the activation is -1, and must not be negative`},
		{"POST T/jobs/1/renew", `{"activation": -1}`, `the activation is -1, and must not be negative`},
		{"POST T/jobs/1/heartbeat", `{"activation": -1}`, `the activation is -1, and must not be negative`},
		{"GET T/instances?limit=ten", "", `the query parameter limit is "ten": invalid integer`},
		{"GET T/instances?roots=maybe", "", `the query parameter roots is "maybe": invalid boolean`},
		{"GET T/instances?startedAfter=today", "", `the query parameter startedAfter is "today": invalid date/time for format 2006-01-02T15:04:05.999999999Z07:00`},
		{"GET T/instances/1?wait=5s", "", `the query parameter wait: "5s" is not a duration: write an ISO 8601 duration, like PT30S, PT1H30M or P3DT12H`},
		{"GET T/instances?limit=501", "", "the limit is 501, and must be between 1 and 500"},
		{"GET T/kv?prefx=a", "", `unknown query parameter "prefx"; this route takes limit, cursor, prefix`},
	} {
		s.run(step{do: c.do, body: c.body, code: mortise.ErrInvalidRequest, want: fmt.Sprintf(`{"detail": %q}`, c.detail)})
	}
	for code, steps := range map[mortise.Code][]step{
		mortise.ErrInvalidRequest: {
			{do: "POST T/instances", body: `{"process": "order", "variables": [1]}`},
			{do: "POST T/instances", body: `{"process": "or\u0000der"}`},
			{do: "POST T/instances", body: startOrder, header: headers{"Content-Encoding": "gzip"}},
			{do: activateJobs, body: `{"type": "charge", "max": -1}`},
			{do: activateJobs, body: `{"type": "charge", "lease": "-PT1S"}`},
			{do: "GET T/instances?state=active&state=canceled"}, {do: "GET T/instances?state=done"}, {do: "GET T/instances?cursor=x"}, {do: "GET T/instances?process=%zz"},
			{do: "GET T/instances?process=a%00"}, {do: "GET T/tasks?instance=x"}, {do: "GET T/tasks?instance=0"},
			{do: "GET T/definitions?kind=model"}, {do: "GET T/definitions/order/versions/one"}, {do: "GET T/kv/a%00"}, {do: "GET T/kv/%ff"},
			{do: "DELETE T/instances", status: 405, gets: headers{"Allow": "GET, POST"}},
		},
		mortise.ErrIdentifierWhitespace: {
			{do: "POST T/instances"}, {do: "POST T/instances", body: `{"process": "order "}`},
			{do: "POST T/instances", body: `{"process": "order", "businessId": "\u2003x"}`},
			{do: "POST T/instances", body: `{"process": "order", "businessId": " "}`},
			{do: "POST T/messages", body: `{"name": ""}`}, {do: activateJobs},
			{do: "GET T/definitions/%20order"}, {do: "GET T/definitions//document"}, {do: "PUT T/kv/a%C2%A0", body: "1"}, {do: "DELETE T/kv/"},
		},
		mortise.ErrTenantScopeInvalid: {
			{do: "GET /api/v1/tenants//instances"}, {do: "GET /api/v1/tenants/%20/kv/a"}, {do: "GET /api/v1/tenants/acme%20/definitions"},
			{do: "POST /api/v1/tenants/a%00/instances", body: startOrder},
			{do: "POST /api/v1/tenants/*/messages", body: `{"name": "m"}`}, {do: "POST /api/v1/tenants/*/runtime/pause"},
		},
		mortise.ErrNotFound: {
			{do: "GET /"}, {do: "GET T/nothing"}, {do: "GET T/instances/x"}, {do: "GET T/instances/0"}, {do: "GET T/instances/-1"}, {do: "GET T/instances/7"}, {do: "GET T/definitions/order/versions/0"},
			{do: "GET T/instances/99999999999999999999/history"}, {do: "POST T/jobs/9223372036854775807/complete"},
			{do: "POST T/instances", body: `{"process": "Order"}`},
		},
	} {
		for _, st := range steps {
			st.code = code
			s.run(st)
		}
	}
	s.run(
		step{do: "GET T/instances", want: `{"items": []}`},
		step{do: "POST T/instances", header: headers{"Content-Type": "text/plain", "Accept": "application/problem+json"},
			body: "\ufeff" + `{"process": "order", "variables": null, "wait": null, "businessId": null}`, status: 201, gets: headers{"Content-Type": "application/json"}},
	)
}

func TestAnEmptyDurationCountsAsLeftOut(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	s.deployOrder()
	s.run(
		step{do: "PUT T/job-types/charge", body: `{"retry": {"backoff": "PT1H"}}`},
		step{do: "POST T/instances", body: startOrder, status: 201},
		step{do: activateJobs, body: `{"type": "charge"}`, want: `{"items": [{"key": ">job"}]}`},
		step{do: "POST T/jobs/$job/fail", body: `{"backoff": ""}`, status: 204},
		step{do: activateJobs, body: `{"type": "charge"}`, want: `{"items": []}`},
		step{do: "POST T/messages", body: `{"name": "m", "key": "k", "ttl": ""}`, status: 202, want: `{"keptUntil": ">until"}`},
	)
}

func TestAStarIsNoETag(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	for _, route := range []string{"PUT T/schedules/p/e/policy", "PUT T/retention", "PUT T/job-types/a", "DELETE T/secrets/A"} {
		s.run(step{do: route, header: ifMatch("*"), code: mortise.ErrPreconditionRequired})
	}
}

func TestAQueryParameterWithoutAValueIsTrue(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	s.deployOrder()
	s.run(
		step{do: "POST T/instances", body: startOrder, status: 201},
		step{do: "GET T/instances/count?suspended", want: `{"count": 0}`},
		step{do: "GET T/instances/count?suspended=", want: `{"count": 1}`},
	)
}

func TestEachLimitIsExact(t *testing.T) {
	limits := mortise.Limits{ModelBytes: 4000, PayloadBytes: 1000, IdentifierBytes: 20, Nesting: 8}
	padded := func(text string, size int) string { return text + strings.Repeat(" ", size-len(text)) }
	nested := func(depth int) string { return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth) }
	start := func(field string) string { return `{"process": "p", ` + field + `}` }
	onEachStore(t, func(s *site) {
		// Each request is at its limit, or past it by over.
		requests := func(over int) []step {
			id := strings.Repeat("x", 20+over)
			return []step{
				{do: "POST T/deployments", body: padded(model("p", "a"), 4000+over), status: 201},
				deployParts("q", padded(model("q", "a"), 4000+over), "r", padded(model("r", "a"), 4000)),
				{do: "PUT T/definitions/s/document", header: ifAbsent(), body: padded(model("s", "a"), 4000+over), status: 201},
				{do: "POST T/check", body: padded(model("p", "a"), 4000+over)},
				{do: "POST T/instances", body: padded(`{"process": "p"}`, 1000+over), status: 201},
				{do: "POST T/instances", body: start(`"variables": ` + nested(8+over)), status: 201},
				{do: "POST T/instances", body: start(`"variables": ` + nested(8+50*over)), status: 201},
				{do: "POST T/instances", body: start(`"businessId": "` + id + `"`), status: 201},
				{do: "PUT T/kv/a", body: padded("1", 1000+over), status: 204},
				{do: "PUT T/kv/a", body: nested(8 + over), status: 204},
				{do: "PUT T/kv/" + id, body: "1", status: 204},
				{do: "GET /api/v1/tenants/" + id + "/tasks"},
			}
		}
		for _, st := range requests(1) {
			s.run(st.refused(mortise.ErrLimitExceeded))
		}
		for _, list := range []string{"definitions", "instances", "kv"} {
			s.run(step{do: "GET T/" + list, want: `{"items": []}`})
		}
		s.run(requests(0)...)
	}, mortise.WithLimits(limits))
}

func TestHugeBodiesAreRefused(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	s.run(
		step{do: "POST T/instances", body: strings.Repeat("[", 1<<20), code: mortise.ErrLimitExceeded},
		step{do: "POST T/deployments", body: strings.Repeat("<a>", 1<<20), code: mortise.ErrLimitExceeded},
		step{do: "PUT T/kv/a", body: strings.Repeat("1", 20<<20), code: mortise.ErrLimitExceeded},
	)
	// A reader that hides its length is sent in chunks.
	resp, err := s.server.Client().Post(s.server.URL+"/api/v1/tenants/acme/signals", "", io.MultiReader(strings.NewReader(strings.Repeat(" ", 5<<20))))
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a chunked body got %s", resp.Status)
	}
}
