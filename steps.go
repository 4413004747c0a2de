package mortise

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// StepRun is a step or a wait in the journal of a workflow function, or of a task's handler.
type StepRun struct {
	Key Key `json:"key"`
	// Token is that of the task whose handler ran it. A function has only one.
	Token Key `json:"token"`
	// Kind is step, undo, sleep, message, signal, event, task, call or decision.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Occurrence counts from 1 among those of the same kind and name in a branch.
	Occurrence int `json:"occurrence"`
	// Branch names the parallel work around it, such as "ship[2]", and is empty outside any.
	Branch string `json:"branch,omitempty"`
	// State is running, waiting, retrying, completed, failed, timed-out, canceled, undone or mismatch. Only
	// a step that can be undone is listed while its first try runs.
	State   string    `json:"state"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero"`
	// Due is the end of a sleep, the time of the next try, or a wait's time limit.
	Due    time.Time       `json:"due,omitzero"`
	Result json.RawMessage `json:"result,omitempty"`
	// Error is that of the last try, or says why the result does not fit the code.
	Error string `json:"error,omitempty"`
	// Tries has the latest 100 that have ended. If there were more, TriesCut is set.
	Tries    []StepAttempt `json:"tries"`
	TriesCut bool          `json:"triesCut,omitempty"`
}

// StepAttempt is one try of a step.
type StepAttempt struct {
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	Error   string    `json:"error,omitempty"`
}

func stepRunOf(r *functions.Run) StepRun {
	return StepRun{
		Key: Key(r.Key), Token: Key(r.Token), Kind: string(r.Kind), Name: r.Name, Occurrence: r.Occurrence, Branch: r.Branch, State: r.State,
		Started: timeOf(r.Started), Ended: timeOf(r.Ended), Due: timeOf(r.Due), Result: r.Result, Error: r.Error, TriesCut: r.TriesCut,
		Tries: mapped(r.Tries, func(t functions.Try) StepAttempt { return StepAttempt{timeOf(t.Started), timeOf(t.Ended), t.Error} }),
	}
}

// Steps lists an instance's steps, oldest first. Those of a diagram are grouped by their tasks.
func (t *Tenant) Steps(ctx context.Context, instance Key, paging Paging) (Page[StepRun], error) {
	found, next, err := functions.List(ctx, t.runner(), t.name, int64(instance), list.Paging(paging))
	return pageOf(found, next, err, stepRunOf)
}

// RetryStep has a step done again now. It must wait for its next try, or have led to an incident, which
// is then resolved. If its stored result does not fit the code, that result is dropped. For any other
// step RetryStep gives [ErrConflict].
func (t *Tenant) RetryStep(ctx context.Context, step Key) error {
	return functions.Retry(idempotency.For(ctx, "step.retry", step), t.runner(), t.name, int64(step))
}

// StartFromStep starts a copy of a workflow function's instance. The copy has the same input and the results
// of the steps that began before the given one, and does the rest anew. The original stays as it is. An
// empty business id means the original's, which must then have ended.
func (t *Tenant) StartFromStep(ctx context.Context, step Key, businessID string) (*Instance, error) {
	key, err := functions.Copy(idempotency.For(ctx, "step.copy", step, businessID), t.runner(), t.name, int64(step), businessID)
	if err != nil {
		return nil, err
	}
	return t.Instance(ctx, Key(key))
}
