package dmn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// shape is a FEEL type with a model's constraints. A nil *shape allows anything.
// The constraints are kept out of the feel.Type so that checking them spends
// the evaluation's budget, and so that "instance of" ignores them, as DMN says.
type shape struct {
	feel *feel.Type
	// base is the shape that this one names or narrows.
	base    *shape
	item    *shape
	members []member
	result  *shape
	allowed *feel.Tests
	// temporal is set for the types that JSON can only give as text.
	temporal bool
	// part is set for an item definition.
	part *part
}

// member is a component of a structure, or a parameter of a function.
type member struct {
	name  string
	shape *shape
}

func (t *shape) typ() *feel.Type {
	if t == nil {
		return nil
	}
	return t.feel
}

// returns is the result of t, if t is a function's shape.
func (t *shape) returns() *shape {
	for ; t != nil; t = t.base {
		if t.result != nil {
			return t.result
		}
	}
	return nil
}

func paramsOf(members []member) []feel.Param {
	params := make([]feel.Param, len(members))
	for i, m := range members {
		params[i] = feel.Param{Name: m.name, Type: m.shape.typ()}
	}
	return params
}

func listOf(item *shape) *shape { return &shape{feel: feel.ListType(item.typ()), item: item} }

func (c *compiler) readTypes() {
	nodes := map[*shape]*xmldoc.Node{}
	var order []*shape
	for _, n := range c.all(c.root, "itemDefinition") {
		name := nameOf(n)
		t := &shape{feel: feel.NamedType(name), part: &part{id: name}}
		if first := c.graph.types[name]; first != nil {
			c.part = first.part
			c.report(n, CodeDuplicate, "the item definition on line %d has the same name; rename one", nodes[first].Line)
			continue
		}
		c.graph.types[name], nodes[t] = t, n
		order = append(order, t)
	}
	for _, t := range order {
		c.part = t.part
		t.base = c.item(nodes[t])
	}
	// A type is defined after the one it names. Items and members may come later.
	const open, done = 1, 2
	state := map[*shape]int{}
	var define func(t *shape)
	define = func(t *shape) {
		state[t] = open
		named := t.base
		for named != nil && named.part == nil {
			named = named.base
		}
		if state[named] == open {
			c.part, t.base = t.part, nil
			c.report(nodes[t], CodeCycle, "the type is defined as itself; base it on a FEEL type, or give it components")
		} else if nodes[named] != nil && state[named] != done {
			define(named)
		}
		t.feel.Define(t.base.typ(), nil)
		state[t] = done
	}
	for _, t := range order {
		if state[t] != done {
			define(t)
		}
	}
}

// item compiles an item definition or one of its components.
func (c *compiler) item(n *xmldoc.Node) *shape {
	var t *shape
	if components := c.all(n, "itemComponent"); len(components) > 0 {
		t = &shape{}
		for _, component := range components {
			t.members = append(t.members, member{nameOf(component), c.item(component)})
		}
		t.feel = feel.ContextType(paramsOf(t.members)...)
	} else if f := c.child(n, "functionItem"); f != nil {
		t = &shape{result: c.typeNamed(f, f.Attr("outputTypeRef"))}
		t.feel, _ = feel.BuiltinType("function")
		if params := c.parameters(f, "parameters"); len(params) > 0 {
			t.feel = feel.FunctionType(paramsOf(params), t.result.typ())
		}
	} else if ref := c.child(n, "typeRef"); ref != nil {
		t = c.typeNamed(ref, ref.Text)
	} else {
		t = c.typeOf(n)
	}
	// Allowed values bind each item of a collection, and a type constraint the whole.
	t = c.narrow(t, c.child(n, "allowedValues"))
	if collection := strings.TrimSpace(n.Attr("isCollection")); collection == "true" || collection == "1" {
		t = listOf(t)
	}
	return c.narrow(t, c.child(n, "typeConstraint"))
}

func (c *compiler) narrow(t *shape, constraint *xmldoc.Node) *shape {
	if allowed := c.tests(constraint, "the list of allowed values", names{}); allowed != nil {
		return &shape{feel: t.typ(), base: t, allowed: allowed}
	}
	return t
}

func (c *compiler) parameters(n *xmldoc.Node, name string) []member {
	var params []member
	for _, p := range c.all(n, name) {
		params = append(params, member{nameOf(p), c.typeOf(p)})
	}
	return params
}

// typeOf resolves the typeRef attribute of n, which may be absent.
func (c *compiler) typeOf(n *xmldoc.Node) *shape { return c.typeNamed(n, n.Attr("typeRef")) }

