package dmn

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// iterationCost is the steps that one turn of a boxed loop spends on its scope.
const iterationCost = 4

// iterate returns logic that evaluates body for each item of in, and gives the
// items and their values to finish. As in FEEL, a lone value is a list of one.
func iterate(
	in, body logic,
	bind func(s *scope, item feel.Value, earlier []feel.Value) *scope,
	finish func(e *evaluation, items, values []feel.Value) feel.Value,
) logic {
	return func(e *evaluation, s *scope) (feel.Value, error) {
		v, err := in(e, s)
		if err != nil || v == nil {
			return nil, err
		}
		items, ok := v.([]feel.Value)
		if !ok {
			items = []feel.Value{v}
		}
		if err := e.build(iterationCost * len(items)); err != nil {
			return nil, err
		}
		values := make([]feel.Value, len(items))
		for i, item := range items {
			if values[i], err = body(e, bind(s, item, values[:i:i])); err != nil {
				return nil, err
			}
		}
		return finish(e, items, values), nil
	}
}

func (c *compiler) iterator(n *xmldoc.Node) string {
	name := strings.Join(strings.Fields(n.Attr("iteratorVariable")), " ")
	if name == "" {
		c.report(n, CodeStructure, "<%s> has no iteratorVariable; name one", n.Name)
	}
	return name
}

// domain compiles what a loop runs over. "1..n" is no expression by itself, so
// it is read as FEEL's own "for" would read it.
func (c *compiler) domain(n *xmldoc.Node, s names) logic {
	text := c.child(c.child(c.child(n, "in"), "literalExpression"), "text").Trimmed()
	if strings.Contains(text, "..") {
		o := c.options(text, s)
		if expr, err := feel.Compile("for item in "+text+"\nreturn item", o); err == nil {
			return evaluated(expr)
		}
	}
	return c.branch(n, "in", s)
}

func (c *compiler) loop(n *xmldoc.Node, s names) logic {
	name := c.iterator(n)
	return iterate(c.domain(n, s), c.branch(n, "return", s.with(name)),
		func(s *scope, item feel.Value, earlier []feel.Value) *scope {
			s = s.with("partial", earlier)
			s.vars.Set(name, item)
			return s
		},
		func(_ *evaluation, _, values []feel.Value) feel.Value { return values })
}

// quantifier looks at every item, since one that is no boolean makes the whole null.
func (c *compiler) quantifier(n *xmldoc.Node, s names) logic {
	name, decisive := c.iterator(n), n.Name == "some"
	return iterate(c.domain(n, s), c.branch(n, "satisfies", s.with(name)),
		func(s *scope, item feel.Value, _ []feel.Value) *scope { return s.with(name, item) },
		func(e *evaluation, _, values []feel.Value) feel.Value {
			switch {
			case !e.allTruths(values):
				return nil
			case slices.Contains(values, feel.Value(decisive)):
				return decisive
			case slices.Contains(values, nil):
				return nil
			}
			return !decisive
		})
}

func (c *compiler) filter(n *xmldoc.Node, s names) logic {
	return iterate(c.branch(n, "in", s), c.branch(n, "match", names{variables: s.variables, filter: true}),
		func(s *scope, item feel.Value, _ []feel.Value) *scope {
			members, _ := item.(*feel.Context)
			return &scope{vars: members, parent: s.with("item", item)}
		},
		func(e *evaluation, items, values []feel.Value) feel.Value {
			if !e.allTruths(values) {
				return nil
			}
			kept := []feel.Value{}
			for i, v := range values {
				if v == true {
					kept = append(kept, items[i])
				}
			}
			return kept
		})
}

func (e *evaluation) allTruths(values []feel.Value) bool {
	return !slices.ContainsFunc(values, func(v feel.Value) bool { return !e.isTruth(v) })
}
