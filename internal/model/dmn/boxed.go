package dmn

import (
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

func (c *compiler) isBox(n *xmldoc.Node) bool {
	switch n.Name {
	case "literalExpression", "decisionTable", "context", "invocation", "relation", "list",
		"functionDefinition", "conditional", "filter", "for", "some", "every":
		return n.Space == c.space
	}
	return false
}

// boxIn returns the expression that n holds, or nil.
func (c *compiler) boxIn(n *xmldoc.Node) *xmldoc.Node {
	for _, child := range n.Children {
		if c.isBox(child) {
			return child
		}
	}
	return nil
}

// optional compiles the expression that n holds. None stands for null.
func (c *compiler) optional(n *xmldoc.Node, s names) logic {
	if box := c.boxIn(n); box != nil {
		return c.typed(box, box, c.untyped(box, s))
	}
	return null
}

// required compiles the expression that n must hold.
func (c *compiler) required(n *xmldoc.Node, s names) logic {
	if c.boxIn(n) == nil {
		c.report(n, CodeStructure, "<%s> holds no expression; add one", n.Name)
	}
	return c.optional(n, s)
}

// branch compiles the expression in the child of n with that name.
func (c *compiler) branch(n *xmldoc.Node, name string, s names) logic {
	child := c.child(n, name)
	if child == nil {
		c.report(n, CodeStructure, "<%s> has no <%s>; add one", n.Name, name)
		return null
	}
	return c.typed(child, c.boxIn(child), c.required(child, s))
}

// typed converts the value of box to the typeRef of declaration. On a function,
// modelers disagree whether that types the function or its result, so it is left be.
func (c *compiler) typed(declaration, box *xmldoc.Node, inner logic) logic {
	t := c.typeOf(declaration)
	if box.Is(c.space, "functionDefinition") {
		return inner
	}
	return coerced(inner, t)
}

func (c *compiler) untyped(n *xmldoc.Node, s names) logic {
	switch n.Name {
	case "decisionTable":
		return c.table(n, s).evaluate
	case "context":
		return c.context(n, s)
	case "invocation":
		return c.invocation(n, s)
	case "relation":
		return c.relation(n, s)
	case "list":
		items := c.items(n, s)
		return func(e *evaluation, s *scope) (feel.Value, error) { return e.each(items, s) }
	case "functionDefinition":
		f := c.function(n, s)
		return func(e *evaluation, s *scope) (feel.Value, error) {
			return f.bind(e, s), e.build(1 + len(f.params))
		}
	case "conditional":
		return c.conditional(n, s)
	case "filter":
		return c.filter(n, s)
	case "for":
		return c.loop(n, s)
	case "some", "every":
		return c.quantifier(n, s)
	}
	return c.literal(n, "the expression", s)
}

func (c *compiler) items(n *xmldoc.Node, s names) []logic {
	var items []logic
	for _, child := range n.Children {
		if c.isBox(child) {
			items = append(items, c.typed(child, child, c.untyped(child, s)))
		}
	}
	return items
}

func (e *evaluation) each(items []logic, s *scope) ([]feel.Value, error) {
	if err := e.build(1 + len(items)); err != nil {
		return nil, err
	}
	values := make([]feel.Value, len(items))
	for i, item := range items {
		var err error
		if values[i], err = item(e, s); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (c *compiler) context(n *xmldoc.Node, s names) logic {
	var keys []string
	var values []logic
	var result logic
	seen := map[string]bool{}
	for _, entry := range c.all(n, "contextEntry") {
		variable, box := c.child(entry, "variable"), c.boxIn(entry)
		key := nameOf(variable)
		switch {
		case result != nil:
			c.report(entry, CodeStructure, "only the last entry of a context may have no name; name the one before this")
		case seen[key]:
			c.report(entry, CodeDuplicate, "the context has two entries named %q; rename one", key)
		}
		seen[key] = true
		if box.Is(c.space, "functionDefinition") {
			s = s.with(key) // it may call itself
		}
		value := c.typed(variable, box, c.optional(entry, s))
		if key == "" {
			result = value
			continue
		}
		keys, values, s = append(keys, key), append(values, value), s.with(key)
	}
	return func(e *evaluation, s *scope) (feel.Value, error) {
		if err := e.build(1 + len(keys)); err != nil {
			return nil, err
		}
		s = s.child()
		for i, key := range keys {
			v, err := values[i](e, s)
			if err != nil {
				return nil, err
			}
			s.vars.Set(key, v)
		}
		if result != nil {
			return result(e, s)
		}
		return s.vars, nil
	}
}

func (c *compiler) relation(n *xmldoc.Node, s names) logic {
	columns := c.parameters(n, "column")
	var rows []logic
	for i, row := range c.all(n, "row") {
		cells := c.items(row, s)
		if len(cells) != len(columns) {
			c.report(row, CodeStructure, "row %d has %d cells, and the relation has %d columns", i+1, len(cells), len(columns))
			continue
		}
		for j, column := range columns {
			cells[j] = coerced(cells[j], column.shape)
		}
		rows = append(rows, func(e *evaluation, s *scope) (feel.Value, error) {
			values, err := e.each(cells, s)
			record := feel.NewContext()
			for j, v := range values {
				record.Set(columns[j].name, v)
			}
			return record, err
		})
	}
	return func(e *evaluation, s *scope) (feel.Value, error) { return e.each(rows, s) }
}

func (c *compiler) conditional(n *xmldoc.Node, s names) logic {
	condition, then, otherwise := c.branch(n, "if", s), c.branch(n, "then", s), c.branch(n, "else", s)
	return func(e *evaluation, s *scope) (feel.Value, error) {
		v, err := condition(e, s)
		switch {
		case err != nil || !e.isTruth(v):
			return nil, err
		case v == true:
			return then(e, s)
		}
		return otherwise(e, s)
	}
}

// isTruth reports whether v is true, false or null, and warns if it is not.
func (e *evaluation) isTruth(v feel.Value) bool {
	if _, ok := v.(bool); ok || v == nil {
		return true
	}
	e.warn("a condition must be a boolean, and %s is not", brief(v))
	return false
}
