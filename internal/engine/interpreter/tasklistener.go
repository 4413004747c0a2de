package interpreter

import (
	"cmp"
	"slices"
	"strings"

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
	// withOrigin comes before the stored event of a change that has more than those of format 1.
	withOrigin = "+"
)

func isTaskEvent(event string) bool { return event != "" && event != listenStart && event != listenEnd }

func hasListener(e *bpmn.Element, event string) bool {
	return slices.ContainsFunc(listenersOf(e, event), func(l *bpmn.Listener) bool { return l.Event == event })
}

// taskChange is a change to a user task that its listeners have yet to agree to.
type taskChange struct {
	event string
	task  TaskInfo
	// result is what the task is being completed or updated with. Local is as in [SetVariables].
	result variables
	local  bool
	// edits is as in [Complete]. Outward is what they change around the task, which is worked
	// out just before the commit, and so is never stored.
	edits   []string
	outward []variable
	// shared has the paths of the fields whose answers would meet those of other iterations.
	shared [][]string
	// base is nil unless the result is to be merged. See [Complete].
	base *variables
	// wait is the task's, which is not open yet or any more for creating and canceling. It
	// is 0 in a change of format 1.
	wait   ID
	action string
}

func (ch *taskChange) code(c *codec) {
	event := withOrigin + ch.event
	c.text(&event)
	event, hasOrigin := strings.CutPrefix(event, withOrigin)
	ch.event = event
	if hasOrigin {
		number(c, &ch.wait)
		c.text(&ch.action)
		c.flags(&ch.local)
		list(c, &ch.edits, (*codec).text)
		list(c, &ch.shared, func(c *codec, path *[]string) {
			list(c, path, (*codec).text)
			c.require(len(*path) > 0, "field")
		})
		optional(c, &ch.base, (*variables).code)
		c.require(ch.wait >= 0, "task")
	}
	codeTask(&ch.task, c)
	ch.result.code(c)
}

func (in *Instance) beginChange(t *token, change *taskChange) {
	t.change, t.listener = change, 0
	if !hasListener(t.element, change.event) {
		in.commitChange(t)
		return
	}
	if w := in.waitOfKind(t, WaitTask); w != nil {
		pending := in.describe(w)
		pending.Completing = change.event == taskCompleting
		in.emit(Updated{Wait: pending})
	}
	in.resume(t, changing)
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
	if err := in.prepareResult(t); err != nil {
		edits := t.change.edits
		in.deny(t, err.Error())
		_ = in.refreshCopies(t, edits) // the copies only stay as they are if it fails
		return nil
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
	change, result := t.change, in.drain(&t.change.result)
	event, task, reserved, action := change.event, change.task, change.wait, change.action
	in.dropChange(t)
	if event == taskCanceling {
		in.remove(t)
		in.wake(in.token(t.parent))
		return
	}
	w := in.waitOfKind(t, WaitTask)
	if event == taskCompleting {
		w.task = &task
		in.keepAnswersApart(t, change, result)
		in.answer(t, w, result)
		if len(change.outward) > 0 {
			in.propagate(t, in.around(t), change.outward)
		}
		return
	}
	in.setByHand(t, result, change.local)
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
		w = &wait{id: reserved, kind: WaitTask, element: t.element, task: &agreed}
		in.open(t, w)
	} else {
		w.task = &agreed
		in.emit(Updated{Wait: in.describe(w)})
	}
	if assigns {
		in.beginChange(t, &taskChange{event: taskAssigning, task: task, wait: w.id, action: action})
	}
}

// AwaitsListeners reports whether a task has listeners that could deny some change.
func AwaitsListeners(e *bpmn.Element) bool {
	return hasListener(e, taskAssigning) || hasListener(e, taskUpdating) || hasListener(e, taskCompleting)
}

// describeChange says what t's listeners are asked about.
func (in *Instance) describeChange(t *token) *TaskEvent {
	after := t.change.task
	event := &TaskEvent{Wait: t.change.wait, Action: t.change.action}
	w := in.waitOfKind(t, WaitTask)
	if w == nil {
		return event
	}
	event.Wait = w.id
	note := func(name string, same bool) {
		if !same {
			event.Changed = append(event.Changed, name)
		}
	}
	note("assignee", w.task.Assignee == after.Assignee)
	note("candidateGroups", slices.Equal(w.task.CandidateGroups, after.CandidateGroups))
	note("candidateUsers", slices.Equal(w.task.CandidateUsers, after.CandidateUsers))
	note("due", w.task.Due.Equal(after.Due))
	note("followUp", w.task.FollowUp.Equal(after.FollowUp))
	note("priority", w.task.Priority == after.Priority)
	note("variables", t.change.event != taskUpdating || len(in.read(&t.change.result)) == 0)
	return event
}
