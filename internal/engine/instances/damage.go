package instances

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// viewOf shows a stored instance. One that is damaged is shown with what its record tells.
func viewOf(ctx context.Context, r *step.Runner, rec *step.Record, variables bool) (*Snapshot, error) {
	view, err := step.Inspect(ctx, r, rec, func(in *step.Instance) (*Snapshot, error) {
		view, err := snapshotOf(ctx, r, r.Conn, in, variables)
		if err != nil {
			return nil, err
		}
		newest := in.Entries(&step.HistoryPage{Entries: in.History}, &in.Bookkeeping)
		if view.Damage == "" && slices.ContainsFunc(newest, func(e step.Entry) bool { return e.Type == step.EntryDamaged }) {
			view.Damage = "some of its history cannot be read"
		}
		return view, step.CheckVariables(view.Variables)
	})
	damage, damaged := errors.AsType[*step.DamageError](err)
	if !damaged {
		return view, err
	}
	view = &Snapshot{Record: *rec, Damage: damage.Reason}
	view.Ledger, view.History, view.Head = nil, nil, nil
	var waiting map[string]int
	if json.Unmarshal([]byte(rec.Waiting), &waiting) == nil {
		view.Active = slices.Sorted(maps.Keys(waiting))
	}
	return view, nil
}

// rootVariables returns the variables of the process itself, and fails if they are damaged.
func rootVariables(ctx context.Context, r *step.Runner, rec *step.Record) ([]byte, error) {
	return step.Inspect(ctx, r, rec, func(in *step.Instance) ([]byte, error) {
		variables, err := in.Interpreter.VariablesJSON(0, nil, r.EnvFor(ctx, r.Conn, in, time.Time{}))
		if err != nil {
			return nil, err
		}
		return variables, step.CheckVariables(variables)
	})
}
