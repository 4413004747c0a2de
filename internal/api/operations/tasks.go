package operations

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations on user tasks.
var (
	ListTasks = declare(Operation{ID: "listTasks", Route: "GET T/tasks", Role: Viewer, Summary: "List open user tasks, oldest first"},
		func(ctx context.Context, c *Call, p Paged[TaskQuery], _ None) (mortise.Page[mortise.Task], error) {
			return c.Tenant.Tasks(ctx, mortise.TaskFilter(p.Of), p.paging())
		})

	GetTask = declare(Operation{ID: "getTask", Route: "GET T/tasks/{key}", Role: Viewer, Summary: "Get an open user task"},
		lookup((*mortise.Tenant).Task))

	GetTaskForm = declare(Operation{ID: "getTaskForm", Route: "GET T/tasks/{key}/form", Role: Viewer, Summary: "Get a task's form"},
		lookup((*mortise.Tenant).TaskForm))

	CompleteTask = declare(Operation{ID: "completeTask", Route: "POST T/tasks/{key}/complete", Role: Worker, Summary: "Complete a task"},
		func(ctx context.Context, c *Call, task mortise.Key, b Values) (None, error) {
			return done(c.Tenant.CompleteTask(ctx, task, b.Variables.Value))
		})

	ClaimTask = declare(Operation{ID: "claimTask", Route: "POST T/tasks/{key}/claim", Role: Worker, Summary: "Assign a task that nobody else has"},
		func(ctx context.Context, c *Call, task mortise.Key, b Claim) (None, error) {
			return done(c.Tenant.ClaimTask(ctx, task, cmp.Or(b.Assignee, c.CallerName)))
		})

	ReleaseTask = declare(Operation{ID: "releaseTask", Route: "POST T/tasks/{key}/release", Role: Worker, Summary: "Leave a task without an assignee"},
		command((*mortise.Tenant).ReleaseTask))

	UpdateTask = declare(Operation{ID: "updateTask", Route: "PATCH T/tasks/{key}", Role: Worker, Summary: "Change a task, whoever has it"},
		change((*mortise.Tenant).UpdateTask))
)

// TaskQuery converts to and from a [mortise.TaskFilter].
type TaskQuery struct {
	Instance       mortise.Key `query:"instance"`
	Process        string      `query:"process"`
	Element        string      `query:"element"`
	Assignee       string      `query:"assignee"`
	CandidateUser  string      `query:"candidateUser"`
	CandidateGroup string      `query:"candidateGroup"`
	Unassigned     bool        `query:"unassigned"`
}

// Values carries variables alone.
type Values struct {
	Variables Object `json:"variables,omitzero"`
}

// Claim assigns a task.
type Claim struct {
	Assignee string `json:"assignee,omitempty" doc:"The caller if left out."`
}
