// Package mcp lists and calls the tools of an MCP server, over HTTP.
package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise/agent/llm"
)

type session struct {
	*sdk.ClientSession
	transport *transport
}

// Dial is an [llm.Dialer]. The server gets no means to ask anything of the caller.
func Dial(ctx context.Context, c llm.ToolConnection) (llm.ToolServer, error) {
	address, err := url.Parse(c.URL)
	if err != nil {
		return nil, errors.New("the URL of the MCP server is not valid")
	}
	t := &transport{
		ctx: ctx, next: cmp.Or(c.Transport, http.DefaultTransport), origin: address, header: c.Header,
		limit: cmp.Or(c.ResponseBytes, llm.DefaultResponseBytes),
	}
	client := &http.Client{Transport: t}
	var connection sdk.Transport = &sdk.StreamableClientTransport{Endpoint: c.URL, HTTPClient: client, MaxRetries: -1, DisableStandaloneSSE: true}
	if c.SSE {
		connection = &sdk.SSEClientTransport{Endpoint: c.URL, HTTPClient: client}
	}
	opened, err := sdk.NewClient(&sdk.Implementation{Name: "mortise", Version: "1"}, &sdk.ClientOptions{Capabilities: &sdk.ClientCapabilities{}}).Connect(ctx, connection, nil)
	if err != nil {
		return nil, t.explain(err)
	}
	_ = t.note(nil) // the SDK tries one version of the protocol after another
	return &session{opened, t}, nil
}

func (s *session) Tools(ctx context.Context) (all []llm.Tool, _ error) {
	for params, size := new(sdk.ListToolsParams), 0; ; {
		page, err := s.ListTools(ctx, params)
		if err != nil {
			return nil, s.transport.explain(err)
		}
		for _, tool := range page.Tools {
			if tool == nil {
				continue
			}
			schema, _ := json.Marshal(tool.InputSchema) // it came as JSON
			all = append(all, llm.Tool{Name: tool.Name, Description: tool.Description, Schema: schema})
			size += len(tool.Name) + len(tool.Description) + len(schema)
		}
		if page.NextCursor == "" {
			return all, nil
		}
		// A page counts for something, or empty ones could come without end.
		size += 1 << 10
		if size > s.transport.limit {
			return nil, s.transport.tooLarge()
		}
		params = &sdk.ListToolsParams{Cursor: page.NextCursor}
	}
}

func (s *session) Call(ctx context.Context, name string, arguments json.RawMessage) (*llm.ToolOutput, error) {
	result, err := s.CallTool(ctx, &sdk.CallToolParams{Name: name, Arguments: llm.ToolCall{Arguments: arguments}.Object()})
	if refusal, ok := errors.AsType[*jsonrpc.Error](err); ok && (refusal.Code == jsonrpc.CodeInvalidParams || refusal.Code == jsonrpc.CodeMethodNotFound) {
		return nil, &llm.CallError{Message: refusal.Message}
	}
	if err != nil {
		return nil, s.transport.explain(err)
	}
	output := new(llm.ToolOutput)
	data, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(data, output)
	}
	if err != nil {
		return nil, fmt.Errorf("the tool's result cannot be read: %w", err)
	}
	return output, nil
}
