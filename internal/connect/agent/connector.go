package agent

import (
	"context"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// The job types.
const (
	SubProcessType = bpmn.JobAgentSubProcess
	TaskType       = bpmn.JobAgentTask
	MCPType        = bpmn.JobMCP
	OlderMCPType   = bpmn.JobOlderMCP
)

// Config holds the providers, any of which may be nil, and what a job needs of the engine.
type Config struct {
	OpenAI, Anthropic, Bedrock llm.Provider
	MCP                        llm.Dialer
	// Step is as in [Loop].
	Step func(ctx context.Context, name string, do func(context.Context) (*Turn, error)) (*Turn, error)
	// Derive reports whether one of the variables in from is sensitive, and if so makes those in to sensitive too.
	Derive func(ctx context.Context, from, to []string) (bool, error)
	// IsIdle reports whether nothing runs in the job's sub-process.
	IsIdle func(context.Context) (bool, error)
	// Steer returns what the handler of an ad-hoc sub-process's job returns.
	Steer func(Plan) any
}

// Plan is the result of the job of an ad-hoc sub-process.
type Plan struct {
	Variables *feel.Context
	Activate  []Activation
	// Cancel ends the tools that still run.
	Done, Cancel bool
}

// Activation runs an element with the variable toolCall.
type Activation struct {
	Element   string
	Variables *feel.Context
}

// Connector returns the connector for the job types that c can serve.
func (c Config) Connector(*outbound.Network) outbound.Connector {
	var types []string
	if c.OpenAI != nil || c.Anthropic != nil || c.Bedrock != nil {
		types = append(types, SubProcessType, TaskType)
	}
	if c.MCP != nil {
		types = append(types, MCPType, OlderMCPType)
	}
	return outbound.Connector{Types: types, Do: c.do}
}

func (c Config) do(ctx context.Context, try *outbound.Try) (outcome outbound.Outcome, err error) {
	rules, err := try.ReadRules()
	if err != nil {
		return outcome, err
	}
	if try.Header("errorCodes") != "" {
		return outcome, outbound.Invalid("the task header errorCodes is for HTTP tasks; use errorExpression")
	}
	j := &job{Loop: Loop{Try: try, Name: try.Element.ID, Step: c.Step}, config: c, rules: rules}
	switch try.Type {
	case SubProcessType:
		outcome, err = j.doSubProcess(ctx)
	case TaskType:
		response, failure := j.doTask(ctx)
		outcome, err = rules.Outcome(ctx, try, response, failure)
	default:
		response, failure := j.doMCP(ctx)
		outcome, err = rules.Outcome(ctx, try, response, failure)
	}
	if err != nil || outcome.Failure {
		return outcome, err
	}
	// What a model or a server makes of a sensitive value is sensitive too.
	var written []string
	for name := range outcome.Variables.All() {
		written = append(written, name)
	}
	if len(written) > 0 {
		if try.Type == SubProcessType {
			written = append(written, callVariable)
		}
		_, err = c.Derive(ctx, j.sources(), written)
	}
	return outcome, err
}

// sources names the variables from which a job's result comes.
func (j *job) sources() (names []string) {
	for _, m := range j.Element.Inputs {
		names = append(names, m.Path[0])
	}
	if adHoc := j.Element.AdHoc; adHoc != nil {
		names = append(names, contextVariable, adHoc.OutputCollection)
	}
	return names
}
