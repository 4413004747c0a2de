package exec

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/schedule"
)

// maxTimerBytes bounds the text of a timer, which a cycle stores.
const maxTimerBytes = 1 << 10

// awaitable reports whether e's event comes through a wait. Errors and the like
// are found by looking up from where they are thrown.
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

// arm opens a wait for each event, or for none if one of them fails.
func (in *Instance) arm(t *token, events []*bpmn.Element) error {
	if t.triggered && !t.element.Kind.IsScope() {
		return nil
	}
	waits := make([]*wait, len(events))
	for i, event := range events {
		var err error
		if waits[i], err = in.at(t).waitFor(event); err != nil {
			return err
		}
	}
	for _, w := range waits {
		in.open(t, w)
	}
	return nil
}

// waitFor evaluates what an event waits for.
func (s sight) waitFor(e *bpmn.Element) (w *wait, err error) {
	w = &wait{element: e}
	switch event := e.Event; event.Type {
	case bpmn.EventMessage:
		w.kind = WaitMessage
		w.name, w.key, err = s.address(event)
	case bpmn.EventSignal:
		w.kind = WaitSignal
		if w.name, err = s.identifier("signal name", event.Name); err == nil && event.Filter != nil {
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
func (s sight) address(event *bpmn.Event) (name, key string, err error) {
	if name, err = s.identifier("message name", event.Name); err != nil {
		return "", "", err
	}
	if key, err = s.text("correlation key", event.Key, false); err != nil {
		return "", "", err
	}
	return name, key, s.in.env.Limits.OptionalIdentifier("correlation key", key)
}

func (s sight) setTimer(w *wait, timer *bpmn.Timer) error {
	text, err := s.temporal("timer", timer.Value, false)
	if err != nil {
		return err
	}
	if len(text) > maxTimerBytes {
		return s.mismatch("timer", timer.Value, text, "shorter text")
	}
	plan, err := schedule.Parse(timer.Kind, text, s.in.env.Now)
	if err == nil {
		err = w.setSchedule(plan)
	}
	if err != nil {
		return unusable("timer", timer.Value, err)
	}
	return nil
}

func (w *wait) setSchedule(plan schedule.Schedule) (err error) {
	w.due, w.cycle = plan.Due, nil
	if _, again := plan.Next(plan.Due); again {
		w.cycle, err = json.Marshal(plan)
	}
	return err
}

func (w *wait) repeats() bool {
	return isTrigger(w.element) && !w.element.Interrupting && (w.kind != WaitTimer || len(w.cycle) > 0)
}

// reschedule moves a cycle to its next firing, and reports whether there is one.
func (in *Instance) reschedule(w *wait) bool {
	var plan schedule.Schedule
	if err := json.Unmarshal(w.cycle, &plan); err != nil {
		in.corrupt("the schedule of wait %d: %v", w.id, err)
	}
	plan, again := plan.Next(in.env.Now)
	if !again || w.setSchedule(plan) != nil {
		return false
	}
	in.emit(Updated{in.describe(w)})
	return true
}

// fire takes the event that w waits for.
func (in *Instance) fire(w *wait, payload []variable) {
	t := in.token(w.token)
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
			in.sweepToken(t, false)
		}
		in.happened(in.token(t.parent), event, payload)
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

// happened puts a token on an event that has occurred.
func (in *Instance) happened(scope *token, event *bpmn.Element, payload []variable) {
	t := in.add(scope, event, roleElement, entering)
	t.triggered = true
	in.wake(t)
	in.deliver(t, payload)
}
