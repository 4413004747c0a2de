// Package sketch writes small BPMN models, so that a test shows its model in a
// few lines.
package sketch

import (
	"fmt"
	"html"
	"strings"
)

// Part is a piece of a model: XML for its scope, and XML for the document.
type Part struct{ scope, document string }

// Process returns a document with one process.
func Process(id string, parts ...Part) []byte {
	all := join(parts)
	return fmt.Appendf(nil, `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="sketch" targetNamespace="urn:mortise:sketch">
%s<process id="%s" isExecutable="true">
%s</process>
</definitions>
`, all.document, html.EscapeString(id), all.scope)
}

// Line returns a process that runs from "start" through the elements to "end".
func Line(id string, elements ...Part) []byte {
	path := []string{"start"}
	for _, e := range elements {
		_, rest, _ := strings.Cut(e.scope, ` id="`)
		name, _, _ := strings.Cut(rest, `"`)
		path = append(path, name)
	}
	return Process(id, Start("start"), join(elements), End("end"), Flow(append(path, "end")...))
}

func join(parts []Part) (all Part) {
	for _, p := range parts {
		all.scope += p.scope
		all.document += p.document
	}
	return all
}

// XML is a part written by hand.
func XML(format string, args ...any) Part {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(text)
		}
	}
	return Part{scope: fmt.Sprintf(format, args...)}
}

// Element returns an element with the given tag, attributes and content. Content
// that is a zeebe: element goes into its extensionElements.
func Element(tag, id, attributes string, content ...Part) Part {
	var extensions, rest []Part
	for _, p := range content {
		if strings.HasPrefix(p.scope, "<zeebe:") {
			extensions = append(extensions, p)
		} else {
			rest = append(rest, p)
		}
	}
	inner := join(rest)
	if len(extensions) > 0 {
		inner.scope = "<extensionElements>" + join(extensions).scope + "</extensionElements>" + inner.scope
	}
	// An event's definition refers to its message or signal by the element's id.
	inner.document = strings.ReplaceAll(inner.document, "{id}", id)
	inner.scope = strings.ReplaceAll(inner.scope, "{id}", id)
	return Part{fmt.Sprintf("<%s id=%q %s>%s</%[1]s>\n", tag, id, attributes, inner.scope), inner.document}
}

// Flow connects the elements in turn.
func Flow(path ...string) (p Part) {
	for i := 1; i < len(path); i++ {
		p.scope += XML("<sequenceFlow id=\"%s_%s\" sourceRef=\"%[1]s\" targetRef=\"%[2]s\"/>\n", path[i-1], path[i]).scope
	}
	return p
}

// If connects two elements under a FEEL condition.
func If(condition, from, to string) Part {
	return XML("<sequenceFlow id=\"%s_%s\" sourceRef=\"%[1]s\" targetRef=\"%[2]s\"><conditionExpression>=%s</conditionExpression></sequenceFlow>\n", from, to, condition)
}

// Start is a start event.
func Start(id string, content ...Part) Part { return Element("startEvent", id, "", content...) }

// End is an end event.
func End(id string, content ...Part) Part { return Element("endEvent", id, "", content...) }

// Catch is an intermediate catch event.
func Catch(id string, content ...Part) Part {
	return Element("intermediateCatchEvent", id, "", content...)
}

// Throw is an intermediate throw event.
func Throw(id string, content ...Part) Part {
	return Element("intermediateThrowEvent", id, "", content...)
}

// Boundary is a boundary event.
func Boundary(id, on string, interrupting bool, content ...Part) Part {
	return Element("boundaryEvent", id, fmt.Sprintf("attachedToRef=%q cancelActivity=\"%t\"", on, interrupting), content...)
}

// Service is a service task whose job type is its id.
func Service(id string, content ...Part) Part { return Job(id, id, content...) }

// Job is a service task.
func Job(id, jobType string, content ...Part) Part {
	return Element("serviceTask", id, "", append(content, XML(`<zeebe:taskDefinition type="%s"/>`, jobType))...)
}

// User is a user task.
func User(id string, content ...Part) Part { return Element("userTask", id, "", content...) }

// Script is a script task that sets a variable.
func Script(id, variable, expression string) Part {
	return Element("scriptTask", id, "", XML(`<zeebe:script expression="=%s" resultVariable="%s"/>`, expression, variable))
}

// Call is a call activity.
func Call(id, process string, content ...Part) Part {
	return Element("callActivity", id, "", append(content, XML(`<zeebe:calledElement processId="%s"/>`, process))...)
}

// Sub is a sub-process.
func Sub(id string, content ...Part) Part { return Element("subProcess", id, "", content...) }

// Exclusive is an exclusive gateway, whose default flow may go nowhere ("").
func Exclusive(id, defaultTarget string) Part {
	if defaultTarget == "" {
		return Element("exclusiveGateway", id, "")
	}
	return join([]Part{Element("exclusiveGateway", id, fmt.Sprintf(`default="%s_%s"`, id, defaultTarget)), Flow(id, defaultTarget)})
}

// Parallel is a parallel gateway.
func Parallel(id string) Part { return Element("parallelGateway", id, "") }

// Message defines a message event. The key is FEEL, and empty for a start event.
func Message(name, key string) Part {
	subscription := ""
	if key != "" {
		subscription = XML(`<extensionElements><zeebe:subscription correlationKey="=%s"/></extensionElements>`, key).scope
	}
	return Part{`<messageEventDefinition messageRef="{id}_message"/>`, XML(`<message id="{id}_message" name="%s">`, name).scope + subscription + "</message>\n"}
}

// Signal defines a signal event.
func Signal(name string) Part {
	return Part{`<signalEventDefinition signalRef="{id}_signal"/>`, XML("<signal id=\"{id}_signal\" name=\"%s\"/>\n", name).scope}
}

// Error defines an error event.
func Error(code string) Part {
	return Part{`<errorEventDefinition errorRef="{id}_error"/>`, XML("<error id=\"{id}_error\" errorCode=\"%s\"/>\n", code).scope}
}

// After defines a timer event with an ISO 8601 duration.
func After(duration string) Part {
	return XML(`<timerEventDefinition><timeDuration>%s</timeDuration></timerEventDefinition>`, duration)
}

// Every defines a timer event with a cycle.
func Every(cycle string) Part {
	return XML(`<timerEventDefinition><timeCycle>%s</timeCycle></timerEventDefinition>`, cycle)
}

// ForEach makes an activity parallel multi-instance, with each value in "item".
func ForEach(collection string) Part {
	return XML(`<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=%s" inputElement="item"/></extensionElements></multiInstanceLoopCharacteristics>`, collection)
}

// Properties holds zeebe:property entries, as names and values in turn.
func Properties(pairs ...string) Part {
	return entries("zeebe:properties", `<zeebe:property name="%s" value="%s"/>`, pairs)
}

// Inputs holds input mappings, as targets and FEEL in turn.
func Inputs(pairs ...string) Part {
	return entries("zeebe:ioMapping", `<zeebe:input target="%s" source="=%s"/>`, pairs)
}

func entries(tag, format string, pairs []string) Part {
	text := "<" + tag + ">"
	for i := 0; i+1 < len(pairs); i += 2 {
		text += XML(format, pairs[i], pairs[i+1]).scope
	}
	return Part{scope: text + "</" + tag + ">"}
}
