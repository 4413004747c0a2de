package interpreter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// A completion that would lose what a person has entered is refused. One that leaves the
// field as it is succeeds, so the task can always be finished.

// fieldChange is a change together with the path of the field in which it was entered.
type fieldChange struct {
	form.Change
	field []string
}

// lose notes that the edit of a field would be lost, unless another's has been noted.
func (r *editRouter) lose(field []string, why string) {
	if r.lost == nil {
		name := strings.Join(field, ".")
		r.lost = fault.New(fault.FormInvalid, "the task was not completed, because what was entered for %.80q would be lost", name).
			With(fault.Problem{Element: name, Code: "edit-lost", Message: why})
	}
}

// overlay makes changes to vars, which have the changes in made already. Since two fields may lead
// to one place, it checks that the outcome has them all.
func (r *editRouter) overlay(vars *feel.Context, made []form.Change, changes []fieldChange) *feel.Context {
	var (
		all   []fieldChange
		plain []form.Change
	)
	for _, c := range made {
		all = append(all, fieldChange{c, c.Path})
	}
	for _, c := range changes {
		all, plain = append(all, c), append(plain, c.Change)
	}
	vars = form.Overlay(vars, plain)
	if len(changes) == 0 {
		return vars
	}
	for i, c := range all {
		if hasChange(vars, c.Change) {
			continue
		}
		for j, other := range all {
			if n := min(len(c.Path), len(other.Path)); i != j && slices.Equal(c.Path[:n], other.Path[:n]) {
				r.lose(c.field, fmt.Sprintf("this is saved in the same place as %.80q; change only one of them, or give both the same value", strings.Join(other.field, ".")))
				return vars
			}
		}
	}
	return vars
}

// hasChange reports whether making c again would leave vars as they are.
func hasChange(vars *feel.Context, c form.Change) bool {
	now, ok := form.ValueAt(vars, c.Path)
	again, _ := form.Overlay(contextWith("", now), []form.Change{{Path: []string{""}, From: c.From, To: c.To}}).Get("")
	return ok && feel.Equal(now, again)
}

// checkFields looks for the losses for which a model is refused when it is published. They can
// still happen in one that is older than that check, or than the field.
func (r *editRouter) checkFields(fields []Field) {
	for _, field := range fields {
		if field.Untouched {
			continue
		}
		for _, c := range r.enteredAt(field.Path).Split() {
			if c.From == nil && (form.IsBlank(c.To) || c.To == false) { // an application may send empty fields
				continue
			}
			switch how, _ := r.t.element.LossOf(c.Path); how {
			case bpmn.EndsWithTask, bpmn.EndsWithScope:
				r.lose(field.Path, "the process has no place to save this; leave it as it was, or have the model mended")
			case bpmn.Replaced:
				r.lose(field.Path, "the process saves another value in the same place; leave this as it was, or have the model mended")
			}
		}
	}
}

// enteredAt returns the change that the person has made to a field. It has no values if they have not edited its variable.
func (r *editRouter) enteredAt(field []string) form.Change {
	c := form.Change{Path: field}
	if slices.Contains(r.t.change.edits, field[0]) {
		edit := r.entered(field[0])
		c.From, _ = form.ValueAt(edit.From, field[1:])
		c.To, _ = form.ValueAt(edit.To, field[1:])
	}
	return c
}

// sharedFields returns the paths of the fields whose answers would meet those of other iterations.
func sharedFields(task *bpmn.Element, fields []Field) (paths [][]string) {
	if !task.RepeatsInParallel() {
		return nil
	}
	for _, field := range fields {
		if _, clashes := task.LossOf(field.Path); len(clashes) > 0 {
			paths = append(paths, field.Path)
		}
	}
	return paths
}
