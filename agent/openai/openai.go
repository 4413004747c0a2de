// Package openai calls the Chat Completions API of OpenAI, and of servers that are compatible with it.
package openai

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"strings"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/shared"

	"github.com/mortise-engine/mortise/agent/llm"
)

type model struct{ service sdk.ChatCompletionService }

// New is an [llm.Provider]. An endpoint ends before /chat/completions, as in http://localhost:11434/v1.
func New(c llm.Connection) llm.Model {
	options := []option.RequestOption{
		option.WithBaseURL(cmp.Or(c.Endpoint, "https://api.openai.com/v1")), option.WithHTTPClient(c.Client()), option.WithMaxRetries(0),
	}
	if c.APIKey != "" && c.Header.Get("Authorization") == "" {
		options = append(options, option.WithHeader("Authorization", "Bearer "+c.APIKey))
	}
	for name, values := range c.Header {
		options = append(options, option.WithHeader(name, strings.Join(values, ", ")))
	}
	for name, values := range c.Query {
		for _, value := range values {
			options = append(options, option.WithQueryAdd(name, value))
		}
	}
	// The SDK's NewClient would add the keys, headers and address that it finds in the environment.
	return &model{sdk.NewChatCompletionService(options...)}
}

func (m *model) Ask(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
	completion, err := m.service.New(ctx, paramsOf(r))
	if err != nil {
		return nil, err
	}
	if completion == nil || len(completion.Choices) == 0 {
		return nil, errors.New("the response holds no answer")
	}
	choice := completion.Choices[0]
	answer := &llm.Answer{
		Message:   llm.Message{Text: cmp.Or(choice.Message.Content, choice.Message.Refusal)},
		Usage:     llm.Usage{InputTokens: completion.Usage.PromptTokens, OutputTokens: completion.Usage.CompletionTokens},
		Truncated: choice.FinishReason == "length",
		Refused:   choice.FinishReason == "content_filter" || choice.Message.Refusal != "",
	}
	for _, call := range choice.Message.ToolCalls {
		answer.Calls = append(answer.Calls, llm.ToolCall{ID: call.ID, Name: call.Function.Name, Arguments: json.RawMessage(call.Function.Arguments)})
	}
	return answer, nil
}

func paramsOf(r *llm.Request) sdk.ChatCompletionNewParams {
	p := sdk.ChatCompletionNewParams{Model: r.Model}
	if r.System != "" {
		p.Messages = append(p.Messages, sdk.SystemMessage(r.System))
	}
	for _, m := range r.Messages {
		p.Messages = append(p.Messages, messagesOf(m)...)
	}
	for _, tool := range r.Tools {
		function := shared.FunctionDefinitionParam{Name: tool.Name, Description: sdk.String(tool.Description)}
		function.SetExtraFields(map[string]any{"parameters": tool.Schema}) // a map would lose the order of the properties
		p.Tools = append(p.Tools, sdk.ChatCompletionFunctionTool(function))
	}
	if r.Schema != nil {
		p.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{
			JSONSchema: shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: cmp.Or(r.SchemaName, "Response"), Schema: r.Schema},
		}
	} else if r.JSON {
		p.ResponseFormat.OfJSONObject = &shared.ResponseFormatJSONObjectParam{}
	}
	if r.MaxTokens > 0 {
		p.MaxCompletionTokens = sdk.Int(int64(r.MaxTokens))
	}
	if r.Temperature != nil {
		p.Temperature = sdk.Float(*r.Temperature)
	}
	if r.TopP != nil {
		p.TopP = sdk.Float(*r.TopP)
	}
	if len(r.Extra) > 0 {
		p.SetExtraFields(maps.Clone(r.Extra))
	}
	return p
}

func messagesOf(m llm.Message) (all []sdk.ChatCompletionMessageParamUnion) {
	switch m.Role {
	case llm.Tools:
		for _, result := range m.Results {
			if result.IsError { // the API has no member for that
				result.Content = "Error: " + result.Content
			}
			all = append(all, sdk.ToolMessage(result.Content, result.ID))
		}
		return all
	case llm.Assistant:
		var said sdk.ChatCompletionAssistantMessageParam
		if m.Text != "" || len(m.Calls) == 0 {
			said.Content.OfString = sdk.String(m.Text)
		}
		for _, call := range m.Calls {
			said.ToolCalls = append(said.ToolCalls, sdk.ChatCompletionMessageToolCallUnionParam{OfFunction: &sdk.ChatCompletionMessageFunctionToolCallParam{
				ID: call.ID, Function: sdk.ChatCompletionMessageFunctionToolCallFunctionParam{Name: call.Name, Arguments: string(call.Object())},
			}})
		}
		return append(all, sdk.ChatCompletionMessageParamUnion{OfAssistant: &said})
	}
	if len(m.Files) == 0 {
		return append(all, sdk.UserMessage(m.Text))
	}
	var parts []sdk.ChatCompletionContentPartUnionParam
	if m.Text != "" {
		parts = append(parts, sdk.TextContentPart(m.Text))
	}
	for _, file := range m.Files {
		data := "data:" + file.MediaType + ";base64," + base64.StdEncoding.EncodeToString(file.Data)
		if strings.HasPrefix(file.MediaType, "image/") {
			parts = append(parts, sdk.ImageContentPart(sdk.ChatCompletionContentPartImageImageURLParam{URL: data}))
		} else {
			parts = append(parts, sdk.FileContentPart(sdk.ChatCompletionContentPartFileFileParam{FileData: sdk.String(data), Filename: sdk.String(file.Name)}))
		}
	}
	return append(all, sdk.UserMessage(parts))
}
