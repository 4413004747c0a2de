package bpmn

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// eventTypeOf returns the type that an event definition's tag stands for.
func eventTypeOf(tag string) EventType {
	return EventType(slices.Index(eventDefinitionTags(), tag) + 1)
}

// eventDefinitionTags is in the order of the EventType constants.
func eventDefinitionTags() []string {
	return []string{
		"messageEventDefinition", "timerEventDefinition", "signalEventDefinition", "errorEventDefinition",
		"escalationEventDefinition", "compensateEventDefinition", "conditionalEventDefinition",
		"linkEventDefinition", "cancelEventDefinition", "terminateEventDefinition",
	}
}

func (s elementReader) readEvent(e *Element) {
	switch {
	case e.Kind == KindBoundaryEvent:
		e.Interrupting = s.flag(s.node, "cancelActivity", true)
	case e.Kind == KindStartEvent && e.Parent.TriggeredByEvent:
		e.Interrupting = s.flag(s.node, "isInterrupting", true)
	case e.Kind == KindStartEvent:
		e.Form = s.form()
	}

	definitions := s.definitions(s.node)
	if len(definitions) > 1 {
		s.problem(codeUnsupported, "events with several definitions are not supported; draw one event for each, behind an event-based or a parallel gateway")
	}
	if len(definitions) == 0 && s.node.Child(nsBPMN, "eventDefinitionRef") == nil {
		s.checkPosition(e, EventNone)
	}
	for _, n := range definitions {
		t := eventTypeOf(n.Name)
		switch {
		case !s.checkPosition(e, t) || len(definitions) > 1:
			// The event is not allowed here, so further problems with it are not reported.
			e.Event = &Event{Type: t}
		case t == EventMessage && e.Kind.IsThrow():
			s.readSend(e, n)
		default:
			e.Event = s.definition(n, e.Kind.IsThrow())
		}
	}
}

// definitions returns the event definitions that n contains or refers to.
func (s elementReader) definitions(n *xmldoc.Node) []*xmldoc.Node {
	if n == nil {
		return nil
	}
	var found []*xmldoc.Node
	for _, child := range n.Children {
		switch {
		case child.Space != nsBPMN:
		case eventTypeOf(child.Name) != EventNone:
			found = append(found, child)
		case strings.HasSuffix(child.Name, "EventDefinition"):
			s.problem(codeUnsupported, "<%s> is no event definition of BPMN 2.0; check its spelling", child.Name)
		case child.Name == "eventDefinitionRef":
			target := s.resolve(child.Name, child.Trimmed(), eventDefinitionTags())
			if target != nil && target.Parent != s.root {
				s.problem(codeBadReference, "the event definition %q belongs to another event; move it to the top of the file to share it", target.Attr("id"))
			} else if target != nil {
				found = append(found, target)
			}
		}
	}
	return found
}

func (s elementReader) definition(n *xmldoc.Node, thrown bool) *Event {
	event := &Event{Type: eventTypeOf(n.Name)}
	switch event.Type {
	case EventMessage:
		return s.message(n)
	case EventTimer:
		event.Timer = s.timer(n)
	case EventSignal:
		s.readSignal(event, n, thrown)
	case EventError, EventEscalation:
		event.Code = s.code(n, event.Type.String(), thrown)
	case EventCompensation:
		event.WaitForCompletion = s.flag(n, "waitForCompletion", true)
	case EventConditional:
		event.Condition = s.condition("the condition", n.Child(nsBPMN, "condition"))
		if event.Condition == nil {
			s.problem(codeMissingValue, "the condition is missing; write it in FEEL in the <condition> element")
		}
		filter := cmp.Or(extension(n, "conditionalFilter"), s.zeebe("conditionalFilter"))
		event.VariableNames, event.VariableEvents = list(filter.Attr("variableNames")), list(filter.Attr("variableEvents"))
	case EventLink:
		event.Name = &Expr{source: n.Attr("name")}
	}
	return event
}

// referent returns the message, signal, error or escalation that n refers to.
func (s elementReader) referent(n *xmldoc.Node, tag string, needed bool) *xmldoc.Node {
	ref := n.Attr(tag + "Ref")
	if ref == "" {
		if needed {
			s.problem(codeMissingValue, "it names no %s; set %sRef", tag, tag)
		}
		return nil
	}
	return s.resolve(tag+"Ref", ref, []string{tag})
}

// message reads the message that n, a task or an event definition, refers to.
func (s elementReader) message(n *xmldoc.Node) *Event {
	event := &Event{Type: EventMessage}
	if message := s.referent(n, "message", true); message != nil {
		event.Name = s.name("the message name", message.Attr("name"), "set name on the <message>")
		event.Key = s.value("the correlation key", extension(message, "subscription").Attr("correlationKey"))
	}
	return event
}

