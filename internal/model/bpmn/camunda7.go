package bpmn

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

func isCamunda7Expression(text string) bool {
	return (strings.HasPrefix(text, "${") || strings.HasPrefix(text, "#{")) && strings.HasSuffix(text, "}")
}

func (s elementReader) camunda7Expression(what, text string) {
	s.problem(codeCamunda7Expression, `%s %.80q is a Camunda 7 expression (${…}); write it in FEEL, like "=total > 100"`, what, text)
}

// olderEngines are Camunda 7 and its relatives, which share the names of most settings.
var olderEngines = []struct{ space, prefix, name string }{
	{nsCamunda7, "camunda", "Camunda 7"}, {nsActiviti, "activiti", "Activiti"}, {nsFlowable, "flowable", "Flowable"},
}

// IsLostSetting reports whether p names a setting of another engine. A model that
// has no other problem can run, without that setting.
func IsLostSetting(p fault.Problem) bool { return p.Code == codeCamunda7Attribute }

// checkCamunda7 names an element's settings for olderEngines that would be lost.
// Those on an element that was converted to Camunda 8 are leftovers, and pass.
func (s elementReader) checkCamunda7(e *Element) {
	works := e.Job != nil || e.Script != nil || e.Decision != nil
	needsWork := slices.Contains([]Kind{KindServiceTask, KindSendTask, KindScriptTask, KindBusinessRuleTask}, e.Kind)
	platform, _ := s.root.Lookup(nsModeler, "executionPlatform")
	if works || !needsWork && (platform == "Camunda Cloud" || hasZeebeExtension(s.node)) {
		return
	}
	holders := []*xmldoc.Node{s.node, s.node.Child(nsBPMN, "multiInstanceLoopCharacteristics")}
	if e.Event != nil && e.Kind.IsEvent() {
		holders = append(holders, s.ownDefinition(e.Event.Type))
	}
	for _, engine := range olderEngines {
		var names []string
		for _, n := range holders {
			names = append(names, settingsIn(engine.space, n)...)
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if successor := camunda7Successor(name); successor != "" {
				s.problem(codeCamunda7Attribute, "%s:%s belongs to %s, and would have no effect; replace it with %s", engine.prefix, name, engine.name, successor)
			}
		}
	}
}

func hasZeebeExtension(n *xmldoc.Node) bool {
	extensions := n.Child(nsBPMN, "extensionElements")
	return extensions != nil && slices.ContainsFunc(extensions.Children, func(c *xmldoc.Node) bool { return c.Space == nsZeebe })
}

// settingsIn returns the names of n's attributes and extensions in a namespace.
func settingsIn(space string, n *xmldoc.Node) []string {
	if n == nil {
		return nil
	}
	var names []string
	for _, a := range n.Attrs {
		if a.Space == space && a.Value != "" {
			names = append(names, a.Name)
		}
	}
	if extensions := n.Child(nsBPMN, "extensionElements"); extensions != nil {
		for _, c := range extensions.Children {
			if c.Space == space {
				names = append(names, c.Name)
			}
		}
	}
	return names
}

// camunda7Successor says what takes a setting's place. It returns "" for one
// that does not change what a process does, such as asyncBefore.
func camunda7Successor(name string) string {
	switch name {
	case "class", "delegateExpression", "expression", "type", "topic", "connector", "resource":
		return "a zeebe:taskDefinition and a job worker"
	case "field":
		return "zeebe:taskHeaders"
	case "failedJobRetryTimeCycle":
		return "retries on the zeebe:taskDefinition"
	case "inputOutput", "in", "out", "variableMappingClass", "variableMappingDelegateExpression", "initiator",
		"resultVariable", "errorCodeVariable", "errorMessageVariable", "escalationCodeVariable",
		"resultVariableName", "eventInParameter", "eventOutParameter":
		return "a zeebe:ioMapping"
	case "decisionRef":
		return "a zeebe:calledDecision"
	case "calledElementBinding", "calledElementVersion", "calledElementVersionTag", "caseRef":
		return "a zeebe:calledElement"
	case "assignee", "candidateUsers", "candidateGroups":
		return "a zeebe:assignmentDefinition"
	case "dueDate", "followUpDate":
		return "a zeebe:taskSchedule"
	case "priority":
		return "a zeebe:priorityDefinition"
	case "formKey", "formRef", "formData", "formProperty":
		return "a zeebe:formDefinition"
	case "collection", "elementVariable", "elementIndexVariable", "variableAggregation":
		return "zeebe:loopCharacteristics"
	case "variableName", "variableEvents":
		return "a zeebe:conditionalFilter"
	case "skipExpression":
		return "a gateway that leads around the element"
	case "mapException":
		return "an error that the job worker throws"
	case "eventType", "eventCorrelationParameter":
		return "a message with a zeebe:subscription"
	case "executionListener", "taskListener":
		return "a zeebe:" + name
	}
	return ""
}
