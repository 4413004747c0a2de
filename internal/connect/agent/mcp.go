package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const defaultMCPTimeout = time.Minute

// mcpRequest is what an MCP task asks of its server.
type mcpRequest struct {
	method, tool string
	arguments    *feel.Context
	// forAgent has a refusal go to the model, and not to an operator.
	forAgent bool
	allows   func(tool string) bool
}

// readMCPRequest reads the inputs of either version of the element.
func readMCPRequest(in *inputs, e *bpmn.Element) mcpRequest {
	const mode = "data.connectorMode."
	r := mcpRequest{forAgent: in.oneOf(mode+"type", "aiAgentTool", "standalone") == "aiAgentTool"}
	method, tool, arguments := mode+"operation.type", mode+"operation.toolName", mode+"operation.toolArguments"
	if r.forAgent {
		base := mode + "toolOperation."
		if in.value("data.operation") != nil {
			base = "data.operation."
		}
		method, tool, arguments = base+"method", base+"params.name", base+"params.arguments"
	}
	in.required(method)
	r.method = in.oneOf(method, methodList, methodCall)
	if r.method == methodCall {
		r.tool, r.arguments = in.required(tool), cmp.Or(in.context(arguments), feel.NewContext())
	}
	r.allows = readFilters(in, e, "data.tools.", mode+"toolModeFilters.tools.", mode+"standaloneModeFilters.tools.")
	return r
}

// readFilters takes no filter that has gone wrong for a missing one, since that would allow every tool.
func readFilters(in *inputs, e *bpmn.Element, bases ...string) (allows func(tool string) bool) {
	list := func(path string) (tools []string, given bool) {
		items, isList := in.value(path).([]feel.Value)
		if in.value(path) != nil && !isList {
			in.invalid(path, `must be a list of names, such as =["read_file"]`)
		} else if !isList && slices.ContainsFunc(e.Inputs, func(m bpmn.Mapping) bool { return m.Target == path && !isLeftBlank(m) }) {
			in.invalid(path, "is null; give it a list of names")
		}
		for _, item := range items {
			tools = append(tools, outbound.Text(item))
		}
		return tools, isList
	}
	var included [][]string
	var excluded []string
	for _, base := range bases {
		if tools, given := list(base + "included"); given {
			included = append(included, tools)
		}
		tools, _ := list(base + "excluded")
		excluded = append(excluded, tools...)
	}
	return func(tool string) bool {
		return !slices.Contains(excluded, tool) && !slices.ContainsFunc(included, func(tools []string) bool { return !slices.Contains(tools, tool) })
	}
}

// doMCP opens a session for the one request, so that no credential outlives its job.
func (j *job) doMCP(ctx context.Context) (*feel.Context, error) {
	in, err := readInputs(ctx, j.Try, "data")
	if err != nil {
		return nil, err
	}
	transport := in.oneOf("data.transport.type", "http", "sse")
	base, address := "data.transport."+transport, ".url"
	if j.Type == OlderMCPType && in.value("data.connection") != nil {
		transport, base, address = "sse", "data.connection", ".sseUrl"
	}
	in.choice("data.options.clientCache")
	request, timeout := readMCPRequest(in, j.Element), in.timeout(base+".timeout")
	u, badURL := outbound.ParseURL(base+address, in.text(base+address))
	header, badHeader := outbound.HeaderOf(in.context(base))
	if err := cmp.Or(in.err, badURL, badHeader); err != nil {
		return nil, err
	}
	j.Target = in.shownURL(j.Try, base+address)

	ctx, cancel := context.WithTimeout(ctx, cmp.Or(timeout, defaultMCPTimeout))
	defer cancel()
	prototype := (&http.Request{URL: u, Header: header}).WithContext(ctx)
	if err := j.Authenticate(prototype, in.context(base)); err != nil {
		return nil, err
	}
	result, err := j.askServer(ctx, request, llm.ToolConnection{
		URL: u.String(), SSE: transport == "sse", Header: header, Transport: j.Client.Transport, ResponseBytes: j.ResponseBytes,
	})
	if refusal, ok := errors.AsType[*llm.CallError](err); ok && request.forAgent {
		text, _ := json.Marshal(map[string]string{"type": "text", "text": refusal.Message}) // texts always encode
		result, err = toolResult{request.tool, llm.ToolOutput{Content: []json.RawMessage{text}, IsError: true}}, nil
	} else if ok {
		return nil, &outbound.Failure{Code: codeMCPFailed, Message: "the call was refused: " + refusal.Message}
	}
	if err != nil {
		return nil, failureOf(j.Try, codeMCPFailed, err)
	}
	data, _ := json.Marshal(result) // it came as JSON
	value, err := feel.FromJSON(data, j.nesting())
	if err != nil {
		return nil, &outbound.Failure{Code: codeMCPFailed, Message: "the server's result cannot be stored: " + err.Error()}
	}
	return j.Redactor.Value(value).(*feel.Context), nil
}

// toolResult is the result of tools/call.
type toolResult struct {
	Name string `json:"name"`
	llm.ToolOutput
}

func (j *job) askServer(ctx context.Context, r mcpRequest, c llm.ToolConnection) (any, error) {
	if r.method == methodCall && !r.allows(r.tool) {
		return nil, &llm.CallError{Message: fmt.Sprintf("the element's filter does not allow the tool %.80q", j.Redactor.Text(r.tool))}
	}
	server, err := j.config.MCP(ctx, c)
	if err != nil {
		return nil, err
	}
	defer func() { _ = server.Close() }()
	if r.method == methodList {
		tools, err := server.Tools(ctx)
		return toolList{slices.DeleteFunc(append([]llm.Tool{}, tools...), func(t llm.Tool) bool { return !r.allows(t.Name) })}, err
	}
	output, err := server.Call(ctx, r.tool, feel.AppendJSON(nil, r.arguments))
	if err != nil {
		return nil, err
	}
	return toolResult{r.tool, *output}, nil
}
