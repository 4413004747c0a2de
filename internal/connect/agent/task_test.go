package agent_test

import (
	"testing"

	"github.com/mortise-engine/mortise/internal/connect/agent"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// loop is the task form, with the sub-process and the flows that Camunda documents for it.
func loop(more ...string) []byte {
	inputs := append([]string{"data.context", "agent.context", "data.tools.containerElementId", `"tools"`, "data.tools.toolCallResults", "toolCallResults"}, more...)
	return bp.Process("p", bp.Start("start"), bp.End("end"), bp.Exclusive("more", "end"),
		bp.Job("think", agent.TaskType, settings(inputs...), bp.TaskHeaders("resultVariable", "agent")),
		bp.Element("adHocSubProcess", "tools", "", bp.XML(`<zeebe:adHoc activeElementsCollection="=[toolCall._meta.name]"/>`), bp.Inputs("toolCallResult", "null"),
			bp.XML(`<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=agent.toolCalls" inputElement="toolCall"
				outputCollection="toolCallResults" outputElement="={id: toolCall._meta.id, name: toolCall._meta.name, content: toolCallResult}"/></extensionElements></multiInstanceLoopCharacteristics>`),
			weather(), clock()),
		bp.Flow("start", "think", "more"), bp.If("count(agent.toolCalls) > 0", "more", "tools"), bp.Flow("tools", "think"))
}

func TestTheTaskFormLeavesItsToolsToTheProcess(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"Oslo"}`, "clock", `{}`, "clock", `{"x":1}`), Say(`{"rain": true}`))
	key := w.run(loop("data.response.format.parseJson", "true", "data.response.includeAssistantMessage", "true"), `{"question": "Rain?"}`)
	job := w.Job("weather")
	var seen struct{ City string }
	OK(t, job.Variables.Decode(&seen))
	Equal(t, seen.City, "Oslo")
	w.finish(job, `{"toolCallResult": "rain"}`)
	w.wantSent("user: Rain?", `call weather {"city":"Oslo"}`, "call clock {}", `call clock {"x":1}`, "result: rain", "result: noon",
		"error: The tool was not run: its arguments do not fit its schema: additional properties 'x' not allowed.")
	w.wantValue(key, "agent.responseJson", `{"rain": true}`)
	w.wantValue(key, "agent.responseMessage", `{"role": "assistant", "content": [{"type": "text", "text": "{\"rain\": true}"}]}`)
	w.wantValue(key, "agent.toolCalls", `[]`)
	w.wantValue(key, "agent.context.metrics.modelCalls", `2`)
}

func TestAMiswiredLoopIsAnIncident(t *testing.T) {
	for message, inputs := range map[string][]string{
		"there are results of tools, and no context; map the context of the agent's last result to its input":                                     {"data.context", "null"},
		`the input data.tools.toolCallResults has no result for the call of "clock"; each needs {id: toolCall._meta.id, content: toolCallResult}`: {"data.tools.toolCallResults", "[]"},
		`the input data.tools.containerElementId names "think", which is no ad-hoc sub-process of this process`:                                   {"data.tools.containerElementId", `"think"`},
		"the agent's context is not one that an agent has left; give it null, or the member context of an earlier result":                         {"data.context", `"text"`},
	} {
		w := newWorld(t, Call("clock", `{}`))
		w.wantIncident(w.run(loop(inputs...), `{"question": "Rain?"}`), "openai: "+message)
	}
}

func TestResolvingAnIncidentReadsATasksInputsAgain(t *testing.T) {
	w := newWorld(t, Say("Dry."))
	key := w.run(loop(), `{}`)
	incident := w.WantIncident(key, "job-failed")
	OK(t, w.SetVariables(t.Context(), key, map[string]string{"question": "Rain?"}))
	OK(t, w.ResolveIncident(t.Context(), incident.Key))
	w.Advance(0)
	w.wantSent("user: Rain?")
	w.wantValue(key, "agent.responseText", `"Dry."`)
}
