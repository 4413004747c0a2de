package interpreter

import (
	"iter"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

func hasJoin(scope *bpmn.Element) bool { return slices.ContainsFunc(scope.Children, isJoin) }

// joinScopes yields the scopes whose tokens a join takes together: scope, and then,
// in an ad-hoc sub-process, the other activations if the join lies between them.
func (in *Instance) joinScopes(scope *token, gateway *bpmn.Element) iter.Seq[*token] {
	return func(yield func(*token) bool) {
		if !yield(scope) || scope.role != roleActivation || !joinsActivations(gateway) {
			return
		}
		for other := range in.children(in.token(scope.parent)) {
			if other != scope && other.role == roleActivation && !yield(other) {
				return
			}
		}
	}
}

// joinsActivations reports whether an element that can be activated leads to some of
// a gateway's incoming flows, and not to all.
func joinsActivations(gateway *bpmn.Element) bool {
	var first map[*bpmn.Element]bool
	for _, f := range gateway.Incoming {
		upstream := map[*bpmn.Element]bool{}
		markUpstream(upstream, f.Source, gateway)
		if first == nil {
			first = upstream
		}
		if slices.ContainsFunc(gateway.Parent.AdHoc.Activatable, func(e *bpmn.Element) bool { return upstream[e] != first[e] }) {
			return true
		}
	}
	return false
}

// stalled reports whether t is an activation all of whose tokens wait at joins.
func (in *Instance) stalled(t *token) bool {
	if t.role != roleActivation || len(t.atJoins) == 0 {
		return false
	}
	for child := range in.children(t) {
		if child.phase != joining {
			return false
		}
	}
	return true
}

// reportToAdHoc tells an ad-hoc sub-process that an activation has moved, which may let the
// joins of others fire. If the activation is stalled, only a worker can start the element
// that it waits for.
func (in *Instance) reportToAdHoc(activation *token) {
	if !hasJoin(activation.element) {
		return
	}
	scope := in.token(activation.parent)
	scope.progressed = scope.progressed || scope.element.Job != nil && in.stalled(activation)
	in.wake(scope)
}

// settleJoins fires the inclusive joins of an ad-hoc sub-process that wait for nothing.
// Once it is done, it ends the activations that wait for one which can no longer start.
func (in *Instance) settleJoins(t *token) {
	stuck := t.done && t.first != 0
	for child := range in.children(t) {
		if child.role == roleActivation {
			in.joinInclusive(child)
		}
		stuck = stuck && in.stalled(child)
	}
	if stuck {
		in.tearDownChildren(t)
	}
}
