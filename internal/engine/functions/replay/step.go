package replay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Step describes a step.
type Step struct {
	Name string
	// Do runs one try, and returns its result as JSON.
	Do func(context.Context) (json.RawMessage, error)
	// Transaction, if it is set in the place of Do, also stores the result, by sending the write that commit
	// gives it. That is refused if the job is no longer the worker's.
	Transaction func(ctx context.Context, commit func(json.RawMessage) *functions.Write) error
	Decode      Decoder
	// Timeout bounds each try, unless it is 0.
	Timeout time.Duration
	// Judge says what follows an error, given how many tries have failed before.
	Judge func(err error, earlier int, seed uint64, inFunction bool) Verdict
	// Undo, unless it is nil, undoes the step's effect.
	Undo *Step
	// Invalid says what is wrong with its options.
	Invalid error
}

// Verdict is what follows a failed try.
type Verdict struct {
	// Failure is nil if the try does not count.
	Failure *functions.Failure
	// Final stores the failure as the step's outcome. Pass gives the error itself to the handler, whose next
	// run tries the step again. Otherwise the next try comes after the back-off.
	Final, Pass bool
	Backoff     time.Duration
}

// Unstorable marks a result that cannot be written as JSON.
type Unstorable struct{ Err error }

func (u *Unstorable) Error() string { return u.Err.Error() }

// try is a step's code that is running.
type try struct {
	*Step
	branch   *branch
	id, name string
	info     Info
	cancel   context.CancelFunc
}

// Info describes the try that a context belongs to.
type Info struct {
	Name, Key string
	Attempt   int
}

// InfoOf returns the try of a step's context.
func InfoOf(ctx context.Context) (Info, bool) {
	if at, _ := ctx.Value(placeKey{}).(place); at.try != nil {
		return at.try.info, true
	}
	return Info{}, false
}

// undo is a step that has completed, and how to undo it.
type undo struct {
	*Step
	done *functions.Step
}

// Do runs a step, unless the journal has its outcome.
func Do(ctx context.Context, s *Step) (Outcome, error) {
	at, err := enter(ctx)
	if err != nil {
		return Outcome{}, err
	}
	defer at.mu.Unlock()
	id := at.nextID(functions.KindStep, s.Name)
	if s.Invalid != nil {
		at.misuse("the retry policy of the step %q: %v", s.Name, s.Invalid)
	}
	if s.Undo != nil && at.Version == 0 {
		at.misuse("the step %q has an undo step, which only a workflow function can run; in a diagram, use compensation", s.Name)
	}
	if slices.ContainsFunc(at.tries, func(t *try) bool { return t.branch == at.branch && t.name == s.Name }) {
		at.misuse("two steps named %q run at once, so a replay could mix up their results; use All for work in parallel", s.Name)
	}
	o, err := at.do(ctx, id, s)
	if s.Undo != nil && err == nil && o.Failure == nil {
		at.undos = append(at.undos, undo{s.Undo, at.journal.Step(id)})
	}
	return o, err
}

func (b *branch) do(ctx context.Context, id string, s *Step) (Outcome, error) {
	for {
		stored := b.journal.Step(id)
		if !stored.HasEnded() {
			b.makeTime(s)
		}
		switch {
		case stored.HasEnded():
			return b.take(stored, s.Decode), nil
		case stored != nil && stored.State == functions.Waiting && !b.isClosed():
			b.awaitEnd(id, nil)
			continue
		case stored != nil && stored.State == functions.Started && s.Undo != nil:
			// It may have had its effect. Even a closed branch runs it to its end, so that it can be undone.
			if b.yielding {
				b.hold()
			}
		case s.Undo != nil:
			b.admit()
			b.store(&change{entry: &functions.Entry{ID: id, Event: functions.Started}})
		default:
			b.admit()
		}
		if err := b.tryOnce(ctx, id, s); err != nil {
			return Outcome{}, err
		}
	}
}

// makeTime keeps the time limit of a job's try from ending a function that is making progress. Once half
// of it is used, or too little is left for a step's own limit, the function gives its job back and goes on in a new try.
func (b *branch) makeTime(s *Step) {
	if b.Version == 0 || b.limit == 0 {
		return
	}
	if s.Timeout > b.limit+time.Second { // some of the limit had passed when it was measured
		b.raise(functions.CodeInvalid, fmt.Sprintf("the step %q may take %v, and a run of its function only %v; raise that with WithTimeout", s.Name, s.Timeout, b.limit.Round(time.Second)))
	}
	if left := b.limit - b.Now().Sub(b.since); b.tried && left < max(b.limit/2, s.Timeout) {
		b.yielding = true
	}
}

