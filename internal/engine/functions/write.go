package functions

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// MaxWritten bounds the entries of one write.
const MaxWritten = 256

// Write is all that a handler asks of its journal. With only its first three fields, it just reads.
type Write struct {
	Activation int64 `json:"activation" doc:"That of the job. The write is refused unless the job is still leased under it."`
	// Sequence is 0 for a write that is never repeated.
	Sequence int64 `json:"sequence,omitempty" doc:"Counts the writes of this activation. A repeat of the latest changes nothing."`
	Seen     int   `json:"seen,omitempty" doc:"The number of the last entry that the worker has."`

	Entries  []*Entry        `json:"entries,omitempty"`
	Withdraw []string        `json:"withdraw,omitempty" doc:"Ends the waits whose IDs begin with one of these."`
	Progress json.RawMessage `json:"progress,omitempty"`

	// At most one of the following is set. Each ends the worker's hold on the job.
	Park     bool            `json:"park,omitempty" doc:"Gives the job up until a wait ends, unless one has ended since seen."`
	Incident *Halt           `json:"incident,omitempty"`
	Continue json.RawMessage `json:"continue,omitempty" doc:"Completes the instance, and starts another with these variables."`
	Undone   bool            `json:"undone,omitempty" doc:"Ends an instance whose cancellation has waited for its undo steps."`
}

// Halt is the incident of a handler that cannot go on.
type Halt struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Written answers a [Write].
type Written struct {
	Entries []*Entry `json:"entries,omitempty" doc:"All after seen, with those that were just written."`
	Ended   bool     `json:"ended,omitempty" doc:"The worker no longer has the job."`
	Yield   bool     `json:"yield,omitempty" doc:"The worker should begin no step, and release the job: the instance is suspended, or the node is paused or drains."`

	UndoLater bool `json:"undoLater,omitempty" doc:"Called instances still compensate. The worker should begin no undo step, and park."`
}

// checkedWrite holds what was parsed before the step, which may be decided several times.
type checkedWrite struct {
	*Write
	// awaits has an element for each entry that has a wait.
	awaits         []interpreter.Await
	progress, next *feel.Context
}

// Apply does a write under the job's lease. It gives fault.NotFound or fault.Conflict if the job is no longer the worker's.
func Apply(ctx context.Context, r *step.Runner, job jobs.Ref, w *Write) (answer *Written, err error) {
	payloads := [][]byte{w.Progress, w.Continue}
	for _, e := range w.Entries {
		if e != nil && e.Wait != nil {
			payloads = append(payloads, e.Wait.Variables)
		}
	}
	held, err := r.AdmitPayload(ctx, job.Tenant, payloads...)
	if err != nil {
		return nil, err
	}
	defer held.Close()
	checked, err := check(r, w)
	if err != nil {
		return nil, err
	}
	job.Lease = w.Activation
	err = jobs.RequestLeased(ctx, r, job, func(s *step.Step, in *step.Instance, wait interpreter.Wait) (err error) {
		answer, err = checked.decide(s, in, wait)
		return err
	})
	if err == nil && answer == nil {
		err = fault.New(fault.InvalidRequest, "a write to a journal takes no idempotency key; its sequence makes it safe to repeat")
	}
	return answer, err
}

func check(r *step.Runner, w *Write) (c checkedWrite, err error) {
	c.Write = w
	switch {
	case w.Activation < 1 || w.Seen < 0:
		return c, fault.New(fault.InvalidRequest, "a write to a journal needs the job's activation, and no negative number")
	case len(w.Entries) > MaxWritten || len(w.Withdraw) > MaxWritten:
		return c, fault.New(fault.LimitExceeded, "a write to a journal has at most %d entries", MaxWritten)
	case len(slices.DeleteFunc([]bool{w.Park, w.Incident != nil, w.Continue != nil, w.Undone}, func(set bool) bool { return !set })) > 1:
		return c, fault.New(fault.InvalidRequest, "a write to a journal has at most one of park, incident, continue and undone")
	}
	for _, e := range w.Entries {
		if e == nil {
			return c, fault.New(fault.InvalidRequest, "an entry is null")
		}
		err := checkEntry(r, e)
		if err == nil && e.Wait != nil {
			var a interpreter.Await
			a, err = awaitOf(r, e)
			c.awaits = append(c.awaits, a)
		}
		if err != nil {
			_, kind, name, _ := ParseID(e.ID)
			return c, fault.New(fault.CodeOf(err), "the %s %.80q cannot be stored: %w", cmp.Or(kind, "entry"), name, err)
		}
	}
	if w.Progress != nil {
		if c.progress, err = r.ParseVariables(fmt.Appendf(nil, "{%q:%s}", interpreter.ProgressVariable, w.Progress)); err != nil {
			return c, fault.New(fault.CodeOf(err), "the progress cannot be stored: %w", err)
		}
	}
	if w.Incident != nil {
		err = r.Limits.Identifier("incident's code", w.Incident.Code)
	} else {
		c.next, err = r.ParseVariables(w.Continue)
	}
	return c, err
}

