package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// urgentUnits is how much of a teardown is done before any other token moves. The rest
// yields to the queue. Otherwise the paths that wait behind it could overwrite each
// other's results.
const urgentUnits = 500

// teardown terminates a subtree, one token in each unit of work and innermost first.
type teardown struct {
	top ID
	// self means that top ends too. Otherwise its children up to the id upTo end, and
	// children that were added later stay.
	self bool
	upTo ID
	// prune means that a scope which is left empty is terminated in turn.
	prune bool
	// element, if set, means every token at that element with an id above top, up to upTo.
	element *bpmn.Element
	// units counts the work done, up to urgentUnits.
	units int
}

func (s *teardown) code(c *codec) {
	number(c, &s.top)
	number(c, &s.upTo)
	byElement := s.element != nil
	c.flags(&s.self, &s.prune, &byElement)
	if byElement {
		c.element(&s.element)
	}
	if c.version >= 2 {
		number(c, &s.units)
	}
}

// ends reports whether the teardown names t, and so all that is in it.
func (s *teardown) ends(t *token) bool {
	if s.element != nil {
		return t.element == s.element && t.inFlow() && t.id <= s.upTo
	}
	return t.id != 0 && (s.self && s.top == t.id || s.top == t.parent && t.id <= s.upTo)
}

func (in *Instance) tearDownChildren(t *token) {
	in.teardowns = append(in.teardowns, teardown{top: t.id, upTo: in.nodes.last})
}

func (in *Instance) tearDownToken(t *token, prune bool) {
	if t.id == 0 {
		in.cancel()
		return
	}
	if t.repeat != nil { // now, since the path from a boundary event does not wait for a long teardown
		in.keepCollected(t)
	}
	in.teardowns = append(in.teardowns, teardown{top: t.id, self: true, prune: prune})
}

// isBeingTerminated reports whether a pending teardown will terminate t. Such a token takes no more
// commands, so an interruption is atomic although it is done in slices.
func (in *Instance) isBeingTerminated(t *token) bool {
	if len(in.teardowns) == 0 {
		return false
	}
	for at := range in.lineage(t) {
		for i := range in.teardowns {
			if s := &in.teardowns[i]; s.ends(at) && (!in.passesHandlers(s) || !in.isInHandler(t)) {
				return true
			}
		}
	}
	return false
}

// awaitsTeardown reports whether t may not move: it is being terminated, or it is the scope
// that a teardown is clearing, and will be woken after that.
func (in *Instance) awaitsTeardown(t *token) bool {
	return in.isBeingTerminated(t) || slices.ContainsFunc(in.teardowns, func(s teardown) bool {
		if !s.self {
			return s.element == nil && s.top == t.id
		}
		top, ok := in.node(s.top).(*token)
		return ok && top.parent == t.id
	})
}

// urgentTeardown returns the index of the first teardown that goes before the queue, or -1.
func (in *Instance) urgentTeardown() int {
	for i := in.earlierTeardowns; i < len(in.teardowns); i++ {
		if in.teardowns[i].units < urgentUnits {
			return i
		}
	}
	return -1
}

// tearDownNext does one unit of the teardown with index i.
func (in *Instance) tearDownNext(i int) {
	in.teardowns[i].units = min(in.teardowns[i].units+1, urgentUnits)
	if in.teardowns[i].element != nil {
		in.findNextToEnd(i)
	} else {
		in.terminateNext(i)
	}
	if len(in.teardowns) == 0 {
		in.spared = nil
	}
}

func (in *Instance) terminateNext(i int) {
	s := in.teardowns[i]
	top, ok := in.node(s.top).(*token)
	if !ok { // another teardown removed it
		in.teardowns = slices.Delete(in.teardowns, i, i+1)
		return
	}
	remainingScope := top
	if s.self {
		remainingScope = in.token(top.parent)
	}
	if in.passesHandlers(&s) {
		if in.clearNext(s.upTo) {
			return
		}
	} else if top.first != 0 && (s.self || top.first <= s.upTo) {
		leaf := in.token(top.first)
		for leaf.first != 0 {
			leaf = in.token(leaf.first)
		}
		in.keepCollected(leaf)
		if in.shrinkRepetition(leaf) {
			return
		}
		in.terminate(leaf, remainingScope)
		return
	}
	if s.self {
		in.keepCollected(top)
		if in.shrinkRepetition(top) {
			return
		}
	}
	in.teardowns = slices.Delete(in.teardowns, i, i+1)
	if s.self {
		in.terminate(top, remainingScope)
	}
	switch {
	case !s.prune || !in.abandoned(remainingScope):
		in.wake(remainingScope)
	case remainingScope.id != 0 && i < len(in.teardowns) && in.teardowns[i].element != nil:
		// It goes before the element's next token, so that the list stays short.
		in.teardowns = slices.Insert(in.teardowns, i, teardown{top: remainingScope.id, self: true, prune: true, units: s.units})
	default:
		in.tearDownToken(remainingScope, true)
	}
}

