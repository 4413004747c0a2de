package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Tasks is as [mortise.Tenant.Tasks].
func (t *Tenant) Tasks(ctx context.Context, f mortise.TaskFilter, p mortise.Paging) (mortise.Page[mortise.Task], error) {
	return list[mortise.Task](ctx, t, "/tasks", query{
		"instance": f.Instance, "process": f.Process, "element": f.Element,
		"assignee": f.Assignee, "candidateUser": f.CandidateUser, "candidateGroup": f.CandidateGroup, "unassigned": f.Unassigned,
	}, p)
}

// Task is as [mortise.Tenant.Task].
func (t *Tenant) Task(ctx context.Context, key mortise.Key) (*mortise.Task, error) {
	return get[*mortise.Task](ctx, t, "/tasks/"+key.String(), nil)
}

// TaskForm is as [mortise.Tenant.TaskForm].
func (t *Tenant) TaskForm(ctx context.Context, task mortise.Key) (*mortise.Form, error) {
	return get[*mortise.Form](ctx, t, "/tasks/"+task.String()+"/form", nil)
}

// CompleteTask is as [mortise.Tenant.CompleteTask].
func (t *Tenant) CompleteTask(ctx context.Context, task mortise.Key, variables any) error {
	data, err := encode(variables)
	if err != nil {
		return err
	}
	return t.command(ctx, "tasks", task, "complete", operations.Values{Variables: data})
}

// ClaimTask is as [mortise.Tenant.ClaimTask]. The empty assignee means whoever
// has signed in.
func (t *Tenant) ClaimTask(ctx context.Context, task mortise.Key, assignee string) error {
	return t.command(ctx, "tasks", task, "claim", operations.Claim{Assignee: assignee})
}

// ReleaseTask is as [mortise.Tenant.ReleaseTask].
func (t *Tenant) ReleaseTask(ctx context.Context, task mortise.Key) error {
	return t.command(ctx, "tasks", task, "release", nil)
}

// UpdateTask is as [mortise.Tenant.UpdateTask].
func (t *Tenant) UpdateTask(ctx context.Context, task mortise.Key, changes mortise.TaskChanges) error {
	// A nil list would be sent as null, which changes nothing instead of clearing.
	for _, names := range []**[]string{&changes.CandidateUsers, &changes.CandidateGroups} {
		if *names != nil && **names == nil {
			*names = &[]string{}
		}
	}
	return t.Do(ctx, http.MethodPatch, "/tasks/"+task.String(), changes, nil)
}
