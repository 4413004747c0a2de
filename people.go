package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Person is somebody for whom your application works on tasks.
type Person struct {
	// Name is compared with a task's assignee and candidate users, and Groups with
	// its candidate groups.
	Name   string
	Groups []string
	// Role is [RoleWorker] if it is empty. [RoleClerk] limits the person to the tasks
	// that are assigned or offered to them, the variables of those tasks' forms, and
	// the processes that they may start. [RoleOperator] lets them reassign any task.
	Role Role
}

// WithPerson returns a context in which the calls about tasks, and the start of an
// instance, are made for a person. A task that somebody else holds then refuses a
// change with [ErrTaskClaimed]. The engine's other calls do not look at the person.
func WithPerson(ctx context.Context, p Person) context.Context {
	return auth.WithPerson(ctx, auth.Person{Name: p.Name, Groups: p.Groups, Role: auth.Role(p.Role)})
}

// StartableProcess is the published version of a process that can be started by hand.
type StartableProcess struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Version     int    `json:"version"`
}

// StartableProcesses lists the published processes that have a none start event, by id.
// For a clerk it lists those whose properties candidateStarterUsers or
// candidateStarterGroups name them.
func (t *Tenant) StartableProcesses(ctx context.Context) ([]StartableProcess, error) {
	found, err := instances.Startable(ctx, t.runner(), t.name)
	return mapped(found, func(p instances.Process) StartableProcess { return StartableProcess(p) }), err
}
