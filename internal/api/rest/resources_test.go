package rest_test

import (
	"bufio"
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func (s *site) putProduct() {
	s.Helper()
	s.run(step{do: "PUT T/resource-types/product", want: `{"name": "product", "version": 1, "singleton": false}`,
		body: `{"aspects": {"price": {"type": "number"}, "text": true}, "indexes": ["aspects.price"]}`})
}

func createProduct(id string) step {
	return step{do: "POST T/resources", body: `{"type": "product", "id": "` + id + `", "aspects": {"price": 1.10}}`, status: 201}
}

func TestAResourcesLife(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.putProduct()
		s.run(
			createProduct("a/b").wanting(`{"id": "a/b", "type": "product", "version": 1, "aspects": {"price": 1.10}, "channels": {}, "archived": false, "position": 1}`),
			step{do: "PUT T/resources/a%2Fb", body: `{"baseVersion": 1, "aspects": {"text": "x"}}`, want: `{"version": 2, "aspects": {"price": 1.10, "text": "x"}}`},
			step{do: "POST T/resources/a%2Fb/activate", body: `{"channel": "preview", "version": 1}`, want: `{"channels": {"preview": [1]}}`},
			step{do: "POST T/resources/a%2Fb/promote", body: `{"from": "preview", "to": "live"}`, want: `{"channels": {"preview": null, "live": [1]}, "position": 5}`},
			step{do: "GET T/resources/a%2Fb?channel=live", want: `{"version": 1, "latestVersion": 2}`},
			step{do: "GET T/resources?channel=live&sort=-id", want: `{"items": [{"version": 1}]}`},
			step{do: "POST T/resources/query", body: `{"where": {"field": "aspects.price", "range": {"gt": 1}}, "versions": "all", "limit": 1}`, want: `{"items": [{"version": 1}], "next": ">next"}`},
			step{do: "POST T/resources/query?cursor=$next", body: `{"versions": "all"}`, want: `{"items": [{"version": 2}]}`},
			step{do: "POST T/resources/a%2Fb/deactivate", body: `{"channel": "live"}`, want: `{"channels": {}}`},
			step{do: "PUT T/resource-types/product", body: `{"aspects": {"text": true}}`, want: `{"version": 2}`},
			step{do: "GET T/resource-types", want: `{"items": [{"version": 2}]}`},
			step{do: "GET T/resource-types/product?version=1", want: `{"indexes": ["aspects.price"]}`},
			step{do: "POST T/resources/a%2Fb/upgrade", body: `{"baseVersion": 2, "aspects": {"price": null}}`, want: `{"version": 3, "typeVersion": 2}`},
			step{do: "GET T/resources/a%2Fb/versions", want: `{"items": [{"version": 3}, {"version": 2}, {"version": 1}]}`},
			step{do: "GET T/resources/a%2Fb/versions/2", want: `{"typeVersion": 1}`},
			step{do: "POST T/resources/a%2Fb/archive", want: `{"archived": true}`},
			step{do: "DELETE T/resources/a%2Fb", want: `{"deleted": true}`},
			step{do: "GET T/resources/a%2Fb", code: mortise.ErrNotFound},
			step{do: "POST T/resources/a%2Fb/restore", want: `{"archived": false, "deleted": false}`},
			step{do: "GET T/resources/a%2Fb/events?limit=2", want: `{"items": [{"kind": "resource.restored"}, {"kind": "resource.deleted"}]}`},
			step{do: "POST T/resources", body: `{"type": "product", "id": "query"}`, status: 201},
			step{do: "GET T/resources/query", want: `{"id": "query"}`},
		)
	})
}

