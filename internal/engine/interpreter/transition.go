package interpreter

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// A migration takes effect at once, however large the instance is, and needs the old model
// no longer. A page that was stored before it is translated whenever it is loaded. Each token
// then follows the migration: it withdraws the waits that the new model lacks, and arms the
// new ones. It does so when it next moves, or else when ContinueMigration reaches it.

// transition is what tokens need of the old model, until all have followed a migration.
type transition struct {
	// saves is the last Save before the migration.
	saves int64
	// ids gives the new stored id of each element and flow that does not keep its own.
	ids map[string]string
	// timers has a timerKey for each timer in both models, and conditions the new id of each
	// event whose condition has changed.
	timers, conditions []string
	// node and record are the last that have followed, and lastNode and lastRecord the last that must.
	node, lastNode, record, lastRecord ID
}

func (tr *transition) code(c *codec) {
	number(c, &tr.saves)
	from := slices.Sorted(maps.Keys(tr.ids))
	if c.reading {
		tr.ids = map[string]string{}
	}
	list(c, &from, func(c *codec, id *string) {
		c.text(id)
		to := tr.ids[*id]
		c.text(&to)
		tr.ids[*id] = to
	})
	list(c, &tr.timers, (*codec).text)
	list(c, &tr.conditions, (*codec).text)
	for _, id := range [...]*ID{&tr.node, &tr.lastNode, &tr.record, &tr.lastRecord} {
		number(c, id)
	}
}

func (tr *transition) newID(id string) string {
	if to, ok := tr.ids[id]; ok {
		return to
	}
	return id
}

// timerKey names a timer of the new model by the old element that listened for it.
func timerKey(origin string, timer *bpmn.Element) string { return origin + " " + timer.ID }

// An event that the new model lacks is stored as its id after one of these. No id has a space.
const (
	dropped           = " "
	droppedWithFilter = "  "
)

// droppedEvent returns what stands for such an event until its waits are withdrawn, or nil
// for any other id.
func droppedEvent(stored string) *bpmn.Element {
	if !strings.HasPrefix(stored, dropped) {
		return nil
	}
	e := &bpmn.Element{ID: strings.TrimSpace(stored), Kind: bpmn.KindBoundaryEvent, Event: &bpmn.Event{}}
	if strings.HasPrefix(stored, droppedWithFilter) {
		e.Event.Filter = &bpmn.Filter{}
	}
	return e
}

func droppedID(e *bpmn.Element) string {
	if hasFilter(e) {
		return droppedWithFilter + e.ID
	}
	return dropped + e.ID
}

// storedID returns how an element other than the process is stored.
func storedID(e *bpmn.Element) string {
	if e.Parent == nil {
		return droppedID(e)
	}
	return cmp.Or(e.Awaited(), e.ID)
}

// Migrating reports whether some tokens have yet to follow the latest migration.
func (in *Instance) Migrating() bool { return in.transition != nil }

// compare returns the transition between the two models, and the ids that change.
func (m *migration) compare() (tr *transition, renamed map[string]string) {
	in := m.in
	tr = &transition{saves: in.saves, ids: map[string]string{}, lastNode: in.nodes.last, lastRecord: in.records.last}
	maps.Copy(tr.ids, m.Mapping)
	renamed = map[string]string{}
	var visit func(e *bpmn.Element, origin string)
	visit = func(e *bpmn.Element, origin string) {
		switch to := m.target(e); {
		case awaitable(e) && (to == nil || to.EventType() != e.EventType() || hasFilter(to) != hasFilter(e)):
			tr.ids[e.ID] = droppedID(e)
		case to != nil:
			if to.ID != e.ID {
				renamed[e.ID] = to.ID
			}
			if e.EventType() == bpmn.EventConditional && e.Event.Condition.Source() != to.Event.Condition.Source() {
				tr.conditions = append(tr.conditions, to.ID)
			}
		}
		for _, event := range triggersOf(e, roleElement) {
			if m.keepsTimer(event) {
				tr.timers = append(tr.timers, timerKey(origin, m.target(event)))
			}
		}
		for _, child := range e.Children {
			visit(child, child.ID)
		}
	}
	visit(in.process.Root, "")
	return tr, renamed
}

// begin moves the instance to the new model, with all that is in memory.
func (m *migration) begin() {
	in := m.in
	tr, renamed := m.compare()
	tables := []*table{&in.nodes, &in.records}
	changed := map[*page]bool{}
	for _, tb := range tables {
		for _, n := range slices.Sorted(maps.Keys(tb.pages)) {
			p := tb.pages[n]
			changed[p] = p.touched && !bytes.Equal(in.encode(p), p.saved)
		}
	}
	formerRoot := in.process.Root
	in.process, in.root.element, in.transition = m.To, m.To.Root, tr
	for _, tb := range tables {
		in.translate(tb.resident, formerRoot)
		for _, p := range tb.pages {
			p.formerModel, p.saved = in.translate(p.entries, formerRoot), nil
			if !changed[p] {
				p.saved = in.encode(p)
			}
		}
	}
	if len(renamed) > 0 {
		in.emit(Renamed{renamed})
	}
	in.trace(TraceMigrated, &in.root)
	in.rearm(&in.root, "")
}

// translate points nodes at the new model, and reports whether any has an element.
func (in *Instance) translate(entries []entry, formerRoot *bpmn.Element) (found bool) {
	tr := in.transition
	point := func(e **bpmn.Element) {
		id := ""
		if *e != formerRoot {
			id = tr.newID((*e).ID)
		}
		*e, found = in.elementByID(id), true
	}
	for _, e := range entries {
		switch n := e.node.(type) {
		case *token:
			n.origin, n.flow = n.element.ID, tr.newID(n.flow)
			n.answers = nil // the new model may have a place for each
			point(&n.element)
		case *wait:
			point(&n.element)
		case *undo:
			point(&n.element)
		}
	}
	return found
}

