package dmn

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

type table struct {
	policy, aggregation string
	inputs              []inputColumn
	outputs             []outputColumn
	rules               []rule
	// defaults has an entry for each output. It is nil if no output has a default.
	defaults []logic
	// nullIfNone makes a table with no match null under every hit policy.
	nullIfNone bool
}

type column struct {
	id, label string
	shape     *shape
	// allowed is nil in a Camunda file, where the list only fills the modeler's menu.
	allowed *feel.Tests
}

type inputColumn struct {
	column
	value logic
	// names stand for the value in the column's cells.
	names []string
	// readsText turns text into the date, time or duration that the column declares.
	readsText bool
}

type outputColumn struct {
	column
	name string
	// ranks are the column's values or else its type's, highest priority first.
	ranks *feel.Tests
}

type rule struct {
	id string
	// tests holds nil for a cell that matches anything.
	tests   []*feel.Tests
	outputs []logic
}

func (c *compiler) table(n *xmldoc.Node, s names) *table {
	t := &table{policy: cmp.Or(n.Attr("hitPolicy"), unique), aggregation: n.Attr("aggregation"), nullIfNone: c.graph.camunda8 && !c.graph.format1}
	for i, in := range c.all(n, "input") {
		c.cell = tableCell{input: i + 1}
		t.inputs = append(t.inputs, c.inputColumn(in, i+1, s))
	}
	c.cell = tableCell{}
	c.outputColumns(t, n, s)
	c.cell = tableCell{}
	c.checkPolicy(t, n)
	for i, row := range c.all(n, "rule") {
		r := rule{id: row.Attr("id")}
		for j, cell := range c.all(row, "inputEntry") {
			inCell := s
			if j < len(t.inputs) {
				inCell.input = t.inputs[j].names
			}
			c.cell = tableCell{rule: i + 1, input: j + 1}
			r.tests = append(r.tests, c.tests(cell, fmt.Sprintf("input %d of rule %d", j+1, i+1), inCell))
		}
		for j, cell := range c.all(row, "outputEntry") {
			c.cell = tableCell{rule: i + 1, output: j + 1}
			r.outputs = append(r.outputs, c.outputEntry(cell, fmt.Sprintf("output %d of rule %d", j+1, i+1), s))
		}
		c.cell = tableCell{rule: i + 1}
		if len(r.tests) != len(t.inputs) || len(r.outputs) != len(t.outputs) {
			c.report(row, CodeStructure, "rule %d has %d input and %d output entries, and the table has %d and %d columns; give it one entry for each",
				i+1, len(r.tests), len(r.outputs), len(t.inputs), len(t.outputs))
		}
		t.rules = append(t.rules, r)
	}
	c.cell = tableCell{}
	return t
}

func (c *compiler) inputColumn(n *xmldoc.Node, number int, s names) inputColumn {
	expr := c.child(n, "inputExpression")
	text := c.child(expr, "text").Trimmed()
	in := inputColumn{column: column{id: n.Attr("id"), label: cmp.Or(n.Attr("label"), text), shape: c.typeOf(expr)}, value: null}
	in.readsText = !c.graph.camunda || c.graph.format1
	if c.graph.camunda {
		in.names = []string{"cellInput"}
		if name, _ := n.Lookup(camundaSpace, "inputVariable"); name != "" {
			in.names = append(in.names, name)
		}
	} else {
		in.allowed = c.tests(c.child(n, "inputValues"), fmt.Sprintf("the list of values of input %d", number), s)
	}
	if text == "" {
		c.report(n, CodeStructure, "input %d has no expression; name the variable that its rules test", number)
		return in
	}
	in.value = c.literal(expr, fmt.Sprintf("the expression of input %d", number), s)
	return in
}

func (c *compiler) outputColumns(t *table, n *xmldoc.Node, s names) {
	nodes := c.all(n, "output")
	if len(nodes) == 0 {
		c.report(n, CodeStructure, "the table has no output column; add one")
	}
	seen := map[string]bool{}
	for i, node := range nodes {
		c.cell = tableCell{output: i + 1}
		out := outputColumn{column: column{id: node.Attr("id"), label: node.Attr("label"), shape: c.typeOf(node)}, name: nameOf(node)}
		if len(nodes) > 1 && (out.name == "" || seen[out.name]) {
			c.report(node, CodeStructure, "output %d needs a name of its own, because the table has several outputs", i+1)
		}
		seen[out.name] = true
		ranked := t.policy == priority || t.policy == outputOrder
		var values *feel.Tests
		if ranked || !c.graph.camunda {
			values = c.tests(c.child(node, "outputValues"), fmt.Sprintf("the list of values of output %d", i+1), s)
		}
		if !c.graph.camunda {
			out.allowed = values
		}
		out.ranks = values
		for typ := out.shape; out.ranks == nil && typ != nil; typ = typ.base {
			out.ranks = typ.allowed
		}
		if entry := c.child(node, "defaultOutputEntry"); c.child(entry, "text").Trimmed() != "" {
			if t.defaults == nil {
				t.defaults = slices.Repeat([]logic{null}, len(nodes))
			}
			t.defaults[i] = c.outputEntry(entry, fmt.Sprintf("the default of output %d", i+1), s)
		}
		t.outputs = append(t.outputs, out)
	}
}

