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
		return in.context(in.forForm(scope, t, vars))
	})
}

// forForm leaves out of the variables of t what its form must take for absent, if the scope is that of a task with one.
func (in *Instance) forForm(scope ID, t *token, vars []*variable) []*variable {
	if t.element.Form == nil {
		return vars
	}
	if w, ok := in.node(scope).(*wait); !ok || w.kind != WaitTask {
		return vars
	}
	return slices.DeleteFunc(vars, func(v *variable) bool { return in.isUnanswered(t, v) })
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
		for i, v := range in.forForm(scope, t, innermost(vars)) {
			if i > 0 {
				json = append(json, ',')
			}
			value := in.json(in.shown(v))
			// Past the most that the node gives, a job must still be handed to its worker.
			_ = in.takeMemory(len(value))
			json = append(append(feel.AppendJSON(json, v.name), ':'), value...)
		}
		return append(json, '}')
	})
}

func (in *Instance) visible(t *token) (vars []*variable) {
	if t.change != nil {
		vars = in.appendVariables(vars, &t.change.result)
	}
	hidesAnswers := false
	for at := range in.lineage(t) {
		if at != t || !t.keepsEarlierValues {
			vars, hidesAnswers = in.appendVariables(vars, &at.vars), hidesAnswers || at.keepsEarlierValues
		}
	}
	vars = innermost(vars)
	if hidesAnswers {
		vars = slices.DeleteFunc(vars, func(v *variable) bool { return in.lookup(t, v.name) == nil })
	}
	return vars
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
		context.Set(v.name, in.decode(in.shown(v)))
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

// IsEnding reports whether an open wait's token is being terminated, so that no answer counts.
func (in *Instance) IsEnding(id ID, env Env) (bool, error) {
	if len(in.teardowns) == 0 {
		return false, nil
	}
	return ask(in, env, func() bool {
		w, ok := in.node(id).(*wait)
		return ok && in.isBeingTerminated(in.token(w.token))
	})
}

// collect returns what pick makes of the nodes with an id above after, oldest first and up
// to a limit. It reads only as far as it must.
func collect[T any](in *Instance, after ID, limit int, env Env, pick func(node) (T, bool)) ([]T, error) {
	return ask(in, env, func() (found []T) {
		// A token mostly has one wait, so every other node is of the wanted sort.
		for e := range in.nodes.each(in, after, 2*min(limit, prefetchedPages*pageSpan)) {
			if e.id > in.nodes.last {
				in.fail(ErrStale)
			}
			if item, ok := pick(e.node); ok {
				found = append(found, item)
			}
			if len(found) == limit {
				break
			}
		}
		return found
	})
}

// Waits returns the open waits with an id above after, oldest first and up to a limit.
func (in *Instance) Waits(after ID, limit int, env Env) ([]Wait, error) {
	return collect(in, after, limit, env, func(n node) (Wait, bool) {
		if w, ok := n.(*wait); ok && w.kind != waitCondition {
			return in.describe(w), true
		}
		return Wait{}, false
	})
}

// Tokens returns the tokens with an id above after, oldest first and up to a limit. So
// parents come before children, and the token of the process is never among them.
func (in *Instance) Tokens(after ID, limit int, env Env) ([]Token, error) {
	return collect(in, after, limit, env, func(n node) (Token, bool) {
		if t, ok := n.(*token); ok {
			return Token{t.id, t.parent, t.element, !t.works(), t.iteration, t.flow}, true
		}
		return Token{}, false
	})
}

// Lineage returns the id of a token, or of a wait's token, and then those of the scopes
// around it, innermost first.
func (in *Instance) Lineage(scope ID, env Env) ([]ID, error) {
	return askScope(in, scope, env, func(t *token) (ids []ID) {
		for at := range in.lineage(t) {
			ids = append(ids, at.id)
		}
		return ids
	})
}

// Active returns the ids of the elements that wait, oldest first, with repeats and up
// to a limit.
func (in *Instance) Active(limit int, env Env) ([]string, error) {
	return collect(in, 0, limit, env, func(n node) (string, bool) {
		if t, ok := n.(*token); ok && t.activationTraced() && (t.works() || t.first == 0) && WaitsItself(t.element) {
			return t.element.ID, true
		}
		return "", false
	})
}

// WaitsItself reports whether Active lists an element: a task, a call activity, an
// intermediate catch event, an event-based gateway or a throw event that has a job.
func WaitsItself(e *bpmn.Element) bool {
	return e.Kind.IsActivity() && !e.Kind.IsScope() || e.Kind.IsThrow() && e.Job != nil ||
		e.Kind == bpmn.KindIntermediateCatchEvent || e.Kind == bpmn.KindEventBasedGateway
}
