package server_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestMountedHandlersGetWhatTheAPILeaves(t *testing.T) {
	store, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "mortise.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	engine, err := mortise.New(t.Context(), store)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = engine.Close() }()
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "page") })
	const text, json, problem = "text/plain; charset=utf-8", "application/json", "application/problem+json"
	for _, c := range []struct{ mount, path, want string }{
		{"/", "/", text},
		{"/", "/instances/1", text},
		{"/", "/healthz", json},
		{"/", "/openapi.json", json},
		{"/", "/api/v1/runtime", json},
		{"/", "/api/v2", problem},
		{"/", "/webhooks/default/short", problem},
		{"/webhooks/own", "/webhooks/own", text},
		{"GET /metrics", "/metrics", text},
		{"GET /metrics", "/", problem},
	} {
		handler := server.New(engine, server.WithHandler(c.mount, page))
		for _, prefix := range []string{"/under", "/under/"} {
			w := httptest.NewRecorder()
			http.StripPrefix(prefix, handler).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/under"+c.path, nil))
			if got := w.Header(); got.Get("Content-Type") != c.want {
				t.Errorf("%s under %s, beside %s: %d %v, want %s", c.path, prefix, c.mount, w.Code, got, c.want)
			}
		}
	}
}
