package tasks

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// recordEnd adds a task's end to the history.
func recordEnd(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) error {
	task, err := step.ReadClosing(s, in, records, w, func(t *Task) int64 { return t.Key })
	if task == nil {
		return err
	}
	kind := step.EntryTaskCanceled
	if !withdrawn {
		kind = step.EntryTaskCompleted
		// If listeners had to agree, this step is theirs, but the values are still the person's.
		s.Author = step.Author{Actor: task.CompletedBy}
	}
	s.AddFacts(in, kind, w, step.Facts{Name: task.Name, Assignee: w.Task.Assignee, Since: task.Created})
	return nil
}
