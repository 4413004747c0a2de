package interpreter

import "github.com/mortise-engine/mortise/internal/model/bpmn"

// The events of execution listeners. The words are stored.
const (
	listenStart = "start"
	listenEnd   = "end"
)

// runListeners opens the job of t's next execution listener, or moves on after the last.
func (in *Instance) runListeners(t *token, listeners []*bpmn.Listener, next phase) error {
	if !t.works() || t.listener >= len(listeners) {
		t.listener, t.phase = 0, next
		return nil
	}
	return in.openListener(t, listeners[t.listener])
}

func (in *Instance) openListener(t *token, l *bpmn.Listener) error {
	t.paused = true
	return in.openJob(t, &l.Job, l.Event)
}

// answerListener takes the result of an execution listener. That of a start
// listener is local like an input, and that of an end listener leaves like an output.
func (in *Instance) answerListener(t *token, w *wait, result []variable) {
	in.close(w, false)
	t.listener++
	in.resume(t, t.phase)
	if w.listener == listenStart {
		in.setLocal(t, result)
	} else {
		in.propagate(t, in.outside(t), result)
	}
}

// listenersOf returns the list that a token's listener index refers to during an event.
func listenersOf(e *bpmn.Element, event string) []*bpmn.Listener {
	switch {
	case event == listenStart:
		return e.StartListeners
	case event == listenEnd:
		return e.EndListeners
	case e.UserTask != nil:
		return e.UserTask.Listeners
	default:
		return nil
	}
}

func (in *Instance) describeListener(d *Wait) {
	t := in.token(d.Token)
	if listeners := listenersOf(t.element, d.Listener); t.listener < len(listeners) && len(listeners[t.listener].Headers) > 0 {
		d.Headers = listeners[t.listener].Headers
	}
	if t.change != nil {
		d.Task, d.Event = new(t.change.task), in.describeChange(t)
	}
}
