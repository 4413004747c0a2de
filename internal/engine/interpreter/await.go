package interpreter

import (
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// What a handler waits for is a child of its task's token, at an element that is made for the
// purpose. So it has ordinary waits, and ends with the task. Its answer goes into the journal,
// and sets no variable.

// MaxAwaits is how many things one handler may wait for at once. They all end in one commit.
const MaxAwaits = 1000

// Await is one thing that a handler waits for.
type Await struct {
	// Entry names it in the journal.
	Entry   string
	Element bpmn.Awaited
	// Name and Key are as in [Wait], for a message or a signal.
	Name, Key string
	// Due is the time of a timer. For any other wait it is the time limit, or zero.
	Due time.Time
	// Variables are for a task, a call or a decision.
	Variables *feel.Context
	Task      TaskInfo
}

// Park ends a job whose handler can only wait. The task gets a new one when a wait has ended.
type Park struct{ Job ID }

type checkedAwait struct {
	Await
	element *bpmn.Element
	vars    []variable
}

func isAwaited(t *token) bool { return t.element.Awaited() != "" }

// awaitedElement returns the same element for the same stored form, since elements are compared by address.
func (in *Instance) awaitedElement(stored string) *bpmn.Element {
	e := in.awaited[stored]
	if e == nil {
		e = in.process.AwaitedElement(stored)
		if e == nil {
			return nil
		}
		if in.awaited == nil {
			in.awaited = map[string]*bpmn.Element{}
		}
		in.awaited[stored] = e
	}
	return e
}

func (in *Instance) checkAwaits(t *token, awaits []Await) ([]checkedAwait, error) {
	if len(awaits) == 0 {
		return nil, nil
	}
	open := len(awaits)
	for range in.children(t) {
		open++
	}
	if open > MaxAwaits {
		return nil, fault.New(fault.LimitExceeded, "the handler would wait for more than %d things at once; give its parallel work a lower bound", MaxAwaits)
	}
	checked := make([]checkedAwait, len(awaits))
	for i, a := range awaits {
		e := in.awaitedElement(a.Element.String())
		if e == nil || a.Entry == "" || a.Element.Kind == bpmn.AwaitTimer && a.Due.IsZero() {
			return nil, fault.New(fault.InvalidRequest, "the wait %.80q is malformed", a.Element.ID)
		}
		vars, err := in.newVariables(a.Variables)
		if err == nil && e.Kind == bpmn.KindUserTask {
			err = in.checkTask(a.Task)
		}
		if err != nil {
			return nil, err
		}
		checked[i] = checkedAwait{a, e, vars}
	}
	return checked, nil
}

func (in *Instance) openAwaits(t *token, awaits []checkedAwait) {
	children := make([]*token, len(awaits))
	for i, a := range awaits {
		children[i] = in.add(t, a.element, roleElement, waiting)
		children[i].journal = &journal{entry: a.Entry}
	}
	for i, a := range awaits {
		child, w := children[i], &wait{element: a.element, name: a.Name, key: a.Key}
		in.trace(TraceActivated, child)
		in.setLocal(child, a.vars)
		switch a.Element.Kind {
		case bpmn.AwaitMessage:
			w.kind = WaitMessage
		case bpmn.AwaitSignal, bpmn.AwaitEvent:
			w.kind = WaitSignal
		case bpmn.AwaitTask:
			w.kind, w.task = WaitTask, &a.Task
		case bpmn.AwaitCall:
			w.kind, w.name = WaitCall, a.Element.Target
		case bpmn.AwaitDecision:
			w.kind, w.name = WaitDecision, a.Element.Target
		}
		if w.kind != 0 {
			in.open(child, w)
		}
		if !a.Due.IsZero() {
			in.open(child, &wait{kind: WaitTimer, element: a.element, due: a.Due})
		}
	}
}

// endAwait completes a token that a handler waits for.
func (in *Instance) endAwait(t *token, e Journaled) {
	in.closeWaits(t)
	in.trace(TraceCompleted, t)
	in.reportAwait(t, e)
	in.remove(t)
}

func (in *Instance) reportAwait(t *token, e Journaled) {
	e.Entry = t.journal.entry
	in.addToJournal(in.token(t.parent), e)
}

func (in *Instance) withdrawAwaits(t *token, prefixes ...string) {
	if len(prefixes) == 0 {
		return
	}
	for child := range in.children(t) {
		if isAwaited(child) && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(child.journal.entry, prefix) }) {
			in.terminate(child, t)
		}
	}
}

func (c Park) apply(in *Instance) error {
	w, t, err := in.answerable(c.Job)
	if err != nil {
		return err
	}
	if w.kind != WaitJob || t.journal == nil || t.journal.Scope != t.id || t.first == 0 && !in.AwaitsCalls() {
		return fault.New(fault.InvalidRequest, "the handler at %q has nothing to wait for", t.element.ID)
	}
	in.close(w, false)
	t.journal.parked = true
	return nil
}

// WaitsOfEntry returns the open waits of what the task's handler waits for under an entry. For the
// empty entry it returns those of the task itself.
func (in *Instance) WaitsOfEntry(task ID, entry string, env Env) ([]Wait, error) {
	return askScope(in, task, env, func(t *token) (waits []Wait) {
		var ids []ID
		if entry == "" {
			ids = t.waits
		}
		for child := range in.children(t) {
			if isAwaited(child) && child.journal.entry == entry {
				ids = child.waits
			}
		}
		for _, id := range ids {
			waits = append(waits, in.describe(in.wait(id)))
		}
		return waits
	})
}
