package dmn

import (
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
)

func (c *compiler) readImports() {
	for _, n := range c.all(c.root, "import") {
		in := Import{Name: nameOf(n), Namespace: n.Attr("namespace")}
		kind := n.Attr("importType")
		switch {
		case kind != "" && !isDMN(kind):
			c.report(n, CodeUnsupported, "the import %q is of type %s, and only DMN models can be imported; describe its data with item definitions", in.Name, kind)
		case in.Namespace == "" || in.Namespace == c.graph.namespace:
			c.report(n, CodeStructure, "the import %q needs the namespace of another model", in.Name)
		case in.Name != "" && slices.ContainsFunc(c.imports, func(other Import) bool { return other.Name == in.Name }):
			c.report(n, CodeDuplicate, "two imports have the name %q; rename one", in.Name)
		default:
			c.imports = append(c.imports, in)
		}
	}
}

func (c *compiler) importOf(namespace string) (Import, bool) {
	at := slices.IndexFunc(c.imports, func(in Import) bool { return in.Namespace == namespace })
	if at < 0 {
		return Import{}, false
	}
	return c.imports[at], true
}

// linker resolves imports for one evaluation, and asks for each namespace once.
type linker struct {
	find func(namespace string) (*Model, error)
	// graphs holds nil for a namespace whose own imports are being resolved.
	graphs map[string]*graph
}

// link returns m compiled against the models it imports now. Their types and
// names change how its expressions compile, so it is compiled again whenever
// one of them is new. Two callers may do that at once; each uses its own result.
func (l *linker) link(m *Model) (*graph, error) {
	if len(m.Imports) == 0 {
		return m.alone, nil
	}
	imported := make(map[string]*graph, len(m.Imports))
	for _, in := range m.Imports {
		g, err := l.resolve(m, in.Namespace)
		if err != nil {
			return nil, err
		}
		imported[in.Namespace] = g
	}
	if g := m.linked.Load(); g != nil && maps.Equal(g.imported, imported) {
		return g, nil
	}
	g := compile(m.root, m.limits, imported, m.alone.format1).graph
	m.linked.Store(g)
	return g, nil
}

func (l *linker) resolve(from *Model, namespace string) (*graph, error) {
	if g, seen := l.graphs[namespace]; g != nil {
		return g, nil
	} else if seen {
		return nil, fault.New(fault.ModelInvalid, "the model %q imports %q, which imports it in turn; move what they share to a third model", from.Name, namespace)
	}
	var m *Model
	if l.find != nil {
		var err error
		if m, err = l.find(namespace); err != nil {
			return nil, fault.New(fault.CodeOf(err), "the model %q imports %q: %w", from.Name, namespace, err)
		}
	}
	if m == nil {
		return nil, fault.New(fault.NotFound, "the model %q imports %q, and no model has that namespace", from.Name, namespace)
	}
	if l.graphs == nil {
		l.graphs = map[string]*graph{}
	}
	l.graphs[namespace] = nil
	g, err := l.link(m)
	l.graphs[namespace] = g
	return g, err
}
