package agent

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	// gatewayProperty marks an element that stands for all tools of a server.
	gatewayProperty = "io.camunda.agenticai.gateway.type"
	mcpGateway      = "mcpClient"

	methodList = "tools/list"
	methodCall = "tools/call"
)

// target is what runs a tool: an element, which for a tool of an MCP server is its gateway.
type target struct{ element, remote string }

// toolList is the result of tools/list.
type toolList struct {
	Tools []llm.Tool `json:"toolDefinitions"`
}

// readTools fills the toolbox, and returns the gateways whose tools are not known yet.
func (j *job) readTools(container *bpmn.Element) (unlisted []string, _ error) {
	j.Tools, j.targets = new(Toolbox), map[string]target{}
	if container == nil {
		return nil, nil
	}
	for _, e := range container.AdHoc.Activatable {
		kind, isGateway := e.Properties[gatewayProperty]
		tools, listed := j.memory.Gateways[e.ID]
		switch {
		case isGateway && kind != mcpGateway:
			return nil, &outbound.Failure{Code: codeBadDefinition, Message: fmt.Sprintf("the tool %q is a gateway of the type %.40q, and only %s is known", e.ID, kind, mcpGateway)}
		case isGateway && !listed:
			unlisted = append(unlisted, e.ID)
		case isGateway:
			for _, tool := range tools {
				remote := tool.Name
				tool.Name = "MCP_" + e.ID + "___" + remote
				name, err := j.Tools.Add(tool, true)
				if err != nil {
					return nil, &outbound.Failure{Code: codeBadGateway, Message: err.Error()}
				}
				j.targets[name] = target{e.ID, remote}
			}
		default:
			if err := j.addElement(e); err != nil {
				return nil, &outbound.Failure{Code: codeBadSchema, Message: err.Error()}
			}
		}
	}
	return unlisted, nil
}

var parameterName = regexp.MustCompile("^toolCall\\s*\\.\\s*(?:([\\pL_][\\pL\\pN_]*)|`([^`]+)`)$")

// addElement describes an element by its documentation, and by the calls of fromAi in its input mappings.
func (j *job) addElement(e *bpmn.Element) (err error) {
	var parameters []feel.Value
	for _, m := range e.Inputs {
		if parameters, err = m.Source.AgentParameters(parameters, j.Env(j.Variables)); err != nil {
			return fmt.Errorf("the input %s of the tool %q: %w", m.Target, e.ID, err)
		}
	}
	properties, required := feel.NewContext(), []feel.Value{}
	for _, p := range parameters {
		m := parameterName.FindStringSubmatch(outbound.Text(outbound.At(p, "name")))
		if m == nil || m[1]+m[2] == "_meta" {
			return fmt.Errorf("the tool %q calls fromAi on %.80q; give it a member of toolCall, such as toolCall.city", e.ID, outbound.At(p, "name"))
		}
		given, isContext := outbound.At(p, "schema").(*feel.Context)
		if !isContext && outbound.At(p, "schema") != nil {
			return fmt.Errorf("the schema of %s in the tool %q is not a context", m[0], e.ID)
		}
		property := feel.NewContext()
		for name, value := range given.All() {
			property.Set(name, value)
		}
		for _, name := range []string{"type", "description"} {
			if value := outbound.At(p, name); value != nil {
				property.Set(name, value)
			}
		}
		if outbound.At(property, "type") == nil {
			property.Set("type", "string")
		}
		properties.Set(m[1]+m[2], property)
		if outbound.Text(outbound.At(p, "options.required")) != "false" {
			required = append(required, m[1]+m[2])
		}
	}
	// Any other member would let the model set what the element reads of toolCall without offering it.
	schema := object("type", "object", "properties", properties, "required", required, "additionalProperties", false)
	name, err := j.Tools.Add(llm.Tool{Name: e.ID, Description: cmp.Or(strings.TrimSpace(e.Documentation), e.Name), Schema: feel.AppendJSON(nil, schema)}, false)
	j.targets[name] = target{element: e.ID}
	return err
}

// object returns a context of names and values, which take turns.
func object(pairs ...feel.Value) *feel.Context {
	c := feel.NewContext()
	for pair := range slices.Chunk(pairs, 2) {
		c.Set(pair[0].(string), pair[1])
	}
	return c
}

// toolCall returns the variable toolCall for a call that runs.
func (j *job) toolCall(call llm.ToolCall) (*feel.Context, error) {
	to, known := j.targets[call.Name]
	value, err := feel.FromJSON(call.Arguments, j.Limits.Nesting)
	arguments, isObject := value.(*feel.Context)
	if !known || !isObject || err != nil { // a migration has come between the answer and this try
		return nil, outbound.Invalid("the model's stored answer calls the tool %q, which the agent no longer has", call.Name)
	}
	if to.remote != "" {
		arguments = object("method", methodCall, "params", object("name", to.remote, "arguments", arguments))
	}
	arguments.Set("_meta", object("id", call.ID, "name", to.element))
	return arguments, nil
}

func listingID(gateway string) string { return "MCP_toolsList_" + gateway }

func listingCall(gateway string) *feel.Context {
	return object("method", methodList, "_meta", object("id", listingID(gateway), "name", gateway))
}

// readListing reads what a gateway gave for tools/list.
func readListing(gateway string, content feel.Value) ([]llm.Tool, error) {
	var list toolList
	if json.Unmarshal(feel.AppendJSON(nil, content), &list) != nil || list.Tools == nil {
		return nil, &outbound.Failure{Code: codeBadGateway, Message: fmt.Sprintf("the gateway %q gave no toolDefinitions for %s; have its MCP task put its result in toolCallResult", gateway, methodList)}
	}
	for i, tool := range list.Tools {
		if !strings.HasPrefix(string(tool.Schema), "{") {
			list.Tools[i].Schema = json.RawMessage(`{"type":"object","properties":{}}`)
		}
	}
	return list.Tools, nil
}

// resultOf turns what a tool has left in toolCallResult into text for the model, without its files.
func (j *job) resultOf(call llm.ToolCall, content feel.Value) llm.ToolResult {
	blocks, isList := outbound.At(content, "content").([]feel.Value)
	if j.targets[call.Name].remote == "" || !isList {
		return llm.ToolResult{Content: outbound.Text(content)}
	}
	var texts []string
	for _, block := range blocks {
		switch text := cmp.Or(outbound.Text(outbound.At(block, "text")), outbound.Text(outbound.At(block, "resource.text"))); {
		case text != "" || outbound.Text(outbound.At(block, "type")) == "text":
			texts = append(texts, text)
		case blobOf(block) == nil:
			texts = append(texts, outbound.Text(block))
		}
	}
	return llm.ToolResult{Content: cmp.Or(strings.Join(texts, "\n"), outbound.Text(outbound.At(content, "structuredContent"))), IsError: outbound.Text(outbound.At(content, "isError")) == "true"}
}
