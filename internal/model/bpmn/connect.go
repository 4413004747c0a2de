package bpmn

import (
	"cmp"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// attach joins a boundary event to its activity.
func (s elementReader) attach(e *Element) {
	if e.Kind != KindBoundaryEvent {
		return
	}
	n := s.resolve("attachedToRef", s.node.Attr("attachedToRef"), activityTags())
	host := s.elements[n]
	switch {
	case n == nil:
	case host == nil || host.Parent != e.Parent:
		s.problem(codeBadReference, "it is attached to %q, which is in another scope; move the event beside its activity", n.Attr("id"))
	case host.TriggeredByEvent:
		s.problem(codeEventNotAllowed, "an event sub-process cannot have a boundary event; attach it to an activity")
	default:
		e.AttachedTo = host
		host.Boundaries = append(host.Boundaries, e)
	}
}

// connect resolves what an element refers to, once flows and boundaries are known.
func (s elementReader) connect(e *Element) {
	if ref := s.node.Attr("default"); ref != "" && e.Default == nil {
		s.problem(codeBadReference, "its default flow %q is not one of its outgoing flows; choose one that is", ref)
	}
	switch {
	case e.Kind.IsScope():
		s.connectStarts(e)
		s.connectLinks(e)
	case e.EventType() != EventCompensation:
	case e.Kind == KindBoundaryEvent:
		s.connectHandler(e)
	case e.Kind.IsThrow():
		s.connectCompensated(e)
	case e.Parent.TriggeredByEvent && e.Parent.Parent.Compensation == nil:
		// A handler on the boundary, read before or after this, takes precedence.
		e.Parent.Parent.Compensation = e.Parent
	}
}

func (s elementReader) connectStarts(scope *Element) {
	var entries []*Element
	for _, e := range scope.Children {
		switch {
		case e.Kind == KindStartEvent:
			scope.Starts = append(scope.Starts, e)
		case len(e.Incoming) > 0 || !needsFlow(e):
		case e.Instantiate && scope.Kind == KindProcess && e.Kind == KindReceiveTask:
			scope.Starts = append(scope.Starts, e)
		case e.Instantiate && scope.Kind == KindProcess:
			for _, f := range e.Outgoing {
				scope.Starts = append(scope.Starts, f.Target)
			}
		default:
			entries = append(entries, e)
		}
	}
	switch {
	case scope.AdHoc != nil:
		scope.AdHoc.Activatable = entries
	case len(scope.Starts) == 0:
		scope.Entries = slices.DeleteFunc(entries, func(e *Element) bool { return e.Kind.IsEvent() })
	}
	for _, e := range scope.Starts {
		if scope.Kind == KindProcess && e.Event != nil {
			// The message that starts an instance brings its own key.
			e.Event.Key = nil
		}
	}
}

// needsFlow reports whether a token can come to e by a sequence flow only.
func needsFlow(e *Element) bool {
	switch {
	case e.Kind == KindStartEvent, e.Kind == KindBoundaryEvent, e.TriggeredByEvent, e.ForCompensation:
		return false
	default:
		return e.Kind != KindIntermediateCatchEvent || e.EventType() != EventLink
	}
}

// connectLinks pairs the link events directly in a scope by name, or else by
// the throw event's <target>.
func (s elementReader) connectLinks(scope *Element) {
	byName, byDefinition := map[string]*Element{}, map[*xmldoc.Node]*Element{}
	for _, e := range scope.Children {
		if e.Kind != KindIntermediateCatchEvent || e.EventType() != EventLink {
			continue
		}
		name := e.Event.Name.Source()
		if other := byName[name]; other != nil {
			s.sites[e].problem(codeLink, "%q catches the link %q too; give each catch event its own link name", other.ID, name)
		}
		if name != "" {
			byName[name] = e
		}
		byDefinition[s.sites[e].ownDefinition(EventLink)] = e
	}
	delete(byDefinition, nil)
	for _, e := range scope.Children {
		if e.Kind != KindIntermediateThrowEvent || e.EventType() != EventLink {
			continue
		}
		at, name := s.sites[e], e.Event.Name.Source()
		target := s.find(at.ownDefinition(EventLink).Child(nsBPMN, "target").Trimmed())
		e.Link = cmp.Or(byName[name], byDefinition[target])
		if e.Link == nil {
			at.problem(codeLink, "no catch event directly in %q has the link name %q; add one, or correct the name", scope.ID, name)
		}
	}
}

// ownDefinition returns the element's event definition of a type, or nil.
func (s elementReader) ownDefinition(t EventType) *xmldoc.Node {
	return cmp.Or(s.node.Child(nsBPMN, eventDefinitionTags()[t-1]), s.find(s.node.Child(nsBPMN, "eventDefinitionRef").Trimmed()))
}

// connectHandler finds the activity that a compensation boundary event is associated with.
func (s elementReader) connectHandler(boundary *Element) {
	var handlers []*Element
	for _, id := range s.associations[boundary.ID] {
		if e := s.elements[s.nodes[id]]; e != nil && e.Kind.IsActivity() {
			handlers = append(handlers, e)
		}
	}
	handlers = slices.Compact(handlers)
	if len(handlers) != 1 {
		s.problem(codeCompensation, "it is associated with %d activities; draw one association, to the activity that undoes the work", len(handlers))
		return
	}
	handler := handlers[0]
	switch {
	case !handler.ForCompensation || handler.TriggeredByEvent:
		s.problem(codeCompensation, `its handler %q is not a compensation activity; set isForCompensation="true" on it`, handler.ID)
	case handler.Parent != boundary.Parent:
		s.problem(codeCompensation, "its handler %q is in another scope; move the handler beside the activity", handler.ID)
	case handler == boundary.AttachedTo:
		s.problem(codeCompensation, "%q cannot be its own handler; associate the event with another activity", handler.ID)
	case boundary.AttachedTo != nil:
		boundary.AttachedTo.Compensation = handler
	}
}

// connectCompensated resolves the activityRef of a compensation throw event.
func (s elementReader) connectCompensated(e *Element) {
	ref := s.ownDefinition(EventCompensation).Attr("activityRef")
	if ref == "" {
		return
	}
	n := s.resolve("activityRef", ref, activityTags())
	activity := s.elements[n]
	switch {
	case n == nil:
	case activity != nil && (activity.Parent == e.Parent || e.Parent.TriggeredByEvent && activity.Parent == e.Parent.Parent):
		e.Event.Activity = activity
	default:
		s.problem(codeCompensation, "it compensates %q, which is in another scope; name an activity beside the event, or the sub-process that holds it", ref)
	}
}
