// Package bedrock calls the Converse API of Amazon Bedrock.
package bedrock

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/aws/smithy-go/auth/bearer"

	"github.com/mortise-engine/mortise/agent/llm"
)

type model struct{ client *sdk.Client }

// New is an [llm.Provider]. It needs a Region, and an APIKey or else an AccessKey and a SecretKey.
func New(c llm.Connection) llm.Model {
	options := sdk.Options{Region: c.Region, HTTPClient: c.Client(), Retryer: aws.NopRetryer{}}
	if c.Endpoint != "" {
		options.BaseEndpoint = &c.Endpoint
	}
	// The SDK takes a bearer token from the environment, and prefers it. Only a function runs after that.
	return &model{sdk.New(options, func(o *sdk.Options) {
		if c.APIKey != "" {
			o.AuthSchemePreference = []string{"httpBearerAuth"}
			o.BearerAuthTokenProvider = bearer.StaticTokenProvider{Token: bearer.Token{Value: c.APIKey}}
			return
		}
		o.AuthSchemePreference, o.BearerAuthTokenProvider = nil, nil
		o.Credentials = aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) {
			return aws.Credentials{AccessKeyID: c.AccessKey, SecretAccessKey: c.SecretKey, SessionToken: c.SessionToken}, nil
		})
	})}
}

func (m *model) Ask(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
	output, err := m.client.Converse(ctx, inputOf(r))
	if err != nil {
		return nil, err
	}
	stop := output.StopReason
	message, ok := output.Output.(*types.ConverseOutputMemberMessage)
	switch {
	case !ok:
		return nil, errors.New("the response holds no answer")
	case stop == types.StopReasonMalformedModelOutput || stop == types.StopReasonMalformedToolUse:
		return nil, fmt.Errorf("the provider could not read the model's answer: %s", stop)
	}
	answer := &llm.Answer{
		Truncated: stop == types.StopReasonMaxTokens || stop == types.StopReasonModelContextWindowExceeded,
		Refused:   stop == types.StopReasonGuardrailIntervened || stop == types.StopReasonContentFiltered,
	}
	if used := output.Usage; used != nil {
		answer.InputTokens = int64(aws.ToInt32(used.InputTokens)) + int64(aws.ToInt32(used.CacheReadInputTokens)) + int64(aws.ToInt32(used.CacheWriteInputTokens))
		answer.OutputTokens = int64(aws.ToInt32(used.OutputTokens))
	}
	var text strings.Builder
	for _, block := range message.Value.Content {
		switch block := block.(type) {
		case *types.ContentBlockMemberText:
			text.WriteString(block.Value)
		case *types.ContentBlockMemberToolUse:
			call := llm.ToolCall{ID: aws.ToString(block.Value.ToolUseId), Name: aws.ToString(block.Value.Name)}
			if call.Arguments, err = jsonOf(block.Value.Input); err != nil {
				return nil, err
			}
			answer.Calls = append(answer.Calls, call)
		case *types.ContentBlockMemberReasoningContent:
			answer.Reasoning = append(answer.Reasoning, reasoningOf(block.Value))
		}
	}
	answer.Text = text.String()
	return answer, nil
}

func reasoningOf(block types.ReasoningContentBlock) (r llm.Reasoning) {
	switch block := block.(type) {
	case *types.ReasoningContentBlockMemberReasoningText:
		r.Text, r.Signature = aws.ToString(block.Value.Text), aws.ToString(block.Value.Signature)
	case *types.ReasoningContentBlockMemberRedactedContent:
		r.Encrypted = base64.StdEncoding.EncodeToString(block.Value)
	}
	return r
}
