package mcp_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/server/mcp"
)

const quoteSchema = `{"type": "object", "properties": {"amount": {"type": "number"}, "card": {"type": "string"}}, "required": ["amount"], "additionalProperties": false}`

type site struct {
	*Node
	web *httptest.Server
}

func newSite(t *testing.T) site {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, mortise.WithSecretKeys(make([]byte, 32)))
	engine, logger := n.Engine.Engine, slog.New(slog.DiscardHandler)
	assistants := mcp.Handler(engine, logger)
	handler := server.New(engine, server.WithHandler(mcp.Pattern, assistants), server.WithHandler(mcp.TenantPattern, assistants))
	s := site{n, httptest.NewServer(handler)}
	t.Cleanup(s.web.Close)
	n.Models(
		bp.Process("quote", bp.Start("start", bp.Properties("mcp.description", "Quotes a price.", "mcp.input", quoteSchema, "mcp.outputs", "price")),
			bp.Script("add", "price", "amount * 2"), bp.Flow("start", "add")),
		bp.Process("order", bp.XML("<extensionElements>%s</extensionElements>", raw(`<zeebe:properties><zeebe:property name="sensitiveVariables" value="card"/></zeebe:properties>`)),
			bp.Start("start", bp.Properties("mcp.description", "Orders.", "mcp.input", quoteSchema, "mcp.wait", "PT0S")), bp.Service("ship"), bp.Flow("start", "ship")),
		bp.Line("private", bp.Service("work")))
	return s
}

// raw is XML that sketch does not escape.
type raw string

type withHeader http.Header

func (h withHeader) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	for name, values := range h {
		r.Header[name] = values
	}
	return http.DefaultTransport.RoundTrip(r)
}

func (s site) as(role mortise.Role, tenants ...string) withHeader {
	key := Must(s.Engine.CreateAPIKey(s.T.Context(), mortise.APIKeyRequest{Name: "assistant", Role: role, Tenants: tenants}))(s.T)
	return withHeader{"Authorization": {"Bearer " + key.Secret}}
}

type assistant struct {
	t testing.TB
	*sdk.ClientSession
}

func (s site) try(path string, header withHeader) (assistant, error) {
	transport := &sdk.StreamableClientTransport{Endpoint: s.web.URL + path, HTTPClient: &http.Client{Transport: header}, MaxRetries: -1}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(context.Background(), transport, nil)
	if err == nil {
		s.T.Cleanup(func() { _ = session.Close() })
	}
	return assistant{s.T, session}, err
}

func (s site) connect(header withHeader) assistant { return Must(s.try("/mcp", header))(s.T) }

func (a assistant) tools() (names []string) {
	for _, tool := range Must(a.ListTools(a.t.Context(), nil))(a.t).Tools {
		names = append(names, tool.Name)
	}
	return names
}

// want returns the text of a result, which must have all the parts.
func (a assistant) want(failed bool, tool string, arguments any, parts ...string) string {
	a.t.Helper()
	if text, ok := arguments.(string); ok {
		arguments = json.RawMessage(text)
	}
	result := Must(a.CallTool(a.t.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments}))(a.t)
	text := result.Content[0].(*sdk.TextContent).Text
	for _, part := range parts {
		if result.IsError != failed || !strings.Contains(text, part) {
			a.t.Fatalf("%s gave %s, want failed = %t and %s", tool, text, failed, part)
		}
	}
	return text
}

var readingTools = []string{"check_model", "get_instance", "list_incidents", "search_instances"}

