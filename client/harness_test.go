package client_test

import (
	"context"
	"errors"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const orderModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d" targetNamespace="test">
  <process id="order" isExecutable="true">
    <startEvent id="placed"/>
    <sequenceFlow id="f1" sourceRef="placed" targetRef="charge"/>
    <serviceTask id="charge"><extensionElements><zeebe:taskDefinition type="charge" retries="2"/></extensionElements></serviceTask>
    <boundaryEvent id="declined" attachedToRef="charge"><errorEventDefinition errorRef="e"/></boundaryEvent>
    <sequenceFlow id="f2" sourceRef="declined" targetRef="call"/>
    <userTask id="call"><extensionElements><zeebe:userTask/><zeebe:assignmentDefinition candidateGroups="sales"/></extensionElements></userTask>
  </process>
  <error id="e" errorCode="declined"/>
</definitions>`

type middleware func(http.Handler) http.Handler

// scratchServer serves a new engine under a path, until stop is called.
func scratchServer(around ...middleware) (address string, engine *mortise.Engine, stop func()) {
	ctx := context.Background()
	dir := must(os.MkdirTemp("", "mortise-client-"))
	store := must(sqlite.Open(ctx, filepath.Join(dir, "mortise.db")))
	engine = must(mortise.New(ctx, store))
	handler := server.New(engine, server.WithTrialStore(func(ctx context.Context) (mortise.Store, error) { return sqlite.Open(ctx, ":memory:") }))
	for _, wrap := range around {
		handler = wrap(handler)
	}
	mux := http.NewServeMux()
	mux.Handle("/workflows/", http.StripPrefix("/workflows/", handler))
	site := httptest.NewServer(mux)
	return site.URL + "/workflows/", engine, func() {
		engine.Drain(ctx)
		site.Close()
		if err := errors.Join(engine.Close(), store.Close(), os.RemoveAll(dir)); err != nil {
			log.Fatal(err)
		}
	}
}

// tenantName needs escaping in a path.
const tenantName = "a/b ü?"

// connect returns a remote tenant that has the order model, and its embedded twin.
func connect(t testing.TB, around ...middleware) (*client.Client, *client.Tenant, *mortise.Tenant) {
	address, engine, stop := scratchServer(around...)
	t.Cleanup(stop)
	c := must(client.New(address))
	must(c.Tenant(tenantName).Deploy(t.Context(), mortise.Document{Name: "order.bpmn", Data: []byte(orderModel)}))
	return c, c.Tenant(tenantName), engine.Tenant(tenantName)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("the error is %v, want %v", err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }
