package agent

import (
	"context"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const documentsInput = "data.userPrompt.documents"

// prompt returns the message that begins or continues a conversation.
func (j *job) prompt(ctx context.Context) (llm.Message, error) {
	m, left := llm.Message{Role: llm.User, Text: j.userPrompt}, int64(maxTextBytes)
	for _, reference := range outbound.Items(j.inputs.value(documentsInput)) {
		if !outbound.IsDocument(reference) {
			return m, outbound.Invalid("the input %s has a %s; give it references to documents", documentsInput, feel.TypeName(reference))
		}
		d, err := j.Document(ctx, reference)
		if err == nil {
			err = j.attach(ctx, &m, d, &left, "text documents of a prompt")
		}
		if err != nil {
			return m, err
		}
	}
	if m.Text == "" && m.Files == nil {
		return m, &outbound.Failure{Code: codeNoPrompt, Message: "the input data.userPrompt.prompt is missing or null, and there is no document"}
	}
	return m, nil
}

// prepare puts back what a conversation is stored without: its files, and the secrets in this element's own prompt.
func (j *job) prepare(ctx context.Context, messages []llm.Message) error {
	if i := lastOf(messages, llm.User); i >= 0 && j.promptHasSecret {
		if rest, ok := strings.CutPrefix(messages[i].Text, j.storedPrompt); ok {
			messages[i].Text = j.userPrompt + rest
		}
	}
	return j.loadFiles(ctx, messages)
}
