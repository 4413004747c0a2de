package outbound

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

// Unmark turns markers back into references, for a text that is shown or stored.
func (c *Try) Unmark(text string) string {
	for name, marker := range c.markers {
		text = strings.ReplaceAll(text, marker, bpmn.SecretReference(name))
	}
	return text
}

// untrusted returns the variables that must be evaluated again instead of being read: those
// whose mappings hold a reference or read such a variable, and then also those that say
// where the secret goes. Any worker may set a job's local variables by failing it.
func untrusted(mappings []bpmn.Mapping, destinations []string) map[string]bool {
	names := map[string]bool{}
	for _, m := range mappings {
		if bpmn.HasSecretReference(m.Source.Source()) || slices.ContainsFunc(m.Source.Reads(), func(name string) bool { return names[name] }) {
			names[m.Path[0]] = true
		}
	}
	if len(names) == 0 {
		return nil
	}
	steering := map[string]bool{}
	for _, name := range destinations {
		steering[name] = true
	}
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

// Inputs returns the variables that the element's own mappings have set, with
// markers. No other variable counts, or whoever sets one named "url" or "headers"
// on the instance would steer the request. Destinations names the variables that
// say where secrets are sent.
func (c *Try) Inputs(ctx context.Context, destinations ...string) (*feel.Context, error) {
	mappings := c.Element.Inputs
	again, inputs := untrusted(mappings, destinations), feel.NewContext()
	visible, err := c.beforeMappings(ctx, again)
	if err != nil {
		return nil, err
	}
	// The same time and randomness on each try, so that a retry is the same request.
	env := c.Env(visible)
	env.Now, env.Rand = c.Created, mathrand.NewChaCha8(sha256.Sum256([]byte("rand "+c.ID))).Uint64
	for _, m := range mappings {
		name := m.Path[0]
		value, _ := c.Variables.Get(name)
		if again[name] {
			member, err := c.evalMarked(m.Source, env)
			if err != nil {
				return nil, Invalid("the input %s: %s", m.Target, c.Unmark(err.Error()))
			}
			old, _ := inputs.Get(name)
			value = feel.WithMember(old, m.Path[1:], member)
		}
		inputs.Set(name, value)
		visible.Set(name, value)
	}
	return inputs, c.globalsErr()
}

// beforeMappings returns what the element saw before its mappings hid any of it.
func (c *Try) beforeMappings(ctx context.Context, again map[string]bool) (*feel.Context, error) {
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
		return nil, Invalid("an input with a secret reads the item %s, which another input replaces; give the item a name of its own", loop.InputElement)
	}
	outer, err := c.Outer(ctx)
	for _, name := range hidden {
		value, _ := outer.Get(name)
		visible.Set(name, value)
	}
	return visible, err
}

func (c *Try) evalMarked(e *bpmn.Expr, env feel.Env) (feel.Value, error) {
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

// Reveal puts secrets in place of the markers in inputs. It reads only those that
// are there, and has the redactor hide each.
func (c *Try) Reveal(ctx context.Context, inputs *feel.Context) (*feel.Context, error) {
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
		c.Redactor.Hide(value, bpmn.SecretReference(name))
		c.Revealed[name] = value
		pairs = append(pairs, c.markers[name], value)
	}
	return secret.Rewrite(inputs, strings.NewReplacer(pairs...).Replace).(*feel.Context), nil
}

// HideURLParts hides the path and the query of each secret that is a URL, since a
// server that refuses a request quotes those without the host. In the data of a
// success, a path such as /v1 would match too much.
func (c *Try) HideURLParts() {
	for name, value := range c.Revealed {
		u, err := ParseURL(name, strings.TrimSpace(value))
		if err != nil {
			continue
		}
		for _, part := range []string{u.Path, u.EscapedPath(), u.RawQuery, EscapeQuery(u.RawQuery)} {
			if len(part) > 1 {
				c.Redactor.Hide(part, bpmn.SecretReference(name))
			}
		}
	}
}
