package agent

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/testing/modeltest"
)

func TestAWindowIsAConversationThatProvidersTake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 12).Draw(t, "size")
		var messages []llm.Message
		added, prompt := []llm.Message{{Role: llm.User, Text: "0"}}, "0"
		for turn := range rapid.IntRange(1, 20).Draw(t, "turns") {
			for range rapid.IntRange(0, 2).Draw(t, "events") {
				added = append(added, llm.Message{Role: llm.Event})
			}
			whole := slices.Concat(messages, added)
			messages = window(whole, size)
			switch {
			case modeltest.Check(messages) != "":
				t.Fatal(modeltest.Check(messages))
			case len(messages) > max(size, len(added)+2) || len(messages) < len(added) || len(whole) <= size && len(messages) < len(whole):
				t.Fatalf("%d of %d messages are left", len(messages), len(whole))
			case messages[lastOf(messages, llm.User)].Text != prompt:
				t.Fatal("the prompt is lost")
			}
			answer := llm.Message{Role: llm.Assistant}
			if rapid.Bool().Draw(t, "calls") {
				answer.Calls = []llm.ToolCall{{ID: fmt.Sprint("c", turn), Name: "tool"}}
				added = []llm.Message{Results(answer.Calls, nil)}
			} else {
				prompt = fmt.Sprint(turn + 1)
				added = []llm.Message{{Role: llm.User, Text: prompt}}
			}
			messages = append(messages, answer)
		}
	})
}

// FuzzToolCalls checks that whatever a model writes can be stored, and sent back to it.
func FuzzToolCalls(f *testing.F) {
	f.Add("c1", "tool", `{"n": 1}`)
	f.Add("call_1_1_0", "to ol", `{"n": 1e999999`)
	f.Add("", "", "\xff")
	tools := new(Toolbox)
	if _, err := tools.Add(llm.Tool{Name: "tool", Schema: json.RawMessage(`{"type":"object","required":["n"],"properties":{"n":{"type":"integer"}}}`)}, false); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, id, name, arguments string) {
		loop := Loop{Try: &outbound.Try{Network: &outbound.Network{Limits: limits.Default()}}, Tools: tools}
		call := llm.ToolCall{ID: id, Name: name, Arguments: json.RawMessage(arguments)}
		calls := loop.checkCalls([]llm.ToolCall{call, call}, 1)
		if _, err := json.Marshal(calls); err != nil {
			t.Fatal(err)
		}
		if problem := modeltest.Check([]llm.Message{{Role: llm.User}, {Role: llm.Assistant, Calls: calls}, Results(calls, nil)}); problem != "" {
			t.Fatal(problem)
		}
		var read map[string]json.RawMessage
		if Runs(calls[0]) && (name != "tool" || json.Unmarshal(calls[0].Arguments, &read) != nil || read["n"] == nil) {
			t.Fatalf("%+v would run", calls[0])
		}
	})
}
