package rest_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// site is a server under test.
type site struct {
	testing.TB
	engine *mortise.Engine
	store  mortise.Store
	server *httptest.Server
	// saved holds what steps have captured.
	saved map[string]string
}

func newSite(t testing.TB, url string, config rest.Config, options ...mortise.Option) *site {
	t.Helper()
	store, err := teststore.OpenStore(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	if config.Engine, err = mortise.New(context.Background(), store, options...); err != nil {
		t.Fatal(err)
	}
	s := &site{TB: t, engine: config.Engine, store: store, server: httptest.NewServer(rest.New(config)), saved: map[string]string{}}
	t.Cleanup(func() {
		_ = s.engine.Close()
		s.server.Close()
	})
	return s
}

// onEachStore runs fn with a new site on each store.
func onEachStore(t *testing.T, fn func(*site), options ...mortise.Option) {
	testdb.Each(t, func(t *testing.T, url string) { fn(newSite(t, url, rest.Config{}, options...)) })
}

// onSQLite is for what no store takes part in.
func onSQLite(t testing.TB, config rest.Config, options ...mortise.Option) *site {
	return newSite(t, "sqlite:"+t.TempDir()+"/m.db", config, options...)
}

// step is a request and its expected answer. Anywhere in it, $name stands for a
// captured value.
type step struct {
	// do is a method and a path, in which T/ stands for the tenant acme.
	do     string
	header headers
	body   string

	status int
	// code is that of a problem, which stands for its status too.
	code mortise.Code
	// want is JSON that the answer must contain: an object may have more fields.
	// The string ">name" captures a value.
	want string
	// exactly is the whole body.
	exactly string
	// gets are headers of the answer, which may capture too.
	gets headers
}

type headers map[string]string

type response struct {
	status int
	header http.Header
	body   []byte
}

var reference = regexp.MustCompile(`\$[a-zA-Z]\w*`)

func (s *site) expand(text string) string {
	return reference.ReplaceAllStringFunc(text, func(name string) string { return cmp.Or(s.saved[name[1:]], name) })
}

// send makes a step's request, and may be called from any goroutine.
func (s *site) send(ctx context.Context, st step) (response, error) {
	method, path, _ := strings.Cut(s.expand(st.do), " ")
	if rest, ok := strings.CutPrefix(path, "T/"); ok {
		path = "/api/v1/tenants/acme/" + rest
	}
	req, err := http.NewRequestWithContext(ctx, method, s.server.URL+path, strings.NewReader(s.expand(st.body)))
	if err != nil {
		return response{}, err
	}
	for name, value := range st.header {
		req.Header.Set(name, s.expand(value))
	}
	resp, err := s.server.Client().Do(req)
	if err != nil {
		return response{}, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return response{resp.StatusCode, resp.Header, body}, err
}

// run takes the steps in order, and stops at the first that fails.
func (s *site) run(steps ...step) {
	s.Helper()
	for i, st := range steps {
		got, err := s.send(s.Context(), st)
		if err == nil {
			err = s.check(st, got)
		}
		if err != nil {
			s.Fatalf("step %d, %.200s %.200s: %v\n%d %.2000s", i+1, s.expand(st.do), st.body, err, got.status, got.body)
		}
	}
}

func (s *site) check(st step, got response) error {
	status := cmp.Or(st.status, http.StatusOK)
	if st.code != "" {
		status = cmp.Or(st.status, statusOf[st.code])
		if kind := got.header.Get("Content-Type"); kind != "application/problem+json" {
			return fmt.Errorf("want the problem %w, got a %q", st.code, kind)
		}
		problem := fmt.Sprintf(`{"type": "about:blank", "title": %q, "status": %d, "code": %q, "detail": ">detail"}`, http.StatusText(status), status, st.code)
		if err := s.contains(got.body, problem); err != nil {
			return err
		}
	}
	switch {
	case got.status != status:
		return fmt.Errorf("want status %d", status)
	case st.exactly != "" && string(got.body) != st.exactly:
		return fmt.Errorf("want the body %s", st.exactly)
	}
	for name, want := range st.gets {
		if err := s.match(name, got.header.Get(name), s.expand(want)); err != nil {
			return err
		}
	}
	if st.want == "" {
		return nil
	}
	return s.contains(got.body, s.expand(st.want))
}

// statusOf restates the documented statuses, apart from the code under test.
var statusOf = map[mortise.Code]int{
	"invalid-request": 400, "identifier-whitespace": 400, "tenant-scope-invalid": 400,
	"unauthenticated": 401, "forbidden": 403, "not-found": 404,
	"concurrency-conflict": 409, "duplicate-business-id": 409, "duplicate-resource-id": 409, "singleton-violation": 409, "runtime-draining": 409,
	"precondition-failed": 412, "precondition-required": 428, "limit-exceeded": 413, "model-invalid": 422, "aspect-invalid": 422,
	"backlog-full": 429, "runtime-paused": 503, "store-unavailable": 503, "commit-unknown": 500, "internal": 500,
}

func (s *site) contains(body []byte, want string) error {
	var g, w any
	if err := cmp.Or(mortise.Variables(body).Decode(&g), mortise.Variables(want).Decode(&w)); err != nil {
		return err
	}
	return s.match("body", g, w)
}

func (s *site) match(place string, got, want any) error {
	switch w := want.(type) {
	case map[string]any:
		if g, ok := got.(map[string]any); ok && (len(w) > 0 || len(g) == 0) {
			for name, value := range w {
				if err := s.match(place+"."+name, g[name], value); err != nil {
					return err
				}
			}
			return nil
		}
	case []any:
		if g, ok := got.([]any); ok && len(g) == len(w) {
			for i := range w {
				if err := s.match(fmt.Sprintf("%s[%d]", place, i), g[i], w[i]); err != nil {
					return err
				}
			}
			return nil
		}
	default:
		text, _ := want.(string)
		if g, _ := got.(string); g != "" && strings.HasPrefix(text, ">") {
			s.saved[text[1:]] = g
			return nil
		}
		if got == want {
			return nil
		}
	}
	g, _ := json.Marshal(got)
	w, _ := json.Marshal(want)
	return fmt.Errorf("%s is %s, want %s", place, g, w)
}

func orderModel(t testing.TB) string { return testFile(t, "order.bpmn") }

func testFile(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (s *site) deployOrder() {
	s.Helper()
	s.run(step{do: "POST T/deployments", body: orderModel(s), status: 201})
}

// deployParts returns a deployment of files, given as name and content in turn.
func deployParts(files ...string) step {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		part, _ := parts.CreateFormFile("file", files[i])
		_, _ = io.WriteString(part, files[i+1])
	}
	_ = parts.Close()
	return step{do: "POST T/deployments", header: headers{"Content-Type": parts.FormDataContentType()}, body: body.String(), status: 201}
}

func (st step) wanting(want string) step {
	st.want = want
	return st
}

func (st step) refused(code mortise.Code) step {
	st.status, st.code = 0, code
	return st
}

// model returns a process that waits at one user task.
func model(id, task string) string {
	return `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="d" targetNamespace="test">
<process id="` + id + `" isExecutable="true"><startEvent id="start"/>
<sequenceFlow id="flow" sourceRef="start" targetRef="` + task + `"/><userTask id="` + task + `"/></process></definitions>`
}

// unfinished is readable, and cannot run.
func unfinished(id string) string {
	return strings.Replace(model(id, "a"), `targetRef="a"`, `targetRef="nowhere"`, 1)
}

const packingForm = `{"id": "packing", "components": []}`