func (c ContinueMigration) apply(in *Instance) error {
	tr := in.transition
	if tr == nil {
		return nil
	}
	room := c.Nodes
	follow := func(tb *table, cursor *ID, last ID) {
		if room <= 0 || *cursor >= last {
			return
		}
		entries := tb.after(in, *cursor, room)
		for _, e := range entries {
			if p := tb.pages[int64(e.id/pageSpan)]; p != nil && p.formerModel {
				p.saved, p.touched = nil, true // so it is written, whether or not a token changes it
			}
			if t, ok := e.node.(*token); ok {
				in.followMigration(t)
			}
			*cursor = e.id
		}
		room -= len(entries)
		if room > 0 {
			*cursor = last
		}
	}
	follow(&in.nodes, &tr.node, tr.lastNode)
	follow(&in.records, &tr.record, tr.lastRecord)
	if tr.node >= tr.lastNode && tr.record >= tr.lastRecord {
		in.transition = nil
	}
	return nil
}

// followMigration brings t in line with the new model, unless it is already.
func (in *Instance) followMigration(t *token) {
	if origin := t.origin; origin != "" {
		t.origin = ""
		if t.phase != gone && !in.isBeingTerminated(t) && !in.isLeftOver(t) {
			in.rearm(t, origin)
		}
	}
}

// rearm keeps the waits for t's own work as they are, and matches the others to the events
// of the new model.
func (in *Instance) rearm(t *token, origin string) {
	if t.change != nil {
		_ = in.renewForm(t, &t.change.task, t.element) // it was checked, and the old one stays if it fails now
	}
	armed := map[*bpmn.Element]bool{}
	var kept []*wait
	for _, id := range slices.Clone(t.waits) {
		switch w, open := in.node(id).(*wait); {
		case !open || w.kind == WaitIncident && w.peer != 0: // it goes with its wait
		case w.isTaskJob() && !IsForWorkers(t.element):
			in.close(w, true)
		case w.element == t.element || !armed[w.element] && in.fitsNewModel(t, w):
			armed[w.element], kept = true, append(kept, w)
		default:
			in.close(w, true)
		}
	}
	for _, w := range kept {
		in.keep(t, w)
	}
	for _, event := range listensFor(t, t.element) {
		// A timer that has fired for the last time must not start over.
		if !armed[event] && !slices.Contains(in.transition.timers, timerKey(origin, event)) {
			in.armOrRaise(t, event)
		}
	}
	if t.phase == joining { // the new model may ask for fewer tokens
		scope := in.token(t.parent)
		if t.element.Kind == bpmn.KindParallelGateway {
			in.joinIfFull(scope, t.element)
		}
		in.wake(scope)
	}
}

// fitsNewModel reports whether w can stand for an event that t listens for. A timer
// keeps running, and a subscription keeps its place if it is for the same thing.
func (in *Instance) fitsNewModel(t *token, w *wait) bool {
	if w.kind == WaitIncident || !slices.Contains(listensFor(t, t.element), w.element) {
		return false
	}
	if w.kind == WaitTimer || w.kind == waitCondition {
		return true
	}
	fresh, err := in.visibleFrom(t).waitFor(w.element)
	return err == nil && fresh.name == w.name && fresh.key == w.key
}

// isBeingWithdrawn reports whether w will close when t follows a migration. Such a wait
// takes no more answers.
func (in *Instance) isBeingWithdrawn(t *token, w *wait) bool {
	if t.origin == "" || w.element == t.element {
		return false
	}
	if w.kind == WaitIncident && w.peer != 0 {
		w = in.wait(w.peer)
	}
	return !in.fitsNewModel(t, w)
}

// keep reports a wait that has survived a migration, and its incident.
func (in *Instance) keep(t *token, w *wait) {
	switch w.kind {
	case waitCondition:
		in.watch(w)
		if slices.Contains(in.transition.conditions, w.element.ID) {
			in.recheck(w)
		}
	case WaitTask:
		_ = in.renewForm(t, w.task, t.element) // as in rearm
		fallthrough
	default:
		in.emit(Updated{Wait: in.describe(w), Migrated: true})
	}
	if w.peer != 0 && w.kind != WaitIncident {
		in.keep(t, in.wait(w.peer))
	}
}

// armOrRaise arms an event that a migration has added. Its expressions were checked, but
// variables may have changed since. Then an incident at the event stands for its wait.
func (in *Instance) armOrRaise(t *token, event *bpmn.Element) {
	w, err := in.visibleFrom(t).waitFor(event)
	if err != nil {
		w = newIncident(event, string(fault.CodeOf(err)), err.Error())
	}
	in.open(t, w)
}

// renewForm replaces a form that can be found only through the old version.
func (in *Instance) renewForm(t *token, task *TaskInfo, to *bpmn.Element) error {
	if task.FormKey == "" && task.FormBinding != string(bpmn.BindDeployment) {
		return nil
	}
	var next TaskInfo
	err := in.visibleFrom(t).form(&next, to.Form)
	if err == nil {
		task.FormID, task.FormKey, task.ExternalForm = next.FormID, next.FormKey, next.ExternalForm
		task.FormBinding, task.FormVersionTag = next.FormBinding, next.FormVersionTag
	}
	return err
}
