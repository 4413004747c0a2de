package bpmn

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// LostEdits finds the user tasks at which something that a person enters would be dropped, or be
// overwritten by another person. SchemaOf returns a form's JSON, or nil if it is not at hand.
// These are only warnings, because such models run the same way in Camunda and in the first release.
func (d *Document) LostEdits(schemaOf func(*Form) []byte) (warnings []fault.Problem) {
	writes := map[Form][]string{}
	var elements []*Element
	for _, p := range d.Processes {
		if p.Executable {
			elements = append(elements, p.Elements...)
		}
	}
	for _, e := range elements {
		if e.Form == nil || e.Kind != KindUserTask {
			continue
		}
		names, known := writes[*e.Form]
		if !known {
			if parsed, err := form.Parse(schemaOf(e.Form)); err == nil {
				names = parsed.Writes()
			}
			writes[*e.Form] = names
		}
		warnings = append(warnings, lostEdits(e, names)...)
	}
	return warnings
}

func lostEdits(task *Element, writes []string) (warnings []fault.Problem) {
	var dropped, shared []string
	for _, name := range writes {
		targets, from := []string{name}, task
		if len(task.Outputs) > 0 {
			targets = nil
			for _, m := range task.Outputs {
				if len(m.Path) > 0 && slices.Contains(m.Source.Reads(), name) {
					targets = append(targets, m.Path[0])
				}
			}
			if task.MultiInstance == nil {
				from = task.Parent
			} else if slices.Contains(targets, name) { // the iteration has it by then, and keeps it
				targets = slices.DeleteFunc(targets, func(target string) bool { return target == name })
			}
		}
		if from == task {
			targets = slices.DeleteFunc(targets, task.declares)
		}
		switch {
		case len(targets) == 0 && !task.collects(name):
			dropped = append(dropped, name)
		case slices.ContainsFunc(targets, from.sharesInParallel):
			shared = append(shared, name)
		}
	}
	warn := func(code string, names []string, text string) {
		if len(names) > 0 {
			warnings = append(warnings, fault.Problem{Element: task.ID, Line: task.Line, Code: code, Message: fmt.Sprintf(text, names[:min(len(names), 20)])})
		}
	}
	warn("edit-dropped", dropped, "what a person enters for %.80q ends with the task, because of its mappings or its input element; "+
		"read each in an output mapping or the output element, or make the field read-only")
	warn("edit-shared", shared, "parallel iterations can share %.80q, so one person's answer would replace another's; "+
		"give each an input mapping in the multi-instance activity, and read it in the output element")
	return warnings
}

// declares reports whether each run of e has a variable of its own with that name.
func (e *Element) declares(name string) bool {
	if mi := e.MultiInstance; mi != nil && (name == mi.InputElement || name == mi.OutputElement.RootName()) {
		return true
	}
	return slices.ContainsFunc(e.Inputs, func(m Mapping) bool { return len(m.Path) > 0 && m.Path[0] == name })
}

// collects reports whether e reads a variable of its iterations as they end, itself or through an output mapping.
func (e *Element) collects(name string) bool {
	mi := e.MultiInstance
	if mi == nil {
		return false
	}
	reads := slices.Concat(mi.OutputElement.Reads(), mi.CompletionCondition.Reads())
	return slices.Contains(reads, name) || slices.ContainsFunc(e.Outputs, func(m Mapping) bool {
		return len(m.Path) > 0 && slices.Contains(reads, m.Path[0]) && slices.Contains(m.Source.Reads(), name)
	})
}

// sharesInParallel reports whether a variable that is set in e passes out of a parallel iteration.
func (e *Element) sharesInParallel(name string) bool {
	for ; e != nil && !e.declares(name); e = e.Parent {
		if e.MultiInstance != nil && !e.MultiInstance.Sequential {
			return true
		}
	}
	return false
}

// RootName returns the variable that e is, or is a member of, or else "". Each iteration has its
// own of an output element's, so that parallel ones do not overwrite each other.
func (e *Expr) RootName() string {
	if name, ok := e.Name(); ok {
		return name
	}
	if reads := e.Reads(); len(reads) == 1 && memberPath.MatchString(e.Source()) {
		return reads[0]
	}
	return ""
}

var memberPath = regexp.MustCompile(`^\s*=\s*[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)+\s*$`)
