// Package replay runs a handler against its journal: a call whose outcome is stored gets that
// outcome, and any other is done and stored. It is the same for an embedded engine and a remote one.
//
// The handler's code runs in goroutines of its own, one for each branch. The goroutine that calls
// [Execute] does the writes. When the code can only wait, its goroutines are ended with
// runtime.Goexit, which no code can catch or ignore.
package replay

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// Job is the job whose handler runs.
type Job struct {
	Key, Token, Activation int64
	// Resumed says that its journal may have entries.
	Resumed bool
	// Version is that of a workflow function's code, and 0 for the handler of a diagram's task.
	Version int
	// Write stores to the job's journal.
	Write func(context.Context, *functions.Write) (*functions.Written, error)
	Now   func() time.Time
}

// ErrEnded means that the handler has ended its job itself, mostly in order to wait.
var ErrEnded = errors.New("the handler has given its job up")

// ErrRaised means that the handler has raised an incident itself.
var ErrRaised = errors.New("the handler has raised an incident")

// Later means that the job should be offered again after a while, and spend no try.
type Later struct {
	After time.Duration
	Cause error
}

func (l *Later) Error() string { return l.Cause.Error() }

const (
	// pollInterval is how often the journal is read while one branch waits and another runs a step.
	pollInterval = 250 * time.Millisecond
	// writePatience is how long a write outlasts an outage, which saves running its steps again.
	writePatience = 30 * time.Second
	// exitPatience is how long deferred calls get once a goroutine has been told to end.
	exitPatience = time.Second
	// writeBytes is where a write takes no further entries.
	writeBytes = 512 << 10
)

// run is one execution of a handler, from its top until it returns or gives its job up.
type run struct {
	Job
	ctx context.Context
	// signal wakes the writer.
	signal chan struct{}
	// limit is the time limit of the job's try, or 0. It counts from since.
	limit time.Duration
	since time.Time

	mu       sync.Mutex
	journal  functions.Journal
	loaded   bool
	sequence int64
	pending  []*change
	// active counts the goroutines that run the handler's own code, and alive all that have not ended.
	active, alive int
	tries         []*try
	tried         bool // some step has run
	waiters       []*waiter
	undos         []undo
	// undoLater is as in the latest [functions.Written].
	undoLater bool
	// spare has the messages that came for a race that was decided, in the order of their arrival.
	spare []receipt
	// yielding means that nothing new begins, and held that a branch has stopped for that.
	yielding, held bool
	incident       *incident
	panicked       *worker.Panic
	// ended is why every goroutine ends at its next call.
	ended error
}

// change is one branch's part of a write.
type change struct {
	entry    *functions.Entry
	withdraw []string
	progress []byte
	stored   bool
}

// waiter is a goroutine that waits for the journal, or for other branches.
type waiter struct {
	ready func() bool
	// last has it wait until no other branch can move.
	last  bool
	woken chan struct{}
}

// incident is what ends a run that cannot go on, with the entries that explain it.
type incident struct {
	functions.Halt
	entries []*functions.Entry
}

// spawn runs a branch. Done is called under the lock, also if the branch exits.
func (r *run) spawn(code func(), done func(returned bool)) {
	r.active, r.alive = r.active+1, r.alive+1
	go func() {
		returned := false
		defer func() {
			v := recover()
			r.mu.Lock()
			defer r.mu.Unlock()
			if v != nil && r.panicked == nil {
				r.panicked, r.yielding = &worker.Panic{Value: v, Stack: debug.Stack()}, true
			}
			done(returned)
			r.alive--
			r.rest()
		}()
		code()
		returned = true
	}()
}

// rest notes that a goroutine has stopped running the handler's code.
func (r *run) rest() {
	r.active--
	if r.active <= 0 {
		r.wakeReady()
	}
	if r.active <= 0 || r.alive == 0 || len(r.pending) > 0 {
		r.wakeWriter()
	}
}

func (r *run) wakeWriter() {
	select {
	case r.signal <- struct{}{}:
	default:
	}
}

func (r *run) wakeReady() {
	for _, last := range [...]bool{false, true} {
		r.waiters = slices.DeleteFunc(r.waiters, func(w *waiter) bool {
			if r.ended == nil && (w.last != last || last && r.active > 0 || !w.ready()) {
				return false
			}
			r.active++
			close(w.woken)
			return true
		})
	}
}

