package camunda

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
)

// TaskChangeset changes a user task. Nil keeps a value, and an empty one clears it.
type TaskChangeset struct {
	Due             *Date     `json:"dueDate"`
	FollowUp        *Date     `json:"followUpDate"`
	CandidateUsers  *[]string `json:"candidateUsers"`
	CandidateGroups *[]string `json:"candidateGroups"`
	Priority        *int      `json:"priority"`
}

func (c TaskChangeset) changes() mortise.TaskChanges {
	return mortise.TaskChanges{
		Due: (*time.Time)(c.Due), FollowUp: (*time.Time)(c.FollowUp), CandidateUsers: c.CandidateUsers, CandidateGroups: c.CandidateGroups, Priority: c.Priority,
	}
}

// changeTask makes a change, and answers once the task's listeners have agreed to it.
func (c *call) changeTask(t *mortise.Tenant, key mortise.Key, action string, change func(context.Context) error) error {
	err := tasks.WithConsent(c.ctx, c.rows().Runner, t.Name(), action, defaultWait, change)
	if errors.Is(err, tasks.ErrUnanswered) {
		return &TimeoutError{fault.New(fault.LimitExceeded, "task %d: %w", key, err)}
	}
	return err
}

// CompleteTaskRequest completes a user task.
type CompleteTaskRequest struct {
	Key       mortise.Key `json:"-"`
	Variables Variables   `json:"variables"`
	Action    string      `json:"action"`
}

func completeTask(c *call, req CompleteTaskRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	return c.changeTask(t, req.Key, req.Action, func(ctx context.Context) error { return t.CompleteTask(ctx, req.Key, req.Variables.value()) })
}

// AssignTaskRequest gives a user task to somebody.
type AssignTaskRequest struct {
	Key      mortise.Key `json:"-"`
	Assignee string      `json:"assignee"`
	// Override allows taking the task from its assignee. Nil means true.
	Override *bool  `json:"allowOverride"`
	Action   string `json:"action"`
}

func assignTask(c *call, req AssignTaskRequest) error {
	t, err := c.tenantOf(req.Key)
	switch {
	case err != nil:
		return err
	case req.Assignee == "":
		return invalid(`"assignee" is missing`)
	}
	return c.changeTask(t, req.Key, req.Action, func(ctx context.Context) error {
		if req.Override == nil || *req.Override {
			return t.UpdateTask(ctx, req.Key, mortise.TaskChanges{Assignee: &req.Assignee})
		}
		return t.ClaimTask(ctx, req.Key, req.Assignee)
	})
}

func unassignTask(c *call, key mortise.Key) error {
	t, err := c.tenantOf(key)
	if err != nil {
		return err
	}
	return c.changeTask(t, key, "", func(ctx context.Context) error { return t.ReleaseTask(ctx, key) })
}

// UpdateTaskRequest changes a user task.
type UpdateTaskRequest struct {
	Key       mortise.Key   `json:"-"`
	Changeset TaskChangeset `json:"changeset"`
	Action    string        `json:"action"`
	// The older JavaScript client sends the changes at the top level instead.
	TaskChangeset
}

func updateTask(c *call, req UpdateTaskRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	var none TaskChangeset
	if (req.Changeset == none) == (req.TaskChangeset == none) {
		return invalid("send one changeset, with at least one of dueDate, followUpDate, candidateUsers, candidateGroups and priority")
	}
	changes := cmp.Or(req.Changeset, req.TaskChangeset).changes()
	return c.changeTask(t, req.Key, req.Action, func(ctx context.Context) error { return t.UpdateTask(ctx, req.Key, changes) })
}

// TaskForm is the form of a user task. One that is embedded in the model has no Key or Version.
type TaskForm struct {
	Key     mortise.Key     `json:"formKey,omitzero"`
	ID      string          `json:"formId"`
	Version int             `json:"version,omitzero"`
	Schema  json.RawMessage `json:"schema"`
	Tenant  string          `json:"tenantId"`
}

func taskForm(c *call, key mortise.Key) (*TaskForm, error) {
	t, err := c.tenantOf(key)
	if err != nil {
		return nil, err
	}
	task, err := t.Task(c.ctx, key)
	if errors.Is(err, fault.NotFound) {
		return endedTaskForm(c, t, key)
	}
	if err != nil || task.Form == "" {
		return nil, err
	}
	form, err := t.TaskForm(c.ctx, key)
	if err != nil {
		return nil, err
	}
	if !json.Valid(form.Schema) {
		return nil, invalid("the form %q in the model is not JSON", form.ID)
	}
	return &TaskForm{Key: form.Definition, ID: form.ID, Version: form.Version, Schema: form.Schema, Tenant: tenantID(t)}, nil
}

// endedTaskForm answers nil unless the task had a deployed form.
func endedTaskForm(c *call, t *mortise.Tenant, key mortise.Key) (*TaskForm, error) {
	task, err := userTasks().get(c, key)
	if err != nil || task.Form == 0 {
		return nil, err
	}
	d, err := t.DefinitionByKey(c.ctx, task.Form)
	if err != nil {
		return nil, err
	}
	return &TaskForm{Key: d.Key, ID: d.ID, Version: d.Version, Schema: d.Document, Tenant: tenantID(t)}, nil
}
