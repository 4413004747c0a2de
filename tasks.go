package mortise

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Task is an open user task.
type Task struct {
	Key        Key    `json:"key"`
	Instance   Key    `json:"instance"`
	Process    string `json:"process"`
	Version    int    `json:"version"`
	Definition Key    `json:"definition"`
	Element    string `json:"element"`
	Token      Key    `json:"token"`
	Name       string `json:"name"`
	// Assignee is empty while nobody has the task.
	Assignee        string    `json:"assignee"`
	CandidateUsers  []string  `json:"candidateUsers"`
	CandidateGroups []string  `json:"candidateGroups"`
	Due             time.Time `json:"due,omitzero"`
	FollowUp        time.Time `json:"followUp,omitzero"`
	// Priority is from 0 to 100.
	Priority int `json:"priority"`
	// Form is the id of what [Tenant.TaskForm] returns. ExternalForm means
	// something to your own application only.
	Form         string            `json:"form,omitempty"`
	ExternalForm string            `json:"externalForm,omitempty"`
	Headers      map[string]string `json:"headers"`
	Created      time.Time         `json:"created"`
}

func taskOf(r *tasks.Task) Task {
	return Task{
		Key: Key(r.Key), Instance: Key(r.Instance), Process: r.Process, Version: r.Version, Definition: Key(r.Definition),
		Element: r.Element, Token: Key(r.Token), Name: r.Name, Assignee: r.Assignee,
		CandidateUsers: list.SplitNames(r.CandidateUsers), CandidateGroups: list.SplitNames(r.CandidateGroups),
		Due: timeOf(r.Due), FollowUp: timeOf(r.FollowUp), Priority: r.Priority,
		Form: r.Form, ExternalForm: r.ExternalForm, Headers: headersOf(r.Headers), Created: timeOf(r.Created),
	}
}

// TaskFilter selects user tasks. A zero field selects all.
type TaskFilter struct {
	Instance                                Key
	Process, Element                        string
	Assignee, CandidateUser, CandidateGroup string
	Unassigned                              bool
}

// Tasks lists open user tasks, oldest first.
func (t *Tenant) Tasks(ctx context.Context, f TaskFilter, paging Paging) (Page[Task], error) {
	found, next, err := tasks.List(ctx, t.runner(), t.name, tasks.Filter{
		PlaceFilter: list.PlaceFilter{Instance: int64(f.Instance), Process: f.Process, Element: f.Element},
		Assignee:    f.Assignee, CandidateUser: f.CandidateUser, CandidateGroup: f.CandidateGroup, Unassigned: f.Unassigned,
	}, list.Paging(paging))
	return pageOf(found, next, err, taskOf)
}

// Task returns one open user task.
func (t *Tenant) Task(ctx context.Context, key Key) (*Task, error) {
	found, _, err := tasks.List(ctx, t.runner(), t.name, tasks.Filter{PlaceFilter: list.PlaceFilter{Key: int64(key)}}, list.Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || key == 0 {
		return nil, fault.New(fault.NotFound, "there is no open task %d", key)
	}
	return new(taskOf(found[0])), nil
}

// CompleteTask completes a user task. The first completion wins, and a later one
// gets [ErrNotFound].
func (t *Tenant) CompleteTask(ctx context.Context, task Key, variables any) error {
	data, err := encode(variables)
	if err != nil {
		return err
	}
	return tasks.Complete(idempotency.For(ctx, "task.complete", task, idempotency.Values{data}), t.runner(), t.name, int64(task), data)
}

// ClaimTask assigns a task, unless somebody else has it: that is [ErrConflict].
func (t *Tenant) ClaimTask(ctx context.Context, task Key, assignee string) error {
	if err := t.engine.settings.Limits.Identifier("assignee", assignee); err != nil {
		return err
	}
	return tasks.Update(idempotency.For(ctx, "task.claim", task, idempotency.Values{assignee}), t.runner(), t.name, int64(task), interpreter.TaskCorrections{Assignee: &assignee}, true)
}

// ReleaseTask leaves a task without an assignee.
func (t *Tenant) ReleaseTask(ctx context.Context, task Key) error {
	return t.UpdateTask(ctx, task, TaskChanges{Assignee: new("")})
}

// TaskChanges changes a user task. A nil field stays as it is, and a pointer to
// the zero value clears it.
type TaskChanges struct {
	Assignee        *string    `json:"assignee,omitempty"`
	CandidateUsers  *[]string  `json:"candidateUsers,omitempty"`
	CandidateGroups *[]string  `json:"candidateGroups,omitempty"`
	Due             *time.Time `json:"due,omitempty"`
	FollowUp        *time.Time `json:"followUp,omitempty"`
	Priority        *int       `json:"priority,omitempty"`
}

func (c *TaskChanges) internal() *interpreter.TaskCorrections {
	return (*interpreter.TaskCorrections)(c)
}

// UpdateTask changes a user task, whoever has it. If the task has listeners, the
// change takes effect once they agree.
func (t *Tenant) UpdateTask(ctx context.Context, task Key, changes TaskChanges) error {
	return tasks.Update(idempotency.For(ctx, "task.update", task, idempotency.Values{changes}), t.runner(), t.name, int64(task), *changes.internal(), false)
}

// Form is the form of a user task.
type Form struct {
	ID string `json:"id"`
	// Version and Definition are zero for a form that is embedded in the model.
	Version    int `json:"version,omitempty"`
	Definition Key `json:"definition,omitempty"`
	// Schema is the JSON that the form's editor saved.
	Schema json.RawMessage `json:"schema"`
}

// TaskForm returns a task's form, or [ErrNotFound] if it has none.
func (t *Tenant) TaskForm(ctx context.Context, task Key) (*Form, error) {
	found, err := tasks.FormOf(ctx, t.runner(), t.name, int64(task))
	if err != nil {
		return nil, err
	}
	form := &Form{ID: found.ID, Schema: found.Schema}
	if d := found.Definition; d != nil {
		form.Version, form.Definition = d.Version, Key(d.Key)
	}
	return form, nil
}
