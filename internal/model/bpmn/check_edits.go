package bpmn

import (
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// LostEdits finds the user tasks at which something that a person enters has no place to go, or
// would be overwritten by another person. SchemaOf returns a form's JSON, or nil if it is not at hand.
// They are not among the document's Problems, since a model that was deployed with them still runs.
func (d *Document) LostEdits(schemaOf func(*Form) []byte) (problems []fault.Problem) {
	writes := map[Form][][]string{}
	var elements []*Element
	for _, p := range d.Processes {
		if p.Executable {
			elements = append(elements, p.Elements...)
		}
	}
	for _, e := range elements {
		if e.Form == nil || e.Kind != KindUserTask || !e.RoutesEdits() {
			continue
		}
		paths, known := writes[*e.Form]
		if !known {
			if parsed, err := form.Parse(schemaOf(e.Form)); err == nil {
				paths = parsed.WrittenPaths()
			}
			writes[*e.Form] = paths
		}
		problems = append(problems, lostEdits(e, paths)...)
	}
	return problems
}

func lostEdits(task *Element, paths [][]string) (problems []fault.Problem) {
	lost := map[string][]string{}
	for _, path := range paths {
		code := lossOf(task, path)
		if names := lost[code]; len(names) < 20 && !slices.Contains(names, path[0]) {
			lost[code] = append(names, path[0])
		}
	}
	report := func(code, text string) {
		if names := lost[code]; len(names) > 0 {
			problems = append(problems, fault.Problem{Element: task.ID, Line: task.Line, Code: code, Message: fmt.Sprintf(text, names)})
		}
	}
	report(codeEditDropped, "what a person enters for %.80q would be lost, because the task computes it from a value that it cannot be written back to; "+
		"read each in an output mapping or the output element, or make the field read-only")
	report(codeEditShared, "parallel iterations all write %.80q, so one person's answer would replace another's; "+
		"read each in the output element of the multi-instance activity, make the activity sequential, or make the field read-only")
	return problems
}

// lossOf returns the code of the way in which an edit at a path is lost, or "".
func lossOf(task *Element, path []string) string {
	name := path[0]
	targets := []string{name}
	if route := task.RouteOf(name); route.Local {
		switch to, at := route.To(path[1:], task.Item()); to {
		case ToNowhere:
			return codeEditDropped
		case ToItem:
			return lossOf(task, at)
		case ToRow:
			if task.Parent.overwrites(task, route.Collection[0]) {
				return codeEditShared
			}
			return ""
		case ToOutside:
			targets = at[:1]
		case ToModel:
			if task.collects(name) {
				return ""
			}
			targets = task.OutputTargets(name)
		}
	}
	if len(targets) > 0 && !slices.ContainsFunc(targets, func(target string) bool { return !task.overwrites(task, target) }) {
		return codeEditShared
	}
	return ""
}

// overwrites reports whether a variable that task sets passes out of a parallel iteration of e, or
// of a scope around it, in which nothing can have used it.
func (e *Element) overwrites(task *Element, name string) bool {
	mayUse := func(inner *Element) bool {
		reads := func(m Mapping) bool { return slices.Contains(m.Source.Reads(), name) }
		return inner != task && (inner.Job != nil || inner.Call != nil || inner.Decision != nil || inner.UserTask != nil ||
			slices.ContainsFunc(inner.Inputs, reads) || slices.ContainsFunc(inner.Outputs, reads) ||
			inner.Script != nil && slices.Contains(inner.Script.Expression.Reads(), name))
	}
	for ; e != nil && (e == task || !e.declares(name)); e = e.Parent {
		if e.IsParallel() && !e.MultiInstance.endsWithFirst() {
			return !e.JudgesEachIteration(name) && !e.hasWithin(mayUse) && (e == task || len(e.outputsOf(name)) == 0)
		}
	}
	return false
}

// endsWithFirst reports whether the first iteration to complete always ends the others.
func (mi *MultiInstance) endsWithFirst() bool {
	const completed = "numberOfCompletedInstances"
	if slices.ContainsFunc(mi.CompletionCondition.Reads(), func(name string) bool { return name != completed }) {
		return false
	}
	counts := feel.NewContext()
	counts.Set(completed, feel.Int(1))
	ends, err := mi.CompletionCondition.Eval(feel.Env{Vars: counts, MaxSteps: 100})
	return err == nil && ends == true
}
