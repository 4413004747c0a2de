package interpreter

import (
	"iter"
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
	ending, err := c.ending(in)
	if err != nil {
		return err
	}
	placements := make([]placement, len(c.Start))
	for i, start := range c.Start {
		if placements[i], err = in.checkStart(start, ending); err != nil {
			return err
		}
	}
	entered, last := map[enteredScope]*token{}, in.nodes.last
	for _, p := range placements {
		in.place(p, entered)
		if p.under.element.AdHoc != nil {
			in.wakeActivations(p.under)
		} else {
			in.wakeDormant(p.under)
		}
	}
	in.spared = slices.DeleteFunc(in.spared, func(id ID) bool { return ending.scopes[id] })
	for _, id := range slices.Sorted(maps.Keys(ending.tokens)) {
		in.tearDownToken(in.token(id), true)
	}
	for _, e := range ending.elements {
		in.teardowns = append(in.teardowns, teardown{element: e, upTo: last, prune: true})
	}
	return nil
}

const (
	// maxListedEndings is how many tokens at one element a modification lists one by one.
	maxListedEndings = 64
	// maxSearched is how many tokens it searches for them, if it knows that there is one.
	maxSearched = 256
)

// endings is what a modification ends: some tokens, and all at the elements that have too
// many to list, or too many others to search.
type endings struct {
	tokens   map[ID]bool
	elements []*bpmn.Element
	// scopes are around the listed tokens.
	scopes map[ID]bool
}

func (e endings) includes(t *token) bool {
	return e.tokens[t.id] || t.inFlow() && slices.Contains(e.elements, t.element)
}

func (c Modify) ending(in *Instance) (endings, error) {
	ending := endings{tokens: map[ID]bool{}, scopes: map[ID]bool{}}
	list := func(t *token) {
		ending.tokens[t.id] = true
		for at := range in.lineage(t) {
			ending.scopes[at.id] = true
		}
	}
	for _, id := range c.End {
		if id == 0 {
			return ending, fault.New(fault.InvalidRequest, "the process itself cannot be ended by a modification; cancel the instance")
		}
		t, ok := in.node(id).(*token)
		if !ok || in.isBeingTerminated(t) {
			return ending, fault.New(fault.NotFound, "token %d is not active", id)
		}
		list(t)
	}
	for _, id := range c.EndElements {
		e, found, searched := in.process.Element(id), 0, 0
		present := c.Waiting[id] > 0 && len(in.teardowns) == 0 && holdsItsWaits(e)
		for t := range in.tokensAround(e, false, endings{}) {
			searched++
			if t.element == e && t.id != 0 && t.inFlow() {
				list(t)
				found, present = found+1, true
			}
			if found > maxListedEndings || present && searched > maxSearched {
				ending.elements = append(ending.elements, e)
				break
			}
		}
		if !present {
			return ending, fault.New(fault.InvalidRequest, "element %.80q has no token to end", id)
		}
	}
	return ending, nil
}

// holdsItsWaits reports whether a wait at e shows that a token in the flow is at e.
func holdsItsWaits(e *bpmn.Element) bool {
	behindGateway := func(f *bpmn.Flow) bool { return f.Source.Kind == bpmn.KindEventBasedGateway }
	return e != nil && WaitsItself(e) && !e.ForCompensation && !hasListener(e, taskCanceling) && !slices.ContainsFunc(e.Incoming, behindGateway)
}

// tokensAround yields the tokens at e, with or without its iterations, and the others that it
// passes on the way. It leaves out those that are ending or in a scope that is. It looks only
// into the scopes around e, so a wide activity elsewhere costs nothing.
func (in *Instance) tokensAround(e *bpmn.Element, iterations bool, ending endings) iter.Seq[*token] {
	return func(yield func(*token) bool) {
		var visit func(t *token) bool
		visit = func(t *token) bool {
			if t.id != 0 && ending.includes(t) || in.isBeingTerminated(t) {
				return true
			}
			if !yield(t) {
				return false
			}
			if t.element != e && mayHold(t, e) || t.element == e && iterations && !t.works() {
				for child := range in.children(t) {
					if !visit(child) {
						return false
					}
				}
			}
			return true
		}
		visit(&in.root)
	}
}

// mayHold reports whether a token at e can be below t, which is at another element.
func mayHold(t *token, e *bpmn.Element) bool {
	// Compensation runs handlers below the token that threw it, which may be in an event sub-process.
	if t.phase == compensating || t.element.TriggeredByEvent {
		return true
	}
	for e != nil && e != t.element {
		e = e.Parent
	}
	return e != nil
}

func (in *Instance) checkStart(start StartToken, ending endings) (p placement, err error) {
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
	return p, p.findScope(in, ending, start.Ancestor)
}

// scopesAt yields the tokens at and around a scope that the modification leaves active, or of
// those only the ancestor if it names one.
func (in *Instance) scopesAt(scope *bpmn.Element, ending endings, ancestor *ID) iter.Seq[*token] {
	if ancestor == nil {
		return in.tokensAround(scope, true, ending)
	}
	return func(yield func(*token) bool) {
		t, ok := in.node(*ancestor).(*token)
		if ok && t.element == scope && !in.isBeingTerminated(t) && !slices.ContainsFunc(slices.Collect(in.lineage(t)), ending.includes) {
			yield(t)
		}
	}
}

// findScope sets under, and puts the scopes that have to be entered on the path.
func (p *placement) findScope(in *Instance, ending endings, ancestor *ID) error {
	e := p.path[0]
	for scope := e.Parent; scope != nil; scope = scope.Parent {
		for t := range in.scopesAt(scope, ending, ancestor) {
			if t.element != scope || !t.works() {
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
