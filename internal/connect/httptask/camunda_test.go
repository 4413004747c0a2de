package httptask_test

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const connector = "io.camunda:http-json:1"

func TestAnErrorExpressionThrowsInEachOfCamundasForms(t *testing.T) {
	p := serve(t, reply(200, `{"state":"failed"}`))
	n := calling(t, p)
	for _, expression := range []string{
		`=bpmnError(errorCode: "GONE", errorMessage: "m", variables: {n: 1})`,
		`=bpmnError(variables: {n: 1}, code: "GONE", message: "m")`,
		`={errorType: "bpmnError", errorCode: "GONE", errorMessage: "m", variables: {n: 1}}`,
		`={errorType: "bpmnError", code: "GONE", variables: {n: 1}}`,
		`=bpmnError(bpmnError("GONE").errorCode, "m", {n: job.retries - 2})`,
		`=if response.state = "failed" then bpmnError("GONE", "m", {n: 1}) else null`,
		`=if state = "failed" then bpmnError("GONE", "m", {n: count(get entries(response))}) else null`,
		`=if response.body.state = "failed" then bpmnError("GONE", "m", {n: 1}) else null`,
	} {
		key := runAs(n, connector, `{}`, inputs("url", p.URL), headers("resultExpression", "={state: body.state}", "errorExpression", expression))
		if n.Completions(key, "caught") != 1 {
			t.Errorf("%s throws nothing", expression)
			continue
		}
		n.WantVariables(key, `{"n":1}`)
	}
}

func TestAMistakeInAnErrorFunctionsCallIsNoSuccess(t *testing.T) {
	p := serve(t, reply(200, `{}`))
	n := calling(t, p)
	for expression, want := range map[string]string{
		`=bpmnError(kode: "GONE")`:                        `"kode"`,
		`=bmpnError("GONE", "m")`:                         `"bmpnError"`,
		`=ignoreError({}, 2)`:                             "not 2",
		`=jobError(errorMessage: "no good")`:              "no good",
		`={errorType: "jobError", errorMessage: "spent"}`: "spent",
	} {
		open := n.Get(runAs(n, connector, `{}`, inputs("url", p.URL), headers("errorExpression", expression))).Incidents
		if len(open) != 1 || !strings.Contains(open[0].Message, want) {
			t.Errorf("%s gives the incidents %+v, want one with %s", expression, open, want)
		}
	}
}

func TestAnErrorExpressionCountsDownTheJobsRetries(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		p := serve(t, reply(504, ""))
		handle(n, mortise.HTTPConfig{}, p)
		key := runAs(n, connector, `{"job":"cook"}`, inputs("url", p.URL),
			headers("errorExpression", `if error.code = "504" then jobError("Gateway timeout", {}, job.retries - 1, @"PT30S") else null`))
		for _, tries := range []int{1, 2, 3, 3} {
			n.Advance(29 * time.Second)
			Equal(t, len(p.requests()), tries)
			n.Advance(time.Second)
		}
		Equal(t, incident(n, key), "Gateway timeout")
	})
}

// spelled answers with names and a reason that net/http would not write by itself.
func spelled(w http.ResponseWriter, _ *http.Request) {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	defer func() { _ = conn.Close() }()
	fmt.Fprint(conn, "HTTP/1.1 201 Made It\r\nETag: e\r\nx-request-id: r\r\nSet-Cookie: a\r\nSet-Cookie: b\r\nContent-Length: 7\r\nConnection: close\r\n\r\netag: x")
}

func TestAConnectorsResponseHasItsReasonAndTheServersSpelling(t *testing.T) {
	plain, secure := serve(t, spelled), &peer{Server: httptest.NewUnstartedServer(http.HandlerFunc(spelled))}
	secure.EnableHTTP2, secure.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	secure.StartTLS()
	t.Cleanup(secure.Close)
	roots := x509.NewCertPool()
	roots.AddCert(secure.Certificate())
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	handle(n, mortise.HTTPConfig{TLS: &tls.Config{RootCAs: roots}}, plain, secure)
	for _, p := range []*peer{plain, secure} {
		n.WantVariables(runAs(n, connector, `{}`, inputs("url", p.URL, "groupSetCookieHeaders", "true"), headers("resultVariable", "r")),
			`{"r":{"status":201,"headers":{"Content-Length":"7","ETag":"e","Set-Cookie":["a","b"],"x-request-id":"r"},"body":"etag: x","reason":"Made It"}}`)
	}
}

