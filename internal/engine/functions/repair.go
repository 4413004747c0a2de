package functions

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// found is a step with its journal.
type found struct {
	*Step
	scope   interpreter.ID
	entries []*Entry
	journal *Journal
}

// find returns the step of which a try has the key.
func find(s *step.Step, in *step.Instance, key int64) (f found, err error) {
	st, token := storedIn(s, in), in.IDOf(key)
	in.Unverified = true
	for token > 0 {
		if f.scope, err = st.nextScope(s.Ctx, f.scope); err != nil {
			return f, err
		}
		if f.scope == 0 || f.scope > token {
			break
		}
		if f.entries, err = st.read(s.Ctx, f.scope, 0); err != nil {
			return f, err
		}
		if i := slices.IndexFunc(f.entries, func(e *Entry) bool { return e.Token == token }); i >= 0 {
			f.journal = new(Journal)
			for _, e := range f.entries {
				f.journal.Add(e)
			}
			f.Step = f.journal.byID[f.entries[i].ID]
			if f.Step != nil {
				return f, nil
			}
		}
	}
	return f, step.NotFound("step", key)
}

// Retry has a step tried again now: one that waits for its next try, one whose failure has led to an
// incident, or one whose stored result does not fit the code.
func Retry(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	at, err := r.Locate(ctx, tenant, "step", key)
	if err != nil {
		return err
	}
	return r.RequestAt(ctx, tenant, at, func(s *step.Step, in *step.Instance) error {
		f, err := find(s, in, key)
		if err != nil {
			return err
		}
		_, kind, name, _ := ParseID(f.ID)
		refusal := fault.New(fault.Conflict, "the %s %q neither waits for a try nor holds up instance %d; to do it again, start a copy from it", kind, name, in.Key)
		entry := ""
		if f.State == Waiting && !f.Again {
			entry = f.ID
		}
		waits, err := in.Interpreter.WaitsOfEntry(f.scope, entry, s.EnvOf(in))
		if in.State != step.Active || fault.CodeOf(err) == fault.NotFound {
			return refusal
		} else if err != nil {
			return err
		}
		incident := slices.IndexFunc(waits, func(w interpreter.Wait) bool { return w.Kind == interpreter.WaitIncident })
		switch {
		case entry != "" && incident >= 0: // a call or a decision
			return incidents.Resolve(s, in, waits[incident])
		case entry != "" && len(waits) > 0 && (kind == KindStep || kind == KindUndo):
			return s.ApplyRepair(in, interpreter.Complete{Wait: waits[0].ID})
		case incident < 0 || f.State != Failed && !f.Unfit && (f.State != Elapsed || !f.Again) || f.journal.Failing != nil && kind != KindUndo:
			return refusal
		}
		if !f.Again {
			if err := addEntries(s, in, f.scope, interpreter.Note{}, &Entry{ID: f.ID, Event: Reset, Time: s.Now.UnixMilli()}); err != nil {
				return err
			}
		}
		return step.RetryStep(incidents.Resolve(s, in, waits[incident]))
	})
}

// addEntries adds an operator's entries to the journal of a task.
func addEntries(s *step.Step, in *step.Instance, task interpreter.ID, note interpreter.Note, entries ...*Entry) error {
	j, err := in.Interpreter.Journal(task, s.EnvOf(in))
	if err != nil {
		return err
	}
	note.Job, note.Entries = task, len(entries)
	for i, e := range entries {
		e.Number, e.Scope = j.Entries+i+1, task
		if e.Token != 0 {
			note.IDs++
			e.Token = in.Interpreter.LastID() + interpreter.ID(note.IDs)
		}
		note.Bytes += e.Size()
	}
	if err := s.Apply(in, note); err != nil {
		return err
	}
	return save(s, in, entries...)
}

