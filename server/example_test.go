package server_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleNew() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "mortise")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	store, err := sqlite.Open(ctx, filepath.Join(dir, "mortise.db"))
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = engine.Close() }()

	mux := http.NewServeMux()
	mux.Handle("/workflows/", http.StripPrefix("/workflows", server.New(engine)))

	site := httptest.NewServer(mux)
	defer site.Close()
	resp, err := http.Get(site.URL + "/workflows/api/v1/tenants/default/instances/count")
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	fmt.Print(string(body))
	// Output: {"count":0}
}
