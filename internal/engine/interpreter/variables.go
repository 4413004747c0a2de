package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// lookup returns the variable that t sees under a name, or nil.
func (in *Instance) lookup(t *token, name string) *variable {
	if t.change != nil {
		if v := findVariable(in.read(&t.change.result), name); v != nil {
			return v
		}
	}
	return in.lookupStored(t, name)
}

// lookupStored is lookup without the variables of a pending change to t's task.
func (in *Instance) lookupStored(t *token, name string) *variable {
	if t.keepsEarlierValues { // only the iterations see these, and its boundary events do not
		t = in.parent(t)
	}
	for ; t != nil; t = in.parent(t) {
		if v := findVariable(in.read(&t.vars), name); v != nil {
			if t.wasAbsent(v) {
				return nil
			}
			return v
		}
		if t.repeat != nil && t.repeat.outputs != 0 && name == t.element.MultiInstance.OutputCollection {
			return &variable{name, in.gatherOutputs(t)}
		}
	}
	return nil
}

// setLocal moves sorted variables into t.
func (in *Instance) setLocal(t *token, vars []variable) { in.setFrom(t, t, vars) }

// setFrom is setLocal for variables that come from the work of source.
func (in *Instance) setFrom(source, t *token, vars []variable) {
	if len(vars) == 0 {
		return
	}
	set := make([]Assignment, len(vars))
	for i := range vars {
		v := &vars[i]
		set[i].Name = v.name
		if v.borrowed() {
			set[i].Digest = v.shared.digest
		} else {
			set[i].JSON = in.json(&v.value)
		}
	}
	in.emit(Traced{Type: TraceVariables, Token: t.id, Element: t.element.ID, Body: !t.works(), Set: set, Source: source.element.ID})
	in.alertConditions(t, vars)
	in.merge(&t.vars, vars)
}

// propagate moves each variable to the nearest scope from t on that holds its
// name, or else to the root.
func (in *Instance) propagate(source, t *token, vars []variable) {
	for ; t.id != 0 && len(vars) > 0; t = in.token(t.parent) {
		if t.role == roleIteration {
			vars = in.setHidden(source, t, vars)
		}
		held := in.read(&t.vars)
		if len(held) == 0 || t.keepsEarlierValues {
			continue
		}
		var local []variable
		vars = slices.DeleteFunc(vars, func(v variable) bool {
			if findVariable(held, v.name) == nil {
				return false
			}
			local = append(local, v)
			return true
		})
		in.setFrom(source, t, local)
	}
	in.setFrom(source, &in.root, vars)
}

// deliver takes the result of t's work. With output mappings it stays in t, so
// that only what they select leaves.
func (in *Instance) deliver(t *token, result []variable) {
	if len(t.element.Outputs) > 0 {
		in.setLocal(t, result)
	} else {
		in.propagate(t, t, result)
	}
}

// outside returns the scope from which t's outputs propagate. An iteration keeps
// them for its output element.
func (in *Instance) outside(t *token) *token {
	if t.id == 0 || t.role == roleIteration && t.element.MultiInstance != nil {
		return t
	}
	return in.token(t.parent)
}

func (in *Instance) mapInputs(t *token) error {
	vars, err := in.evalMappings(t, "input", t.element.Inputs, nil)
	in.setLocal(t, vars)
	return err
}

func (in *Instance) mapOutputs(t *token) error {
	if len(t.element.Outputs) == 0 {
		return nil
	}
	target := in.outside(t)
	vars, err := in.evalMappings(t, "output", t.element.Outputs, target)
	in.propagate(t, target, in.withoutAnswered(t, vars))
	return err
}

// evalMappings evaluates mappings in order, each seeing the targets of those
// before it. A target "a.b" keeps the rest of the "a" that base sees, if any.
func (in *Instance) evalMappings(t *token, what string, mappings []bpmn.Mapping, base *token) ([]variable, error) {
	if len(mappings) == 0 {
		return nil, nil
	}
	s := visibleVariables{in, t, feel.NewContext()}
	for _, m := range mappings {
		v, err := s.eval(what+" mapping", m.Source)
		if err != nil {
			return nil, err
		}
		old, mapped := s.extra.Get(m.Path[0])
		if !mapped && len(m.Path) > 1 && base != nil {
			old, _ = in.visibleFrom(base).Get(m.Path[0])
		}
		s.extra.Set(m.Path[0], feel.WithMember(old, m.Path[1:], v))
	}
	return in.newVariables(s.extra)
}

// scopeOf returns the token that id names, or that of the wait that it names.
func (in *Instance) scopeOf(id ID) (*token, error) {
	switch n := in.node(id).(type) {
	case *token:
		return n, nil
	case *wait:
		return in.token(n.token), nil
	default:
		return nil, fault.New(fault.NotFound, "scope %d is not active", id)
	}
}

// liveScope is scopeOf for a command.
func (in *Instance) liveScope(id ID) (*token, error) {
	t, err := in.scopeOf(id)
	if err == nil && in.isBeingTerminated(t) {
		return nil, fault.New(fault.NotFound, "%q is being terminated", t.element.ID)
	}
	return t, err
}

func (c SetVariables) apply(in *Instance) error {
	t, err := in.liveScope(c.Scope)
	if err != nil {
		return err
	}
	vars, err := in.newVariables(c.Variables)
	if err != nil {
		return err
	}
	if w := in.taskToUpdate(t, c.Scope); w != nil && len(vars) > 0 {
		return in.updateTaskVariables(t, w, vars, c)
	}
	in.setByHand(t, vars, c.Local)
	return nil
}

func (in *Instance) setByHand(t *token, vars []variable, local bool) {
	for _, v := range vars {
		t.edited = t.edited || local || findVariable(in.read(&t.vars), v.name) != nil
	}
	if local {
		in.setLocal(t, vars)
	} else {
		in.propagate(t, t, vars)
	}
}
