package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Conditions returns the waits of conditional events, oldest first. The instance
// answers them itself, so Waits leaves them out. Name is the condition, and Kind is 0.
func (in *Instance) Conditions(env Env) ([]Wait, error) {
	return ask(in, env, func() (waits []Wait) {
		for _, e := range in.nodes.all(in) {
			if w, ok := e.node.(*wait); ok && w.kind == waitCondition {
				waits = append(waits, Wait{ID: w.id, Token: w.token, Element: w.element, Name: w.element.Event.Condition.Source()})
			}
		}
		return waits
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
			stale = append(stale, StaleInput{name, in.decode(&v.value), stored})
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
		return in.decode(&v.value)
	})
	return value, found, err
}
