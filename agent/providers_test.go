package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func eachProvider(t *testing.T, fn func(t *testing.T, provider string)) {
	for _, provider := range []string{"openai", "anthropic", "bedrock"} {
		t.Run(provider, func(t *testing.T) { fn(t, provider) })
	}
}

// inputsFor returns an agent's inputs. In more, "~" stands for the provider's own prefix.
func inputsFor(provider, endpoint string, more ...string) bp.Part {
	pairs := []string{"provider.type", `"` + provider + `"`, "~endpoint", `"` + endpoint + `"`, "~model.model", `"small:1"`,
		"data.systemPrompt.prompt", `"Be brief."`, "data.userPrompt.prompt", `"Sum?"`}
	if provider == "bedrock" {
		pairs = append(pairs, "~region", `"eu-west-1"`, "~authentication.accessKey", `"ACCESS"`, "~authentication.secretKey", `"{{secrets.KEY}}"`)
	} else {
		pairs = append(pairs, "~authentication.apiKey", `"{{secrets.KEY}}"`)
	}
	pairs = append(pairs, more...)
	for i := range pairs {
		pairs[i] = strings.Replace(pairs[i], "~", "provider."+provider+".", 1)
	}
	return bp.Inputs(pairs...)
}

func adder(inputs bp.Part) []byte {
	return bp.Line("p", bp.Agent("helper", inputs, bp.Element("scriptTask", "add", `name="Adds one"`,
		bp.XML(`<zeebe:script expression="=n + 1" resultVariable="toolCallResult"/>`), bp.Inputs("n", `fromAi(toolCall.n, "N", "number", {minimum: 0})`))))
}

func jsonOf(t *testing.T, v any) string { return string(Must(json.Marshal(v))(t)) }

func TestAConversationWithEachProvider(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		thought := []llm.Reasoning{{Text: "Hm.", Signature: "signed"}}
		first := llm.Message{Text: "Adding.", Reasoning: thought, Calls: []llm.ToolCall{
			{ID: "a", Name: "add", Arguments: []byte(`{"n":9007199254740992}`)}, {ID: "b", Name: "add", Arguments: []byte(`{"n": `)}, {ID: "c", Name: "add", Arguments: []byte(`{"n":0.25}`)}}}
		model := New(Answer(llm.Answer{Message: first}), Say("Plain."), Say(`{"sum": 3}`))
		server := Serve(t, model)
		n := calling(t, server.Server)
		upload := func(mediaType string) *mortise.DocumentReference {
			return Must(n.UploadDocument(t.Context(), mortise.DocumentUpload{Name: "a.b", ContentType: mediaType}, strings.NewReader("bytes")))(t)
		}
		n.Models(adder(inputsFor(provider, server.Endpoint(provider), "data.userPrompt.documents", "files", "~model.parameters", "{maxTokens: 50000, temperature: 0.5, topP: 0.25, customParameters: {seed: 7}}",
			"data.response.format", `{type: "json", schema: {type: "object", required: ["sum"]}}`)))
		key := n.Begin("p", jsonOf(t, map[string]any{"files": []any{upload("image/png"), upload("application/pdf")}}))
		n.Advance(0)
		n.WantState(key, mortise.Completed)

		last := model.Requests()[2]
		sent := Transcript(last.Messages)
		sent[8] = sent[8][:len("error: The tool was not run")]
		if !strings.HasPrefix(sent[11], "user: Your answer cannot be used") {
			t.Errorf("the correction is %q", sent[11])
		}
		Equal(t, sent[:11], []string{"user: Sum?", "file image/png: bytes", "file application/pdf: bytes", "assistant: Adding.",
			`call add {"n":9007199254740992}`, "call add {}", `call add {"n":0.25}`,
			"result: 9007199254740993", "error: The tool was not run", "result: 1.25", "assistant: Plain."})
		if provider != "openai" {
			Equal(t, last.Messages[1].Reasoning, thought)
		}
		var schema any
		OK(t, json.Unmarshal(last.Tools[0].Schema, &schema))
		Equal(t, []string{last.Model, last.System[:9], last.Tools[0].Name, last.Tools[0].Description, jsonOf(t, schema)}, []string{"small:1", "Be brief.", "add", "Adds one",
			`{"additionalProperties":false,"properties":{"n":{"description":"N","minimum":0,"type":"number"}},"required":["n"],"type":"object"}`})

		_, body := server.Last()
		for _, name := range []string{"messages", "model", "system", "tools", "toolConfig"} {
			delete(body, name)
		}
		Equal(t, jsonOf(t, body), map[string]string{
			"openai":    `{"max_completion_tokens":50000,"response_format":{"json_schema":{"name":"Response","schema":{"required":["sum"],"type":"object"}},"type":"json_schema"},"seed":7,"temperature":0.5,"top_p":0.25}`,
			"anthropic": `{"max_tokens":50000,"seed":7,"temperature":0.5,"top_p":0.25}`,
			"bedrock":   `{"additionalModelRequestFields":{"seed":7},"inferenceConfig":{"maxTokens":50000,"temperature":0.5,"topP":0.25}}`,
		}[provider])
		used := Must(n.ModelCalls(t.Context(), key, mortise.Paging{}))(t).Items[0]
		Equal(t, [2]int64{used.InputTokens, used.OutputTokens}, [2]int64{10, 2})
	})
}

