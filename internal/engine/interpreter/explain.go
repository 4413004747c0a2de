package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Reason is why a token does not go on: an open wait, a condition or a join. The
// instance answers the last two itself, and their Kind is 0.
type Reason struct {
	// Wait's Name is also the source of a condition, or the flow on which a token came to a join.
	Wait
	Join bool
}

// Reasons returns those with an id above after, oldest first and up to a limit. An
// incident that holds up a wait is not one of its own.
func (in *Instance) Reasons(after ID, limit int, env Env) ([]Reason, error) {
	return collect(in, after, limit, env, func(n node) (Reason, bool) {
		switch n := n.(type) {
		case *token:
			return Reason{Wait{ID: n.id, Token: n.id, Element: n.element, Name: n.flow}, true}, n.flow != ""
		case *wait:
			if n.kind == waitCondition {
				return Reason{Wait: Wait{ID: n.id, Token: n.token, Element: n.element, Name: n.element.Event.Condition.Source()}}, true
			}
			w := in.describe(n)
			return Reason{Wait: w}, w.Of == 0
		}
		return Reason{}, false
	})
}

// StaleInput is a local variable whose input mapping would now give another value.
type StaleInput struct {
	Name         string
	Value, Fresh feel.Value
}

// StaleInputs returns the inputs that an element would keep when its incident is
// resolved, although their mappings would now give other values.
func (in *Instance) StaleInputs(incident ID, env Env) ([]StaleInput, error) {
	var refusal error
	stale, err := ask(in, env, func() []StaleInput {
		w, ok := in.node(incident).(*wait)
		if !ok || w.kind != WaitIncident {
			refusal = fault.New(fault.NotFound, "wait %d is not an incident", incident)
			return nil
		}
		t := in.token(w.token)
		if replacesItem(t.element) || w.peer != 0 && !t.edited && isRefreshed(t, in.wait(w.peer)) {
			return nil
		}
		return in.staleInputs(t)
	})
	if err != nil {
		return nil, err
	}
	return stale, refusal
}

func (in *Instance) staleInputs(t *token) (stale []StaleInput) {
	// The mappings must not see their own earlier results.
	held, unmapped := in.read(&t.vars), *t
	unmapped.vars = variables{list: slices.DeleteFunc(slices.Clone(held), func(v variable) bool { return isInput(t.element, v.name) })}
	s := visibleVariables{in, &unmapped, feel.NewContext()}
	for _, m := range t.element.Inputs {
		v, err := s.eval("input mapping", m.Source)
		if err != nil {
			continue // a mapping that fails gives no value to compare
		}
		old, _ := s.extra.Get(m.Path[0])
		s.extra.Set(m.Path[0], feel.WithMember(old, m.Path[1:], v))
	}
	for name, fresh := range s.extra.All() {
		// A variable holds a date as its text, so the two are compared as they are stored.
		stored, err := feel.FromJSON(feel.AppendJSON(nil, fresh), storedNesting)
		if v := findVariable(held, name); v != nil && err == nil && !feel.Equal(in.decode(&v.value), stored) {
			if in.env.hides(name) {
				stored = Hidden
			}
			stale = append(stale, StaleInput{name, in.decode(in.shown(v)), stored})
		}
	}
	return stale
}

func isInput(e *bpmn.Element, name string) bool {
	return slices.ContainsFunc(e.Inputs, func(m bpmn.Mapping) bool { return m.Path[0] == name })
}

// replacesItem reports whether a mapping has replaced an iteration's item, and so
// has nothing left to read.
func replacesItem(e *bpmn.Element) bool {
	return e.MultiInstance != nil && isInput(e, e.MultiInstance.InputElement)
}

// Variable returns the value that a token or a wait sees under a name, or with
// local the one that it holds itself.
func (in *Instance) Variable(scope ID, name string, local bool, env Env) (value feel.Value, found bool, err error) {
	value, err = askScope(in, scope, env, func(t *token) feel.Value {
		v := findVariable(in.read(&t.vars), name)
		if !local {
			v = in.lookup(t, name)
		}
		found = v != nil
		if !found {
			return nil
		}
		return in.decode(in.shown(v))
	})
	return value, found, err
}
