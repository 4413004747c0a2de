package form

import (
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// maxProblems bounds the findings in one answer.
const maxProblems = 100

// Change replaces the value From with To. Path is a variable's name, followed by names of members.
// A value that does not exist counts as null.
type Change struct {
	Path     []string
	From, To feel.Value
}

// Merge makes changes to variables that others may have changed since they were read. It
// returns all of the variables, or else a problem for each value that both sides changed.
//
// Objects merge member by member. Lists merge row by row while they keep their length. A row
// does not merge further, because nothing tells an edited row from one that took its place.
func Merge(current *feel.Context, changes []Change) (*feel.Context, []fault.Problem) {
	m := merger{owned: map[*feel.Context]bool{}}
	merged := m.own(current)
	for _, c := range changes {
		m.apply(merged, c)
	}
	if len(m.conflicts) > 0 {
		return nil, m.conflicts
	}
	return merged, nil
}

type merger struct {
	// owned holds the objects that are copies already, and so may be changed in place.
	owned     map[*feel.Context]bool
	conflicts []fault.Problem
	// mineWins settles a conflict in favour of the change.
	mineWins bool
}

func (m *merger) own(c *feel.Context) *feel.Context {
	if !m.owned[c] {
		c = c.Clone()
		m.owned[c] = true
	}
	return c
}

func (m *merger) apply(parent *feel.Context, c Change) {
	last := len(c.Path) - 1
	for _, name := range c.Path[:last] {
		value, _ := parent.Get(name)
		members, isObject := value.(*feel.Context)
		if !isObject && value != nil && !m.mineWins {
			m.conflict(nameOf("", c.Path...))
			return
		}
		members = m.own(members)
		parent.Set(name, members)
		parent = members
	}
	current, _ := parent.Get(c.Path[last])
	parent.Set(c.Path[last], m.merge(nameOf("", c.Path...), c.From, c.To, current))
}

func (m *merger) merge(name string, base, mine, theirs feel.Value) feel.Value {
	switch {
	case same(base, mine):
		return theirs
	case same(orNull(base), orNull(theirs)), same(mine, theirs):
		return mine
	}
	switch mine := mine.(type) {
	case *feel.Context:
		_, wasObject := base.(*feel.Context)
		if theirs, ok := theirs.(*feel.Context); ok && (wasObject || orNull(base) == nil) {
			return m.mergeMembers(name, base, mine, theirs)
		}
	case []feel.Value:
		base, _ := base.([]feel.Value)
		if theirs, ok := theirs.([]feel.Value); ok && len(base) == len(mine) && len(base) == len(theirs) {
			return m.mergeRows(name, base, mine, theirs)
		}
	}
	return m.settle(name, mine, theirs)
}

func (m *merger) mergeMembers(name string, base feel.Value, mine, theirs *feel.Context) feel.Value {
	merged := feel.NewContext()
	add := func(key string) {
		if v := m.merge(nameOf(name, key), valueAt(base, key), valueAt(mine, key), valueAt(theirs, key)); !isMissing(v) {
			merged.Set(key, v)
		}
	}
	for key := range theirs.All() {
		add(key)
	}
	for key := range mine.All() {
		if !has(theirs, key) {
			add(key)
		}
	}
	return merged
}

func (m *merger) mergeRows(name string, base, mine, theirs []feel.Value) feel.Value {
	merged := make([]feel.Value, len(base))
	for i := range base {
		merged[i] = theirs[i]
		switch _, isRow := base[i].(*feel.Context); {
		case same(base[i], mine[i]):
		case !isRow:
			return m.settle(name, mine, theirs) // a list of plain values, such as tags, is one value
		case same(base[i], theirs[i]):
			merged[i] = mine[i]
		case !same(mine[i], theirs[i]):
			merged[i] = m.settle(rowName(name, i), mine[i], theirs[i])
		}
	}
	return merged
}

// settle returns the value that stays where both sides have changed one.
func (m *merger) settle(name string, mine, theirs feel.Value) feel.Value {
	if m.mineWins {
		return mine
	}
	m.conflict(name)
	return theirs
}

func (m *merger) conflict(name string) {
	if len(m.conflicts) < maxProblems {
		m.conflicts = append(m.conflicts, fault.Problem{Element: name, Code: "changed-meanwhile", Message: "somebody else has changed this since it was read"})
	}
}