func TestResourceRefusalsWriteNothing(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.putProduct()
		s.run(
			createProduct("a"),
			createProduct("a").refused(mortise.ErrDuplicateResourceID),
			createProduct("").refused(mortise.ErrIdentifierWhitespace),
			createProduct(`b\u00a0`).refused(mortise.ErrIdentifierWhitespace),
			step{do: "POST /api/v1/tenants/*/resources", body: `{"type": "product"}`, code: mortise.ErrTenantScopeInvalid},
			step{do: "GET /api/v1/tenants/other/resources/a", code: mortise.ErrNotFound},
			step{do: "PUT T/resources/a", body: `{"aspects": {}}`, code: mortise.ErrInvalidRequest},
			step{do: "PUT T/resources/a", body: `{"baseVersion": 2}`, code: mortise.ErrConflict},
			step{do: "PUT T/resources/a", body: `{"baseVersion": 1, "aspects": {"price": "1"}}`, code: mortise.ErrAspectInvalid, want: `{"problems": [{"element": "aspects.price"}]}`},
			step{do: "POST T/resources/a/activate", body: `{"channel": " live"}`, code: mortise.ErrIdentifierWhitespace},
			step{do: "POST T/resources/query", body: `{"where": {"field": "price", "equals": 1}}`, code: mortise.ErrInvalidRequest},
			step{do: "GET T/resource-export?type=nothing", code: mortise.ErrNotFound},
			step{do: "GET T/events?kind=saved", header: headers{"Accept": "text/event-stream"}, code: mortise.ErrInvalidRequest},
			step{do: "GET T/events", header: headers{"Accept": "text/event-stream", "Last-Event-ID": "x"}, code: mortise.ErrInvalidRequest},
			step{do: "GET T/events", want: `{"items": [{"position": 1, "kind": "resource.saved", "id": "a"}]}`},
		)
	})
}

func TestAFullBacklogGives429(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.putProduct()
		full := createProduct("c").refused(mortise.ErrBacklogFull)
		full.gets = headers{"Retry-After": ">after"}
		s.run(
			createProduct("a"), createProduct("b"), full,
			step{do: "GET T/resources/c", code: mortise.ErrNotFound},
			step{do: "GET T/events/backlog?position=2&wait=PT0.01S", want: `{"head": 2, "delivered": 0, "depth": 2, "oldest": ">oldest", "age": ">age"}`},
			step{do: "GET /api/v1/events/backlog", want: `{"items": [{"tenant": "acme", "depth": 2}]}`},
		)
	}, engine.Manual, mortise.WithLimits(mortise.Limits{Backlog: 2}))
}

func TestAnEventLeadsToItsInstances(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.putProduct()
		model := bp.Process("p", bp.Start("saved", bp.Signal("mortise:resource.saved")), bp.User("review"), bp.Flow("saved", "review"))
		s.run(
			step{do: "POST T/deployments", body: string(model), status: 201},
			createProduct("a"),
			step{do: "GET T/events/backlog?position=1&wait=PT1M", want: `{"head": 1, "delivered": 1, "oldest": null}`},
			step{do: "GET T/events/1/instances", want: `{"items": [{"instance": ">key", "process": "p", "element": "saved", "started": true}]}`},
			step{do: "GET T/instances/$key", want: `{"variables": {"event": {"position": 1, "id": "a", "aspects": {"price": 1.10}}}}`},
			step{do: "GET T/events/2/instances", code: mortise.ErrNotFound},
		)
	})
}

func TestAStreamResumesAfterItsLastEventAndEndsOnADrain(t *testing.T) {
	s := onSQLite(t, rest.Config{})
	s.putProduct()
	s.run(createProduct("a"), createProduct("b"))
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, s.server.URL+"/api/v1/tenants/acme/events?after=0", nil)
	req.Header.Set("Accept", "text/event-stream")
	req.Header.Set("Last-Event-ID", "1")
	resp, err := s.server.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	var ids []string
	lines := bufio.NewScanner(resp.Body)
	for lines.Scan() {
		if id, ok := strings.CutPrefix(lines.Text(), "id: "); ok {
			ids = append(ids, id)
			if id == "2" {
				s.run(createProduct(`c\ndata: x`))
			} else {
				s.engine.Drain(t.Context())
			}
		}
		if lines.Text() == "data: x" {
			t.Error("a resource's id added a line to the stream")
		}
	}
	if got := strings.Join(ids, " "); got != "2 3" || lines.Err() != nil || resp.Header.Get("Content-Type") != "text/event-stream" {
		t.Errorf("the stream gave %q and %v, with the headers %v", got, lines.Err(), resp.Header)
	}
}
