// Package mcp is the MCP server. It keeps no session, so any node can answer any request, and
// each request is made under the role that its own credentials have.
package mcp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// startPrefix comes before a process's id in the name of its tool.
const startPrefix = "start_"

type handler struct {
	engine *mortise.Engine
	logger *slog.Logger
}

// New returns the handler. Requests must have entered through a [signin.Gate].
func New(engine *mortise.Engine, logger *slog.Logger) http.Handler { return &handler{engine, logger} }

// request is one HTTP request, with the MCP server that answers it.
type request struct {
	*handler
	// ctx ends with the request, and has its caller.
	ctx    context.Context
	from   access.Sender
	tenant *mortise.Tenant
	server *sdk.Server
	// idempotencyKey makes a repeated start one.
	idempotencyKey string
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	x, err := h.admit(r)
	if err != nil {
		rest.WriteError(w, h.public(r.Context(), err))
		rest.DiscardBody(w, r)
		return
	}
	// The gate has checked the host and the origin, and knows of proxies, which the SDK's check would refuse.
	options := &sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: -1}
	sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return x.server }, options).ServeHTTP(w, r.WithContext(x.ctx))
}

func (h *handler) admit(r *http.Request) (x *request, err error) {
	tenant := cmp.Or(r.PathValue("tenant"), mortise.DefaultTenant)
	x = &request{handler: h, tenant: h.engine.Tenant(tenant), idempotencyKey: r.Header.Get("Idempotency-Key")}
	if x.ctx, err = signin.Require(r, signin.Need{Tenant: tenant, Role: mortise.RoleViewer}); err != nil {
		return nil, err
	}
	if x.from, err = signin.Sender(r); err != nil {
		return nil, err
	}
	limits := h.engine.Limits()
	body, err := rest.ReadBody(r, int64(max(limits.PayloadBytes, 2*limits.ModelBytes))) // a model grows as a string of JSON
	if err != nil {
		return nil, err
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	// The tools never announce a change, so no client is led to keep a stream open for that.
	x.server = sdk.NewServer(&sdk.Implementation{Name: "mortise", Version: version()}, &sdk.ServerOptions{
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
	})
	x.server.AddReceivingMiddleware(x.withTools)
	return x, nil
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// withTools adds only the tools that a message needs, since a list of them reads every process.
func (x *request) withTools(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		if strings.HasPrefix(method, "tools/") {
			x.addReadingTools()
		}
		if call, ok := req.(*sdk.CallToolRequest); ok && call.Params != nil {
			if process, ok := strings.CutPrefix(call.Params.Name, startPrefix); ok {
				return x.answer(func() (any, error) { return x.start(process, call.Params.Arguments) }), nil
			}
		}
		result, err := next(ctx, method, req)
		if list, ok := result.(*sdk.ListToolsResult); ok && err == nil {
			err = x.public(x.ctx, x.listProcesses(list))
		}
		return result, err
	}
}

func (x *request) listProcesses(list *sdk.ListToolsResult) error {
	list.CacheScope = "private" // it depends on the caller
	if !x.from.Caller.May(x.tenant.Name(), mortise.Role(operations.StartInstance.Role)) {
		return nil
	}
	for paging := (mortise.Paging{}); ; {
		page, err := x.tenant.ProcessTools(x.ctx, paging)
		for _, t := range page.Items {
			list.Tools = append(list.Tools, &sdk.Tool{Name: startPrefix + t.Process, Description: t.Description, InputSchema: t.Input})
		}
		if err != nil || page.Next == "" {
			return err
		}
		paging.Cursor = page.Next
	}
}

// started is what a process's tool gives.
type started struct {
	Instance  mortise.Key        `json:"instance"`
	State     mortise.State      `json:"state"`
	Variables mortise.Variables  `json:"variables"`
	Active    []string           `json:"active,omitempty"`
	Incidents []mortise.Incident `json:"incidents,omitempty"`
}

func (x *request) start(process string, arguments json.RawMessage) (any, error) {
	op := operations.StartInstance
	ctx, err := x.from.Require(x.ctx, access.Need{Tenant: x.tenant.Name(), Role: mortise.Role(op.Role), Action: op.Action()})
	if err != nil {
		return nil, err
	}
	if x.idempotencyKey != "" {
		ctx = mortise.WithIdempotencyKey(ctx, x.idempotencyKey)
	}
	if string(arguments) == "null" {
		arguments = nil
	}
	in, err := x.tenant.CallProcessTool(ctx, process, mortise.Variables(arguments))
	if err != nil {
		return nil, err
	}
	return started{in.Key, in.State, in.Variables, in.Active, in.Incidents}, nil
}

// reading returns the context in which to read. What an assistant reads goes to its provider,
// so it sees no sensitive variable, whatever its role.
func (x *request) reading() context.Context { return auth.AsViewer(x.ctx) }

// answer gives an error as a result, from which an assistant can learn what to do instead.
func (x *request) answer(do func() (any, error)) (result *sdk.CallToolResult) {
	failed := func(err error) *sdk.CallToolResult {
		return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: x.public(x.ctx, err).Error()}}}
	}
	defer func() {
		if v := recover(); v != nil { // this is the SDK's goroutine, where it would end the node
			result = failed(fmt.Errorf("panic: %v\n%s", v, debug.Stack()))
		}
	}()
	value, err := do()
	if err != nil {
		return failed(err)
	}
	data, err := json.Marshal(value)
	if err != nil {
		return failed(err)
	}
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: string(data)}}, StructuredContent: json.RawMessage(data)}
}

// public keeps the cause of an internal error for the log.
func (h *handler) public(ctx context.Context, err error) error {
	if err == nil || fault.CodeOf(err) != fault.Internal {
		return err
	}
	if ctx.Err() == nil {
		h.logger.ErrorContext(ctx, "a request failed", "route", "/mcp", "error", err)
	}
	return errors.New("the server failed, and its log has the cause")
}
