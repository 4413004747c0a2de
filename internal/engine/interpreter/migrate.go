package interpreter

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// migration finds every obstacle first and only collects its changes, so that an
// instance moves wholly or not at all.
type migration struct {
	Migrate
	in       *Instance
	problems []fault.Problem
	// moves point the state at the new model. After all of them, notifications emit the
	// effects.
	moves, notifications []func()
}

func (c Migrate) apply(in *Instance) error {
	if c.To == nil {
		return fault.New(fault.InvalidRequest, "a migration needs a process to move to")
	}
	if len(in.teardowns) > 0 || in.root.phase == canceling {
		return fault.New(fault.InvalidRequest, "the instance is terminating elements, and cannot be migrated now")
	}
	m := &migration{Migrate: c, in: in}
	m.checkMapping()
	for _, t := range append([]*token{&in.root}, in.tokens()...) {
		m.planToken(t)
	}
	for _, e := range in.records.all(in) {
		if u, ok := e.node.(*undo); ok {
			m.planRecord(u)
		}
	}
	if len(m.problems) > 0 {
		return fault.New(fault.InvalidRequest, "the instance cannot be migrated to process %q", c.To.ID).With(m.problems...)
	}
	for _, move := range m.moves {
		move()
	}
	in.process = c.To
	in.trace(TraceMigrated, &in.root)
	for _, tell := range m.notifications {
		tell()
	}
	return nil
}

// refuse notes an obstacle, once however many tokens meet it.
func (m *migration) refuse(element, code, format string, args ...any) {
	if p := (fault.Problem{Element: element, Code: code, Message: fmt.Sprintf(format, args...)}); !slices.Contains(m.problems, p) {
		m.problems = append(m.problems, p)
	}
}

func (m *migration) targetID(id string) string {
	if to, ok := m.Mapping[id]; ok {
		return to
	}
	return id
}

// target returns what e becomes, or nil.
func (m *migration) target(e *bpmn.Element) *bpmn.Element {
	if e.Parent == nil {
		return m.To.Root
	}
	return m.To.Element(m.targetID(e.ID))
}

func (m *migration) checkMapping() {
	has := func(p *bpmn.Process, id string) bool {
		return p.Element(id) != nil || slices.ContainsFunc(p.Flows, func(f *bpmn.Flow) bool { return f.ID == id })
	}
	for _, from := range slices.Sorted(maps.Keys(m.Mapping)) {
		if !has(m.in.process, from) {
			m.refuse(from, "unknown-element", "the instance's model has no such element")
		}
		if !has(m.To, m.Mapping[from]) {
			m.refuse(from, "unknown-element", "it is mapped to %q, which the new model does not have", m.Mapping[from])
		}
	}
}

// shape describes the properties of an element that a token's stored state depends on. A
// migration must keep them.
func shape(e *bpmn.Element) string {
	text := e.Kind.String()
	if e.TriggeredByEvent {
		text = "event sub-process"
	}
	if e.Event != nil {
		text = e.Event.Type.String() + " " + text
	}
	if e.Job != nil {
		text += " with a job"
	}
	mi := e.MultiInstance
	switch {
	case e.Loop != nil:
		text += ", looping"
	case mi != nil && mi.Sequential:
		text += ", sequential multi-instance"
	case mi != nil:
		text += ", parallel multi-instance"
	}
	return text
}

// counterpart returns what e becomes, or refuses and returns nil.
func (m *migration) counterpart(e *bpmn.Element, why string) *bpmn.Element {
	to := m.target(e)
	switch {
	case to == nil:
		m.refuse(e.ID, "unmapped-element", "it %s, and the new model has no such element; map it to one", why)
	case shape(to) != shape(e):
		m.refuse(e.ID, "element-changed", "it %s as a %s, and %q is a %s", why, shape(e), to.ID, shape(to))
	case e.Parent != nil && m.target(e.Parent) != to.Parent:
		m.refuse(e.ID, "scope-changed", "it %s in %q, and %q is in %q", why, e.Parent.ID, to.ID, to.Parent.ID)
	default:
		return to
	}
	return nil
}

func (m *migration) planToken(t *token) {
	to := m.counterpart(t.element, "is active")
	if to == nil {
		return
	}
	if old, mi := t.element.MultiInstance, to.MultiInstance; t.repeat != nil && mi != nil &&
		((old.OutputCollection == "") != (mi.OutputCollection == "") || (old.InputElement == "") != (mi.InputElement == "")) {
		m.refuse(t.element.ID, "element-changed", "it is active, so it cannot gain or lose its input element or output collection")
	}
	m.moves = append(m.moves, func() { t.element = to })
	if t.phase == joining {
		m.planJoin(t, to)
	}
	if t.change != nil {
		m.planForm(t, &t.change.task, to)
	}
	m.planWaits(t, to)
}

func (m *migration) planJoin(t *token, gateway *bpmn.Element) {
	flow := m.targetID(t.flow)
	if !slices.ContainsFunc(gateway.Incoming, func(f *bpmn.Flow) bool { return f.ID == flow }) {
		m.refuse(t.flow, "unmapped-element", "a token waits on this flow, and no such flow leads to %q; map it to one", gateway.ID)
	}
	m.moves = append(m.moves, func() { t.flow = flow })
	// The new model may ask for fewer tokens.
	m.notifications = append(m.notifications, func() {
		scope := m.in.token(t.parent)
		if t.phase == joining && gateway.Kind == bpmn.KindParallelGateway {
			m.in.joinIfFull(scope, gateway)
		}
		m.in.wake(scope)
	})
}

