package agent

import (
	"context"
	"fmt"
	"io"
	"mime"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/document"
)

// The most that one call sends of pictures and PDF documents, and that a prompt takes of text documents.
const (
	maxFileBytes = 8 << 20
	maxTextBytes = 1 << 20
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
		if err != nil {
			return m, err
		}
		switch mediaType, _, _ := mime.ParseMediaType(d.ContentType); {
		case slices.Contains([]string{"application/pdf", "image/png", "image/jpeg", "image/gif", "image/webp"}, mediaType):
			m.Files = append(m.Files, llm.File{Name: d.Name, MediaType: mediaType, Document: d.ID})
		case strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "json") || strings.HasSuffix(mediaType, "/xml") || strings.HasSuffix(mediaType, "yaml"):
			data, err := j.contentOf(ctx, d, &left, "text documents of a prompt", maxTextBytes)
			if err != nil {
				return m, err
			}
			m.Text += fmt.Sprintf("\n\n<document name=%q>\n%s\n</document>", d.Name, strings.ToValidUTF8(string(data), "\uFFFD"))
		default:
			return m, outbound.Invalid("the document %q is of the type %q; a model takes text, JSON, XML, YAML, PDF, PNG, JPEG, GIF and WebP", d.Name, mediaType)
		}
	}
	if m.Text == "" && m.Files == nil {
		return m, &outbound.Failure{Code: codeNoPrompt, Message: "the input data.userPrompt.prompt is missing or null, and there is no document"}
	}
	return m, nil
}

func (j *job) contentOf(ctx context.Context, d *document.Document, left *int64, what string, limit int) ([]byte, error) {
	*left -= d.Size
	if *left < 0 {
		return nil, outbound.Invalid("with %q, the %s have more than %d bytes", d.Name, what, limit)
	}
	return io.ReadAll(j.Documents.Content(ctx, d))
}

// prepare puts back what a conversation is stored without: its files, and the secrets in this element's own prompt.
func (j *job) prepare(ctx context.Context, messages []llm.Message) error {
	if i := lastOf(messages, llm.User); i >= 0 && j.promptHasSecret {
		if rest, ok := strings.CutPrefix(messages[i].Text, j.storedPrompt); ok {
			messages[i].Text = j.userPrompt + rest
		}
	}
	left := int64(maxFileBytes)
	for i := range messages {
		messages[i].Files = slices.Clone(messages[i].Files)
		for k, file := range messages[i].Files {
			d, err := j.Document(ctx, object("documentId", file.Document))
			if err == nil {
				messages[i].Files[k].Data, err = j.contentOf(ctx, d, &left, "files of the conversation", maxFileBytes)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
