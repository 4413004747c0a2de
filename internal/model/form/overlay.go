package form

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Overlay is [Merge] in which the changes win every conflict.
func Overlay(current *feel.Context, changes []Change) *feel.Context {
	m := merger{owned: map[*feel.Context]bool{}, mineWins: true}
	merged := m.own(current)
	for _, c := range changes {
		m.apply(merged, c)
	}
	return merged
}

// Split returns a change for each member, at any depth, to which c gives another value. A list is one value.
func (c Change) Split() []Change { return c.appendSplit(nil) }

func (c Change) appendSplit(changes []Change) []Change {
	members, _ := c.To.(*feel.Context)
	old, wasObject := c.From.(*feel.Context)
	switch {
	case members.Len() > 0 && (wasObject || c.From == nil):
		for name, to := range members.All() {
			from, _ := old.Get(name)
			changes = Change{Path: append(slices.Clip(c.Path), name), From: from, To: to}.appendSplit(changes)
		}
	case !same(c.From, c.To):
		changes = append(changes, c)
	}
	return changes
}

// ValueAt returns the member of v at a path, which is null if it does not exist. It reports false
// if the path leads through something other than objects and nulls, so that nothing can be put there.
func ValueAt(v feel.Value, path []string) (feel.Value, bool) {
	for _, name := range path {
		members, isObject := v.(*feel.Context)
		if !isObject && v != nil {
			return nil, false
		}
		v, _ = members.Get(name)
	}
	return v, true
}
