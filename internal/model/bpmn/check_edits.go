package bpmn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// LostEdits finds the user tasks at which something that a person enters has no place to go, or
// would be overwritten by another person. SchemaOf returns a form's JSON, or nil if it is not at hand.
// They are not among the document's Problems, since a model that was deployed with them still runs.
func (d *Document) LostEdits(schemaOf func(*Form) []byte) (problems []fault.Problem) {
	forms := map[Form]*form.Form{}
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
		parsed, known := forms[*e.Form]
		if !known {
			parsed, _ = form.Parse(schemaOf(e.Form)) // one that cannot be read has its own problem
			forms[*e.Form] = parsed
		}
		if parsed != nil {
			problems = append(problems, lostEdits(e, parsed)...)
		}
	}
	return problems
}

func lostEdits(task *Element, f *form.Form) (problems []fault.Problem) {
	lost := map[Loss][]string{}
	for _, path := range f.WrittenPaths() {
		how, _ := task.LossOf(path)
		if how == Overwritten && f.HasOneAnswer(path) {
			continue
		}
		if names, name := lost[how], strings.Join(path, "."); len(names) < 20 && !slices.Contains(names, name) {
			lost[how] = append(names, name)
		}
	}
	report := func(how Loss, code, text string) {
		if names := lost[how]; len(names) > 0 {
			problems = append(problems, fault.Problem{Element: task.ID, Line: task.Line, Code: code, Message: fmt.Sprintf(text, names)})
		}
	}
	report(EndsWithTask, codeEditDropped, "what a person enters for %.80q would be lost, because the task computes it from a value that it cannot be written back to; "+
		"read each in an output mapping or the output element, or make the field read-only")
	report(EndsWithScope, codeEditDropped, "what a person enters for %.80q would be lost, because it goes to a variable that ends with a sub-process around the task; "+
		"read that variable in an output mapping or the output element of the sub-process, or make the field read-only")
	report(Replaced, codeEditDropped, "what a person enters for %.80q would be lost, because an output of the task, or of a sub-process around it, replaces it; "+
		"give that output another target, read the field in a mapping before it, or make the field read-only; to discard it on purpose, map =null to it")
	report(Overwritten, codeEditShared, "parallel iterations all write %.80q, so one person's answer would replace another's; "+
		"read each in the output element of the multi-instance activity, make the activity sequential, or make the field read-only")
	return problems
}