// Copy starts an instance of a function with the input of another, and with the outcomes of the
// steps that the other began before a given one. It has the other's business id, unless one is given.
func Copy(ctx context.Context, r *step.Runner, tenant string, key int64, businessID string) (int64, error) {
	if err := r.Limits.OptionalIdentifier("business id", businessID); err != nil {
		return 0, err
	}
	at, err := r.Locate(ctx, tenant, "step", key)
	if err != nil {
		return 0, err
	}
	return step.Request(ctx, r, tenant, at.Root, func(s *step.Step) (int64, error) {
		if err := s.Admit(); err != nil {
			return 0, err
		}
		source, err := s.Load(at.Instance)
		if err != nil {
			return 0, err
		}
		f, err := find(s, source, key)
		if err != nil {
			return 0, err
		}
		return startCopy(s, source, f, cmp.Or(businessID, source.BusinessID))
	})
}

func startCopy(s *step.Step, source *step.Instance, f found, businessID string) (int64, error) {
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, definition.Ref{Kind: definition.Process, ID: source.Process})
	if err != nil {
		return 0, err
	}
	// An instance that has outlived its version has a model without elements.
	if !model.Process.IsFunction() || len(source.Model.Process.Elements) > 0 && !source.Model.Process.IsFunction() {
		return 0, fault.New(fault.InvalidRequest, "%q is a diagram, and only an instance of a workflow function can be copied", source.Process)
	}
	entries, undoable, err := f.entriesBefore()
	if err != nil {
		return 0, err
	}
	input, err := inputOf(s, source, f.entries)
	claim := func(*step.Instance) {}
	if err == nil && businessID != "" {
		claim, err = instances.ReserveBusinessID(s, model.ID, businessID, false)
	}
	if err != nil {
		return 0, err
	}
	s.PlaceBy(businessID)
	in, err := s.Create(model, nil, input, nil, bpmn.FunctionElement)
	if err != nil {
		return 0, err
	}
	in.BusinessID, in.Tags = businessID, source.Tags
	claim(in)
	if err := s.Protect(in, source.Sensitive...); err != nil {
		return 0, step.RetryStep(err)
	}
	tokens, err := in.Interpreter.Tokens(0, 1, s.EnvOf(in))
	if err == nil && len(entries) > 0 {
		err = addEntries(s, in, tokens[0].ID, interpreter.Note{Undoable: &undoable}, entries...)
	}
	return in.Key, step.RetryStep(err)
}

// entriesBefore returns the journal with which a copy from the step begins.
func (f found) entriesBefore() (kept []*Entry, undoable bool, err error) {
	if _, kind, name, _ := ParseID(f.ID); kind == KindUndo {
		return nil, false, fault.New(fault.InvalidRequest, "a copy cannot start from the undo step of %q; choose that step itself", name)
	}
	for _, e := range f.entries {
		s := f.journal.Step(e.ID)
		if e.Event != Began && (!s.HasEnded() || s.First >= f.First || e.Number < s.First || e.Event == Unfit) {
			continue
		}
		if _, kind, name, _ := ParseID(e.ID); kind == KindStep && f.journal.Step(UndoID(e.ID)) != nil {
			return nil, false, fault.New(fault.Conflict, "the earlier step %q was undone, so a copy cannot build on it; start the copy from there", name)
		}
		kept, undoable = append(kept, new(*e)), undoable || e.Event == Started
	}
	return kept, undoable, nil
}

// inputOf returns an instance's variables, as they were before its output and its progress.
func inputOf(s *step.Step, in *step.Instance, entries []*Entry) (*feel.Context, error) {
	data, err := in.Interpreter.VariablesJSON(0, nil, s.EnvOf(in))
	if err != nil {
		return nil, err
	}
	variables := map[string]json.RawMessage{}
	err = json.Unmarshal(data, &variables)
	for _, e := range slices.Backward(entries) {
		for _, name := range e.Added {
			delete(variables, name)
		}
		if e.Event == Overwrote && e.Value != nil {
			err = cmp.Or(err, json.Unmarshal(e.Value, &variables))
		}
	}
	if err == nil {
		data, err = json.Marshal(variables)
	}
	if err != nil {
		return nil, step.Damaged(in.Key, err)
	}
	return step.StoredVariables(data)
}
