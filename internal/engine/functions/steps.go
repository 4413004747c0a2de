package functions

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// The states in which operators see a step.
const (
	StateRunning   = "running"
	StateWaiting   = "waiting"
	StateRetrying  = "retrying"
	StateCompleted = "completed"
	StateFailed    = "failed"
	StateTimedOut  = "timed-out"
	StateCanceled  = "canceled"
	StateUndone    = "undone"
	StateMismatch  = "mismatch"
)

// Run is a step as operators see it.
type Run struct {
	// Key is that of its first try, and Token that of the task whose handler ran it.
	Key, Token          int64
	Kind                Kind
	Name, Branch, State string
	Occurrence          int
	Started, Ended, Due int64
	Result              json.RawMessage
	Error               string
	Tries               []Try
	TriesCut            bool
}

// Try is one call of a step's code.
type Try struct {
	Started, Ended int64
	Error          string
}

const (
	// maxTries is how many of a step's latest tries are listed.
	maxTries = 100
	// maxListedBytes ends a page early if its results are large.
	maxListedBytes = 8 << 20
)

// List returns an instance's steps by journal, and in each in the order of their first entries.
func List(ctx context.Context, r *step.Runner, tenant string, instance int64, p list.Paging) (runs []*Run, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err != nil {
		return nil, "", err
	}
	var scope interpreter.ID
	var skip int
	if p.Cursor != "" {
		if _, err := fmt.Sscanf(p.Cursor, "%d.%d", &scope, &skip); err != nil || scope < 1 || skip < 0 {
			return nil, "", fault.New(fault.InvalidRequest, "the cursor is not one that this list has given")
		}
	}
	in, st, err := readInstance(ctx, r, tenant, instance)
	if err == nil && scope == 0 {
		scope, err = st.nextScope(ctx, 0)
	}
	for size := 0; scope != 0 && err == nil; skip = 0 {
		var entries []*Entry
		if entries, err = st.read(ctx, scope, 0); err != nil {
			break
		}
		all := runsOf(in, entries)
		for i := skip; i < len(all); i++ {
			if len(runs) == limit || size > maxListedBytes {
				return runs, fmt.Sprintf("%d.%d", scope, i), nil
			}
			if len(in.Sensitive) > 0 && auth.HidesSensitive(ctx, tenant) {
				all[i].hide()
			}
			runs, size = append(runs, all[i]), size+len(all[i].Result)
		}
		scope, err = st.nextScope(ctx, scope)
	}
	return runs, "", err
}

// readInstance reads what is needed of an instance in order to show its journals, which is not its state.
func readInstance(ctx context.Context, r *step.Runner, tenant string, key int64) (*step.Instance, stored, error) {
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil {
		return nil, stored{}, err
	}
	in := &step.Instance{Record: rec}
	if err := json.Unmarshal(rec.Ledger, &in.Bookkeeping); err != nil {
		return nil, stored{}, step.Damaged(key, err)
	}
	return in, stored{r, r.Conn, rec, in.Journal}, nil
}

func runsOf(in *step.Instance, entries []*Entry) (runs []*Run) {
	// A page can be newer than the record, which then lacks the keys of its last entries.
	known := interpreter.ID(step.FirstRange << len(in.Ranges))
	if i := slices.IndexFunc(entries, func(e *Entry) bool { return e.Token < 0 || e.Token >= known || e.Scope >= known }); i >= 0 {
		entries = entries[:i]
	}
	byID := map[string]*Run{}
	for _, e := range entries {
		run := byID[e.ID]
		if run == nil && e.Token != 0 {
			branch, kind, name, occurrence := ParseID(e.ID)
			run = &Run{
				Key: in.KeyOf(e.Token), Token: in.KeyOf(e.Scope), Kind: kind, Name: name, Branch: describeBranch(branch),
				Occurrence: occurrence, Started: e.Time - e.Took,
			}
			byID[e.ID], runs = run, append(runs, run)
		}
		if run == nil {
			continue
		}
		run.add(e)
		if run.Kind == KindUndo && e.Event == Completed {
			branch, _, name, occurrence := ParseID(e.ID)
			if undone := byID[StepID(branch, KindStep, name, occurrence)]; undone != nil {
				undone.State = StateUndone
			}
		}
	}
	for _, run := range runs {
		if run.Ended == 0 && in.State != step.Active {
			run.State, run.Ended = StateCanceled, in.Ended
		}
		if cut := len(run.Tries) - maxTries; cut > 0 {
			run.Tries, run.TriesCut = run.Tries[cut:], true
		}
	}
	return runs
}

func (run *Run) add(e *Entry) {
	isStep := run.Kind == KindStep || run.Kind == KindUndo
	switch e.Event {
	case Reset:
		return
	case Unfit:
		run.State, run.Error = StateMismatch, e.Failure.describe()
		return
	}
	run.Ended, run.Due, run.Result = 0, e.Due, e.Value
	if e.Failure != nil || e.Event == Completed {
		run.Error = e.Failure.describe()
	}
	if isStep && e.Token != 0 && e.Event != Started {
		run.Tries = append(run.Tries, Try{e.Time - e.Took, e.Time, e.Failure.describe()})
	}
	switch {
	case e.Event == Started:
		run.State = StateRunning
	case e.Event == Waiting:
		run.State = StateWaiting
	case e.Event == Retrying || e.Event == Elapsed && isStep:
		run.State = StateRetrying
	case e.Event == Completed || e.Event == Elapsed && run.Kind == KindSleep:
		run.State, run.Ended = StateCompleted, e.Time
	case e.Event == Elapsed:
		run.State, run.Ended = StateTimedOut, e.Time
	case e.Event == Failed:
		run.State, run.Ended = StateFailed, e.Time
	default:
		run.State, run.Ended = StateCanceled, e.Time
	}
	if run.Kind == KindDecision && run.Result != nil {
		run.Result = DecisionResult(run.Result)
	}
}

func (f *Failure) describe() string {
	switch {
	case f == nil:
		return ""
	case f.Code != "" && f.Message != "":
		return f.Code + ": " + f.Message
	}
	return f.Code + f.Message
}

// DecisionResult returns a decision's result, from the value of its entry.
func DecisionResult(value json.RawMessage) json.RawMessage {
	var variables struct {
		Result json.RawMessage `json:"result"`
	}
	_ = json.Unmarshal(value, &variables) // the engine wrote it
	return variables.Result
}
