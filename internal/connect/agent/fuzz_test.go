package agent

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// A model's answer means the same in a block of Markdown, and never brings a secret back.
func FuzzAnswer(f *testing.F) {
	for _, text := range []string{`{"n": 1e3}`, `"s\u0033cret"`, "```json\n[]\n```", "\"```\"", "json"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		loop := Loop{Try: &outbound.Try{Network: &outbound.Network{Limits: limits.Default()}}}
		loop.Redactor.Hide("s3cret", "[hidden]")
		value, err := loop.ParseAnswer(text)
		if err != nil {
			return
		}
		plain := string(feel.AppendJSON(nil, value))
		again, err := loop.ParseAnswer("```json\n" + plain + "\n```")
		if err != nil || string(feel.AppendJSON(nil, again)) != plain || strings.Contains(plain, "s3cret") {
			t.Errorf("%q is %s, and in a block %v with the error %v", text, plain, again, err)
		}
	})
}

// Whatever an MCP server lists, each tool has an object as its schema, since a provider refuses the whole call otherwise.
func FuzzToolListing(f *testing.F) {
	f.Add(`{"toolDefinitions":[{"name":"a","inputSchema":{"type":"object"}},{"name":"b","inputSchema":true},null]}`)
	f.Add(`{"toolDefinitions":{}}`)
	f.Fuzz(func(t *testing.T, text string) {
		content, err := feel.FromJSON([]byte(text), 0)
		if err != nil {
			return
		}
		tools, err := readListing("gateway", content)
		if (err == nil) == (tools == nil) {
			t.Errorf("%s gives %v and the error %v", text, tools, err)
		}
		for _, tool := range tools {
			var schema map[string]json.RawMessage
			if json.Unmarshal(tool.Schema, &schema) != nil || schema == nil {
				t.Errorf("the tool %q has the schema %s", tool.Name, tool.Schema)
			}
		}
	})
}
