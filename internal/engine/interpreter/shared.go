package interpreter

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Shared stands for a large value in the input or the result of a call, so that neither side
// has to read or copy it. A child keeps only the digest. The engine must store the JSON
// under that, once for a family of instances, for as long as the child is stored.
type Shared struct {
	Digest string
	value  value
}

// SharedJSON returns a value that this instance has passed to a call, before the next Save.
func (in *Instance) SharedJSON(s *Shared, env Env) ([]byte, error) {
	return ask(in, env, func() []byte { return in.json(&s.value) })
}

// sharing is what a value knows of its use by other instances.
type sharing struct {
	digest string
	// borrowed means that the instance has no copy of its own.
	borrowed bool
}

func (v *value) borrowed() bool { return v.shared != nil && v.shared.borrowed }

// sharedMark comes before the blob of a value that has a digest. No blob has it as its id.
const sharedMark = 1 // the varint of -1

func (v *value) codeSharing(c *codec) {
	switch {
	case c.reading && len(c.buf) > 0 && c.buf[0] == sharedMark:
		c.buf, v.shared = c.buf[1:], new(sharing)
	case !c.reading && v.shared != nil:
		c.buf = append(c.buf, sharedMark)
	default:
		return
	}
	c.text(&v.shared.digest)
	c.flags(&v.shared.borrowed)
}

func (in *Instance) readShared(digest string) []byte {
	if in.err != nil {
		return nil
	}
	data, err := readShared(digest, in.env)
	if err == nil {
		err = in.takeMemory(3 * len(data)) // as for a part
	}
	in.fail(err)
	return data
}

func readShared(digest string, env Env) ([]byte, error) {
	if env.Storage == nil {
		return nil, fmt.Errorf("%w: a shared value is needed, and Env.Storage is nil", ErrCorrupt)
	}
	data, err := env.Storage.Shared(digest)
	if err == nil && len(data) == 0 {
		err = fmt.Errorf("the shared value %s is missing: %w", digest, ErrStale)
	}
	return data, err
}

// callInput returns the variables that t passes to its child.
func (in *Instance) callInput(t *token) *feel.Context {
	vars := in.appendVariables(nil, &t.vars)
	if t.element.Call.PropagateAllParent {
		vars = in.visible(t)
	}
	input := feel.NewContext()
	for _, v := range vars {
		if v.shared == nil && (v.blob.id != 0 || len(v.json) > inlineValueBytes) {
			in.digest(t, v)
		}
		if v.shared != nil {
			input.Set(v.name, &Shared{v.shared.digest, v.value})
		} else {
			in.made += len(v.json) // the child stores a copy
			input.Set(v.name, in.decode(&v.value))
		}
	}
	return input
}

// digest gives a variable that t sees its digest, which is stored with it.
func (in *Instance) digest(t *token, v *variable) {
	json := in.json(&v.value)
	sum := sha256.Sum256(json)
	v.shared = &sharing{digest: base64.RawURLEncoding.EncodeToString(sum[:])}
	in.made += len(json) // the family stores a copy
	for at := range in.lineage(t) {
		if findVariable(in.read(&at.vars), v.name) == v {
			in.edit(&at.vars)
		}
	}
}

// Result returns the variables of a child for its caller's [Complete]. Those that it was
// given as a *[Shared], and has not changed, go back as one.
func (in *Instance) Result(env Env) (*feel.Context, error) {
	return ask(in, env, func() *feel.Context {
		result := feel.NewContext()
		for _, v := range in.visible(&in.root) {
			if v.borrowed() {
				result.Set(v.name, &Shared{Digest: v.shared.digest})
			} else {
				result.Set(v.name, in.decode(&v.value))
			}
		}
		return result
	})
}

// withoutUnchanged leaves out of a child's result the shared values that t still sees. It
// reads the other shared ones, because the child may be deleted before its caller.
func (in *Instance) withoutUnchanged(t *token, result *feel.Context) *feel.Context {
	if t.element.Call == nil {
		return result
	}
	changed := feel.NewContext()
	for name, v := range result.All() {
		if shared, ok := v.(*Shared); ok {
			if seen := in.lookup(t, name); seen != nil && seen.shared != nil && seen.shared.digest == shared.Digest {
				continue
			}
		}
		changed.Set(name, v)
	}
	changed, err := withSharedRead(changed, in.env)
	in.fail(err)
	return changed
}

// withSharedRead returns vars with the value in place of each *Shared.
func withSharedRead(vars *feel.Context, env Env) (*feel.Context, error) {
	read := feel.NewContext()
	for name, v := range vars.All() {
		if shared, ok := v.(*Shared); ok {
			json, err := readShared(shared.Digest, env)
			if err != nil {
				return nil, err
			}
			if v, err = feel.FromJSON(json, storedNesting); err != nil {
				return nil, fmt.Errorf("%w: a shared value is not JSON: %w", ErrCorrupt, err)
			}
		}
		read.Set(name, v)
	}
	return read, nil
}
