package bpmn

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

func tagsOf(first, last Kind) []string {
	tags := make([]string, 0, last-first+1)
	for k := first; k <= last; k++ {
		tags = append(tags, k.String())
	}
	return tags
}

func flowNodeTags() []string { return tagsOf(KindSubProcess, KindComplexGateway) }
func activityTags() []string { return tagsOf(KindSubProcess, KindBusinessRuleTask) }

// resolve returns the element that a reference names. If there is none, or its
// tag is not among tags, it reports that and returns nil.
func (s elementReader) resolve(attr, ref string, tags []string) *xmldoc.Node {
	n := s.find(ref)
	switch {
	case ref == "":
		s.problem(codeBadReference, "%s is missing; set it to the id of an element", attr)
	case n == nil:
		s.problem(codeBadReference, "%s names %.80q, and no element of this file has that id; correct it", attr, ref)
	case !slices.Contains(tags, n.Name):
		s.problem(codeBadReference, "%s names the <%s> %.80q, which cannot stand there; correct it", attr, n.Name, ref)
	default:
		return n
	}
	return nil
}

// checkReferences checks, below top, the references that running a process does
// not follow. Camunda Modeler leaves stale ones behind, so its files are exempt.
func (r *reader) checkReferences(top *xmldoc.Node) {
	if r.camunda8 {
		return
	}
	walkModel(top, func(n *xmldoc.Node) {
		check := func(owner *xmldoc.Node, name, ref string) {
			tags := referentTags(owner.Name, name)
			if tags == nil || ref == "" || r.imported(n, ref) {
				return
			}
			for owner.Attr("id") == "" && owner.Parent != nil {
				owner = owner.Parent
			}
			r.at(owner).resolve(name, ref, tags)
		}
		for _, a := range n.Attrs {
			if a.Space == "" {
				check(n, a.Name, a.Value)
			}
		}
		check(n.Parent, n.Name, n.Trimmed())
		if n.Name == "messageFlow" {
			r.at(n).checkMessageFlow()
		}
	})
}

// imported reports whether a reference points into another file.
func (r *reader) imported(n *xmldoc.Node, ref string) bool {
	space, _ := n.QName(ref)
	return strings.Contains(ref, ":") && space != r.root.Attr("targetNamespace")
}

// referentTags returns the tags that an attribute or child of owner may refer
// to, or nil if it is no reference, or one that is checked where it is read.
func referentTags(owner, name string) []string {
	switch name {
	case "itemRef", "itemSubjectRef":
		return []string{"itemDefinition"}
	case "inMessageRef", "outMessageRef":
		return []string{"message"}
	case "interfaceRef", "supportedInterfaceRef":
		return []string{"interface"}
	case "definitionalCollaborationRef":
		return []string{"collaboration"}
	case "dataInputRefs", "optionalInputRefs", "whileExecutingInputRefs":
		return []string{"dataInput"}
	case "dataOutputRefs", "optionalOutputRefs", "whileExecutingOutputRefs":
		return []string{"dataOutput"}
	case "inputSetRefs", "outputSetRefs":
		return []string{strings.TrimSuffix(name, "Refs")}
	case "processRef", "operationRef", "participantRef", "resourceRef", "dataObjectRef", "dataStoreRef", "correlationKeyRef", "correlationPropertyRef":
		return []string{strings.TrimSuffix(name, "Ref")}
	}
	switch owner + "." + name {
	case "messageFlow.messageRef", "correlationPropertyRetrievalExpression.messageRef":
		return []string{"message"}
	case "operation.errorRef":
		return []string{"error"}
	case "linkEventDefinition.source", "linkEventDefinition.target":
		return []string{"linkEventDefinition", "intermediateCatchEvent", "intermediateThrowEvent"}
	case "messageFlow.sourceRef", "messageFlow.targetRef":
		return append(tagsOf(KindSubProcess, KindEndEvent), "participant", "choreographyTask")
	case "dataInputAssociation.sourceRef", "dataInputAssociation.targetRef", "dataOutputAssociation.sourceRef", "dataOutputAssociation.targetRef",
		"multiInstanceLoopCharacteristics.loopDataInputRef", "multiInstanceLoopCharacteristics.loopDataOutputRef":
		return []string{"dataObject", "dataObjectReference", "dataStore", "dataStoreReference", "property", "dataInput", "dataOutput", "inputDataItem", "outputDataItem"}
	}
	return nil
}

// checkMessageFlow reports a message flow that contradicts what its ends do.
func (s elementReader) checkMessageFlow() {
	source, target := s.find(s.node.Attr("sourceRef")), s.find(s.node.Attr("targetRef"))
	if source == nil || target == nil {
		return
	}
	if kind, _ := kindOf(source.Name); kind.IsEvent() && !kind.IsThrow() {
		s.problem(codeFlowNotAllowed, "it leaves the %s %q, which sends nothing; turn the message flow round, or remove it", kind, source.Attr("id"))
	}
	if kind, _ := kindOf(target.Name); kind.IsThrow() {
		s.problem(codeFlowNotAllowed, "it leads to the %s %q, which receives nothing; turn the message flow round, or remove it", kind, target.Attr("id"))
	}
	for _, end := range []*xmldoc.Node{source, target} {
		if e := s.elements[end]; e != nil && e.Kind.IsEvent() && e.Event == nil && s.flag(s.pool(end), "isExecutable", false) {
			s.problem(codeFlowNotAllowed, "the %s %q has no message definition, so no message would pass; make it a message event, or remove the message flow", e.Kind, e.ID)
		}
	}
	if s.pool(source) == s.pool(target) {
		s.problem(codeFlowNotAllowed, "both of its ends are in one pool, and a message flow joins two; use a sequence flow")
	}
}

// pool returns the process that n belongs to or stands for, or else n.
func (r *reader) pool(n *xmldoc.Node) *xmldoc.Node {
	if process := r.find(n.Attr("processRef")); process != nil {
		return process
	}
	for scope := n; scope != nil; scope = scope.Parent {
		if scope.Name == "process" {
			return scope
		}
	}
	return n
}
