package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

func noneStart(scope *bpmn.Element) *bpmn.Element {
	for _, start := range scope.Starts {
		if start.Event == nil {
			return start
		}
	}
	return nil
}

// beginScope starts the first children of a process, a sub-process or an activation.
func (in *Instance) beginScope(t *token) {
	t.phase = running
	if t.triggered {
		in.wakeDormant(t)
	} else if start := noneStart(t.element); start != nil {
		in.activate(t, start)
	} else {
		for _, e := range t.element.Entries {
			in.activate(t, e)
		}
	}
}

func (in *Instance) wakeDormant(t *token) {
	for child := range in.children(t) {
		if child.phase == dormant {
			in.resume(child, entering)
		}
	}
}

// beginAt makes a scope that has not begun yet start at an event that has happened.
func (in *Instance) beginAt(scope *token, start *bpmn.Element, payload []variable) {
	t := in.add(scope, start, roleElement, dormant)
	scope.triggered, t.triggered = true, true
	in.deliver(t, payload)
}

// startEventSubProcess runs the event sub-process that begins with start.
func (in *Instance) startEventSubProcess(scope *token, start *bpmn.Element, payload []variable) {
	t := in.add(scope, start.Parent, roleElement, entering)
	if isAgent(scope.element) {
		in.hideAgent(scope.element, t)
	}
	in.wake(t)
	in.beginAt(t, start, payload)
}

// interrupt ends everything in a scope, and all of its waits but those of its
// boundary events. The scope completes once it is empty.
func (in *Instance) interrupt(scope *token) {
	for _, id := range slices.Clone(scope.waits) {
		// Closing a wait closes its incident too.
		if w, ok := in.node(id).(*wait); ok && w.element.Kind != bpmn.KindBoundaryEvent {
			in.close(w, true)
		}
	}
	scope.phase, scope.paused, scope.interrupted, scope.unarmed = running, false, true, false
	in.tearDownChildren(scope)
}
