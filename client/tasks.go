package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Tasks is as [mortise.Tenant.Tasks].
func (t *Tenant) Tasks(ctx context.Context, f mortise.TaskFilter, p mortise.Paging) (mortise.Page[mortise.Task], error) {
	return list(ctx, t, operations.ListTasks, operations.TaskQuery(f), p)
}

// Task is as [mortise.Tenant.Task].
func (t *Tenant) Task(ctx context.Context, key mortise.Key) (*mortise.Task, error) {
	return get(ctx, t, operations.GetTask, key)
}

// TaskVariables is as [mortise.Tenant.TaskVariables].
func (t *Tenant) TaskVariables(ctx context.Context, task mortise.Key) (mortise.Variables, error) {
	if _, err := t.Task(ctx, task); err != nil {
		return nil, err
	}
	return get(ctx, t, operations.GetTaskVariables, operations.ByScope{Key: task})
}

// TaskForm is as [mortise.Tenant.TaskForm].
func (t *Tenant) TaskForm(ctx context.Context, task mortise.Key) (*mortise.Form, error) {
	return get(ctx, t, operations.GetTaskForm, task)
}

// CompleteTask is as [mortise.Tenant.CompleteTask].
func (t *Tenant) CompleteTask(ctx context.Context, task mortise.Key, variables any) error {
	return do(ctx, t, operations.CompleteTask, task, operations.Values{Variables: operations.Object{Value: variables}})
}

// ClaimTask is as [mortise.Tenant.ClaimTask]. The empty assignee means whoever
// has signed in.
func (t *Tenant) ClaimTask(ctx context.Context, task mortise.Key, assignee string) error {
	return do(ctx, t, operations.ClaimTask, task, operations.Claim{Assignee: assignee})
}

// ReleaseTask is as [mortise.Tenant.ReleaseTask].
func (t *Tenant) ReleaseTask(ctx context.Context, task mortise.Key) error {
	return t.ReleaseTaskIf(ctx, task, mortise.TaskPrecondition{})
}

// ReleaseTaskIf is as [mortise.Tenant.ReleaseTaskIf].
func (t *Tenant) ReleaseTaskIf(ctx context.Context, task mortise.Key, p mortise.TaskPrecondition) error {
	return do(ctx, t, operations.ReleaseTask, operations.TaskIf{Key: task, If: operations.TaskPrecondition(p)}, none{})
}

// UpdateTask is as [mortise.Tenant.UpdateTask].
func (t *Tenant) UpdateTask(ctx context.Context, task mortise.Key, changes mortise.TaskChanges) error {
	return t.UpdateTaskIf(ctx, task, changes, mortise.TaskPrecondition{})
}

// UpdateTaskIf is as [mortise.Tenant.UpdateTaskIf].
func (t *Tenant) UpdateTaskIf(ctx context.Context, task mortise.Key, changes mortise.TaskChanges, p mortise.TaskPrecondition) error {
	// A nil list would be sent as null, which changes nothing instead of clearing.
	for _, names := range []**[]string{&changes.CandidateUsers, &changes.CandidateGroups} {
		if *names != nil && **names == nil {
			*names = &[]string{}
		}
	}
	return do(ctx, t, operations.UpdateTask, operations.TaskIf{Key: task, If: operations.TaskPrecondition(p)}, changes)
}

// TaskComments is as [mortise.Tenant.TaskComments].
func (t *Tenant) TaskComments(ctx context.Context, task mortise.Key, p mortise.Paging) (mortise.Page[mortise.TaskComment], error) {
	return list(ctx, t, operations.ListTaskComments, task, p)
}

// AddTaskComment is as [mortise.Tenant.AddTaskComment].
func (t *Tenant) AddTaskComment(ctx context.Context, task mortise.Key, text string) (*mortise.TaskComment, error) {
	return call(ctx, t, operations.AddTaskComment, task, operations.NewComment{Text: text})
}
