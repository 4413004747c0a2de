package search

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// A handler's steps and waits are elements that are in no model. Code makes their names, which may
// hold any value. So only the rows that are deleted with the instance have them, and no shape does.

// sharedTraits are what a shape holds.
type sharedTraits struct {
	Traits
	// partial says that some names of elements are left out. The digest of such a shape is negative.
	partial bool
}

func (j *projection) sharedTraits() sharedTraits {
	shared := sharedTraits{Traits: j.row.Traits}
	for _, list := range []*List{&shared.Active, &shared.Elements} {
		all := list.Names()
		kept := slices.DeleteFunc(all, func(id string) bool { return j.in.Model == nil || j.in.Model.Process.Element(id) == nil })
		if len(kept) < len(all) {
			*list, shared.partial = listOf(kept), true
		}
	}
	return shared
}

// testsElements reports whether a partial shape is too little to decide a condition on traits.
func testsElements(c store.Cond) bool {
	return c.Column == "active" || c.Column == "elements" || slices.ContainsFunc(c.Conds, testsElements)
}

// noteUndoSteps counts a function's undo steps as its compensation.
func (j *projection) noteUndoSteps(entries []Entry) {
	if j.in.Model == nil || !j.in.Model.Process.IsFunction() {
		return
	}
	for i := range entries {
		e := &entries[i]
		e.BeginsUndo = e.Kind == step.EntryActivated && strings.HasSuffix(e.Element, bpmn.UndoSuffix)
		if e.BeginsUndo && j.row.Compensated == 0 {
			j.row.Compensated = e.Time
		}
	}
}
