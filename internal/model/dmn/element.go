package dmn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// role is the XML name of a kind of element.
type role string

const (
	roleInput     role = "inputData"
	roleDecision  role = "decision"
	roleKnowledge role = "businessKnowledgeModel"
	roleService   role = "decisionService"
)

// element is a node of the requirements graph.
type element struct {
	Decision
	part
	role  role
	graph *graph
	// variable is the name by which other elements read this one.
	variable string
	// labelled is set for a Camunda decision that declares no variable.
	labelled bool
	shape    *shape
	requires []requirement
	// logic is a decision's. It is nil if a decision service supplies the value.
	logic logic
	// function is a knowledge model's.
	function *function
	// arguments and outputs are a decision service's.
	arguments, outputs []requirement
}

// requirement is an edge of the graph.
type requirement struct {
	*element
	// prefix is the name of the import that the element comes through, if any.
	prefix string
}

func (c *compiler) readElements() {
	var nodes []*xmldoc.Node
	for _, n := range c.root.Children {
		if n.Space == c.space && slices.Contains([]role{roleInput, roleDecision, roleKnowledge, roleService}, role(n.Name)) {
			nodes = append(nodes, n)
			c.declare(n)
		}
	}
	// Services come first, because they tell which decisions need no logic.
	supplied := map[*element]bool{}
	for i, el := range c.graph.elements {
		if el.role == roleService {
			c.readService(el, nodes[i])
			for _, argument := range el.arguments {
				supplied[argument.element] = true
			}
		}
	}
	for i, el := range c.graph.elements {
		c.part = &el.part
		switch el.role {
		case roleDecision:
			c.readDecision(el, nodes[i], supplied[el])
		case roleKnowledge:
			c.readKnowledge(el, nodes[i])
		}
	}
	c.findCycles()
}

func (c *compiler) declare(n *xmldoc.Node) {
	variable := c.child(n, "variable")
	el := &element{role: role(n.Name), graph: c.graph, variable: cmp.Or(nameOf(variable), nameOf(n), n.Attr("id"))}
	el.Decision = Decision{
		ID: cmp.Or(n.Attr("id"), nameOf(n)), Name: cmp.Or(nameOf(n), el.variable), Kind: Kind(n.Name), Line: n.Line,
		VersionTag: c.child(n, "extensionElements").Child(zeebeSpace, "versionTag").Attr("value"),
	}
	el.id = el.ID
	el.labelled = c.graph.camunda && el.role == roleDecision && variable == nil
	c.part = &el.part
	c.graph.elements = append(c.graph.elements, el)
	if err := c.limits.Identifier("id of the "+n.Name, el.ID); err != nil {
		c.report(n, CodeStructure, "%v", err)
	}
	if first := c.graph.byID[el.ID]; first != nil {
		c.report(n, CodeDuplicate, "the element on line %d has the same id; change one", first.Line)
		first.markUnusable(el.problem)
	} else {
		c.graph.byID[el.ID] = el
	}
	// In a Camunda file, the type of input data only describes it.
	if el.role != roleInput || !c.graph.camunda || c.graph.format1 {
		el.shape = c.typeOf(variable)
	}
}

func (c *compiler) readDecision(el *element, n *xmldoc.Node, supplied bool) {
	for _, edge := range c.all(n, "informationRequirement") {
		el.requires = append(el.requires, c.follow(edge, "requiredInput", roleInput)...)
		el.requires = append(el.requires, c.follow(edge, "requiredDecision", roleDecision)...)
	}
	c.requireKnowledge(el, n)
	box := c.boxIn(n)
	if box == nil {
		if !supplied {
			c.report(n, CodeStructure, "the decision has no logic; give it a decision table or an expression")
		}
		return
	}
	el.Kind = Kind(box.Name)
	el.logic = c.untyped(box, namesOf(el))
	if box.Name == "functionDefinition" {
		el.shape = nil // see [compiler.typed]
	} else if declared := c.typeOf(box); el.shape == nil {
		el.shape = declared
	} else if declared != el.shape {
		el.logic = coerced(el.logic, declared)
	}
}

func (c *compiler) readKnowledge(el *element, n *xmldoc.Node) {
	c.requireKnowledge(el, n)
	body := c.child(n, "encapsulatedLogic")
	if body == nil {
		c.report(n, CodeStructure, "the knowledge model has no logic; give it a decision table or an expression")
		return
	}
	el.function = c.function(body, namesOf(el).with(el.variable))
	el.function.name = el.Name
	el.function.result = cmp.Or(el.function.result, el.shape.returns())
}

func (c *compiler) requireKnowledge(el *element, n *xmldoc.Node) {
	for _, edge := range c.all(n, "knowledgeRequirement") {
		el.requires = append(el.requires, c.follow(edge, "requiredKnowledge", roleKnowledge, roleService)...)
	}
}

func (c *compiler) readService(el *element, n *xmldoc.Node) {
	c.part = &el.part
	// The standard fixes this order of parameters, whatever the file's.
	el.arguments = append(c.follow(n, "inputData", roleInput), c.follow(n, "inputDecision", roleDecision)...)
	el.outputs = c.follow(n, "outputDecision", roleDecision)
	c.follow(n, "encapsulatedDecision", roleDecision)
	for _, output := range el.outputs {
		el.Outputs = append(el.Outputs, output.variable)
	}
	if c.child(n, "outputDecision") == nil {
		c.report(n, CodeStructure, "the decision service has no output decision; add one")
	}
}

// follow resolves the references with that name under n.
func (c *compiler) follow(n *xmldoc.Node, name string, roles ...role) []requirement {
	var found []requirement
	for _, ref := range c.all(n, name) {
		href := strings.TrimSpace(ref.Attr("href"))
		namespace, id := "", href
		if at := strings.LastIndexByte(href, '#'); at >= 0 {
			namespace, id = href[:at], href[at+1:]
		}
		owner, prefix := c.graph, ""
		if namespace != "" && namespace != c.graph.namespace {
			in, ok := c.importOf(namespace)
			if !ok {
				c.report(ref, CodeReference, "%s points into %q, which is not imported; add an import", name, namespace)
				continue
			}
			owner, prefix = c.graph.imported[namespace], in.Name
			if owner == nil {
				continue // checked when the model is linked
			}
		}
		target := owner.byID[id]
		switch {
		case target == nil && name == "requiredInput" && c.graph.camunda:
			// Input data is visible even without a requirement.
		case target == nil:
			c.report(ref, CodeReference, "%s points at %q, which does not exist; correct or remove the requirement", name, href)
		case !slices.Contains(roles, target.role):
			c.report(ref, CodeReference, "%s must point at a <%s>, and %q is a <%s>", name, roles[0], href, target.role)
		default:
			found = append(found, requirement{target, prefix})
		}
	}
	return found
}

// findCycles reports decisions that require themselves. Knowledge may be
// recursive: the limit on calls ends that if it goes on for ever.
func (c *compiler) findCycles() {
	const open, done = 1, 2
	state := map[*element]int{}
	var visit func(el *element)
	visit = func(el *element) {
		state[el] = open
		for _, next := range el.requires {
			if next.role != roleDecision || next.graph != c.graph {
				continue
			}
			if state[next.element] == open {
				c.part = &el.part
				c.report(&xmldoc.Node{Line: el.Line}, CodeCycle, "the decision requires %q, which in turn needs its result; remove one of the requirements", next.ID)
			} else if state[next.element] != done {
				visit(next.element)
			}
		}
		state[el] = done
	}
	for _, el := range c.graph.elements {
		if state[el] != done {
			visit(el)
		}
	}
}
