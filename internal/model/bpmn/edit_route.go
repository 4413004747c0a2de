package bpmn

import (
	"regexp"
	"slices"
	"strings"
)

// A job's result ends with its element if the element has the variable as its own, or has output
// mappings that leave it out. What a person enters must not, so the rules here find it a place.

// EditRoute says where the edits of one variable go when a user task completes.
type EditRoute struct {
	// Local says that the variable ends with the task. If not, it leaves like any result, and the rest is zero.
	Local bool
	// Origins are the input mappings that copy a variable or a member of one, and so can be reversed.
	Origins []Origin
	// Collection is the path of the list from which the variable, an input element, is a row.
	Collection []string

	name string
	// taken has the members that the task's own expressions pass on. An empty path is the whole variable.
	taken [][]string
	// computed says that the variable was made from an outer one that it cannot be written back to.
	computed bool
}

// Origin says that Member, a path within a variable, is a copy of the value at Source.
type Origin struct{ Member, Source []string }

// Destination is the kind of place to which an edit goes.
type Destination int

// The destinations.
const (
	// ToModel leaves the edit to an output mapping, the output element or the completion condition.
	ToModel Destination = iota
	// ToOutside is a path from a variable around the task.
	ToOutside
	// ToItem is a path from the input element, which has a route of its own.
	ToItem
	// ToRow is a path within the iteration's row of [EditRoute.Collection].
	ToRow
	// ToNowhere is for an edit that would spoil the variable that it was computed from.
	ToNowhere
)

// RouteOf returns the route of a variable of the user task e.
func (e *Element) RouteOf(name string) EditRoute {
	if name == "" || len(e.Outputs) == 0 && !e.declares(name) {
		return EditRoute{}
	}
	r := EditRoute{Local: true, name: name}
	for _, m := range e.outputsOf(name) {
		r.taken = append(r.taken, m.Source.membersRead(name)...)
	}
	if mi := e.MultiInstance; mi != nil {
		r.taken = slices.Concat(r.taken, mi.OutputElement.membersRead(name), mi.CompletionCondition.membersRead(name))
		if name == mi.InputElement {
			if !setsVariable(e.Inputs, name) {
				r.Collection = mi.Collection.variablePath()
			}
			r.computed = r.Collection == nil
			return r
		}
	}
	for i, m := range e.Inputs {
		if len(m.Path) == 0 || m.Path[0] != name {
			continue
		}
		r.Origins = slices.DeleteFunc(r.Origins, func(o Origin) bool { return overlap(o.Member, m.Path[1:]) })
		source := m.Source.variablePath()
		if source != nil && !setsVariable(e.Inputs[:i], source[0]) {
			r.Origins = append(r.Origins, Origin{m.Path[1:], source})
		} else if slices.Contains(m.Source.Reads(), name) {
			r.computed = true
		}
	}
	return r
}

// IsTaken reports whether the task's own expressions read any of the variable.
func (r EditRoute) IsTaken() bool { return len(r.taken) > 0 }

// To returns where an edit of a member of a local variable goes. Item is the task's input element, if any.
func (r EditRoute) To(member []string, item string) (Destination, []string) {
	if slices.ContainsFunc(r.taken, func(taken []string) bool { return overlap(taken, member) }) {
		return ToModel, nil
	}
	for _, o := range r.Origins {
		if len(o.Member) <= len(member) && overlap(o.Member, member) {
			path := slices.Concat(o.Source, member[len(o.Member):])
			if path[0] == item {
				return ToItem, path
			}
			return ToOutside, path
		}
	}
	switch {
	case r.Collection != nil:
		return ToRow, member
	case r.computed:
		return ToNowhere, nil
	}
	return ToOutside, slices.Concat([]string{r.name}, member)
}

// Item returns the name of e's input element, or "".
func (e *Element) Item() string {
	if e.MultiInstance == nil {
		return ""
	}
	return e.MultiInstance.InputElement
}

// IsParallel reports whether e is a multi-instance activity whose iterations run at once.
func (e *Element) IsParallel() bool { return e.MultiInstance != nil && !e.MultiInstance.Sequential }

// RepeatsInParallel reports whether e is a parallel multi-instance activity, or lies in one.
func (e *Element) RepeatsInParallel() bool {
	return e != nil && (e.IsParallel() || e.Parent.RepeatsInParallel())
}

// RoutesEdits reports whether it matters which of a user task's results a person has entered.
func (e *Element) RoutesEdits() bool {
	for scope := e; scope != nil; scope = scope.Parent {
		if scope.MultiInstance != nil || len(scope.Inputs)+len(scope.Outputs) > 0 {
			return true
		}
	}
	return false
}

