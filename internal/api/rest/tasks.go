package rest

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func (a *API) tasks() {
	handle(a, Operation{ID: "listTasks", Route: "GET T/tasks", Role: Viewer, Summary: "List open user tasks, oldest first"},
		func(ctx context.Context, in *struct {
			PlaceQuery
			Assignee       string `query:"assignee"`
			CandidateUser  string `query:"candidateUser"`
			CandidateGroup string `query:"candidateGroup"`
			Unassigned     bool   `query:"unassigned"`
		}) (*page[mortise.Task], error) {
			return answer(a.tenant(in.Tenant).Tasks(ctx, mortise.TaskFilter{
				Instance: in.Instance, Process: in.Process, Element: in.Element,
				Assignee: in.Assignee, CandidateUser: in.CandidateUser, CandidateGroup: in.CandidateGroup, Unassigned: in.Unassigned,
			}, in.paging()))
		})
	handle(a, Operation{ID: "getTask", Route: "GET T/tasks/{key}", Role: Viewer, Summary: "Get an open user task"},
		func(ctx context.Context, in *ByKey) (*reply[*mortise.Task], error) {
			return answer(a.tenant(in.Tenant).Task(ctx, in.Key))
		})
	handle(a, Operation{ID: "getTaskForm", Route: "GET T/tasks/{key}/form", Role: Viewer, Summary: "Get a task's form"},
		func(ctx context.Context, in *ByKey) (*reply[*mortise.Form], error) {
			return answer(a.tenant(in.Tenant).TaskForm(ctx, in.Key))
		})
	handle(a, Operation{ID: "completeTask", Route: "POST T/tasks/{key}/complete", Role: Worker, Summary: "Complete a task"},
		func(ctx context.Context, in *toKey[operations.Values]) (*none, error) {
			return done(a.tenant(in.Tenant).CompleteTask(ctx, in.Key, in.Body.Variables))
		})
	handle(a, Operation{ID: "claimTask", Route: "POST T/tasks/{key}/claim", Role: Worker, Summary: "Assign a task that nobody else has"},
		func(ctx context.Context, in *toKey[operations.Claim]) (*none, error) {
			return done(a.tenant(in.Tenant).ClaimTask(ctx, in.Key, cmp.Or(in.Body.Assignee, callerOf(ctx).Name)))
		})
	handle(a, Operation{ID: "releaseTask", Route: "POST T/tasks/{key}/release", Role: Worker, Summary: "Leave a task without an assignee"},
		a.command((*mortise.Tenant).ReleaseTask))
	handle(a, Operation{ID: "updateTask", Route: "PATCH T/tasks/{key}", Role: Worker, Summary: "Change a task, whoever has it"},
		func(ctx context.Context, in *toKey[mortise.TaskChanges]) (*none, error) {
			return done(a.tenant(in.Tenant).UpdateTask(ctx, in.Key, in.Body))
		})
}
