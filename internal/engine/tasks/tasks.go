// Package tasks keeps the open user tasks, and claims, changes and completes them.
package tasks

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Task is the record of an open user task.
type Task struct {
	store.Meta
	Key int64 `store:"key,key"`
	step.Place
	Name     string `store:"name"`
	Assignee string `store:"assignee"`
	// The candidates are as Names makes them.
	CandidateUsers  string `store:"candidate_users"`
	CandidateGroups string `store:"candidate_groups"`
	Due             int64  `store:"due"`
	FollowUp        int64  `store:"follow_up"`
	Priority        int    `store:"priority"`
	// Form is the id of the deployed or embedded form, if there is one.
	Form         string `store:"form"`
	ExternalForm string `store:"external_form"`
	Headers      []byte `store:"headers"`
}

var records = store.Declare[Task]("tasks",
	store.On("tenant", "arrival"),
	store.On("tenant", "instance"),
	store.On("tenant", "assignee", "arrival").Where("assignee"),
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{records.Kind} }

// Handler keeps a record for each open user task.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: openTask, Update: rewriteTask, Close: closeTask, Relabel: relabelTask}
}

func closeTask(s *step.Step, in *step.Instance, w interpreter.Wait, _ bool) error {
	records.Remove(s.Batch, s.Tenant, in.KeyOf(w.ID))
	return nil
}

func relabelTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, records, in.KeyOf(w.ID), func(task *Task) { task.Relabel(in, w) })
}

func openTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	task := &Task{Meta: s.Meta(), Key: in.KeyOf(w.ID), Place: s.PlaceOf(in, w, s.Now)}
	task.describe(w)
	records.InsertFresh(s.Batch, task)
	return nil
}

func rewriteTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	task, err := records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(w.ID))
	if task == nil {
		return err
	}
	if task.Assignee != w.Task.Assignee {
		s.AddWaitEntry(in, step.EntryAssigned, w, w.Task.Assignee)
	}
	task.describe(w)
	records.Replace(s.Batch, task)
	return nil
}

func (t *Task) describe(w interpreter.Wait) {
	info := w.Task
	t.Name, t.Assignee, t.Priority = step.Storable(w.Element.Name), info.Assignee, info.Priority
	t.CandidateUsers, t.CandidateGroups = list.Names(info.CandidateUsers...), list.Names(info.CandidateGroups...)
	t.Due, t.FollowUp = step.Millis(info.Due), step.Millis(info.FollowUp)
	t.Form, t.ExternalForm = step.Storable(cmp.Or(info.FormID, info.FormKey)), step.Storable(info.ExternalForm)
	t.Headers = nil
	if len(w.Headers) > 0 {
		t.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
}

// Complete completes a user task. The first completion wins.
func Complete(ctx context.Context, r *step.Runner, tenant string, key int64, data []byte) error {
	variables, err := r.ParseVariables(data)
	if err != nil {
		return err
	}
	return r.RequestWait(ctx, tenant, interpreter.WaitTask, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		return s.ApplyExternal(in, interpreter.Complete{Wait: w.ID, Variables: variables})
	})
}

// Update changes a user task. With claim, it refuses to take the task from
// another assignee.
func Update(ctx context.Context, r *step.Runner, tenant string, key int64, changes interpreter.TaskCorrections, claim bool) error {
	if err := CheckChanges(r, changes); err != nil {
		return err
	}
	return r.RequestWait(ctx, tenant, interpreter.WaitTask, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if holder := w.Task.Assignee; claim && holder != "" && holder != *changes.Assignee {
			return fault.New(fault.Conflict, "task %d is assigned to %q already", key, holder)
		}
		return s.ApplyExternal(in, interpreter.UpdateTask{Wait: w.ID, Changes: changes})
	})
}

// CheckChanges refuses changes to a task that could not be stored.
func CheckChanges(r *step.Runner, c interpreter.TaskCorrections) (err error) {
	if c.Assignee != nil {
		err = r.Limits.OptionalIdentifier("assignee", *c.Assignee)
	}
	for _, list := range []*[]string{c.CandidateUsers, c.CandidateGroups} {
		if list != nil {
			for _, name := range *list {
				err = cmp.Or(err, r.Limits.Identifier("candidate", name))
			}
		}
	}
	if c.Priority != nil && (*c.Priority < 0 || *c.Priority > 100) {
		err = cmp.Or(err, error(fault.New(fault.InvalidRequest, "the priority is %d, and must be from 0 to 100", *c.Priority)))
	}
	return err
}
