package bpmn

import "strings"

const (
	// agentJobPrefix begins the job types of Camunda's AI connectors.
	agentJobPrefix = "io.camunda.agenticai:"
	// AgentContext is the variable in which an agent keeps its conversation.
	AgentContext = "agentContext"
)

// Agent names the variables of an AI agent that is the job worker of an ad-hoc sub-process.
type Agent struct {
	// Context holds the conversation.
	Context string
	// Settings are the inputs that are evaluated again when an incident is resolved.
	Settings []string
	// Private are those that a tool must neither see nor overwrite.
	Private []string
}

// agentOf returns nil if the ad-hoc sub-process e is not an agent's.
func agentOf(e *Element) *Agent {
	if e.Job == nil || !strings.Contains(e.Job.Type.Source(), agentJobPrefix) {
		return nil
	}
	a := &Agent{Context: AgentContext, Settings: []string{"provider", "data"}}
	a.Private = append([]string{a.Context, "toolCall", "toolCallResult"}, a.Settings...)
	if name := e.AdHoc.OutputCollection; name != "" {
		a.Private = append(a.Private, name)
	}
	return a
}
