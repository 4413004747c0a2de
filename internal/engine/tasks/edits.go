package tasks

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// edits names the variables of a result that a person has entered, and the fields.
type edits struct {
	names  []string
	fields []interpreter.Field
}

// editable keeps those of the names that a person can enter. Without a form, that is all of them.
func editable(rules *form.Form, names []string) edits {
	paths := slices.Collect(slices.Chunk(names, 1))
	if rules != nil {
		writes := rules.Writes()
		paths, names = rules.WrittenPaths(), slices.DeleteFunc(names, func(name string) bool {
			_, found := slices.BinarySearch(writes, name)
			return !found
		})
	}
	fields := make([]interpreter.Field, len(paths))
	for i, path := range paths {
		fields[i].Path = path
	}
	return edits{names, fields}
}

// markUntouched marks the fields that the person has left as they were stored, or at their default. Rules may be nil.
func (e edits) markUntouched(rules *form.Form, stored, proposed *feel.Context) {
	for i, field := range e.fields {
		from, _ := form.ValueAt(stored, field.Path)
		to, _ := form.ValueAt(proposed, field.Path)
		e.fields[i].Untouched = feel.Equal(from, to) || from == nil && rules != nil && rules.IsDefault(field.Path, to)
	}
}

// fieldsAmong names those of an application's variables that are fields of the task's form. The
// application may have shown that form itself, so they count as a person's.
func fieldsAmong(s *step.Step, in *step.Instance, w interpreter.Wait, variables *feel.Context) (edits, error) {
	// A completion without variables must not overwrite the answer of another iteration either.
	if !w.Element.RoutesEdits() || variables.Len() == 0 && !w.Element.RepeatsInParallel() {
		return edits{}, nil
	}
	rules, err := rulesOf(s, in, w, nil)
	switch {
	case err != nil && !step.IsRefusal(err):
		return edits{}, err
	case err != nil || rules == nil: // an application needs no form
		return edits{}, nil
	}
	return editable(rules, namesOf(variables)), nil
}

// refreshCopies lets a person whose submission has met a conflict see the values that are in the way.
func refreshCopies(ctx context.Context, r *step.Runner, tenant string, key int64, names []string, changes []form.Change) error {
	// The submission has failed, so its idempotency key must stay unused.
	ctx = idempotency.With(ctx, idempotency.Claim{})
	err := r.RequestWait(ctx, tenant, interpreter.WaitTask, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		return s.ApplyExternal(in, interpreter.RefreshTask{Wait: w.ID, Names: names, Changes: changes})
	})
	if errors.Is(err, fault.NotFound) {
		return nil
	}
	return err
}
