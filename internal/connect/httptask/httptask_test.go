package httptask_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestRequestAndResult(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		p := serve(t, reply(201, `{"id":9007199254740993}`, "Content-Type", "application/json"))
		handle(n, mortise.HTTPConfig{}, p)
		key := run(n, `{"who":"a&b=c"}`, inputs("method", "post", "url", p.URL+"/orders?v=1", "queryParameters", `={who: who, tag: [1, 2], none: null}`,
			"headers", `={"X-Who": who}`, "body", `={who: who, total: 0.10}`))
		got := p.only(t)
		Equal(t, []string{got.Method, got.URI, got.Header.Get("X-Who"), got.Header.Get("Content-Type"), got.Body},
			[]string{"POST", "/orders?v=1&tag=1&tag=2&who=a%26b%3Dc", "a&b=c", "application/json", `{"who":"a&b=c","total":0.1}`})
		n.WantVariables(key, `{"response":{"status":201,"headers":{"content-length":"23","content-type":"application/json"},"body":{"id":9007199254740993}},"who":"a&b=c"}`)
	})
}

func TestOnlyMappedVariablesSteerTheRequest(t *testing.T) {
	p := serve(t, reply(204, ""))
	run(calling(t, p), `{"method":"DELETE","headers":{"X-Evil":"1"}}`, inputs("url", p.URL))
	Equal(t, p.only(t).Method+p.only(t).Header.Get("X-Evil"), "GET")
}

func TestBodies(t *testing.T) {
	for _, c := range []struct{ input, value, body, want string }{
		{"headers", `={"content-type": "application/x-www-form-urlencoded"}`, `={a: "x y", b: 2}`, "application/x-www-form-urlencoded a=x+y&b=2"},
		{"ignoreNullValues", "=true", `={a: null, b: {c: null}}`, `application/json {"b":{}}`},
		{"timeout", "PT5S", `hello`, "text/plain; charset=utf-8 hello"},
		{"timeout", "=5", `{"a": 1}`, `application/json {"a": 1}`},
	} {
		p := serve(t, reply(204, ""))
		run(calling(t, p), `{}`, inputs("method", "PUT", "url", p.URL, c.input, c.value, "body", c.body))
		Equal(t, p.only(t).Header.Get("Content-Type")+" "+p.only(t).Body, c.want)
	}
}

func TestResponses(t *testing.T) {
	for _, c := range []struct{ contentType, body, want string }{
		{"text/plain", `[1]`, `[1]`},
		{"text/plain", `007`, `"007"`},
		{"application/json", `{broken`, `"{broken"`},
		{"application/json", "\uFEFF7", `7`},
		{"text/plain; charset=utf-16", "\xfe\xff\x00h\x00\xe9", `"hé"`},
		{"text/plain; charset=iso-8859-1", "caf\xe9", `"café"`},
		{"image/png", "\x89PNG", `"iVBORw=="`},
		{"application/json", ``, `null`},
	} {
		p := serve(t, reply(200, c.body, "Content-Type", c.contentType))
		n := calling(t, p)
		n.WantVariables(run(n, `{}`, inputs("url", p.URL), headers("resultExpression", "={b: body}")), `{"b":`+c.want+`}`)
	}
}

func TestRetriesBackOffHonourRetryAfterAndKeepTheirKey(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		var tries atomic.Int32
		p := serve(t, func(w http.ResponseWriter, r *http.Request) {
			switch tries.Add(1) {
			case 1: // a call takes time
				n.Clock.Set(n.Clock.Now().Add(time.Millisecond))
			case 2:
				w.Header().Set("Retry-After", "3600")
			}
			reply(503, "busy")(w, r)
		})
		handle(n, mortise.HTTPConfig{}, p)
		task := inputs("method", "POST", "url", p.URL+"/x?private=1")
		key := run(n, `{}`, task, headers("retryBackoff", "PT8S"))
		for _, step := range []struct {
			wait  time.Duration
			tries int
		}{{7 * time.Second, 1}, {4 * time.Second, 2}, {59 * time.Minute, 2}, {time.Minute, 3}} {
			n.Advance(step.wait)
			Equal(t, len(p.requests()), step.tries)
		}
		Equal(t, incident(n, key), "POST "+p.URL+"/x: the server answered 503 Service Unavailable: busy")
		run(n, `{}`, task)
		keyOf := func(i int) string { return p.requests()[i].Header.Get("Idempotency-Key") }
		Equal(t, []bool{keyOf(0) == keyOf(1), keyOf(0) == keyOf(2), keyOf(0) == keyOf(3)}, []bool{true, true, false})
	})
}

