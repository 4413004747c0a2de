package camunda

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise"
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

// tenantOfTask is tenantOf for a command that names an action. It refuses any action but
// the standard one, since the engine cannot pass a custom one to the task's listeners.
func (c *call) tenantOfTask(key mortise.Key, action, standard string) (*mortise.Tenant, error) {
	t, err := c.tenantOf(key)
	if err == nil && action != "" && action != standard {
		return nil, Unsupported("the custom action %.80q; leave it out, or send %q", action, standard)
	}
	return t, err
}

// CompleteTaskRequest completes a user task.
type CompleteTaskRequest struct {
	Key       mortise.Key `json:"-"`
	Variables Variables   `json:"variables"`
	Action    string      `json:"action"`
}

func completeTask(c *call, req CompleteTaskRequest) error {
	t, err := c.tenantOfTask(req.Key, req.Action, "complete")
	if err != nil {
		return err
	}
	return t.CompleteTask(c.ctx, req.Key, req.Variables.value())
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
	t, err := c.tenantOfTask(req.Key, req.Action, "assign")
	switch {
	case err != nil:
		return err
	case req.Assignee == "":
		return invalid(`"assignee" is missing`)
	case req.Override == nil || *req.Override:
		return t.UpdateTask(c.ctx, req.Key, mortise.TaskChanges{Assignee: &req.Assignee})
	}
	return t.ClaimTask(c.ctx, req.Key, req.Assignee)
}

func unassignTask(c *call, key mortise.Key) error {
	t, err := c.tenantOf(key)
	if err != nil {
		return err
	}
	return t.ReleaseTask(c.ctx, key)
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
	t, err := c.tenantOfTask(req.Key, req.Action, "update")
	if err != nil {
		return err
	}
	var none TaskChangeset
	if (req.Changeset == none) == (req.TaskChangeset == none) {
		return invalid("send one changeset, with at least one of dueDate, followUpDate, candidateUsers, candidateGroups and priority")
	}
	return t.UpdateTask(c.ctx, req.Key, cmp.Or(req.Changeset, req.TaskChangeset).changes())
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
