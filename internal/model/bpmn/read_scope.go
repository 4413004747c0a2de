package bpmn

import (
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// kindOf returns the kind of flow node that a tag stands for.
func kindOf(tag string) (Kind, bool) {
	for k := KindSubProcess; k <= KindComplexGateway; k++ {
		if k.String() == tag {
			return k, true
		}
	}
	return 0, false
}

// readElement reads all that an element says by itself, and then its children.
func (r *reader) readElement(p *Process, parent *Element, kind Kind, n *xmldoc.Node) *Element {
	s := r.at(n)
	if kind == KindCallActivity {
		s.global, kind = r.globalTask(n)
	}
	e := &Element{
		Index: len(p.Elements), ID: n.Attr("id"), Name: n.Attr("name"), Documentation: documentation(n),
		Kind: kind, Line: n.Line, Parent: parent,
		Properties: entries(s.zeebe("properties"), "property", "name"),
		Headers:    entries(s.zeebe("taskHeaders"), "header", "key"),
		Inputs:     s.mappings("input"),
		Outputs:    s.mappings("output"),
	}
	p.Elements = append(p.Elements, e)
	r.elements[n], r.sites[e] = e, s
	if e.ID == "" {
		s.problem(codeMissingID, "this <%s> has no id; give it one", n.Name)
	} else if p.byID[e.ID] == nil {
		s.identifier("the id", e.ID)
		p.byID[e.ID] = e
	}

	s.readExecutionListeners(e)
	switch {
	case kind.IsActivity():
		s.readActivity(e)
	case kind.IsEvent():
		s.readEvent(e)
	case kind.IsGateway():
		s.readGateway(e)
	}
	s.readWebhook(e)
	s.readSchedule(e)
	s.checkCamunda7(e)
	s.checkData()
	if kind.IsScope() {
		s.readChildren(p, e)
	}
	return e
}

func documentation(n *xmldoc.Node) string {
	var parts []string
	for _, d := range n.All(nsBPMN, "documentation") {
		parts = append(parts, d.Trimmed())
	}
	return strings.TrimSpace(strings.Join(parts, "\n\n"))
}

func (s elementReader) readChildren(p *Process, scope *Element) {
	for _, n := range s.node.Children {
		if n.Space != nsBPMN {
			continue
		}
		kind, ok := kindOf(n.Name)
		if !ok {
			if !belongsInScope(n.Name) {
				s.at(n).problem(codeUnsupported, "<%s> cannot run in a %s; remove it, or replace it with a task, an event or a gateway", n.Name, scope.Kind)
			}
			continue
		}
		child := s.readElement(p, scope, kind, n)
		scope.Children = append(scope.Children, child)
		if child.TriggeredByEvent {
			scope.EventSubProcesses = append(scope.EventSubProcesses, child)
		}
	}
}

// belongsInScope reports whether a tag other than a flow node's is read
// elsewhere, or only describes the process.
func belongsInScope(tag string) bool {
	switch tag {
	case "sequenceFlow", "extensionElements", "documentation", "incoming", "outgoing",
		"standardLoopCharacteristics", "multiInstanceLoopCharacteristics", "completionCondition",
		"laneSet", "association", "group", "textAnnotation", "categoryValueRef", "auditing", "monitoring",
		"dataObject", "dataObjectReference", "dataStoreReference", "property",
		"ioSpecification", "ioBinding", "dataInputAssociation", "dataOutputAssociation",
		"resourceRole", "performer", "humanPerformer", "potentialOwner", "supportedInterfaceRef", "supports":
		return true
	}
	return false
}

// checkData refuses data associations that compute. A plain one is only documentation.
func (s elementReader) checkData() {
	for _, n := range append(s.node.All(nsBPMN, "dataInputAssociation"), s.node.All(nsBPMN, "dataOutputAssociation")...) {
		if !s.camunda8 && (n.Child(nsBPMN, "assignment") != nil || n.Child(nsBPMN, "transformation") != nil) {
			s.problem(codeUnsupported, "the assignment or transformation in its <%s> would not run; use a zeebe:ioMapping", n.Name)
		}
	}
}

func (s elementReader) readGateway(e *Element) {
	switch e.Kind {
	case KindComplexGateway:
		s.problem(codeUnsupported, "complex gateways are not supported; use an inclusive gateway, or a multi-instance activity with a completion condition")
	case KindEventBasedGateway:
		e.Instantiate = s.flag(s.node, "instantiate", false)
		if s.choice(s.node, "eventGatewayType", "Exclusive", "Parallel") == "Parallel" {
			s.problem(codeUnsupported, "an event-based gateway that waits for all of its events is not supported; use a parallel gateway with a catch event on each branch")
		}
	}
}

// readFlows reads the sequence flows directly in a scope. One with a faulty end
// is left out of the model.
func (s elementReader) readFlows(p *Process, scope *Element) {
	if !scope.Kind.IsScope() {
		return
	}
	for _, n := range s.node.All(nsBPMN, "sequenceFlow") {
		at := s.at(n)
		f := &Flow{
			Index: len(p.Flows), ID: n.Attr("id"), Name: n.Attr("name"), Line: n.Line,
			Source: at.flowEnd(scope, "sourceRef"), Target: at.flowEnd(scope, "targetRef"),
		}
		if f.ID == "" {
			// No XML id has a "#", so this one is free.
			f.ID = fmt.Sprintf("flow#%d", f.Index)
		}
		if f.Source == nil || f.Target == nil {
			continue
		}
		at.readCondition(f)
		at.checkFlow(f)
		p.Flows = append(p.Flows, f)
		f.Source.Outgoing = append(f.Source.Outgoing, f)
		f.Target.Incoming = append(f.Target.Incoming, f)
	}
}

func (s elementReader) flowEnd(scope *Element, attr string) *Element {
	n := s.resolve(attr, s.node.Attr(attr), flowNodeTags())
	e := s.elements[n]
	switch {
	case n == nil:
		return nil
	case e == nil || e.Parent != scope:
		s.problem(codeFlowAcrossScopes, "its %s %q is outside %q, and a sequence flow cannot leave its process or sub-process; connect it to the sub-process, or use a message",
			attr, n.Attr("id"), scope.ID)
		return nil
	}
	return e
}

// readCondition drops a condition where the standard says that it is ignored.
func (s elementReader) readCondition(f *Flow) {
	condition := s.node.Child(nsBPMN, "conditionExpression")
	switch {
	case localName(s.sites[f.Source].node.Attr("default")) == f.ID:
		f.Source.Default = f
	case f.Source.Kind == KindParallelGateway || condition.Trimmed() == "":
	case f.Source.Kind == KindEventBasedGateway:
		s.problem(codeEventGateway, "a flow out of an event-based gateway cannot have a condition; remove the condition")
	default:
		f.Condition = s.condition("the condition", condition)
	}
}
