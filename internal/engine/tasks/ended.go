package tasks

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// closing is a task that ends in this step.
type closing struct {
	key       int64
	info      *interpreter.TaskInfo
	form      int64
	withdrawn bool
}

func closeTask(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) error {
	form, err := formVersion(s, in, w.Task)
	if err != nil {
		return err
	}
	step.Gather(s, closing{in.KeyOf(w.ID), w.Task, form, withdrawn}, endTasks)
	return recordEnd(s, in, w, withdrawn)
}

// endTasks moves the records of a step's closed tasks to the table of ended ones.
func endTasks(s *step.Step, closed []closing) error {
	byKey := make(map[int64]closing, len(closed))
	for _, c := range closed {
		byKey[c.key] = c
	}
	open, err := readTasks(s.Ctx, s.Batch, s.Tenant, slices.Sorted(maps.Keys(byKey)))
	for _, task := range open {
		replaceEntries(s.Batch, task, nil)
		records.Delete(s.Batch, task)

		c := byKey[task.Key]
		task.Meta, task.State, task.Ended = s.Meta(), Completed, s.Now.UnixMilli()
		task.Completing, task.Unoffered, task.FormVersion = false, 0, c.form
		task.assign(c.info) // a completing listener may have corrected it
		if c.withdrawn {
			task.State, task.CompletedBy, task.Person = Canceled, "", ""
		}
		task.Person = cmp.Or(task.Person, task.Assignee)
		ended.Put(s.Batch, task)
	}
	return err
}

// Discard ends the user tasks of an abandoned instance as canceled.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	return step.Discard(s, in, records, "key", func(task *Task) error {
		replaceEntries(s.Batch, task, nil)
		s.AddDiscarded(in, step.EntryTaskCanceled, task.Key, task.Place, step.Facts{Name: task.Name, Assignee: task.Assignee})
		gone := *task
		gone.Meta, gone.State, gone.Ended, gone.CompletedBy, gone.Person = s.Meta(), Canceled, s.Now.UnixMilli(), "", task.Assignee
		ended.Put(s.Batch, &gone)
		return nil
	})
}

// readTasks reads open tasks by their keys. A single one is often in the batch already.
func readTasks(ctx context.Context, r store.Reader, tenant string, keys []int64) ([]*Task, error) {
	if len(keys) != 1 {
		return records.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}})
	}
	task, err := records.Get(ctx, r, tenant, keys[0])
	if task == nil {
		return nil, err
	}
	return []*Task{task}, nil
}
