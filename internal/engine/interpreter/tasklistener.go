package interpreter

import (
	"cmp"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// The events of task listeners. The words are stored.
const (
	taskCreating   = "creating"
	taskAssigning  = "assigning"
	taskUpdating   = "updating"
	taskCompleting = "completing"
	taskCanceling  = "canceling"
	// taskMerging is how a completion that has a base is stored.
	taskMerging = "merging"
)

func isTaskEvent(event string) bool { return event != "" && event != listenStart && event != listenEnd }

func hasListener(e *bpmn.Element, event string) bool {
	return slices.ContainsFunc(listenersOf(e, event), func(l *bpmn.Listener) bool { return l.Event == event })
}

// taskChange is a change to a user task that its listeners have yet to agree to.
type taskChange struct {
	event string
	task  TaskInfo
	// result is what the task is being completed with.
	result variables
	// base is nil unless the result is to be merged. See [Complete].
	base *variables
}

func (ch *taskChange) code(c *codec) {
	event := ch.event
	if ch.base != nil {
		event = taskMerging
	}
	c.text(&event)
	codeTask(&ch.task, c)
	ch.result.code(c)
	ch.event = event
	if event == taskMerging {
		ch.event, ch.base = taskCompleting, cmp.Or(ch.base, &variables{})
		ch.base.code(c)
	}
}

func (in *Instance) beginChange(t *token, change *taskChange) {
	t.change, t.listener = change, 0
	if hasListener(t.element, change.event) {
		in.resume(t, changing)
	} else {
		in.commitChange(t)
	}
}

func (in *Instance) dropChange(t *token) {
	if t.change != nil {
		in.discard(&t.change.result)
		if t.change.base != nil {
			in.discard(t.change.base)
		}
		t.change, t.listener = nil, 0
	}
}

// runTaskListeners opens the job of the next listener, or commits after the last.
func (in *Instance) runTaskListeners(t *token) error {
	for listeners := listenersOf(t.element, t.change.event); t.listener < len(listeners); t.listener++ {
		if l := listeners[t.listener]; l.Event == t.change.event {
			return in.openListener(t, l)
		}
	}
	if t.change.base != nil {
		if refusal := in.mergeResult(t); refusal != "" {
			in.deny(t, refusal)
			return nil
		}
	}
	in.commitChange(t)
	return nil
}

func (in *Instance) answerTaskListener(t *token, w *wait, c Complete) error {
	task, err := in.corrected(t.change.task, c.Corrections)
	switch {
	case err != nil:
		return err
	case c.Variables.Len() > 0:
		return fault.New(fault.InvalidRequest, "a task listener of %q cannot set variables, only correct or deny", t.element.ID)
	case c.Denied && (w.listener == taskCreating || w.listener == taskCanceling):
		return fault.New(fault.InvalidRequest, "a %s listener of %q cannot deny", w.listener, t.element.ID)
	}
	in.close(w, false)
	if c.Denied {
		in.deny(t, cmp.Or(c.Reason, "a listener denied it, and gave no reason"))
		return nil
	}
	t.change.task = task
	t.listener++
	in.resume(t, t.phase)
	return nil
}

func (in *Instance) commitChange(t *token) {
	event, task, result := t.change.event, t.change.task, in.drain(&t.change.result)
	fromForm := t.change.base != nil
	in.dropChange(t)
	if fromForm {
		in.keepAnswersApart(t, result)
	}
	if event == taskCanceling {
		in.remove(t)
		in.wake(in.token(t.parent))
		return
	}
	w := in.waitOfKind(t, WaitTask)
	if event == taskCompleting {
		w.task = &task
		in.answer(t, w, result)
		return
	}
	// A new assignee that came with another change still needs its own listeners' consent.
	agreed, before := task, ""
	if w != nil {
		before = w.task.Assignee
	}
	assigns := event != taskAssigning && task.Assignee != before && hasListener(t.element, taskAssigning)
	if assigns {
		agreed.Assignee = before
	}
	t.phase = waiting
	if w == nil {
		in.open(t, &wait{kind: WaitTask, element: t.element, task: &agreed})
	} else {
		w.task = &agreed
		in.emit(Updated{Wait: in.describe(w)})
	}
	if assigns {
		in.beginChange(t, &taskChange{event: taskAssigning, task: task})
	}
}
