package tasks

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// protectTask covers the reason of a denial from before a variable became sensitive.
func protectTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	task, err := records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(w.ID))
	if task == nil || task.Denial == "" {
		return err
	}
	task.Denial, err = s.RedactEarlier(in, task.Denial)
	records.Replace(s.Batch, task)
	return err
}

// ProtectEnded does the same for the next task that has ended, and reports whether none was left.
func ProtectEnded(s *step.Step, in *step.Instance, p *step.Progress) (done bool, err error) {
	task, err := ended.First(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Set("instance"), store.Eq("instance", in.Key), store.Unindexed(store.Gt("denial", ""), store.Gt("key", p.After))}, Order: store.Asc("key"),
	})
	if task == nil {
		return true, err
	}
	p.After = task.Key
	s.CountProtected(0)
	task.Denial, err = s.RedactEarlier(in, task.Denial)
	ended.Replace(s.Batch, task)
	return false, err
}
