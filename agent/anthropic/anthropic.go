// Package anthropic calls Anthropic's Messages API.
package anthropic

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"strings"
	"time"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

	"github.com/mortise-engine/mortise/agent/llm"
)

const defaultMaxTokens = 4096

type model struct{ service sdk.MessageService }

// New is an [llm.Provider]. An endpoint ends before /v1/messages, or before /messages.
func New(c llm.Connection) llm.Model {
	endpoint := strings.TrimSuffix(strings.TrimRight(c.Endpoint, "/"), "/v1")
	// The SDK's NewClient would add the keys, profiles and address that it finds in the environment.
	return &model{sdk.NewMessageService(
		option.WithBaseURL(cmp.Or(endpoint, "https://api.anthropic.com")), option.WithAPIKey(c.APIKey),
		option.WithHTTPClient(c.Client()), option.WithMaxRetries(0),
		option.WithRequestTimeout(time.Hour), // the context has the real limit; with none here, the SDK refuses a large MaxTokens
	)}
}

func (m *model) Ask(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
	message, err := m.service.New(ctx, paramsOf(r))
	if err != nil {
		return nil, err
	}
	if message == nil || message.StopReason == "" && len(message.Content) == 0 {
		return nil, errors.New("the response holds no answer")
	}
	used := message.Usage
	answer := &llm.Answer{
		Usage:     llm.Usage{InputTokens: used.InputTokens + used.CacheReadInputTokens + used.CacheCreationInputTokens, OutputTokens: used.OutputTokens},
		Truncated: message.StopReason == sdk.StopReasonMaxTokens || message.StopReason == sdk.StopReasonModelContextWindowExceeded,
		Refused:   message.StopReason == sdk.StopReasonRefusal,
	}
	var text strings.Builder
	for _, block := range message.Content {
		switch block.Type {
		case "text":
			text.WriteString(block.Text)
		case "tool_use":
			answer.Calls = append(answer.Calls, llm.ToolCall{ID: block.ID, Name: block.Name, Arguments: block.Input})
		case "thinking", "redacted_thinking":
			answer.Reasoning = append(answer.Reasoning, llm.Reasoning{Text: block.Thinking, Signature: block.Signature, Encrypted: block.Data})
		}
	}
	answer.Text = text.String()
	return answer, nil
}

func paramsOf(r *llm.Request) sdk.MessageNewParams {
	p := sdk.MessageNewParams{Model: r.Model, MaxTokens: int64(cmp.Or(r.MaxTokens, defaultMaxTokens))}
	if r.System != "" {
		p.System = []sdk.TextBlockParam{{Text: r.System}}
	}
	for _, m := range r.Messages {
		switch blocks := blocksOf(m); {
		case len(blocks) == 0: // the API gives empty answers, and refuses to be sent one
		case m.Role == llm.Assistant:
			p.Messages = append(p.Messages, sdk.NewAssistantMessage(blocks...))
		default:
			p.Messages = append(p.Messages, sdk.NewUserMessage(blocks...))
		}
	}
	for _, tool := range r.Tools {
		p.Tools = append(p.Tools, sdk.ToolUnionParam{OfTool: &sdk.ToolParam{
			Name: tool.Name, Description: sdk.String(tool.Description), InputSchema: param.Override[sdk.ToolInputSchemaParam](tool.Schema),
		}})
	}
	extra := map[string]any{}
	if r.Temperature != nil {
		extra["temperature"] = *r.Temperature
	}
	if r.TopP != nil {
		extra["top_p"] = *r.TopP
	}
	maps.Copy(extra, r.Extra)
	p.SetExtraFields(extra)
	return p
}

func blocksOf(m llm.Message) (blocks []sdk.ContentBlockParamUnion) {
	for _, thought := range m.Reasoning {
		if thought.Encrypted != "" {
			blocks = append(blocks, sdk.NewRedactedThinkingBlock(thought.Encrypted))
		} else {
			blocks = append(blocks, sdk.NewThinkingBlock(thought.Signature, thought.Text))
		}
	}
	for _, file := range m.Files {
		data := base64.StdEncoding.EncodeToString(file.Data)
		if strings.HasPrefix(file.MediaType, "image/") {
			blocks = append(blocks, sdk.NewImageBlockBase64(file.MediaType, data))
		} else {
			blocks = append(blocks, sdk.NewDocumentBlock(sdk.Base64PDFSourceParam{Data: data}))
		}
	}
	if strings.TrimSpace(m.Text) != "" {
		blocks = append(blocks, sdk.NewTextBlock(m.Text))
	}
	for _, call := range m.Calls {
		blocks = append(blocks, sdk.NewToolUseBlock(call.ID, call.Object(), call.Name))
	}
	for _, result := range m.Results {
		blocks = append(blocks, sdk.NewToolResultBlock(result.ID, result.Content, result.IsError))
	}
	return blocks
}
