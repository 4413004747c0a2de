package agent_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/connect/agent"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAnInputThatWouldHaveNoEffectIsRefused(t *testing.T) {
	w := newWorld(t, Say("Dry."))
	for want, inputs := range map[string][]string{
		"data.limits.maxModelCall is not supported here; data.limits takes maxModelCalls": {"data.limits.maxModelCall", "1"},
		"data.limits.calls is not supported here":                                         {"data.limits", "{calls: 1}"},
		"data.limits must be a context":                                                   {"data.limits", "1"},
		"data.context is not supported here":                                              {"data.context", `{state: "READY"}`},
		"provider.openai.timeout is not supported here":                                   {"provider.openai.timeout", `"PT1S"`},
		"provider.openai.headers is not supported here":                                   {"provider.openai.headers", `{a: "b"}`},
		"data.response.format.schema needs data.response.format.type to be json":          {"data.response.format.schema", `{type: "object"}`},
	} {
		if got := w.WantIncident(w.ask(settings(inputs...), clock()), "job-failed").Message; !strings.HasPrefix(got, "the input "+want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	w.wantCalls(0)
	// Templates leave blank fields, and an expression may choose among providers.
	key := w.ask(settings("data.a", "null", "data.b", `""`, "data.c.d", "{}", "data.e", "[]", "provider.other.key", `"k"`), clock())
	w.wantValue(key, "agent.responseText", `"Dry."`)
}

func TestCheckNamesWhatAnAgentWouldRefuse(t *testing.T) {
	literal := func(target, source string) bp.Part {
		return bp.XML(`<zeebe:ioMapping><zeebe:input target="%s" source="%s"/></zeebe:ioMapping>`, target, source)
	}
	model := bp.Line("p",
		bp.Agent("good", settings("provider.openai.model.parameters.topK", "1", "data.response.format.schema.type", `"object"`, "helper", "1"), clock()),
		bp.Job("chosen", agent.TaskType, bp.Inputs("provider.type", "kind")),
		bp.Job("blank", agent.TaskType, literal("data.other", "")),
		bp.Job("azure", agent.TaskType, literal("provider.type", "azureOpenAi")),
		bp.Job("chain", agent.TaskType, literal("provider.bedrock.authentication.type", "defaultCredentialsChain")),
		bp.Job("typo", agent.TaskType, bp.Inputs("data.limits.maxModelCall", "1")),
		bp.Job("filter", agent.MCPType, bp.Inputs("data.tools.exclude", `["delete"]`)),
		bp.Job("resources", agent.MCPType, literal("data.connectorMode.operation.type", "resources/list")),
		bp.Job("cached", agent.MCPType, bp.Inputs("data.options.clientCache", "true")),
		bp.Job("uncached", agent.MCPType, bp.Inputs("data.options.clientCache", "false")),
		bp.Service("own", bp.Inputs("data.other", "1")))
	var got []string
	for _, w := range Must(mortise.Check(mortise.Document{Name: "p.bpmn", Data: model}, mortise.Limits{}))(t).Warnings {
		got = append(got, fmt.Sprint(w.Code, " ", w.Element, ": ", strings.TrimPrefix(w.Message, "this element would raise an incident: the input ")))
	}
	Equal(t, got, []string{
		`connector-input azure: provider.type is "azureOpenAi", and must be one of: openai, openaiCompatible, anthropic, bedrock`,
		`connector-input chain: provider.bedrock.authentication.type is "defaultCredentialsChain", and must be one of: credentials, apiKey`,
		"connector-input typo: data.limits.maxModelCall is not supported here; data.limits takes maxModelCalls",
		"connector-input filter: data.tools.exclude is not supported here; data.tools takes excluded, included",
		`connector-input resources: data.connectorMode.operation.type is "resources/list", and must be one of: tools/list, tools/call`,
		`connector-input cached: data.options.clientCache is "true", and must be one of: false`,
	})
}

func TestResolvingAnIncidentReadsASubProcessesSettingsAgain(t *testing.T) {
	w := newWorld(t, Call("count", `{}`), Call("count", `{}`), Say("Two."))
	key := w.run(bp.Line("p", bp.Agent("helper",
		settings("agentContext", "null", "runs", "0", "data.limits.maxModelCalls", "most"),
		bp.Script("count", "runs", "runs + 1"), bp.Script("tell", "toolCallResult", "runs"), bp.Flow("count", "tell"))), `{"most": 1}`)
	mend := func(variables string) {
		incident := w.WantIncident(key, "job-failed")
		OK(t, w.SetVariables(t.Context(), key, mortise.Variables(variables)))
		OK(t, w.ResolveIncident(t.Context(), incident.Key))
		w.Advance(0)
	}
	mend(`{"question": "Count."}`)
	w.wantCalls(1)
	mend(`{"most": 3}`)
	w.wantCalls(3)
	// Neither the conversation nor a variable that the tools have changed begins again.
	w.wantSent("user: Count.", "call count {}", "result: 1", "call count {}", "result: 2")
	w.wantValue(key, "agent.responseText", `"Two."`)
}

func TestAConversationThatOutgrowsItsVariableMovesToADocument(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"a"}`), Call("weather", `{"city":"b"}`), Call("clock", `{}`), Say("Dry."))
	key := w.ask(settings(), weather(), clock())
	report := strings.Repeat("x", 2<<20)
	for range 2 {
		w.finish(w.Job("weather"), `{"toolCallResult": "`+report+`"}`)
	}
	w.wantValue(key, "agent.responseText", `"Dry."`)
	Equal(t, w.model.Requests()[3].Messages[2].Results[0].Content == report, true)
}
