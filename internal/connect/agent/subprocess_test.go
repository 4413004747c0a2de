package agent_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestToolsRunAtOnceAndAPersonMayTakeDays(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		w := worldAt(t, url, Call("weather", `{"city":"Oslo"}`, "weather", `{"city":"Rome","days":2}`, "approve", ``), Call("clock", `{}`), Say("Take a coat."))
		key := w.ask(settings("data.response.includeAgentContext", "true"), weather(), clock(), bp.User("approve"))

		first := w.model.Requests()[0]
		Equal(t, [2]string{first.Model, first.System}, [2]string{"small", "Be brief."})
		Equal(t, [2]string{first.Tools[0].Description, string(first.Tools[0].Schema)}, [2]string{"Tells the weather.",
			`{"type":"object","properties":{"city":{"description":"Where","type":"string"},"days":{"maximum":7,"type":"integer","description":"How far ahead"}},"required":["city"],"additionalProperties":false}`})
		Equal(t, w.model.Connections()[0].APIKey, apiKey)
		Equal(t, len(w.modelCalls(t.Context(), key)), 1) // stored before its tools run

		jobs := w.Offered("weather")
		Equal(t, len(jobs), 2)
		w.finish(jobs[1], `{"toolCallResult": {"sky": "clear"}}`)
		w.finish(jobs[0], `{"toolCallResult": "rain"}`)
		w.Advance(72 * time.Hour)
		w.wantCalls(1)
		w.FinishTask()
		w.Advance(0)

		w.wantSent("user: Rain?", `call weather {"city":"Oslo"}`, `call weather {"city":"Rome","days":2}`, "call approve {}",
			"result: rain", `result: {"sky":"clear"}`, "result: The tool has run, and gave no result.", "call clock {}", "result: noon")
		w.wantValue(key, "agent.responseText", `"Take a coat."`)
		w.wantValue(key, "agent.context.metrics", `{"modelCalls": 3, "tokenUsage": {"inputTokenCount": 30, "outputTokenCount": 6}}`)
		w.wantValue(key, "agentContext", "null")

		calls := w.modelCalls(t.Context(), key)
		Equal(t, len(calls), 3)
		last := calls[2]
		Equal(t, fmt.Sprint(last.Agent, " ", last.Number, " ", last.Model, " ", last.InputTokens, " ", last.Sent[0].Results[0].Content, " ", last.Answer.Text), "helper 3 small 10 noon Take a coat.")
		Equal(t, [2]string{calls[0].System, calls[0].Conversation}, [2]string{"Be brief.", last.Conversation})
		Refused(t, Err(w.As("other").ModelCalls(t.Context(), key, mortise.Paging{})), mortise.ErrNotFound)
	})
}

func TestCallsThatCannotRunGoBackToTheModel(t *testing.T) {
	w := newWorld(t,
		Call("weather", `{"city": "Os`, "weather", `[1]`, "weather", `{"days":9}`, "weather", `{"city":"Oslo","_meta":{"id":"x"}}`, "no such", `{}`),
		Answer(llm.Answer{Message: llm.Message{Calls: []llm.ToolCall{{ID: "a", Name: "clock"}, {ID: "a", Name: "clock"}, {Name: "weather", Arguments: []byte(`{"city":1}`)}}}}),
		Say("Sorry."))
	key := w.ask(settings(), weather(), clock())
	w.wantValue(key, "agent.responseText", `"Sorry."`)
	Equal(t, [2]int{w.Completions(key, "weather"), w.Completions(key, "clock")}, [2]int{0, 2})
	var results []string
	for _, line := range Transcript(w.model.Requests()[2].Messages) {
		if !strings.HasPrefix(line, "call") {
			results = append(results, strings.TrimPrefix(line, "error: The tool was not run: "))
		}
	}
	if !strings.HasPrefix(results[1], "its arguments are not valid JSON: ") {
		t.Errorf("for broken JSON, the model was told %q", results[1])
	}
	Equal(t, results[2:], []string{
		"its arguments are not a JSON object.",
		"its arguments do not fit its schema: missing property 'city'; at '/days': maximum: got 9, want 7.",
		"its arguments do not fit its schema: additional properties '_meta' not allowed.",
		"there is no tool of this name.",
		"result: noon", "result: noon", "its arguments do not fit its schema: at '/city': got number, want string.",
	})
}

