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
