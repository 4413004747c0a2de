package tasks

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Precondition is what a caller has seen of a task. A zero field is not checked.
type Precondition struct {
	Assignee   string
	Unassigned bool
}

func (p Precondition) check(key int64, task *interpreter.TaskInfo) error {
	switch {
	case p.Assignee != "" && p.Unassigned:
		return fault.New(fault.InvalidRequest, "a task cannot be expected both to have an assignee and to have none")
	case p.Assignee != "" && task.Assignee == "":
		return fault.New(fault.PreconditionFailed, "task %d has been released since it was read", key)
	case p.Assignee != "" && task.Assignee != p.Assignee, p.Unassigned && task.Assignee != "":
		return fault.New(fault.PreconditionFailed, "task %d has gone to %q since it was read", key, task.Assignee)
	}
	return nil
}

// Claim assigns a task, unless somebody else holds it.
func Claim(ctx context.Context, r *step.Runner, tenant string, key int64, assignee string) error {
	if err := r.Limits.Identifier("assignee", assignee); err != nil {
		return err
	}
	person := auth.PersonOf(ctx)
	return change(ctx, r, tenant, key, interpreter.TaskCorrections{Assignee: &assignee}, func(task *interpreter.TaskInfo) error {
		if err := checkHolder(person, key, task); err != nil {
			return err
		}
		if task.Assignee != "" && task.Assignee != assignee {
			return fault.New(fault.Conflict, "task %d is assigned to %q already", key, task.Assignee)
		}
		return nil
	})
}

// Release leaves a task without an assignee. No person releases another's task.
func Release(ctx context.Context, r *step.Runner, tenant string, key int64, p Precondition) error {
	return change(ctx, r, tenant, key, interpreter.TaskCorrections{Assignee: new("")}, func(task *interpreter.TaskInfo) error {
		return cmp.Or(checkHolder(auth.PersonOf(ctx), key, task), p.check(key, task))
	})
}

// Update changes a task. Of all people, only an operator changes one that another holds.
func Update(ctx context.Context, r *step.Runner, tenant string, key int64, changes interpreter.TaskCorrections, p Precondition) error {
	if err := CheckChanges(r, changes); err != nil {
		return err
	}
	person := auth.PersonOf(ctx)
	return change(ctx, r, tenant, key, changes, func(task *interpreter.TaskInfo) error {
		if person != nil && person.Role == auth.Operator {
			return p.check(key, task)
		}
		return cmp.Or(checkHolder(person, key, task), p.check(key, task))
	})
}

func change(ctx context.Context, r *step.Runner, tenant string, key int64, changes interpreter.TaskCorrections, allow func(*interpreter.TaskInfo) error) error {
	return request(ctx, r, tenant, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if err := cmp.Or(allow(w.Task), checkClerksChanges(auth.PersonOf(ctx), changes)); err != nil {
			return err
		}
		return s.ApplyExternal(in, interpreter.UpdateTask{Wait: w.ID, Changes: changes, Action: actionOf(ctx)})
	})
}

// checkClerksChanges keeps a clerk from showing a task to others, and from moving its due date.
func checkClerksChanges(person *auth.Person, c interpreter.TaskCorrections) error {
	if !person.IsClerk() {
		return nil
	}
	forAnother := c.Assignee != nil && *c.Assignee != "" && *c.Assignee != person.Name
	c.Assignee, c.FollowUp = nil, nil
	if forAnother || c != (interpreter.TaskCorrections{}) {
		return fault.New(fault.Forbidden, "a clerk may claim a task for themselves, release it and set its follow-up date, and nothing else")
	}
	return nil
}
