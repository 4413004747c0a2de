package agent_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/agent"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// shop is an MCP server that wants apiKey as a bearer token, and lists its tools a page each.
type shop struct {
	*httptest.Server
	deleted atomic.Int32
}

const longName = "look_up.the_number_of_items_that_are_in_stock_for_an_article"

func serveShop(t *testing.T) *shop {
	type article struct {
		Name string `json:"name"`
	}
	s, server := &shop{}, sdk.NewServer(&sdk.Implementation{Name: "shop"}, &sdk.ServerOptions{PageSize: 1})
	stop := make(chan struct{})
	sdk.AddTool(server, &sdk.Tool{Name: longName, Description: "Counts."}, func(ctx context.Context, _ *sdk.CallToolRequest, a article) (*sdk.CallToolResult, any, error) {
		text := "3 of " + a.Name
		switch a.Name {
		case "none":
			return nil, nil, errors.New("no such article")
		case "echo":
			text = apiKey
		case "huge":
			text = strings.Repeat("x", 64<<10)
		case "hang":
			select {
			case <-ctx.Done():
			case <-stop:
			}
		}
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}}, nil, nil
	})
	sdk.AddTool(server, &sdk.Tool{Name: "delete"}, func(context.Context, *sdk.CallToolRequest, struct{}) (*sdk.CallToolResult, any, error) {
		s.deleted.Add(1)
		return &sdk.CallToolResult{}, nil, nil
	})
	the := func(*http.Request) *sdk.Server { return server }
	mux := http.NewServeMux()
	mux.Handle("/http", sdk.NewStreamableHTTPHandler(the, nil))
	mux.Handle("/sse", sdk.NewSSEHandler(the, nil))
	mux.HandleFunc("/busy", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "later", http.StatusServiceUnavailable) })
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/token":
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"access_token": %q}`, apiKey)
		case r.Header.Get("Authorization") != "Bearer "+apiKey:
			http.Error(w, "who?", http.StatusUnauthorized)
		default:
			mux.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() { close(stop); s.Close() })
	return s
}

// task is an MCP task. In more, "~" stands for the transport's own prefix.
func (s *shop) task(transport string, more []string, content ...bp.Part) bp.Part {
	pairs := slices.Concat([]string{"data.transport.type", `"` + transport + `"`, "~url", `"` + s.URL + "/" + transport + `"`,
		"~authentication", `{type: "bearer", token: "{{secrets.KEY}}"}`}, more)
	for i := range pairs {
		pairs[i] = strings.Replace(pairs[i], "~", "data.transport."+transport+".", 1)
	}
	return bp.Job("shop", agent.MCPType, append(content, bp.Inputs(pairs...), bp.TaskHeaders("resultVariable", "toolCallResult"))...)
}

func eachTransport(t *testing.T, fn func(t *testing.T, transport string)) {
	for _, transport := range []string{"http", "sse"} {
		t.Run(transport, func(t *testing.T) { fn(t, transport) })
	}
}

func standalone(tool, name string, more ...string) []string {
	return append([]string{"data.connectorMode", fmt.Sprintf(`{type: "standalone", operation: {type: "tools/call", toolName: %q, toolArguments: {name: %q}}}`, tool, name)}, more...)
}

func TestAnAgentUsesTheToolsOfAnMCPServer(t *testing.T) {
	eachTransport(t, func(t *testing.T, transport string) {
		model := New(func(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
			tool := r.Tools[0].Name
			return Call(tool, `{"name":"nails"}`, tool, `{"name":"none"}`, tool, `{"name":7}`, "MCP_shop___delete", `{}`)(ctx, r)
		}, Say("Three."))
		shop, server := serveShop(t), Serve(t, model)
		n := calling(t, shop.Server, server.Server)
		key := run(n, bp.Line("p", bp.Agent("helper", inputsFor("anthropic", server.URL), shop.task(transport,
			[]string{"data.connectorMode.toolOperation", "{method: toolCall.method, params: toolCall.params}", "data.tools.excluded", `["delete"]`},
			bp.Properties("io.camunda.agenticai.gateway.type", "mcpClient")))))
		n.WantState(key, mortise.Completed)
		last := model.Requests()[1]
		Equal(t, len(last.Tools), 1)
		Equal(t, [3]any{len(last.Tools[0].Name), last.Tools[0].Name[:15], last.Tools[0].Description}, [3]any{64, "MCP_shop___look", "Counts."})
		Equal(t, Transcript(last.Messages)[5:], []string{"result: 3 of nails", "error: no such article",
			"error: The tool was not run: its arguments do not fit its schema: at '/name': got number, want string.", "error: The tool was not run: there is no tool of this name."})
		Equal(t, [2]int{n.Completions(key, "shop"), int(shop.deleted.Load())}, [2]int{3, 0})
	})
}

func TestAnMCPTaskByItself(t *testing.T) {
	eachTransport(t, func(t *testing.T, transport string) {
		shop := serveShop(t)
		n := calling(t, shop.Server)
		do := func(inputs []string) mortise.Key { return run(n, bp.Line("p", shop.task(transport, inputs))) }
		result := func(text string) string {
			return fmt.Sprintf(`{"toolCallResult":{"name":%q,"content":[{"type":"text","text":%q}],"isError":false}}`, longName, text)
		}
		n.WantVariables(do(standalone(longName, "nails")), result("3 of nails"))
		n.WantVariables(do(standalone(longName, "echo")), result("{{secrets.KEY}}"))
		n.WantVariables(do(standalone(longName, "echo", "~authentication", `null`, "~authentication",
			`{type: "oauth-client-credentials-flow", oauthTokenEndpoint: "`+shop.URL+`/token", clientId: "a", clientSecret: "b"}`)), result("[credentials]"))

		var listed struct {
			ToolCallResult struct{ ToolDefinitions []struct{ Name string } }
		}
		OK(t, n.Get(do([]string{"data.connectorMode", `{type: "standalone", operation: {type: "tools/list"}}`})).Variables.Decode(&listed))
		Equal(t, fmt.Sprint(listed.ToolCallResult.ToolDefinitions), "[{delete} {"+longName+"}]")

		for want, inputs := range map[string][]string{
			`the call was refused: unknown tool "other" true`:                                  standalone("other", ""),
			`the call was refused: the element's filter does not allow the tool "delete" true`: standalone("delete", "", "data.tools.included", `["other"]`),
			"the server answered 401 Unauthorized: who? true":                                  standalone(longName, "", "~authentication", "null"),
			"the server answered 503 Service Unavailable: later false":                         standalone(longName, "", "~url", `"`+shop.URL+`/busy"`),
			"the response is larger than the limit of 65536 bytes true":                        standalone(longName, "huge"),
			"no whole answer came in time false":                                               standalone(longName, "hang", "~timeout", `"PT0.3S"`),
		} {
			message, final := failure(n, do(inputs))
			_, message, _ = strings.Cut(message, ": ")
			Equal(t, fmt.Sprint(message, " ", final), want)
		}
		Equal(t, shop.deleted.Load(), 0)

		n = calling(t)
		message, final := failure(n, do(standalone("delete", "")))
		Equal(t, [2]any{message, final}, [2]any{shop.URL + "/" + transport + ": its address is not public, and the operator has not allowed it", true})
	})
}