// tryOnce runs the step's code, and stores what came of it. It returns an error that is the handler's to deal with.
func (b *branch) tryOnce(ctx context.Context, id string, s *Step) error {
	earlier := 0
	if stored := b.journal.Step(id); stored != nil {
		earlier = stored.Failures
	}
	key := strconv.FormatInt(b.Token, 10) + "/" + id
	if undone := b.journal.Undone(id); undone > 0 {
		key += "~" + strconv.Itoa(undone)
	}
	t := &try{Step: s, branch: b, id: id, name: s.Name, info: Info{s.Name, key, earlier + 1}}
	began := b.Now()
	entry := func(event functions.Event, value json.RawMessage) *functions.Entry {
		return &functions.Entry{ID: id, Event: event, Value: value, Took: b.Now().Sub(began).Milliseconds()}
	}
	value, err := b.call(ctx, t, entry)
	b.exitIfEnded()
	if s.Transaction != nil { // its commit may have happened, whatever the error
		b.store(&change{})
		if b.journal.Step(id).HasEnded() {
			return nil
		}
	}
	if unstorable, ok := errors.AsType[*Unstorable](err); ok {
		b.raise(functions.CodeInvalid, fmt.Sprintf("the result of the step %q cannot be stored: %v", s.Name, unstorable))
	}
	switch {
	case err == nil:
		b.store(&change{entry: entry(functions.Completed, value)})
		return nil
	case b.ctx.Err() != nil: // the error is that of the worker's stop, and counts for nothing
		b.hold()
	case b.isClosed() && s.Undo == nil:
		runtime.Goexit()
	}
	verdict := s.Judge(err, earlier, seedOf(key, earlier), b.Version > 0)
	failed := entry(functions.Retrying, nil)
	failed.Failure = verdict.Failure
	switch {
	case verdict.Final:
		failed.Event = functions.Failed
	case !verdict.Pass && verdict.Backoff > 0 && !b.isClosed():
		failed.Wait = &functions.Awaited{After: &verdict.Backoff}
		b.awaitEnd(id, b.enqueue(&change{entry: failed}))
		return nil
	}
	b.store(&change{entry: failed})
	if verdict.Pass {
		return err
	}
	return nil
}

// seedOf spreads the back-offs of different steps, and is the same on every worker.
func seedOf(key string, try int) uint64 {
	seed := uint64(try) + 14695981039346656037
	for i := range len(key) {
		seed = (seed ^ uint64(key[i])) * 1099511628211
	}
	return seed
}

// call runs the step's code without the lock.
func (b *branch) call(ctx context.Context, t *try, entry func(functions.Event, json.RawMessage) *functions.Entry) (value json.RawMessage, err error) {
	if t.Timeout > 0 {
		ctx, t.cancel = context.WithTimeout(ctx, t.Timeout)
	} else {
		ctx, t.cancel = context.WithCancel(ctx)
	}
	defer t.cancel()
	seen, version := b.journal.Entries, b.Version
	b.tries, b.tried = append(b.tries, t), true
	b.active--
	if len(b.waiters) > 0 { // another branch may now win a race, or need the journal watched
		b.active++
		b.rest()
	}
	b.mu.Unlock()
	ctx, endSpan := telemetry.BeginStep(ctx, t.name)
	defer func() {
		if v := recover(); v != nil {
			worker.Logger(ctx).Error("a step panicked", "job", b.Key, "step", t.name, "stack", string(debug.Stack()))
			err = fmt.Errorf("the step panicked: %v", v)
		}
		endSpan(err != nil)
		b.mu.Lock()
		b.leave(t)
	}()
	if t.Transaction == nil {
		return t.Do(b.into(ctx, t))
	}
	return nil, t.Transaction(b.into(ctx, t), func(value json.RawMessage) *functions.Write {
		w := &functions.Write{Activation: b.Activation, Seen: seen, Entries: []*functions.Entry{entry(functions.Completed, value)}}
		if version > 1 && seen == 0 {
			w.Entries = slices.Insert(w.Entries, 0, &functions.Entry{Event: functions.Began, Version: version})
		}
		return w
	})
}

// leave has a try's goroutine count as one that runs the handler's own code again.
func (r *run) leave(t *try) {
	if i := slices.Index(r.tries, t); i >= 0 {
		r.tries, r.active = slices.Delete(r.tries, i, i+1), r.active+1
	}
}

// cancelClosedTries ends the contexts of the steps whose results nobody needs. One that can be
// undone runs on, since only its result says what there is to undo.
func (r *run) cancelClosedTries() {
	for _, t := range r.tries {
		if r.ended != nil || t.Undo == nil && t.branch.isClosed() {
			t.cancel()
		}
	}
}
