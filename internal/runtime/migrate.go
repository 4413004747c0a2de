package runtime

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// Migration says where to move an instance.
type Migration struct {
	// Process is empty for the instance's own, and Version 0 for the published one.
	// Definition, if set, is a version's key, and stands for both.
	Process    string `json:"process,omitempty"`
	Version    int    `json:"version,omitempty"`
	Definition int64  `json:"definition,omitempty"`
	// Mapping gives an element's new id. Any other keeps its own.
	Mapping map[string]string `json:"mapping,omitempty"`
	// If is for one instance, and so no part of an operation.
	If Precondition `json:"-"`
}

func (m Migration) target(process string) definition.Ref {
	if m.Definition != 0 {
		return definition.Ref{Kind: definition.Process, Key: m.Definition}
	}
	return definition.Ref{Kind: definition.Process, ID: cmp.Or(m.Process, process), Version: m.Version}
}

// Migrate moves an instance to another version, wholly or not at all.
func (r *Runtime) Migrate(ctx context.Context, tenant string, key int64, m Migration) error {
	if err := r.Limits.OptionalIdentifier("process id", m.Process); err != nil {
		return err
	}
	return r.callInstanceIf(ctx, tenant, key, m.If, func(s *step, in *live) error { return s.migrate(in, m) })
}

// TryMigration returns what Migrate would, and changes nothing.
func (r *Runtime) TryMigration(ctx context.Context, tenant string, key int64, m Migration) error {
	rec, err := r.instance(ctx, tenant, key)
	if err = cmp.Or(err, r.Limits.OptionalIdentifier("process id", m.Process)); err != nil {
		return err
	}
	if rec.State != Active {
		return fault.New(fault.NotFound, "instance %d is not active: it is %s", key, rec.State)
	}
	// The step is never committed, so nothing would notice a stale model.
	r.defs.Forget(tenant)
	_, err = inspect(ctx, r, rec, func(in *live) (struct{}, error) {
		s := r.dryRun(ctx, in)
		if err := s.checkPrecondition(in, m.If); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, s.migrate(in, m)
	})
	return err
}

func (s *step) migrate(in *live, m Migration) error {
	model, err := s.defs.Resolve(s.ctx, s.b, s.tenant, m.target(in.Process))
	if err != nil || model.Key == in.Definition && len(m.Mapping) == 0 {
		return err
	}
	renamed := model.ID != in.Process
	if renamed && in.BusinessID != "" {
		if err := s.checkBusinessID(model.ID, in.BusinessID); err != nil {
			return err
		}
	}
	if err := s.resume(in, exec.Migrate{To: model.Process, Mapping: m.Mapping}); err != nil {
		s.defs.Forget(s.tenant)
		return err
	}
	if renamed && in.BusinessID != "" {
		releaseBusinessID(s, in)
		claimBusinessID(s, in, model.ID)
	}
	if renamed {
		endStartKey(s, in)
		in.StartKey = ""
	}
	in.model, in.Process, in.Version, in.Definition, in.Owner = model, model.ID, model.Version, model.Key, model.Tenant
	s.later(func() error { return s.relabel(in) })
	return nil
}

// relabel points the records of a migrated instance's waits at the new model.
func (s *step) relabel(in *live) error {
	waits, err := in.state.Waits(s.envOf(in))
	clear(in.waiting)
	for _, w := range waits {
		in.countWait(w, 1)
		err = cmp.Or(err, s.Wiring.Waits[w.Kind].Relabel.Do(s, in, w))
	}
	return err
}

// Modification moves an instance's tokens.
type Modification struct {
	Start []StartToken
	// End names tokens, and EndElements the elements whose every token ends.
	End         []int64
	EndElements []string
	If          Precondition
}

// StartToken puts a token before an element.
type StartToken struct {
	Element string
	// Ancestor is the token of the scope to start in, or 0 if that is not in doubt.
	Ancestor int64
	// Variables are local to the token. ScopeVariables are set in the scopes around
	// it, by element id.
	Variables      []byte
	ScopeVariables map[string][]byte
}

// Modify starts and ends tokens, all or none.
func (r *Runtime) Modify(ctx context.Context, tenant string, key int64, m Modification) (err error) {
	if len(m.Start)+len(m.End)+len(m.EndElements) == 0 {
		return fault.New(fault.InvalidRequest, "the modification starts and ends nothing")
	}
	c := exec.Modify{Start: make([]exec.StartToken, len(m.Start)), End: make([]exec.ID, len(m.End)), EndElements: m.EndElements}
	for i, start := range m.Start {
		if c.Start[i], err = r.parseStartToken(start); err != nil {
			return fmt.Errorf("starting %q: %w", start.Element, err)
		}
	}
	return r.callInstanceIf(ctx, tenant, key, m.If, func(s *step, in *live) error {
		var foreign error
		id := func(token int64) exec.ID {
			if in.id(token) < 0 {
				foreign = fault.New(fault.InvalidRequest, "instance %d has no token %d", key, token)
			}
			return in.id(token)
		}
		for i, start := range m.Start {
			if start.Ancestor != 0 {
				c.Start[i].Ancestor = new(id(start.Ancestor))
			}
		}
		for i, token := range m.End {
			c.End[i] = id(token)
		}
		if foreign != nil {
			return foreign
		}
		if err := s.resume(in, c); !errors.Is(err, fault.NotFound) {
			return err
		}
		return fault.New(fault.InvalidRequest, "a token that the modification names is not active in instance %d", key)
	})
}

func (r *Runtime) parseStartToken(start StartToken) (parsed exec.StartToken, err error) {
	parsed = exec.StartToken{Element: start.Element, ScopeVariables: map[string]*feel.Context{}}
	parsed.Variables, err = r.parseVariables(start.Variables)
	for scope, data := range start.ScopeVariables {
		if err == nil {
			parsed.ScopeVariables[scope], err = r.parseVariables(data)
		}
	}
	return parsed, err
}

// rewrite changes the record with the given key, if there is one.
func rewrite[T any](s *step, table *store.Table[T], key int64, change func(*T)) error {
	rec, err := table.Get(s.ctx, s.b, s.tenant, key)
	if rec != nil {
		change(rec)
		table.Replace(s.b, rec)
	}
	return err
}
