package bpmn

import (
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Unreachable returns a warning for each path that no token can take, at its first
// element. It finds what Problems allows: the sketches that may lie beside a Camunda 8
// process, and loops that nothing leads into.
func (d *Document) Unreachable() (warnings []fault.Problem) {
	reported := map[string]bool{}
	for _, p := range d.Problems {
		reported[p.Element] = reported[p.Element] || p.Code == codeUnreachable || p.Code == codeLink || p.Code == codeStartEvents
	}
	for _, p := range d.Processes {
		for _, scope := range p.Elements {
			if !p.Executable || !scope.Kind.IsScope() || reported[scope.ID] {
				continue
			}
			for _, e := range unreachableHeads(scope) {
				if !reported[e.ID] {
					warnings = append(warnings, fault.Problem{
						Element: e.ID, Line: e.Line, Code: codeUnreachable,
						Message: fmt.Sprintf("no path from a start leads to this %s, so it never runs; connect it, or remove it", e.Kind),
					})
				}
			}
		}
	}
	return warnings
}

// unreachableHeads returns one element for each part of a scope that no token gets to.
func unreachableHeads(scope *Element) (heads []*Element) {
	reached := map[*Element]bool{nil: true}
	reach := func(open ...*Element) {
		for len(open) > 0 {
			e := open[len(open)-1]
			open = open[:len(open)-1]
			if reached[e] {
				continue
			}
			reached[e] = true
			open = append(append(open, e.Link), e.Boundaries...)
			for _, f := range e.Outgoing {
				open = append(open, f.Target)
			}
		}
	}
	reach(slices.Concat(scope.Starts, scope.Entries)...)
	for _, e := range scope.Children {
		activatable := scope.AdHoc != nil && len(e.Incoming) == 0 && needsFlow(e)
		if activatable || e.TriggeredByEvent || e.ForCompensation || e.Instantiate && len(e.Incoming) == 0 {
			reach(e)
		}
	}
	// A path is named by its start, and only a loop by an element that something leads to.
	for _, isHead := range []func(*Element) bool{
		func(e *Element) bool { return len(e.Incoming) == 0 && needsFlow(e) },
		func(e *Element) bool { return len(e.Incoming) == 0 },
		func(*Element) bool { return true },
	} {
		for _, e := range scope.Children {
			if !reached[e] && e.Kind != KindBoundaryEvent && isHead(e) {
				heads = append(heads, e)
				reach(e)
			}
		}
	}
	return heads
}