func TestEachProviderFailsAlike(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		var model atomic.Pointer[Model]
		server := Serve(t, Reply(func(ctx context.Context, r *llm.Request) (*llm.Answer, error) { return model.Load().Ask(ctx, r) }))
		n := calling(t, server.Server)
		for _, c := range []struct {
			reply   Reply
			timeout string
			message string
			final   bool
		}{
			{Fail(429, `{"message":"slow"}`, "Retry-After", "60"), "PT1M", `the server answered 429 Too Many Requests: {"message":"slow"}`, false},
			{Fail(503, "down"), "PT1M", "the server answered 503 Service Unavailable: down", false},
			{Fail(403, "not "+apiKey), "PT1M", "the server answered 403 Forbidden: not [credentials]", true},
			{Fail(307, "", "Location", "/elsewhere"), "PT1M", "the server answered 307 Temporary Redirect, a redirect that is not followed", true},
			{Hang, "PT0.2S", "no whole answer came in time", false},
			{Say(strings.Repeat("x", 64<<10)), "PT1M", "the response is larger than the limit of 65536 bytes", true},
			{Answer(llm.Answer{Refused: true}), "PT1M", "the model or its provider has declined to answer", true},
			{Answer(llm.Answer{Truncated: true}), "PT1M", "the model's answer was cut off after 2 tokens; allow it more", true},
			{Fail(200, "{}"), "PT1M", "the response holds no answer", false},
		} {
			model.Store(New(c.reply))
			message, final := failure(n, run(n, adder(inputsFor(provider, server.Endpoint(provider), "~timeouts.timeout", `"`+c.timeout+`"`))))
			Equal(t, fmt.Sprint(message, " ", final), fmt.Sprint(server.Endpoint(provider), ": ", c.message, " ", c.final))
			if calls := len(model.Load().Requests()); calls > 1 {
				t.Errorf("after %q, the SDK has made %d calls by itself", message, calls)
			}
		}
	})
}

func TestAPrivateAddressIsRefused(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		model := New(Say("Never."))
		server, n := Serve(t, model), calling(t)
		message, final := failure(n, run(n, adder(inputsFor(provider, server.Endpoint(provider)))))
		Equal(t, message, server.Endpoint(provider)+": its address is not public, and the operator has not allowed it")
		Equal(t, [2]any{final, len(model.Requests())}, [2]any{true, 0})
	})
}

func TestOnlyTheProcessesOwnCredentialsAreSent(t *testing.T) {
	server := Serve(t, New(Say("Hi.")))
	server.Server = httptest.NewTLSServer(server.Config.Handler) // Bedrock's SDK sends a bearer token over nothing else
	defer server.Close()
	for _, name := range strings.Fields(`OPENAI_API_KEY OPENAI_ADMIN_KEY OPENAI_ORG_ID OPENAI_PROJECT_ID ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN
		AWS_BEARER_TOKEN_BEDROCK AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN`) {
		t.Setenv(name, "ambient")
	}
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Extra: ambient")
	t.Setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Extra: ambient")
	n := calling(t, server.Server)
	for _, c := range []struct {
		provider     string
		inputs       []string
		header, want string
	}{
		{"openai", nil, "Authorization", "Bearer " + apiKey},
		{"openai", []string{"~authentication.projectId", `"mine"`}, "OpenAI-Project", "mine"},
		{"openaiCompatible", []string{"~authentication", "null"}, "Authorization", ""},
		{"openaiCompatible", []string{"~headers", `{Authorization: "Basic x"}`, "~queryParameters", `{v: 1}`}, "Authorization", "Basic x"},
		{"anthropic", nil, "Authorization", "Bearer " + apiKey},
		{"bedrock", nil, "Authorization", "AWS4-HMAC-SHA256 Credential=ACCESS/"},
		{"bedrock", []string{"~authentication", `{type: "apiKey", apiKey: "{{secrets.KEY}}"}`}, "Authorization", "Bearer " + apiKey},
	} {
		key := run(n, adder(inputsFor(c.provider, server.Endpoint(c.provider), c.inputs...)))
		if n.Get(key).State != mortise.Completed {
			message, _ := failure(n, key)
			t.Fatalf("%s %q: %s", c.provider, c.inputs, message)
		}
		req, _ := server.Last()
		if got := req.Header.Get(c.header); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" || strings.Contains(fmt.Sprint(req.Header), "ambient") {
			t.Errorf("%s %q was sent %v", c.provider, c.inputs, req.Header)
		}
		Equal(t, req.URL.RawQuery == "v=1", slices.Contains(c.inputs, "~queryParameters"))
	}
}
