package interpreter

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// An AI agent is the job worker of an ad-hoc sub-process. It keeps its conversation in variables,
// so the rules here keep its tools, and other agents, from overwriting those.

func isAgent(e *bpmn.Element) bool { return e.AdHoc != nil && e.AdHoc.Agent != nil }

// beginAgent gives an agent a context of its own, unless an input mapping has.
func (in *Instance) beginAgent(t *token, locals *feel.Context) {
	if name := t.element.AdHoc.Agent.Context; findVariable(in.read(&t.vars), name) == nil {
		locals.Set(name, nil)
	}
}

// refreshAgent evaluates an agent's settings again. Its other inputs stay as they are, since they
// hold the conversation and what the tools have done.
func (in *Instance) refreshAgent(t *token) error {
	if t.edited || replacesItem(t.element) {
		return nil
	}
	drop := func(vars []variable, settings bool) []variable {
		return slices.DeleteFunc(vars, func(v variable) bool {
			if slices.Contains(t.element.AdHoc.Agent.Settings, v.name) != settings {
				return false
			}
			in.dropBlob(&v.blob)
			return true
		})
	}
	t.vars.list = drop(in.edit(&t.vars), true)
	vars, err := in.evalMappings(in.outside(t), "input", t.element.Inputs, nil)
	in.setLocal(t, drop(vars, false))
	return err
}

// hideAgent gives a tool or an event sub-process variables in place of the agent's. Otherwise a
// called process, which hands back all that it was given, would undo the results of parallel tools.
func (in *Instance) hideAgent(agent *bpmn.Element, child *token) {
	for _, name := range agent.AdHoc.Agent.Private {
		in.merge(&child.vars, []variable{nullVariable(name)})
	}
}

// tellAgent adds the output of an event sub-process to those of the tools.
func (in *Instance) tellAgent(scope, event *token) error {
	vars, err := visibleVariables{in, event, feel.NewContext()}.collectOutput(scope)
	if err == nil {
		in.setLocal(scope, vars)
	}
	return err
}