func TestAnAgentStopsAfterTenCallsUnlessToldOtherwise(t *testing.T) {
	for name, reply := range map[string]Reply{"tools that run": Call("clock", `{}`), "tools that do not": Call("nothing", `{}`)} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, reply)
			w.wantIncident(w.ask(settings(), clock()), "openai: the agent has called its model 10 times, and its limit is 10")
			w.wantCalls(10)
		})
	}
	w := newWorld(t, Call("clock", `{}`))
	key := w.run(bp.Process("p", bp.Start("start"), bp.Flow("start", "helper"), bp.Boundary("limit", "helper", true, bp.Error("LIMIT")), bp.User("takeOver"), bp.Flow("limit", "takeOver"),
		bp.Agent("helper", settings("data.limits.maxModelCalls", "2"), clock(),
			bp.TaskHeaders("errorExpression", `=if error.code = "MAXIMUM_NUMBER_OF_MODEL_CALLS_REACHED" then bpmnError("LIMIT", "") else null`))), `{"question": "Time?"}`)
	w.WantActive(key, "takeOver")
	w.wantCalls(2)
}

func TestTheWindowKeepsThePromptAndTheLatestCalls(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"A"}`), Call("weather", `{"city":"B"}`), Call("weather", `{"city":"C"}`), Say("Done."))
	key := w.ask(settings("data.memory.contextWindowSize", "5"), weather())
	for _, city := range []string{"a", "b", "c"} {
		w.finish(w.Job("weather"), `{"toolCallResult": "`+city+`"}`)
	}
	w.wantSent("user: Rain?", `call weather {"city":"B"}`, "result: b", `call weather {"city":"C"}`, "result: c")
	Equal(t, len(w.modelCalls(t.Context(), key)), 4) // the record has no window
}

func TestAJSONAnswerMustFitItsSchema(t *testing.T) {
	format := settings("data.response.format.type", `"json"`, "data.response.format.schema", `{type: "object", required: ["rain"], properties: {rain: {type: "boolean"}}}`)
	w := newWorld(t, Say("Yes."), Say(`{"rain": "yes"}`), Say("```json\n{\"rain\": true}\n```"))
	w.wantValue(w.ask(format, clock()), "agent.responseJson", `{"rain": true}`)
	Equal(t, Transcript(w.model.Requests()[2].Messages)[4],
		"event: Your answer cannot be used: it does not fit the schema: at '/rain': got string, want boolean. Answer again, with nothing but the JSON.")

	w = newWorld(t, Say("{}"), Say("{}"), Say("{}"), Say(`{"rain": false}`))
	key := w.ask(format, clock())
	incident := w.wantIncident(key, "openai: the model has answered 3 times, and its last answer cannot be used: it does not fit the schema: missing property 'rain'")
	OK(t, w.ResolveIncident(t.Context(), incident.Key))
	w.Advance(0)
	w.wantValue(key, "agent.responseJson", `{"rain": false}`)
	w.wantCalls(4) // the first two answers were stored
}

func TestARetryWaitsAsLongAsTheProviderAsks(t *testing.T) {
	w := newWorld(t, Fail(429, "slow down", "Retry-After", "90"), Fail(529, "overloaded", "Retry-After-Ms", "30000"), Say("Dry."))
	key := w.ask(settings(), clock())
	for calls, wait := range []time.Duration{90 * time.Second, 30 * time.Second} {
		w.Advance(wait - time.Second)
		w.wantCalls(calls + 1)
		w.Advance(time.Second)
	}
	w.wantValue(key, "agent.responseText", `"Dry."`)
}

