package form

import (
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Check judges what a person wants to store. Stored holds the variables that the form reads,
// and proposed holds them with the person's changes. All of the work is paid from budget.
//
// It returns the variables that differ from the stored ones. These include what the form supplies
// itself: computed fields, and the default or the "nothing ticked" of a value that does not
// exist yet. The error is fault.FormInvalid with a problem for each field, or the budget's.
func (f *Form) Check(stored, proposed *feel.Context, now time.Time, budget *feel.Budget) (*feel.Context, error) {
	stored, proposed = stored.Clone(), proposed.Clone()
	c := &checker{now: now, budget: budget, stored: stored, listed: map[*field]*options{}}
	before, after := rootScope(c.view(f.fields, stored)), rootScope(c.view(f.fields, proposed))
	accepted, problems := c.check(f.fields, edit{old: stored, new: proposed, before: before, after: after})
	if c.err != nil {
		return nil, fmt.Errorf("the values cannot be checked against the form: %w", c.err)
	}
	if len(problems) > 0 {
		return nil, invalid(problems)
	}
	changed := feel.NewContext()
	for name, value := range accepted.(*feel.Context).All() {
		if !same(value, valueAt(stored, name)) {
			changed.Set(name, value)
		}
	}
	return changed, nil
}

// CheckNames refuses the variables that the form has nothing to do with, whatever their values.
func (f *Form) CheckNames(names []string) error {
	var problems []fault.Problem
	for _, name := range names {
		if _, found := slices.BinarySearch(f.reads, name); !found {
			problems = append(problems, notWritable(name))
		}
	}
	if len(problems) > 0 {
		return invalid(problems)
	}
	return nil
}

func invalid(problems []fault.Problem) error {
	return fault.New(fault.FormInvalid, "the values do not fit the form").With(problems[:min(len(problems), maxProblems)]...)
}

func notWritable(name string) fault.Problem {
	return fault.Problem{Element: name, Code: "not-writable", Message: "the form does not let you change this"}
}

// edit is what a person did to all variables, or to one row.
type edit struct {
	name     string
	old, new feel.Value
	// before is nil for a row that was added.
	before, after *scope
}

// mayWrite is true for a field that the person could reach at the start or at the end,
// because ticking "confirm" may lock what was typed before it.
func (c *checker) mayWrite(f *field, e edit) bool {
	return !c.isLocked(f, e.after) || e.before != nil && !c.isLocked(f, e.before)
}

// check returns the old value with the changes that the fields accept and the values that they supply.
func (c *checker) check(fields []*field, e edit) (result feel.Value, problems []fault.Problem) {
	// explained is the old value with each change that a field has answered for.
	result, explained := e.old, e.old
	for _, f := range fields {
		if !c.spend(len(f.path)) || c.isHidden(f, e.after) {
			continue
		}
		name, old, value := nameOf(e.name, f.path...), valueAt(e.old, f.path...), valueAt(e.new, f.path...)
		changed := !same(old, value)
		stored, found, answered := old, []fault.Problem(nil), true
		switch f.kind {
		case list:
			stored, found = c.checkList(f, e, name)
		case computed:
			stored = orNull(valueAt(e.after.this, f.path...))
			answered = same(value, stored)
		default:
			answered = c.mayWrite(f, e)
			if changed && answered {
				stored = value
			}
			found = c.checkField(f, e, name, changed && answered)
			if isMissing(stored) {
				stored = c.supplied(f, e.after)
			}
		}
		problems = append(problems, found...)
		if changed && answered {
			explained = c.with(explained, f.path, value)
		}
		if !same(stored, old) && (changed && answered || !isMissing(old) || isVacant(result, f.path)) {
			result = c.with(result, f.path, stored)
		}
	}
	return result, appendUnexplained(problems, e.name, explained, e.new)
}

// supplied returns what a field shows as its answer although nobody has given one, if anything.
func (c *checker) supplied(f *field, in *scope) feel.Value {
	shown := valueAt(in.this, f.path...)
	switch {
	case isOn(f.props, "disabled"):
	case has(f.props, "defaultValue") && shown != nil && shown != "":
		return shown
	case (f.kind == checkbox || f.kind == checklist || f.kind == tagList) && !c.isLocked(f, in):
		return shown
	}
	return missing{}
}

// appendUnexplained adds a problem for each value in which the two differ.
func appendUnexplained(problems []fault.Problem, name string, explained, proposed feel.Value) []fault.Problem {
	if len(problems) >= maxProblems {
		return problems
	}
	old, wasObject := explained.(*feel.Context)
	members, isObject := proposed.(*feel.Context)
	if !isObject || !wasObject && (!isMissing(explained) || members.Len() == 0) {
		if same(explained, proposed) {
			return problems
		}
		return append(problems, notWritable(name))
	}
	for key, value := range members.All() {
		problems = appendUnexplained(problems, nameOf(name, key), valueAt(old, key), value)
	}
	for key := range old.All() {
		if !has(members, key) {
			problems = append(problems, notWritable(nameOf(name, key)))
		}
	}
	return problems
}
