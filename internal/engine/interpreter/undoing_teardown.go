package interpreter

// The teardown of a CancelCompensating passes over the compensation handlers that are running. The
// scopes around them stay too, for their variables, but without waits, and end with their last child.

// isHandler reports whether t is a compensation handler, or holds the event sub-process that is one.
func (t *token) isHandler() bool {
	return t.element.ForCompensation && t.phase != canceling || t.role == roleCompensation && t.phase != compensating
}

func (in *Instance) isInHandler(t *token) bool {
	for at := range in.lineage(t) {
		if at.isHandler() {
			return true
		}
	}
	return false
}

// passesHandlers reports whether s is such a teardown.
func (in *Instance) passesHandlers(s *teardown) bool {
	return in.clearsForUndo() && s.top == 0 && s.element == nil
}

// isLeftOver reports whether t is part of the work to be compensated, and so may do nothing but end.
func (in *Instance) isLeftOver(t *token) bool {
	return in.clearsForUndo() && t.id != 0 && t.phase != canceling && !in.isInHandler(t)
}

// endLeftOver terminates t if it has no child left.
func (in *Instance) endLeftOver(t *token) {
	switch {
	case t.first != 0:
	case in.shrinkRepetition(t):
		in.wake(t)
	default:
		in.keepCompensables(t)
		in.terminate(t, &in.root)
		in.wake(in.token(t.parent))
	}
}

// clearNext terminates or passes one token, children before their parent. It reports false
// if none is left under the root's children up to upTo.
func (in *Instance) clearNext(upTo ID) bool {
	next := in.root.first
	// If the token that was passed has ended since, the walk begins again.
	if passed, ok := in.node(in.undoing.passed).(*token); ok && passed.id != 0 {
		if passed.next == 0 && passed.parent != 0 {
			in.closeWaits(in.token(passed.parent))
			in.undoing.passed = passed.parent
			return true
		}
		next = passed.next
	}
	t := in.token(next)
	if next == 0 || t.parent == 0 && t.id > upTo {
		return false
	}
	for t.first != 0 && !t.isHandler() {
		t = in.token(t.first)
	}
	switch {
	case t.isHandler():
		in.undoing.passed = t.id
	case !in.shrinkRepetition(t):
		in.keepCompensables(t)
		in.terminate(t, &in.root)
	}
	return true
}
