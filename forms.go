package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Change is one value that a person changed.
type Change struct {
	// Path is a variable's name, followed by the names of members, such as {"order", "address"}.
	// A list is one value.
	Path []string `json:"path"`
	// From is the value that the person saw, which is nil if there was none. To replaces it.
	From any `json:"from"`
	To   any `json:"to"`
}

// Submission is the answer of [Tenant.SubmitTask].
type Submission struct {
	// Pending means that the task is still open, because its listeners have to agree. If one
	// denies, the [Task] has its Denial.
	Pending bool `json:"pending"`
}

// SubmitTask completes a user task with what a person changed. The changes are merged into the
// variables as they are now, so what others have changed meanwhile stays.
//
// It fails with [ErrConflict] if somebody else has changed one of the same values, and with
// [ErrFormInvalid] if the outcome does not fit the task's form. The error's Problems name the values.
func (t *Tenant) SubmitTask(ctx context.Context, task Key, changes []Change) (*Submission, error) {
	data, err := encode(changes)
	if err != nil {
		return nil, err
	}
	pending, err := tasks.Submit(idempotency.For(ctx, "task.submit", task, idempotency.Values{data}), t.runner(), t.name, int64(task), data)
	if err != nil {
		return nil, err
	}
	return &Submission{Pending: pending}, nil
}

// StartForm returns the start form of a process's published version, or nil if it has none.
func (t *Tenant) StartForm(ctx context.Context, process string) (*Form, error) {
	found, err := instances.StartForm(ctx, t.runner(), t.name, process)
	if found == nil {
		return nil, err
	}
	return formOf(*found), nil
}

// WithForm checks the variables against the process's start form, and adds the form's defaults
// and computed values. If they do not fit, the start fails with [ErrFormInvalid].
func WithForm() StartOption {
	return func(r *startConfig) { r.Form = true }
}

func formOf(found tasks.Form) *Form {
	form := &Form{ID: found.ID, Schema: found.Schema}
	if d := found.Definition; d != nil {
		form.Version, form.Definition = d.Version, Key(d.Key)
	}
	return form
}
