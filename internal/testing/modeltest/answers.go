package modeltest

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/agent/llm"
)

type object = map[string]any

// stopOf chooses among an API's names for why an answer has ended.
func stopOf(a *llm.Answer, done, calls, truncated, refused string) string {
	switch {
	case a.Refused:
		return refused
	case a.Truncated:
		return truncated
	case len(a.Calls) > 0:
		return calls
	}
	return done
}

// inputOf is for the APIs in which arguments are a value, and so cannot be broken JSON.
func inputOf(call llm.ToolCall) any {
	if json.Valid(call.Arguments) {
		return call.Arguments
	}
	return string(call.Arguments)
}

func openAIAnswer(a *llm.Answer) object {
	var calls []object
	for _, call := range a.Calls {
		calls = append(calls, object{"id": call.ID, "type": "function", "function": object{"name": call.Name, "arguments": string(call.Arguments)}})
	}
	return object{
		"id": "chatcmpl-1", "object": "chat.completion", "usage": object{"prompt_tokens": a.InputTokens, "completion_tokens": a.OutputTokens},
		"choices": []object{{
			"index": 0, "finish_reason": stopOf(a, "stop", "tool_calls", "length", "content_filter"),
			"message": object{"role": "assistant", "content": a.Text, "tool_calls": calls},
		}},
	}
}

func anthropicAnswer(a *llm.Answer) object {
	content := []object{}
	for _, thought := range a.Reasoning {
		content = append(content, object{"type": "thinking", "thinking": thought.Text, "signature": thought.Signature})
	}
	if a.Text != "" {
		content = append(content, object{"type": "text", "text": a.Text})
	}
	for _, call := range a.Calls {
		content = append(content, object{"type": "tool_use", "id": call.ID, "name": call.Name, "input": inputOf(call)})
	}
	return object{
		"id": "msg_1", "type": "message", "role": "assistant", "content": content, "stop_reason": stopOf(a, "end_turn", "tool_use", "max_tokens", "refusal"),
		"usage": object{"input_tokens": a.InputTokens - 1, "cache_read_input_tokens": 1, "output_tokens": a.OutputTokens},
	}
}

func bedrockAnswer(a *llm.Answer) object {
	content := []object{}
	for _, thought := range a.Reasoning {
		content = append(content, object{"reasoningContent": object{"reasoningText": object{"text": thought.Text, "signature": thought.Signature}}})
	}
	if a.Text != "" {
		content = append(content, object{"text": a.Text})
	}
	for _, call := range a.Calls {
		content = append(content, object{"toolUse": object{"toolUseId": call.ID, "name": call.Name, "input": inputOf(call)}})
	}
	return object{
		"output": object{"message": object{"role": "assistant", "content": content}}, "stopReason": stopOf(a, "end_turn", "tool_use", "max_tokens", "content_filtered"),
		"usage": object{"inputTokens": a.InputTokens, "outputTokens": a.OutputTokens, "totalTokens": a.InputTokens + a.OutputTokens},
	}
}
