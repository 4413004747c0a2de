package agent

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/document"
)

const (
	// The most that one call sends of pictures and PDF documents, and that one message takes of text documents.
	maxFileBytes = 8 << 20
	maxTextBytes = 1 << 20
	// maxToolFiles bounds the files that are taken from one result of a tool.
	maxToolFiles = 20
)

// fileTypes are those that all providers take as files.
var fileTypes = []string{"application/pdf", "image/png", "image/jpeg", "image/gif", "image/webp"}

// attach adds a document to m, as a file or as text. Left is the room for text, and what names the texts that share it.
func (j *job) attach(ctx context.Context, m *llm.Message, d *document.Document, left *int64, what string) error {
	switch mediaType, _, _ := mime.ParseMediaType(d.ContentType); {
	case slices.Contains(fileTypes, mediaType):
		m.Files = append(m.Files, llm.File{Name: d.Name, MediaType: mediaType, Document: d.ID})
	case strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "json") || strings.HasSuffix(mediaType, "/xml") || strings.HasSuffix(mediaType, "yaml"):
		data, err := j.contentOf(ctx, d, left, what, maxTextBytes)
		if err != nil {
			return err
		}
		m.Text += fmt.Sprintf("\n\n<document name=%q>\n%s\n</document>", d.Name, strings.ToValidUTF8(string(data), "\uFFFD"))
	default:
		return outbound.Invalid("the document %q is of the type %q; a model takes text, JSON, XML, YAML, PDF, PNG, JPEG, GIF and WebP", d.Name, mediaType)
	}
	return nil
}

func (j *job) contentOf(ctx context.Context, d *document.Document, left *int64, what string, limit int) ([]byte, error) {
	if d.Size > *left {
		return nil, outbound.Invalid("with %q, the %s have more than %d bytes", d.Name, what, limit)
	}
	*left -= d.Size
	return io.ReadAll(j.Documents.Content(ctx, d))
}

// excuse tells the model why it does not get a tool's file. An incident would help nobody, since
// the result stays what it is. It returns an error that another try may not meet.
func excuse(m *llm.Message, err error) error {
	if f, ok := errors.AsType[*outbound.Failure](err); ok {
		m.Text += "\n\n(A file is not passed on: " + f.Message + ".)"
		return nil
	}
	return err
}

// withFiles returns the results of calls, with the text documents in them. The other files follow
// in a message of their own, since not all providers take a file as a tool's result.
func (j *job) withFiles(ctx context.Context, calls []llm.ToolCall, outputs map[string]llm.ToolResult, contents map[string]feel.Value) ([]llm.Message, error) {
	var files []llm.File
	var origins []string
	left := int64(maxTextBytes)
	for _, call := range calls {
		if !Runs(call) {
			continue
		}
		// A server gives a file's content. It may not name one of the tenant's documents.
		sources, open := referencesIn(contents[call.ID], nil), j.referredTo
		if j.targets[call.Name].remote != "" {
			sources = slices.DeleteFunc(outbound.Items(outbound.At(contents[call.ID], "content")), func(block feel.Value) bool { return blobOf(block) == nil })
			open = j.storeBlob
		}
		var given llm.Message
		for i, source := range sources {
			if i == maxToolFiles {
				given.Text += fmt.Sprintf("\n\n(Only the first %d files are passed on.)", maxToolFiles)
				break
			}
			d, err := open(ctx, source)
			if err == nil {
				err = j.attach(ctx, &given, d, &left, "text documents of these results")
			}
			if err := excuse(&given, err); err != nil {
				return nil, err
			}
		}
		for _, file := range given.Files {
			files, origins = append(files, file), append(origins, fmt.Sprintf("%q from %s", file.Name, call.Name))
		}
		output := outputs[call.ID]
		output.Content += given.Text
		if output.Content == "" && given.Files != nil {
			output.Content = "The result follows as a file."
		}
		outputs[call.ID] = output
	}
	messages := []llm.Message{Results(calls, outputs)}
	if files != nil {
		messages = append(messages, llm.Message{Role: llm.Event, Text: "The tools gave these files: " + strings.Join(origins, ", ") + ".", Files: files})
	}
	return messages, nil
}

// referencesIn adds each document that v refers to, once. It stops when there are more than are passed on.
func referencesIn(v feel.Value, found []feel.Value) []feel.Value {
	if len(found) > maxToolFiles {
		return found
	}
	if outbound.IsDocument(v) {
		if slices.ContainsFunc(found, func(other feel.Value) bool { return documentID(other) == documentID(v) }) {
			return found
		}
		return append(found, v)
	}
	switch v := v.(type) {
	case *feel.Context:
		for _, member := range v.All() {
			found = referencesIn(member, found)
		}
	case []feel.Value:
		for _, item := range v {
			found = referencesIn(item, found)
		}
	}
	return found
}

func documentID(reference feel.Value) string {
	return outbound.Text(outbound.At(reference, "documentId"))
}

func (j *job) referredTo(ctx context.Context, reference feel.Value) (*document.Document, error) {
	d, err := j.Documents.Get(ctx, documentID(reference))
	if errors.Is(err, fault.NotFound) {
		return nil, outbound.Invalid("it is not stored, or is not this instance's to read")
	}
	return d, err
}

// blobOf returns the Base64 in one of MCP's blocks of content, or nil.
func blobOf(block feel.Value) feel.Value {
	if data := outbound.At(block, "data"); data != nil {
		return data
	}
	return outbound.At(block, "resource.blob")
}

// storeBlob keeps the file in a block as a document, so that the conversation stays small.
func (j *job) storeBlob(ctx context.Context, block feel.Value) (*document.Document, error) {
	mediaType := cmp.Or(outbound.Text(outbound.At(block, "mimeType")), outbound.Text(outbound.At(block, "resource.mimeType")))
	data, err := base64.StdEncoding.DecodeString(outbound.Text(blobOf(block)))
	if err != nil || !slices.Contains(fileTypes, mediaType) {
		return nil, outbound.Invalid("it is neither a PDF document nor a picture in PNG, JPEG, GIF or WebP")
	}
	if sensitive, err := j.config.Derive(ctx, j.sources(), nil); sensitive || err != nil { // documents are not encrypted
		return nil, cmp.Or(err, outbound.Invalid("the files of a sensitive conversation are not stored"))
	}
	j.blobs++
	_, extension, _ := strings.Cut(mediaType, "/")
	return j.Documents.Store(ctx, fmt.Sprintf("file-%d.%s", j.blobs, extension), mediaType, bytes.NewReader(data))
}

// loadFiles reads the files of messages. Those of prompts must fit, and those of tools get the room that is left, newest first.
func (j *job) loadFiles(ctx context.Context, messages []llm.Message) error {
	left := int64(maxFileBytes)
	for _, role := range []llm.Role{llm.User, llm.Event} {
		for i := range slices.Backward(messages) {
			m := &messages[i]
			if m.Role != role {
				continue
			}
			files := m.Files
			m.Files = nil
			for _, file := range files {
				d, err := j.Document(ctx, object("documentId", file.Document))
				if err == nil {
					file.Data, err = j.contentOf(ctx, d, &left, "files of the conversation", maxFileBytes)
				}
				if err == nil {
					m.Files = append(m.Files, file)
				} else if role == llm.User || excuse(m, err) != nil {
					return err
				}
			}
		}
	}
	return nil
}
