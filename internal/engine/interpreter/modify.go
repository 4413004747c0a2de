package interpreter

import (
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// placement is a StartToken that has been checked.
type placement struct {
	// under is the innermost scope that is active, and path leads from there to the element.
	under *token
	path  []*bpmn.Element
	// fresh means that no scope on the path may be shared with another placement.
	fresh bool
	vars  map[*bpmn.Element][]variable
}

func (c Modify) apply(in *Instance) error {
	if in.root.phase != running {
		return fault.New(fault.InvalidRequest, "the instance is starting or ending, and cannot be modified now")
	}
	tokens := slices.DeleteFunc(in.tokens(), in.isBeingTerminated)
	ending, err := c.ending(in, tokens)
	if err != nil {
		return err
	}
	// A new token must not be placed in a scope that this modification ends.
	tokens = slices.DeleteFunc(tokens, func(t *token) bool {
		for at := range in.lineage(t) {
			if ending[at.id] {
				return true
			}
		}
		return false
	})
	tokens = append(tokens, &in.root)
	placements := make([]placement, len(c.Start))
	for i, start := range c.Start {
		if placements[i], err = in.checkStart(start, tokens); err != nil {
			return err
		}
	}
	entered := map[enteredScope]*token{}
	for _, p := range placements {
		in.place(p, entered)
		if p.under.element.AdHoc != nil {
			in.wakeActivations(p.under)
		} else {
			in.wakeDormant(p.under)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(ending)) {
		in.tearDownToken(in.token(id), true)
	}
	return nil
}

func (c Modify) ending(in *Instance, tokens []*token) (map[ID]bool, error) {
	ending := map[ID]bool{}
	for _, id := range c.End {
		if id == 0 {
			return nil, fault.New(fault.InvalidRequest, "the process itself cannot be ended by a modification; cancel the instance")
		}
		t, ok := in.node(id).(*token)
		if !ok || in.isBeingTerminated(t) {
			return nil, fault.New(fault.NotFound, "token %d is not active", id)
		}
		ending[id] = true
	}
	for _, id := range c.EndElements {
		found := false
		for _, t := range tokens {
			if t.element.ID == id && t.inFlow() {
				ending[t.id], found = true, true
			}
		}
		if !found {
			return nil, fault.New(fault.InvalidRequest, "element %.80q has no token to end", id)
		}
	}
	return ending, nil
}

func (in *Instance) checkStart(start StartToken, tokens []*token) (p placement, err error) {
	e := in.process.Element(start.Element)
	switch {
	case e == nil || e.Parent == nil:
		return p, fault.New(fault.InvalidRequest, "process %q has no element %.80q", in.process.ID, start.Element)
	case isTrigger(e) || e.TriggeredByEvent || e.ForCompensation:
		return p, fault.New(fault.InvalidRequest, "only its event starts %q; choose an element that follows it", e.ID)
	}
	p = placement{path: []*bpmn.Element{e}, fresh: start.Ancestor != nil, vars: map[*bpmn.Element][]variable{}}
	if p.vars[e], err = in.newVariables(start.Variables); err != nil {
		return p, err
	}
	for _, id := range slices.Sorted(maps.Keys(start.ScopeVariables)) {
		scope := e.Parent
		for scope != nil && scope.ID != id {
			scope = scope.Parent
		}
		if scope == nil {
			return p, fault.New(fault.InvalidRequest, "%.80q is not a scope around %q", id, e.ID)
		}
		if p.vars[scope], err = in.newVariables(start.ScopeVariables[id]); err != nil {
			return p, err
		}
	}
	return p, p.findScope(tokens, start.Ancestor)
}

// findScope sets under, and puts the scopes that have to be entered on the path.
func (p *placement) findScope(tokens []*token, ancestor *ID) error {
	e := p.path[0]
	for scope := e.Parent; scope != nil; scope = scope.Parent {
		for _, t := range tokens {
			if t.element != scope || !t.works() || ancestor != nil && *ancestor != t.id {
				continue
			}
			if p.under != nil {
				return fault.New(fault.InvalidRequest, "%q is active more than once; name the ancestor in which to start %q", scope.ID, e.ID)
			}
			p.under = t
		}
		if p.under != nil {
			break
		}
		p.path = slices.Insert(p.path, 0, scope)
	}
	if p.under == nil {
		return fault.New(fault.InvalidRequest, "the ancestor is not an active scope around %q", e.ID)
	}
	if p.under.phase != running || p.under.done {
		return fault.New(fault.InvalidRequest, "%q is starting or ending, and takes no token now", p.under.element.ID)
	}
	for _, scope := range p.path[:len(p.path)-1] {
		if roleOf(scope) == roleBody || scope.ForCompensation {
			return fault.New(fault.InvalidRequest, "%q is inside %q, which can only be entered as a whole", e.ID, scope.ID)
		}
	}
	return nil
}

// enteredScope identifies a scope that this modification has entered.
type enteredScope struct {
	parent ID
	scope  *bpmn.Element
}

// place adds the tokens of a placement, and leaves them dormant.
func (in *Instance) place(p placement, entered map[enteredScope]*token) {
	for t := range in.lineage(p.under) {
		if t.works() {
			in.setLocal(t, p.vars[t.element])
		}
	}
	at := p.under
	for i, e := range p.path {
		key, isScope := enteredScope{at.id, e}, i < len(p.path)-1
		next := entered[key]
		if next == nil || p.fresh || !isScope {
			parent := at
			if at.element.AdHoc != nil && !e.TriggeredByEvent {
				parent = in.addActivation(at)
			}
			next = in.add(parent, e, roleOf(e), dormant)
			next.triggered = isScope
			if isScope {
				entered[key] = next
			}
		}
		in.setLocal(next, p.vars[e])
		at = next
	}
}
