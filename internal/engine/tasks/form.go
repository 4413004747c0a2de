package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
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
		switch {
		case err != nil:
		case w.Task.FormKey != "":
			form = Form{ID: w.Task.FormKey, Schema: []byte(in.Model.Document.Forms[w.Task.FormKey])}
		case w.Task.FormID == "":
			err = fault.New(fault.NotFound, "task %d has no form", key)
		default:
			ref := in.BoundRef(definition.Form, w.Task.FormID, w.Task.FormBinding, w.Task.FormVersionTag)
			form.Definition, err = s.Defs.Resolve(ctx, s.Batch, tenant, ref)
			if err == nil {
				form.ID, form.Schema = ref.ID, form.Definition.Form
			}
		}
		return err
	})
	return form, err
}
