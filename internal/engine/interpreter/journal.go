package interpreter

import (
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// A job's handler can keep a journal. Its entries are stored outside the interpreter, which
// only numbers them, and adds those that report what has happened to the handler's waits.

// ResumedHeader marks a job whose journal had entries when it was created.
const ResumedHeader = "mortise:resumed"

// ProgressVariable is the variable of the process in which a handler publishes its progress.
const ProgressVariable = "progress"

// Journal is what an instance knows of one journal.
type Journal struct {
	// Scope names it: the task's token, or the job itself if that is a listener's or steers a sub-process.
	Scope          ID
	Entries, Bytes int
	// Answered is the number of the last entry that the instance added itself.
	Answered int
	// LastWrite lets a worker repeat a write whose answer it has missed.
	LastWrite WriteID
	// Undoable means that a cancellation must let the function undo its steps, and Canceling that one waits for that.
	Undoable, Canceling bool
}

// WriteID tells a write from all others to the same journal.
type WriteID struct {
	Job             ID
	Lease, Sequence int64
}

// journal is kept in the token of the task. In a token that the handler waits for, only entry is set.
type journal struct {
	Journal
	// parked means that the task has no job until one of its waits ends.
	parked bool
	entry  string
}

func (j *journal) code(c *codec) {
	c.text(&j.entry)
	if j.entry != "" {
		return
	}
	number(c, &j.Scope)
	number(c, &j.Entries)
	number(c, &j.Bytes)
	number(c, &j.Answered)
	number(c, &j.LastWrite.Job)
	number(c, &j.LastWrite.Lease)
	number(c, &j.LastWrite.Sequence)
	c.flags(&j.Undoable, &j.Canceling, &j.parked)
}

// JournalEvent says what a [Journaled] reports.
type JournalEvent uint8

// The entries that an instance adds to a journal.
const (
	// JournalAnswered has the variables that a wait brought.
	JournalAnswered JournalEvent = iota
	// JournalElapsed is the end of a timer, which may be the time limit of another wait.
	JournalElapsed
	// JournalThrown has an error from a call or a task.
	JournalThrown
	JournalWithdrawn
	// JournalCanceled asks a function to undo its steps.
	JournalCanceled
	// JournalOverwrote keeps a function's input, of which its output or its progress has replaced
	// a part. Value has the old variables, and Added names those that are new.
	JournalOverwrote
)

// Journaled is an entry that the instance adds to a journal.
type Journaled struct {
	Scope  ID
	Number int
	Event  JournalEvent
	// Entry names the wait, as in [Await].
	Entry         string
	Value         []byte
	Added         []string
	Code, Message string
}

func (Journaled) effect() {}

// Note counts the entries that a handler adds to its journal, and does what they ask for.
type Note struct {
	// Job is the job's wait. To fill a journal before the task has begun, it is the task's token.
	Job            ID
	Entries, Bytes int
	// Write is zero for one that is never repeated.
	Write WriteID
	// Undoable, unless it is nil, replaces that of the [Journal].
	Undoable *bool
	// IDs is how many ids to set aside for steps. They follow [Instance.LastID], and those of the
	// tokens of Awaits follow them.
	IDs    int
	Awaits []Await
	// Withdraw ends the waits whose entries begin with one of these, after Awaits have opened.
	Withdraw []string
	// Progress, unless it is nil, holds the new value of [ProgressVariable].
	Progress *feel.Context
}

func scopeOfJournal(t *token, w *wait) ID {
	if w != nil && (w.listener != "" || t.element.AdHoc != nil) {
		return w.id
	}
	return t.id
}

// Journal describes the journal of an open job, or of a task's token.
func (in *Instance) Journal(job ID, env Env) (Journal, error) {
	return askScope(in, job, env, func(t *token) Journal {
		w, _ := in.node(job).(*wait)
		return journalOf(t, w).Journal
	})
}

// journalOf returns a new journal, which t does not hold yet, if the job has none.
func journalOf(t *token, w *wait) *journal {
	scope := scopeOfJournal(t, w)
	if t.journal != nil && t.journal.Scope == scope {
		return t.journal
	}
	return &journal{Journal: Journal{Scope: scope}}
}

func (c Note) apply(in *Instance) error {
	t, err := in.liveScope(c.Job)
	if err != nil {
		return err
	}
	w, _ := in.node(c.Job).(*wait)
	j := journalOf(t, w)
	if len(c.Awaits) > 0 && j.Scope != t.id {
		return fault.New(fault.InvalidRequest, "the job at %q belongs to a listener or steers a sub-process, so it can run steps but cannot wait", t.element.ID)
	}
	awaits, err := in.checkAwaits(t, c.Awaits)
	if err != nil {
		return err
	}
	progress, err := in.newVariables(c.Progress)
	if err != nil {
		return err
	}
	t.journal = j
	j.Entries, j.Bytes = j.Entries+c.Entries, j.Bytes+c.Bytes
	if c.Write != (WriteID{}) {
		j.LastWrite = c.Write
	}
	overwrite(&j.Undoable, c.Undoable)
	in.nodes.reserve(c.IDs)
	in.openAwaits(t, awaits)
	if j.Scope == t.id {
		in.withdrawAwaits(t, c.Withdraw...)
	}
	if len(progress) > 0 {
		in.publishProgress(t, progress)
	}
	return nil
}

// publishProgress hides the variable from a function, which must get the same input each time.
func (in *Instance) publishProgress(t *token, progress []variable) {
	if in.process.IsFunction() && findVariable(in.read(&t.vars), ProgressVariable) == nil {
		in.keepInput(t, progress)
		before := nullVariable(ProgressVariable)
		if v := in.lookup(t, ProgressVariable); v != nil {
			before = in.copyOf(v)
		}
		in.merge(&t.vars, []variable{before})
	}
	in.setLocal(&in.root, progress)
}

// keepInput notes what some variables will replace of a function's input, so that a copy can begin with the same.
func (in *Instance) keepInput(t *token, vars []variable) {
	if len(vars) == 0 || !in.process.IsFunction() {
		return
	}
	e := Journaled{Event: JournalOverwrote}
	var replaced []variable
	for _, v := range vars {
		if old := findVariable(in.read(&in.root.vars), v.name); old != nil {
			replaced = append(replaced, *old)
		} else {
			e.Added = append(e.Added, v.name)
		}
	}
	e.Value = in.objectOf(replaced)
	in.addToJournal(t, e)
}

// objectOf returns variables as JSON, or nil if there are none.
func (in *Instance) objectOf(vars []variable) (json []byte) {
	if len(vars) == 0 {
		return nil
	}
	separator := byte('{')
	for i := range vars {
		json = append(feel.AppendJSON(append(json, separator), vars[i].name), ':')
		json, separator = append(json, in.json(&vars[i].value)...), ','
	}
	return append(json, '}')
}

// addToJournal gives the task a new job, if it has given its last one back to wait for this.
func (in *Instance) addToJournal(t *token, e Journaled) {
	j := t.journal
	if j == nil {
		in.corrupt("token %d has no journal", t.id)
		return
	}
	j.Entries, j.Bytes = j.Entries+1, j.Bytes+len(e.Value)
	j.Answered, e.Scope, e.Number = j.Entries, j.Scope, j.Entries
	in.emit(e)
	in.unparkTask(t)
}

// unparkTask leaves a function parked while the instances that it has called compensate.
func (in *Instance) unparkTask(t *token) {
	if j := t.journal; j != nil && j.parked && (in.undoing == nil || !j.Canceling) {
		j.parked = false
		in.resume(t, executing)
	}
}

// withResumedHeader returns the headers of a job of t.
func (in *Instance) withResumedHeader(w *wait, headers map[string]string) map[string]string {
	if w.element.Job == nil || w.listener != "" || in.token(w.token).journal == nil {
		return headers
	}
	marked := map[string]string{ResumedHeader: "true"}
	maps.Copy(marked, headers)
	return marked
}

// answerWithJournal is the first part of answer, for a token that has a journal. It reports whether that was all.
func (in *Instance) answerWithJournal(t *token, w *wait, result []variable) bool {
	switch {
	case isAwaited(t) && w.kind == WaitTimer:
		in.close(w, false)
		in.endAwait(t, Journaled{Event: JournalElapsed})
		return true
	case isAwaited(t):
		in.close(w, false)
		in.endAwait(t, Journaled{Event: JournalAnswered, Value: in.objectOf(result)})
		return true
	case t.journal.Canceling: // the function has returned before it learned of that, and must still undo its steps
		in.close(w, false)
		in.resume(t, executing)
		return true
	}
	in.withdrawAwaits(t, "")
	if findVariable(result, ProgressVariable) != nil && in.process.IsFunction() { // the output is not for the copy that hides the progress
		t.vars.list = slices.DeleteFunc(in.edit(&t.vars), func(v variable) bool {
			if v.name == ProgressVariable {
				in.dropBlob(&v.blob)
			}
			return v.name == ProgressVariable
		})
	}
	in.keepInput(t, result)
	return false
}

// isUndoingSteps reports whether the instance is a function that askToUndo has asked.
func (in *Instance) isUndoingSteps() bool {
	if in.root.first == 0 {
		return false
	}
	j := in.token(in.root.first).journal
	return j != nil && j.Canceling
}

// askToUndo reports whether a cancellation has to wait until the function has undone its steps.
// A second cancellation does not wait. With compensating, the instances that it has called undo their work first.
func (in *Instance) askToUndo(compensating bool) bool {
	if in.root.first == 0 || !in.process.IsFunction() {
		return false
	}
	t := in.token(in.root.first)
	j := t.journal
	if t.element.ID != bpmn.FunctionElement || j == nil || !j.Undoable || j.Canceling || t.phase != waiting && t.phase != executing || in.isBeingTerminated(t) {
		return false
	}
	j.Canceling = true
	if compensating {
		in.undoing = new(undoing)
	}
	in.withdrawAwaits(t, "")
	if !in.AwaitsCalls() {
		in.undoing = nil
	}
	// A job that is running stays, so that the result of a step under way is stored and can be undone.
	if job := in.waitOfKind(t, WaitJob); job != nil && job.peer != 0 {
		in.close(job, true)
		j.parked = true
	}
	in.addToJournal(t, Journaled{Event: JournalCanceled})
	return true
}
