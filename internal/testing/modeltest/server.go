package modeltest

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise/agent/llm"
)

// Server serves a model on loopback. It is written from the providers' references, and shares no code with their SDKs.
type Server struct {
	*httptest.Server
	mu   sync.Mutex
	last *http.Request
	body map[string]any
}

// Serve starts a server, which ends with the test.
func Serve(tb testing.TB, model llm.Model) *Server {
	s := &Server{}
	mux := http.NewServeMux()
	mux.Handle("POST /v1/chat/completions", s.handler(model, openAIAnswer))
	mux.Handle("POST /v1/messages", s.handler(model, anthropicAnswer))
	mux.Handle("POST /model/{model}/converse", s.handler(model, bedrockAnswer))
	s.Server = httptest.NewServer(mux)
	tb.Cleanup(s.Close)
	return s
}

// Endpoint returns the address for a type of provider.
func (s *Server) Endpoint(provider string) string {
	if strings.HasPrefix(provider, "openai") {
		return s.URL + "/v1"
	}
	return s.URL
}

// Last returns the latest request, and its body.
func (s *Server) Last() (*http.Request, map[string]any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.last, s.body
}

func (s *Server) handler(model llm.Model, write func(*llm.Answer) object) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body wireRequest
		data, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		s.last, s.body = r, nil
		err := errors.Join(json.Unmarshal(data, &s.body), json.Unmarshal(data, &body))
		s.mu.Unlock()
		body.Model = cmp.Or(r.PathValue("model"), body.Model)
		for i := 1; i < len(body.Messages) && r.PathValue("model") != ""; i++ {
			if body.Messages[i].Role == body.Messages[i-1].Role {
				err = errors.New("the roles must take turns")
			}
		}
		var answer *llm.Answer
		if err == nil {
			answer, err = model.Ask(r.Context(), body.request())
		}
		w.Header().Set("Content-Type", "application/json")
		if err == nil {
			_ = json.NewEncoder(w).Encode(write(answer))
			return
		}
		refusal, _ := errors.AsType[*llm.StatusError](err)
		refusal = cmp.Or(refusal, &llm.StatusError{Status: http.StatusBadRequest, Body: err.Error()})
		maps.Copy(w.Header(), refusal.Header)
		w.WriteHeader(refusal.Status)
		_, _ = io.WriteString(w, refusal.Body)
	}
}

// wireRequest has the members of all three APIs.
type wireRequest struct {
	Model    string
	System   blocks
	Messages []struct {
		Role       string
		Content    blocks
		ToolCallID string `json:"tool_call_id"`
		ToolCalls  []struct {
			ID       string
			Function struct{ Name, Arguments string }
		} `json:"tool_calls"`
	}
	Tools      []wireTool
	ToolConfig struct{ Tools []wireTool }
}

type wireTool struct {
	Name, Description  string
	Parameters         json.RawMessage
	Schema             json.RawMessage `json:"input_schema"`
	InputSchema        struct{ JSON json.RawMessage }
	Function, ToolSpec *wireTool
}

type block struct {
	Type, Text, ID, Name string
	Thinking, Signature  string
	Input                json.RawMessage
	Content              blocks
	CallID               string `json:"tool_use_id"`
	IsError              bool   `json:"is_error"`
	ToolUseID, Format    string
	Source               struct {
		MediaType   string `json:"media_type"`
		Data, Bytes []byte
	}
	ImageURL struct{ URL string } `json:"image_url"`
	File     struct {
		Data string `json:"file_data"`
	}
	ToolUse, ToolResult, Image, Document, ReasoningContent, ReasoningText *block
}

// blocks may also be one text.
type blocks []block

func (b *blocks) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*[]block)(b))
	}
	*b = blocks{{}}
	return json.Unmarshal(data, &(*b)[0].Text)
}

func (b blocks) text() (all string) {
	for _, one := range b {
		all += one.Text
	}
	return all
}

func (w wireRequest) request() *llm.Request {
	r := &llm.Request{Model: w.Model, System: w.System.text()}
	for _, tool := range append(w.Tools, w.ToolConfig.Tools...) {
		t := cmp.Or(tool.Function, tool.ToolSpec, &tool)
		r.Tools = append(r.Tools, llm.Tool{Name: t.Name, Description: t.Description, Schema: append(append(t.Parameters, t.Schema...), t.InputSchema.JSON...)})
	}
	for _, sent := range w.Messages {
		m := llm.Message{Role: llm.Role(sent.Role), Text: sent.Content.text()}
		for _, call := range sent.ToolCalls {
			m.Calls = append(m.Calls, llm.ToolCall{ID: call.ID, Name: call.Function.Name, Arguments: json.RawMessage(call.Function.Arguments)})
		}
		for _, b := range sent.Content {
			b.addTo(&m)
		}
		switch last := len(r.Messages) - 1; {
		case sent.Role == "system":
			r.System = m.Text
		case sent.Role == "tool" && last >= 0 && r.Messages[last].Role == llm.Tools:
			r.Messages[last].Results = append(r.Messages[last].Results, resultOf(sent.ToolCallID, m.Text, false))
		case sent.Role == "tool":
			r.Messages = append(r.Messages, llm.Message{Role: llm.Tools, Results: []llm.ToolResult{resultOf(sent.ToolCallID, m.Text, false)}})
		default:
			r.Messages = append(r.Messages, m)
		}
	}
	return r
}

func resultOf(id, text string, isError bool) llm.ToolResult {
	text, marked := strings.CutPrefix(text, "Error: ")
	return llm.ToolResult{ID: id, Content: text, IsError: isError || marked}
}

func (b block) addTo(m *llm.Message) {
	switch inner := cmp.Or(b.ToolUse, b.ToolResult, b.Image, b.Document, &b); {
	case b.Type == "tool_use" || b.ToolUse != nil:
		m.Calls = append(m.Calls, llm.ToolCall{ID: inner.ID + inner.ToolUseID, Name: inner.Name, Arguments: inner.Input})
	case b.Type == "tool_result" || b.ToolResult != nil:
		m.Results = append(m.Results, resultOf(inner.CallID+inner.ToolUseID, inner.Content.text(), b.IsError))
	case b.Type == "thinking":
		m.Reasoning = append(m.Reasoning, llm.Reasoning{Text: b.Thinking, Signature: b.Signature})
	case b.ReasoningContent != nil:
		m.Reasoning = append(m.Reasoning, llm.Reasoning{Text: b.ReasoningContent.ReasoningText.Text, Signature: b.ReasoningContent.ReasoningText.Signature})
	case b.Type == "image" || b.Type == "document":
		m.Files = append(m.Files, llm.File{MediaType: b.Source.MediaType, Data: b.Source.Data})
	case b.Image != nil:
		m.Files = append(m.Files, llm.File{MediaType: "image/" + inner.Format, Data: inner.Source.Bytes})
	case b.Document != nil:
		m.Files = append(m.Files, llm.File{MediaType: "application/" + inner.Format, Data: inner.Source.Bytes})
	case b.Type == "image_url" || b.Type == "file":
		mediaType, encoded, _ := strings.Cut(strings.TrimPrefix(b.ImageURL.URL+b.File.Data, "data:"), ";base64,")
		data, _ := base64.StdEncoding.DecodeString(encoded)
		m.Files = append(m.Files, llm.File{MediaType: mediaType, Data: data})
	}
}
