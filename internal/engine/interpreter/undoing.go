package interpreter

import "github.com/mortise-engine/mortise/internal/fault"

// CancelCompensating ends what is active, compensates all that has completed, and then ends the
// instance as canceled. A later [Cancel] ends it at once.
//
// Each call that it withdraws is reported with [Wait.Undo], and no handler starts before a
// [CallUndone] has come for each. So a called instance, whose work is the latest, goes first.
//
// A handler that is running is left to end first, since starting it again could undo its activity twice.
type CancelCompensating struct{}

// CallUndone says that the child of such a call has ended, or that there is none.
type CallUndone struct{}

// undoing is how far a CancelCompensating has come.
type undoing struct {
	// begun means that nothing of the former work is left, and the handlers are running.
	begun bool
	// calls counts the CallUndone commands to come.
	calls int
	// passed is the last token that the teardown has left standing, which is a running handler
	// or a scope around one, or 0.
	passed ID
}

func (u *undoing) code(c *codec) {
	c.flags(&u.begun)
	number(c, &u.calls)
	number(c, &u.passed)
}

// Compensating reports whether the instance runs its compensation, and will then be canceled.
func (in *Instance) Compensating() bool { return in.undoing != nil }

// AwaitsCalls reports whether a [CallUndone] is to come.
func (in *Instance) AwaitsCalls() bool { return in.undoing != nil && in.undoing.calls > 0 }

func (CancelCompensating) apply(in *Instance) error {
	switch {
	case in.undoing != nil || in.isUndoingSteps() || in.askToUndo(true):
	case in.root.phase == canceling:
		return fault.New(fault.Conflict, "the instance is being canceled without compensation already")
	default:
		in.cancel()
		in.undoing = new(undoing)
	}
	return nil
}

func (CallUndone) apply(in *Instance) error {
	if !in.AwaitsCalls() {
		return nil
	}
	in.undoing.calls--
	switch {
	case in.root.phase == canceling:
		in.wake(&in.root)
	case in.undoing.calls == 0: // a function, whose undo steps come next
		in.undoing = nil
		in.unparkTask(in.token(in.root.first))
	}
	return nil
}

// clearsForUndo reports whether what is terminated now is the work to be compensated.
func (in *Instance) clearsForUndo() bool {
	return in.undoing != nil && !in.undoing.begun && in.root.phase == canceling
}

// awaitUndo counts a wait that is closed, if the compensation must wait for its child.
func (in *Instance) awaitUndo(w *wait, withdrawn bool) bool {
	awaited := withdrawn && w.kind == WaitCall && in.undoing != nil && !in.undoing.begun && !in.isInHandler(in.token(w.token))
	if awaited {
		in.undoing.calls++
	}
	return awaited
}

// finishCancel goes on with a canceled instance that has no active element.
func (in *Instance) finishCancel() {
	switch u := in.undoing; {
	case in.AwaitsCalls():
	case u != nil && in.root.undo != 0:
		u.begun = true
		in.compensateNext(&in.root)
	default:
		in.end(Canceled, TraceTerminated)
	}
}

// keepCompensables hands what has completed in t to the scope around it, before t is terminated.
func (in *Instance) keepCompensables(t *token) {
	e := t.element
	switch {
	case t.role != roleCompensation && !e.TriggeredByEvent && completing <= t.phase && t.phase <= leaving,
		t.role == roleBody && t.repeat != nil && t.repeat.completed > 0:
		in.recordCompensable(t) // its work is done, or that of some iterations
	case t.undo != 0:
		in.pushUndo(t, &undo{element: e, scope: true, unfinished: true, inner: t.undo, vars: t.vars})
		t.undo, t.vars = 0, variables{}
	}
}
