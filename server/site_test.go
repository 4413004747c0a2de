package server_test

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

// node is an engine with a virtual clock, served on loopback.
type node struct {
	*mortisetest.Engine
	t   *testing.T
	web *httptest.Server
	log *logBuffer
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func openStore(t *testing.T, url string) mortise.Store {
	t.Helper()
	store := must(teststore.OpenStore(t.Context(), url))(t)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func newNode(t *testing.T, url string, options ...server.Option) *node {
	t.Helper()
	return newNodeWith(t, url, nil, options...)
}

func newNodeWith(t *testing.T, url string, engineOptions []mortise.Option, options ...server.Option) *node {
	t.Helper()
	n := &node{t: t, log: &logBuffer{}}
	logger := slog.New(slog.NewJSONHandler(n.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	n.Engine = mortisetest.NewOn(t, openStore(t, url), append(engineOptions, mortise.WithLogger(logger))...)
	n.web = httptest.NewServer(server.New(n.Engine.Engine, append(options, server.WithLogger(logger))...))
	t.Cleanup(n.web.Close)
	return n
}

// anyStore is for what no store takes part in.
func anyStore(t *testing.T) string { return testdb.URL(t, testdb.SQLite) }

// must is used as must(call())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (n *node) key(role mortise.Role, tenants ...string) *mortise.APIKey {
	n.t.Helper()
	return must(n.CreateAPIKey(n.t.Context(), mortise.APIKeyRequest{Name: string(role), Role: role, Tenants: tenants}))(n.t)
}

func (n *node) client(key string, options ...client.Option) *client.Client {
	return must(client.New(n.web.URL, append(options, client.WithAPIKey(key))...))(n.t)
}

func (n *node) deploy(tenant string, models ...[]byte) {
	n.t.Helper()
	for _, model := range models {
		must(n.Tenant(tenant).Deploy(n.t.Context(), mortise.Document{Name: "model.bpmn", Data: model}))(n.t)
	}
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (a answer) cookie(name string) *http.Cookie {
	for _, c := range (&http.Response{Header: a.header}).Cookies() {
		if c.Name == name {
			return c
		}
	}
	return &http.Cookie{}
}

func as(secret string) []string { return []string{"Authorization", "Bearer " + secret} }

// request takes a method and a path, and headers as names and values in turn.
func request(ctx context.Context, base, route, body string, header ...string) (*http.Request, error) {
	method, path, _ := strings.Cut(route, " ")
	req, err := http.NewRequestWithContext(ctx, method, base+path, strings.NewReader(body))
	for i := 0; err == nil && i < len(header); i += 2 {
		req.Header.Set(header[i], header[i+1])
		if header[i] == "Host" {
			req.Host = header[i+1]
		}
	}
	return req, err
}

// send follows no redirect.
func (n *node) send(route, body string, header ...string) answer {
	n.t.Helper()
	resp, err := n.web.Client().Transport.RoundTrip(must(request(n.t.Context(), n.web.URL, route, body, header...))(n.t))
	check(n.t, err)
	defer resp.Body.Close()
	return answer{resp.StatusCode, resp.Header, string(must(io.ReadAll(resp.Body))(n.t))}
}

func (n *node) expect(status int, route, body string, header ...string) answer {
	n.t.Helper()
	got := n.send(route, body, header...)
	if got.status != status {
		n.t.Errorf("%s with %q: got %d, want %d: %s", route, header, got.status, status, got.body)
	}
	return got
}
