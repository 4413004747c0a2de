package interpreter

import (
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// openJob opens the job of t's element, or of its listener for an event.
func (in *Instance) openJob(t *token, job *bpmn.Job, listener string) (err error) {
	s, w := in.visibleFrom(t), &wait{kind: WaitJob, element: t.element, listener: listener}
	if w.name, err = s.identifier("job type", job.Type); err != nil {
		return err
	}
	if w.retries, err = s.whole("number of retries", job.Retries, 3); err != nil {
		return err
	}
	if w.priority, err = s.whole("job priority", job.Priority, 0); err != nil {
		return err
	}
	w.retries = max(w.retries, 1)
	in.open(t, w)
	return nil
}

func (in *Instance) runScript(t *token) error {
	script := t.element.Script
	v, err := in.visibleFrom(t).eval("script", script.Expression)
	if err != nil {
		return err
	}
	result, err := in.newValue(script.ResultVariable, v)
	if err == nil {
		in.deliver(t, []variable{{script.ResultVariable, result}})
	}
	return err
}

// callee returns the wait for the process or decision that t calls.
func (in *Instance) callee(t *token) (w *wait, err error) {
	w = &wait{kind: WaitCall, element: t.element}
	if decision := t.element.Decision; decision != nil {
		w.kind = WaitDecision
		w.name, err = in.visibleFrom(t).identifier("decision id", decision.ID)
	} else {
		w.name, err = in.visibleFrom(t).identifier("process id", t.element.Call.ProcessID)
	}
	return w, err
}

func (in *Instance) openCall(t *token) error {
	w, err := in.callee(t)
	if err == nil {
		in.open(t, w)
	}
	return err
}

// resultOf returns the variables that c gives the element of w.
func (c Complete) resultOf(w *wait) *feel.Context {
	e := w.element
	switch {
	case w.kind == WaitDecision && e.Decision.ResultVariable != "":
		result := feel.NewContext()
		result.Set(e.Decision.ResultVariable, c.Result)
		return result
	case w.kind == WaitCall && !e.Call.PropagateAllChild && len(e.Outputs) == 0:
		return nil
	default:
		return c.Variables
	}
}
