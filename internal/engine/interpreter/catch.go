package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// awaitable reports whether e's event comes through a wait. Errors and escalations need
// none: the thrower searches its enclosing scopes for a catcher.
func awaitable(e *bpmn.Element) bool {
	switch e.EventType() {
	case bpmn.EventMessage, bpmn.EventTimer, bpmn.EventSignal, bpmn.EventConditional:
		return true
	default:
		return false
	}
}

// triggersOf returns the boundary events and the start events of event
// sub-processes that a token listens for while it is active.
func triggersOf(e *bpmn.Element, r role) (triggers []*bpmn.Element) {
	if r == roleElement || r == roleBody {
		for _, boundary := range e.Boundaries {
			if awaitable(boundary) {
				triggers = append(triggers, boundary)
			}
		}
	}
	if r == roleElement || r == roleIteration {
		for _, sub := range e.EventSubProcesses {
			if awaitable(sub.Starts[0]) {
				triggers = append(triggers, sub.Starts[0])
			}
		}
	}
	return triggers
}

func isTrigger(e *bpmn.Element) bool {
	return e.Kind == bpmn.KindBoundaryEvent || e.Kind == bpmn.KindStartEvent
}

func isStartEvent(e *bpmn.Element) bool { return e.Kind == bpmn.KindStartEvent }

// armTriggers arms the boundary events of t, and its event sub-processes unless its
// start event has yet to write variables that they may read.
func (in *Instance) armTriggers(t *token) error {
	triggers := triggersOf(t.element, t.role)
	t.unarmed = slices.ContainsFunc(triggers, isStartEvent) && in.startWrites(t)
	if t.unarmed {
		triggers = slices.DeleteFunc(triggers, isStartEvent)
	}
	return in.arm(t, triggers)
}

// startWrites reports whether a scope begins at an event that sets variables as it ends.
func (in *Instance) startWrites(scope *token) bool {
	start := noneStart(scope.element)
	if scope.triggered {
		start = nil
		if t := in.startToken(scope); t != nil {
			start = t.element
		}
	}
	return start != nil && len(start.Outputs)+len(start.EndListeners) > 0
}

// startToken returns the token at which a scope began, while that is active.
func (in *Instance) startToken(scope *token) *token {
	if scope.first == 0 {
		return nil
	}
	t := in.token(scope.first)
	if slices.Contains(scope.element.Starts, t.element) && (t.triggered || isStartEvent(t.element)) {
		return t
	}
	return nil
}

// armEventSubProcesses arms what armTriggers left out.
func (in *Instance) armEventSubProcesses(scope *token) error {
	in.followMigration(scope)
	err := in.arm(scope, slices.DeleteFunc(triggersOf(scope.element, scope.role), func(e *bpmn.Element) bool { return !isStartEvent(e) }))
	scope.unarmed = err != nil
	return err
}

// arm opens a wait for each event, or for none if one of them fails.
func (in *Instance) arm(t *token, events []*bpmn.Element) error {
	if t.triggered && !t.element.Kind.IsScope() {
		return nil
	}
	waits := make([]*wait, len(events))
	for i, event := range events {
		var err error
		if waits[i], err = in.visibleFrom(t).waitFor(event); err != nil {
			return err
		}
	}
	for _, w := range waits {
		in.open(t, w)
	}
	return nil
}

// waitFor evaluates what an event waits for.
func (s visibleVariables) waitFor(e *bpmn.Element) (w *wait, err error) {
	w = &wait{element: e}
	event := e.Event
	switch event.Type {
	case bpmn.EventMessage:
		w.kind = WaitMessage
		w.name, w.key, err = s.address(event)
	case bpmn.EventSignal:
		w.kind = WaitSignal
		w.name, err = s.identifier("signal name", event.Name)
		if err == nil && event.Filter != nil {
			w.key, err = s.identifier("id in the filter", event.Filter.ID)
		}
	case bpmn.EventTimer:
		w.kind = WaitTimer
		err = s.setTimer(w, event.Timer)
	default:
		w.kind = waitCondition
	}
	return w, err
}

// address evaluates a message's name and its key, which may be empty.
func (s visibleVariables) address(event *bpmn.Event) (name, key string, err error) {
	if name, err = s.identifier("message name", event.Name); err != nil {
		return "", "", err
	}
	if key, err = s.text("correlation key", event.Key, false); err != nil {
		return "", "", err
	}
	return name, key, s.in.env.Limits.OptionalIdentifier("correlation key", key)
}

func (w *wait) repeats() bool {
	return isTrigger(w.element) && !w.element.Interrupting && (w.kind != WaitTimer || len(w.cycle) > 0)
}

// fire takes the event that w waits for.
func (in *Instance) fire(w *wait, payload []variable) {
	t := in.token(w.token)
	in.followMigration(t)
	if !slices.Contains(t.waits, w.id) {
		return
	}
	if w.element == t.element {
		in.answer(t, w, payload)
		return
	}
	if !w.repeats() || w.kind == WaitTimer && !in.reschedule(w) {
		in.close(w, false)
	}
	if isTrigger(w.element) {
		in.trigger(t, w.element, payload)
	} else {
		in.decide(t, w.element, payload)
	}
}

// trigger starts a boundary event of t, or an event sub-process in it.
func (in *Instance) trigger(t *token, event *bpmn.Element, payload []variable) {
	if event.Kind == bpmn.KindBoundaryEvent {
		if interrupts(event) {
			in.tearDownToken(t, false)
		}
		in.enterEvent(in.token(t.parent), event, payload)
		return
	}
	if interrupts(event) {
		in.interrupt(t)
	}
	in.startEventSubProcess(t, event, payload)
}

func interrupts(event *bpmn.Element) bool {
	return event.Interrupting || event.EventType() == bpmn.EventError || event.EventType() == bpmn.EventCancel
}

// enterEvent puts a token on an event that has occurred.
func (in *Instance) enterEvent(scope *token, event *bpmn.Element, payload []variable) {
	t := in.add(scope, event, roleElement, entering)
	t.triggered = true
	in.wake(t)
	in.deliver(t, payload)
}
