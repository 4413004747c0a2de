package mortise

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Task is a user task.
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
	// Completing means that listeners have yet to agree to the task's completion. Denial is why
	// one last refused a change. It stays until the next completion.
	Completing bool   `json:"completing,omitempty"`
	Denial     string `json:"denial,omitempty"`
	// Priority is from 0 to 100.
	Priority int `json:"priority"`
	// Form is the id of what [Tenant.TaskForm] returns. ExternalForm means
	// something to your own application only.
	Form         string            `json:"form,omitempty"`
	ExternalForm string            `json:"externalForm,omitempty"`
	Headers      map[string]string `json:"headers"`
	Created      time.Time         `json:"created"`
	ProcessName  string            `json:"processName,omitempty"`
	// BusinessID is that of the instance, or of the outermost instance that has called it.
	BusinessID string `json:"businessId,omitempty"`
	// Comments counts those that [Tenant.TaskComments] returns.
	Comments int       `json:"comments"`
	State    TaskState `json:"state" enum:"open,completed,canceled"`
	Ended    time.Time `json:"ended,omitzero"`
	// CompletedBy is the person who completed the task, or else the name of the application's key.
	CompletedBy string `json:"completedBy,omitempty"`
}

// TaskState is the state of a task. An ended task is kept as long as its instance.
type TaskState string

// The states of a task.
const (
	TaskOpen      TaskState = "open"
	TaskCompleted TaskState = "completed"
	TaskCanceled  TaskState = "canceled"
)

func taskOf(r *tasks.Task) Task {
	task := Task{
		Key: Key(r.Key), Instance: Key(r.Instance), Process: r.Process, Version: r.Version, Definition: Key(r.Definition),
		Element: r.Element, Token: Key(r.Token), Name: r.Name, Assignee: r.Assignee,
		CandidateUsers: list.SplitNames(r.CandidateUsers), CandidateGroups: list.SplitNames(r.CandidateGroups),
		Due: timeOf(r.Due), FollowUp: timeOf(r.FollowUp), Priority: r.Priority,
		Completing: r.Completing, Denial: r.Denial,
		Form: r.Form, ExternalForm: r.ExternalForm, Headers: headersOf(r.Headers), Created: timeOf(r.Created),
		ProcessName: r.ProcessName, BusinessID: r.BusinessID, Comments: r.Comments, State: TaskOpen,
	}
	if r.State != "" {
		task.State, task.Ended, task.CompletedBy = TaskState(r.State), timeOf(r.Ended), r.CompletedBy
	}
	return task
}

// TaskFilter selects user tasks. A zero field selects all.
type TaskFilter struct {
	Instance                                Key
	Process, Element                        string
	Assignee, CandidateUser, CandidateGroup string
	Unassigned                              bool
	Key                                     Key
	// State is [TaskOpen] if it is empty.
	State TaskState
	// View needs a context from [WithPerson].
	View       TaskView
	BusinessID string
	// Search holds words that must all occur, in any case, in the task's name, the
	// process's name or id, or the business id.
	Search string
	// Sort is by default [OldestFirst] for open tasks, and [NewestFirst] for ended ones.
	Sort TaskSort
}

// TaskView is a part of one person's tasks.
type TaskView string

// The views of a person's tasks.
const (
	// MyTasks are those that the person holds. Among ended tasks, they are those that
	// the person completed, or held when something else ended them.
	MyTasks TaskView = "mine"
	// OfferedTasks are those that nobody holds, and that name the person or one of their groups.
	OfferedTasks TaskView = "offered"
	// GroupTasks are those that name one of the person's groups, whoever holds them.
	GroupTasks TaskView = "groups"
)

// TaskSort is the order of a list of tasks.
type TaskSort string

// The orders of tasks. The age of an ended task counts from its end.
const (
	OldestFirst TaskSort = "oldest"
	NewestFirst TaskSort = "newest"
	// DueFirst puts the tasks without a due date last.
	DueFirst TaskSort = "due"
	// PriorityFirst starts with the highest priority.
	PriorityFirst TaskSort = "priority"
)