// block returns once ready holds. The caller holds the lock, and must release it in a deferred call.
func (r *run) block(ready func() bool) {
	if !ready() {
		r.wait(&waiter{ready: ready})
	}
}

func (r *run) wait(w *waiter) {
	r.exitIfEnded()
	w.woken = make(chan struct{})
	r.waiters = append(r.waiters, w)
	r.rest()
	r.mu.Unlock()
	<-w.woken
	r.mu.Lock()
	r.exitIfEnded()
}

func (r *run) exitIfEnded() {
	if r.ended != nil {
		runtime.Goexit()
	}
}

// hold stops a branch for the rest of the run.
func (r *run) hold() {
	r.held = true
	r.block(func() bool { return false })
}

// raise stops a branch, and ends the run with an incident once the steps under way are stored.
func (r *run) raise(code, message string, entries ...*functions.Entry) {
	if r.incident == nil {
		r.incident = &incident{functions.Halt{Code: code, Message: message}, entries}
	}
	r.yielding = true
	r.hold()
}

// enqueue has the writer store a change.
func (r *run) enqueue(c *change) *change {
	r.pending = append(r.pending, c)
	return c
}

// store returns once a change is durable.
func (r *run) store(c *change) {
	r.enqueue(c)
	r.block(func() bool { return c.stored })
}

// drive runs code as a branch, and does the writes until it has ended. It gives an error if the run has ended instead.
func (r *run) drive(code func()) (returned bool, err error) {
	done := false
	r.spawn(code, func(ok bool) { returned, done = ok, true })
	for stopping := r.ctx.Done(); r.ended == nil; {
		idle := len(r.tries) == 0 && (done || r.active <= 0)
		switch {
		case len(r.pending) > 0:
			r.flush(idle && !done)
		case idle && r.incident != nil:
			r.end(r.fail(r.incident))
		case idle && r.panicked != nil:
			r.end(errors.New("the handler panicked"))
		case idle && done:
			return returned, nil
		case idle && (r.held || r.ctx.Err() != nil):
			r.end(&Later{Cause: errors.New("the handler has stopped between two steps")})
		case idle:
			r.flush(true)
		default:
			stopping = r.pause(stopping)
		}
	}
	return false, r.ended
}

// pause waits until the writer may have something to do. It returns nil once stopping has closed.
func (r *run) pause(stopping <-chan struct{}) <-chan struct{} {
	var poll <-chan time.Time
	if len(r.tries) > 0 && len(r.waiters) > 0 && !r.yielding {
		timer := time.NewTimer(pollInterval)
		defer timer.Stop()
		poll = timer.C
	}
	r.mu.Unlock()
	select {
	case <-r.signal:
		r.mu.Lock()
	case <-stopping:
		r.mu.Lock()
		r.yielding, stopping = true, nil
	case <-poll:
		r.mu.Lock()
		if r.journal.HasOpenWaits() {
			r.flush(false)
		}
	}
	return stopping
}

// flush writes some pending changes. If they only open waits and the code is idle, it also gives the job up.
func (r *run) flush(idle bool) {
	w, size := &functions.Write{Park: idle && !r.held && r.incident == nil && r.panicked == nil}, 0
	if r.Version > 1 && r.journal.Entries == 0 && len(r.pending) > 0 && r.loaded {
		w.Entries = append(w.Entries, &functions.Entry{Event: functions.Began, Version: r.Version})
	}
	n := 0
	for ; n < len(r.pending) && len(w.Entries)+len(w.Withdraw) < functions.MaxWritten-1; n++ {
		c := r.pending[n]
		size += c.size()
		if n > 0 && size > writeBytes {
			break
		}
		if c.entry != nil {
			w.Entries = append(w.Entries, c.entry)
		}
		if c.progress != nil {
			w.Progress = c.progress
		}
		w.Withdraw, w.Park = append(w.Withdraw, c.withdraw...), w.Park && c.entry != nil && c.entry.Wait != nil
	}
	sent, seen := r.pending[:n:n], r.journal.Entries
	r.pending = r.pending[n:]
	w.Park = w.Park && len(r.pending) == 0
	err := r.write(w)
	if err == nil && w.Park && r.journal.Entries == seen {
		err = fault.New(fault.InvalidRequest, "the handler waits for something that is not in its journal; use All or First for work in parallel")
	}
	switch {
	case isMalformed(err):
		r.end(r.fail(&incident{Halt: functions.Halt{Code: functions.CodeInvalid, Message: explainRefusal(w, err)}}))
	case err != nil:
		r.end(err)
	default:
		for _, c := range sent {
			c.stored = true
		}
		r.cancelClosedTries()
		r.wakeReady()
	}
}

