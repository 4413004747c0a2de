package feel

import (
	"slices"
	"strings"
)

// Type is a FEEL type. A nil *Type is Any.
type Type struct {
	kind kind
	// name is set for a type that a model defines.
	name string
	// elem is the item of a list, the endpoint of a range, or the result of a function.
	elem *Type
	// members are the entries of a context, or the parameters of a function.
	members []Param
	// bare marks "function" with no signature, which every function satisfies.
	bare   bool
	allows func(Value) bool
}

// Param is a function's parameter, or an entry of a context type.
type Param struct {
	Name string
	Type *Type
}

// BuiltinType returns the type with a name such as "number", "date and time"
// or "list". The spellings of XML Schema and Camunda, such as "dateTime", are known too.
func BuiltinType(name string) (*Type, bool) {
	switch name {
	case "Null":
		return &Type{kind: kindNull}, true
	case "dateTime", "date time":
		return &Type{kind: kindDateTime}, true
	case "dayTimeDuration", "day-time-duration":
		return &Type{kind: kindDuration}, true
	case "yearMonthDuration", "year-month-duration":
		return &Type{kind: kindPeriod}, true
	}
	for k := range kindForeign {
		if k.String() == name {
			return &Type{kind: k, bare: k == kindFunction}, true
		}
	}
	return nil, false
}

// ListType returns list<item>.
func ListType(item *Type) *Type { return &Type{kind: kindList, elem: item} }

// RangeType returns range<endpoint>.
func RangeType(endpoint *Type) *Type { return &Type{kind: kindRange, elem: endpoint} }

// ContextType returns the type of the contexts that have at least these entries.
func ContextType(entries ...Param) *Type { return &Type{kind: kindContext, members: entries} }

// FunctionType returns function<params> -> result.
func FunctionType(params []Param, result *Type) *Type {
	return &Type{kind: kindFunction, members: params, elem: result}
}

// NamedType returns a type that is Any until [Type.Define] is called. The two
// steps let types refer to each other and to themselves.
func NamedType(name string) *Type { return &Type{name: name} }

// Define makes t the values of base that allows accepts; allows may be nil.
// Base must be defined already, but its items and entries need not be. Define
// must be called before t is used.
func (t *Type) Define(base *Type, allows func(Value) bool) {
	defined := Type{}
	if base != nil {
		defined = *base
	}
	if inherited := defined.allows; inherited != nil && allows != nil {
		defined.allows = func(v Value) bool { return inherited(v) && allows(v) }
	} else if allows != nil {
		defined.allows = allows
	}
	defined.name = t.name
	*t = defined
}

// Item returns the type of a list's items, and false if t is no list type.
func (t *Type) Item() (*Type, bool) {
	if t == nil || t.kind != kindList {
		return nil, false
	}
	return t.elem, true
}

// Result returns a function type's result, and false if t is no function type.
func (t *Type) Result() (*Type, bool) {
	if t == nil || t.kind != kindFunction {
		return nil, false
	}
	return t.elem, true
}

// Endpoint returns the type of a range's ends, and false if t is no range type.
func (t *Type) Endpoint() (*Type, bool) {
	if t == nil || t.kind != kindRange {
		return nil, false
	}
	return t.elem, true
}

// Members returns the entries of a context type, or the parameters of a function type.
func (t *Type) Members() []Param { return t.members }

// Conforms reports whether v is a value of t. Null is a value of every type.
func (t *Type) Conforms(v Value) bool { return t.holds(v, true) }

// holds checks the structure of v, and with constrained its allowed values too.
func (t *Type) holds(v Value, constrained bool) bool {
	if t == nil || v == nil {
		return true
	}
	if t.kind != kindAny && t.kind != kindOf(v) || constrained && t.allows != nil && !t.allows(v) {
		return false
	}
	switch t.kind {
	case kindList:
		return t.elem == nil || !slices.ContainsFunc(v.([]Value), func(item Value) bool { return !t.elem.holds(item, constrained) })
	case kindContext:
		for _, m := range t.members {
			if member, ok := v.(*Context).Get(m.Name); !ok || !m.Type.holds(member, constrained) {
				return false
			}
		}
	case kindRange:
		return t.elem.holds(v.(Range).endpoint(), constrained)
	case kindFunction:
		return t.bare || t.fits(v.(*Function))
	}
	return true
}

// fits compares a function with a signature. What a function leaves undeclared fits anything.
func (t *Type) fits(f *Function) bool {
	return f.overloads != nil || FunctionType(f.params, f.result).within(t, map[[2]*Type]bool{})
}

// within reports whether every value of t is one of u. Seen holds the pairs
// met already, which ends the walk over a recursive type.
func (t *Type) within(u *Type, seen map[[2]*Type]bool) bool {
	if t == nil || u == nil || u.kind == kindAny || t.kind == kindNull || seen[[2]*Type{t, u}] {
		return true
	}
	seen[[2]*Type{t, u}] = true
	if t.kind != u.kind || !t.elem.within(u.elem, seen) {
		return false
	}
	if t.kind == kindFunction {
		return t.bare || u.bare || slices.EqualFunc(u.members, t.members, func(a, b Param) bool { return a.Type.within(b.Type, seen) })
	}
	for _, want := range u.members {
		i := slices.IndexFunc(t.members, func(m Param) bool { return m.Name == want.Name })
		if i < 0 || !t.members[i].Type.within(want.Type, seen) {
			return false
		}
	}
	return true
}

// Coerce applies DMN's implicit conversions: to and from a list of one item,
// and from a date to its midnight in UTC. If none makes v conform to t, it
// returns null and false.
func (t *Type) Coerce(v Value) (Value, bool) {
	if t.Conforms(v) {
		return v, true
	}
	if wrapped := []Value{v}; t.kind == kindList && t.Conforms(wrapped) {
		return wrapped, true
	}
	if list, ok := v.([]Value); ok && len(list) == 1 && t.Conforms(list[0]) {
		return list[0], true
	}
	if d, ok := v.(Date); ok && t.Conforms(DateTimeOf(d.t)) {
		return DateTimeOf(d.t), true
	}
	return nil, false
}

func (t *Type) String() string {
	switch {
	case t == nil:
		return "Any"
	case t.name != "":
		return t.name
	case t.kind == kindFunction && !t.bare:
		return "function<" + describeParams(t.members) + "> -> " + t.elem.String()
	case len(t.members) > 0:
		return "context<" + describeParams(t.members) + ">"
	case t.elem != nil:
		return t.kind.String() + "<" + t.elem.String() + ">"
	}
	return t.kind.String()
}

func describeParams(params []Param) string {
	parts := make([]string, len(params))
	for i, p := range params {
		switch {
		case p.Name == "":
			parts[i] = p.Type.String()
		case p.Type == nil:
			parts[i] = p.Name
		default:
			parts[i] = p.Name + ": " + p.Type.String()
		}
	}
	return strings.Join(parts, ", ")
}
