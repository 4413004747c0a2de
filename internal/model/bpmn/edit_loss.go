package bpmn

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// Loss is a way in which an edit is lost.
type Loss int

// The ways.
const (
	NotLost Loss = iota
	EndsWithTask
	EndsWithScope
	// Replaced is by an output of the task, or of a sub-process around it.
	Replaced
	// Overwritten is by another iteration.
	Overwritten
)

// Clash is a place that all the parallel iterations of an activity write.
type Clash struct {
	Activity *Element
	Path     []string
	// Derived says that the place is a whole variable, which an output mapping or an output collection makes from the edit.
	Derived bool
}

// holder is a place that has an edit, or something that was made from it.
type holder struct {
	path []string
	// own says that it ends with the element that the edit is leaving.
	own bool
	// unseen says that the task has a variable of the same name, which its expressions read instead.
	unseen bool
	// derived is as in [Clash]. Adds says that it also has what others have put there, as after append(votes, vote).
	derived, adds bool
	// row says that it is a list, in which each of the task's own iterations has a row to itself.
	row bool
}

// LossOf follows an edit at a path from the user task e outwards, until something may have used it,
// and returns the way in which it is lost. If that is Overwritten, it also says where, except for
// a row of a list, which is merged.
func (e *Element) LossOf(path []string) (how Loss, clashes []Clash) {
	first := holder{path: path}
	if route := e.RouteOf(path[0]); route.Local {
		switch to, at := route.To(path[1:], e.Item()); to {
		case ToNowhere:
			return EndsWithTask, nil
		case ToItem:
			return e.LossOf(at)
		case ToModel:
			first.own = true
		case ToRow:
			first = holder{path: route.Collection, row: true}
		case ToOutside:
			first.path = at
		}
	}
	first.unseen = !first.own && e.declares(first.path[0])
	holders, reset := []holder{first}, map[string]bool{}
	for scope := e; scope.Parent != nil && len(holders) > 0; scope = scope.Parent {
		parallel := scope.IsParallel() && !scope.MultiInstance.endsWithFirst()
		if parallel && how == Overwritten {
			// While the edit waits for the inner iterations, those of the other outer ones write there too.
			outer := slices.DeleteFunc(slices.Clone(holders), func(h holder) bool { return scope.declares(h.path[0]) })
			clashes = appendClashes(clashes, scope, outer)
		}
		var lost Loss
		holders, lost = scope.passOn(e, holders, reset)
		if lost != NotLost {
			return lost, nil
		}
		if !parallel {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(holders), func(h holder) bool {
			return !h.adds && h.path[0] != scope.MultiInstance.OutputCollection && (!h.row || scope != e)
		})
		if len(kept) > 0 {
			holders = kept
		} else if len(holders) > 0 {
			how, clashes = Overwritten, appendClashes(clashes, scope, holders)
		}
	}
	return how, clashes
}

func appendClashes(clashes []Clash, activity *Element, holders []holder) []Clash {
	for _, h := range holders {
		c := Clash{activity, h.path, h.derived}
		if h.derived {
			c.Path = h.path[:1]
		}
		if !h.row && !slices.ContainsFunc(clashes, c.IsAt) {
			clashes = append(clashes, c)
		}
	}
	return clashes
}

// IsAt reports whether two clashes are at the same place.
func (c Clash) IsAt(other Clash) bool {
	return c.Activity == other.Activity && slices.Equal(c.Path, other.Path)
}

// passOn returns the holders of an edit of task that are left once e has ended. There are none if
// the edit is lost, if something may have used it, or if the model discards it on purpose. Reset
// gathers the variables that a mapping sets anew, so that adding to them keeps nothing.
func (e *Element) passOn(task *Element, holders []holder, reset map[string]bool) ([]holder, Loss) {
	if e != task {
		for i, h := range holders {
			holders[i].own, holders[i].unseen = e.declares(h.path[0]), false
		}
		if e.MultiInstance == nil && len(e.Outputs) == 0 && !slices.ContainsFunc(holders, isOwn) {
			return holders, NotLost
		}
		if e.usesWithin(task, holders) {
			return nil, NotLost
		}
	}
	holders, cleared := e.afterOutputs(holders, e == task, reset)
	lost := EndsWithScope
	if e == task || len(holders) == 0 {
		lost = Replaced
	}
	if mi := e.MultiInstance; mi != nil {
		if mi.judges(holders) {
			return nil, NotLost
		}
		gathered := mi.OutputCollection != "" && mi.OutputElement.readsAny(holders)
		holders = slices.DeleteFunc(holders, func(h holder) bool { return h.path[0] == mi.OutputCollection })
		if gathered {
			holders = append(holders, holder{path: []string{mi.OutputCollection}, derived: true})
		}
	}
	holders = slices.DeleteFunc(holders, isOwn)
	if len(holders) > 0 || cleared {
		return holders, NotLost
	}
	return nil, lost
}

func isOwn(h holder) bool { return h.own }

// afterOutputs runs e's output mappings in order. Cleared says that one has emptied a holder, which
// is how a model discards an edit on purpose.
func (e *Element) afterOutputs(holders []holder, isTask bool, reset map[string]bool) (_ []holder, cleared bool) {
	// An iteration of a task has the variable of an edit as its own, as it has any result.
	result := ""
	if isTask && holders[0].own {
		result = holders[0].path[0]
	}
	for _, m := range e.Outputs {
		if len(m.Path) == 0 {
			continue
		}
		name := m.Path[0]
		target := holder{path: m.Path, derived: true, own: e.MultiInstance != nil && (e.declares(name) || name == result)}
		reset[name] = reset[name] || e.declares(name) || !slices.Contains(m.Source.Reads(), name)
		target.adds = !target.own && !reset[name] && !slices.ContainsFunc(holders, func(h holder) bool { return h.path[0] == name && !h.adds })
		reads := m.Source.readsAny(holders)
		holders = slices.DeleteFunc(holders, func(h holder) bool {
			// A mapping to a member of something derived may leave the edit where it is.
			gone := overlap(m.Path, h.path) && (len(m.Path) <= len(h.path) || !h.derived) && (h.own || !target.own)
			cleared = cleared || gone && m.Source.isBlank()
			return gone
		})
		if reads {
			holders = append(holders, target)
		}
	}
	return holders, cleared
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

// isBlank reports whether e always gives the value of a field that is empty or unticked.
func (e *Expr) isBlank() bool {
	if len(e.Reads()) > 0 {
		return false
	}
	v, err := e.Eval(feel.Env{MaxSteps: 100})
	return err == nil && (form.IsBlank(v) || v == false)
}
