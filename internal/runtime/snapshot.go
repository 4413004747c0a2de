package runtime

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// Snapshot is an instance as callers see it.
type Snapshot struct {
	Instance
	// Variables are those of the root scope, as a JSON object.
	Variables []byte
	// Active lists the elements that wait.
	Active        []string
	OpenIncidents []*Incident
}

func (r *Runtime) snapshot(ctx context.Context, reader store.Reader, in *live, variables bool) (*Snapshot, error) {
	view := &Snapshot{Instance: *in.Instance}
	view.Ledger, view.History, view.Head = nil, nil, nil
	env := r.env(ctx, reader, in, time.Time{})
	var err error
	if variables {
		view.Variables, err = in.state.VariablesJSON(0, nil, env)
	}
	if err == nil && in.State == Active {
		view.Active, err = in.state.Active(env)
	}
	if err == nil && in.Incidents > 0 {
		view.OpenIncidents, err = incidents.Find(ctx, reader, store.Query{
			Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key)},
			Order: store.Asc("arrival"),
			Limit: 500,
		})
	}
	return view, err
}

func (r *Runtime) instance(ctx context.Context, tenant string, key int64) (*Instance, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	rec, err := instances.Get(ctx, r.conn, tenant, key)
	if err == nil && rec == nil {
		err = notFound("instance", key)
	}
	return rec, err
}

// inspect looks at an instance as it is stored, starting from a record that was
// just read. It starts again if a commit changes the instance's parts under it.
func inspect[T any](ctx context.Context, r *Runtime, rec *Instance, look func(*live) (T, error)) (result T, err error) {
	for attempt := 0; ; attempt++ {
		in, err := r.decode(ctx, r.conn, rec)
		if err != nil {
			return result, err
		}
		if result, err = look(in); !errors.Is(err, exec.ErrStale) || attempt == 100 {
			return result, err
		}
		if err = store.Pause(ctx, r.conn, attempt); err == nil {
			rec, err = r.instance(ctx, rec.Tenant, rec.Key)
		}
		if err != nil {
			return result, err
		}
	}
}

// Instance returns one instance.
func (r *Runtime) Instance(ctx context.Context, tenant string, key int64) (*Snapshot, error) {
	rec, err := r.instance(ctx, tenant, key)
	if err != nil {
		return nil, err
	}
	return r.view(ctx, rec, true)
}

func (r *Runtime) view(ctx context.Context, rec *Instance, variables bool) (*Snapshot, error) {
	view, err := inspect(ctx, r, rec, func(in *live) (*Snapshot, error) { return r.snapshot(ctx, r.conn, in, variables) })
	if rec.State != Active && errors.Is(err, fault.NotFound) {
		// An instance outlives the deletion of its version.
		view = &Snapshot{Instance: *rec}
		view.Variables, err = exec.FinalVariables(rec.Head, r.env(ctx, r.conn, &live{Instance: rec}, time.Time{}))
	}
	return view, err
}

// Token is one activation of an element that has not ended.
type Token struct {
	Key, Parent int64
	Element     string
	// Kind is the element's BPMN tag.
	Kind string
	// Body marks a multi-instance activity or loop as a whole.
	Body bool
}

// Tokens returns an instance's tokens, the process itself included.
func (r *Runtime) Tokens(ctx context.Context, tenant string, key int64) ([]Token, error) {
	rec, err := r.instance(ctx, tenant, key)
	if err != nil || rec.State != Active {
		return nil, err
	}
	return inspect(ctx, r, rec, func(in *live) ([]Token, error) {
		all, err := in.state.Tokens(r.env(ctx, r.conn, in, time.Time{}))
		tokens := make([]Token, 0, len(all))
		for _, t := range all {
			if t.ID > in.state.LastID() {
				return nil, exec.ErrStale
			}
			token := Token{Key: in.key(t.ID), Element: t.Element.ID, Kind: t.Element.Kind.String(), Body: t.Body}
			if t.ID != 0 {
				token.Parent = in.key(t.Parent)
			}
			tokens = append(tokens, token)
		}
		return tokens, err
	})
}

// Variables returns, as a JSON object, what an instance, token, job or task
// sees. With local, it returns only the token's own.
func (r *Runtime) Variables(ctx context.Context, tenant string, key int64, local bool) ([]byte, error) {
	const what = "instance or active element"
	at, err := r.locate(ctx, tenant, what, key)
	if err != nil {
		return nil, err
	}
	rec, err := r.instance(ctx, tenant, at.instance)
	if err != nil {
		return nil, err
	}
	if key == rec.Key {
		view, err := r.view(ctx, rec, true)
		if err != nil {
			return nil, err
		}
		return view.Variables, nil
	}
	return inspect(ctx, r, rec, func(in *live) ([]byte, error) {
		id, env := in.id(key), r.env(ctx, r.conn, in, time.Time{})
		if id < 0 {
			return nil, notFound(what, key)
		}
		if !local {
			return in.state.VariablesJSON(id, nil, env)
		}
		own, err := in.state.Locals(id, env)
		return feel.AppendJSON(nil, own), err
	})
}
