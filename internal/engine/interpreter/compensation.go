package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// undo records that an activity completed and can be compensated. The records of a
// scope are linked from the latest back, so adding one reads no other.
type undo struct {
	id, prev ID
	element  *bpmn.Element
	// scope means that this is for what is inside a sub-process, and not for the
	// handler at its boundary. It then keeps the sub-process's records and locals.
	scope bool
	inner ID
	vars  variables
	// unfinished means that the scope was canceled, so its event sub-process does not apply.
	unfinished bool
}

func (u *undo) code(c *codec) {
	number(c, &u.prev)
	number(c, &u.inner)
	c.require(u.prev < u.id && u.inner < u.id, "link")
	c.element(&u.element)
	c.flags(&u.scope, &u.unfinished)
	u.vars.code(c)
}

func (in *Instance) undo(id ID) *undo {
	u, ok := in.records.get(in, id).(*undo)
	if !ok {
		in.corrupt("record %d is missing", id)
		return &undo{id: id, element: in.process.Root, scope: true}
	}
	return u
}

// handlerOf returns the handler at e's boundary, or the one inside it.
func handlerOf(e *bpmn.Element, inside bool) *bpmn.Element {
	if h := e.Compensation; h != nil && h.TriggeredByEvent == inside {
		return h
	}
	return nil
}

// recordCompensable records a completed token, if it can be compensated. A repeated activity's
// handler runs once for the whole, and what is inside once for each iteration.
func (in *Instance) recordCompensable(t *token) {
	e := t.element
	inside := t.works() && e.Kind.IsScope() && !e.TriggeredByEvent && (t.undo != 0 || handlerOf(e, true) != nil)
	boundary := t.inFlow() && handlerOf(e, false) != nil
	if !inside && !boundary || e.ForCompensation {
		return
	}
	if inside {
		in.pushUndo(t, &undo{element: e, scope: true, inner: t.undo, vars: t.vars})
		t.undo, t.vars = 0, variables{}
	}
	if boundary {
		in.pushUndo(t, &undo{element: e})
	}
}

// pushUndo adds a record to the scope around t.
func (in *Instance) pushUndo(t *token, u *undo) {
	owner := in.token(t.parent)
	for owner.role == roleBody || owner.role == roleActivation {
		owner = in.token(owner.parent)
	}
	u.id, u.prev = in.records.reserve(1), owner.undo
	owner.undo = u.id
	in.records.put(in, u.id, u)
}

// dropCompensables drops the records that t still has.
func (in *Instance) dropCompensables(t *token) {
	in.dropRecords(t.undo)
	t.undo = 0
}

func (in *Instance) dropRecords(id ID) {
	for id != 0 {
		u := in.undo(id)
		in.dropRecords(u.inner)
		in.discard(&u.vars)
		in.records.remove(in, id)
		id = u.prev
	}
}

// throwCompensation takes the records that t is to undo out of their scopes, so
// that no other throw can undo them again. From an event sub-process it reaches
// into the scope around that.
func (in *Instance) throwCompensation(t *token) {
	event := t.element.Event
	var taken []ID
	for scope := range in.lineage(in.token(t.parent)) {
		for link := &scope.undo; *link != 0; {
			if u := in.undo(*link); event.Activity == nil || event.Activity == u.element {
				taken, *link = append(taken, u.id), u.prev
			} else {
				link = &u.prev
			}
		}
		if !scope.element.TriggeredByEvent && scope.role != roleActivation {
			break
		}
	}
	runner := t
	t.phase = compensating
	if !event.WaitForCompletion {
		t.phase = completing
		runner = in.add(in.token(t.parent), t.element, roleCompensation, compensating)
		in.wake(runner)
	}
	slices.Sort(taken)
	for _, id := range taken {
		in.undo(id).prev, runner.undo = runner.undo, id
	}
}

// compensateNext starts the handler for t's latest record, once the one before has ended.
func (in *Instance) compensateNext(t *token) {
	if t.first != 0 {
		return
	}
	if t.undo == 0 {
		t.phase = completing
		if t.element.Kind == bpmn.KindTransaction && t.works() {
			in.leaveCanceled(t)
		}
		return
	}
	u := in.undo(t.undo)
	in.records.remove(in, u.id)
	t.undo = u.prev
	if !u.scope {
		in.activate(t, handlerOf(u.element, false))
		return
	}
	compensation := in.add(t, u.element, roleCompensation, compensating)
	compensation.undo, compensation.vars = u.inner, u.vars
	in.wake(compensation)
	if handler := handlerOf(u.element, true); handler != nil && !u.unfinished {
		// The event sub-process decides what is undone, by throwing compensation itself.
		compensation.phase = running
		in.startEventSubProcess(compensation, handler.Starts[0], nil)
	}
}

// cancelTransaction ends what is active in the transaction around a cancel end
// event, and undoes what has completed.
func (in *Instance) cancelTransaction(scope *token) {
	for t := range in.lineage(scope) {
		if t.element.Kind == bpmn.KindTransaction && t.works() {
			in.interrupt(t)
			t.phase = compensating
			return
		}
	}
}

// leaveCanceled leaves a compensated transaction by its cancel boundary event. Without such
// an event, its path ends here: a canceled transaction never takes its normal flows.
func (in *Instance) leaveCanceled(t *token) {
	if t.role == roleIteration {
		t = in.token(t.parent)
	}
	if event := bestMatch(t.element.Boundaries, bpmn.EventCancel, ""); event != nil {
		in.trigger(t, event, nil)
	} else {
		in.tearDownToken(t, false)
	}
}
