package interpreter

import (
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// wait is the stored form of a Wait. What the model says is not stored.
type wait struct {
	id, token ID
	kind      WaitKind
	element   *bpmn.Element
	// name and key hold an incident's code and message.
	name, key string
	// peer links an incident and the wait that it holds up, both ways.
	peer ID
	// queued means that a condition is in the queue.
	queued bool

	retries, priority int
	listener          string
	due               time.Time
	// cycle is the JSON of a timer's schedule, if it fires again after due.
	cycle []byte
	task  *TaskInfo
}

func (w *wait) code(c *codec) {
	distance := w.id - w.token
	number(c, &distance)
	w.token = w.id - distance
	number(c, &w.kind)
	c.require(distance > 0 && w.kind >= WaitJob && w.kind <= waitCondition, "wait")
	c.element(&w.element)
	c.text(&w.name)
	c.text(&w.key)
	number(c, &w.peer)
	switch w.kind {
	case WaitJob:
		number(c, &w.retries)
		number(c, &w.priority)
		c.text(&w.listener)
	case WaitTimer:
		c.time(&w.due)
		c.bytes(&w.cycle)
	case WaitTask:
		optional(c, &w.task, codeTask)
		c.require(w.task != nil, "task")
	case waitCondition:
		c.flags(&w.queued)
	}
}

// wait returns a wait that must exist.
func (in *Instance) wait(id ID) *wait {
	w, ok := in.node(id).(*wait)
	if !ok {
		in.corrupt("wait %d is missing", id)
		return &wait{id: id, element: in.process.Root}
	}
	return w
}

func (in *Instance) waitOfKind(t *token, kind WaitKind) *wait {
	for _, id := range t.waits {
		if w := in.wait(id); w.kind == kind {
			return w
		}
	}
	return nil
}

// addressed returns the wait that a command names, and its token.
func (in *Instance) addressed(id ID) (*wait, *token, error) {
	if w, ok := in.node(id).(*wait); ok && w.kind != waitCondition {
		if t := in.token(w.token); !in.isBeingTerminated(t) && !in.isBeingWithdrawn(t, w) {
			return w, t, nil
		}
	}
	return nil, nil, fault.New(fault.NotFound, "wait %d is not open", id)
}

// answerable is addressed for a command that answers the wait.
func (in *Instance) answerable(id ID) (*wait, *token, error) {
	w, t, err := in.addressed(id)
	switch {
	case err != nil:
	case w.kind == WaitIncident:
		err = fault.New(fault.InvalidRequest, "the incident at %q can only be resolved", w.element.ID)
	case w.peer != 0:
		err = fault.New(fault.Conflict, "the %s at %q has an incident; resolve that first", w.kind, w.element.ID)
	}
	return w, t, err
}

// open gives w the next id, unless one was reserved for it.
func (in *Instance) open(t *token, w *wait) {
	if w.id == 0 {
		w.id = in.nodes.reserve(1)
	}
	w.token = t.id
	t.waits = append(t.waits, w.id)
	in.nodes.put(in, w.id, w)
	in.countWatcher(w, 1)
	if w.kind == waitCondition {
		in.watch(w)
		in.recheck(w)
		return
	}
	in.emit(Opened{in.describeWithInput(w)})
}

// close ends a wait, and the incident that holds it up.
func (in *Instance) close(w *wait, withdrawn bool) { in.closeWith(w, withdrawn, "", "") }

// closeWith also reports the error that the wait was answered with, if code is set.
func (in *Instance) closeWith(w *wait, withdrawn bool, code, message string) {
	if w.peer != 0 && w.kind != WaitIncident {
		in.close(in.wait(w.peer), true)
	}
	if w.kind != waitCondition {
		d := in.describe(w)
		if code != "" {
			d.Code, d.Message = code, message
		}
		d.Undo = in.awaitUndo(w, withdrawn)
		in.emit(Closed{d, withdrawn})
	}
	if w.peer != 0 {
		in.wait(w.peer).peer = 0
	}
	t := in.token(w.token)
	t.waits = without(t.waits, w.id)
	in.nodes.remove(in, w.id)
	in.countWatcher(w, -1)
	if w.id == in.limit.incident {
		in.unpark()
	}
}

func (in *Instance) closeWaits(t *token) {
	for len(t.waits) > 0 && in.err == nil {
		w := in.wait(t.waits[0])
		if w.token != t.id {
			in.corrupt("wait %d is not of token %d", w.id, t.id)
		}
		in.close(w, true)
	}
}

func (in *Instance) describe(w *wait) Wait {
	e := w.element
	d := Wait{ID: w.id, Token: w.token, Kind: w.kind, Element: e, Name: w.name, Key: w.key, Incident: w.peer}
	switch w.kind {
	case WaitJob:
		d.Retries, d.Priority, d.Listener, d.Headers = w.retries, w.priority, w.listener, in.withResumedHeader(w, e.Headers)
		if w.listener != "" {
			in.describeListener(&d)
		} else if w.isTaskJob() {
			d.Headers = in.taskJobHeaders(w)
		}
	case WaitTask:
		d.Headers, d.Task = e.Headers, new(*w.task)
		if change := in.token(w.token).change; change != nil {
			d.Changing = change.event
		}
	case WaitTimer, WaitMessage, WaitSignal:
		d.Due, d.Repeats = w.due, w.repeats()
	case WaitCall:
		d.Binding, d.VersionTag = string(e.Call.Binding.Type), e.Call.Binding.VersionTag
	case WaitDecision:
		d.Binding, d.VersionTag = string(e.Decision.Binding.Type), e.Decision.Binding.VersionTag
	case WaitIncident:
		d.Name, d.Key, d.Incident, d.Code, d.Message = "", "", 0, w.name, w.key
		if w.peer != 0 && in.wait(w.peer).kind != waitCondition {
			d.Of = w.peer
		}
	}
	return d
}

func (in *Instance) describeWithInput(w *wait) Wait {
	d := in.describe(w)
	if w.kind == WaitCall {
		d.Variables = in.callInput(in.token(w.token))
	}
	return d
}

func (c Complete) apply(in *Instance) error {
	w, t, err := in.answerable(c.Wait)
	if err != nil {
		return err
	}
	if (c.Denied || c.Corrections != nil) && !isTaskEvent(w.listener) {
		return fault.New(fault.InvalidRequest, "only a task listener can deny or correct, and %q has none waiting", w.element.ID)
	}
	steers := w.kind == WaitJob && w.listener == "" && t.element.AdHoc != nil
	if c.AdHoc != nil && !steers {
		return fault.New(fault.InvalidRequest, "the %s at %q does not steer an ad-hoc sub-process", w.kind, w.element.ID)
	}
	teardowns := len(in.teardowns)
	result, err := in.newVariables(in.withoutUnchanged(t, c.resultOf(w)))
	switch {
	case err != nil:
		return err
	case steers:
		return in.steerAdHoc(t, w, c.AdHoc, result)
	case isTaskEvent(w.listener):
		return in.answerTaskListener(t, w, c)
	case w.listener != "":
		in.answerListener(t, w, result)
	case w.kind == WaitTask:
		if err := in.completeTask(t, w, result, c); err != nil {
			return err
		}
	case w.isTaskJob():
		if err := in.completeTaskJob(t, w, result); err != nil {
			return err
		}
	case w.kind == WaitTimer || w.kind == WaitMessage || w.kind == WaitSignal:
		in.fire(w, result)
	default:
		in.keepCalledApart(t, result)
		in.answer(t, w, result)
	}
	// Iterations often write the same variables. This one completes at once. Otherwise a
	// sibling's result could arrive before the next Run, and be collected as this one's
	// output.
	if t.role == roleIteration && t.phase == completing && len(in.teardowns) == teardowns {
		in.step(t)
	}
	return nil
}

// answer ends the work of t with a result. Its other waits close at once, so that
// nothing can interrupt work that is done.
func (in *Instance) answer(t *token, w *wait, result []variable) {
	if t.journal != nil && in.answerWithJournal(t, w, result) {
		return
	}
	in.close(w, false)
	in.closeWaits(t)
	// t is queued first, so that it completes before any condition that its result makes
	// true can interrupt it.
	in.resume(t, completing)
	in.deliver(t, result)
}
