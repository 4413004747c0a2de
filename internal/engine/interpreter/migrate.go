package interpreter

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// migration finds every obstacle before anything changes, so that an instance moves
// wholly or not at all.
type migration struct {
	Migrate
	in       *Instance
	problems []fault.Problem
}

// MigrationCheck is how far the search for a migration's obstacles has come. It stays valid
// while the instance moves, because a token never changes its element and a new one has a
// higher id. The zero value is the start.
type MigrationCheck struct {
	node, record ID
	problems     []fault.Problem
}

func (c Migrate) apply(in *Instance) error {
	switch {
	case c.To == nil:
		return fault.New(fault.InvalidRequest, "a migration needs a process to move to")
	case len(in.teardowns) > 0 || in.root.phase == canceling:
		return fault.New(fault.InvalidRequest, "the instance is terminating elements, and cannot be migrated now")
	case in.Migrating():
		return fault.New(fault.InvalidRequest, "the instance is still following its last migration; try again in a moment")
	}
	check := cmp.Or(c.Check, new(MigrationCheck))
	m := &migration{Migrate: c, in: in, problems: slices.Clone(check.problems)}
	m.checkMapping()
	m.checkToken(&in.root)
	m.search(&in.nodes, &check.node, check)
	m.search(&in.records, &check.record, check)
	if len(m.problems) > 0 || in.err != nil {
		return fault.New(fault.InvalidRequest, "the instance cannot be migrated to process %q", c.To.ID).With(m.problems...)
	}
	m.begin()
	return ContinueMigration{cmp.Or(c.Nodes, math.MaxInt)}.apply(in)
}

// search checks the nodes of a table that follow the cursor. It does not keep the pages
// that it loads.
func (m *migration) search(tb *table, cursor *ID, check *MigrationCheck) {
	for cached := maps.Clone(tb.pages); ; tb.pages = maps.Clone(cached) {
		entries := tb.after(m.in, *cursor, prefetchedPages*pageSpan)
		for _, e := range entries {
			switch n := e.node.(type) {
			case *token:
				m.checkToken(n)
			case *undo:
				m.checkRecord(n)
			}
		}
		if len(entries) == 0 || m.in.err != nil {
			return
		}
		*cursor, check.problems = entries[len(entries)-1].id, slices.Clone(m.problems)
	}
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
	case hasFilter(e) != hasFilter(to):
		m.refuse(e.ID, "element-changed", "it %s, and only one of it and %q is for the events of resources", why, to.ID)
	case e.Parent != nil && m.target(e.Parent) != to.Parent:
		m.refuse(e.ID, "scope-changed", "it %s in %q, and %q is in %q", why, e.Parent.ID, to.ID, to.Parent.ID)
	default:
		return to
	}
	return nil
}

func hasFilter(e *bpmn.Element) bool { return e.Event != nil && e.Event.Filter != nil }

func (m *migration) checkToken(t *token) {
	to := m.counterpart(t.element, "is active")
	if to == nil {
		return
	}
	if old, mi := t.element.MultiInstance, to.MultiInstance; t.role == roleBody && mi != nil &&
		((old.OutputCollection == "") != (mi.OutputCollection == "") || (old.InputElement == "") != (mi.InputElement == "")) {
		m.refuse(t.element.ID, "element-changed", "it is active, so it cannot gain or lose its input element or output collection")
	}
	if flow := m.targetID(t.flow); t.phase == joining && !slices.ContainsFunc(to.Incoming, func(f *bpmn.Flow) bool { return f.ID == flow }) {
		m.refuse(t.flow, "unmapped-element", "a token waits on this flow, and no such flow leads to %q; map it to one", to.ID)
	}
	if t.change != nil {
		m.checkForm(t, t.change.task, to)
	}
	for _, id := range t.waits {
		switch w := m.in.wait(id); {
		case w.kind == WaitTask:
			m.checkForm(t, *w.task, to)
		case w.kind == WaitSignal && w.element == t.element && hasFilter(to):
			// The wait keeps its old signal name, so the new model's filter would never match.
			if name, _ := to.Event.Name.Literal(); name != w.name {
				m.refuse(t.element.ID, "element-changed", "it waits for %q, and %q waits for %q", w.name, to.ID, name)
			}
		}
	}
	for _, event := range listensFor(t, to) {
		// A timer keeps running, or has fired.
		if slices.ContainsFunc(listensFor(t, t.element), func(old *bpmn.Element) bool { return m.keepsTimer(old) && m.target(old) == event }) {
			continue
		}
		if _, err := m.in.visibleFrom(t).waitFor(event); err != nil {
			m.refuse(event.ID, string(fault.CodeOf(err)), "%v", err)
		}
	}
}

func (m *migration) keepsTimer(old *bpmn.Element) bool {
	to := m.target(old)
	return old.EventType() == bpmn.EventTimer && to != nil && to.EventType() == bpmn.EventTimer
}

func (m *migration) checkForm(t *token, task TaskInfo, to *bpmn.Element) {
	if err := m.in.renewForm(t, &task, to); err != nil {
		m.refuse(to.ID, string(fault.CodeOf(err)), "%v", err)
	}
}

func (m *migration) checkRecord(u *undo) {
	to := m.counterpart(u.element, "can be compensated")
	if to != nil && !u.scope && handlerOf(to, false) == nil {
		m.refuse(u.element.ID, "element-changed", "it can be compensated, and %q has no compensation handler", to.ID)
	}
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
