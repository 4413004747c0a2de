package dmn

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// names is what the FEEL parser must be told at one place in a model: "a-b" is
// a name where it is in scope, and a subtraction anywhere else.
type names struct {
	variables []string
	// filter is set where the members of an item are variables.
	filter bool
	// input holds the names that a table's cell has for its input, apart from "?".
	input []string
}

func (s names) with(more ...string) names {
	for _, name := range more {
		if !isWord(name) {
			s.variables = append(slices.Clip(s.variables), name)
		}
	}
	return s
}

func namesOf(el *element) names {
	var list []string
	for _, r := range el.requires {
		list = append(list, cmp.Or(r.prefix, r.variable))
	}
	return names{variables: slices.DeleteFunc(list, isWord)}
}

func isWord(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// collectMembers finds the names that may follow a dot or label an argument.
func (c *compiler) collectMembers() {
	var members []string
	for n := range c.root.Walk() {
		switch n.Name {
		case "itemComponent", "output", "column", "variable", "formalParameter", "decision", "inputData", "businessKnowledgeModel", "decisionService":
			if name := nameOf(n); !isWord(name) {
				members = append(members, name)
			}
		}
	}
	for _, g := range c.graph.imported {
		members = append(members, g.members...)
	}
	slices.Sort(members)
	c.graph.members = slices.Compact(members)
}

func (c *compiler) options(text string, s names) feel.Options {
	o := feel.Options{MaxDepth: c.limits.Nesting, Standard: !c.graph.camunda, Types: c.feelType, InputNames: s.input}
	if c.graph.camunda {
		return o // there, such a name is written in back quotes
	}
	o.Names = slices.Clip(s.variables)
	if !s.filter && !strings.ContainsAny(text, ".:[") {
		return o
	}
	text = strings.Join(strings.Fields(text), " ")
	filter := s.filter || strings.Contains(text, "[")
	for _, name := range c.graph.members {
		if strings.Contains(text, name) && (filter && !strings.Contains(name, ".") || strings.Contains(text, "."+name) || strings.Contains(text, name+":")) {
			o.Names = append(o.Names, name)
		}
	}
	return o
}

// source returns the FEEL text of n, and the node to blame for its faults.
func (c *compiler) source(n *xmldoc.Node) (text string, at *xmldoc.Node, ok bool) {
	at = cmp.Or(c.child(n, "text"), n)
	text = at.Trimmed()
	language := cmp.Or(n.Attr("expressionLanguage"), c.root.Attr("expressionLanguage"), "feel")
	switch {
	case c.child(n, "importedValues") != nil:
		c.report(n, CodeUnsupported, "importedValues is not supported; write the expression in the model")
	case text != "" && !strings.Contains(strings.ToLower(language), "feel"):
		c.report(at, CodeUnsupported, "the expression is in %q, and only FEEL runs here; rewrite it in FEEL", language)
	case strings.HasPrefix(text, "${"), strings.HasPrefix(text, "#{"):
		c.report(at, CodeUnsupported, "%.60s is a Camunda 7 expression; rewrite it in FEEL, without the ${…}", text)
	default:
		return text, at, true
	}
	return "", at, false
}

// literal compiles the text of n, where nothing stands for null. What names the place.
func (c *compiler) literal(n *xmldoc.Node, what string, s names) logic {
	text, at, ok := c.source(n)
	if !ok || text == "" {
		return null
	}
	expr, err := feel.Compile(text, c.options(text, s))
	if err != nil {
		c.report(at, CodeExpression, "%s is not valid FEEL: %v", what, err)
		return null
	}
	return evaluated(expr)
}

func evaluated(expr *feel.Expr) logic {
	return func(e *evaluation, s *scope) (feel.Value, error) { return expr.Eval(e.in(s)) }
}

func null(*evaluation, *scope) (feel.Value, error) { return nil, nil }

// tests compiles the unary tests of n. Nil stands for tests that anything passes.
func (c *compiler) tests(n *xmldoc.Node, what string, s names) *feel.Tests {
	if n == nil {
		return nil
	}
	text, at, ok := c.source(n)
	if !ok || text == "" || text == "-" {
		return nil
	}
	tests, err := feel.CompileTests(text, c.options(text, s))
	if err != nil {
		c.report(at, CodeExpression, "%s is not a valid FEEL test: %v", what, err)
		return nil
	}
	return tests
}
