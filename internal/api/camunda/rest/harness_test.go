package rest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/server"
)

// site is a server on a virtual clock, as one caller sees it.
type site struct {
	testing.TB
	engine  *enginetest.VirtualEngine
	handler http.Handler
	key     string
}

func newSite(t testing.TB, url string) *site {
	t.Helper()
	store, err := teststore.OpenStore(t.Context(), url)
	check(t, err)
	t.Cleanup(func() { _ = store.Close() })
	engine, err := enginetest.NewVirtualEngine(t.Context(), store, engine.NewVirtualClock(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)), engine.Manual, engine.ForTests)
	check(t, err)
	t.Cleanup(func() { _ = engine.Close() })
	s := &site{TB: t, engine: engine, handler: server.New(engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler)))}
	s.deploy("", "order.bpmn", "echo.bpmn", "review.form", "price.dmn").is(200)
	return s
}

func onEachStore(t *testing.T, fn func(*site)) {
	testdb.Each(t, func(t *testing.T, url string) { fn(newSite(t, url)) })
}

func onSQLite(t testing.TB) *site { return newSite(t, testdb.URL(t, testdb.SQLite)) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// as returns the site for the holder of a new key.
func (s *site) as(role mortise.Role, tenants ...string) *site {
	key, err := s.engine.CreateAPIKey(s.Context(), mortise.APIKeyRequest{Name: string(role), Role: role, Tenants: tenants})
	check(s, err)
	return &site{s.TB, s.engine, s.handler, key.Secret}
}

// answer is a response, with the request that it belongs to.
type answer struct {
	testing.TB
	*httptest.ResponseRecorder
	request string
}

func (s *site) send(route, contentType string, body []byte) answer {
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequestWithContext(s.Context(), method, "http://127.0.0.1/v2/"+path, bytes.NewReader(body))
	r.RemoteAddr = "127.0.0.1:1"
	r.Header.Set("Content-Type", contentType)
	if s.key != "" {
		r.Header.Set("Authorization", "Bearer "+s.key)
	}
	a := answer{s.TB, httptest.NewRecorder(), fmt.Sprintf("%s %.300s", route, body)}
	s.handler.ServeHTTP(a.ResponseRecorder, r)
	return a
}

// do sends a JSON body, in which each ? stands for the next value.
func (s *site) do(route, body string, values ...string) answer {
	for _, value := range values {
		body = strings.Replace(body, "?", strconv.Quote(value), 1)
	}
	return s.send(route, "application/json", []byte(body))
}

func (s *site) deploy(tenant string, files ...string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, name := range files {
		data, err := os.ReadFile("testdata/" + name)
		check(s, err)
		part, err := form.CreateFormFile("resources", name)
		check(s, err)
		_, err = part.Write(data)
		check(s, err)
	}
	check(s, form.WriteField("tenantId", tenant))
	check(s, form.Close())
	return s.send("POST deployments", form.FormDataContentType(), body.Bytes())
}

// start starts an order, with more fields for the request.
func (s *site) start(fields string) string {
	s.Helper()
	return s.do("POST process-instances", `{"processDefinitionId":"order",`+fields+`}`).is(200).at("processInstanceKey")
}

// startAt starts an order before one element.
func (s *site) startAt(element, variables string) string {
	s.Helper()
	return s.start(`"startInstructions":[{"elementId":"` + element + `"}],"variables":` + variables)
}

func (s *site) activate(fields string) answer {
	s.Helper()
	return s.do("POST jobs/activation", `{"type":"charge","timeout":60000,"requestTimeout":-1,`+fields+`}`)
}

func (s *site) search(what, filter string, values ...string) answer {
	s.Helper()
	return s.do("POST "+what+"/search", `{"filter":`+filter+`}`, values...).is(200)
}

func (a answer) is(status int) answer {
	a.Helper()
	if a.Code != status {
		a.Fatalf("%s\ngot %d, want %d: %.600s", a.request, a.Code, status, a.Body)
	}
	return a
}

// at returns the values at a path such as "items.0.name" or "items.*.name", joined by spaces.
func (a answer) at(path string) string {
	a.Helper()
	var root any
	check(a, mortise.Variables(a.Body.Bytes()).Decode(&root))
	return strings.Join(walk(root, strings.Split(path, ".")), " ")
}

func walk(value any, path []string) (found []string) {
	if len(path) == 0 {
		if text, ok := value.(string); ok {
			return []string{text}
		}
		data, _ := json.Marshal(value)
		return []string{string(data)}
	}
	switch v := value.(type) {
	case map[string]any:
		return walk(v[path[0]], path[1:])
	case []any:
		for i, item := range v {
			if path[0] == "*" || path[0] == strconv.Itoa(i) {
				found = append(found, walk(item, path[1:])...)
			}
		}
	}
	return found
}

func (a answer) has(path string, want ...string) answer {
	a.Helper()
	if got := a.at(path); got != strings.Join(want, " ") {
		a.Errorf("%s\n%s is %.600q, want %.600q", a.request, path, got, strings.Join(want, " "))
	}
	return a
}
