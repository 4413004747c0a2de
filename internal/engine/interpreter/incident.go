package interpreter

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// maxIncidentText bounds an incident's code and its message.
const maxIncidentText = 8 << 10

func newIncident(e *bpmn.Element, code, message string) *wait {
	return &wait{kind: WaitIncident, element: e, name: clip(code), key: clip(message)}
}

func clip(text string) string {
	if len(text) <= maxIncidentText {
		return text
	}
	return strings.ToValidUTF8(text[:maxIncidentText], "") + "…"
}

// raise pauses t in its phase, and returns the incident.
func (in *Instance) raise(t *token, cause error) ID {
	incident := newIncident(t.element, string(fault.CodeOf(cause)), cause.Error())
	t.paused = true
	in.open(t, incident)
	return incident.id
}

// blockWithIncident opens an incident that blocks w. The token's other waits stay open.
func (in *Instance) blockWithIncident(w *wait, code, message string) {
	incident := newIncident(w.element, code, message)
	incident.peer = w.id
	in.open(in.token(w.token), incident)
	w.peer = incident.id
}

func (c Fail) apply(in *Instance) error {
	w, _, err := in.answerable(c.Wait)
	if err == nil {
		in.blockWithIncident(w, c.Code, c.Message)
	}
	return err
}

func (c Resolve) apply(in *Instance) error {
	incident, t, err := in.addressed(c.Incident)
	if err != nil {
		return err
	}
	if incident.kind != WaitIncident {
		return fault.New(fault.NotFound, "wait %d is not an incident", c.Incident)
	}
	// Resolving an incident counts as a wait, so the loop limit starts again.
	in.ResetLoopCount()
	in.close(incident, false)
	if incident.peer == 0 && incident.element != t.element {
		in.armOrRaise(t, incident.element)
		return nil
	}
	if incident.peer == 0 {
		in.resume(t, t.phase)
		return nil
	}
	if w := in.wait(incident.peer); w.kind == waitCondition {
		in.recheck(w)
	} else if err := in.refresh(t, w); err != nil {
		in.blockWithIncident(w, string(fault.CodeOf(err)), err.Error())
	} else {
		in.emit(Retried{in.describeWithInput(w)})
	}
	return nil
}

// refresh evaluates again the inputs of work that the engine does itself, such as a call or
// a decision. Otherwise a retry would not see corrected variables, and would fail the same
// way.
func (in *Instance) refresh(t *token, w *wait) error {
	if w.kind == WaitTimer && len(w.cycle) > 0 {
		return in.renewCycle(w, in.env.Now)
	}
	if w.kind == WaitJob && w.listener == "" && isAgent(t.element) {
		return in.refreshAgent(t)
	}
	if !isRefreshed(t, w) {
		return nil
	}
	if !t.edited && !replacesItem(t.element) {
		t.vars.list = slices.DeleteFunc(in.edit(&t.vars), func(v variable) bool {
			if !isInput(t.element, v.name) {
				return false
			}
			in.dropBlob(&v.blob)
			return true
		})
		if err := in.mapInputs(t); err != nil {
			return err
		}
	}
	if w.kind == WaitJob {
		return nil
	}
	callee, err := in.callee(t)
	if err == nil {
		w.name = callee.name
	}
	return err
}

// isRefreshed reports whether w is for the engine's own work.
func isRefreshed(t *token, w *wait) bool {
	builtIn := w.kind == WaitJob && w.listener == "" && t.element.AdHoc == nil && bpmn.IsBuiltInJob(w.name)
	return builtIn || w.kind == WaitCall || w.kind == WaitDecision
}
