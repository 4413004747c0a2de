package control

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/definition"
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

// Target names the version to which an instance of the process goes.
func (m Migration) Target(process string) definition.Ref {
	if m.Definition != 0 {
		return definition.Ref{Kind: definition.Process, Key: m.Definition}
	}
	return definition.Ref{Kind: definition.Process, ID: cmp.Or(m.Process, process), Version: m.Version}
}

// Migrate moves an instance to another version, wholly or not at all. Those of a large
// instance's waits that do not fit in the commit follow in slices.
func Migrate(ctx context.Context, r *step.Runner, tenant string, key int64, m Migration) error {
	if err := r.Limits.OptionalIdentifier("process id", m.Process); err != nil {
		return err
	}
	return requestInstanceIf(ctx, r, tenant, key, m.If, func(s *step.Step, in *step.Instance) error { return MigrateInStep(s, in, m) })
}

// TryMigration returns what Migrate would, and changes nothing.
func TryMigration(ctx context.Context, r *step.Runner, tenant string, key int64, m Migration) error {
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err = cmp.Or(err, r.Limits.OptionalIdentifier("process id", m.Process)); err != nil {
		return err
	}
	if rec.State != step.Active {
		return fault.New(fault.NotFound, "instance %d is not active: it is %s", key, rec.State)
	}
	// The step is never committed, so nothing would notice a stale model.
	r.Defs.Forget(tenant)
	checks := map[any]any{}
	_, err = step.Inspect(ctx, r, rec, func(in *step.Instance) (struct{}, error) {
		s := r.DryRun(ctx, in)
		if err := checkPrecondition(s, in, m.If); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, migrate(s, in, m, checks)
	})
	return err
}

// MigrateInStep moves a loaded instance to another version. A refusal changes nothing.
func MigrateInStep(s *step.Step, in *step.Instance, m Migration) error {
	return migrate(s, in, m, s.Memo())
}

// firstSlice is how many tokens and waits follow a migration in its own commit.
const firstSlice = 256

// checkKey names what a search for obstacles is valid for, within one command.
type checkKey struct {
	instance, target int64
	migrations       int
}

// migrate keeps its search for obstacles in checks. So the attempt after a conflict is
// short, and other writers cannot starve it.
func migrate(s *step.Step, in *step.Instance, m Migration, checks map[any]any) error {
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, m.Target(in.Process))
	if err != nil || model.Key == in.Definition && len(m.Mapping) == 0 {
		return err
	}
	renamed := model.ID != in.Process
	var claim func(*step.Instance)
	if renamed && in.BusinessID != "" {
		if claim, err = instances.ReserveBusinessID(s, model.ID, in.BusinessID, false); err != nil {
			return err
		}
	}
	key := checkKey{in.Key, model.Key, in.Migrations}
	check, _ := checks[key].(*interpreter.MigrationCheck)
	if check == nil {
		check = new(interpreter.MigrationCheck)
		checks[key] = check
	}
	if err := s.ApplyExternal(in, interpreter.Migrate{To: model.Process, Mapping: m.Mapping, Nodes: firstSlice, Check: check}); err != nil {
		s.Defs.Forget(s.Tenant)
		return err
	}
	if claim != nil {
		instances.ReleaseBusinessID(s, in)
		claim(in)
	}
	if renamed {
		messages.EndStartKey(s, in)
		in.StartKey = ""
	}
	in.MigratedFrom = step.Version{ID: in.Process, Version: in.Version, Definition: in.Definition}
	in.Model, in.Process, in.Version, in.Definition, in.Owner = model, model.ID, model.Version, model.Key, model.Tenant
	in.Migrations++
	return nil
}