// maxID bounds an ID, which grows with the depth of parallel work.
const maxID = 4096

func checkEntry(r *step.Runner, e *Entry) error {
	_, kind, name, occurrence := ParseID(e.ID)
	isStep := kind == KindStep || kind == KindUndo
	var fits bool
	switch e.Event {
	case Began, Rewound:
		fits = e.ID == "" && e.Wait == nil
	case Failing:
		fits = e.ID == "" && e.Wait == nil && e.Failure != nil
	case Started:
		fits = kind == KindStep && e.Wait == nil
	case Retrying:
		fits = isStep
	case Failed:
		fits = isStep && e.Wait == nil && e.Failure != nil
	case Completed:
		fits = (isStep || kind == KindNote) && e.Wait == nil
	case Waiting:
		fits = !isStep && kind != "" && kind != KindNote && e.Wait != nil
	case Unfit, Reset:
		fits = kind != "" && e.Wait == nil
	}
	if !fits || e.ID != "" && occurrence == 0 || len(e.ID) > maxID || len(e.Added) > 0 || e.Sealed != nil {
		return fault.New(fault.InvalidRequest, "its entry of the event %.20q is malformed", e.Event)
	}
	if e.ID != "" {
		if err := r.Limits.Identifier("name", name); err != nil {
			return err
		}
	}
	if e.Failure != nil {
		if err := r.Limits.Payload("the error's variables", e.Failure.Variables); err != nil {
			return err
		}
	}
	return r.Limits.Payload("the result", e.Value)
}

func (c checkedWrite) decide(s *step.Step, in *step.Instance, job interpreter.Wait) (*Written, error) {
	before, err := in.Interpreter.Journal(job.ID, s.EnvOf(in))
	if err != nil {
		return nil, err
	}
	if err := c.allowed(in, before); err != nil {
		return nil, err
	}
	id := interpreter.WriteID{Job: job.ID, Lease: c.Activation, Sequence: c.Sequence}
	if c.Sequence == 0 {
		id = interpreter.WriteID{}
	}
	// A function that has not heard of its cancellation must undo its steps first.
	overtaken := before.Canceling && before.Answered > c.Seen && (c.Incident != nil || c.Continue != nil)
	repeated := c.Sequence != 0 && before.LastWrite == id
	var own []*Entry
	if !overtaken && !repeated && (len(c.Entries) > 0 || len(c.Withdraw) > 0 || c.progress != nil) {
		if own, err = c.add(s, in, job.ID, before, id); err != nil {
			return nil, err
		}
	}
	answer, err := c.finish(s, in, job, own, !overtaken)
	if own != nil {
		err = step.RetryStep(err)
	}
	return answer, err
}

func (c checkedWrite) allowed(in *step.Instance, j interpreter.Journal) error {
	isFunction := in.Model.Process.IsFunction()
	switch {
	case c.Seen > j.Entries:
		in.Unverified = true
		return fault.New(fault.InvalidRequest, "the journal has %d entries, and not %d", j.Entries, c.Seen)
	case c.Undone && !j.Canceling:
		return fault.New(fault.InvalidRequest, "instance %d is not being canceled", in.Key)
	case c.Continue != nil && !isFunction:
		return fault.New(fault.InvalidRequest, "only a workflow function can continue as a new instance")
	case c.Incident == nil && len(c.Entries) > 0 && (j.Entries > 3*MaxEntries || j.Bytes > 4*MaxBytes): // a worker stops long before
		return fault.New(fault.LimitExceeded, "the journal is full")
	}
	return nil
}