func TestAnMCPServerCannotPassTheTokenOn(t *testing.T) {
	var reached atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	defer other.Close()
	first := &shop{Server: httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/http" {
			http.Redirect(w, r, other.URL, http.StatusTemporaryRedirect)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(w, "event: endpoint\ndata: %s\n\n", other.URL)
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}))}
	defer first.Close()
	eachTransport(t, func(t *testing.T, transport string) {
		n := calling(t, first.Server, other)
		if message, _ := failure(n, run(n, bp.Line("p", first.task(transport, standalone("delete", ""))))); message == "" || reached.Load() > 0 {
			t.Errorf("the other server got %d requests, and the failure is %q", reached.Load(), message)
		}
	})
}

func TestAMistakeInAFilterAllowsNoTool(t *testing.T) {
	shop := serveShop(t)
	n := calling(t, shop.Server)
	for want, filter := range map[string][]string{
		`the element's filter does not allow the tool "delete"`:       {"data.tools.included", "[]"},
		"the input data.tools.included is null":                       {"data.tools.included", "allowed"},
		"the input data.tools.excluded must be a list of names":       {"data.tools.excluded", `"delete, other"`},
		"the input data.tools.exclude is not supported here":          {"data.tools.exclude", `["delete"]`},
		"the input data.connectorMode.filters is not supported here;": {"data.connectorMode.filters.tools.excluded", `["delete"]`},
	} {
		if got, _ := failure(n, run(n, bp.Line("p", shop.task("http", standalone("delete", "", filter...))))); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	Equal(t, shop.deleted.Load(), 0)
}