func (m *migration) planRecord(u *undo) {
	to := m.counterpart(u.element, "can be compensated")
	if to != nil && !u.scope && handlerOf(to, false) == nil {
		m.refuse(u.element.ID, "element-changed", "it can be compensated, and %q has no compensation handler", to.ID)
	}
	m.moves = append(m.moves, func() { u.element = to })
}

// listensFor returns the events, other than its own, that t has armed if it is at e.
func listensFor(t *token, e *bpmn.Element) []*bpmn.Element {
	switch t.phase {
	case executing, waiting, running, compensating, changing:
	default:
		return nil
	}
	if e.Kind == bpmn.KindEventBasedGateway && t.phase == waiting {
		return eventsBehind(e)
	}
	return slices.DeleteFunc(triggersOf(e, t.role), func(event *bpmn.Element) bool {
		return (t.interrupted || t.unarmed) && isStartEvent(event)
	})
}

// planWaits keeps the waits for t's own work as they are, and re-arms the others.
func (m *migration) planWaits(t *token, to *bpmn.Element) {
	events := listensFor(t, to)
	armed := map[*bpmn.Element]bool{}
	for _, id := range t.waits {
		w := m.in.wait(id)
		switch {
		case w.kind == WaitIncident && w.peer != 0: // goes with its wait
		case w.element == t.element:
			m.planOwnWait(t, w, to)
		default:
			event := m.target(w.element)
			if slices.Contains(events, event) && !armed[event] && m.canKeepWait(t, w, event) {
				armed[event] = true
				m.keep(w, event)
			} else {
				m.drop(w)
			}
		}
	}
	// A timer that has fired for the last time must not start over.
	for _, old := range listensFor(t, t.element) {
		event := m.target(old)
		open := slices.ContainsFunc(t.waits, func(id ID) bool { return m.in.wait(id).element == old })
		if !open && event != nil && event.EventType() == bpmn.EventTimer {
			armed[event] = true
		}
	}
	for _, event := range events {
		if armed[event] {
			continue
		}
		w, err := m.in.visibleFrom(t).waitFor(event)
		if err != nil {
			m.refuse(event.ID, string(fault.CodeOf(err)), "%v", err)
		}
		m.notifications = append(m.notifications, func() { m.in.open(t, w) })
	}
}

func (m *migration) planOwnWait(t *token, w *wait, to *bpmn.Element) {
	switch {
	case w.kind == WaitSignal && to.Event.Filter != nil:
		// The wait keeps its old signal name, so the new model's filter would never match.
		if name, _ := to.Event.Name.Literal(); name != w.name {
			m.refuse(t.element.ID, "element-changed", "it waits for %q, and %q waits for %q", w.name, to.ID, name)
		}
	case w.kind == WaitTask:
		m.planForm(t, w.task, to)
	}
	m.keep(w, to)
}

// planForm replaces a form that can be found only through the old version.
func (m *migration) planForm(t *token, task *TaskInfo, to *bpmn.Element) {
	if task.FormKey == "" && task.FormBinding != string(bpmn.BindDeployment) {
		return
	}
	var next TaskInfo
	if err := m.in.visibleFrom(t).form(&next, to.Form); err != nil {
		m.refuse(to.ID, string(fault.CodeOf(err)), "%v", err)
	}
	m.moves = append(m.moves, func() {
		task.FormID, task.FormKey, task.ExternalForm = next.FormID, next.FormKey, next.ExternalForm
		task.FormBinding, task.FormVersionTag = next.FormBinding, next.FormVersionTag
	})
}

// canKeepWait reports whether w can stand for an event of the new model. A timer
// keeps running, and a subscription keeps its place if it is for the same thing.
func (m *migration) canKeepWait(t *token, w *wait, event *bpmn.Element) bool {
	if event.EventType() != w.element.EventType() {
		return false
	}
	if w.kind == WaitTimer || w.kind == waitCondition {
		return true
	}
	fresh, err := m.in.visibleFrom(t).waitFor(event)
	return err == nil && fresh.name == w.name && fresh.key == w.key
}

// drop closes w while the old model can still describe it.
func (m *migration) drop(w *wait) {
	m.moves = append(m.moves, func() { m.in.close(w, true) })
}

func (m *migration) keep(w *wait, to *bpmn.Element) {
	in := m.in
	if w.peer != 0 && w.kind != WaitIncident {
		defer m.keep(in.wait(w.peer), to)
	}
	changed := w.kind == waitCondition && w.element.Event.Condition.Source() != to.Event.Condition.Source()
	m.moves = append(m.moves, func() {
		in.countWatcher(w, -1)
		w.element = to
		in.countWatcher(w, 1)
	})
	m.notifications = append(m.notifications, func() {
		if w.kind != waitCondition {
			in.emit(Updated{in.describe(w)})
			return
		}
		in.watch(w)
		if changed {
			in.recheck(w)
		}
	})
}
