package studio_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
	"github.com/mortise-engine/mortise/studio"
)

func ExampleHandler() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "studio-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	store, err := sqlite.Open(ctx, filepath.Join(folder, "mortise.db"))
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	handler := server.New(engine, server.WithHandler("/", studio.Handler()))
	mux := http.NewServeMux()
	mux.Handle("/workflows/", http.StripPrefix("/workflows", handler))

	answer := httptest.NewRecorder()
	mux.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, "http://localhost/workflows/tasks", nil))
	fmt.Println(answer.Code, answer.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
