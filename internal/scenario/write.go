package scenario

import (
	"encoding/json"
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// write returns a scenario file that does the steps and then checks the expectation, unless
// that is nil.
func write(models []mortise.Document, clock time.Time, steps []*yaml.Node, expectation *feel.Context) (string, error) {
	var names []string
	for _, d := range models {
		names = append(names, d.Name)
	}
	if expectation != nil {
		fields := nodeOf(expectation)
		fields.Style = 0
		steps = append(steps, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{nodeOf("expect"), fields}})
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{
		nodeOf("models"), nodeOf(listOf(names)),
		nodeOf("clock"), nodeOf(clock.Format(time.RFC3339Nano)),
		nodeOf("steps"), {Kind: yaml.SequenceNode, Content: steps},
	}})
	if err == nil {
		err = encoder.Close()
	}
	return text.String(), err
}

// word matches a text that needs no quotes, apart from true, null and their like,
// which the library quotes.
var word = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)

// nodeOf is the reverse of [reader.value], and writes a value on one line.
func nodeOf(value feel.Value) *yaml.Node {
	switch v := value.(type) {
	case *feel.Context:
		node := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		for name, member := range v.All() {
			node.Content = append(node.Content, nodeOf(name), nodeOf(member))
		}
		return node
	case []feel.Value:
		node := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, item := range v {
			node.Content = append(node.Content, nodeOf(item))
		}
		return node
	case string:
		node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: v}
		if !word.MatchString(v) || json.Valid([]byte(v)) {
			node.Style = yaml.DoubleQuotedStyle
		}
		return node
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: string(feel.AppendJSON(nil, value))}
}

func listOf(texts []string) []feel.Value {
	list := make([]feel.Value, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}
