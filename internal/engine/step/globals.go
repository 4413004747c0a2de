package step

import (
	"context"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
)

// globalsName is the one name that expressions see without a variable.
const globalsName = "camunda"

// Globals gives expressions the cluster variables, as camunda.vars.cluster, camunda.vars.tenant and
// camunda.vars.env. It reads them when an expression first asks, so a model without them costs nothing.
type Globals struct {
	step   *Step
	reader store.Reader
	value  feel.Value
	err    error
}

// Globals returns those of the step, which all its expressions share.
func (s *Step) Globals() *Globals {
	s.globals.step, s.globals.reader = s, s.Batch
	return &s.globals
}

// GlobalsOf is for expressions that are evaluated outside any step.
func (r *Runner) GlobalsOf(ctx context.Context, reader store.Reader, tenant string) *Globals {
	return &Globals{step: &Step{Runner: r, Ctx: ctx, Tenant: tenant, Now: r.Clock()}, reader: reader}
}

// Get implements feel.Vars. Check [Globals.Err] before a result is used.
func (g *Globals) Get(name string) (feel.Value, bool) {
	if name != globalsName {
		return nil, false
	}
	if g.value == nil && g.err == nil {
		g.value, g.err = g.read()
	}
	return g.value, true
}

// Err says why the variables could not be read. That is no fault of the expression.
func (g *Globals) Err() error { return g.err }

func (g *Globals) read() (feel.Value, error) {
	s, scopes, env := g.step, feel.NewContext(), feel.NewContext()
	for _, scope := range [][2]string{{"cluster", limits.SharedTenant}, {"tenant", s.Tenant}} {
		entries, err := kv.Variables(s.Ctx, g.reader, scope[1], s.Now)
		if err != nil {
			return nil, err
		}
		own := feel.NewContext()
		for _, e := range entries {
			if err := s.CountStored(e.Value); err != nil {
				return nil, err
			}
			value, _ := feel.FromJSON(e.Value, s.Limits.Nesting) // one that cannot be read is null, and spoils no other
			own.Set(e.Key, value)
			env.Set(e.Key, value)
		}
		scopes.Set(scope[0], own)
	}
	scopes.Set("env", env)
	return feel.WithMember(nil, []string{"vars"}, scopes), nil
}

// Get implements interpreter.Globals for an instance that is read outside any step.
func (st *storage) Get(name string) (feel.Value, bool) {
	if st.globals == nil {
		st.globals = st.runner.GlobalsOf(st.ctx, st.reader, st.in.Tenant)
	}
	return st.globals.Get(name)
}

// Err implements interpreter.Globals.
func (st *storage) Err() error {
	if st.globals == nil {
		return nil
	}
	return st.globals.Err()
}
