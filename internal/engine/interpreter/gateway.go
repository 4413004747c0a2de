package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// chooseFlows returns the flows on which t leaves its element.
func (in *Instance) chooseFlows(t *token) ([]*bpmn.Flow, error) {
	e := t.element
	exclusive := e.Kind == bpmn.KindExclusiveGateway
	conditional := slices.ContainsFunc(e.Outgoing, func(f *bpmn.Flow) bool { return f.Condition != nil })
	if e.Kind == bpmn.KindParallelGateway || len(e.Outgoing) == 0 || !conditional && !exclusive && e.Default == nil {
		return e.Outgoing, nil
	}
	var chosen []*bpmn.Flow
	matched := false
	for _, f := range e.Outgoing {
		if f == e.Default {
			continue
		}
		if f.Condition != nil {
			holds, err := in.visibleFrom(t).holds("condition", f.Condition)
			if err != nil {
				return nil, fault.New(fault.CodeOf(err), "flow %q: %v", f.ID, err)
			}
			if !holds {
				continue
			}
		}
		// At an activity, a plain flow is always taken and does not displace the default.
		matched = matched || f.Condition != nil || e.Kind.IsGateway()
		chosen = append(chosen, f)
		if exclusive {
			break
		}
	}
	if !matched && e.Default != nil {
		chosen = append(chosen, e.Default)
	}
	if len(chosen) == 0 && e.Kind.IsGateway() {
		return nil, fault.New(CodeNoFlow, "no condition of gateway %q is true, and it has no default flow", e.ID)
	}
	return chosen, nil
}

func (in *Instance) traceFlow(scope *token, f *bpmn.Flow) {
	in.emit(Traced{Type: TraceFlow, Token: scope.id, Element: f.ID})
}

func isJoin(e *bpmn.Element) bool {
	return len(e.Incoming) > 1 && (e.Kind == bpmn.KindParallelGateway || e.Kind == bpmn.KindInclusiveGateway)
}

// take sends a token down a flow.
func (in *Instance) take(scope *token, f *bpmn.Flow) {
	in.traceFlow(scope, f)
	target := f.Target
	if !isJoin(target) {
		in.activate(scope, target)
		return
	}
	t := in.add(scope, target, roleElement, joining)
	t.flow = f.ID
	scope.atJoins = append(scope.atJoins, t.id)
	if target.Kind == bpmn.KindParallelGateway {
		in.joinIfFull(scope, target)
	}
}

func (in *Instance) joinIfFull(scope *token, gateway *bpmn.Element) bool {
	arrived := in.arrivals(scope, gateway)
	full := len(arrived) == len(gateway.Incoming)
	if full {
		in.join(scope, arrived)
	}
	return full
}

// arrivals returns the oldest token on each incoming flow of a gateway that has one.
// Those of scope come before those of other activations.
func (in *Instance) arrivals(scope *token, gateway *bpmn.Element) []*token {
	var arrived []*token
	for from := range in.joinScopes(scope, gateway) {
		for _, id := range from.atJoins {
			if t := in.token(id); t.element == gateway && !arrivedOn(arrived, t.flow) && !in.isBeingTerminated(t) {
				arrived = append(arrived, t)
			}
		}
	}
	return arrived
}

func arrivedOn(arrived []*token, flow string) bool {
	return slices.ContainsFunc(arrived, func(t *token) bool { return t.flow == flow })
}

// join merges tokens into the first, which enters the gateway.
func (in *Instance) join(scope *token, arrived []*token) {
	for _, t := range arrived[1:] {
		in.remove(t)
		if t.parent != scope.id {
			in.notify(in.token(t.parent))
		}
	}
	t := arrived[0]
	scope.atJoins, t.flow = without(scope.atJoins, t.id), ""
	in.resume(t, entering)
}

// joinInclusive fires an inclusive join of the scope that has nothing more to wait
// for. One is enough: when its token moves on, the scope looks again.
func (in *Instance) joinInclusive(scope *token) {
	var seen []*bpmn.Element
	for _, id := range scope.atJoins {
		t := in.token(id)
		gateway := t.element
		if gateway.Kind != bpmn.KindInclusiveGateway || slices.Contains(seen, gateway) || in.isBeingTerminated(t) {
			continue
		}
		seen = append(seen, gateway)
		if arrived := in.arrivals(scope, gateway); !in.expectsMore(scope, gateway, arrived) {
			in.join(scope, arrived)
			in.wake(scope)
			return
		}
	}
}

// expectsMore reports whether a token can still reach an empty incoming flow of the
// gateway. As in the BPMN specification, one that can also reach a flow which has
// a token belongs to a later round, and is not waited for.
func (in *Instance) expectsMore(scope *token, gateway *bpmn.Element, arrived []*token) bool {
	empty, filled := map[*bpmn.Element]bool{}, map[*bpmn.Element]bool{}
	for _, f := range gateway.Incoming {
		if arrivedOn(arrived, f.ID) {
			markUpstream(filled, f.Source, gateway)
		} else {
			markUpstream(empty, f.Source, gateway)
		}
	}
	for from := range in.joinScopes(scope, gateway) {
		for t := range in.children(from) {
			if t.inFlow() && empty[t.element] && !filled[t.element] && (t.element != gateway || t.phase != joining) {
				return true
			}
		}
	}
	return false
}

// markUpstream marks e and all that leads to it without passing through gateway.
func markUpstream(marked map[*bpmn.Element]bool, e, gateway *bpmn.Element) {
	if e == nil || marked[e] {
		return
	}
	marked[e] = true
	if e == gateway {
		return
	}
	for _, f := range e.Incoming {
		markUpstream(marked, f.Source, gateway)
	}
	markUpstream(marked, e.AttachedTo, gateway)
	if e.EventType() == bpmn.EventLink {
		for _, sibling := range e.Parent.Children {
			if sibling.Link == e {
				markUpstream(marked, sibling, gateway)
			}
		}
	}
}

func eventsBehind(gateway *bpmn.Element) []*bpmn.Element {
	events := make([]*bpmn.Element, len(gateway.Outgoing))
	for i, f := range gateway.Outgoing {
		events[i] = f.Target
	}
	return events
}

// decide leaves an event-based gateway for the event that came first.
func (in *Instance) decide(t *token, event *bpmn.Element, payload []variable) {
	in.closeWaits(t)
	scope := in.finish(t)
	for _, f := range event.Incoming {
		if f.Source == t.element {
			in.traceFlow(scope, f)
			break
		}
	}
	in.enterEvent(scope, event, payload)
	in.notify(scope)
}