// findNextToEnd looks a little further for a token at the teardown's element, and gives
// that a teardown of its own.
func (in *Instance) findNextToEnd(i int) {
	s := &in.teardowns[i]
	entries := in.nodes.after(in, s.top, 16)
	if len(entries) == 0 || s.top >= s.upTo {
		in.teardowns = slices.Delete(in.teardowns, i, i+1)
		return
	}
	for _, e := range entries {
		s.top = e.id
		if t, ok := e.node.(*token); ok && s.ends(t) {
			in.teardowns = slices.Insert(in.teardowns, i, teardown{top: t.id, self: true, prune: true, units: s.units})
			return
		}
	}
}

// spare keeps a scope from being pruned by the teardowns that one of its tokens has overtaken.
func (in *Instance) spare(scope *token) {
	if slices.ContainsFunc(in.teardowns, func(s teardown) bool { return s.prune }) && !slices.Contains(in.spared, scope.id) {
		in.spared = append(in.spared, scope.id)
	}
}

// abandoned reports whether nothing in a scope can go on, or start anything.
func (in *Instance) abandoned(scope *token) bool {
	if scope.phase != running || scope.element.AdHoc != nil && scope.works() || slices.Contains(in.spared, scope.id) {
		return false
	}
	if scope.role == roleBody && (scope.repeat.completed > 0 || scope.repeat.started < scope.repeat.total) {
		return false
	}
	for child := range in.children(scope) {
		if child.phase != canceling {
			return false
		}
	}
	return true
}

// terminate removes a token that has no children. If it is a user task with canceling
// listeners, they run in a new child of remainingScope.
func (in *Instance) terminate(t, remainingScope *token) {
	var task *TaskInfo
	var id ID
	if w := in.waitOfKind(t, WaitTask); w != nil {
		task, id = w.task, w.id
	} else if t.phase == canceling && t.listener == 0 && len(t.waits) == 0 {
		task, id = &t.change.task, t.change.wait // its scope is being terminated too, and the listeners have not begun
	}
	if task != nil && hasListener(t.element, taskCanceling) {
		listenerToken := in.add(remainingScope, t.element, roleElement, canceling)
		listenerToken.vars, t.vars = t.vars, variables{}
		listenerToken.change = &taskChange{event: taskCanceling, task: *task, wait: id}
		in.wake(listenerToken)
	}
	in.closeWaits(t)
	if t.activationTraced() {
		in.trace(TraceTerminated, t)
	}
	if isAwaited(t) {
		in.reportAwait(t, Journaled{Event: JournalWithdrawn})
	}
	in.remove(t)
}

// activationTraced reports whether the history has an "activated" line for t.
func (t *token) activationTraced() bool {
	return t.role != roleCompensation && t.phase != entering && t.phase != dormant && t.phase != joining && t.phase != canceling
}

func (Cancel) apply(in *Instance) error {
	if in.askToUndo(false) {
		return nil
	}
	in.cancel()
	return nil
}

func (in *Instance) cancel() {
	if in.root.phase == entering {
		in.trace(TraceActivated, &in.root)
	}
	in.interrupt(&in.root)
	in.root.phase, in.undoing = canceling, nil
}

// keepCollected passes on the answers that an activity has collected, when it is about to be terminated.
func (in *Instance) keepCollected(t *token) {
	switch e := t.element; {
	case t.repeat != nil:
		// Even empty slots are written, or what follows would take an earlier round's answers for these.
		if t.repeat.outputs != 0 && !t.published && (t.repeat.completed > 0 || in.root.phase != canceling) && e.HasUserTask() {
			in.publishOutputs(t)
		}
	case e.AdHoc != nil && t.works() && !isAgent(e) && e.HasUserTask():
		in.publishAdHocOutputs(t)
	}
}
