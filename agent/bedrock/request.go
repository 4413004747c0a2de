package bedrock

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/document"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	smithy "github.com/aws/smithy-go/document"

	"github.com/mortise-engine/mortise/agent/llm"
)

func inputOf(r *llm.Request) *sdk.ConverseInput {
	in := &sdk.ConverseInput{ModelId: &r.Model, Messages: messagesOf(r.Messages), InferenceConfig: &types.InferenceConfiguration{}}
	if r.System != "" {
		in.System = []types.SystemContentBlock{&types.SystemContentBlockMemberText{Value: r.System}}
	}
	if len(r.Tools) > 0 {
		in.ToolConfig = &types.ToolConfiguration{}
	}
	for _, tool := range r.Tools {
		in.ToolConfig.Tools = append(in.ToolConfig.Tools, &types.ToolMemberToolSpec{Value: types.ToolSpecification{
			Name: &tool.Name, Description: aws.String(cmp.Or(tool.Description, tool.Name)), // it may not be empty
			InputSchema: &types.ToolInputSchemaMemberJson{Value: documentOf(tool.Schema)},
		}})
	}
	if r.MaxTokens > 0 {
		in.InferenceConfig.MaxTokens = aws.Int32(int32(min(r.MaxTokens, math.MaxInt32)))
	}
	if r.Temperature != nil {
		in.InferenceConfig.Temperature = aws.Float32(float32(*r.Temperature))
	}
	if r.TopP != nil {
		in.InferenceConfig.TopP = aws.Float32(float32(*r.TopP))
	}
	if extra, err := json.Marshal(r.Extra); len(r.Extra) > 0 && err == nil {
		in.AdditionalModelRequestFields = documentOf(extra)
	}
	return in
}

// messagesOf joins neighbours of one role, since the API wants the two roles to take turns.
func messagesOf(conversation []llm.Message) (all []types.Message) {
	files := 0
	for _, m := range conversation {
		role, blocks := types.ConversationRoleUser, blocksOf(m, files)
		files += len(m.Files)
		if m.Role == llm.Assistant {
			role = types.ConversationRoleAssistant
		}
		if last := len(all) - 1; last >= 0 && all[last].Role == role {
			all[last].Content = append(all[last].Content, blocks...)
		} else if len(blocks) > 0 {
			all = append(all, types.Message{Role: role, Content: blocks})
		}
	}
	return all
}

func blocksOf(m llm.Message, earlierFiles int) (blocks []types.ContentBlock) {
	for _, thought := range m.Reasoning {
		blocks = append(blocks, &types.ContentBlockMemberReasoningContent{Value: thoughtOf(thought)})
	}
	if strings.TrimSpace(m.Text) != "" {
		blocks = append(blocks, &types.ContentBlockMemberText{Value: m.Text})
	}
	for i, file := range m.Files {
		if format, ok := strings.CutPrefix(file.MediaType, "image/"); ok {
			blocks = append(blocks, &types.ContentBlockMemberImage{Value: types.ImageBlock{
				Format: types.ImageFormat(format), Source: &types.ImageSourceMemberBytes{Value: file.Data},
			}})
			continue
		}
		// A name must be unique, and may not have a dot.
		blocks = append(blocks, &types.ContentBlockMemberDocument{Value: types.DocumentBlock{
			Format: types.DocumentFormatPdf, Name: aws.String(fmt.Sprint("Document ", earlierFiles+i+1)), Source: &types.DocumentSourceMemberBytes{Value: file.Data},
		}})
	}
	for _, call := range m.Calls {
		blocks = append(blocks, &types.ContentBlockMemberToolUse{Value: types.ToolUseBlock{ToolUseId: &call.ID, Name: &call.Name, Input: documentOf(call.Object())}})
	}
	for _, result := range m.Results {
		if result.IsError { // only some of the models take the member "status"
			result.Content = "Error: " + result.Content
		}
		blocks = append(blocks, &types.ContentBlockMemberToolResult{Value: types.ToolResultBlock{
			ToolUseId: &result.ID, Content: []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: result.Content}},
		}})
	}
	return blocks
}

func thoughtOf(r llm.Reasoning) types.ReasoningContentBlock {
	if data, err := base64.StdEncoding.DecodeString(r.Encrypted); err == nil && len(data) > 0 {
		return &types.ReasoningContentBlockMemberRedactedContent{Value: data}
	}
	block := types.ReasoningTextBlock{Text: &r.Text}
	if r.Signature != "" {
		block.Signature = &r.Signature
	}
	return &types.ReasoningContentBlockMemberReasoningText{Value: block}
}

// documentOf takes valid JSON.
func documentOf(data []byte) document.Interface {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	_ = decoder.Decode(&value)
	return document.NewLazyDocument(withExactNumbers(value))
}

// withExactNumbers is needed because the SDK writes a json.Number as a string.
func withExactNumbers(v any) any {
	switch v := v.(type) {
	case json.Number:
		return smithy.Number(v)
	case []any:
		for i := range v {
			v[i] = withExactNumbers(v[i])
		}
	case map[string]any:
		for name := range v {
			v[name] = withExactNumbers(v[name])
		}
	}
	return v
}

func jsonOf(d document.Interface) (json.RawMessage, error) {
	if d == nil {
		return nil, nil
	}
	return d.MarshalSmithyDocument()
}
