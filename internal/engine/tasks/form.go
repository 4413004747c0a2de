package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Form is a task's form. For an embedded one, Definition is nil.
type Form struct {
	ID         string
	Definition *definition.Compiled
	Schema     []byte
}

// FormOf returns the form of a user task, or fault.NotFound if it has none.
func FormOf(ctx context.Context, r *step.Runner, tenant string, key int64) (form Form, err error) {
	if _, err := Get(ctx, r, tenant, key); err != nil {
		return form, err
	}
	at, err := r.Locate(ctx, tenant, "open task", key)
	if err != nil {
		return form, err
	}
	err = r.Submit(ctx, tenant, at.Root, func(s *step.Step) error {
		in, err := s.Load(at.Instance)
		if err != nil {
			return err
		}
		w, err := s.WaitByKey(in, interpreter.WaitTask, key)
		if err == nil {
			form, err = formAt(s, in, w)
		}
		return err
	})
	return form, err
}

// FormToFill is FormOf, and refuses a person if somebody else holds the task.
func FormToFill(ctx context.Context, r *step.Runner, tenant string, key int64) (Form, error) {
	task, err := Get(ctx, r, tenant, key)
	if err == nil {
		err = checkHolder(auth.PersonOf(ctx), key, &interpreter.TaskInfo{Assignee: task.Assignee})
	}
	if err != nil {
		return Form{}, err
	}
	return FormOf(ctx, r, tenant, key)
}

func formAt(s *step.Step, in *step.Instance, w interpreter.Wait) (Form, error) {
	switch {
	case w.Task.FormKey != "":
		return Form{ID: w.Task.FormKey, Schema: []byte(in.Model.Document.Forms[w.Task.FormKey])}, nil
	case w.Task.FormID == "":
		return Form{}, fault.New(fault.NotFound, "task %d has no form", in.KeyOf(w.ID))
	}
	found, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, in.BoundRef(definition.Form, w.Task.FormID, w.Task.FormBinding, w.Task.FormVersionTag))
	if err != nil {
		return Form{}, err
	}
	return Form{ID: w.Task.FormID, Definition: found, Schema: found.Form}, nil
}

// formVersion returns the key of a task's deployed form, or 0 if it has none that can be used.
func formVersion(s *step.Step, in *step.Instance, task *interpreter.TaskInfo) (int64, error) {
	if task == nil || task.FormID == "" {
		return 0, nil
	}
	found, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, in.BoundRef(definition.Form, task.FormID, task.FormBinding, task.FormVersionTag))
	switch {
	case err == nil:
		return found.Key, nil
	case step.IsRefusal(err):
		return 0, nil
	}
	return 0, err
}

// FormOfJob returns the key of the deployed form of the task that a job does or listens to, or 0.
func FormOfJob(ctx context.Context, r *step.Runner, tenant string, job int64) (form int64, err error) {
	at, err := r.Locate(ctx, tenant, "open job", job)
	if err != nil {
		return 0, err
	}
	err = r.Submit(ctx, tenant, at.Root, func(s *step.Step) error {
		in, err := s.Load(at.Instance)
		if err != nil {
			return err
		}
		w, err := s.WaitByKey(in, interpreter.WaitJob, job)
		if err != nil {
			return err
		}
		if f := w.Element.Form; w.Task == nil && f != nil {
			w.Task = &interpreter.TaskInfo{FormID: f.ID, FormBinding: string(f.Binding.Type), FormVersionTag: f.Binding.VersionTag}
		}
		form, err = formVersion(s, in, w.Task)
		return err
	})
	return form, err
}
