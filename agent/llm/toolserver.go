package llm

import (
	"context"
	"encoding/json"
	"net/http"
)

// ToolServer is a session with an MCP server.
type ToolServer interface {
	Tools(context.Context) ([]Tool, error)
	// Call gives a [*CallError] if the server does not take the call.
	Call(ctx context.Context, name string, arguments json.RawMessage) (*ToolOutput, error)
	Close() error
}

// Dialer opens a session, which lasts no longer than its context. Package mcp has one.
type Dialer func(context.Context, ToolConnection) (ToolServer, error)

// ToolConnection says where an MCP server is.
type ToolConnection struct {
	URL string
	// SSE chooses the older transport, HTTP with server-sent events, over streamable HTTP.
	SSE    bool
	Header http.Header
	// Transport and ResponseBytes are as in [Connection].
	Transport     http.RoundTripper
	ResponseBytes int
}

// ToolOutput is what an MCP tool returns.
type ToolOutput struct {
	// Content holds MCP's blocks, such as {"type": "text", "text": "sunny"}.
	Content    []json.RawMessage `json:"content"`
	Structured json.RawMessage   `json:"structuredContent,omitempty"`
	IsError    bool              `json:"isError"`
}

// CallError is an MCP server's refusal of a call, such as one of a tool that it does not have.
type CallError struct{ Message string }

func (e *CallError) Error() string { return e.Message }
