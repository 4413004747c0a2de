package replay

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/fault"
)

// branch is one line of a handler's execution, whose calls come in the same order each time.
type branch struct {
	*run
	parent *branch
	// path is what the IDs of its steps begin with.
	path   string
	counts map[call]int
	// lost means that another branch has won the race.
	lost bool
	// undoing marks the branch that runs the undo steps.
	undoing bool
	// last is the number of the latest entry whose outcome it has had.
	last int
	// receipts are its waits for messages, and those of the branches within it.
	receipts []receipt
}

// call is what has its occurrences counted. The kind of parallel work is empty.
type call struct {
	kind functions.Kind
	name string
}

// place is what a context says of where its code runs.
type place struct {
	*branch
	// try is set in the code of a step.
	try *try
}

type placeKey struct{}

func (b *branch) into(ctx context.Context, t *try) context.Context {
	return context.WithValue(ctx, placeKey{}, place{b, t})
}

// enter takes the lock, unless it fails. The caller must defer the unlock.
func enter(ctx context.Context) (place, error) {
	at, ok := ctx.Value(placeKey{}).(place)
	if !ok {
		return at, fault.New(fault.InvalidRequest, "this call needs the context of a workflow function or of a job's handler")
	}
	at.mu.Lock()
	return at, nil
}

// begin is the first thing that a call does under the lock. It returns the call's occurrence.
func (at place) begin(kind functions.Kind, name string) int {
	at.exitIfEnded()
	if at.try != nil {
		at.misuse("the step %q uses %q within its own code; steps and waits do not nest, so move that out of the step", at.try.name, name)
	}
	at.load()
	if at.counts == nil {
		at.counts = map[call]int{}
	}
	at.counts[call{kind, name}]++
	return at.counts[call{kind, name}]
}

func (at place) nextID(kind functions.Kind, name string) string {
	return functions.StepID(at.path, kind, name, at.begin(kind, name))
}

// load reads the journal at the first call that needs it, which most handlers never make.
func (at place) load() {
	if !at.loaded {
		at.store(&change{})
	}
}

// misuse raises an incident for code that no further try would mend.
func (at place) misuse(format string, args ...any) {
	if at.try != nil { // the goroutine leaves the step for good
		at.leave(at.try)
	}
	at.raise(functions.CodeInvalid, fmt.Sprintf(format, args...))
}

// isClosed reports whether the branch only replays what is stored, which finds the steps to undo.
func (b *branch) isClosed() bool {
	for ; b.parent != nil; b = b.parent {
		if b.lost {
			return true
		}
	}
	return !b.undoing && (b.journal.Canceled || b.journal.Failing != nil)
}

// admit returns if the branch may do something that is not in the journal yet.
func (b *branch) admit() {
	switch {
	case b.isClosed():
		runtime.Goexit()
	case b.yielding || b.ctx.Err() != nil:
		b.hold()
	case b.journal.IsFull() && !b.undoing:
		b.raise(functions.CodeFull, fmt.Sprintf("the journal has reached its limit of %d entries or %d MiB; have the function return Continue before that, or keep large results elsewhere",
			functions.MaxEntries, functions.MaxBytes>>20))
	}
}

// Outcome is how a step or a wait has ended.
type Outcome struct {
	ID      string
	Failure *functions.Failure
	// Tries counts those that have failed.
	Tries    int
	TimedOut bool
}

// Decoder gives a stored value to the code, or says why it does not fit.
type Decoder func(json.RawMessage) error

// take gives the code a stored outcome.
func (b *branch) take(s *functions.Step, decode Decoder) Outcome {
	b.last = max(b.last, s.Last)
	o := Outcome{ID: s.ID, Tries: s.Failures, TimedOut: s.State == functions.Elapsed}
	if s.State == functions.Failed {
		o.Failure = s.Failure
	}
	if s.State != functions.Completed || decode == nil {
		return o
	}
	if err := decode(s.Value); err != nil {
		_, kind, name, _ := functions.ParseID(s.ID)
		b.raise(functions.CodeMismatch,
			fmt.Sprintf("the stored result of the %s %q does not fit the code: %v; mend the code and resolve this incident, or retry the step to have it done again", kind, name, err),
			&functions.Entry{ID: s.ID, Event: functions.Unfit, Failure: &functions.Failure{Message: err.Error()}})
	}
	return o
}

// awaitEnd blocks while a step's wait is open.
func (b *branch) awaitEnd(id string, opening *change) {
	b.block(func() bool {
		if opening != nil && !opening.stored {
			return false
		}
		s := b.journal.Step(id)
		return s == nil || s.State != functions.Waiting || b.isClosed()
	})
}

// Await waits for something, unless the journal has its outcome.
func Await(ctx context.Context, kind functions.Kind, name string, w functions.Awaited, decode Decoder) (Outcome, error) {
	at, err := enter(ctx)
	if err != nil {
		return Outcome{}, err
	}
	defer at.mu.Unlock()
	id := at.nextID(kind, name)
	own, limited := ctx.Deadline()
	if jobs, _ := at.ctx.Deadline(); limited && !own.Equal(jobs) {
		at.misuse("the context of the %s %q has a deadline, which would not outlast this process; give the call the option Within instead", kind, name)
	}
	if kind == functions.KindMessage {
		if spare := at.takeSpare(id, w.Key); spare != nil {
			return at.take(spare, decode), nil
		}
	}
	for {
		s := at.journal.Step(id)
		switch {
		case s.HasEnded():
			return at.take(s, decode), nil
		case s != nil && s.State == functions.Waiting && !at.isClosed():
			at.awaitEnd(id, nil)
		default:
			at.admit()
			at.awaitEnd(id, at.enqueue(&change{entry: &functions.Entry{ID: id, Event: functions.Waiting, Wait: &w}}))
		}
	}
}

// note returns a note, after it has stored the change for it if the journal has none.
func (b *branch) note(id string, c *change, value json.RawMessage) *functions.Step {
	if b.journal.Step(id) == nil {
		b.admit()
		c.entry = &functions.Entry{ID: id, Event: functions.Completed, Value: value}
		b.store(c)
	}
	s := b.journal.Step(id)
	b.last = max(b.last, s.Last)
	return s
}

// Now returns the engine's time, in milliseconds since 1970, at which the code first came to this call.
func Now(ctx context.Context, name string) (int64, error) {
	at, err := enter(ctx)
	if err != nil {
		return 0, err
	}
	defer at.mu.Unlock()
	return at.note(at.nextID(functions.KindNote, name), &change{}, nil).Time, nil
}

// Progress publishes a value. Outside a step, a replay does not publish it again.
func Progress(ctx context.Context, value json.RawMessage) error {
	at, err := enter(ctx)
	if err != nil {
		return err
	}
	defer at.mu.Unlock()
	c := &change{progress: value}
	switch {
	case at.try == nil:
		at.note(at.nextID(functions.KindNote, "mortise:progress"), c, nil)
	case at.try.Transaction != nil:
		return fault.New(fault.InvalidRequest, "a step cannot publish its progress from within its transaction")
	default:
		at.active++ // a step's goroutine does not count as active
		defer func() { at.rest() }()
		at.store(c)
	}
	return nil
}

// Version returns that of the code with which the function began, or 0 outside a function.
func Version(ctx context.Context) int {
	at, err := enter(ctx)
	if err != nil {
		return 0
	}
	defer at.mu.Unlock()
	return at.began()
}

func (r *run) began() int {
	if r.journal.Entries == 0 || r.Version == 0 {
		return r.Version
	}
	return max(r.journal.Version, 1)
}
