package jobs

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// Derive is for a handler that computes the variables in to from those in from. It reports whether one
// of from is sensitive in the job's instance, and if so makes to sensitive before the handler sets them.
func Derive(ctx context.Context, r *step.Runner, ref Ref, instance int64, from, to []string) (bool, error) {
	record, err := r.ReadRecord(ctx, ref.Tenant, instance)
	if err != nil {
		return false, err
	}
	var book step.Bookkeeping
	if err := json.Unmarshal(record.Ledger, &book); err != nil {
		return false, step.Damaged(instance, err)
	}
	if !slices.ContainsFunc(from, book.IsSensitive) {
		return false, nil
	}
	to = slices.DeleteFunc(slices.Clone(to), book.IsSensitive)
	if len(to) == 0 {
		return true, nil
	}
	return true, RequestLeased(ctx, r, ref, func(s *step.Step, in *step.Instance, _ interpreter.Wait) error {
		derived := slices.DeleteFunc(slices.Clone(to), func(name string) bool { return !in.Model.Process.MayDeriveSensitive(name) })
		err := s.Protect(in, derived...)
		in.Changed = in.Changed || err == nil
		return err
	})
}
