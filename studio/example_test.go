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
	folder := must(os.MkdirTemp("", "studio-"))
	defer func() { _ = os.RemoveAll(folder) }()
	store := must(sqlite.Open(ctx, filepath.Join(folder, "mortise.db")))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	handler := server.New(engine, server.WithHandler("/", studio.Handler()))
	mux := http.NewServeMux()
	mux.Handle("/workflows/", http.StripPrefix("/workflows", handler))

	answer := httptest.NewRecorder()
	mux.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, "http://localhost/workflows/tasks", nil))
	fmt.Println(answer.Code, answer.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
