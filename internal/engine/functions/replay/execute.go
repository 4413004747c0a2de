package replay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
)

// Ending is what a handler's error asks for. With the zero Ending, it steers the job as any handler's does.
type Ending struct {
	// Continue is the input of the instance that is to go on in this one's place.
	Continue json.RawMessage
	// Failure has the undo steps run, if there are any. If it has a Code, it is then thrown. Otherwise
	// it raises an incident: at once if it is Final or steps were undone, and else after the job's tries.
	Failure *functions.Failure
	Final   bool
}

// Thrown is a BPMN error that a function has returned, once its undo steps have run.
type Thrown struct{ *functions.Failure }

func (t *Thrown) Error() string { return t.Code }

// A job whose instance began with newer code is offered again, for a worker that has that code. After
// maxRefusals it raises an incident.
const (
	refusalBackoff = 2 * time.Second
	maxRefusals    = 300
)

// Execute runs a handler. Besides the handler's own errors, it gives [ErrEnded], [ErrRaised], a [Later] or a [Thrown].
func Execute(ctx context.Context, job Job, handler func(context.Context) (any, error), read func(error) Ending) (any, error) {
	r := &run{Job: job, ctx: ctx, signal: make(chan struct{}, 1), loaded: !job.Resumed}
	if deadline, limited := ctx.Deadline(); limited && job.Version > 0 {
		r.limit, r.since = time.Until(deadline), job.Now()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	result, err := r.execute(handler, read)
	r.close()
	switch {
	case r.panicked != nil && r.incident == nil:
		panic(r.panicked)
	case errors.Is(err, errExited):
		runtime.Goexit()
	}
	return result, err
}

var errExited = errors.New("the handler ended its goroutine without returning")

func (r *run) execute(handler func(context.Context) (any, error), read func(error) Ending) (any, error) {
	if r.Version > 0 {
		if err := r.loadFunction(); err != nil {
			return nil, err
		}
	}
	root := &branch{run: r}
	var out struct {
		result any
		err    error
	}
	returned, err := r.drive(func() { out.result, out.err = handler(root.into(r.ctx, nil)) })
	switch {
	case err != nil:
		return nil, err
	case root.isClosed():
		return nil, r.undoAll()
	case !returned:
		return nil, errExited
	case out.err == nil || r.ctx.Err() != nil:
		return out.result, out.err
	}
	ending := read(out.err)
	switch f := ending.Failure; {
	case ending.Continue != nil:
		return nil, r.orIncident(r.finish(&functions.Write{Continue: ending.Continue}))
	case f != nil && len(r.undos) > 0:
		failing := &functions.Write{Entries: []*functions.Entry{{Event: functions.Failing, Failure: f}}, Withdraw: []string{""}}
		if err := r.write(failing); err != nil {
			return nil, r.orIncident(err)
		}
		return nil, r.undoAll()
	case f != nil && f.Code == "" && ending.Final && (r.Version > 0 || len(f.Steps) > 0): // a task's own failure is its job's
		return nil, r.fail(incidentOf(f, ""))
	}
	return nil, out.err
}

// orIncident turns the engine's refusal of a value into an incident.
func (r *run) orIncident(err error) error {
	if isMalformed(err) {
		return r.fail(&incident{Halt: functions.Halt{Code: functions.CodeInvalid, Message: err.Error()}})
	}
	return err
}

// loadFunction reads the journal before a function runs, which may have to undo its steps or be left to newer code.
func (r *run) loadFunction() error {
	if !r.loaded {
		if err := r.write(&functions.Write{}); err != nil {
			return r.orIncident(err)
		}
	}
	if r.began() <= r.Version {
		return nil
	}
	cause := fmt.Errorf("the instance began with version %d of the function's code, and this worker has version %d", r.began(), r.Version)
	if r.Activation%maxRefusals != 0 {
		return &Later{refusalBackoff, cause}
	}
	return r.fail(&incident{Halt: functions.Halt{Code: functions.CodeMismatch, Message: cause.Error() + "; start a worker that has it, and resolve this incident"}})
}

// incidentOf returns the incident of a failure. Resolving it gives the failed steps new tries.
func incidentOf(f *functions.Failure, addendum string) *incident {
	i := &incident{Halt: functions.Halt{Code: functions.CodeFailed, Message: fmt.Sprintf("%.3000s%s", f.Message, addendum)}}
	for _, id := range f.Steps[:min(len(f.Steps), functions.MaxWritten-1)] {
		i.Code, i.entries = functions.CodeStepFailed, append(i.entries, &functions.Entry{ID: id, Event: functions.Reset})
	}
	return i
}

// undoAll undoes the steps that the function has come past, latest first, and then ends it.
func (r *run) undoAll() error {
	if r.undoLater {
		return r.finish(&functions.Write{Park: true})
	}
	slices.SortFunc(r.undos, func(a, b undo) int { return cmp.Compare(b.done.Last, a.done.Last) })
	b := &branch{run: r, undoing: true}
	returned, err := r.drive(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		b.checkUndos()
		for _, u := range r.undos {
			id := functions.UndoID(u.done.ID)
			if o, _ := b.do(r.ctx, id, u.Step); o.Failure != nil { // only a handler of a diagram's task is passed errors
				b.raise(functions.CodeStepFailed, fmt.Sprintf("undoing the step %q failed: %s", u.Name, o.Failure.Message), &functions.Entry{ID: id, Event: functions.Reset})
			}
		}
	})
	failure := r.journal.Failing
	switch {
	case err != nil:
		return err
	case !returned:
		return errExited
	case r.journal.Canceled:
		return r.finish(&functions.Write{Undone: true})
	case failure.Code != "":
		return &Thrown{failure}
	}
	from := r.journal.Entries
	for _, u := range r.undos {
		from = min(from, u.done.First)
	}
	i := incidentOf(failure, "; the undo steps have run, and resolving this incident goes on from the first step that was undone")
	i.entries = append(i.entries, &functions.Entry{Event: functions.Rewound, From: from})
	return r.fail(i)
}

// checkUndos raises an incident if the code has not come to a step that must be undone, as
// happens when a new build has dropped it or put another before it.
func (b *branch) checkUndos() {
	reached := map[*functions.Step]bool{}
	for _, u := range b.undos {
		reached[u.done] = true
	}
	for _, s := range b.journal.Steps {
		unsettled := s.Undoable && !s.Again && (s.State == functions.Completed || s.State == functions.Started)
		if unsettled && !reached[s] && !b.journal.Step(functions.UndoID(s.ID)).HasEnded() {
			_, _, name, _ := functions.ParseID(s.ID)
			b.raise(functions.CodeMismatch, fmt.Sprintf("the step %q must be undone, and the code no longer comes to it; mend the code and resolve this incident, or cancel the instance to leave it as it is", name))
		}
	}
}