func TestWhatAnotherTryCannotMendIsAnIncidentAtOnce(t *testing.T) {
	for message, reply := range map[string]Reply{
		"the server answered 401 Unauthorized: bad key {{secrets.KEY}}": Fail(401, "bad key "+apiKey),
		"the server answered 500 Internal Server Error":                 Fail(500, "", "X-Should-Retry", "false"),
		"the model or its provider has declined to answer: No.":         Answer(llm.Answer{Refused: true, Message: llm.Message{Text: "No."}}),
		"the model's answer was cut off after 2 tokens; allow it more":  Answer(llm.Answer{Truncated: true, Message: llm.Message{Calls: []llm.ToolCall{{Name: "clock"}}}}),
	} {
		w := newWorld(t, reply)
		key := w.ask(settings(), clock())
		w.wantIncident(key, "openai: "+message)
		Equal(t, w.Completions(key, "clock"), 0)
	}
}

func TestAStoredAnswerIsNotAskedForAgain(t *testing.T) {
	w := newWorld(t, Say("Dry."))
	key := w.run(bp.Line("p", bp.Agent("helper", settings(), clock(),
		bp.TaskHeaders("resultExpression", `=if mended then {said: responseText} else 1`))), `{"question": "Rain?", "mended": false}`)
	incident := w.WantIncident(key, "job-failed")
	OK(t, w.SetVariables(t.Context(), key, mortise.Variables(`{"mended": true}`)))
	OK(t, w.ResolveIncident(t.Context(), incident.Key))
	w.Advance(0)
	w.wantValue(key, "said", `"Dry."`)
	w.wantCalls(1)
}

func TestEventsReachTheModel(t *testing.T) {
	nudge := bp.Element("subProcess", "nudge", `triggeredByEvent="true"`, bp.Element("startEvent", "late", `isInterrupting="false"`, bp.After("PT1H")),
		bp.Script("hurry", "toolCallResult", `"Hurry up."`), bp.Flow("late", "hurry"))
	script := []Reply{Call("weather", `{"city":"Oslo"}`, "clock", `{}`), Say("Done.")}
	sent := func(result string) []string {
		return []string{"user: Rain?", `call weather {"city":"Oslo"}`, "call clock {}", result, "result: noon", "event: Hurry up."}
	}

	w := newWorld(t, script...)
	key := w.ask(settings(), weather(), clock(), nudge)
	w.Advance(time.Hour)
	w.wantCalls(1)
	w.finish(w.Job("weather"), `{"toolCallResult": "rain"}`)
	w.wantSent(sent("result: rain")...)
	w.WantState(key, mortise.Completed)

	w = newWorld(t, script...)
	key = w.ask(settings("data.events.behavior", `"INTERRUPT_TOOL_CALLS"`), weather(), clock(), nudge)
	w.Advance(time.Hour)
	w.wantSent(sent("error: The tool was canceled before it ended.")...)
	w.WantState(key, mortise.Completed)
}

func TestNoToolOverwritesTheAgentsVariables(t *testing.T) {
	w := newWorld(t, Call("child", `{}`, "weather", `{"city":"Oslo"}`), Say("Done."))
	w.Models(bp.Line("child", bp.Service("work")))
	key := w.run(bp.Line("p", bp.Agent("helper", settings(), weather(), bp.Call("child", "child"))), `{"question": "Rain?", "toolCallResult": "stale", "agentContext": 1}`)
	w.finish(w.Job("weather"), `{"data": 1, "provider": 2, "agentContext": 3}`)
	w.finish(w.Job("work"), `{"toolCallResult": "worked"}`) // the child hands back all that it was given, too
	w.wantSent("user: Rain?", "call child {}", `call weather {"city":"Oslo"}`, "result: worked", "result: The tool has run, and gave no result.")
	Equal(t, w.model.Requests()[1].System, "Be brief.")
	w.wantValue(key, "agentContext", "1")
}