// explainRefusal names the step, which a server that refuses the whole request cannot do.
func explainRefusal(w *functions.Write, err error) string {
	if len(w.Entries) == 0 || strings.Contains(err.Error(), "cannot be stored") {
		return err.Error()
	}
	largest := slices.MaxFunc(w.Entries, func(a, b *functions.Entry) int { return a.Size() - b.Size() })
	_, kind, name, _ := functions.ParseID(largest.ID)
	return fmt.Sprintf("the %s %q cannot be stored: %v", kind, name, err)
}

func (c *change) size() int {
	size := len(c.progress)
	if e := c.entry; e != nil {
		size += e.Size()
		if e.Wait != nil {
			size += len(e.Wait.Variables)
		}
	}
	return size
}

func isMalformed(err error) bool {
	return errors.Is(err, fault.InvalidRequest) || errors.Is(err, fault.LimitExceeded) || errors.Is(err, fault.IdentifierWhitespace) || errors.Is(err, fault.Damaged)
}

// write sends a write without the lock, and adds the answer to the journal.
func (r *run) write(w *functions.Write) error {
	r.sequence++
	w.Activation, w.Sequence, w.Seen = r.Activation, r.sequence, r.journal.Entries
	r.mu.Unlock()
	answer, err := r.send(w)
	r.mu.Lock()
	if err != nil {
		return err
	}
	if answer.Ended {
		return ErrEnded
	}
	for _, e := range answer.Entries {
		r.journal.Add(e)
	}
	r.loaded, r.yielding, r.undoLater = true, r.yielding || answer.Yield, answer.UndoLater
	return nil
}

// send tries once even if the worker is stopping, so that the result of a step that has run is not lost.
func (r *run) send(w *functions.Write) (*functions.Written, error) {
	began := time.Now()
	for attempt := 0; ; attempt++ {
		answer, err := r.Write(context.WithoutCancel(r.ctx), w)
		switch {
		case err == nil || isMalformed(err):
			return answer, err
		case errors.Is(err, fault.NotFound) || errors.Is(err, fault.Conflict):
			return nil, &Later{Cause: err} // which does nothing to a job that is no longer the worker's
		case time.Since(began) > writePatience || sleep.For(r.ctx, 10*time.Millisecond<<min(attempt, 7)) != nil:
			return nil, &Later{time.Second, fmt.Errorf("the journal could not be written: %w", err)}
		}
	}
}

// finish makes the write that ends the worker's hold on the job.
func (r *run) finish(w *functions.Write) error {
	if err := r.write(w); err != nil {
		return err
	}
	return &Later{Cause: errors.New("the instance was canceled meanwhile")}
}

func (r *run) fail(i *incident) error {
	i.Message = fmt.Sprintf("%.5000s", i.Message) // the engine keeps only the start, and would refuse a huge one whole
	if err := r.finish(&functions.Write{Incident: &i.Halt, Entries: i.entries}); !errors.Is(err, ErrEnded) {
		return err
	}
	return ErrRaised
}

// end has every goroutine of the run exit.
func (r *run) end(cause error) {
	if r.ended == nil {
		r.ended = cause
	}
	r.cancelClosedTries()
	r.wakeReady()
}

// close waits for the steps under way, and for a little while for the rest of the handler's code,
// which may be stuck in goroutines of its own making.
func (r *run) close() {
	r.end(ErrEnded)
	var patience <-chan time.Time
	for r.alive > 0 {
		if patience == nil && len(r.tries) == 0 {
			patience = time.After(exitPatience)
		}
		r.mu.Unlock()
		select {
		case <-r.signal:
			r.mu.Lock()
		case <-patience:
			r.mu.Lock()
			return
		}
	}
}
