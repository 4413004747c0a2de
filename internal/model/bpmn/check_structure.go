package bpmn

import "slices"

// check reports what is wrong with how an element is connected.
func (s elementReader) check(e *Element) {
	if e.Kind.IsScope() {
		s.checkStarts(e)
		s.checkCompetingEvents(e.Starts)
		var triggers []*Element
		for _, sub := range e.EventSubProcesses {
			triggers = append(triggers, sub.Starts...)
		}
		s.checkCompetingEvents(triggers)
		s.checkReachable(e)
		s.checkKeys(e)
	}
	s.checkCompetingEvents(e.Boundaries)
	s.checkOutgoing(e)
	s.checkCancel(e)
	if e.Kind == KindEventBasedGateway {
		s.checkEventGateway(e)
	}
	if e.Instantiate && e.Kind == KindEventBasedGateway && (len(e.Incoming) > 0 || e.Parent.Kind != KindProcess) {
		s.problem(codeEventGateway, "a gateway that starts its process cannot have an incoming flow or be in a sub-process; remove instantiate")
	}
	// Camunda 8 ignores this flag on a receive task.
	if e.Instantiate && e.Kind == KindReceiveTask && len(e.Incoming) > 0 && !s.camunda8 {
		s.problem(codeFlowNotAllowed, "a receive task that starts its process cannot have an incoming flow; remove the flow, or instantiate")
	}
	if e.TriggeredByEvent {
		s.checkEventSubProcess(e)
	}
	if e.Parent == nil && !s.camunda8 && s.node.Attr("processType") == "Public" && s.flag(s.node, "isExecutable", false) {
		s.problem(codeNotExecutable, `a public process only shows what others see of it, and cannot be executable; set processType="Private"`)
	}
}

func (s elementReader) checkEventSubProcess(e *Element) {
	if e.MultiInstance != nil || e.Loop != nil {
		s.problem(codeUnsupported, "an event sub-process runs once for each event, and cannot repeat; put the marker on a sub-process inside it")
	}
	if e.Parent.Kind == KindProcess && e.Parent.Compensation == e {
		s.problem(codeUnsupported, "a whole process is never compensated, so this would never run; move it into a sub-process, or give the call activity a handler")
	}
}

// checkFlow reports a flow at an element that takes none.
func (s elementReader) checkFlow(f *Flow) {
	if what := refusesFlow(f.Source, true); what != "" {
		s.problem(codeFlowNotAllowed, "it leaves %q, and no sequence flow can leave %s; remove the flow", f.Source.ID, what)
	}
	if what := refusesFlow(f.Target, false); what != "" {
		s.problem(codeFlowNotAllowed, "it leads to %q, and no sequence flow can lead to %s; remove the flow", f.Target.ID, what)
	}
}

// refusesFlow says what e is, if that keeps a flow from leaving or entering it.
func refusesFlow(e *Element, leaving bool) string {
	switch {
	case e.TriggeredByEvent:
		return "an event sub-process"
	case e.ForCompensation:
		return "a compensation activity"
	case e.Kind == KindBoundaryEvent && e.EventType() == EventCompensation:
		return "a compensation boundary event"
	case leaving && e.Kind == KindEndEvent:
		return "an end event"
	case leaving && e.Kind == KindIntermediateThrowEvent && e.EventType() == EventLink:
		return "a link throw event"
	case leaving:
		return ""
	case e.Kind == KindStartEvent:
		return "a start event"
	case e.Kind == KindBoundaryEvent:
		return "a boundary event"
	case !needsFlow(e):
		return "a link catch event"
	}
	return ""
}

func (s elementReader) checkOutgoing(e *Element) {
	if e.Parent == nil || refusesFlow(e, true) != "" {
		return
	}
	// A path may end at any activity, and in an ad-hoc sub-process anywhere.
	mayEnd := e.Kind.IsActivity() || e.Kind == KindStartEvent || e.Parent.AdHoc != nil || s.camunda8
	switch {
	case len(e.Outgoing) == 0 && (e.Kind == KindBoundaryEvent || !mayEnd):
		s.problem(codeMissingFlow, "no sequence flow leaves this %s; add one, to an end event if the path is to end", e.Kind)
	case len(e.Outgoing) == 1 && e.Outgoing[0].Condition != nil && !e.Kind.IsGateway() && !s.camunda8:
		s.problem(codeMissingFlow, "its only outgoing flow has a condition, so nothing can follow if that is false; add a default flow")
	}
}

func (s elementReader) checkStarts(scope *Element) {
	has := func(kind func(Kind) bool) bool {
		return slices.ContainsFunc(scope.Children, func(e *Element) bool { return kind(e.Kind) })
	}
	plain := 0
	for _, e := range scope.Starts {
		if e.Event == nil {
			plain++
		}
	}
	switch {
	case scope.AdHoc != nil:
		if !has(Kind.IsActivity) {
			s.problem(codeMissingValue, "an ad-hoc sub-process needs something to activate; add an activity")
		}
	case scope.TriggeredByEvent && len(scope.Starts) != 1:
		s.problem(codeStartEvents, "it has %d start events; an event sub-process needs exactly one", len(scope.Starts))
	case plain > 1:
		s.problem(codeStartEvents, "it has %d start events without a trigger, and could begin at any; keep one, and split with a gateway", plain)
	case len(scope.Starts) > 0:
	case len(scope.Entries) == 0 || has(func(k Kind) bool { return k == KindEndEvent }):
		s.problem(codeStartEvents, "this %s has no start event; add one", scope.Kind)
	}
}

// checkReachable reports the head of each path that no token can take. Camunda 8
// lets such sketches lie beside the process, so its files are not checked.
func (s elementReader) checkReachable(scope *Element) {
	if s.camunda8 || scope.AdHoc != nil {
		return
	}
	reached := map[*Element]bool{}
	for _, e := range slices.Concat(scope.Starts, scope.Entries) {
		reached[e] = true
	}
	for _, e := range scope.Children {
		reached[e.Link] = true
	}
	for _, e := range scope.Children {
		switch {
		case reached[e] || len(e.Incoming) > 0 || e.Instantiate:
		case needsFlow(e):
			s.sites[e].problem(codeUnreachable, "no sequence flow leads to this %s, so it would never run; connect it, or remove it", e.Kind)
		case e.Kind == KindIntermediateCatchEvent:
			s.sites[e].problem(codeLink, "no throw event directly in %q has the link name %q; add one, or correct the name", scope.ID, e.Event.Name.Source())
		}
	}
}

// checkCalls reports a call that is sure to fail, to a process of the same file.
func (r *reader) checkCalls() {
	if r.camunda8 {
		return
	}
	triggeredOnly := map[string]bool{}
	for _, p := range r.doc.Processes {
		starts := p.Root.Starts
		triggeredOnly[p.ID] = p.Executable && len(starts) > 0 && !slices.ContainsFunc(starts, func(e *Element) bool { return e.Event == nil })
	}
	for _, p := range r.doc.Processes {
		for _, e := range p.Elements {
			if p.Executable && e.Call != nil && triggeredOnly[e.Call.ProcessID.Source()] {
				r.sites[e].problem(codeStartEvents, "it calls %q, which only events can start; give that process a start event without a trigger", e.Call.ProcessID.Source())
			}
		}
	}
}