func TestAnAgentMayBeTheToolOfAnother(t *testing.T) {
	w := newWorld(t, Call("clock", `{}`, "expert", `{"question":"Why?"}`), Call("weather", `{"city":"Oslo"}`), Say("Clouds."), Say("Done."))
	expert := bp.Agent("expert", settings("data.userPrompt.prompt", "fromAi(toolCall.question)"), bp.TaskHeaders("resultExpression", "={toolCallResult: responseText}"), weather())
	key := w.ask(settings(), clock(), expert)
	w.wantSent("user: Why?")
	w.finish(w.Job("weather"), `{}`)
	w.wantSent("user: Rain?", "call clock {}", `call expert {"question":"Why?"}`, "result: noon", "result: Clouds.")
	w.WantState(key, mortise.Completed)
}

func TestAFollowUpContinuesTheConversation(t *testing.T) {
	for _, storage := range []string{"in-process", "camunda-document"} {
		w := newWorld(t, Say("No."), Call("clock", `{}`), Say("Still no."))
		turn := func(id, prompt string) bp.Part {
			return bp.Agent(id, settings("data.userPrompt.prompt", prompt, "agentContext", "agent.context", "data.response.includeAgentContext", "true",
				"data.memory.storage.type", `"`+storage+`"`), bp.Script(map[string]string{"first": "unused", "second": "clock"}[id], "toolCallResult", `"noon"`))
		}
		key := w.run(bp.Line("p", turn("first", `"Rain?"`), turn("second", `"Now?"`)), `{}`)
		w.wantSent("user: Rain?", "assistant: No.", "user: Now?", "call clock {}", "result: noon")
		w.wantValue(key, "agent.context.conversation.type", `"`+storage+`"`)
	}
}

func TestAPromptTakesDocuments(t *testing.T) {
	w := newWorld(t, Call("clock", `{}`), Say("Read."))
	upload := func(name, contentType, content string) *mortise.DocumentReference {
		return Must(w.UploadDocument(t.Context(), mortise.DocumentUpload{Name: name, ContentType: contentType}, strings.NewReader(content)))(t)
	}
	start := func(files ...*mortise.DocumentReference) mortise.Key {
		key := Must(w.Start(t.Context(), "p", map[string]any{"question": "Read.", "files": files}))(t).Key
		w.Advance(0)
		return key
	}
	w.Models(bp.Line("p", bp.Agent("helper", settings("data.userPrompt.documents", "files"), clock())))
	start(upload("a.txt", "text/plain", "hello"), upload("b.png", "image/png", "pixels"))
	w.wantSent("user: Read.\n\n<document name=\"a.txt\">\nhello\n</document>", "file image/png: pixels", "call clock {}", "result: noon")
	w.wantIncident(start(upload("c.zip", "application/zip", "PK")), `openai: the document "c.zip" is of the type "application/zip"; a model takes text, JSON, XML, YAML, PDF, PNG, JPEG, GIF and WebP`)
	w.wantIncident(start(upload("d.txt", "text/plain", strings.Repeat("x", 1<<20+1))), `openai: with "d.txt", the text documents of a prompt have more than 1048576 bytes`)
}

