package bpmn

import (
	"slices"
	"strings"
)

// checkPosition reports whether BPMN allows an event of type t where e stands.
func (s elementReader) checkPosition(e *Element, t EventType) bool {
	place, allowed := position(e)
	if len(allowed) == 0 {
		s.problem(codeEventNotAllowed, "an ad-hoc sub-process has no start or end events; remove this one")
		return false
	}
	if !slices.Contains(allowed, t) {
		names := make([]string, len(allowed))
		for i, a := range allowed {
			names[i] = a.String()
		}
		s.problem(codeEventNotAllowed, "%s cannot be of the type %s; use one of %s", place, t, strings.Join(names, ", "))
		return false
	}
	canInterrupt := e.Kind == KindBoundaryEvent || e.Kind == KindStartEvent && e.Parent.TriggeredByEvent
	// Modelers differ on what they write for compensation, where the flag means nothing.
	mustInterrupt := t == EventError || t == EventCancel || t == EventCompensation && !s.camunda8
	if canInterrupt && mustInterrupt && !e.Interrupting {
		s.problem(codeEventNotAllowed, "an event of the type %s cannot be non-interrupting; make it interrupting", t)
	}
	return true
}

// position describes where an event stands, and lists the types allowed there.
func position(e *Element) (string, []EventType) {
	triggers := func(more ...EventType) []EventType {
		return append([]EventType{EventMessage, EventTimer, EventSignal, EventConditional}, more...)
	}
	results := func(more ...EventType) []EventType {
		return append([]EventType{EventNone, EventMessage, EventSignal, EventEscalation, EventCompensation}, more...)
	}
	switch {
	case e.Kind == KindBoundaryEvent:
		return "a boundary event", triggers(EventError, EventEscalation, EventCompensation, EventCancel)
	case e.Kind == KindIntermediateCatchEvent:
		return "an intermediate catch event", triggers(EventLink)
	case e.Kind == KindIntermediateThrowEvent:
		return "an intermediate throw event", results(EventLink)
	case e.Parent.Kind == KindAdHocSubProcess:
		return "", nil
	case e.Kind == KindEndEvent:
		return "an end event", results(EventError, EventCancel, EventTerminate)
	case e.Parent.Kind == KindProcess:
		return "the start event of a process", triggers(EventNone)
	case e.Parent.TriggeredByEvent:
		return "the start event of an event sub-process", triggers(EventError, EventEscalation, EventCompensation)
	default:
		return "the start event of a sub-process", []EventType{EventNone}
	}
}

func (s elementReader) checkCancel(e *Element) {
	if e.EventType() != EventCancel {
		return
	}
	scope := e.Parent
	for scope.TriggeredByEvent {
		scope = scope.Parent
	}
	switch {
	case e.Kind == KindEndEvent && scope.Kind != KindTransaction:
		s.problem(codeEventNotAllowed, "a cancel end event belongs directly in a transaction; use an error or a terminate end event")
	case e.AttachedTo != nil && e.AttachedTo.Kind != KindTransaction:
		s.problem(codeEventNotAllowed, "a cancel boundary event belongs on a transaction; make %q one, or use an error event", e.AttachedTo.ID)
	}
}

// checkCompetingEvents reports events that wait at the same time for the same trigger, which only one
// of them can receive.
func (s elementReader) checkCompetingEvents(events []*Element) {
	type trigger struct {
		EventType
		name, key, code string
	}
	first := map[trigger]*Element{}
	for _, e := range events {
		switch e.EventType() {
		case EventError, EventEscalation, EventCancel, EventCompensation:
		case EventMessage:
			if e.Event.Name == nil {
				continue
			}
		default:
			continue
		}
		t := trigger{e.Event.Type, e.Event.Name.Source(), e.Event.Key.Source(), e.Event.Code.Source()}
		if other := first[t]; other == nil {
			first[t] = e
		} else if other != e {
			s.sites[e].problem(codeAmbiguousEvent, "%q catches the same %s at the same time; remove one of the two, or make them differ", other.ID, t.EventType)
		}
	}
}

// checkKeys reports each wait for a message that could not tell instances apart.
// Plain BPMN has no place for a key, and a message that the file sends to itself
// without one needs none.
func (s elementReader) checkKeys(scope *Element) {
	if !s.camunda8 {
		return
	}
	starts := map[*Element]bool{}
	for _, e := range scope.Starts {
		starts[e] = scope.Kind == KindProcess
	}
	for _, e := range scope.Children {
		if e.EventType() != EventMessage || e.Event.Name == nil || e.Event.Key != nil || starts[e] || e.Kind.IsThrow() || e.Kind == KindSendTask {
			continue
		}
		at := s.sites[e]
		if ref := at.ownDefinition(EventMessage).Attr("messageRef") + at.node.Attr("messageRef"); !s.sent[localName(ref)] {
			at.problem(codeMissingValue, "the message %q has no correlation key; add a zeebe:subscription with a correlationKey to it", e.Event.Name.Source())
		}
	}
}

func (s elementReader) checkEventGateway(gateway *Element) {
	if len(gateway.Outgoing) < 2 {
		s.problem(codeEventGateway, "an event-based gateway needs two or more outgoing flows; add one, or remove the gateway")
	}
	var targets []*Element
	var tasks, messageEvents bool
	for _, f := range gateway.Outgoing {
		e := f.Target
		targets = append(targets, e)
		tasks = tasks || e.Kind == KindReceiveTask
		messageEvents = messageEvents || e.Kind == KindIntermediateCatchEvent && e.EventType() == EventMessage
		switch {
		case e.Kind != KindReceiveTask && e.Kind != KindIntermediateCatchEvent:
			s.problem(codeEventGateway, "it leads to the %s %q; only catch events and receive tasks can follow an event-based gateway", e.Kind, e.ID)
		case len(e.Incoming) > 1:
			s.problem(codeEventGateway, "%q follows it and has another incoming flow; give that flow an event of its own", e.ID)
		case len(e.Boundaries) > 0 || e.MultiInstance != nil || e.Loop != nil:
			s.problem(codeEventGateway, "the receive task %q follows it, and so cannot have boundary events or repeat; remove them", e.ID)
		}
	}
	if tasks && messageEvents {
		s.problem(codeEventGateway, "both receive tasks and message events follow it; use one of the two for all messages")
	}
	if !gateway.Instantiate {
		s.checkCompetingEvents(targets)
	}
}