func TestProcessesThatOptInAreTools(t *testing.T) {
	s := newSite(t)
	header := s.as(mortise.RoleWorker)
	a := s.connect(header)
	Equal(t, a.tools(), append(readingTools, "start_order", "start_quote"))
	a.want(false, "start_quote", `{"amount": 9007199254740993}`, `"state":"completed","variables":{"price":18014398509481986}`)
	a.want(true, "start_quote", `{"amount": "many"}`, "/amount")
	a.want(true, "start_quote", `{"amount": 1, "price": 0}`, "'price' not allowed")
	a.want(true, "start_quote", `{"amount": 1e-999999999}`, "digits")
	a.want(true, "start_private", `{}`, "is no tool")
	Equal(t, len(s.All("")), 1)

	header["Idempotency-Key"] = []string{"once"}
	order := `{"amount": 1, "card": "4111-1111"}`
	first := a.want(false, "start_order", order, `"state":"active"`, `"active":["ship"]`)
	Equal(t, a.want(false, "start_order", order), first)
	Equal(t, []any{len(s.All("order")), strings.Contains(first, "4111")}, []any{1, false})

	var starts int
	for _, entry := range Must(s.Audit(t.Context(), mortise.AuditFilter{}, mortise.Paging{}))(t).Items {
		if entry.Actor == "assistant" && entry.Action == "start" {
			starts++
		}
	}
	Equal(t, starts, 2)
}

func TestAnAssistantReadsInstancesAndIncidentsAndChecksAModel(t *testing.T) {
	s := newSite(t)
	failed := s.Begin("order", `{"amount": 7, "card": "4111-1111"}`)
	s.FailForGood("ship")
	s.Begin("order", `{"amount": 8}`)
	a, key := s.connect(s.as(mortise.RoleOperator)), `"`+failed.String()+`"`
	found := a.want(false, "search_instances", `{"where": {"field": "variables.amount", "equals": 7}, "count": true, "limit": 5}`, key, `"total":1`)
	found += a.want(false, "get_instance", `{"instance": `+key+`}`, `"amount":7`, "job-failed")
	Equal(t, strings.Contains(found, "4111"), false)
	a.want(false, "list_incidents", nil, key, `"element":"ship"`)
	a.want(true, "search_instances", `{"filter": {}}`, `unknown field "filter"`)
	a.want(true, "search_instances", `{"where": {"field": "colour", "equals": 1}}`, "colour")

	model := bp.Process("p", bp.Start("start", bp.Properties("mcp.description", "x", "mcp.input", `{"type": "object", "$ref": "other.json"}`)),
		bp.Job("post", "io.camunda:slack:1"), bp.Flow("start", "post"))
	a.want(false, "check_model", map[string]string{"model": string(model)}, `"executable":true`, "connector io.camunda:slack:1", "mcp.input is not")
	a.want(false, "check_model", `{"model": "<a"}`, `"executable":false`)
}

func TestAnAssistantHasOnlyItsRoleAndItsTenant(t *testing.T) {
	s := newSite(t)
	s.connect(nil).want(false, "start_quote", `{"amount": 1}`, `"price":2`) // a server without credentials
	if _, err := s.try("/mcp", withHeader{"Origin": {"https://other.example"}, "Sec-Fetch-Site": {"cross-site"}}); err == nil {
		t.Error("another site's page got in")
	}

	viewer := s.connect(s.as(mortise.RoleViewer))
	Equal(t, viewer.tools(), readingTools)
	viewer.want(true, "start_quote", `{"amount": 1}`, "lacks the role worker")

	other := s.as(mortise.RoleOperator, "acme")
	for name, header := range map[string]withHeader{"nobody": nil, "a clerk": s.as(mortise.RoleClerk), "another tenant": other} {
		if _, err := s.try("/mcp", header); err == nil {
			t.Errorf("%s got in", name)
		}
	}
	a := Must(s.try("/mcp/acme", other))(t)
	Equal(t, a.tools(), readingTools)
	a.want(false, "search_instances", `{}`, `"items":[]`)
	a.want(true, "get_instance", map[string]any{"instance": s.All("")[0].Key}, "no ")
	a.want(true, "start_quote", `{"amount": 1}`, "quote")
	Equal(t, len(s.All("")), 1)
}
