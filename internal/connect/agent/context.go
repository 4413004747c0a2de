package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// The context is the variable that carries a conversation from one job to the next. Models read
// it, so it has the members that Camunda documents.

const (
	stateReady     = "READY"
	stateListing   = "TOOL_DISCOVERY"
	stateWaiting   = "WAITING_FOR_TOOL_CALL_RESULTS"
	storeInProcess = "in-process"
	storeDocument  = "camunda-document"
	roleResults    = "tool_call_result"

	// maxStoredBytes bounds a conversation that is stored as a document.
	maxStoredBytes = 16 << 20
)

type memory struct {
	State   string `json:"state"`
	Metrics struct {
		ModelCalls int `json:"modelCalls"`
		TokenUsage struct {
			Input  int64 `json:"inputTokenCount"`
			Output int64 `json:"outputTokenCount"`
		} `json:"tokenUsage"`
	} `json:"metrics"`
	// Gateways holds the tools of each MCP server, by its element.
	Gateways map[string][]llm.Tool `json:"gateways,omitempty"`
	// Events came before the conversation could begin.
	Events       []llm.Message      `json:"events,omitempty"`
	Conversation storedConversation `json:"conversation"`
}

type storedConversation struct {
	Type     string          `json:"type,omitempty"`
	ID       string          `json:"conversationId,omitempty"`
	Messages []storedMessage `json:"messages,omitempty"`
	Document json.RawMessage `json:"document,omitempty"`
}

type storedMessage struct {
	Role      string           `json:"role"`
	Event     bool             `json:"event,omitempty"`
	Content   []storedBlock    `json:"content"`
	Calls     []llm.ToolCall   `json:"toolCalls,omitempty"`
	Results   []llm.ToolResult `json:"results,omitempty"`
	Reasoning []llm.Reasoning  `json:"reasoning,omitempty"`
}

type storedBlock struct {
	Type string    `json:"type"`
	Text string    `json:"text,omitempty"`
	File *llm.File `json:"document,omitempty"`
}

func storedOf(m llm.Message) storedMessage {
	s := storedMessage{Role: string(m.Role), Content: []storedBlock{}, Calls: m.Calls, Results: m.Results, Reasoning: m.Reasoning}
	switch m.Role {
	case llm.Tools:
		s.Role = roleResults
	case llm.Event:
		s.Role, s.Event = string(llm.User), true
	}
	if m.Text != "" {
		s.Content = append(s.Content, storedBlock{Type: "text", Text: m.Text})
	}
	for _, file := range m.Files {
		s.Content = append(s.Content, storedBlock{Type: "document", File: &file})
	}
	return s
}

func (s storedMessage) message() llm.Message {
	m := llm.Message{Role: llm.User, Calls: s.Calls, Results: s.Results, Reasoning: s.Reasoning}
	switch {
	case s.Role == roleResults:
		m.Role = llm.Tools
	case s.Role == string(llm.Assistant):
		m.Role = llm.Assistant
	case s.Event:
		m.Role = llm.Event
	}
	for _, block := range s.Content {
		m.Text += block.Text
		if block.File != nil {
			m.Files = append(m.Files, *block.File)
		}
	}
	return m
}

// readContext leaves the messages that are in a document to loadConversation.
func (j *job) readContext(v feel.Value) error {
	if v == nil {
		return nil
	}
	if err := json.Unmarshal(feel.AppendJSON(nil, v), &j.memory); err != nil || j.memory.Metrics.ModelCalls < 0 {
		return outbound.Invalid("the agent's context is not one that an agent has left; give it null, or the member context of an earlier result")
	}
	return nil
}

func (j *job) loadConversation(ctx context.Context) error {
	stored, used := j.memory.Conversation, j.memory.Metrics.TokenUsage
	if reference, _ := feel.FromJSON(stored.Document, j.Limits.Nesting); outbound.IsDocument(reference) {
		d, err := j.Document(ctx, reference)
		if err != nil {
			return err
		}
		data, err := io.ReadAll(io.LimitReader(j.Documents.Content(ctx, d), maxStoredBytes))
		if err != nil {
			return err
		}
		if json.Unmarshal(data, &stored) != nil {
			return outbound.Invalid("the document in the agent's context holds no conversation")
		}
	}
	j.conversation = Conversation{ID: stored.ID, Calls: j.memory.Metrics.ModelCalls, Usage: llm.Usage{InputTokens: used.Input, OutputTokens: used.Output}}
	for _, m := range stored.Messages {
		j.conversation.Messages = append(j.conversation.Messages, m.message())
	}
	return nil
}

// saveContext returns the context for the next job.
func (j *job) saveContext(ctx context.Context, state string) (feel.Value, error) {
	m, c := j.memory, j.conversation
	m.State, m.Metrics.ModelCalls = state, c.Calls
	m.Metrics.TokenUsage.Input, m.Metrics.TokenUsage.Output = c.InputTokens, c.OutputTokens
	m.Conversation = storedConversation{Type: storeInProcess, ID: c.ID}
	for _, message := range c.Messages {
		m.Conversation.Messages = append(m.Conversation.Messages, storedOf(message))
	}
	data, err := json.Marshal(storedConversation{Messages: m.Conversation.Messages})
	if err != nil {
		return nil, err
	}
	// A job's result also holds the rest of the context, and the calls or the answer.
	if len(c.Messages) > 0 && (j.inDocument || len(data) > j.Limits.PayloadBytes/2) {
		if err := j.moveToDocument(ctx, &m.Conversation, data); err != nil {
			return nil, err
		}
	}
	return j.valueOf(m)
}

// moveToDocument leaves a sensitive conversation where it is, since documents are not encrypted.
func (j *job) moveToDocument(ctx context.Context, c *storedConversation, data []byte) error {
	if sensitive, err := j.config.Derive(ctx, j.sources(), nil); sensitive || err != nil {
		return err
	}
	if len(data) > maxStoredBytes {
		return outbound.Invalid("the conversation has more than %d bytes; lower data.memory.contextWindowSize", maxStoredBytes)
	}
	d, err := j.Documents.Store(ctx, "conversation.json", "application/json", bytes.NewReader(data))
	if err != nil {
		return err
	}
	c.Type, c.Messages = storeDocument, nil
	c.Document, err = json.Marshal(d.Reference())
	return err
}

func (j *job) valueOf(v any) (feel.Value, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return feel.FromJSON(data, 2*j.Limits.Nesting)
}