// readSend reads a send task, or a message throw event with its definition n.
func (s elementReader) readSend(e *Element, n *xmldoc.Node) {
	e.Job = s.job(e)
	switch {
	case e.Job == nil && n.Attr("messageRef") != "":
		publish := cmp.Or(extension(n, "publishMessage"), s.zeebe("publishMessage"))
		e.Event = s.message(n)
		e.Event.Key = cmp.Or(s.value("the correlation key", publish.Attr("correlationKey")), e.Event.Key)
		e.Event.TimeToLive = s.time("the time to live", schedule.Duration, publish.Attr("timeToLive"))
		e.Event.MessageID = s.value("the message id", publish.Attr("messageId"))
		return
	case e.Job == nil:
		s.unimplemented("a zeebe:taskDefinition with a job type, or a messageRef for the engine to publish")
	}
	s.referent(n, "message", false)
	if e.Kind.IsEvent() {
		e.Event = &Event{Type: EventMessage}
	}
}

// code reads the code of an error or an escalation, as tag says.
func (s elementReader) code(n *xmldoc.Node, tag string, thrown bool) *Expr {
	referent, what := s.referent(n, tag, thrown), "the "+tag+" code"
	text := referent.Attr(tag + "Code")
	switch {
	case referent == nil:
		return nil
	case thrown:
		return s.required(what, text, "set "+tag+"Code on the <"+tag+">")
	case strings.HasPrefix(strings.TrimSpace(text), "="):
		s.problem(codeInvalidValue, "%s %.80q is FEEL, but a catch event needs a literal; write the code itself, or leave it out to catch all", what, text)
	}
	return s.value(what, text)
}

func (s elementReader) readSignal(event *Event, n *xmldoc.Node, thrown bool) {
	signal := s.referent(n, "signal", true)
	if signal == nil {
		return
	}
	event.Name = s.name("the signal name", signal.Attr("name"), "set name on the <signal>")
	name, _ := event.Name.Literal()
	kind, builtin := strings.CutPrefix(name, builtinPrefix)
	known := []string{"resource.saved", "resource.activated", "resource.deactivated", "resource.archived", "resource.deleted", "resource.restored", "entity.transitioned"}
	switch {
	case !builtin:
	case !slices.Contains(known, kind):
		s.problem(codeUnknownBuiltin, "the signal %q is not built in; use mortise: with one of %s, or drop the prefix", name, strings.Join(known, ", "))
	case thrown:
		s.problem(codeUnknownBuiltin, "only the engine sends the signal %q; change the resource with a service task instead", name)
	default:
		event.Filter = s.filter(kind, signal)
	}
}

// filter takes each property from the event, or else from its signal.
func (s elementReader) filter(kind string, signal *xmldoc.Node) *Filter {
	own, shared := entries(s.zeebe("properties"), "property", "name"), entries(extension(signal, "properties"), "property", "name")
	property := func(name string) string { return cmp.Or(own[name], shared[name]) }
	for _, name := range []string{"type", "channel"} {
		if text := property(name); strings.HasPrefix(text, "=") {
			s.problem(codeInvalidValue, "the property %s cannot be FEEL; write a literal, or test event.%s in the property condition", name, name)
		} else if text != "" {
			s.identifier("the property "+name, text)
		}
	}
	return &Filter{
		Kind: kind, Type: property("type"), Channel: property("channel"),
		ID:        s.value("the property id", property("id")),
		Condition: s.condition("the property condition", &xmldoc.Node{Text: property("condition")}),
	}
}

func (s elementReader) timer(n *xmldoc.Node) *Timer {
	var timer *Timer
	for kind, tag := range []string{schedule.Date: "timeDate", schedule.Duration: "timeDuration", schedule.Cycle: "timeCycle"} {
		value := s.time("the timer", schedule.Kind(kind), n.Child(nsBPMN, tag).Trimmed())
		if value == nil {
			continue
		}
		if timer != nil {
			s.problem(codeInvalidTimer, "the timer has both a %s and a %s; keep one", timer.Kind, schedule.Kind(kind))
		}
		timer = &Timer{Kind: schedule.Kind(kind), Value: value}
	}
	if timer == nil {
		s.problem(codeInvalidTimer, "the timer is empty; give it a <timeDate>, a <timeDuration> or a <timeCycle>")
	}
	return timer
}

// time is value for one whose literal must be a date, a duration or a cycle.
func (s elementReader) time(what string, kind schedule.Kind, text string) *Expr {
	e := s.value(what, strings.TrimSpace(text))
	if literal, ok := e.Literal(); ok && literal[0] != '=' && !isCamunda7Expression(literal) {
		// Any fixed time will do to find out whether the text can be read.
		if _, err := schedule.Parse(kind, literal, time.Unix(0, 0)); err != nil {
			s.problem(codeInvalidTimer, "%s cannot be read: %v", what, err)
		}
	}
	return e
}
