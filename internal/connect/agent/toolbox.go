package agent

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schema"
)

// maxParallel bounds the tools that one answer runs.
const maxParallel = 100

// Toolbox holds the tools of an agent. The zero value has none.
type Toolbox struct {
	described []llm.Tool
	// schemas has nil for a tool whose server checks the arguments.
	schemas map[string]*schema.Schema
}

// Add returns the name under which the model knows the tool. With lenient, a schema that cannot
// be compiled here, such as one with a pattern that Go lacks, is no error and checks nothing.
func (b *Toolbox) Add(tool llm.Tool, lenient bool) (string, error) {
	compiled, err := schema.Compile(tool.Schema, schema.Options{})
	if err != nil && !lenient {
		return "", fmt.Errorf("the schema of the tool %q is not valid: %w", tool.Name, err)
	}
	given := tool.Name
	tool.Name = plainName(given)
	if _, taken := b.schemas[tool.Name]; taken {
		return "", fmt.Errorf("two tools are named %q", given)
	}
	if b.schemas == nil {
		b.schemas = map[string]*schema.Schema{}
	}
	b.described, b.schemas[tool.Name] = append(b.described, tool), compiled
	return tool.Name, nil
}

// All three providers take these as the name of a tool, and as the ID of a call.
var (
	plain    = regexp.MustCompile(`^[\w-]{1,64}$`)
	notPlain = regexp.MustCompile(`[^\w-]`)
)

func plainName(name string) string {
	if plain.MatchString(name) {
		return name
	}
	short := notPlain.ReplaceAllString(name, "_")
	if len(short) > 55 { // the end says what an MCP tool does
		short = short[:15] + short[len(short)-40:]
	}
	return fmt.Sprintf("%s_%.4x", short, sha256.Sum256([]byte(name)))
}

// checkCalls makes the calls of answer number n fit to be stored and sent back, and rejects those that cannot run.
func (l *Loop) checkCalls(calls []llm.ToolCall, n int) (checked []llm.ToolCall) {
	seen := map[string]bool{}
	for i, call := range calls {
		for try := 0; !plain.MatchString(call.ID) || seen[call.ID] || try == 0 && l.Redactor.Text(call.ID) != call.ID; try++ {
			call.ID = fmt.Sprintf("call_%d_%d_%d", n, i, try)
		}
		seen[call.ID] = true
		arguments, malformed := l.readArguments(call.Arguments)
		call.Arguments, call.Rejection = feel.AppendJSON(nil, arguments), ""
		rules, known := l.Tools.schemas[call.Name]
		switch {
		case !known:
			call.Name, call.Rejection = plainName(l.Redactor.Text(call.Name)), "there is no tool of this name"
		case i >= maxParallel:
			call.Rejection = fmt.Sprintf("one answer may call %d tools at most", maxParallel)
		case malformed != "":
			call.Rejection = malformed
		default:
			if err := rules.Check(call.Arguments); err != nil {
				call.Rejection = "its arguments do not fit its schema: " + err.Error()
			}
		}
		checked = append(checked, call)
	}
	return checked
}

// readArguments returns a context, or else the text and what is wrong with it.
func (l *Loop) readArguments(data json.RawMessage) (_ feel.Value, malformed string) {
	data = bytes.TrimSpace(data)
	if len(data) == 0 || string(data) == "null" { // some servers send that for a tool without parameters
		return feel.NewContext(), ""
	}
	value, err := feel.FromJSON(data, l.nesting())
	if _, isObject := value.(*feel.Context); isObject && err == nil {
		return l.Redactor.Value(value), ""
	}
	malformed = "its arguments are not a JSON object"
	if err != nil {
		malformed = l.Redactor.Text("its arguments are not valid JSON: " + err.Error())
	}
	return l.Redactor.Text(strings.ToValidUTF8(string(data), "\uFFFD")), malformed
}

// nesting leaves room for the variables that hold a model's JSON.
func (l *Loop) nesting() int { return max(l.Limits.Nesting-10, 1) }
