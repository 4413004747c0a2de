// Package feel compiles and evaluates FEEL, the expression language of DMN 1.5,
// with Camunda 8's additions.
//
// Evaluation is pure: the variables, the clock and randomness come in through
// an [Env]. A compiled expression is immutable and safe for concurrent use.
package feel

import (
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Value is one of nil, bool, string, [Number], []Value, *[Context], [Date],
// [Time], [DateTime], [Duration], [Period], [Range] and *[Function].
// A value is never changed once it is shared.
type Value = any

// Context is a set of named values that keeps its insertion order.
// A nil *Context reads as empty.
type Context struct {
	entries []entry
	// index exists only past smallContext entries. Writers alone touch it, so
	// concurrent readers need no lock.
	index map[string]int
}

type entry struct {
	name  string
	value Value
}

// smallContext is the size up to which a scan beats a map.
const smallContext = 12

// NewContext returns an empty context.
func NewContext() *Context { return &Context{} }

func (c *Context) find(name string) int {
	if c == nil {
		return -1
	}
	if c.index != nil {
		if i, ok := c.index[name]; ok {
			return i
		}
		return -1
	}
	for i := range c.entries {
		if c.entries[i].name == name {
			return i
		}
	}
	return -1
}

// Get returns the value of name, and whether the context has it.
func (c *Context) Get(name string) (Value, bool) {
	if i := c.find(name); i >= 0 {
		return c.entries[i].value, true
	}
	return nil, false
}

// Set adds name at the end, or replaces its value in place.
func (c *Context) Set(name string, v Value) {
	if i := c.find(name); i >= 0 {
		c.entries[i].value = v
		return
	}
	c.entries = append(c.entries, entry{name, v})
	if c.index != nil {
		c.index[name] = len(c.entries) - 1
	} else if len(c.entries) > smallContext {
		c.index = make(map[string]int, 2*len(c.entries))
		c.reindex(0)
	}
}

// Delete removes name, if it is there.
func (c *Context) Delete(name string) {
	i := c.find(name)
	if i < 0 {
		return
	}
	c.entries = slices.Delete(c.entries, i, i+1)
	if c.index != nil {
		delete(c.index, name)
		c.reindex(i)
	}
}

func (c *Context) reindex(from int) {
	for i := from; i < len(c.entries); i++ {
		c.index[c.entries[i].name] = i
	}
}

func (c *Context) list() []entry {
	if c == nil {
		return nil
	}
	return c.entries
}

// Len returns the number of entries.
func (c *Context) Len() int { return len(c.list()) }

// All yields the entries in order.
func (c *Context) All() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, e := range c.list() {
			if !yield(e.name, e.value) {
				return
			}
		}
	}
}

// Clone returns a shallow copy, which is never nil.
func (c *Context) Clone() *Context {
	if c == nil {
		return NewContext()
	}
	return &Context{entries: slices.Clone(c.entries), index: maps.Clone(c.index)}
}

// String returns the context as a FEEL literal.
func (c *Context) String() string { return Format(c) }

// MarshalJSON writes the context as [AppendJSON] does.
func (c *Context) MarshalJSON() ([]byte, error) { return AppendJSON(nil, c), nil }

// Range is an interval, or a comparison such as "< 10" used as a value.
type Range struct {
	Start, End                 Value
	StartIncluded, EndIncluded bool
	// op is the comparison that the range was written as, or "" for an interval.
	// It tells an end that is unbounded from one that is null.
	op string
}

// comparisonRange returns the range of the values that are "op v".
func comparisonRange(op string, v Value) Range {
	switch op {
	case "<", "<=":
		return Range{End: v, EndIncluded: op == "<=", op: op}
	case ">", ">=":
		return Range{Start: v, StartIncluded: op == ">=", op: op}
	}
	return Range{Start: v, End: v, StartIncluded: op == "=", EndIncluded: op == "=", op: op}
}

// endpoint returns an end that is not null, if there is one.
func (r Range) endpoint() Value {
	if r.Start != nil {
		return r.Start
	}
	return r.End
}

// TypeName returns FEEL's name for the type of v.
func TypeName(v Value) string {
	if k := kindOf(v); k != kindForeign {
		return k.String()
	}
	return fmt.Sprintf("%T", v)
}

// kind is a type without its parameters.
type kind uint8

const (
	kindAny kind = iota
	kindNull
	kindBoolean
	kindString
	kindNumber
	kindDate
	kindTime
	kindDateTime
	kindDuration
	kindPeriod
	kindList
	kindContext
	kindRange
	kindFunction
	kindForeign
)

func (k kind) String() string {
	return [...]string{
		"Any", "null", "boolean", "string", "number", "date", "time", "date and time",
		"days and time duration", "years and months duration", "list", "context", "range", "function", "unknown",
	}[k]
}

func kindOf(v Value) kind {
	switch v.(type) {
	case nil:
		return kindNull
	case bool:
		return kindBoolean
	case string:
		return kindString
	case Number:
		return kindNumber
	case Date:
		return kindDate
	case Time:
		return kindTime
	case DateTime:
		return kindDateTime
	case Duration:
		return kindDuration
	case Period:
		return kindPeriod
	case []Value:
		return kindList
	case *Context:
		return kindContext
	case Range:
		return kindRange
	case *Function:
		return kindFunction
	}
	return kindForeign
}

// WithMember returns a copy of old in which the member at path is v.
func WithMember(old Value, path []string, v Value) Value {
	if len(path) == 0 {
		return v
	}
	members, _ := old.(*Context)
	member, _ := members.Get(path[0])
	members = members.Clone()
	members.Set(path[0], WithMember(member, path[1:], v))
	return members
}
