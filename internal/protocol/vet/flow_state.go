package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"strings"
)

// place is a variable, or a part of one such as h.drafts[0]. Pointers are
// followed without a trace, so p and *p are one place.
type place struct {
	root types.Object
	// path has a slash before each field or index.
	path string
}

func (p place) child(path string) place { return place{p.root, p.path + path} }

// within returns the rest of the way from outer to p, if p is outer or a part of it.
func (p place) within(outer place) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(p.path, outer.path)
	return rest, ok && p.root == outer.root && (rest == "" || rest[0] == '/')
}

// move is a transition that has spent a place's value.
type move struct {
	transition string
	pos        token.Pos
	// unless is the variable that holds the transition's error. Where that is
	// not nil, the transition did not happen.
	unless types.Object
}

// flowState is what the analysis knows at one point of a function: which values a transition
// may have used up ("spent"), and which places may be aliases.
type flowState struct {
	spent map[place]move
	// same holds, in both orders, the pairs of places that may hold one value.
	same map[[2]place]bool
	// zero holds the variables that are certain to have no value yet.
	zero     map[place]bool
	deferred map[*ast.DeferStmt]bool
}

func newFlowState() *flowState {
	return &flowState{map[place]move{}, map[[2]place]bool{}, map[place]bool{}, map[*ast.DeferStmt]bool{}}
}

func (l *flowState) clone() *flowState {
	return &flowState{maps.Clone(l.spent), maps.Clone(l.same), maps.Clone(l.zero), maps.Clone(l.deferred)}
}

// merge adds what may hold on another path, and reports whether anything changed.
func (l *flowState) merge(other *flowState) (changed bool) {
	sizes := func() [4]int { return [4]int{len(l.spent), len(l.same), len(l.zero), len(l.deferred)} }
	before := sizes()
	for p, m := range other.spent {
		if mine, ok := l.spent[p]; !ok {
			l.spent[p] = m
		} else if mine.unless != nil && mine.unless != m.unless {
			mine.unless, changed = nil, true
			l.spent[p] = mine
		}
	}
	maps.Copy(l.same, other.same)
	maps.Copy(l.deferred, other.deferred)
	maps.DeleteFunc(l.zero, func(p place, _ bool) bool { return !other.zero[p] })
	return changed || sizes() != before
}

// aliases returns p and the other places that may hold its value.
func (l *flowState) aliases(p place) []place {
	aliases := []place{p}
	for pair := range l.same {
		if rest, ok := p.within(pair[0]); ok {
			aliases = append(aliases, pair[1].child(rest))
		}
	}
	return aliases
}

func (l *flowState) spend(p place, m move) {
	for _, alias := range l.aliases(p) {
		if strings.Count(alias.path, "/") <= maxDepth {
			l.spent[alias] = m
		}
	}
}

// copyValue records that to, which holds nothing, gets the value of from.
func (l *flowState) copyValue(to, from place) {
	var pairs [][2]place
	for _, alias := range l.aliases(from) {
		pairs = append(pairs, [2]place{to, alias})
	}
	for pair := range l.same {
		if rest, ok := pair[0].within(from); ok {
			pairs = append(pairs, [2]place{to.child(rest), pair[1]})
		}
	}
	for _, pair := range pairs {
		if pair[0] != pair[1] && strings.Count(pair[0].path+pair[1].path, "/") <= maxDepth {
			l.same[pair], l.same[[2]place{pair[1], pair[0]}] = true, true
		}
	}
	for p, m := range maps.Clone(l.spent) {
		if rest, ok := p.within(from); ok && strings.Count(to.path+rest, "/") <= maxDepth {
			l.spent[to.child(rest)] = m
		}
	}
}

// overwrite forgets what p held. Another name for the struct or the slice around p may see
// the new value too, so it is no longer treated as spent either.
func (l *flowState) overwrite(p place) {
	targets := []place{p}
	for pair := range l.same {
		if rest, ok := p.within(pair[0]); ok && rest != "" {
			targets = append(targets, pair[1].child(rest))
			delete(l.same, pair)
			delete(l.same, [2]place{pair[1], pair[0]})
		}
	}
	gone := func(q place) bool {
		for _, target := range targets {
			if _, ok := q.within(target); ok {
				return true
			}
		}
		return p.path == "" && strings.Contains(q.path, indexBy(p.root)) // list[i] is another place now
	}
	maps.DeleteFunc(l.same, func(pair [2]place, _ bool) bool { return gone(pair[0]) || gone(pair[1]) })
	delete(l.zero, p)
	for q, m := range l.spent {
		if gone(q) {
			delete(l.spent, q)
		} else if m.unless == p.root {
			m.unless = nil
			l.spent[q] = m
		}
	}
}

// failed records that an error variable is not nil.
func (l *flowState) failed(err types.Object) {
	maps.DeleteFunc(l.spent, func(_ place, m move) bool { return err != nil && m.unless == err })
}