func TestBackOffDoublesUnlessADateIsLater(t *testing.T) {
	for _, c := range []struct {
		retryAfter    string
		before, after time.Duration // the third try lies between
	}{{"", 23 * time.Second, 31 * time.Second}, {"Mon, 02 Mar 2026 10:00:00 GMT", time.Hour + 15*time.Second, time.Hour + 21*time.Second}} {
		p := serve(t, reply(429, "", "Retry-After", c.retryAfter))
		n := calling(t, p)
		run(n, `{}`, inputs("url", p.URL), headers("retryBackoff", "PT8S"))
		n.Advance(c.before)
		Equal(t, len(p.requests()), 2)
		n.Advance(c.after - c.before)
		Equal(t, len(p.requests()), 3)
	}
}

func TestStatusesAndErrorExpression(t *testing.T) {
	for _, c := range []struct {
		status               int
		header, value        string
		caught               int
		variables, complaint string
	}{
		{404, "errorCodes", "404=GONE, 4xx=OTHER", 1, `{"response":{"status":404,"headers":{"content-length":"7","content-type":"a/json"},"body":{"n":1}}}`, ""},
		{410, "errorCodes", "404=OTHER, 4xx=GONE", 1, "", ""},
		{404, "errorExpression", `if error.code = "404" then bpmnError("GONE", "m", {n: error.variables.response.body.n}) else null`, 1, `{"n":1}`, ""},
		{200, "errorExpression", `=if response.body.n = 1 then bpmnError("GONE", "m") else null`, 1, `{}`, ""},
		{409, "errorExpression", `=ignoreError({status: response.status})`, 0, `{"status":409}`, ""},
		{200, "errorExpression", `=jobError("no good")`, 0, `{}`, "no good"},
		{200, "errorExpression", `=jobError("spent", {}, -1, "PT0S")`, 0, `{}`, "spent"},
		{200, "errorExpression", `=1`, 0, `{}`, "GET URL: its errorExpression must give null, bpmnError(code, message) with a code, jobError(message) or ignoreError()"},
		{400, "errorExpression", `=null`, 0, `{}`, `GET URL: the server answered 400 Bad Request: {"n":1}`},
		{200, "resultExpression", `=body.n`, 0, `{}`, "GET URL: the call succeeded, but its resultExpression gives a number; give a context, such as ={id: response.body.id}"},
	} {
		t.Run(c.value, func(t *testing.T) {
			p := serve(t, reply(c.status, `{"n":1}`, "Content-Type", "a/json"))
			n := calling(t, p)
			key := run(n, `{}`, inputs("url", p.URL), headers(c.header, c.value))
			Equal(t, n.Completions(key, "caught"), c.caught)
			if c.variables != "" {
				n.WantVariables(key, c.variables)
			}
			if c.complaint == "" {
				n.WantState(key, mortise.Completed)
			} else {
				Equal(t, incident(n, key), strings.Replace(c.complaint, "URL", p.URL, 1))
			}
			p.only(t)
		})
	}
}

func TestFaultyTasksMakeNoCall(t *testing.T) {
	p := serve(t, reply(204, ""))
	n := calling(t, p)
	for want, content := range map[string][]sketch.Part{
		"the input url is missing or null; give it in an input mapping of this element":                {inputs("url", "=nothing")},
		"the input url is not a valid URL that starts with https:// or http://":                        {inputs("url", "ftp://"+p.address())},
		"the input method is not one such as GET, POST, PUT, PATCH or DELETE":                          {inputs("url", p.URL, "method", "GET /")},
		"the header X has a line break or another control character":                                   {inputs("url", p.URL, "headers", `={X: "a\r\nEvil: 1"}`)},
		"the time-out is neither a duration such as PT10S nor a number of seconds":                     {inputs("url", p.URL, "timeout", "NaN")},
		"the input authentication.token is missing or null":                                            {inputs("url", p.URL, "authentication.type", "bearer")},
		`{{secrets.NONE}}: tenant "default" has no secret NONE`:                                        {inputs("url", p.URL+"/{{secrets.NONE}}")},
		`the task header errorCodes has "lost"; write a list such as 404=NOT_FOUND, 409, 4xx=REJECTED`: {inputs("url", p.URL), headers("errorCodes", "lost")},
	} {
		if got := incident(n, run(n, `{}`, content...)); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	Equal(t, len(p.requests()), 0)
}

func TestResponseIsBoundedInSizeAndTime(t *testing.T) {
	large := serve(t, reply(200, strings.Repeat("x", 1<<20+1)))
	endless := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	n := calling(t, large, endless)
	Equal(t, incident(n, run(n, `{}`, inputs("url", large.URL))), "GET "+large.URL+": the response is larger than the limit of 1048576 bytes")
	key := run(n, `{}`, inputs("url", endless.URL, "timeout", "PT0.05S"), headers("retryBackoff", "PT0S",
		"errorExpression", `=if error.final then bpmnError("GONE", "", {code: error.code}) else null`))
	n.WantVariables(key, `{"code":"TIMEOUT"}`)
}

func TestLoopbackIsRefusedAlsoByNameAndAfterARedirect(t *testing.T) {
	inner := serve(t, reply(200, "private"))
	outer := serve(t, reply(302, "", "Location", inner.URL))
	n := calling(t, outer)
	for _, target := range []string{inner.URL, strings.Replace(inner.URL, "127.0.0.1", "localhost", 1), outer.URL} {
		if got := incident(n, run(n, `{}`, inputs("url", target))); !strings.HasSuffix(got, "is not a public address, and the operator has not allowed it") {
			t.Errorf("%s: got %q", target, got)
		}
	}
	Equal(t, []int{len(outer.requests()), len(inner.requests())}, []int{1, 0})
}

func TestRedirectGivesAnotherOriginNothing(t *testing.T) {
	other := serve(t, reply(200, "ok"))
	first := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, map[string]string{"/": "/same", "/same": other.URL, "/loop": "/loop"}[r.URL.Path], http.StatusTemporaryRedirect)
	})
	n := calling(t, first, other)
	n.WantState(run(n, `{}`, inputs("url", first.URL+"/?key=k", "headers", `={"X-Key": "k", Authorization: "k"}`)), mortise.Completed)
	Equal(t, first.requests()[1].Header.Get("X-Key"), "k")
	Equal(t, other.only(t).Header, http.Header{"User-Agent": {"mortise"}, "Accept-Encoding": {"gzip"}})

	Equal(t, incident(n, run(n, `{}`, inputs("method", "POST", "url", first.URL+"/same", "body", "password"))),
		"POST "+first.URL+"/same: the server answered 307 Temporary Redirect, a redirect that is not followed")
	other.only(t)
	Equal(t, incident(n, run(n, `{}`, inputs("url", first.URL+"/loop"))), "GET "+first.URL+"/loop: it redirects more than 10 times")
}

