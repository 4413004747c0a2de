package interpreter

// teardown terminates a subtree, one token in each unit of work and innermost first.
type teardown struct {
	top ID
	// self means that top ends too. Otherwise its children up to the id upTo end, and
	// children that were added later stay.
	self bool
	upTo ID
	// prune means that a scope which is left empty is terminated in turn.
	prune bool
}

func (s *teardown) code(c *codec) {
	number(c, &s.top)
	number(c, &s.upTo)
	c.flags(&s.self, &s.prune)
}

func (in *Instance) tearDownChildren(t *token) {
	in.teardowns = append(in.teardowns, teardown{top: t.id, upTo: in.nodes.last})
}

func (in *Instance) tearDownToken(t *token, prune bool) {
	if t.id == 0 {
		in.cancel()
		return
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
		for _, s := range in.teardowns {
			if at.id != 0 && (s.self && s.top == at.id || s.top == at.parent && at.id <= s.upTo) {
				return true
			}
		}
	}
	return false
}

func (in *Instance) tearDownNext() {
	s := in.teardowns[0]
	top, ok := in.node(s.top).(*token)
	if !ok { // an earlier teardown removed it
		in.teardowns = in.teardowns[1:]
		return
	}
	remainingScope := top
	if s.self {
		remainingScope = in.token(top.parent)
	}
	if top.first != 0 && (s.self || top.first <= s.upTo) {
		leaf := in.token(top.first)
		for leaf.first != 0 {
			leaf = in.token(leaf.first)
		}
		in.terminate(leaf, remainingScope)
		return
	}
	in.teardowns = in.teardowns[1:]
	if s.self {
		in.terminate(top, remainingScope)
	}
	if s.prune && in.abandoned(remainingScope) {
		in.tearDownToken(remainingScope, true)
		return
	}
	in.wake(remainingScope)
}

// abandoned reports whether nothing in a scope can go on, or start anything.
func (in *Instance) abandoned(scope *token) bool {
	if scope.phase != running || scope.element.AdHoc != nil && scope.works() {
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
	if w := in.waitOfKind(t, WaitTask); w != nil {
		task = w.task
	} else if t.phase == canceling && t.listener == 0 && len(t.waits) == 0 {
		task = &t.change.task // its scope is being terminated too, and the listeners have not begun
	}
	if task != nil && hasListener(t.element, taskCanceling) {
		listenerToken := in.add(remainingScope, t.element, roleElement, canceling)
		listenerToken.vars, t.vars = t.vars, variables{}
		listenerToken.change = &taskChange{event: taskCanceling, task: *task}
		in.wake(listenerToken)
	}
	in.closeWaits(t)
	if t.activationTraced() {
		in.trace(TraceTerminated, t)
	}
	in.remove(t)
}

// activationTraced reports whether the history has an "activated" line for t.
func (t *token) activationTraced() bool {
	return t.role != roleCompensation && t.phase != entering && t.phase != dormant && t.phase != joining && t.phase != canceling
}

func (Cancel) apply(in *Instance) error {
	in.cancel()
	return nil
}

func (in *Instance) cancel() {
	if in.root.phase == entering {
		in.trace(TraceActivated, &in.root)
	}
	in.interrupt(&in.root)
	in.root.phase = canceling
}
