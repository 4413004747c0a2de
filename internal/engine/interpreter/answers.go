package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/form"
)

// A form sends only changes. If parallel iterations shared a variable, a person who leaves a box
// unticked would have another's tick taken for their answer. So before the first answer leaves an
// iteration, the body keeps the variable's earlier value, which the other iterations go on seeing.
// What an iteration then writes to it is both its own and passed on to the scopes around the body.

// keepAnswersApart prepares the iterations around t for the result of its task.
func (in *Instance) keepAnswersApart(t *token, change *taskChange, result []variable) {
	if change.base != nil {
		in.keepNewAnswers(t, result)
	}
	for _, name := range change.edits {
		if !t.element.RouteOf(name).Local {
			in.hideFromSiblings(t, name, slices.ContainsFunc(change.shared, func(field []string) bool { return field[0] == name }))
		}
		for _, target := range t.element.OutputTargets(name) {
			in.hideFromSiblings(in.outside(t), target, t.element.SetsWhole(target) && t.role != roleIteration)
		}
	}
	for _, v := range change.outward {
		in.hideFromSiblings(in.around(t), v.name, false)
	}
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

// keepNewAnswers gives an iteration its own variable for each new one that only its output element
// reads. It then does not show in the forms of a later round either.
func (in *Instance) keepNewAnswers(t *token, result []variable) {
	iteration := in.collectingIteration(t)
	if iteration == nil || iteration == t && len(t.element.Outputs) > 0 {
		return
	}
	e := iteration.element
	for _, v := range result {
		decides := e.IsParallel() && slices.Contains(e.MultiInstance.CompletionCondition.Reads(), v.name)
		if !decides && slices.Contains(e.MultiInstance.OutputElement.Reads(), v.name) && in.lookup(t, v.name) == nil {
			in.merge(&iteration.vars, []variable{nullVariable(v.name)})
		}
	}
}

// keepCalledApart keeps parallel calls from collecting each other's results, in which a person may have answered.
func (in *Instance) keepCalledApart(t *token, result []variable) {
	if t.element.Call == nil || t.role != roleIteration || len(t.element.Outputs) > 0 {
		return
	}
	for _, v := range result {
		if t.element.JudgesEachIteration(v.name) {
			in.hideFromSiblings(t, v.name, true)
		}
	}
}

// hideFromSiblings hides a variable that is about to be set from t from the iterations beside t's. An
// object or a list that exists already is the process's data, and stays shared, with its check for
// conflicts, unless it is known to be an answer.
func (in *Instance) hideFromSiblings(t *token, name string, isAnswer bool) {
	for ; t.id != 0 && findVariable(in.read(&t.vars), name) == nil; t = in.token(t.parent) {
		if t.role != roleIteration || !t.element.IsParallel() {
			continue
		}
		body := in.token(t.parent)
		if findVariable(in.read(&body.vars), name) != nil {
			return
		}
		seen := in.lookupStored(body, name)
		if isAnswer || t.element.JudgesEachIteration(name) || t.element.Kind.IsScope() && (seen == nil || in.isScalar(seen)) {
			earlier := nullVariable(name)
			if seen != nil {
				earlier = in.copyOf(seen)
			}
			body.keepsEarlierValues = true
			in.merge(&body.vars, []variable{earlier})
		}
		t = body
	}
}

// isScalar reports whether v is neither an object nor a list.
func (in *Instance) isScalar(v *variable) bool {
	json := in.json(&v.value)
	return len(json) > 0 && json[0] != '{' && json[0] != '['
}

// isUnanswered reports whether v, which t sees, is the null with which the output element of an iteration or an activation begins.
// A form must take it for absent, or it would supply no default and store no unticked box.
func (in *Instance) isUnanswered(t *token, v *variable) bool {
	if string(v.json) != "null" {
		return false
	}
	for at := range in.lineage(t) {
		if findVariable(in.read(&at.vars), v.name) != nil {
			if at.role == roleActivation {
				return slices.Contains(at.element.AdHoc.OutputElement.Reads(), v.name)
			}
			mi := at.element.MultiInstance
			return at.role == roleIteration && mi != nil && v.name == mi.OutputElement.RootName() && v.name != mi.InputElement
		}
	}
	return false
}

// wasAbsent reports whether v, a variable of t, stands for one that did not exist.
func (t *token) wasAbsent(v *variable) bool { return t.keepsEarlierValues && string(v.json) == "null" }

// setHidden sets those of vars whose earlier value the iteration's body keeps, and returns the others.
func (in *Instance) setHidden(source, iteration *token, vars []variable) []variable {
	body := in.token(iteration.parent)
	if !body.keepsEarlierValues {
		return vars
	}
	var own, outward []variable
	around := in.token(body.parent)
	vars = slices.DeleteFunc(vars, func(v variable) bool {
		if findVariable(in.read(&body.vars), v.name) == nil {
			return false
		}
		// Only what this iteration has changed goes out, or it would undo what the others have.
		change := form.Change{Path: []string{v.name}, From: in.storedValue(iteration, v.name), To: in.decode(&v.value)}
		merged, err := in.newVariables(form.Overlay(contextWith(v.name, in.storedValue(around, v.name)), []form.Change{change}))
		if err != nil { // together they are past a limit
			merged = []variable{in.copyOf(&v)}
		}
		own, outward = append(own, v), append(outward, merged...)
		return true
	})
	in.setFrom(source, iteration, own)
	in.propagate(source, around, outward)
	return vars
}
