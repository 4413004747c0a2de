// Package llm is what an agent and a language model say to each other, in no vendor's terms.
// The packages openai, anthropic and bedrock beside it translate that for their providers.
package llm

import (
	"bytes"
	"context"
	"encoding/json"
)

// Model answers a conversation. It makes one request for each call, and leaves retries to the engine.
type Model interface {
	Ask(context.Context, *Request) (*Answer, error)
}

// Provider returns the model behind a connection.
type Provider func(Connection) Model

// Request is one call of a model.
type Request struct {
	// Model is the provider's name for it.
	Model    string
	System   string
	Messages []Message
	Tools    []Tool
	// JSON asks for an answer in JSON, which fits Schema if that is set. System says so too, for
	// providers that have no such setting.
	JSON       bool
	Schema     json.RawMessage
	SchemaName string
	Parameters
}

// Parameters tune a model. What is left out stays as the provider has it.
type Parameters struct {
	// MaxTokens bounds an answer. Anthropic needs a bound, and gets 4,096 if this is 0.
	MaxTokens         int
	Temperature, TopP *float64
	// Extra holds further members of the request's body, under the provider's own names.
	Extra map[string]any
}

// Role says who a message is from.
type Role string

// The roles. A provider gets an Event as a message of the user.
const (
	User      Role = "user"
	Assistant Role = "assistant"
	// Tools has the results of all calls of the message before it.
	Tools Role = "tools"
	// Event is what the engine tells the model, such as that a timer has fired.
	Event Role = "event"
)

// Message is one entry of a conversation.
type Message struct {
	Role    Role         `json:"role"`
	Text    string       `json:"text,omitempty"`
	Files   []File       `json:"files,omitempty"`
	Calls   []ToolCall   `json:"calls,omitempty"`
	Results []ToolResult `json:"results,omitempty"`
	// Reasoning came with an answer, and its provider wants it back unchanged.
	Reasoning []Reasoning `json:"reasoning,omitempty"`
}

// File is a picture or a PDF document. The text of other files is part of the message's text.
type File struct {
	Name      string `json:"name"`
	MediaType string `json:"mediaType"`
	// Document is the id under which the engine stores it.
	Document string `json:"document"`
	Data     []byte `json:"-"`
}

// Reasoning is signed text, or else encrypted data.
type Reasoning struct {
	Text      string `json:"text,omitempty"`
	Signature string `json:"signature,omitempty"`
	Encrypted string `json:"encrypted,omitempty"`
}

// Tool describes something that a model may call.
type Tool struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	// Schema is the JSON Schema of its arguments.
	Schema json.RawMessage `json:"inputSchema"`
}

// ToolCall is a model's wish to run a tool.
type ToolCall struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is what the model wrote, which in an [Answer] need not be JSON.
	Arguments json.RawMessage `json:"arguments"`
	// Rejection says why the tool is not run. The model gets it as the result.
	Rejection string `json:"rejection,omitempty"`
}

// Object returns the arguments, or {} if they are not a JSON object, since
// providers refuse a conversation that quotes their own malformed calls.
func (c ToolCall) Object() json.RawMessage {
	if bytes.HasPrefix(bytes.TrimSpace(c.Arguments), []byte("{")) && json.Valid(c.Arguments) {
		return c.Arguments
	}
	return json.RawMessage("{}")
}

// ToolResult answers the [ToolCall] with the same ID.
type ToolResult struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Content string `json:"content"`
	IsError bool   `json:"isError,omitempty"`
}

// Answer is what a model has said.
type Answer struct {
	Message
	Usage
	// Truncated says that the answer was cut off at a limit, and Refused that the model or a filter declined.
	Truncated, Refused bool
}

// Usage counts tokens. InputTokens includes those that were read from a cache.
type Usage struct {
	InputTokens  int64 `json:"inputTokens"`
	OutputTokens int64 `json:"outputTokens"`
}
