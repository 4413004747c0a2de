package scenario

import (
	"encoding/json"
	"math/big"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Aliases can make a small file stand for a huge or an endless value.
const (
	maxValues = 2_000_000
	maxDepth  = 1000
)

// visit follows an alias, and charges for the node. After a mistake it gives null,
// which ends every walk.
func (r *reader) visit(node *yaml.Node, depth int) *yaml.Node {
	r.budget--
	if r.budget < 0 || depth > maxDepth {
		r.fail(node.Line, "the value is too large, or nested too deep; does an alias contain itself?")
	}
	switch {
	case r.err != nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: node.Line}
	case node.Kind == yaml.AliasNode:
		return node.Alias
	}
	return node
}

// entries returns a mapping's fields, with those that "<<" merges in.
func (r *reader) entries(node *yaml.Node, what string, depth int) (entries []entry) {
	if node.Kind != yaml.MappingNode {
		r.fail(node.Line, "%s must be a mapping, such as {name: value}, not %s", what, describe(node))
		return nil
	}
	seen := map[string]bool{}
	var merged []*yaml.Node
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := r.visit(node.Content[i], depth), r.visit(node.Content[i+1], depth)
		switch {
		case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.ShortTag() == "!!merge":
			merged = append(merged, value)
		case key.Kind != yaml.ScalarNode:
			r.fail(key.Line, "a name must be a text, not %s", describe(key))
		case seen[key.Value]:
			r.fail(key.Line, "%q is given twice", key.Value)
		default:
			seen[key.Value], entries = true, append(entries, entry{key.Value, key.Line, value})
		}
	}
	for _, source := range merged {
		for _, e := range r.entries(r.visit(source, depth), "what << merges", depth+1) {
			if !seen[e.name] {
				seen[e.name], entries = true, append(entries, e)
			}
		}
	}
	return entries
}

func (r *reader) context(entries []entry, depth int) *feel.Context {
	c := feel.NewContext()
	for _, e := range entries {
		c.Set(e.name, r.value(e.value, depth+1))
	}
	return c
}

// value returns what JSON would hold. A date stays the text that it is.
func (r *reader) value(node *yaml.Node, depth int) feel.Value {
	tag := node.ShortTag()
	switch {
	case node.Kind == yaml.MappingNode:
		return r.context(r.entries(node, "a value", depth), depth)
	case node.Kind == yaml.SequenceNode:
		items := make([]feel.Value, len(node.Content))
		for i, item := range node.Content {
			items[i] = r.value(r.visit(item, depth), depth+1)
		}
		return items
	case tag == "!!null":
		return nil
	case tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	// YAML takes a number for a text once it is too large for a binary float.
	case tag == "!!int", tag == "!!float", node.Style == 0 && json.Valid([]byte(node.Value)):
		return r.number(node)
	}
	return node.Value
}

// number reads the digits themselves, so that none is lost to a binary float.
func (r *reader) number(node *yaml.Node) feel.Value {
	text := strings.ReplaceAll(strings.TrimPrefix(node.Value, "+"), "_", "")
	if digits := strings.TrimPrefix(text, "-"); len(digits) > 1 && digits[0] == '0' {
		if digits[1] >= '0' && digits[1] <= '9' {
			r.fail(node.Line, "%s could be a text, a decimal or an octal number; quote it, or drop the leading zero", node.Value)
		} else if n, ok := new(big.Int).SetString(text, 0); ok {
			text = n.String()
		}
	}
	if exact, err := feel.FromJSON([]byte(text), 0); err == nil {
		return exact
	}
	n, err := feel.ParseNumber(text)
	if err != nil {
		r.fail(node.Line, "%s is not a number that a variable can hold", node.Value)
	}
	return n
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

func describe(node *yaml.Node) string {
	switch {
	case node.Kind == yaml.MappingNode:
		return "a mapping"
	case node.Kind == yaml.SequenceNode:
		return "a list"
	case isNull(node):
		return "nothing"
	}
	return feel.Format(node.Value)
}

func encode(value feel.Value) mortise.Variables { return feel.AppendJSON(nil, value) }

func decode(variables mortise.Variables) (*feel.Context, error) {
	value, err := feel.FromJSON([]byte(variables.String()), maxDepth)
	object, _ := value.(*feel.Context)
	return object, err
}
