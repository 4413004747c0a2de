package operations

import (
	"cmp"
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// The operations on user tasks.
var (
	ListTasks = declare(Operation{ID: "listTasks", Route: "GET T/tasks", Role: Viewer, Clerk: true, Summary: "List user tasks: by default the open ones, oldest first"},
		func(ctx context.Context, c *Call, p Paged[TaskQuery], _ None) (mortise.Page[mortise.Task], error) {
			return c.Tenant.Tasks(ctx, mortise.TaskFilter(p.Of), p.paging())
		})

	GetTask = declare(Operation{ID: "getTask", Route: "GET T/tasks/{key}", Role: Viewer, Clerk: true, Summary: "Get an open user task"},
		lookup((*mortise.Tenant).Task))

	GetTaskForm = declare(Operation{ID: "getTaskForm", Route: "GET T/tasks/{key}/form", Role: Viewer, Clerk: true, Summary: "Get a task's form"},
		lookup((*mortise.Tenant).TaskForm))

	CompleteTask = declare(Operation{ID: "completeTask", Route: "POST T/tasks/{key}/complete", Role: Worker, Clerk: true, Summary: "Complete a task"},
		func(ctx context.Context, c *Call, task mortise.Key, b Values) (None, error) {
			return done(c.Tenant.CompleteTask(ctx, task, b.Variables.Value))
		})

	ClaimTask = declare(Operation{ID: "claimTask", Route: "POST T/tasks/{key}/claim", Role: Worker, Clerk: true, Summary: "Assign a task that nobody else has"},
		func(ctx context.Context, c *Call, task mortise.Key, b Claim) (None, error) {
			if auth.PersonOf(ctx) == nil {
				b.Assignee = cmp.Or(b.Assignee, c.CallerName)
			}
			return done(c.Tenant.ClaimTask(ctx, task, b.Assignee))
		})

	ReleaseTask = declare(Operation{ID: "releaseTask", Route: "POST T/tasks/{key}/release", Role: Worker, Clerk: true, Summary: "Leave a task without an assignee"},
		func(ctx context.Context, c *Call, p TaskIf, _ None) (None, error) {
			return done(c.Tenant.ReleaseTaskIf(ctx, p.Key, mortise.TaskPrecondition(p.If)))
		})

	UpdateTask = declare(Operation{ID: "updateTask", Route: "PATCH T/tasks/{key}", Role: Worker, Clerk: true, Summary: "Change or reassign a task"},
		func(ctx context.Context, c *Call, p TaskIf, b mortise.TaskChanges) (None, error) {
			return done(c.Tenant.UpdateTaskIf(ctx, p.Key, b, mortise.TaskPrecondition(p.If)))
		})

	ListTaskComments = declare(Operation{ID: "listTaskComments", Route: "GET T/tasks/{key}/comments", Role: Viewer, Clerk: true, Summary: "List a task's comments, oldest first"},
		pages((*mortise.Tenant).TaskComments))

	AddTaskComment = declare(Operation{ID: "addTaskComment", Route: "POST T/tasks/{key}/comments", Role: Worker, Clerk: true, Status: http.StatusCreated, Summary: "Comment on an open task"},
		func(ctx context.Context, c *Call, task mortise.Key, b NewComment) (*mortise.TaskComment, error) {
			return c.Tenant.AddTaskComment(ctx, task, b.Text)
		})
)

// TaskQuery converts to and from a [mortise.TaskFilter].
type TaskQuery struct {
	Instance       mortise.Key       `query:"instance"`
	Process        string            `query:"process"`
	Element        string            `query:"element"`
	Assignee       string            `query:"assignee"`
	CandidateUser  string            `query:"candidateUser"`
	CandidateGroup string            `query:"candidateGroup"`
	Unassigned     bool              `query:"unassigned"`
	Key            mortise.Key       `query:"key"`
	State          mortise.TaskState `query:"state" enum:"open,completed,canceled" doc:"Open if left out."`
	View           mortise.TaskView  `query:"view" enum:"mine,offered,groups" doc:"Selects among the tasks of the person who asks."`
	BusinessID     string            `query:"businessId"`
	Search         string            `query:"search" doc:"Words that must all occur in the task's name, the process's name or id, or the business id."`
	Sort           mortise.TaskSort  `query:"sort" enum:"oldest,newest,due,priority"`
}

// TaskIf names a task, and says what the caller has seen of it.
type TaskIf struct {
	Key mortise.Key `path:"key"`
	If  TaskPrecondition
}

// TaskPrecondition converts to and from a [mortise.TaskPrecondition].
type TaskPrecondition struct {
	Assignee   string `query:"ifAssignee" doc:"Refuses unless this is the assignee."`
	Unassigned bool   `query:"ifUnassigned" doc:"Refuses if there is an assignee."`
}

// NewComment comments on a task.
type NewComment struct {
	Text string `json:"text"`
}

// Values carries variables alone.
type Values struct {
	Variables Object `json:"variables,omitzero"`
}

// Claim assigns a task.
type Claim struct {
	Assignee string `json:"assignee,omitempty" doc:"The caller if left out."`
}
