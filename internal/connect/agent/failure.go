package agent

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
)

// The codes that an errorExpression sees. They are Camunda's, where it has one.
const (
	CodeCallFailed   = "FAILED_MODEL_CALL"
	CodeNotJSON      = "FAILED_TO_PARSE_RESPONSE_CONTENT"
	CodeTooManyCalls = "MAXIMUM_NUMBER_OF_MODEL_CALLS_REACHED"
	CodeRefused      = "MODEL_REFUSED"
	CodeTruncated    = "MODEL_RESPONSE_TRUNCATED"

	codeNoPrompt      = "NO_USER_MESSAGE_CONTENT"
	codeNoContext     = "TOOL_CALL_RESULTS_ON_EMPTY_CONTEXT"
	codeNoContainer   = "AD_HOC_SUB_PROCESS_NOT_FOUND"
	codeBadSchema     = "AD_HOC_TOOL_SCHEMA_INVALID"
	codeBadDefinition = "AD_HOC_TOOL_DEFINITION_INVALID"
	codeBadGateway    = "MCP_GATEWAY_INVALID_TOOL_DEFINITIONS"
	codeMCPFailed     = "MCP_CLIENT_ERROR"
)

// failureOf judges the error of a provider or an MCP server as an HTTP task would. Its message has no secret.
func failureOf(try *outbound.Try, code string, err error) (f *outbound.Failure) {
	try.HideURLParts()
	if refusal, ok := errors.AsType[*llm.StatusError](err); ok {
		f = try.Refusal(&http.Response{StatusCode: refusal.Status, Header: refusal.Header})
		if body := strings.TrimSpace(refusal.Body); body != "" {
			f.Message += ": " + body
		}
		// OpenAI and Anthropic say more in headers of their own.
		if ms, err := strconv.ParseFloat(refusal.Header.Get("Retry-After-Ms"), 64); err == nil && ms > 0 {
			f.After = time.Duration(min(ms, 1e12) * float64(time.Millisecond))
		}
		if asked, err := strconv.ParseBool(refusal.Header.Get("X-Should-Retry")); err == nil {
			f.Retry = asked
		}
		f.Retry = refusal.Status == http.StatusUnauthorized && try.ForgetToken() || f.Retry
	} else {
		f = outbound.ConnectionFailure(err, len(try.Revealed) > 0)
		f.Retry = f.Retry && !errors.Is(err, llm.ErrTooLarge)
	}
	f.Code, f.Message = code, clip(try.Redactor.Text(f.Message), 1000)
	return f
}