func (c *compiler) outputEntry(n *xmldoc.Node, what string, s names) logic {
	if c.child(n, "text").Trimmed() == "-" {
		return null
	}
	return c.literal(n, what, s)
}

func (t *table) evaluate(e *evaluation, s *scope) (feel.Value, error) {
	inputs, cells := make([]Input, len(t.inputs)), make([]*scope, len(t.inputs))
	for i, in := range t.inputs {
		v, err := in.value(e, s)
		if in.readsText {
			v = fromText(in.shape, v)
		}
		if err == nil {
			v, err = in.admit(e, s, v)
		}
		if err != nil {
			return nil, fmt.Errorf("the input %q: %w", in.label, err)
		}
		inputs[i] = Input{ID: in.id, Label: in.label, Value: v}
		cells[i] = s
		for _, name := range in.names {
			cells[i] = cells[i].with(name, v)
		}
	}
	var hits []Rule
	for i, r := range t.rules {
		matches, err := r.matches(e, cells, inputs)
		var outputs []Output
		if matches {
			outputs, err = t.row(e, s, r.outputs)
		}
		if err != nil {
			return nil, fmt.Errorf("rule %s: %w", Rule{ID: r.id, Index: i + 1}.place(), err)
		}
		if matches {
			hits = append(hits, Rule{ID: r.id, Index: i + 1, Outputs: outputs})
			if t.policy == first {
				break
			}
		}
	}
	e.step.Inputs, e.step.Rules = inputs, hits
	if len(hits) == 0 && t.defaults != nil {
		outputs, err := t.row(e, s, t.defaults)
		if err != nil {
			return nil, fmt.Errorf("the default output: %w", err)
		}
		if t.aggregation == count {
			return outputs[0].Value, nil
		}
		hits = []Rule{{Outputs: outputs}}
	}
	return t.combine(e, s, hits)
}

// matches tests each input in the scope of its column.
func (r rule) matches(e *evaluation, cells []*scope, inputs []Input) (bool, error) {
	if err := e.env.Budget.Spend(1 + len(r.tests)); err != nil {
		return false, err
	}
	for i, tests := range r.tests {
		if tests == nil {
			continue
		}
		if ok, err := tests.Match(inputs[i].Value, e.in(cells[i])); !ok || err != nil {
			return false, err
		}
	}
	return true, nil
}

func (t *table) row(e *evaluation, s *scope, entries []logic) ([]Output, error) {
	values, err := e.each(entries, s)
	if err != nil {
		return nil, err
	}
	outputs := make([]Output, len(values))
	for i, out := range t.outputs {
		v, err := out.admit(e, s, values[i])
		if err != nil {
			return nil, fmt.Errorf("output %d: %w", i+1, err)
		}
		outputs[i] = Output{ID: out.id, Name: out.name, Label: out.label, Value: v}
	}
	return outputs, nil
}

// admit checks a value against its column. The wrong type is only a warning:
// modelers type a new column as string, and working tables leave it so.
func (c column) admit(e *evaluation, s *scope, v feel.Value) (feel.Value, error) {
	if v == nil {
		return nil, nil
	}
	if c.shape != nil {
		if _, ok := c.shape.feel.Coerce(v); !ok {
			e.warn("the column %q is of type %s, and %s is not", c.label, c.shape.feel, brief(v))
		}
	}
	if c.allowed == nil {
		return v, nil
	}
	if ok, err := c.allowed.Match(v, e.in(s)); ok || err != nil {
		return v, err
	}
	// The values of a column of lists are those of the items.
	if list, ok := v.([]feel.Value); ok {
		for _, item := range list {
			if _, err := (column{allowed: c.allowed}).admit(e, s, item); err != nil {
				return nil, err
			}
		}
		return v, nil
	}
	return nil, fmt.Errorf("%s is not among the allowed values %.200s", brief(v), c.allowed.Source())
}
