package agent

import (
	"slices"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/agent/llm"
)

// window drops the oldest messages until at most size are left. It exceeds size rather than lose
// the latest prompt, or the latest answer and what follows it. It never parts calls from their
// results, and begins with a prompt, since providers refuse both.
func window(messages []llm.Message, size int) []llm.Message {
	cut := len(messages) - size
	if cut <= 0 {
		return messages
	}
	prompt := lastOf(messages, llm.User)
	if cut <= prompt {
		return messages[cut+slices.IndexFunc(messages[cut:], func(m llm.Message) bool { return m.Role == llm.User }):]
	}
	cut = min(cut+1, lastOf(messages, llm.Assistant)) // the prompt takes one place
	if prompt < 0 || cut <= prompt {
		return messages[max(prompt, 0):]
	}
	for messages[cut].Role != llm.Assistant {
		cut++
	}
	return slices.Concat(messages[prompt:prompt+1], messages[cut:])
}

func lastOf(messages []llm.Message, role llm.Role) int {
	for i, m := range slices.Backward(messages) {
		if m.Role == role {
			return i
		}
	}
	return -1
}

// recordBytes bounds the texts that a turn keeps of what was sent, so that they
// never make an answer too large to store.
const recordBytes = 256 << 10

func forRecord(messages []llm.Message) []llm.Message {
	texts := len(messages)
	for _, m := range messages {
		texts += len(m.Results)
	}
	short, each := slices.Clone(messages), recordBytes/texts
	for i := range short {
		m := &short[i]
		m.Text, m.Results = clip(m.Text, each), slices.Clone(m.Results)
		for j := range m.Results {
			m.Results[j].Content = clip(m.Results[j].Content, each)
		}
	}
	return short
}

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size] + "…"
}
