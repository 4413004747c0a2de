package rest

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"sync"
)

// layouts writes answers as JSON, and remembers the members of each struct. It differs
// from encoding/json in two ways: a field with omitzero or omitempty that has no value can
// be null, and any other list or map that is nil is empty. The zero value is ready.
type layouts struct{ byType sync.Map }

type member struct {
	// label is the quoted name, with its colon.
	label    string
	index    []int
	optional bool
}

func (l *layouts) of(t reflect.Type) []member {
	if known, ok := l.byType.Load(t); ok {
		return known.([]member)
	}
	var members []member
	for _, field := range reflect.VisibleFields(t) {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "" && name != "-" {
			members = append(members, member{`"` + name + `":`, field.Index, strings.HasPrefix(option, "omit")})
		}
	}
	l.byType.Store(t, members)
	return members
}

// encode leaves out a field that has no value, unless nulls is set.
func (l *layouts) encode(answer any, nulls bool) ([]byte, error) {
	e := &encoder{layouts: l, nulls: nulls}
	e.plain = json.NewEncoder(&e.out)
	e.plain.SetEscapeHTML(false)
	e.value(reflect.ValueOf(answer))
	e.out.WriteByte('\n')
	return e.out.Bytes(), e.err
}

type encoder struct {
	*layouts
	nulls bool
	out   bytes.Buffer
	plain *json.Encoder
	err   error
}

func (e *encoder) value(v reflect.Value) {
	t := v.Type()
	switch kind := v.Kind(); {
	case t.Implements(reflect.TypeFor[json.Marshaler]()), t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		e.leaf(v)
	case (kind == reflect.Pointer || kind == reflect.Interface) && !v.IsNil():
		e.value(v.Elem())
	case kind == reflect.Struct:
		e.object(v)
	case kind == reflect.Slice:
		e.list(v)
	case kind == reflect.Map && v.IsNil():
		e.out.WriteString("{}")
	default:
		e.leaf(v)
	}
}

func (e *encoder) leaf(v reflect.Value) {
	if err := e.plain.Encode(v.Interface()); err != nil {
		e.err = err
		return
	}
	e.out.Truncate(e.out.Len() - len("\n"))
}

func (e *encoder) object(v reflect.Value) {
	e.out.WriteByte('{')
	comma := ""
	for _, m := range e.of(v.Type()) {
		field := v.FieldByIndex(m.index)
		missing := m.optional && isZero(field)
		if missing && !e.nulls {
			continue
		}
		e.out.WriteString(comma)
		e.out.WriteString(m.label)
		comma = ","
		if missing {
			e.out.WriteString("null")
		} else {
			e.value(field)
		}
	}
	e.out.WriteByte('}')
}

func (e *encoder) list(v reflect.Value) {
	e.out.WriteByte('[')
	for i := range v.Len() {
		if i > 0 {
			e.out.WriteByte(',')
		}
		e.value(v.Index(i))
	}
	e.out.WriteByte(']')
}

func isZero(v reflect.Value) bool {
	if v.IsZero() {
		return true
	}
	t, ok := v.Interface().(interface{ IsZero() bool }) // a zero time in any zone
	return ok && t.IsZero()
}
