package agent_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/auth"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// holding names the tables that have a text, once search has caught up.
func (w *world) holding(text string) []string {
	w.T.Helper()
	w.Advance(0)
	return Must(teststore.ReadDump(w.T.Context(), w.URL))(w.T).Holding(text)
}

func TestNoSecretIsStored(t *testing.T) {
	const code = "open-sesame-77"
	w := newWorld(t, Fail(503, "echo "+apiKey), Call("weather", `{"city":"\u006fpen-sesame-77 {{secrets.KEY}}"}`, code, `{"`+code), Say("It is "+code+", and "+apiKey))
	OK(t, w.PutSecret(t.Context(), "CODE", code))
	key := w.run(bp.Line("p", bp.Agent("helper", weather(), settings("data.response.includeAgentContext", "true",
		"data.systemPrompt.prompt", `"The code is {{secrets.CODE}}."`, "data.userPrompt.prompt", `"Use {{secrets.CODE}}. " + question`))), `{"question": "Tell {{secrets.KEY}}."}`)
	w.Advance(60e9)
	w.finish(w.Job("weather"), `{"toolCallResult": "{{secrets.KEY}}"}`)

	// The model's own references are resolved in each call, and those of a user, a tool or an answer in none.
	last := w.model.Requests()[2]
	sent := Transcript(last.Messages)
	Equal(t, []string{last.System, sent[0], sent[1], sent[3]}, []string{"The code is " + code + ".", "user: Use " + code + ". Tell {{secrets.KEY}}.",
		`call weather {"city":"{{secrets.CODE}} {{secrets.KEY}}"}`, "result: {{secrets.KEY}}"})
	w.wantValue(key, "agent.responseText", `"It is {{secrets.CODE}}, and {{secrets.KEY}}"`)
	Equal(t, w.modelCalls(t.Context(), key)[0].System, "The code is {{secrets.CODE}}.")
	Equal(t, append(w.holding(code), w.holding(apiKey)...), nil)
}

func TestAWorkerCannotSendTheKeyElsewhere(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"Oslo"}`), Say("Done."))
	w.ask(settings(), weather())
	scope := Must(w.Jobs(t.Context(), mortise.JobFilter{Type: "weather"}, mortise.Paging{}))(t).Items[0].Instance
	for _, entry := range w.Log(scope) {
		if entry.Element == "helper" && entry.Type == "activated" {
			scope = entry.Token
			break
		}
	}
	OK(t, w.SetVariables(t.Context(), scope, mortise.Variables(`{"provider": {"type": "openai", "openai": {"endpoint": "https://elsewhere.example"}}}`)))
	w.finish(w.Job("weather"), `{}`)
	w.wantCalls(2)
	Equal(t, w.model.Connections()[1].Endpoint, "")
}

func TestWhatComesOfASensitivePromptIsSensitive(t *testing.T) {
	const diagnosis = "rare-illness"
	testdb.Each(t, func(t *testing.T, url string) {
		w := worldAt(t, url, Call("weather", `{"city":"`+diagnosis+`"}`), Say("About "+diagnosis))
		key := w.run(bp.Process("p", bp.XML("<extensionElements>"), bp.Properties("sensitiveVariables", "question"), bp.XML("</extensionElements>"),
			bp.Start("start"), bp.End("end"), bp.Flow("start", "helper", "end"),
			bp.Agent("helper", settings("data.memory.storage.type", `"camunda-document"`), weather(), bp.TaskHeaders("resultExpression", "={advice: responseText}"))),
			`{"question": "`+diagnosis+`"}`)
		Equal(t, w.holding(diagnosis), nil)
		w.finish(w.Job("weather"), `{}`)
		w.wantValue(key, "advice", `"About `+diagnosis+`"`)
		Equal(t, w.holding(diagnosis), nil)

		viewer := auth.AsViewer(t.Context())
		if seen := string(Must(w.Instance(viewer, key))(t).Variables); strings.Contains(seen, diagnosis) {
			t.Errorf("a viewer sees %s", seen)
		}
		hidden := w.modelCalls(viewer, key)[1]
		Equal(t, [3]any{hidden.Sensitive, hidden.Answer == nil, hidden.Sent == nil}, [3]any{true, true, true})
		Equal(t, w.modelCalls(t.Context(), key)[1].Answer.Text, "About "+diagnosis)
	})
}

func TestErasureTakesTheConversation(t *testing.T) {
	const private = "my-private-matter"
	testdb.Each(t, func(t *testing.T, url string) {
		w := worldAt(t, url, Call("clock", `{}`), Say(strings.Repeat(private, 5000)))
		key := w.run(bp.Line("p", bp.Agent("helper", settings("data.memory.storage.type", `"camunda-document"`), clock())), `{"question": "`+private+`"}`)
		if len(w.holding(private)) == 0 {
			t.Fatal("the dump does not show the conversation")
		}
		OK(t, w.Erase(t.Context(), key))
		Equal(t, w.holding(private), nil)
	})
}
