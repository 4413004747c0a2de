package bpmn

import (
	"math"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

func (s elementReader) readRepetition(e *Element) {
	loop, multi := s.node.Child(nsBPMN, "standardLoopCharacteristics"), s.node.Child(nsBPMN, "multiInstanceLoopCharacteristics")
	switch {
	case loop != nil && multi != nil:
		s.problem(codeInvalidValue, "it is both a loop and multi-instance; remove one of the two markers")
	case loop != nil:
		e.Loop = s.loop(loop)
	case multi != nil:
		e.MultiInstance = s.multiInstance(multi)
	}
}

func (s elementReader) loop(n *xmldoc.Node) *Loop {
	loop := &Loop{
		Condition:  s.condition("the loop condition", n.Child(nsBPMN, "loopCondition")),
		TestBefore: s.flag(n, "testBefore", false),
		Maximum:    -1,
	}
	text := n.Attr("loopMaximum")
	switch {
	case text != "":
		loop.Maximum = s.whole("loopMaximum", text, 0, math.MaxInt32)
	case loop.Condition != nil:
	case s.camunda8:
		// Camunda 8 ignores a loop marker without a condition, and runs the activity once.
		return nil
	default:
		s.problem(codeMissingValue, "the loop would never end; add a <loopCondition> or a loopMaximum")
	}
	return loop
}

func (s elementReader) multiInstance(n *xmldoc.Node) *MultiInstance {
	z := extension(n, "loopCharacteristics")
	m := &MultiInstance{
		Sequential:          s.flag(n, "isSequential", false),
		Collection:          s.formula("the input collection", z.Attr("inputCollection")),
		CompletionCondition: s.condition("the completion condition", n.Child(nsBPMN, "completionCondition")),
		InputElement:        strings.TrimSpace(z.Attr("inputElement")),
		Output:              s.output(z),
		Milestones:          s.milestones(n),
	}
	// Camunda 8 ignores a cardinality, so one left beside a collection is stale.
	if m.Collection == nil {
		m.Cardinality = s.cardinality(n.Child(nsBPMN, "loopCardinality"))
	}
	if m.Collection == nil && m.Cardinality == nil {
		s.problem(codeMissingValue, "nothing says how many instances there are; set inputCollection on zeebe:loopCharacteristics, or add a <loopCardinality>")
	}
	return m
}

func (s elementReader) cardinality(n *xmldoc.Node) *Expr {
	const what = "the loop cardinality"
	if text := n.Trimmed(); text != "" && strings.Trim(text, "-0123456789.") == "" {
		if s.whole(what, text, 0, math.MaxInt32) < 0 {
			return &Expr{source: text}
		}
		return s.compile(what, text)
	}
	return s.condition(what, n)
}

func (s elementReader) output(n *xmldoc.Node) Output {
	out := Output{
		OutputCollection: strings.TrimSpace(n.Attr("outputCollection")),
		OutputElement:    s.value("the output element", n.Attr("outputElement")),
	}
	if (out.OutputCollection == "") != (out.OutputElement == nil) {
		s.problem(codeMissingValue, "outputCollection and outputElement work only together; set both on zeebe:%s, or neither", n.Name)
	}
	return out
}

func (s elementReader) milestones(n *xmldoc.Node) []Milestone {
	behavior := s.choice(n, "behavior", "All", "None", "One", "Complex")
	var all []Milestone
	add := func(definition *xmldoc.Node, m Milestone) {
		m.Event = s.definition(definition, true)
		switch m.Event.Type {
		case EventSignal, EventMessage, EventError, EventEscalation:
			all = append(all, m)
		default:
			s.problem(codeEventNotAllowed, "a multi-instance activity cannot throw a %s event; use a signal, a message, an error or an escalation", m.Event.Type)
		}
	}
	if attr := strings.ToLower(behavior) + "BehaviorEventRef"; n.Attr(attr) != "" {
		if definition := s.resolve(attr, n.Attr(attr), eventDefinitionTags()); definition != nil {
			add(definition, Milestone{FirstOnly: behavior == "One"})
		}
	}
	for _, c := range n.All(nsBPMN, "complexBehaviorDefinition") {
		condition := s.condition("the complex behavior's condition", c.Child(nsBPMN, "condition"))
		if condition == nil {
			s.problem(codeMissingValue, "a complex behavior has no condition; add one, or remove the behavior")
		}
		if behavior == "Complex" {
			for _, definition := range s.definitions(c.Child(nsBPMN, "event")) {
				add(definition, Milestone{Condition: condition})
			}
		}
	}
	return all
}
