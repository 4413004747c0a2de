package server_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/prometheus/client_golang/prometheus"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleWithAuthenticator() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	userOf := func(*http.Request) (name, company string) { return "ann", "acme" }

	handler := server.New(engine, server.WithAuthenticator(func(r *http.Request) (*mortise.Caller, error) {
		name, company := userOf(r)
		if name == "" {
			return nil, nil // then it needs an API key
		}
		return &mortise.Caller{Name: name, Grants: []mortise.Grant{{Role: mortise.RoleWorker, Tenant: company}}}, nil
	}))

	web := httptest.NewServer(handler)
	defer web.Close()
	remote, err := client.New(web.URL)
	if err != nil {
		log.Fatal(err)
	}
	_, err = remote.Tenant("other").KV().Put(ctx, "limit", 100, 0)
	fmt.Println(err)
	// Output: "ann" lacks the role worker in tenant "other"
}

func Example_audit() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	acme := engine.Tenant("acme")

	audited := mortise.WithAudit(ctx, mortise.AuditInfo{Actor: "ann", Action: "raiseLimit", Target: "limit"})
	if _, err := acme.KV().Put(audited, "limit", 100, 0); err != nil {
		log.Print(err)
	}
	trail, err := acme.Audit(ctx, mortise.AuditFilter{Actor: "ann"}, mortise.Paging{})

	fmt.Println(trail.Items[0].Action, err)
	// Output: raiseLimit <nil>
}

func ExampleCollector() {
	provider, registry := sdktrace.NewTracerProvider(), prometheus.NewRegistry()
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store, mortise.WithTracerProvider(provider))
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	registry.MustRegister(server.Collector(engine))

	families, err := registry.Gather()
	fmt.Println(families[0].GetName(), err)
	// Output: mortise_commits_total <nil>
}