// Tasks lists user tasks: by default the open ones, oldest first.
func (t *Tenant) Tasks(ctx context.Context, f TaskFilter, paging Paging) (Page[Task], error) {
	found, next, err := tasks.List(ctx, t.runner(), t.name, tasks.Filter{
		PlaceFilter: list.PlaceFilter{Key: int64(f.Key), Instance: int64(f.Instance), Process: f.Process, Element: f.Element},
		Assignee:    f.Assignee, CandidateUser: f.CandidateUser, CandidateGroup: f.CandidateGroup, Unassigned: f.Unassigned,
		State: string(f.State), View: string(f.View), BusinessID: f.BusinessID, Search: f.Search, Sort: string(f.Sort),
	}, list.Paging(paging))
	return pageOf(found, next, err, taskOf)
}

// Task returns one open user task.
func (t *Tenant) Task(ctx context.Context, key Key) (*Task, error) {
	found, err := tasks.Get(ctx, t.runner(), t.name, int64(key))
	if err != nil {
		return nil, err
	}
	return new(taskOf(found)), nil
}

// TaskVariables returns the variables that an open task sees. A clerk gets only those
// that the task's form reads.
func (t *Tenant) TaskVariables(ctx context.Context, task Key) (Variables, error) {
	if _, err := t.Task(ctx, task); err != nil {
		return nil, err
	}
	return t.Variables(ctx, task)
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

// ClaimTask assigns a task, unless somebody else has it: that is [ErrConflict], and
// [ErrTaskClaimed] for a person. The empty assignee means the person of [WithPerson].
func (t *Tenant) ClaimTask(ctx context.Context, task Key, assignee string) error {
	if person := auth.PersonOf(ctx); person != nil && assignee == "" {
		assignee = person.Name
	}
	return tasks.Claim(idempotency.For(ctx, "task.claim", task, idempotency.Values{assignee}), t.runner(), t.name, int64(task), assignee)
}

// TaskPrecondition is what a caller has seen of a task. If the task is no longer so,
// a call that carries it changes nothing, and fails with [ErrPreconditionFailed]. A
// zero field is not checked.
type TaskPrecondition struct {
	Assignee   string
	Unassigned bool
}

// ReleaseTask leaves a task without an assignee. A person releases only their own.
func (t *Tenant) ReleaseTask(ctx context.Context, task Key) error {
	return t.ReleaseTaskIf(ctx, task, TaskPrecondition{})
}

// ReleaseTaskIf is [Tenant.ReleaseTask] for a task that is still as p says.
func (t *Tenant) ReleaseTaskIf(ctx context.Context, task Key, p TaskPrecondition) error {
	ctx = idempotency.For(ctx, "task.update", task, idempotency.Values{TaskChanges{Assignee: new("")}, p})
	return tasks.Release(ctx, t.runner(), t.name, int64(task), tasks.Precondition(p))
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

// UpdateTask changes a user task, whoever has it. Of all people, only an operator changes
// one that another holds. If the task has listeners, the change takes effect once they agree.
func (t *Tenant) UpdateTask(ctx context.Context, task Key, changes TaskChanges) error {
	return t.UpdateTaskIf(ctx, task, changes, TaskPrecondition{})
}

// UpdateTaskIf is [Tenant.UpdateTask] for a task that is still as p says.
func (t *Tenant) UpdateTaskIf(ctx context.Context, task Key, changes TaskChanges, p TaskPrecondition) error {
	ctx = idempotency.For(ctx, "task.update", task, idempotency.Values{changes, p})
	return tasks.Update(ctx, t.runner(), t.name, int64(task), *changes.internal(), tasks.Precondition(p))
}

// Form is the form of a user task or of a start event.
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
	return formOf(found), nil
}
