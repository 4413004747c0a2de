// Package modeltest has a language model that follows a script. Tests use it directly, or
// through a local server that speaks the APIs of OpenAI, Anthropic and Bedrock.
package modeltest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/agent/llm"
)

// Reply gives one answer.
type Reply func(context.Context, *llm.Request) (*llm.Answer, error)

// Ask makes a reply a model of its own.
func (reply Reply) Ask(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
	return reply(ctx, r)
}

// Model gives its replies in turn, and the last one from then on.
type Model struct {
	mu          sync.Mutex
	replies     []Reply
	requests    []llm.Request
	connections []llm.Connection
}

// New returns a model with a script.
func New(replies ...Reply) *Model { return &Model{replies: replies} }

// Provider is an [llm.Provider].
func (m *Model) Provider(c llm.Connection) llm.Model {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.connections = append(m.connections, c)
	return m
}

// Ask refuses a conversation that a provider would, with the status 400.
func (m *Model) Ask(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
	m.mu.Lock()
	reply := m.replies[min(len(m.requests), len(m.replies)-1)]
	m.requests = append(m.requests, *r)
	m.mu.Unlock()
	if problem := Check(r.Messages); problem != "" {
		return nil, &llm.StatusError{Status: http.StatusBadRequest, Body: problem}
	}
	return reply(ctx, r)
}

// Requests returns all that the model was asked.
func (m *Model) Requests() []llm.Request {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// Connections returns all that Provider was given.
func (m *Model) Connections() []llm.Connection {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.connections)
}

var name = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// Check says which rule of the providers a conversation breaks, if any.
func Check(messages []llm.Message) string {
	if len(messages) == 0 || messages[0].Role == llm.Assistant || messages[len(messages)-1].Role == llm.Assistant {
		return "a conversation begins and ends with the user"
	}
	var open []string
	for i, m := range messages {
		var answered []string
		for _, result := range m.Results {
			answered = append(answered, result.ID)
		}
		if !slices.Equal(open, answered) {
			return fmt.Sprintf("message %d answers %q, and the calls before it are %q", i, answered, open)
		}
		open = nil
		for _, call := range m.Calls {
			if !name.MatchString(call.ID) || !name.MatchString(call.Name) || slices.Contains(open, call.ID) {
				return fmt.Sprintf("message %d has a call %q of %q", i, call.ID, call.Name)
			}
			open = append(open, call.ID)
		}
	}
	return ""
}

// Answer gives a, with 10 input tokens and 2 output tokens.
func Answer(a llm.Answer) Reply {
	a.Usage = llm.Usage{InputTokens: 10, OutputTokens: 2}
	return func(context.Context, *llm.Request) (*llm.Answer, error) { return new(a), nil }
}

// Say gives a final answer.
func Say(text string) Reply { return Answer(llm.Answer{Message: llm.Message{Text: text}}) }

// Call calls tools, given as names and arguments in turn. Like some servers, it numbers the calls of each answer from 0.
func Call(pairs ...string) Reply {
	var m llm.Message
	for pair := range slices.Chunk(pairs, 2) {
		m.Calls = append(m.Calls, llm.ToolCall{ID: fmt.Sprint("c", len(m.Calls)), Name: pair[0], Arguments: json.RawMessage(pair[1])})
	}
	return Answer(llm.Answer{Message: m})
}

// Fail answers with a status, and with headers given as names and values in turn.
func Fail(status int, body string, headers ...string) Reply {
	header := http.Header{}
	for pair := range slices.Chunk(headers, 2) {
		header.Set(pair[0], pair[1])
	}
	return func(context.Context, *llm.Request) (*llm.Answer, error) {
		return nil, &llm.StatusError{Status: status, Header: header, Body: body}
	}
}

// Hang never answers.
func Hang(ctx context.Context, _ *llm.Request) (*llm.Answer, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

// Transcript writes messages a line each, for comparison.
func Transcript(messages []llm.Message) (lines []string) {
	for _, m := range messages {
		if m.Text != "" {
			lines = append(lines, fmt.Sprintf("%s: %s", m.Role, m.Text))
		}
		for _, file := range m.Files {
			lines = append(lines, fmt.Sprintf("file %s: %s", file.MediaType, file.Data))
		}
		for _, call := range m.Calls {
			lines = append(lines, fmt.Sprintf("call %s %s", call.Name, call.Object()))
		}
		for _, result := range m.Results {
			lines = append(lines, map[bool]string{false: "result: ", true: "error: "}[result.IsError]+result.Content)
		}
	}
	return lines
}
