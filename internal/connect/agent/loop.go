// Package agent runs the conversations of AI agents, and calls the tools of MCP servers.
//
// [Loop] is the part that diagrams and workflow functions share. Each call of a model is a step in
// the job's journal, so an answer is stored before anything acts on it, and is paid for once. The
// journals are also the record that people read, and so are erased and encrypted with their instance.
package agent

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/schema"
)

// The defaults of a [Loop].
const (
	DefaultMaxCalls = 10
	DefaultWindow   = 20
	DefaultTimeout  = 3 * time.Minute
)

// maxCorrections is how often in a row a model is told that its answer is not the JSON that was asked for.
const maxCorrections = 2

// Conversation is what an agent remembers between its calls of a model.
type Conversation struct {
	ID       string
	Messages []llm.Message
	Calls    int
	llm.Usage
}

// Pending returns the tool calls whose results the model waits for, the rejected ones included.
func (c *Conversation) Pending() []llm.ToolCall {
	if len(c.Messages) == 0 {
		return nil
	}
	return c.Last().Calls
}

// Last returns the latest message.
func (c *Conversation) Last() llm.Message { return c.Messages[len(c.Messages)-1] }

// Turn is the stored result of one call of a model.
type Turn struct {
	Conversation string `json:"conversation"`
	Model        string `json:"model"`
	// System and Sent are only for people to read. Sent has the messages since the answer before.
	System string        `json:"system,omitempty"`
	Sent   []llm.Message `json:"sent"`
	Answer llm.Message   `json:"answer"`
	llm.Usage
	// Correction says why the answer is not the JSON that was asked for.
	Correction string `json:"correction,omitempty"`
}

// StepName matches the name of a step whose result is a [Turn], and gives its agent and its number.
var StepName = regexp.MustCompile(`^(.+): model call (\d{1,9})$`)

// Loop asks a model until it has an answer to act on.
type Loop struct {
	// Try has the secrets to keep out of what is stored, and the limits.
	*outbound.Try
	Name  string
	Model llm.Model
	// Request has neither messages nor tools.
	Request          llm.Request
	Tools            *Toolbox
	Window, MaxCalls int
	Timeout          time.Duration
	// Step runs do once, and returns its result when that is durable.
	Step func(ctx context.Context, name string, do func(context.Context) (*Turn, error)) (*Turn, error)
	// Prepare, if set, adds to a copy of the messages what is sent and not stored.
	Prepare func(context.Context, []llm.Message) error

	format *schema.Schema
}

// Check reads the schema of the answer. Call it before Advance.
func (l *Loop) Check() (err error) {
	if l.Request.Schema != nil {
		if l.format, err = schema.Compile(l.Request.Schema, schema.Options{}); err != nil {
			return outbound.Invalid("the schema of the answer is not valid: %v", err)
		}
	}
	return nil
}

// Advance adds messages to c, and calls the model until that gives its final answer or asks for a
// tool that can run. What is wrong with other answers goes back to the model.
func (l *Loop) Advance(ctx context.Context, c *Conversation, added ...llm.Message) error {
	for corrections := 0; ; {
		if limit := cmp.Or(l.MaxCalls, DefaultMaxCalls); c.Calls >= limit {
			return &outbound.Failure{Code: CodeTooManyCalls, Message: fmt.Sprintf("the agent has called its model %d times, and its limit is %d", c.Calls, limit)}
		}
		for i := range added {
			added[i] = l.withoutSecrets(added[i])
		}
		c.Messages = window(slices.Concat(c.Messages, added), cmp.Or(l.Window, DefaultWindow))
		turn, err := l.Step(ctx, fmt.Sprintf("%s: model call %d", clip(l.Name, 200), c.Calls+1), func(ctx context.Context) (*Turn, error) {
			return l.ask(ctx, c, added, corrections < maxCorrections)
		})
		if err != nil {
			return err
		}
		c.ID, c.Calls, c.Messages = turn.Conversation, c.Calls+1, append(c.Messages, turn.Answer)
		c.InputTokens, c.OutputTokens = c.InputTokens+turn.InputTokens, c.OutputTokens+turn.OutputTokens
		switch calls := turn.Answer.Calls; {
		case turn.Correction != "":
			corrections++
			added = []llm.Message{{Role: llm.Event, Text: "Your answer cannot be used: " + turn.Correction + ". Answer again, with nothing but the JSON."}}
		case len(calls) > 0 && !slices.ContainsFunc(calls, Runs):
			added = []llm.Message{Results(calls, nil)}
		default:
			return nil
		}
	}
}