func TestEachAnswerOnOneConnectionHasItsOwnSpelling(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header()[r.URL.RawQuery] = []string{"1"}
		w.WriteHeader(http.StatusNoContent)
	})
	n := calling(t, p)
	for _, name := range []string{"X-ID", "x-id"} {
		key := runAs(n, connector, `{}`, inputs("url", p.URL+"?"+name), headers("resultExpression", "=headers"))
		n.WantVariables(key, `{"`+name+`":"1"}`)
	}
}

func TestAConnectorSendsHeaderNamesAsTheyAreWritten(t *testing.T) {
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer func() { _ = listener.Close() }()
	head := make(chan []string, 1)
	go func() {
		var lines []string
		defer func() { head <- lines }()
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = conn.Close() }()
		for s := bufio.NewScanner(conn); s.Scan() && s.Text() != ""; {
			lines = append(lines, s.Text())
		}
		fmt.Fprint(conn, "HTTP/1.1 204 No Content\r\n\r\n")
	}()
	address := listener.Addr().String()
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	handle(n, mortise.HTTPConfig{Allow: []string{address}})
	runAs(n, connector, `{}`, inputs("url", "http://"+address, "authentication", `={type: "apiKey", name: "apiKey", value: "k"}`,
		"headers", `={SOAPAction: "a", host: "other", "content-length": 9, "user-agent": "u", "accept-encoding": "br"}`))
	Equal(t, <-head, []string{"GET / HTTP/1.1", "Host: " + address, "User-Agent: u", "SOAPAction: a", "apiKey: k", "Accept-Encoding: gzip"})
}

func TestAConnectorEscapesItsQuery(t *testing.T) {
	for skip, want := range map[string]string{
		"false": `/?q=%7B%22a%22:%22%C3%BC%20%7C%22%7D&done=a%2Fb+c&rate=5%25&p=x%20y%2B`,
		"true":  `/?q={"a":"ü%20|"}&done=a%2Fb+c&rate=5%&p=x%20y%2B`,
	} {
		p := serve(t, reply(204, ""))
		runAs(calling(t, p), connector, `{}`, inputs("url", p.URL+`/?q={"a":"ü |"}&done=a%2Fb+c&rate=5%`, "queryParameters", `={p: "x y+"}`, "skipEncoding", skip))
		Equal(t, p.only(t).URI, want)
	}
}

func TestASecretStaysHiddenInAnEscapedQuery(t *testing.T) {
	p := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.URL.RawQuery) })
	n := calling(t, p)
	OK(t, n.PutSecret(t.Context(), "S", "top|se/cret +1"))
	key := runAs(n, connector, `{}`, inputs("url", p.URL+"?a={{secrets.S}}", "queryParameters", `={b: "{{secrets.S}}"}`), headers("resultExpression", "={got: body}"))
	n.WantVariables(key, `{"got":"a={{secrets.S}}&b={{secrets.S}}"}`)
}

func TestAConnectorKeepsToTheAddressRule(t *testing.T) {
	p := serve(t, reply(204, ""))
	n := calling(t)
	for _, scheme := range []string{"http://", "https://"} {
		Equal(t, incident(n, runAs(n, connector, `{}`, inputs("url", scheme+p.address()))),
			"GET "+scheme+p.address()+": "+p.address()+" is not a public address, and the operator has not allowed it")
	}
}

func TestAConnectorsResponseThroughATunnelHasBothUsualSpellings(t *testing.T) {
	secure := &peer{Server: httptest.NewTLSServer(http.HandlerFunc(spelled))}
	t.Cleanup(secure.Close)
	proxy := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer func() { _ = near.Close() }()
		far, err := net.Dial("tcp", secure.address())
		if err != nil {
			return
		}
		defer func() { _ = far.Close() }()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }() // a broken tunnel fails the call
		_, _ = io.Copy(near, far)
	})
	roots := x509.NewCertPool()
	roots.AddCert(secure.Certificate())
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	handle(n, mortise.HTTPConfig{TLS: &tls.Config{RootCAs: roots}, Proxy: Must(url.Parse(proxy.URL))(t)}, secure)
	key := runAs(n, connector, `{}`, inputs("url", secure.URL), headers("resultExpression", "={ids: [headers.`X-Request-Id`, headers.`x-request-id`]}"))
	n.WantVariables(key, `{"ids":["r","r"]}`)
	Equal(t, proxy.only(t).Method, http.MethodConnect)
}
