package feel

import (
	"slices"
	"strings"
	"sync"
)

// library holds the built-in functions of one dialect. It never changes once built.
type library struct {
	standard  bool
	functions map[string]*Function
	// compound lists the names of several words by their first word.
	compound map[string][]string
}

var (
	standardLibrary = sync.OnceValue(func() *library { return newLibrary(true) })
	camundaLibrary  = sync.OnceValue(func() *library { return newLibrary(false) })
)

func libraryFor(standard bool) *library {
	if standard {
		return standardLibrary()
	}
	return camundaLibrary()
}

func newLibrary(standard bool) *library {
	l := &library{standard: standard, functions: map[string]*Function{}, compound: map[string][]string{}}
	l.addGeneral()
	l.addNumbers()
	l.addStrings()
	l.addPatterns()
	l.addLists()
	l.addAggregates()
	l.addContexts()
	l.addTemporals()
	l.addRanges()
	for _, name := range []string{
		"get value", "get or else", "assert", "fromAi", "min", "max", "sublist", "trim", "substring before", "substring after",
		"string", "to json", "string join", "replace", "concatenate", "flatten",
	} {
		l.functions[name].counted = true
	}
	return l
}

// Builtin returns the built-in function with that name, or nil.
func Builtin(name string) *Function { return standardLibrary().functions[name] }

// overload is one signature of a built-in function.
type overload struct {
	signature string
	slots     []slot
	body      builtinBody
	// sparse lets a call with named arguments leave some out, which are then null.
	sparse bool
}

// builtinBody gets one argument for each slot, of the slot's kind. An optional
// one may be null. If it returns null without a warning, its caller adds one.
type builtinBody = func(r *run, a []Value) Value

type slot struct {
	name string
	kind kind
	// optional slots may be left out or null. Only a slot of kindAny is otherwise ever null.
	optional bool
	// rest collects one or more positional arguments into a list.
	rest bool
}

// add defines an overload from a signature such as
// "substring(string: string, start position: number, length?: number)".
// A parameter with no type takes any value, and "name..." takes the rest.
// Overloads are tried in order.
func (l *library) add(signature string, body builtinBody) {
	name, params, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	o := overload{signature: signature, body: body}
	for param := range strings.SplitSeq(params, ", ") {
		if param == "" {
			break
		}
		var s slot
		param, typeName, _ := strings.Cut(param, ": ")
		param, s.rest = strings.CutSuffix(param, "...")
		s.name, s.optional = strings.CutSuffix(param, "?")
		if t, ok := BuiltinType(typeName); ok {
			s.kind = t.kind
		}
		o.slots = append(o.slots, s)
	}
	if l.functions[name] == nil {
		l.functions[name] = &Function{name: name}
		if first, _, several := strings.Cut(name, " "); several {
			l.compound[first] = append(l.compound[first], name)
		}
	}
	l.functions[name].overloads = append(l.functions[name].overloads, o)
}

// addCamunda defines an overload of a standard function that DMN gives null for.
func (l *library) addCamunda(signature string, body builtinBody) {
	if !l.standard {
		l.add(signature, body)
	}
}

func (r *run) callBuiltin(f *Function, names []string, args []Value) Value {
	// An overload that fits as it is beats one that needs a conversion.
	for _, convert := range []bool{false, true} {
		for _, o := range f.overloads {
			if bound, ok := o.bind(names, args, convert); ok {
				return r.runBuiltin(f, o, bound)
			}
		}
	}
	if r.env.Warn == nil {
		return nil
	}
	signatures := make([]string, len(f.overloads))
	for i, o := range f.overloads {
		signatures[i] = o.signature
	}
	return r.null("%s does not fit %s", shownCall{f.name, names, args}, strings.Join(signatures, " or "))
}

func (r *run) runBuiltin(f *Function, o overload, args []Value) Value {
	for i, s := range o.slots {
		// Every function takes at least linear time in the text and digits that it is given.
		if s.kind == kindString || s.kind == kindNumber {
			r.spendOnValue(args[i])
		}
	}
	warnings := r.env.Budget.warnings
	v := o.body(r, args)
	if v == nil && r.env.Budget.warnings == warnings {
		return r.null("%s has no value", shownCall{f.name, nil, args})
	}
	// A body charges for itself only what can be much larger than its arguments, or lies
	// deeper in its result.
	if !f.counted {
		r.allocate(resultSize(v))
	}
	return v
}

// bind puts args in the order of the slots. It leaves args unchanged.
func (o overload) bind(names []string, args []Value, convert bool) ([]Value, bool) {
	last := len(o.slots) - 1
	if len(names) == 0 && last >= 0 && o.slots[last].rest && len(args) > last {
		args = append(args[:last:last], args[last:])
	}
	if len(args) > len(o.slots) {
		return nil, false
	}
	bound, used := make([]Value, len(o.slots)), 0
	for i, s := range o.slots {
		at := i
		if len(names) > 0 {
			at = slices.Index(names, s.name)
		}
		if at < 0 || at >= len(args) {
			if !s.optional && (!o.sparse || len(names) == 0) {
				return nil, false
			}
			continue
		}
		used++
		v := args[at]
		if s.rest && len(names) > 0 {
			v = []Value{v}
		}
		var ok bool
		bound[i], ok = s.accept(v, convert)
		if !ok {
			return nil, false
		}
	}
	return bound, used == len(args)
}

func (s slot) accept(v Value, convert bool) (Value, bool) {
	switch {
	case s.kind == kindAny || s.kind == kindOf(v):
		return v, true
	case v == nil:
		return nil, s.optional
	case !convert:
		return nil, false
	}
	converted, ok := (&Type{kind: s.kind}).Coerce(v)
	return converted, ok && converted != nil
}

// shownCall prints a call in a warning.
type shownCall struct {
	name  string
	names []string
	args  []Value
}

func (c shownCall) String() string {
	parts := make([]string, min(len(c.args), 8))
	for i := range parts {
		parts[i] = (shown{c.args[i]}).String()
		if i < len(c.names) {
			parts[i] = c.names[i] + ": " + parts[i]
		}
	}
	return c.name + "(" + strings.Join(parts, ", ") + ")"
}

// each returns list as a slice of T, and false if an item is of another type.
func each[T any](r *run, list []Value) ([]T, bool) {
	r.spend(len(list))
	typed := make([]T, len(list))
	for i, item := range list {
		var ok bool
		typed[i], ok = item.(T)
		if !ok {
			r.null("item %d of the list is %s, not a %s", i+1, shown{item}, TypeName(typed[i]))
			return nil, false
		}
	}
	return typed, true
}

func listOf[T any](r *run, items []T) []Value {
	r.spend(2 * len(items))
	r.allocate(2 * itemSize * len(items))
	list := make([]Value, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}
