package interpreter

import (
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	// A larger value, or table of variables, is stored as a blob. Together these
	// keep a page and the head far below any store's limit on a record.
	inlineValueBytes = 2 << 10
	inlineTableBytes = 8 << 10
	// cachedValueBytes is the largest stored value that stays in memory.
	cachedValueBytes = 256 << 10
	// payloadsPerValue bounds a variable. It exceeds one because an output
	// collection gathers the results of many jobs.
	payloadsPerValue = 16
	// valueBytes is the memory that a value takes beside its JSON.
	valueBytes = 128
	// storedNesting is far above the configured limit, so that stored values still load
	// after that limit is lowered.
	storedNesting = 10_000
)

// value is a FEEL value as JSON. It is read and decoded only when it is used.
type value struct {
	// json is nil while it is only in the blob.
	json    []byte
	decoded feel.Value
	blob    blob
	// shared is set once the value has been passed to or from another instance.
	shared *sharing
}

func (v *value) code(c *codec) {
	switch {
	case c.reading:
	case v.blob.id == 0 && !v.borrowed() && len(v.json) > inlineValueBytes:
		v.blob = c.in.writeBlob(v.json)
	case len(v.json) > cachedValueBytes:
		v.json, v.decoded = nil, nil
	}
	v.codeSharing(c)
	v.blob.code(c)
	if v.blob.id == 0 && !v.borrowed() {
		c.bytes(&v.json)
	}
}

func (in *Instance) maxValueBytes() int { return payloadsPerValue * in.env.Limits.PayloadBytes }

// newValue checks v against the limits. Name is for the error.
func (in *Instance) newValue(name string, v feel.Value) (value, error) {
	if shared, ok := v.(*Shared); ok {
		return value{shared: &sharing{digest: shared.Digest, borrowed: true}}, nil
	}
	room := in.maxValueBytes()
	if !fits(v, &room, in.env.Limits.Nesting) {
		return value{}, fault.New(fault.LimitExceeded, "the value of %.80q has more than %d bytes or %d levels",
			name, in.maxValueBytes(), in.env.Limits.Nesting)
	}
	v = feel.Plain(v)
	json := feel.AppendJSON(nil, v)
	// The commit and the answer each make a copy. What was decoded has been counted, but stays.
	if err := in.takeMemory(valueBytes + 3*len(json)); err != nil {
		return value{}, err
	}
	in.cost.bytes += limits.DecodedSize(json)
	in.made += len(json)
	return value{json: json, decoded: v}, nil
}

// Fits subtracts the approximate size of v as JSON from room, and reports whether that was enough.
func Fits(v feel.Value, room *int) bool { return fits(v, room, storedNesting/2) }

// fits subtracts the approximate size of v as JSON from room. It stops as soon as room is
// used up, because a value that shares its members can be small in memory and vast as text.
func fits(v feel.Value, room *int, depth int) bool {
	*room -= 2
	switch v := v.(type) {
	case string:
		*room -= len(v)
	case feel.Number:
		if _, small := v.Int64(); !small {
			*room -= len(v.String())
		}
	case []feel.Value:
		for _, item := range v {
			if depth == 0 || !fits(item, room, depth-1) {
				return false
			}
		}
	case *feel.Context:
		for name, member := range v.All() {
			*room -= len(name)
			if depth == 0 || !fits(member, room, depth-1) {
				return false
			}
		}
	}
	return *room >= 0
}

func (in *Instance) json(v *value) []byte {
	switch {
	case v.json != nil:
	case v.blob.id != 0:
		v.json = in.readBlob(v.blob)
	case v.borrowed():
		v.json = in.readShared(v.shared.digest)
	}
	return v.json
}

func (in *Instance) decode(v *value) feel.Value {
	decoded, err := in.tryDecode(v)
	if err != nil {
		in.fail(err)
	}
	return decoded
}

// tryDecode fails for a value that the node has no memory for.
func (in *Instance) tryDecode(v *value) (feel.Value, error) {
	if v.decoded == nil {
		json := in.json(v)
		if err := in.takeMemory(limits.DecodedSize(json)); err != nil {
			return nil, err
		}
		decoded, err := feel.FromJSON(json, storedNesting)
		if err != nil {
			in.corrupt("a value is not JSON: %v", err)
		}
		v.decoded = decoded
	}
	return v.decoded, nil
}

type variable struct {
	name string
	value
}

// newVariables checks the entries of vars, and sorts them by name.
func (in *Instance) newVariables(vars *feel.Context) ([]variable, error) {
	if vars.Len() == 0 {
		return nil, nil
	}
	list := make([]variable, 0, vars.Len())
	for name, v := range vars.All() {
		stored, err := in.newValue(name, v)
		if err != nil {
			return nil, err
		}
		list = append(list, variable{name, stored})
	}
	sortVariables(list)
	return list, nil
}

func sortVariables(list []variable) {
	slices.SortFunc(list, func(a, b variable) int { return strings.Compare(a.name, b.name) })
}

func findVariable(list []variable, name string) *variable {
	if i, ok := slices.BinarySearchFunc(list, name, func(v variable, name string) int { return strings.Compare(v.name, name) }); ok {
		return &list[i]
	}
	return nil
}

// variables is a table of variables, sorted by name. Use it through read and edit.
type variables struct {
	// list is nil while it is only in the blob.
	list []variable
	blob blob
}

func (vs *variables) code(c *codec) {
	if !c.reading && vs.blob.id == 0 && vs.inlineBytes() > inlineTableBytes {
		apart := c.in.writer()
		vs.codeList(apart)
		vs.blob = c.in.writeBlob(apart.buf)
	}
	vs.blob.code(c)
	if vs.blob.id == 0 {
		vs.codeList(c)
	}
}

func (vs *variables) codeList(c *codec) {
	list(c, &vs.list, func(c *codec, v *variable) {
		c.text(&v.name)
		v.code(c)
	})
}

func (vs *variables) inlineBytes() (n int) {
	for _, v := range vs.list {
		n += len(v.name) + 8
		if v.shared != nil {
			n += len(v.shared.digest)
		}
		if len(v.json) <= inlineValueBytes {
			n += len(v.json)
		}
	}
	return n
}

func (in *Instance) read(vs *variables) []variable {
	if vs.list == nil && vs.blob.id != 0 {
		c := in.reader(in.readBlob(vs.blob))
		vs.codeList(c)
		c.end()
	}
	return vs.list
}

// edit is read for a caller that changes the list.
func (in *Instance) edit(vs *variables) []variable {
	list := in.read(vs)
	in.dropBlob(&vs.blob)
	return list
}

// merge moves sorted variables into vs.
func (in *Instance) merge(vs *variables, vars []variable) {
	old := in.edit(vs)
	if len(old) == 0 {
		vs.list = vars
		return
	}
	for _, v := range vars {
		if held := findVariable(vs.list[:len(old)], v.name); held != nil {
			in.dropBlob(&held.blob)
			*held = v
		} else {
			vs.list = append(vs.list, v)
		}
	}
	if len(vs.list) > len(old) {
		sortVariables(vs.list)
	}
}

// drain empties vs, and returns its variables, whose blobs the caller now owns.
func (in *Instance) drain(vs *variables) []variable {
	list := in.edit(vs)
	vs.list = nil
	return list
}

func (in *Instance) discard(vs *variables) {
	for _, v := range in.drain(vs) {
		in.dropBlob(&v.blob)
	}
}
