package interpreter

import (
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// catcher is where an error or an escalation goes. Host is nil if it is caught by
// the instance's caller.
type catcher struct {
	host         *token
	event        *bpmn.Element
	interrupting bool
}

// findCatcher looks from t outwards: in each scope at its event sub-processes and
// then at its boundary events, and last at the caller.
func (in *Instance) findCatcher(t *token, escalation bool, code string) (catcher, bool) {
	if isAwaited(t) && !escalation { // the handler's code gets it
		return catcher{t, t.element, true}, true
	}
	want := bpmn.EventError
	if escalation {
		want = bpmn.EventEscalation
	}
	var from *bpmn.Element
	for at := range in.lineage(t) {
		if in.isLeftOver(at) {
			break
		}
		var starts []*bpmn.Element
		if at.works() && at.phase == running && !at.interrupted {
			for _, sub := range at.element.EventSubProcesses {
				if sub != from {
					starts = append(starts, sub.Starts[0])
				}
			}
		}
		event := bestMatch(starts, want, code)
		if event == nil && at.inFlow() {
			event = bestMatch(at.element.Boundaries, want, code)
		}
		if event != nil {
			return catcher{at, event, interrupts(event)}, true
		}
		from = at.element
	}
	if in.env.CallerCatches == nil || in.err != nil {
		return catcher{}, false
	}
	caught, interrupting, err := in.env.CallerCatches(escalation, code)
	in.fail(err)
	return catcher{interrupting: interrupting || !escalation}, caught
}

// bestMatch returns the event with that code, or else the first that catches all.
func bestMatch(events []*bpmn.Element, want bpmn.EventType, code string) (catchAll *bpmn.Element) {
	for _, e := range events {
		if e.EventType() != want {
			continue
		}
		caught, _ := e.Event.Code.Literal()
		switch {
		case caught == "" && catchAll == nil:
			catchAll = e
		case caught != "" && caught == code:
			return e
		}
	}
	return catchAll
}

// handOver gives what was thrown to its catcher. Payload is thrown.Variables, checked.
func (in *Instance) handOver(from *token, to catcher, thrown Throw, payload []variable) {
	if to.host != nil {
		in.emit(Traced{Type: TraceCaught, Token: to.host.id, Element: to.event.ID, Code: thrown.Code, Message: thrown.Message, Source: from.element.ID})
		if isAwaited(to.host) {
			in.endAwait(to.host, Journaled{Event: JournalThrown, Code: thrown.Code, Message: thrown.Message, Value: in.objectOf(payload)})
			return
		}
		in.trigger(to.host, to.event, payload)
		return
	}
	in.emit(Raised{thrown.Escalation, thrown.Code, thrown.Message, thrown.Variables, to.interrupting})
	if to.interrupting {
		in.cancel()
	}
}

func unhandled(code, message string) error {
	if message != "" {
		message = ": " + message
	}
	return fault.New(CodeUnhandledError, "nothing catches the error %q%s", code, message)
}

// throwCode does the work of an error or escalation throw event.
func (in *Instance) throwCode(t *token) error {
	event := t.element.Event
	code, err := in.visibleFrom(t).text(event.Type.String()+" code", event.Code, false)
	if err != nil {
		return err
	}
	thrown := Throw{Escalation: event.Type == bpmn.EventEscalation, Code: code}
	to, caught := in.findCatcher(t, thrown.Escalation, code)
	switch {
	case !caught && !thrown.Escalation:
		return unhandled(code, "")
	case !to.interrupting || !caught:
		t.phase = completing
	default:
		// The event completes, but its scope ends before any flow is taken.
		if err := in.mapOutputs(t); err != nil {
			return err
		}
		in.finish(t)
	}
	if caught {
		in.handOver(t, to, thrown, nil)
	}
	return nil
}

func (c Throw) apply(in *Instance) error {
	w, t, err := in.answerable(c.Wait)
	if err != nil {
		return err
	}
	if w.kind != WaitCall && (c.Escalation || w.kind != WaitJob && w.kind != WaitDecision && w.kind != WaitTask) {
		return fault.New(fault.InvalidRequest, "the %s at %q cannot throw that", w.kind, w.element.ID)
	}
	payload, err := in.newVariables(c.Variables)
	if err != nil {
		return err
	}
	var to catcher
	caught := false
	if w.listener != taskCanceling { // its task has left the flow
		to, caught = in.findCatcher(t, c.Escalation, c.Code)
	}
	switch {
	case caught:
		// A call is withdrawn by the interruption, if there is one.
		if w.kind != WaitCall {
			in.closeWith(w, false, c.Code, c.Message)
		}
		in.handOver(t, to, c, payload)
	case c.Escalation:
	case w.kind == WaitJob && strings.HasPrefix(w.name, "mortise:resource."):
		in.blockWithIncident(w, c.Code, c.Message)
	default:
		in.blockWithIncident(w, CodeUnhandledError, unhandled(c.Code, c.Message).Error())
	}
	return nil
}

// Catches says whether an error or escalation from the child of a call would be
// caught, in this instance or through env.CallerCatches. A call that is no longer
// open catches nothing.
func (in *Instance) Catches(call ID, escalation bool, code string, env Env) (caught, interrupting bool, err error) {
	err = in.with(env, func() error {
		if _, t, refusal := in.answerable(call); refusal == nil {
			var to catcher
			to, caught = in.findCatcher(t, escalation, code)
			interrupting = caught && to.interrupting
		}
		return nil
	})
	return caught && err == nil, interrupting && err == nil, err
}