// JudgesEachIteration reports whether the multi-instance activity e reads a variable as the answer
// of one iteration: in its output element, its completion condition, a condition inside it, or a sub-process's output mapping.
func (e *Element) JudgesEachIteration(name string) bool {
	passesOn := e.Kind.IsScope() && slices.ContainsFunc(e.outputsOf(name), func(m Mapping) bool { return m.Path[0] != name })
	return passesOn || e.collects(name) || e.hasWithin(func(inner *Element) bool {
		return slices.ContainsFunc(inner.Outgoing, func(f *Flow) bool { return slices.Contains(f.Condition.Reads(), name) })
	})
}

// OutputTargets returns the variables that the task's output mappings make of one.
func (e *Element) OutputTargets(name string) (targets []string) {
	for _, m := range e.outputsOf(name) {
		// A mapping that reads its own target, as append(votes, vote) does, adds to what others have put there.
		if m.Path[0] == name || !slices.Contains(m.Source.Reads(), m.Path[0]) {
			targets = append(targets, m.Path[0])
		}
	}
	return targets
}

// HasOutputTo reports whether an output mapping of e sets a variable, or a member of it.
func (e *Element) HasOutputTo(name string) bool { return setsVariable(e.Outputs, name) }

// SetsWhole reports whether an output mapping of e sets all of a variable.
func (e *Element) SetsWhole(name string) bool {
	return slices.ContainsFunc(e.Outputs, func(m Mapping) bool { return len(m.Path) == 1 && m.Path[0] == name })
}

// HasUserTask reports whether e is a user task, or has one at any depth.
func (e *Element) HasUserTask() bool {
	return e.Kind == KindUserTask || e.hasWithin(func(inner *Element) bool { return inner.Kind == KindUserTask })
}

// outputsOf returns the output mappings that read a variable, without those whose target ends with an iteration.
func (e *Element) outputsOf(name string) (outputs []Mapping) {
	for _, m := range e.Outputs {
		if len(m.Path) == 0 || !slices.Contains(m.Source.Reads(), name) {
			continue
		}
		if target := m.Path[0]; e.MultiInstance == nil || e.collects(target) || target != name && !e.declares(target) {
			outputs = append(outputs, m)
		}
	}
	return outputs
}

// declares reports whether each run of e has a variable of its own with that name.
func (e *Element) declares(name string) bool {
	if mi := e.MultiInstance; mi != nil && (name == mi.InputElement || name == mi.OutputElement.RootName()) {
		return true
	}
	return setsVariable(e.Inputs, name)
}

// collects reports whether e reads a variable of its iterations as they end.
func (e *Element) collects(name string) bool {
	mi := e.MultiInstance
	return mi != nil && (slices.Contains(mi.OutputElement.Reads(), name) || slices.Contains(mi.CompletionCondition.Reads(), name))
}

// hasWithin reports whether an element at any depth in e matches.
func (e *Element) hasWithin(match func(*Element) bool) bool {
	return slices.ContainsFunc(e.Children, func(child *Element) bool { return match(child) || child.hasWithin(match) })
}

func setsVariable(mappings []Mapping, name string) bool {
	return slices.ContainsFunc(mappings, func(m Mapping) bool { return len(m.Path) > 0 && m.Path[0] == name })
}

// overlap reports whether one path begins with the other.
func overlap(a, b []string) bool {
	n := min(len(a), len(b))
	return slices.Equal(a[:n], b[:n])
}

const identifier = `[\pL_][\pL\pN_]*`

var (
	memberPath = regexp.MustCompile(`^\s*=\s*` + identifier + `(\.` + identifier + `)+\s*$`)
	// pathOrKey matches a name with its members, and the colon after it if it is a key of a context.
	pathOrKey = regexp.MustCompile(identifier + `(\.` + identifier + `)*(\s*:)?`)
)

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

// variablePath returns the variable and the members that e consists of. It is nil for any other
// expression, and for what the engine provides and nobody can edit.
func (e *Expr) variablePath() []string {
	root := e.RootName()
	if root == "" || root == "camunda" || root == "loopCounter" {
		return nil
	}
	if _, isName := e.Name(); isName {
		return []string{root}
	}
	return strings.Split(strings.Trim(e.Source(), "= \t\r\n"), ".")
}

// membersRead returns the paths within a variable that e reads. In doubt, that is the empty one.
func (e *Expr) membersRead(name string) (members [][]string) {
	if !slices.Contains(e.Reads(), name) {
		return nil
	}
	for _, text := range pathOrKey.FindAllString(e.Source(), -1) {
		if path := strings.Split(text, "."); path[0] == name && !strings.HasSuffix(text, ":") {
			members = append(members, path[1:])
		}
	}
	if len(members) == 0 {
		return [][]string{{}}
	}
	return members
}
