// Package agent runs an AI agent in a workflow function, with steps as its tools. Each answer of the
// model and each result of a tool is stored before the agent goes on, so none is paid for or done twice.
//
// For the agents in diagrams, see [mortise.Engine.HandleAgents].
package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/agent"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Agent is a model with instructions and tools. It holds no state, so instances may share one.
type Agent struct {
	// Name begins the names of its steps.
	Name string
	// Provider comes from New of the package openai, anthropic or bedrock, and Model is its name for the model.
	Provider llm.Model
	Model    string
	// System is the system prompt.
	System     string
	Tools      []Tool
	Parameters llm.Parameters
	// MaxCalls bounds the calls of the model in one conversation. The default is 10.
	MaxCalls int
	// Window is how many messages the model is sent. The default is 20.
	Window int
	// Timeout bounds each call of the model. The default is three minutes.
	Timeout time.Duration
	// Tries is how often a call is made that times out, or gets 429 or 5xx. The default is 3.
	Tries int
}

// Conversation is what an agent remembers. The zero value is a new one, and each [Ask] continues it.
// It need not be stored: the function builds it anew from its steps.
type Conversation struct{ state agent.Conversation }

// Calls returns how often the model has answered.
func (c *Conversation) Calls() int { return c.state.Calls }

// Usage returns the tokens of those calls.
func (c *Conversation) Usage() llm.Usage { return c.state.Usage }

// ErrTooManyCalls is the error of an agent that has reached its MaxCalls. If the function returns it, it raises an incident.
var ErrTooManyCalls = errors.New("the agent has reached its limit of model calls")

// Ask runs the agent until its model answers without calling a tool. If T is string, it returns that
// text. For any other T it asks for JSON that fits the schema of T. A nil conversation is a new one.
//
// A model call that has no tries left gives a [*mortise.StepError]. After any error, c is as it was before.
func Ask[T any](ctx context.Context, a *Agent, c *Conversation, prompt string) (answer T, err error) {
	text, isText := any(&answer).(*string)
	loop, tools, err := a.loop()
	if err == nil && !isText {
		loop.Request.JSON = true
		loop.Request.Schema, err = schemaOf[T]()
	}
	if err == nil && prompt == "" {
		err = errors.New("its prompt is empty")
	}
	if err == nil {
		err = loop.Check()
	}
	if err != nil {
		return answer, mortise.Permanent(fmt.Errorf("the agent %q cannot run: %w", a.Name, err))
	}
	c = cmp.Or(c, new(Conversation))
	state := c.state
	state.Messages = slices.Clone(state.Messages)
	if err := a.converse(ctx, loop, tools, &state, prompt); err != nil {
		return answer, err
	}
	if isText {
		*text, c.state = state.Last().Text, state
		return answer, nil
	}
	value, err := loop.ParseAnswer(state.Last().Text)
	if err == nil {
		err = json.Unmarshal(feel.AppendJSON(nil, value), &answer)
	}
	if err != nil {
		return answer, mortise.Permanent(fmt.Errorf("the answer of the agent %q is no %T: %w", a.Name, answer, err))
	}
	c.state = state
	return answer, nil
}

func (a *Agent) converse(ctx context.Context, loop *agent.Loop, tools map[string]Tool, c *agent.Conversation, prompt string) error {
	for next := (llm.Message{Role: llm.User, Text: prompt}); ; {
		err := loop.Advance(ctx, c, next)
		if f, ok := errors.AsType[*outbound.Failure](err); ok && f.Code == agent.CodeTooManyCalls {
			return mortise.Permanent(fmt.Errorf("%w, which is %d", ErrTooManyCalls, cmp.Or(a.MaxCalls, agent.DefaultMaxCalls)))
		}
		if err != nil || len(c.Pending()) == 0 {
			return err
		}
		running := slices.DeleteFunc(slices.Clone(c.Pending()), func(call llm.ToolCall) bool { return !agent.Runs(call) })
		results, err := mortise.All(ctx, fmt.Sprint(a.Name, ": tools ", c.Calls), running, len(running), func(ctx context.Context, call llm.ToolCall) (llm.ToolResult, error) {
			tool, known := tools[call.Name]
			if !known {
				return llm.ToolResult{}, mortise.Permanent(fmt.Errorf("a stored answer calls the tool %q, which the agent %q no longer has", call.Name, a.Name))
			}
			return tool.run(ctx, call.Arguments)
		})
		if err != nil {
			return err
		}
		outputs := map[string]llm.ToolResult{}
		for i, call := range running {
			outputs[call.ID] = results[i]
		}
		next = agent.Results(c.Pending(), outputs)
	}
}

func (a *Agent) loop() (*agent.Loop, map[string]Tool, error) {
	switch {
	case a.Name == "" || a.Provider == nil || a.Model == "":
		return nil, nil, errors.New("it needs a Name, a Provider and a Model")
	case a.MaxCalls < 0 || a.Window < 0 || a.Timeout < 0 || a.Tries < 0:
		return nil, nil, errors.New("one of its limits is negative")
	}
	loop := &agent.Loop{
		Try:  &outbound.Try{Network: &outbound.Network{Limits: limits.Default(), Now: time.Now}},
		Name: a.Name, Model: a.Provider, Request: llm.Request{Model: a.Model, System: a.System, Parameters: a.Parameters},
		Tools: new(agent.Toolbox), Window: a.Window, MaxCalls: a.MaxCalls, Timeout: a.Timeout, Step: a.step,
	}
	tools := map[string]Tool{}
	for _, tool := range a.Tools {
		if tool.run == nil {
			return nil, nil, errors.New("one of its tools comes from neither StepTool nor WaitingTool")
		}
		name, err := loop.Tools.Add(tool.described, false)
		if err := cmp.Or(tool.err, err); err != nil {
			return nil, nil, err
		}
		tools[name] = tool
	}
	return loop, tools, nil
}

// step retries a call of the model as its provider asks.
func (a *Agent) step(ctx context.Context, name string, do func(context.Context) (*agent.Turn, error)) (*agent.Turn, error) {
	return mortise.Step(ctx, name, func(ctx context.Context) (*agent.Turn, error) {
		turn, err := do(ctx)
		switch f, _ := errors.AsType[*outbound.Failure](err); {
		case f != nil && !f.Retry:
			return nil, mortise.Permanent(f)
		case f != nil && f.After > 0:
			return nil, mortise.RetryAfter(min(f.After, 24*time.Hour), f)
		}
		return turn, err
	}, mortise.RetryPolicy{Tries: a.Tries})
}
