package interpreter

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// ask runs the body of a method that only reads.
func ask[T any](in *Instance, env Env, body func() T) (answer T, err error) {
	if err = in.with(env, func() error { answer = body(); return nil }); err != nil {
		var none T
		return none, err
	}
	return answer, nil
}

// askScope is ask for the token that an id names.
func askScope[T any](in *Instance, scope ID, env Env, body func(*token) T) (T, error) {
	var refusal error
	answer, err := ask(in, env, func() (answer T) {
		var t *token
		t, refusal = in.scopeOf(scope)
		if refusal == nil {
			answer = body(t)
		}
		return answer
	})
	if err != nil {
		return answer, err
	}
	return answer, refusal
}

// Variables returns all that a token or a wait sees, sorted by name. The root's
// variables remain after the end. An output collection that is still being filled
// is left out, because its size grows with the number of iterations.
func (in *Instance) Variables(scope ID, env Env) (*feel.Context, error) {
	return askScope(in, scope, env, func(t *token) *feel.Context { return in.context(in.visible(t)) })
}

// NamedVariables is Variables for those of the names that exist.
func (in *Instance) NamedVariables(scope ID, names []string, env Env) (*feel.Context, error) {
	return askScope(in, scope, env, func(t *token) *feel.Context {
		var vars []*variable
		for _, name := range names {
			if v := in.lookup(t, name); v != nil {
				vars = append(vars, v)
			}
		}
		return in.context(vars)
	})
}

// Locals returns the variables of a token itself, or of a wait's token.
func (in *Instance) Locals(scope ID, env Env) (*feel.Context, error) {
	return askScope(in, scope, env, in.locals)
}

// VariablesJSON is Variables as a JSON object, without decoding them. If names is
// not empty, it reads only those.
func (in *Instance) VariablesJSON(scope ID, names []string, env Env) ([]byte, error) {
	return askScope(in, scope, env, func(t *token) []byte {
		var vars []*variable
		if len(names) == 0 {
			vars = in.visible(t)
		}
		for _, name := range names {
			if v := in.lookup(t, name); v != nil {
				vars = append(vars, v)
			}
		}
		json := append(make([]byte, 0, 128), '{')
		for i, v := range innermost(vars) {
			if i > 0 {
				json = append(json, ',')
			}
			// Past the most that the node gives, a job must still be handed to its worker.
			_ = in.takeMemory(len(in.json(&v.value)))
			json = append(append(feel.AppendJSON(json, v.name), ':'), in.json(&v.value)...)
		}
		return append(json, '}')
	})
}

func (in *Instance) visible(t *token) (vars []*variable) {
	if t.change != nil {
		vars = in.appendVariables(vars, &t.change.result)
	}
	for at := range in.lineage(t) {
		vars = in.appendVariables(vars, &at.vars)
	}
	return innermost(vars)
}

// innermost sorts vars, and keeps the first of each name.
func innermost(vars []*variable) []*variable {
	slices.SortStableFunc(vars, func(a, b *variable) int { return strings.Compare(a.name, b.name) })
	return slices.CompactFunc(vars, func(a, b *variable) bool { return a.name == b.name })
}

func (in *Instance) appendVariables(vars []*variable, vs *variables) []*variable {
	list := in.read(vs)
	for i := range list {
		vars = append(vars, &list[i])
	}
	return vars
}

func (in *Instance) locals(t *token) *feel.Context {
	return in.context(in.appendVariables(nil, &t.vars))
}

func (in *Instance) context(vars []*variable) *feel.Context {
	context := feel.NewContext()
	for _, v := range vars {
		context.Set(v.name, in.decode(&v.value))
	}
	return context
}

// Wait returns a wait that has been Opened and not yet Closed.
func (in *Instance) Wait(id ID, env Env) (Wait, bool, error) {
	found, err := ask(in, env, func() Wait {
		if w, ok := in.node(id).(*wait); ok && w.kind != waitCondition {
			return in.describe(w)
		}
		return Wait{}
	})
	return found, found.ID != 0, err
}

// Waits returns every open wait, oldest first.
func (in *Instance) Waits(env Env) ([]Wait, error) {
	return ask(in, env, func() (waits []Wait) {
		for _, e := range in.nodes.all(in) {
			if w, ok := e.node.(*wait); ok && w.kind != waitCondition {
				waits = append(waits, in.describe(w))
			}
		}
		return waits
	})
}

// tokens returns every token but the root, oldest first, and so parents before children.
func (in *Instance) tokens() (tokens []*token) {
	for _, e := range in.nodes.all(in) {
		if t, ok := e.node.(*token); ok {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// Tokens returns every token but that of the process, oldest first.
func (in *Instance) Tokens(env Env) ([]Token, error) {
	return ask(in, env, func() (tokens []Token) {
		for _, t := range in.tokens() {
			tokens = append(tokens, Token{t.id, t.parent, t.element, !t.works(), t.iteration, t.flow})
		}
		return tokens
	})
}

// Active returns the ids of the elements that wait, oldest first and with repeats:
// tasks, call activities, intermediate catch events, event-based gateways and
// throw events that have a job.
func (in *Instance) Active(env Env) ([]string, error) {
	return ask(in, env, func() []string {
		ids := []string{}
		for _, t := range in.tokens() {
			if t.activationTraced() && (t.works() || t.first == 0) && waitsItself(t.element) {
				ids = append(ids, t.element.ID)
			}
		}
		return ids
	})
}

func waitsItself(e *bpmn.Element) bool {
	return e.Kind.IsActivity() && !e.Kind.IsScope() || e.Kind.IsThrow() && e.Job != nil ||
		e.Kind == bpmn.KindIntermediateCatchEvent || e.Kind == bpmn.KindEventBasedGateway
}
