package instances

import (
	"context"
	"maps"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// Snapshot is an instance as callers see it.
type Snapshot struct {
	step.Record
	Tags []string
	// Variables are those of the root scope, as a JSON object.
	Variables []byte
	// Active lists the elements that wait, up to maxActive. If there are more, ActiveCut is
	// set, and ActiveCounts has the number of waits at each.
	Active       []string
	ActiveCut    bool
	ActiveCounts map[string]int
	// OpenIncidents has up to maxIncidents, and IncidentsCut says that there are more.
	OpenIncidents []*incidents.Incident
	IncidentsCut  bool
	Compensating  bool
	ContinuedAs   int64
	// Damage says what of the instance cannot be read, or is empty.
	Damage string
}

// These keep the cost of reading an instance flat.
const maxActive, maxIncidents = 1000, 500

func snapshotOf(ctx context.Context, r *step.Runner, reader store.Reader, in *step.Instance, variables bool) (*Snapshot, error) {
	view := &Snapshot{Record: *in.Record, Tags: in.Tags, Damage: in.Damage, Compensating: in.Interpreter.Compensating(), ContinuedAs: in.ContinuedAs}
	view.Ledger, view.History, view.Head = nil, nil, nil
	env := r.EnvFor(ctx, reader, in, time.Time{})
	var err error
	if variables {
		view.Variables, err = in.Interpreter.VariablesJSON(0, nil, env)
	}
	if err == nil && in.State == step.Active {
		view.Active, err = in.Interpreter.Active(maxActive+1, env)
	}
	if len(view.Active) > maxActive {
		view.Active, view.ActiveCounts, view.ActiveCut = view.Active[:maxActive], activeCounts(in), true
	}
	if err == nil && in.Incidents > 0 {
		view.OpenIncidents, err = incidents.Records.Find(ctx, reader, store.Query{
			Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key)},
			Order: store.Asc("arrival"),
			Limit: maxIncidents,
		})
		view.IncidentsCut = in.Incidents > maxIncidents
	}
	return view, err
}

// activeCounts counts the waits at the elements that wait themselves. An event behind a
// gateway is among them.
func activeCounts(in *step.Instance) map[string]int {
	counts := maps.Clone(in.WaitCounts)
	maps.DeleteFunc(counts, func(id string, _ int) bool {
		e := in.Model.Process.Element(id)
		return e == nil || !interpreter.WaitsItself(e)
	})
	return counts
}

// Get returns one instance.
func Get(ctx context.Context, r *step.Runner, tenant string, key int64) (*Snapshot, error) {
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil {
		return nil, err
	}
	return viewOf(ctx, r, rec, true)
}

// Variables returns, as a JSON object, what an instance, token, job or task
// sees. With local, it returns only the token's own.
func Variables(ctx context.Context, r *step.Runner, tenant string, key int64, local bool) ([]byte, error) {
	const what = "instance or active element"
	at, err := r.Locate(ctx, tenant, what, key)
	if err != nil {
		return nil, err
	}
	rec, err := r.ReadRecord(ctx, tenant, at.Instance)
	if err != nil {
		return nil, err
	}
	if key == rec.Key {
		return rootVariables(ctx, r, rec)
	}
	return step.Inspect(ctx, r, rec, func(in *step.Instance) ([]byte, error) {
		id, env := in.IDOf(key), r.EnvFor(ctx, r.Conn, in, time.Time{})
		if id < 0 {
			return nil, step.NotFound(what, key)
		}
		if !local {
			return in.Interpreter.VariablesJSON(id, nil, env)
		}
		own, err := in.Interpreter.Locals(id, env)
		return feel.AppendJSON(nil, own), err
	})
}
