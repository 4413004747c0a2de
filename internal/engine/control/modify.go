package control

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// ActivateElements starts elements of the ad-hoc sub-process whose token has the
// given key. With cancelRemaining, it first ends what is active there.
func ActivateElements(ctx context.Context, r *step.Runner, tenant string, token int64, activations []step.Activation, cancelRemaining bool) error {
	held, err := r.AdmitPayload(ctx, tenant, step.PayloadsOf(activations)...)
	if err != nil {
		return err
	}
	defer held.Close()
	elements, err := r.ParseActivations(activations)
	if err != nil {
		return err
	}
	return requestToken(ctx, r, tenant, token, func(s *step.Step, in *step.Instance, id interpreter.ID) error {
		return s.ApplyRepair(in, interpreter.Activate{Scope: id, Elements: elements, CancelRemaining: cancelRemaining})
	})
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
func Modify(ctx context.Context, r *step.Runner, tenant string, key int64, m Modification) (err error) {
	if len(m.Start)+len(m.End)+len(m.EndElements) == 0 {
		return fault.New(fault.InvalidRequest, "the modification starts and ends nothing")
	}
	var texts [][]byte
	for _, start := range m.Start {
		texts = slices.AppendSeq(append(texts, start.Variables), maps.Values(start.ScopeVariables))
	}
	held, err := r.AdmitPayload(ctx, tenant, texts...)
	if err != nil {
		return err
	}
	defer held.Close()
	c := interpreter.Modify{Start: make([]interpreter.StartToken, len(m.Start)), End: make([]interpreter.ID, len(m.End)), EndElements: m.EndElements}
	for i, start := range m.Start {
		if c.Start[i], err = parseStartToken(r, start); err != nil {
			return fmt.Errorf("starting %q: %w", start.Element, err)
		}
	}
	return requestInstanceIf(ctx, r, tenant, key, m.If, func(s *step.Step, in *step.Instance) error {
		c.Waiting = in.WaitCounts
		var foreign error
		id := func(token int64) interpreter.ID {
			if in.IDOf(token) < 0 {
				foreign = fault.New(fault.InvalidRequest, "instance %d has no token %d", key, token)
			}
			return in.IDOf(token)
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
		if err := s.ApplyExternal(in, c); !errors.Is(err, fault.NotFound) {
			return err
		}
		return fault.New(fault.InvalidRequest, "a token that the modification names is not active in instance %d", key)
	})
}

func parseStartToken(r *step.Runner, start StartToken) (parsed interpreter.StartToken, err error) {
	parsed = interpreter.StartToken{Element: start.Element, ScopeVariables: map[string]*feel.Context{}}
	parsed.Variables, err = r.ParseVariables(start.Variables)
	for scope, data := range start.ScopeVariables {
		if err == nil {
			parsed.ScopeVariables[scope], err = r.ParseVariables(data)
		}
	}
	return parsed, err
}

// requestToken makes a request of the active instance or token with the given key.
func requestToken(ctx context.Context, r *step.Runner, tenant string, key int64, decide func(*step.Step, *step.Instance, interpreter.ID) error) error {
	const what = "active instance or element"
	at, err := r.Locate(ctx, tenant, what, key)
	if err != nil {
		return err
	}
	return r.RequestAt(ctx, tenant, at, func(s *step.Step, in *step.Instance) error {
		if id := in.IDOf(key); id >= 0 && in.State == step.Active {
			if err := decide(s, in, id); !errors.Is(err, fault.NotFound) {
				return err
			}
		}
		return step.NotFound(what, key)
	})
}
