package tasks

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// request decides about an open task that the person of ctx may see. The instance's
// revision guards the commit, so the task is still as decide saw it.
func request(ctx context.Context, r *step.Runner, tenant string, key int64, decide func(*step.Step, *step.Instance, interpreter.Wait) error) error {
	person := auth.PersonOf(ctx)
	if err := person.Check(r.Limits); err != nil {
		return err
	}
	seen := false
	err := r.RequestWait(ctx, tenant, interpreter.WaitTask, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if err := checkVisible(person, key, w.Task); err != nil {
			return err
		}
		seen = true
		if err := decide(s, in, w); err != nil {
			return err
		}
		return CountCommand(ctx, s, key, w)
	})
	if !seen && errors.Is(err, fault.NotFound) {
		return step.NotFound("open task", key)
	}
	return err
}

// checkVisible answers a clerk who asks for another's task as if there were none.
func checkVisible(person *auth.Person, key int64, task *interpreter.TaskInfo) error {
	if person.IsClerk() && task.Assignee != person.Name && !person.IsAmong(task.CandidateUsers, task.CandidateGroups) {
		return step.NotFound("open task", key)
	}
	return nil
}

func (t *Task) isVisibleTo(person *auth.Person) bool {
	switch {
	case !person.IsClerk():
		return true
	case t.State != "":
		return t.Person == person.Name
	}
	return t.Assignee == person.Name || person.IsAmong(list.SplitNames(t.CandidateUsers), list.SplitNames(t.CandidateGroups))
}

// checkHolder refuses a person if somebody else holds the task. An application passes.
func checkHolder(person *auth.Person, key int64, task *interpreter.TaskInfo) error {
	if person != nil && task.Assignee != "" && task.Assignee != person.Name {
		return fault.New(fault.TaskClaimed, "task %d is claimed by %q", key, task.Assignee)
	}
	return nil
}

// actorOf names who makes a call: the person, or else the application's key.
func actorOf(ctx context.Context) string {
	if person := auth.PersonOf(ctx); person != nil {
		return person.Name
	}
	return audit.From(ctx).Actor
}

// noteCompletion writes down who completes a task. Its listeners may end it in a later step.
func noteCompletion(ctx context.Context, s *step.Step, key int64) error {
	return step.Rewrite(s, records, key, func(task *Task) {
		task.CompletedBy, task.Person = actorOf(ctx), ""
		if auth.PersonOf(ctx) != nil {
			task.Person = task.CompletedBy
		}
	})
}