func (c *compiler) typeNamed(n *xmldoc.Node, ref string) *shape {
	ref = strings.Join(strings.Fields(ref), " ")
	if ref == "" {
		return nil
	}
	t, ok := c.findType(ref)
	if !ok && strings.Contains(ref, ":") {
		// DMN 1.1 qualifies a type with an XML prefix.
		space, name := n.QName(ref)
		if _, imported := c.importOf(space); imported {
			t, ok = c.importedType(space, name)
		} else {
			t, ok = builtin(name)
			if !ok || space == c.graph.namespace {
				t, ok = c.findType(name)
			}
		}
	}
	if !ok {
		c.report(n, CodeReference, "the type %q is not defined; use a FEEL type such as string, number, boolean or date, or add an item definition", ref)
	}
	return t
}

func (c *compiler) feelType(name string) (*feel.Type, bool) {
	t, ok := c.findType(name)
	// Before the model is linked, any name passes for an imported type. It must not
	// take in the rest of an expression such as "if x instance of m.t then 1 else 2".
	if ok && t == nil && slices.ContainsFunc(strings.Fields(name), feel.IsKeyword) {
		return nil, false
	}
	return t.typ(), ok
}

// composite reads a type with parameters, such as list<context<a: tAge>>.
func (c *compiler) composite(text string) (*shape, bool) {
	// The types that it names may not be defined yet, so each is parsed as a stand-in.
	named := map[*feel.Type]*shape{}
	parsed, err := feel.ParseType(text, feel.Options{MaxDepth: c.limits.Nesting, Types: func(name string) (*feel.Type, bool) {
		t, ok := c.findType(name)
		standIn := feel.NamedType(name)
		named[standIn] = t
		return standIn, ok
	}})
	if err != nil {
		return nil, false
	}
	var shapeOf func(t *feel.Type) *shape
	shapeOf = func(t *feel.Type) *shape {
		if s, ok := named[t]; ok || t == nil {
			return s
		}
		if s, ok := builtin(t.String()); ok {
			return s
		}
		var members []member
		for _, m := range t.Members() {
			members = append(members, member{m.Name, shapeOf(m.Type)})
		}
		if item, ok := t.Item(); ok {
			return listOf(shapeOf(item))
		}
		if result, ok := t.Result(); ok {
			return &shape{feel: feel.FunctionType(paramsOf(members), shapeOf(result).typ()), result: shapeOf(result)}
		}
		if endpoint, ok := t.Endpoint(); ok {
			return &shape{feel: feel.RangeType(shapeOf(endpoint).typ())}
		}
		return &shape{feel: feel.ContextType(paramsOf(members)...), members: members}
	}
	return shapeOf(parsed), true
}

func (c *compiler) findType(name string) (*shape, bool) {
	fallback, isBuiltin := builtin(name)
	// A definition may take a built-in type's name, and be based on that type.
	if t := c.graph.types[name]; t != nil && (!isBuiltin || t.part != c.part) {
		t.part.users = append(t.part.users, c.part)
		c.part.markUnusable(t.part.problem)
		return t, true
	}
	if isBuiltin {
		return fallback, true
	}
	if strings.Contains(name, "<") {
		return c.composite(name)
	}
	for _, in := range c.imports {
		if local, qualified := strings.CutPrefix(name, in.Name+"."); qualified || in.Name == "" {
			if t, ok := c.importedType(in.Namespace, local); ok {
				return t, true
			}
		}
	}
	return nil, false
}

func (c *compiler) importedType(namespace, name string) (*shape, bool) {
	g := c.graph.imported[namespace]
	if g == nil {
		return nil, true // checked when the model is linked
	}
	t, ok := g.types[name]
	if ok {
		c.part.markUnusable(t.part.problem)
	}
	return t, ok
}

// builtin knows FEEL's types, and the spellings of Camunda and XML Schema.
func builtin(name string) (*shape, bool) {
	temporal := false
	switch name {
	case "Any", "any", "anyType":
		return nil, true
	case "integer", "int", "long", "double", "decimal", "float":
		name = "number"
	case "date", "time", "date and time", "dateTime", "days and time duration", "dayTimeDuration", "years and months duration", "yearMonthDuration":
		temporal = true
	}
	t, ok := feel.BuiltinType(name)
	if !ok {
		return nil, false
	}
	return &shape{feel: t, temporal: temporal}, true
}

// typeError is the error for a value that is not of its declared type.
type typeError struct{ reason string }

func (m *typeError) Error() string { return m.reason }

func typeErrorf(format string, args ...any) error { return &typeError{fmt.Sprintf(format, args...)} }

// brief shows a value in a message.
func brief(v feel.Value) string {
	text := feel.Format(v)
	if short := fmt.Sprintf("%.80s", text); len(short) < len(text) {
		return short + "…"
	}
	return text
}