// add stores the write's entries, and opens their waits.
func (c checkedWrite) add(s *step.Step, in *step.Instance, job interpreter.ID, j interpreter.Journal, id interpreter.WriteID) ([]*Entry, error) {
	note := interpreter.Note{Job: job, Entries: len(c.Entries), Write: id, Awaits: slices.Clone(c.awaits), Withdraw: c.Withdraw, Progress: c.progress}
	entries, lastID, awaits := make([]*Entry, len(c.Entries)), in.Interpreter.LastID(), 0
	for i, sent := range c.Entries {
		e := new(*sent)
		e.Number, e.Scope, e.Token, e.Time, e.Wait, e.Due = j.Entries+i+1, j.Scope, 0, s.Now.UnixMilli(), nil, 0
		e.Took, e.Failure = min(max(e.Took, 0), max(e.Time-in.Started, 0)), e.Failure.storable()
		if sent.Wait != nil {
			note.Awaits[awaits].Due = sent.Wait.dueAt(s.Now)
			e.Due, awaits = step.Millis(note.Awaits[awaits].Due), awaits+1
		}
		if _, kind, _, _ := ParseID(e.ID); (kind == KindStep || kind == KindUndo) && e.Event != Unfit && e.Event != Reset {
			note.IDs++
			e.Token = lastID + interpreter.ID(note.IDs)
		}
		if e.Event == Started || e.Event == Rewound {
			note.Undoable = new(e.Event == Started)
		}
		entries[i], note.Bytes = e, note.Bytes+e.Size()
	}
	token := lastID + interpreter.ID(note.IDs)
	for i, sent := range c.Entries {
		if sent.Wait != nil {
			token++
			entries[i].Token = cmp.Or(entries[i].Token, token)
		}
	}
	if err := s.ApplyExternal(in, note); err != nil {
		return nil, err
	}
	for _, e := range entries {
		addToHistory(s, in, e)
	}
	return entries, save(s, in, entries...)
}

// maxCauses bounds the wrapped errors that a failure names.
const maxCauses = 16

func (f *Failure) storable() *Failure {
	if f == nil {
		return nil
	}
	short := &Failure{Message: step.Storable(f.Message), Code: step.Storable(f.Code), Variables: f.Variables, Steps: f.Steps}
	for _, cause := range f.Causes[:min(len(f.Causes), maxCauses)] {
		short.Causes = append(short.Causes, step.Storable(cause))
	}
	return short
}

// addToHistory reports a try as the run of an element, which begins when the try did.
func addToHistory(s *step.Step, in *step.Instance, e *Entry) {
	if e.Token == 0 || e.Event == Started || e.Event == Waiting {
		return
	}
	_, kind, name, _ := ParseID(e.ID)
	element, now := elementOf(kind, name), s.Now
	s.Now = now.Add(-time.Duration(e.Took) * time.Millisecond)
	s.AddEntry(in, step.EntryActivated, e.Token, element, "")
	s.Now = now
	if e.Event == Completed {
		s.AddEntry(in, step.EntryCompleted, e.Token, element, "")
	} else {
		s.AddEntry(in, step.EntryTerminated, e.Token, element, "")
	}
}

// finish lets the step answer what it can, such as a decision or a buffered message. Then it gives
// the job up if the write asks for that, or else tells the worker what is new.
func (c checkedWrite) finish(s *step.Step, in *step.Instance, job interpreter.Wait, own []*Entry, mayEnd bool) (*Written, error) {
	if err := s.RunUntilIdle(); err != nil {
		return nil, err
	}
	if open, err := s.IsOpen(in, job.ID); !open {
		return &Written{Ended: true}, err
	}
	j, err := in.Interpreter.Journal(job.ID, s.EnvOf(in))
	if err != nil {
		return nil, err
	}
	undoesLater := j.Canceling && in.Interpreter.AwaitsCalls() // the instances that it has called go first
	if c.Park && (j.Answered <= c.Seen || undoesLater) || c.Undone && undoesLater {
		if err := s.ApplyExternal(in, interpreter.Park{Job: job.ID}); err == nil || !step.IsRefusal(err) {
			s.Uncache(in)
			return &Written{Ended: true}, err
		}
	}
	if mayEnd && (c.Incident != nil || c.Continue != nil || c.Undone) {
		return &Written{Ended: true}, c.end(s, in, job)
	}
	stopped, err := s.IsStopped(in)
	answer := &Written{Entries: own, Yield: stopped || s.Draining.Err() != nil, UndoLater: undoesLater}
	if err != nil || c.Seen+len(own) == j.Entries {
		return answer, err
	}
	st := storedIn(s, in)
	if answer.Entries, err = st.read(s.Ctx, j.Scope, c.Seen); err != nil {
		return nil, err
	}
	if got := c.Seen + len(answer.Entries); got < j.Entries {
		return nil, st.missing(got + 1)
	}
	answer.Entries, in.Unverified = answer.Entries[:j.Entries-c.Seen], true
	return answer, nil
}

func (c checkedWrite) end(s *step.Step, in *step.Instance, job interpreter.Wait) error {
	switch {
	case c.Continue != nil:
		return continueAsNew(s, in, job, c.next)
	case c.Incident != nil:
		return s.ApplyExternal(in, interpreter.Fail{Wait: job.ID, Code: c.Incident.Code, Message: step.Storable(c.Incident.Message)})
	}
	return s.ApplyExternal(in, interpreter.Cancel{})
}
