package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Migration says to which version an active instance moves.
type Migration struct {
	// Process is empty for the instance's own, and Version 0 for the published one.
	Process string `json:"process,omitempty"`
	Version int    `json:"version,omitempty"`
	// Mapping gives the new id of each element whose id has changed.
	Mapping map[string]string `json:"mapping,omitempty"`
	// If is for one instance. An operation refuses it.
	If Precondition `json:"if,omitzero" required:"false"`
}

func (m Migration) internal() control.Migration {
	return control.Migration{Process: m.Process, Version: m.Version, Mapping: m.Mapping, If: m.If.internal()}
}

// Migrate moves an instance to another version, wholly or not at all. Its jobs,
// tasks and timers go on as they are. Boundary events and event sub-processes
// that only the new version has are armed, and those that it lacks are withdrawn.
// A refusal is [ErrInvalidRequest], with every obstacle in its Problems.
func (t *Tenant) Migrate(ctx context.Context, instance Key, m Migration) error {
	return control.Migrate(idempotency.For(ctx, "instance.migrate", instance, idempotency.Values{m}), t.runner(), t.name, int64(instance), m.internal())
}

// CheckMigration is a dry run: it returns what Migrate would, and changes nothing.
func (t *Tenant) CheckMigration(ctx context.Context, instance Key, m Migration) error {
	return control.TryMigration(ctx, t.runner(), t.name, int64(instance), m.internal())
}

// Modification moves an instance's tokens.
type Modification struct {
	Start []TokenStart
	// End names tokens, and EndElements the elements whose every token ends.
	End         []Key
	EndElements []string
	// If keeps an instance that has moved on meanwhile from getting a second token.
	If Precondition
}

// TokenStart puts a token before an element, and enters the sub-processes around
// it that are not active.
type TokenStart struct {
	Element string
	// Ancestor is the token of the scope to start in. It is needed only if that
	// scope is active more than once.
	Ancestor Key
	// Variables are local to the new token. ScopeVariables are set in the process
	// or the sub-processes around it, by their ids.
	Variables      any
	ScopeVariables map[string]any
}

// Modify starts and ends tokens, all or none. An instance that is left without a
// token is canceled.
func (t *Tenant) Modify(ctx context.Context, instance Key, m Modification) (err error) {
	modification := control.Modification{End: mapped(m.End, Key.int64), EndElements: m.EndElements, If: m.If.internal()}
	for _, start := range m.Start {
		token := control.StartToken{Element: start.Element, Ancestor: int64(start.Ancestor), ScopeVariables: map[string][]byte{}}
		token.Variables, err = encode(start.Variables)
		for scope, variables := range start.ScopeVariables {
			if err == nil {
				token.ScopeVariables[scope], err = encode(variables)
			}
		}
		if err != nil {
			return err
		}
		modification.Start = append(modification.Start, token)
	}
	return control.Modify(idempotency.For(ctx, "instance.modify", instance, idempotency.Values{m}), t.runner(), t.name, int64(instance), modification)
}

func (k Key) int64() int64 { return int64(k) }
