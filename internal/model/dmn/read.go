package dmn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

const (
	camundaSpace = "http://camunda.org/schema/1.0/dmn"
	modelerSpace = "http://camunda.org/schema/modeler/1.0"
	zeebeSpace   = "http://camunda.org/schema/zeebe/1.0"
)

// Read reads a DMN file. It fails, with a *fault.Error, only if data is not DMN
// at all. Every other fault is in the model's Problems.
func Read(data []byte, l limits.Limits) (*Model, error) { return readAs(data, l, false) }

// ReadFormat1 is Read with the rules under which storage format 1 took a Camunda file, so
// that its results stay the same: text is read as the date, time or duration that its
// column or input data is typed as, and a table that collects nothing gives an empty list.
func ReadFormat1(data []byte, l limits.Limits) (*Model, error) { return readAs(data, l, true) }

func readAs(data []byte, l limits.Limits, format1 bool) (*Model, error) {
	l = l.OrDefault()
	root, err := xmldoc.Parse(data, l)
	if err != nil {
		return nil, err
	}
	if root.Name != "definitions" || !isDMN(root.Space) {
		return nil, fault.New(fault.ModelInvalid, "the file is not a DMN model").With(fault.Problem{
			Line: root.Line, Code: CodeNotDMN,
			Message: fmt.Sprintf("the root is <%s> in the namespace %q; a DMN file starts with <definitions> in a namespace such as https://www.omg.org/spec/DMN/20191111/MODEL/", root.Name, root.Space),
		})
	}
	c := compile(root, l, nil, format1)
	m := &Model{
		ID: root.Attr("id"), Name: root.Attr("name"), Namespace: c.graph.namespace,
		Imports: c.imports, Problems: c.problems, alone: c.graph, limits: l,
	}
	if len(m.Imports) > 0 {
		m.root = root
	}
	for _, el := range c.graph.elements {
		if el.role == roleDecision || el.role == roleService {
			m.Decisions = append(m.Decisions, &el.Decision)
		}
	}
	return m, nil
}

// isDMN accepts the namespace of every version, with either scheme.
func isDMN(space string) bool { return strings.Contains(space, "://www.omg.org/spec/DMN") }

// graph is a compiled model. Nothing in it changes after compile returns.
type graph struct {
	namespace string
	// camunda is set for a file that Camunda Modeler saved.
	camunda bool
	// camunda8 leaves out those saved for Camunda 7.
	camunda8 bool
	// format1 is set by [ReadFormat1].
	format1  bool
	elements []*element
	byID     map[string]*element
	types    map[string]*shape
	members  []string
	// imported has the graph of each import, by namespace. It is nil until linked.
	imported map[string]*graph
}

// part is an element or item definition: the unit that a problem makes unusable.
type part struct {
	id string
	// problem is the first one in the part, or in a type that it uses.
	problem *fault.Problem
	// users are the parts of the same model that use this type.
	users []*part
}

type compiler struct {
	root *xmldoc.Node
	// space is the namespace of the file's DMN version.
	space    string
	limits   limits.Limits
	graph    *graph
	imports  []Import
	problems []fault.Problem
	// part is the one being compiled.
	part *part
	// cell is the place in a decision table that is being compiled, if any.
	cell tableCell
}

type tableCell struct{ rule, input, output int }

func compile(root *xmldoc.Node, l limits.Limits, imported map[string]*graph, format1 bool) *compiler {
	c := &compiler{root: root, space: root.Space, limits: l, part: &part{id: root.Attr("id")}}
	platform, modeler := root.Lookup(modelerSpace, "executionPlatform")
	c.graph = &graph{
		namespace: root.Attr("namespace"),
		camunda:   modeler || root.Attr("namespace") == camundaSpace,
		byID:      map[string]*element{},
		types:     map[string]*shape{},
		imported:  imported,
		format1:   format1,
	}
	c.graph.camunda8 = c.graph.camunda && platform != "Camunda Platform"
	c.readImports()
	c.collectMembers()
	c.readTypes()
	c.readElements()
	slices.SortStableFunc(c.problems, func(a, b fault.Problem) int { return cmp.Compare(a.Line, b.Line) })
	return c
}

// report records a problem at n, and makes the current part unusable.
func (c *compiler) report(n *xmldoc.Node, code, format string, args ...any) {
	c.part.markUnusable(c.note(n, code, format, args...))
}

// note records a problem at n.
func (c *compiler) note(n *xmldoc.Node, code, format string, args ...any) *fault.Problem {
	p := fault.Problem{Element: c.part.id, Line: n.Line, Code: code, Message: fmt.Sprintf(format, args...)}
	p.Rule, p.Input, p.Output = c.cell.rule, c.cell.input, c.cell.output
	c.problems = append(c.problems, p)
	return &p
}

func (p *part) markUnusable(problem *fault.Problem) {
	if p.problem != nil || problem == nil {
		return
	}
	p.problem = problem
	for _, user := range p.users {
		user.markUnusable(problem)
	}
}

func (c *compiler) child(n *xmldoc.Node, name string) *xmldoc.Node { return n.Child(c.space, name) }

func (c *compiler) all(n *xmldoc.Node, name string) []*xmldoc.Node { return n.All(c.space, name) }

// nameOf returns the name of n. Modelers let a label wrap, and in FEEL any run
// of space inside a name is one space.
func nameOf(n *xmldoc.Node) string { return strings.Join(strings.Fields(n.Attr("name")), " ") }
