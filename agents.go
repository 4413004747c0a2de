package mortise

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/agent"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// AgentConfig says what the agents in diagrams may use. A program links the SDKs of only those providers that it names.
type AgentConfig struct {
	// HTTP has the rules for addresses and sizes. Its Concurrency holds for each job type.
	HTTP HTTPConfig
	// OpenAI, Anthropic and Bedrock are the functions New of the packages agent/openai, agent/anthropic
	// and agent/bedrock. The first also serves compatible servers.
	OpenAI, Anthropic, Bedrock llm.Provider
	// MCP is Dial of the package agent/mcp.
	MCP llm.Dialer
}

// HandleAgents has the engine do the jobs of Camunda's AI agent, on an ad-hoc sub-process or a task, and those
// of its remote MCP client, for all tenants. For an agent in a workflow function, see package agent.
func (e *Engine) HandleAgents(c AgentConfig) (*Worker, error) {
	if c.OpenAI == nil && c.Anthropic == nil && c.Bedrock == nil && c.MCP == nil {
		return nil, fault.New(fault.InvalidRequest, "agents need a provider, such as AgentConfig{OpenAI: openai.New}")
	}
	leased := func(ctx context.Context) jobs.Ref {
		job := JobFrom(ctx)
		return e.Tenant(job.Tenant).job(job.Key, job.Activation)
	}
	return e.startConnector(outbound.Config(c.HTTP), agent.Config{
		OpenAI: c.OpenAI, Anthropic: c.Anthropic, Bedrock: c.Bedrock, MCP: c.MCP, Steer: resultOfPlan,
		Step: func(ctx context.Context, name string, do func(context.Context) (*agent.Turn, error)) (*agent.Turn, error) {
			return Step(ctx, name, do)
		},
		Derive: func(ctx context.Context, from, to []string) (bool, error) {
			return jobs.Derive(ctx, e.core.Runner, leased(ctx), int64(JobFrom(ctx).Instance), from, to)
		},
		IsIdle: func(ctx context.Context) (bool, error) { return jobs.IsIdle(ctx, e.core.Runner, leased(ctx)) },
	}.Connector)
}

func resultOfPlan(p agent.Plan) any {
	result := JobResult{Done: p.Done, AdHoc: &AdHocStep{CancelRemaining: p.Cancel}}
	if p.Variables != nil {
		result.Variables = Variables(feel.AppendJSON(nil, p.Variables))
	}
	for _, a := range p.Activate {
		result.AdHoc.Activate = append(result.AdHoc.Activate, AdHocElement{Element: a.Element, Variables: Variables(feel.AppendJSON(nil, a.Variables))})
	}
	return result
}

// ModelCall is one stored answer of a language model, with what the agent had added to the conversation before it.
type ModelCall struct {
	// Key is that of its step.
	Key Key `json:"key"`
	// Agent is the id of the element, or the name that a workflow function gave its agent.
	Agent string `json:"agent"`
	// Number counts from 1 in a conversation.
	Number  int       `json:"number"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	// Sensitive says that the rest is left out, since the caller is a viewer and the instance has sensitive variables.
	Sensitive bool `json:"sensitive,omitempty"`

	// Conversation is the same for all calls of one conversation.
	Conversation string `json:"conversation,omitempty"`
	Model        string `json:"model,omitempty"`
	// System is the system prompt. It is given with each prompt of the user.
	System string `json:"system,omitempty"`
	// Sent has the messages since the answer before. Their texts are cut off at 256 KiB in all.
	Sent         []AgentMessage `json:"sent,omitempty"`
	Answer       *AgentMessage  `json:"answer,omitempty"`
	InputTokens  int64          `json:"inputTokens"`
	OutputTokens int64          `json:"outputTokens"`
}

// AgentMessage is one entry of an agent's conversation.
type AgentMessage struct {
	Role    string            `json:"role" enum:"user,assistant,tools,event"`
	Text    string            `json:"text,omitempty"`
	Files   []AgentFile       `json:"files,omitempty"`
	Calls   []AgentToolCall   `json:"calls,omitempty"`
	Results []AgentToolResult `json:"results,omitempty"`
}

// AgentFile is a stored document that was sent with a prompt.
type AgentFile struct {
	Name     string `json:"name"`
	Document string `json:"document"`
}

// AgentToolCall is a model's wish to run a tool.
type AgentToolCall struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is an object, or else the text that the model wrote in place of one.
	Arguments json.RawMessage `json:"arguments"`
	// Rejection says why the tool was not run.
	Rejection string `json:"rejection,omitempty"`
}

// AgentToolResult is what the model was told of the [AgentToolCall] with the same ID.
type AgentToolResult struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Content string `json:"content"`
	IsError bool   `json:"isError,omitempty"`
}

// ModelCalls lists the answers that an instance's agents have got, oldest first. They are among
// its [Tenant.Steps], so a page may have fewer than were asked for.
func (t *Tenant) ModelCalls(ctx context.Context, instance Key, paging Paging) (Page[ModelCall], error) {
	for {
		steps, err := t.Steps(ctx, instance, paging)
		page := Page[ModelCall]{Items: []ModelCall{}, Next: steps.Next}
		for _, s := range steps.Items {
			if call, ok := modelCallOf(s); ok {
				page.Items = append(page.Items, call)
			}
		}
		if err != nil || len(page.Items) > 0 || page.Next == "" {
			return page, err
		}
		paging.Cursor = page.Next
	}
}

func modelCallOf(s StepRun) (call ModelCall, ok bool) {
	name := agent.StepName.FindStringSubmatch(s.Name)
	if name == nil || s.State != functions.StateCompleted {
		return call, false
	}
	if string(s.Result) == `"`+interpreter.Hidden+`"` {
		call.Sensitive = true
	} else if json.Unmarshal(s.Result, &call) != nil || call.Answer == nil {
		return call, false
	}
	call.Number, _ = strconv.Atoi(name[2]) // the pattern has only digits there
	call.Key, call.Agent, call.Started, call.Ended = s.Key, name[1], s.Started, s.Ended
	return call, true
}
