package interpreter

// sweep terminates a subtree, one token in each unit of work and innermost first.
type sweep struct {
	top ID
	// self means that top ends too. Otherwise its children up to the id upTo end,
	// and those that came after the sweep began stay.
	self bool
	upTo ID
	// prune means that a scope which is left empty is terminated in turn.
	prune bool
}

func (s *sweep) code(c *codec) {
	number(c, &s.top)
	number(c, &s.upTo)
	c.flags(&s.self, &s.prune)
}

func (in *Instance) sweepChildren(t *token) {
	in.sweeps = append(in.sweeps, sweep{top: t.id, upTo: in.nodes.last})
}

func (in *Instance) sweepToken(t *token, prune bool) {
	if t.id == 0 {
		in.cancel()
		return
	}
	in.sweeps = append(in.sweeps, sweep{top: t.id, self: true, prune: prune})
}

// doomed reports whether a sweep is going to terminate t. Such a token takes no
// more commands, so an interruption is atomic although it is done in slices.
func (in *Instance) doomed(t *token) bool {
	if len(in.sweeps) == 0 {
		return false
	}
	for at := range in.lineage(t) {
		for _, s := range in.sweeps {
			if at.id != 0 && (s.self && s.top == at.id || s.top == at.parent && at.id <= s.upTo) {
				return true
			}
		}
	}
	return false
}

func (in *Instance) sweepOne() {
	s := in.sweeps[0]
	top, ok := in.node(s.top).(*token)
	if !ok { // an earlier sweep took it
		in.sweeps = in.sweeps[1:]
		return
	}
	survivor := top
	if s.self {
		survivor = in.token(top.parent)
	}
	if top.first != 0 && (s.self || top.first <= s.upTo) {
		leaf := in.token(top.first)
		for leaf.first != 0 {
			leaf = in.token(leaf.first)
		}
		in.terminate(leaf, survivor)
		return
	}
	in.sweeps = in.sweeps[1:]
	if s.self {
		in.terminate(top, survivor)
	}
	if s.prune && in.abandoned(survivor) {
		in.sweepToken(survivor, true)
		return
	}
	in.wake(survivor)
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

// terminate removes a token that has no children. If it is a user task with
// canceling listeners, they run in a new token, which survivor waits for.
func (in *Instance) terminate(t, survivor *token) {
	var task *TaskInfo
	if w := in.waitOfKind(t, WaitTask); w != nil {
		task = w.task
	} else if t.phase == canceling && t.listener == 0 && len(t.waits) == 0 {
		task = &t.change.task // its survivor is swept too, before the listeners began
	}
	if task != nil && hasListener(t.element, taskCanceling) {
		heir := in.add(survivor, t.element, roleElement, canceling)
		heir.vars, t.vars = t.vars, variables{}
		heir.change = &taskChange{event: taskCanceling, task: *task}
		in.wake(heir)
	}
	in.closeWaits(t)
	if t.announced() {
		in.trace(TraceTerminated, t)
	}
	in.remove(t)
}

// announced reports whether history has seen t being activated.
func (t *token) announced() bool {
	return t.role != roleShadow && t.phase != entering && t.phase != dormant && t.phase != joining && t.phase != canceling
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