func TestMistakesInAModelAreNamedBeforeAnyCall(t *testing.T) {
	bedrock := []string{"provider.type", `"bedrock"`, "provider.bedrock.region", `"us-east-1"`, "provider.bedrock.model.model", `"m"`}
	for message, content := range map[string][]bp.Part{
		"the input provider.type must be one of: openai, openaiCompatible, anthropic, bedrock":                                 {settings("provider.type", `"other"`)},
		"the input provider.openai.authentication.apiKey is missing or null":                                                   {settings("provider.openai.authentication.apiKey", "null")},
		"the input data.limits.maxModelCalls must be a whole number of 1 or more":                                              {settings("data.limits.maxModelCalls", "0")},
		"the input provider.openai.model.parameters.seed is unknown":                                                           {settings("provider.openai.model.parameters.seed", "1")},
		"the input provider.bedrock.authentication.type asks for the server's own credentials":                                 {settings(append(bedrock, "provider.bedrock.authentication.type", `"defaultCredentialsChain"`)...)},
		"the input provider.bedrock.authentication.accessKey is missing or null":                                               {settings(bedrock...)},
		"the input provider.bedrock.region is not a region":                                                                    {settings(append(bedrock, "provider.bedrock.region", `"a/b"`)...)},
		"the input provider.type is anthropic, and this program has not given HandleAgents":                                    {settings("provider.type", `"anthropic"`, "provider.anthropic.authentication.apiKey", `"k"`)},
		"openai: the input data.userPrompt.prompt is missing or null":                                                          {settings("data.userPrompt.prompt", "null")},
		"openai: the schema of the answer is not valid":                                                                        {settings("data.response.format.type", `"json"`, "data.response.format.schema", `{"$ref": "other.json"}`)},
		`openai: the tool "bad" calls fromAi on "city"; give it a member of toolCall`:                                          {settings(), bp.Service("bad", bp.Inputs("x", "fromAi(city)"))},
		`openai: the schema of the tool "bad" is not valid`:                                                                    {settings(), bp.Service("bad", bp.Inputs("x", `fromAi(toolCall.x, "", "text")`))},
		`openai: the tool "bad" is a gateway of the type "a2a", and only mcpClient is known`:                                   {settings(), bp.Service("bad", bp.Properties("io.camunda.agenticai.gateway.type", "a2a"))},
		`openai: the gateway "bad" gave no toolDefinitions for tools/list; have its MCP task put its result in toolCallResult`: {settings(), bp.Throw("bad", bp.Properties("io.camunda.agenticai.gateway.type", "mcpClient"))},
	} {
		w := newWorld(t, Say("Never."))
		if got := w.WantIncident(w.ask(append(content, clock())...), "job-failed").Message; !strings.HasPrefix(got, message) {
			t.Errorf("got  %s\nwant %s", got, message)
		}
		w.wantCalls(0)
	}
}

func TestTheModelIsToldOfAToolThatAnOperatorHasEnded(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"Oslo"}`, "approve", `{}`), Say("Done."))
	key := w.ask(settings(), weather(), bp.User("approve"))
	OK(t, w.Modify(t.Context(), key, mortise.Modification{EndElements: []string{"approve"}}))
	w.Advance(0)
	w.wantCalls(1)
	w.finish(w.Job("weather"), `{"toolCallResult": "rain"}`)
	w.wantSent("user: Rain?", `call weather {"city":"Oslo"}`, "call approve {}", "result: rain", "error: The tool was canceled before it ended.")
	w.WantState(key, mortise.Completed)
}

func TestToolsThatEndTogetherLeadToOneCallWithAllResults(t *testing.T) {
	const instances, tools = 8, 6
	testdb.Each(t, func(t *testing.T, url string) {
		model := New(func(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
			if len(r.Messages) == 1 {
				return Call(slices.Repeat([]string{"weather", `{"city":"Oslo"}`}, tools)...)(ctx, r)
			}
			return Say(strings.Join(Transcript(r.Messages[2:]), ","))(ctx, r)
		})
		cluster := NewCluster(t, url)
		w := &world{cluster.Node(), model}
		for _, n := range []*Node{w.Node, cluster.Node()} {
			Must(n.Engine.HandleAgents(mortise.AgentConfig{OpenAI: model.Provider}))(t)
			Must(mortise.Handle(n.Tenant, "weather", func(context.Context, struct{}) (mortise.Variables, error) {
				return mortise.Variables(`{"toolCallResult": 1}`), nil
			}))(t)
		}
		OK(t, w.PutSecret(t.Context(), "KEY", apiKey))
		w.Models(bp.Line("p", bp.Agent("helper", settings(), weather())))
		var keys []mortise.Key
		for range instances {
			keys = append(keys, w.Begin("p", `{"question": "Rain?"}`))
		}
		for _, key := range keys {
			Must(w.Wait(t.Context(), key))(t)
			w.wantValue(key, "agent.responseText", `"result: 1`+strings.Repeat(",result: 1", tools-1)+`"`)
		}
		w.wantCalls(2 * instances)
	})
}