func TestProxyGetsOnlyWhatTheRuleAllows(t *testing.T) {
	proxy, allowed, refused := serve(t, reply(204, "")), serve(t, reply(500, "")), serve(t, reply(500, ""))
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	handle(n, mortise.HTTPConfig{Proxy: Must(url.Parse(proxy.URL))(t)}, allowed)
	n.WantState(run(n, `{}`, inputs("url", allowed.URL+"/a")), mortise.Completed)
	Equal(t, incident(n, run(n, `{}`, inputs("url", refused.URL))), "GET "+refused.URL+": "+refused.address()+" is not a public address, and the operator has not allowed it")
	Equal(t, proxy.only(t).URI, allowed.URL+"/a")
}

func TestCamundaAuthentication(t *testing.T) {
	for auth, want := range map[string]string{
		`={type: "noAuth"}`: "/ ",
		`={type: "basic", username: "u", password: "{{secrets.S}}"}`:                                  "/ Basic dTpzM2NyJnQ=",
		`={type: "bearer", token: "{{secrets.S}} "}`:                                                  "/ Bearer s3cr&t",
		`={type: "apiKey", apiKeyLocation: "headers", name: "Authorization", value: "{{secrets.S}}"}`: "/ s3cr&t",
		`={type: "apiKey", apiKeyLocation: "query", name: "k", value: "{{secrets.S}}"}`:               "/?k=s3cr%26t ",
	} {
		p := serve(t, reply(204, ""))
		n := calling(t, p)
		OK(t, n.PutSecret(t.Context(), "S", "s3cr&t"))
		key := runAs(n, "io.camunda:http-json:1", `{}`, inputs("authentication", auth, "method", "get", "url", p.URL, "connectionTimeoutInSeconds", "20"))
		Equal(t, p.only(t).URI+" "+p.only(t).Header.Get("Authorization"), want)
		n.WantState(key, mortise.Completed)
		n.WantVariables(key, `{}`)
	}
}

func TestAccessTokenIsKeptUntilItIsRefused(t *testing.T) {
	issuer := serve(t, reply(200, `{"access_token":"t0ken","expires_in":3600}`, "Content-Type", "application/json"))
	var calls atomic.Int32
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) == 2 {
			w.WriteHeader(http.StatusUnauthorized)
		} else {
			reply(200, r.Header.Get("Authorization"))(w, r)
		}
	})
	n := calling(t, issuer, p)
	for range 2 {
		key := run(n, `{}`, headers("resultExpression", "={b: body}", "retryBackoff", "PT0S"), inputs("url", p.URL,
			"authentication", `={type: "oauth-client-credentials-flow", clientId: "id", clientSecret: "pw", clientAuthentication: "credentialsBody", scopes: "a b"}`,
			"authentication.oauthTokenEndpoint", issuer.URL))
		n.WantVariables(key, `{"b":"Bearer [credentials]"}`)
	}
	Equal(t, []int{len(issuer.requests()), len(p.requests())}, []int{2, 3})
	Equal(t, issuer.requests()[0].Body, "client_id=id&client_secret=pw&grant_type=client_credentials&scope=a+b")
	Equal(t, p.requests()[2].Header.Get("Authorization"), "Bearer t0ken")
}