// ask makes one call. An answer that ends the agent is an error, and so is not stored: if it were,
// resolving the incident would only find it again.
func (l *Loop) ask(ctx context.Context, c *Conversation, added []llm.Message, mayCorrect bool) (*Turn, error) {
	request := l.Request
	request.System, request.Messages, request.Tools = l.system(), slices.Clone(c.Messages), l.Tools.described
	if l.Prepare != nil {
		if err := l.Prepare(ctx, request.Messages); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(l.Timeout, DefaultTimeout))
	defer cancel()
	answer, err := l.Model.Ask(ctx, &request)
	if err != nil {
		return nil, failureOf(l.Try, CodeCallFailed, cmp.Or(ctx.Err(), err))
	}
	turn := &Turn{
		Conversation: cmp.Or(c.ID, rand.Text()), Model: l.Redactor.Text(request.Model), Sent: forRecord(added), Usage: answer.Usage,
		Answer: l.withoutSecrets(llm.Message{Role: llm.Assistant, Text: answer.Text, Reasoning: answer.Reasoning}),
	}
	if added[0].Role == llm.User {
		turn.System = clip(l.Redactor.Text(request.System), recordBytes/4)
	}
	switch {
	case answer.Refused:
		return nil, &outbound.Failure{Code: CodeRefused, Message: strings.TrimSuffix("the model or its provider has declined to answer: "+turn.Answer.Text, ": ")}
	case answer.Truncated:
		return nil, &outbound.Failure{Code: CodeTruncated, Message: fmt.Sprintf("the model's answer was cut off after %d tokens; allow it more", answer.OutputTokens)}
	}
	turn.Answer.Calls = l.checkCalls(answer.Calls, c.Calls+1)
	if request.JSON && len(answer.Calls) == 0 {
		if _, err := l.ParseAnswer(turn.Answer.Text); err != nil && mayCorrect {
			turn.Correction = err.Error()
		} else if err != nil {
			return nil, &outbound.Failure{Code: CodeNotJSON, Message: fmt.Sprintf("the model has answered %d times, and its last answer cannot be used: %v", maxCorrections+1, err)}
		}
	}
	return turn, nil
}

func (l *Loop) system() string {
	switch r := l.Request; {
	case r.Schema != nil:
		return strings.TrimSpace(r.System + "\n\nGive your final answer as JSON that fits this JSON Schema, with no other text:\n" + string(r.Schema))
	case r.JSON:
		return strings.TrimSpace(r.System + "\n\nGive your final answer as JSON, with no other text.")
	}
	return l.Request.System
}

func (l *Loop) withoutSecrets(m llm.Message) llm.Message {
	m.Text, m.Results, m.Reasoning = l.Redactor.Text(m.Text), slices.Clone(m.Results), slices.Clone(m.Reasoning)
	for i := range m.Results {
		m.Results[i].Content = l.Redactor.Text(m.Results[i].Content)
	}
	for i := range m.Reasoning {
		r := &m.Reasoning[i]
		r.Text, r.Signature, r.Encrypted = l.Redactor.Text(r.Text), l.Redactor.Text(r.Signature), l.Redactor.Text(r.Encrypted)
	}
	return m
}

// Runs reports whether a call's tool is to run.
func Runs(call llm.ToolCall) bool { return call.Rejection == "" }

// Results returns the message that answers calls. Outputs has a result, by its ID, for each that has run.
func Results(calls []llm.ToolCall, outputs map[string]llm.ToolResult) llm.Message {
	m := llm.Message{Role: llm.Tools}
	for _, call := range calls {
		result := outputs[call.ID]
		if !Runs(call) {
			result = llm.ToolResult{Content: "The tool was not run: " + call.Rejection + ".", IsError: true}
		} else if strings.TrimSpace(result.Content) == "" {
			result.Content = "The tool has run, and gave no result."
		}
		result.ID, result.Name = call.ID, call.Name
		m.Results = append(m.Results, result)
	}
	return m
}
