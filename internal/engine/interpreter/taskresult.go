package interpreter

import (
	"fmt"
	"slices"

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
	if c.Base != nil && (HasCompletingListener(t.element) || in.collectingIteration(t) != nil) {
		list, err := in.newVariables(only(c.Base, result))
		if err != nil {
			return err
		}
		change.base = &variables{list: list}
	}
	in.beginChange(t, change)
	return nil
}

// collectingIteration returns the nearest iteration that has an output element, from t outwards, or nil.
func (in *Instance) collectingIteration(t *token) *token {
	for ; t != nil; t = in.parent(t) {
		if mi := t.element.MultiInstance; t.role == roleIteration && mi != nil && mi.OutputElement != nil {
			return t
		}
	}
	return nil
}

// keepAnswersApart gives an iteration its own variable for each new one of a form that its output
// element reads. A form sends only changes, so with a shared one, a person who leaves a box
// unticked would have another's tick collected as their answer.
func (in *Instance) keepAnswersApart(t *token, result []variable) {
	iteration := in.collectingIteration(t)
	if iteration == nil || len(t.element.Outputs) > 0 {
		return
	}
	reads := iteration.element.MultiInstance.OutputElement.Reads()
	for _, v := range result {
		if slices.Contains(reads, v.name) && in.lookup(t, v.name) == nil {
			in.merge(&iteration.vars, []variable{nullVariable(v.name)})
		}
	}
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
// listeners have run. It returns why it could not, or "".
func (in *Instance) mergeResult(t *token) (refusal string) {
	change := t.change
	base, result := in.context(in.appendVariables(nil, change.base)), in.context(in.appendVariables(nil, &change.result))
	current, changes := feel.NewContext(), make([]form.Change, 0, result.Len())
	t.change = nil // so that the result does not hide the variables
	for name, to := range result.All() {
		from, _ := base.Get(name)
		changes = append(changes, form.Change{Path: []string{name}, From: from, To: to})
		if v := in.lookup(t, name); v != nil {
			current.Set(name, in.decode(&v.value))
		}
	}
	t.change = change
	merged, conflicts := form.Merge(current, changes)
	if len(conflicts) > 0 {
		return fmt.Sprintf("somebody else changed %s while the task's listeners ran", conflicts[0].Element)
	}
	list, err := in.newVariables(merged)
	if err != nil {
		return err.Error()
	}
	in.discard(&change.result)
	change.result.list = list
	return ""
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
