package httptask

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// A stored variable does not tell whether its text came from the model or from a
// user, so no reference in one is ever resolved. Instead, the mappings that hold
// a reference are evaluated again, with a random marker in its place. A marker
// lives for one try and is stored nowhere, so no variable can hold it. FEEL sees
// only markers, so no expression can test or transform a secret.

// markers holds the marker of each secret's name.
type markers map[string]string

func (m markers) mark(text string) string {
	return bpmn.ReplaceSecretReferences(text, func(name string) string {
		if m[name] == "" {
			m[name] = rand.Text()
		}
		return m[name]
	})
}

// unmark turns markers back into references, for a message.
func (m markers) unmark(text string) string {
	for name, marker := range m {
		text = strings.ReplaceAll(text, marker, bpmn.SecretReference(name))
	}
	return text
}

// untrusted returns the variables that must be evaluated again instead of being read: those
// whose mappings hold a reference or read such a variable, and then also those that say
// where the secret goes. Any worker may set a job's local variables by failing it.
func untrusted(mappings []bpmn.Mapping) map[string]bool {
	names := map[string]bool{}
	for _, m := range mappings {
		if bpmn.HasSecretReference(m.Source.Source()) || slices.ContainsFunc(m.Source.Reads(), func(name string) bool { return names[name] }) {
			names[m.Path[0]] = true
		}
	}
	if len(names) == 0 {
		return nil
	}
	steering := map[string]bool{"url": true, "authentication": true}
	for _, m := range slices.Backward(mappings) {
		if steering[m.Path[0]] {
			names[m.Path[0]] = true
			for _, name := range m.Source.Reads() {
				steering[name] = true
			}
		}
	}
	return names
}

// inputs returns the variables that the element's own mappings have set, with
// markers. No other variable counts, or whoever sets one named "url" or "headers"
// on the instance would steer the request.
func (c *call) inputs(ctx context.Context) (*feel.Context, error) {
	mappings := c.Element.Inputs
	again, inputs := untrusted(mappings), feel.NewContext()
	visible, err := c.beforeMappings(ctx, again)
	if err != nil {
		return nil, err
	}
	// The same time and randomness on each try, so that a retry is the same request.
	env := c.env(visible)
	env.Now, env.Rand = c.Created, mathrand.NewChaCha8(sha256.Sum256([]byte("rand "+c.ID))).Uint64
	for _, m := range mappings {
		name := m.Path[0]
		value, _ := c.Variables.Get(name)
		if again[name] {
			member, err := c.evalMarked(m.Source, env)
			if err != nil {
				return nil, invalid("the input %s: %s", m.Target, c.markers.unmark(err.Error()))
			}
			old, _ := inputs.Get(name)
			value = feel.WithMember(old, m.Path[1:], member)
		}
		inputs.Set(name, value)
		visible.Set(name, value)
	}
	return inputs, nil
}

// beforeMappings returns what the element saw before its mappings hid any of it.
func (c *call) beforeMappings(ctx context.Context, again map[string]bool) (*feel.Context, error) {
	visible, pending := c.Variables.Clone(), map[string]bool{}
	for _, m := range c.Element.Inputs {
		pending[m.Path[0]] = true
	}
	var hidden []string
	for _, m := range c.Element.Inputs {
		for _, name := range m.Source.Reads() {
			if again[m.Path[0]] && pending[name] {
				hidden = append(hidden, name)
			}
		}
		delete(pending, m.Path[0])
	}
	if len(hidden) == 0 {
		return visible, nil
	}
	if loop := c.Element.MultiInstance; loop != nil && slices.Contains(hidden, loop.InputElement) {
		return nil, invalid("an input with a secret reads the item %s, which another input replaces; give the item a name of its own", loop.InputElement)
	}
	outer, err := c.Outer(ctx)
	for _, name := range hidden {
		value, _ := outer.Get(name)
		visible.Set(name, value)
	}
	return visible, err
}

func (c *call) evalMarked(e *bpmn.Expr, env feel.Env) (feel.Value, error) {
	if !bpmn.HasSecretReference(e.Source()) {
		return e.Eval(env)
	}
	if text, isLiteral := e.Literal(); isLiteral {
		return c.markers.mark(text), nil
	}
	// A reference is not FEEL, so in a valid expression it can only be inside a
	// string, a comment or a quoted name.
	return c.eval(c.markers.mark(e.Source()), env)
}

// reveal puts secrets in place of the markers in inputs. It reads only those that
// are there, and has the redactor hide each.
func (c *call) reveal(ctx context.Context, inputs *feel.Context) (*feel.Context, error) {
	if len(c.markers) == 0 {
		return inputs, nil
	}
	var pairs []string
	all := string(feel.AppendJSON(nil, inputs))
	for _, name := range slices.Sorted(maps.Keys(c.markers)) {
		if !strings.Contains(all, c.markers[name]) {
			continue
		}
		value, err := c.Secret(ctx, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", bpmn.SecretReference(name), err)
		}
		c.redactor.Hide(value, bpmn.SecretReference(name))
		c.revealed[name] = value
		pairs = append(pairs, c.markers[name], value)
	}
	return secret.Rewrite(inputs, strings.NewReplacer(pairs...).Replace).(*feel.Context), nil
}

// hideURLParts hides the path and the query of each secret that is a URL, since a
// server that refuses a request quotes those without the host. In the data of a
// success, a path such as /v1 would match too much.
func (c *call) hideURLParts() {
	for name, value := range c.revealed {
		u, err := parseURL(name, strings.TrimSpace(value))
		if err != nil {
			continue
		}
		for _, part := range []string{u.Path, u.EscapedPath(), u.RawQuery, escapeQuery(u.RawQuery)} {
			if len(part) > 1 {
				c.redactor.Hide(part, bpmn.SecretReference(name))
			}
		}
	}
}
