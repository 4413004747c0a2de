package agent_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

const apiKey = "sk-hunter2-hunter2"

// world is a node whose agents talk to one scripted model.
type world struct {
	*Node
	model *modeltest.Model
}

func newWorld(t *testing.T, replies ...modeltest.Reply) *world {
	return worldAt(t, testdb.URL(t, testdb.SQLite), replies...)
}

func worldAt(t *testing.T, url string, replies ...modeltest.Reply) *world {
	w := &world{NewCluster(t, url).Node(engine.Manual, mortise.WithSecretKeys(make([]byte, 32))), modeltest.New(replies...)}
	worker := Must(w.Engine.HandleAgents(mortise.AgentConfig{OpenAI: w.model.Provider, Bedrock: w.model.Provider}))(t)
	t.Cleanup(func() { worker.Stop(context.Background()) })
	OK(t, w.PutSecret(t.Context(), "KEY", apiKey))
	return w
}

// settings are an agent's inputs, in FEEL. Later ones replace earlier ones.
func settings(more ...string) bp.Part {
	return bp.Inputs(slices.Concat([]string{
		"provider.type", `"openai"`, "provider.openai.authentication.apiKey", `"{{secrets.KEY}}"`, "provider.openai.model.model", `"small"`,
		"data.systemPrompt.prompt", `"Be brief."`, "data.userPrompt.prompt", "question",
	}, more)...)
}

// weather is a tool that a worker does.
func weather() bp.Part {
	return bp.Service("weather", bp.XML("<documentation>Tells the weather.</documentation>"), bp.Inputs(
		"city", `fromAi(toolCall.city, "Where")`, "days", `fromAi(toolCall.days, "How far ahead", "integer", {maximum: 7}, {required: false})`))
}

// clock is a tool that the engine does at once.
func clock() bp.Part { return bp.Script("clock", "toolCallResult", `"noon"`) }

// ask runs one agent with the given content.
func (w *world) ask(content ...bp.Part) mortise.Key {
	w.T.Helper()
	return w.run(bp.Line("p", bp.Agent("helper", content...)), `{"question": "Rain?"}`)
}

func (w *world) run(model []byte, variables string) mortise.Key {
	w.T.Helper()
	w.Models(model)
	key := w.Begin("p", variables)
	w.Advance(0)
	return key
}

func (w *world) finish(job mortise.Job, variables string) {
	w.T.Helper()
	OK(w.T, w.CompleteJob(w.T.Context(), job.Key, mortise.Variables(variables)))
	w.Advance(0)
}

func (w *world) wantCalls(n int) {
	w.T.Helper()
	Equal(w.T, len(w.model.Requests()), n)
}

// wantSent compares the model's latest request.
func (w *world) wantSent(lines ...string) {
	w.T.Helper()
	requests := w.model.Requests()
	Equal(w.T, modeltest.Transcript(requests[len(requests)-1].Messages), lines)
}

// wantValue compares what lies at a path in a completed instance's variables, as JSON.
func (w *world) wantValue(key mortise.Key, path, want string) {
	w.T.Helper()
	in := w.Get(key)
	if in.State != mortise.Completed {
		w.T.Fatalf("the instance is %s at %v, with the incidents %+v", in.State, in.Active, in.Incidents)
	}
	var got, wanted any
	OK(w.T, in.Variables.Decode(&got))
	for name := range strings.SplitSeq(path, ".") {
		members, _ := got.(map[string]any)
		got = members[name]
	}
	data := Must(json.Marshal(got))(w.T)
	OK(w.T, json.Unmarshal(data, &got))
	OK(w.T, json.Unmarshal([]byte(want), &wanted))
	Equal(w.T, got, wanted)
}

func (w *world) wantIncident(key mortise.Key, message string) mortise.Incident {
	w.T.Helper()
	incident := w.WantIncident(key, "job-failed")
	Equal(w.T, incident.Message, message)
	return incident
}

func (w *world) modelCalls(ctx context.Context, key mortise.Key) []mortise.ModelCall {
	w.T.Helper()
	return Must(w.ModelCalls(ctx, key, mortise.Paging{}))(w.T).Items
}
