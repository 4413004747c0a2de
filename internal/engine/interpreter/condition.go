package interpreter

import (
	"bytes"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// watcher reports whether the instance itself can answer w.
func (w *wait) watcher() bool {
	return w.kind == waitCondition || w.kind == WaitSignal && w.element.Event.Filter == nil
}

func (in *Instance) countWatcher(w *wait, delta int) {
	if w.watcher() {
		for t := range in.lineage(in.token(w.token)) {
			t.watchers += delta
		}
	}
}

// watchers appends the watchers in t's subtree, outermost first. The counts keep
// it out of branches that have none.
func (in *Instance) watchers(found []*wait, t *token) []*wait {
	if t.watchers == 0 {
		return found
	}
	all := len(found) + t.watchers
	for _, id := range t.waits {
		if w := in.wait(id); w.watcher() {
			found = append(found, w)
		}
	}
	for id := t.first; id != 0 && len(found) < all; {
		child := in.token(id)
		found, id = in.watchers(found, child), child.next
	}
	return found
}

func watchedBy(event *bpmn.Event) []string {
	if len(event.VariableNames) > 0 {
		return event.VariableNames
	}
	return event.Condition.Reads()
}

func (in *Instance) watch(w *wait) {
	for _, name := range watchedBy(w.element.Event) {
		if i, ok := slices.BinarySearch(in.watched, name); !ok {
			in.watched = slices.Insert(in.watched, i, name)
		}
	}
}

// alertConditions queues the conditions that will see a change once vars are set in t.
func (in *Instance) alertConditions(t *token, vars []variable) {
	if t.watchers == 0 {
		return
	}
	for _, name := range in.watched {
		v := findVariable(vars, name)
		if v == nil {
			continue
		}
		change := "create"
		if old := findVariable(in.read(&t.vars), name); old != nil {
			change = "update"
			if bytes.Equal(in.json(&old.value), in.json(&v.value)) {
				continue
			}
		}
		for _, w := range in.watchers(nil, t) {
			event := w.element.Event
			if w.kind == waitCondition && slices.Contains(watchedBy(event), name) && !in.hidden(name, w, t) &&
				(len(event.VariableEvents) == 0 || slices.Contains(event.VariableEvents, change)) {
				in.recheck(w)
			}
		}
	}
}

// hidden reports whether a scope between w and t has its own variable of that name.
func (in *Instance) hidden(name string, w *wait, t *token) bool {
	for at := range in.lineage(in.token(w.token)) {
		if at == t {
			break
		}
		if findVariable(in.read(&at.vars), name) != nil && (!at.keepsEarlierValues || at.id != w.token) {
			return true
		}
	}
	return false
}

func (in *Instance) recheck(w *wait) {
	if !w.queued {
		w.queued = true
		in.queue = append(in.queue, w.id)
	}
}

// checkCondition fires w if its condition holds. Null counts as false, because a
// condition often waits for a variable that does not exist yet.
func (in *Instance) checkCondition(w *wait) {
	if t := in.token(w.token); w.peer != 0 || in.isBeingTerminated(t) || in.isBeingWithdrawn(t, w) {
		return
	}
	s, condition := in.visibleFrom(in.token(w.token)), w.element.Event.Condition
	v, err := s.eval("condition", condition)
	if _, ok := v.(bool); !ok && v != nil {
		err = s.mismatch("condition", condition, v, "a boolean")
	}
	if err != nil {
		in.blockWithIncident(w, string(fault.CodeOf(err)), err.Error())
	} else if v == true {
		in.fire(w, nil)
	}
}

// chooseStart returns the first start event of p whose condition holds for vars, or
// else its none start event. In BPMN, a call begins at the none start event.
func chooseStart(p *bpmn.Process, vars *feel.Context, env Env) (*bpmn.Element, error) {
	plain := noneStart(p.Root)
	if len(p.Root.Starts) == 0 || plain != nil && env.CallerCatches != nil {
		return plain, nil
	}
	vars, err := withSharedRead(vars, env)
	if err != nil {
		return nil, err
	}
	budget := feel.BudgetOf(env.Limits, env.Account)
	defer budget.Close()
	reason := "only its events start it"
	for _, start := range p.Root.Starts {
		if start.EventType() != bpmn.EventConditional {
			continue
		}
		condition := start.Event.Condition
		v, err := condition.Eval(feel.Env{Vars: vars, Globals: env.Globals, Now: env.Now, Rand: env.Rand, Budget: &budget})
		if env.Globals != nil && env.Globals.Err() != nil {
			return nil, env.Globals.Err()
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "start event %q: %v", start.ID, env.unusable("condition", condition, err))
		}
		if v == true {
			return start, nil
		}
		reason = "no condition of a start event is true of these variables"
	}
	if plain != nil {
		return plain, nil
	}
	return nil, fault.New(fault.InvalidRequest, "process %q has no none start event: %s", p.ID, reason)
}
