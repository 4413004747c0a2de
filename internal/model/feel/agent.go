package feel

import (
	"slices"
	"strings"
)

// agentFunction marks a value that an AI agent supplies.
const agentFunction = "fromAi"

// agentCall is a call of fromAi.
type agentCall struct {
	// name is the text of the first argument, such as "toolCall.city".
	name string
	// details holds the arguments by name.
	details map[string]code
}

// noteAgentCall records a call of fromAi from its arguments and their texts.
func (p *parser) noteAgentCall(names, texts []string, args []code) {
	if names == nil {
		names = append([]string{"value"}, agentDetails()...)
	}
	call := agentCall{details: map[string]code{}}
	for i, name := range names[:min(len(names), len(args))] {
		call.details[name] = args[i]
		if name == "value" {
			call.name = strings.TrimSpace(texts[i])
		}
	}
	if call.name != "" {
		p.agentCalls = append(p.agentCalls, call)
	}
}

func agentDetails() []string { return []string{"description", "type", "schema", "options"} }

// AgentParameters appends to known a context for each value that e marks with fromAi:
// its name, and what the call says of its description, type, schema and options.
// A name that is known already is left out.
func (e *Expr) AgentParameters(known []Value, env Env) ([]Value, error) {
	_, err := evaluate(env, e.src, func(r *run) Value {
		for _, call := range e.agentCalls {
			r.spend(1 + len(known))
			if slices.ContainsFunc(known, func(v Value) bool { name, _ := property(v, "name"); return name == call.name }) {
				continue
			}
			parameter := NewContext()
			parameter.Set("name", call.name)
			for _, name := range agentDetails() {
				if detail := call.details[name]; detail != nil {
					if v := detail(r, &r.root); v != nil {
						parameter.Set(name, v)
					}
				}
			}
			known = append(known, parameter)
		}
		return nil
	})
	return known, err
}
