package agent

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// names holds the members that an input may have. It is nil for an input whose value is read whole.
type names map[string]names

// namesOf takes paths, with spaces between them. In a path, "a|b" stands for either name.
func namesOf(paths string) names {
	root := names{}
	for path := range strings.FieldsSeq(paths) {
		root.add(path)
	}
	return root
}

func (n names) add(path string) {
	first, rest, more := strings.Cut(path, ".")
	for name := range strings.SplitSeq(first, "|") {
		if !more {
			n[name] = nil
			continue
		}
		if n[name] == nil {
			n[name] = names{}
		}
		n[name].add(rest)
	}
}

const agentInputs = `
	provider.type
	provider.openai|openaiCompatible|anthropic|bedrock.endpoint
	provider.openai|openaiCompatible|anthropic|bedrock.timeouts.timeout
	provider.openai|openaiCompatible|anthropic|bedrock.model.model|parameters
	provider.openai.authentication.apiKey|organizationId|projectId
	provider.openaiCompatible.headers|queryParameters
	provider.openaiCompatible.authentication.type|apiKey
	provider.anthropic.authentication.apiKey
	provider.bedrock.region
	provider.bedrock.authentication.type|apiKey|accessKey|secretKey|sessionToken
	data.systemPrompt|userPrompt.prompt|parameters
	data.userPrompt.documents
	data.limits.maxModelCalls
	data.memory.contextWindowSize|maxMessages
	data.memory.storage.type|timeToLive|customProperties
	data.response.includeAssistantMessage
	data.response.format.type|schema|schemaName|parseJson `

// The filters of resources and prompts always hold, since neither is ever read.
const mcpInputs = `
	data.transport.type
	data.transport.http|sse.url|headers|timeout|authentication
	data.options.clientCache
	data.tools.included|excluded
	data.operation.method|params|_meta
	data.connectorMode.type
	data.connectorMode.toolOperation.method|params|_meta
	data.connectorMode.operation.type|toolName|toolArguments
	data.connectorMode.toolModeFilters|standaloneModeFilters.tools|resources|prompts.included|excluded `

// knownInputs holds what each job type reads. A misspelt limit or filter must not pass for one that holds.
var knownInputs = map[string]names{
	SubProcessType: namesOf(agentInputs + "data.events.behavior data.response.includeAgentContext"),
	TaskType:       namesOf(agentInputs + "data.context data.tools.containerElementId|toolCallResults"),
	MCPType:        namesOf(mcpInputs),
	OlderMCPType:   namesOf(mcpInputs + "data.connection.sseUrl|headers|timeout|authentication"),
}

// choices holds the values of the inputs for which Camunda has more than is served here. The first is the default.
var choices = map[string][]string{
	"provider.type":                        {"openai", "openaiCompatible", "anthropic", "bedrock"},
	"provider.bedrock.authentication.type": {"credentials", "apiKey"},
	"data.memory.storage.type":             {storeInProcess, storeDocument},
	"data.connectorMode.operation.type":    {methodList, methodCall},
	"data.options.clientCache":             {"false"}, // no session outlives its job
}

// lacks says why the input at path has no such member, or returns "".
func (n names) lacks(path, member string) string {
	// An expression may choose among providers, and then the inputs of the others do not count.
	if _, known := n[member]; known || path == "provider" {
		return ""
	}
	return fmt.Sprintf("is not supported here; %s takes %s", path, strings.Join(slices.Sorted(maps.Keys(n)), ", "))
}

// refuseUnknown looks at the value at path, whose members must be among known.
func (in *inputs) refuseUnknown(path string, known names) {
	if known == nil {
		return
	}
	for name, value := range in.context(path).All() {
		if problem := known.lacks(path, name); problem != "" && !isBlank(value) {
			in.invalid(path+"."+clip(name, 80), problem)
		}
		in.refuseUnknown(path+"."+name, known[name])
	}
}

// isBlank reports whether v is what a template's fields give when nobody has filled them in.
func isBlank(v feel.Value) bool {
	switch v := v.(type) {
	case *feel.Context:
		for _, member := range v.All() {
			if !isBlank(member) {
				return false
			}
		}
		return true
	case []feel.Value:
		return len(v) == 0
	case string:
		return v == ""
	}
	return v == nil
}

// isLeftBlank reports whether a mapping's source says that there is no value.
func isLeftBlank(m bpmn.Mapping) bool {
	return slices.Contains([]string{"", "=null", "={}", `=""`}, strings.Join(strings.Fields(m.Source.Source()), ""))
}

// CheckInputs says what a job of the element would refuse, as far as the model shows that.
func CheckInputs(jobType string, e *bpmn.Element) (problems []string) {
	for _, m := range e.Inputs {
		known := knownInputs[jobType][m.Path[0]]
		if known == nil || isLeftBlank(m) {
			continue
		}
		text, isLiteral := m.Source.Literal()
		if source := strings.Join(strings.Fields(m.Source.Source()), ""); source == "=true" || source == "=false" { // as a template writes a box
			text, isLiteral = source[1:], true
		}
		if isLiteral && !bpmn.HasSecretReference(text) {
			if allowed := choices[m.Target]; allowed != nil && !slices.Contains(allowed, strings.TrimSpace(text)) {
				problems = append(problems, fmt.Sprintf("the input %s is %.80q, and must be one of: %s", m.Target, text, strings.Join(allowed, ", ")))
			}
		}
		for i := 1; i < len(m.Path) && known != nil; i++ {
			if problem := known.lacks(strings.Join(m.Path[:i], "."), m.Path[i]); problem != "" {
				problems = append(problems, fmt.Sprintf("the input %.200s %s", m.Target, problem))
			}
			known = known[m.Path[i]]
		}
	}
	return problems
}
