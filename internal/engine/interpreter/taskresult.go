package interpreter

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// HasCompletingListener reports whether a user task's completion waits for listeners.
func HasCompletingListener(e *bpmn.Element) bool { return hasListener(e, taskCompleting) }

func (in *Instance) completeTask(t *token, w *wait, result []variable, c Complete) error {
	if err := checkNoPendingChange(t); err != nil {
		return err
	}
	change := &taskChange{event: taskCompleting, task: *w.task, result: variables{list: result}, wait: w.id, action: c.Action}
	if t.element.RoutesEdits() {
		change.edits, change.shared = c.Edits, sharedFields(t.element, c.Fields)
	}
	listened := HasCompletingListener(t.element)
	if c.Base != nil && (listened || t.element.RoutesEdits()) {
		list, err := in.newVariables(only(c.Base, result))
		if err != nil {
			return err
		}
		change.base = &variables{list: list}
	}
	if len(change.edits)+len(change.shared) > 0 {
		t.change = change
		if err := in.admitEdits(t, c.Fields); err != nil {
			t.change = nil
			return err
		}
	}
	in.beginChange(t, change)
	return nil
}

// admitEdits refuses a completion that would lose an edit. It routes the edits, unless listeners come first.
func (in *Instance) admitEdits(t *token, fields []Field) error {
	r := in.routerOf(t)
	r.checkFields(fields)
	if r.lost == nil && !HasCompletingListener(t.element) {
		return in.routeEdits(t)
	}
	r.checkClashes(r.findClashes())
	_, _, lost := r.gather()
	return lost
}

// prepareResult makes the variables of a change ready, once its listeners have agreed.
func (in *Instance) prepareResult(t *token) error {
	if t.change.base != nil {
		if err := in.mergeResult(t); err != nil {
			return err
		}
	}
	return in.routeEdits(t)
}

// only returns the entries of all that are named like one of vars.
func only(all *feel.Context, vars []variable) *feel.Context {
	some := feel.NewContext()
	for _, v := range vars {
		if value, ok := all.Get(v.name); ok {
			some.Set(v.name, value)
		}
	}
	return some
}

// mergeResult makes a person's changes again, to the variables as they are after the task's
// listeners have run. Those are then its base.
func (in *Instance) mergeResult(t *token) error {
	change := t.change
	base, result := in.context(in.appendVariables(nil, change.base)), in.context(in.appendVariables(nil, &change.result))
	current, changes := feel.NewContext(), make([]form.Change, 0, result.Len())
	renewed := in.renewedCopies(t, change.edits)
	for name, to := range result.All() {
		from, _ := base.Get(name)
		changes = append(changes, form.Change{Path: []string{name}, From: from, To: to})
		if v, ok := renewed.Get(name); ok {
			current.Set(name, v)
		} else if v := in.lookupStored(t, name); v != nil {
			current.Set(name, in.decode(&v.value))
		}
	}
	merged, conflicts := form.Merge(current, changes)
	if len(conflicts) == 0 {
		conflicts = in.unseenConflicts(t, changes, true)
	}
	if len(conflicts) > 0 {
		return fmt.Errorf("somebody else changed %s while the task's listeners ran", conflicts[0].Element)
	}
	newBase, err := in.newVariables(current)
	if err != nil {
		return err
	}
	newResult, err := in.newVariables(merged)
	if err != nil {
		return err
	}
	in.discard(change.base)
	in.discard(&change.result)
	change.base.list, change.result.list = newBase, newResult
	return nil
}

// deny drops the pending change of a task, which goes on waiting.
func (in *Instance) deny(t *token, reason string) {
	in.dropChange(t)
	t.phase, t.paused = waiting, false
	if w := in.waitOfKind(t, WaitTask); w != nil {
		denied := in.describe(w)
		denied.Denial = reason
		in.emit(Updated{Wait: denied})
	}
}
