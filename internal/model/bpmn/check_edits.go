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
		if e.Form == nil || e.Kind != KindUserTask {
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
	lost := map[Loss][]string{}
	for _, path := range paths {
		how, _ := task.LossOf(path)
		if names := lost[how]; len(names) < 20 && !slices.Contains(names, path[0]) {
			lost[how] = append(names, path[0])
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
	report(Overwritten, codeEditShared, "parallel iterations all write %.80q, so one person's answer would replace another's; "+
		"read each in the output element of the multi-instance activity, make the activity sequential, or make the field read-only")
	return problems
}

// Loss is a way in which an edit is lost.
type Loss int

// The ways.
const (
	NotLost Loss = iota
	EndsWithTask
	EndsWithScope
	Overwritten
)

// LossOf returns the way in which an edit at a path is lost at the user task e. Shared is the
// path that other iterations write too. It is nil for a row of a list, which is merged.
func (e *Element) LossOf(path []string) (how Loss, shared []string) {
	name := path[0]
	targets, writer := [][]string{path}, e
	if route := e.RouteOf(name); route.Local {
		switch to, at := route.To(path[1:], e.Item()); to {
		case ToNowhere:
			return EndsWithTask, nil
		case ToItem:
			return e.LossOf(at)
		case ToRow:
			// The task's own iterations each have a row to themselves.
			targets, writer = [][]string{route.Collection}, e.Parent
		case ToOutside:
			targets = [][]string{at}
		case ToModel:
			if e.collects(name) {
				return NotLost, nil
			}
			targets = nil
			for _, target := range e.OutputTargets(name) {
				targets = append(targets, []string{target})
			}
		}
	}
	for _, target := range targets {
		switch {
		case writer.overwrites(e, target[0]):
			how = Overwritten
			if writer == e {
				shared = target
			}
		case endsUnread(e, target):
			how = EndsWithScope
		default:
			return NotLost, nil
		}
	}
	return how, shared
}

// endsUnread reports whether what task sets at a path stays in a variable of a sub-process around
// it, in which nothing can read it. In doubt, something can.
func endsUnread(task *Element, path []string) bool {
	name, scope := path[0], task.Parent
	for scope != nil && !scope.declares(name) {
		scope = scope.Parent
	}
	if scope == nil || scope.AdHoc != nil || scope.Loop != nil || len(scope.EndListeners) > 0 {
		return false
	}
	if to, _ := scope.RouteOf(name).To(path[1:], scope.Item()); to == ToModel {
		return false
	}
	return !scope.hasWithin(func(inner *Element) bool {
		if len(inner.EndListeners) > 0 || inner.Loop != nil ||
			slices.ContainsFunc(inner.Outgoing, func(f *Flow) bool { return slices.Contains(f.Condition.Reads(), name) }) {
			return true
		}
		if inner == task {
			return task.UserTask != nil && len(task.UserTask.Listeners) > 0
		}
		return !inner.onlyPassesTokens()
	})
}

// onlyPassesTokens reports whether e itself reads no variable.
func (e *Element) onlyPassesTokens() bool {
	return e.Event == nil && e.Job == nil && e.Script == nil && e.Decision == nil && e.Call == nil && e.UserTask == nil &&
		e.AdHoc == nil && e.MultiInstance == nil && len(e.Inputs)+len(e.Outputs)+len(e.StartListeners) == 0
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
