package idempotency

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Values is the data that a call writes, such as variables. Its digest is stored, and must be the
// same in later releases, so arguments and fields that have their zero value are left out, and the
// order of fields does not count. A release may thus add a field, or an argument at the end. To
// rename a field, give it a JSON tag with its old name. Prefer the public types, whose names stay.
//
// A pointer to zero, an empty list and an empty map are not zero. A field of the type any holds the
// caller's own data, which counts whole, as JSON.
type Values []any

func (values Values) encode() []byte {
	data := make([]byte, 0, 128)
	for i, value := range values {
		if v := reflect.ValueOf(value); v.IsValid() && !v.IsZero() {
			data = appendValue(binary.AppendUvarint(data, uint64(i)), v)
		}
	}
	return data
}

// appendValue writes a letter for the kind of v, and then v in a form that shows where it ends.
func appendValue(data []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return append(data, 'n')
	case kind == reflect.Pointer, kind == reflect.Interface && isPublicStruct(v.Elem()):
		return appendValue(data, v.Elem())
	case kind == reflect.String:
		return appendText(append(data, 's'), v.String())
	case v.CanInt():
		return binary.AppendVarint(append(data, 'i'), v.Int())
	case v.Type() == reflect.TypeFor[[]byte]():
		return appendText(append(data, 'b'), v.Bytes())
	case v.Type().Implements(reflect.TypeFor[json.Marshaler]()):
		// A time, raw JSON or a filter is written as JSON, below.
	case kind == reflect.Slice:
		data = append(data, '[')
		for i := range v.Len() {
			data = appendValue(data, v.Index(i))
		}
		return append(data, ']')
	case kind == reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		data = append(data, '(')
		for _, key := range keys {
			data = appendValue(appendValue(data, key), v.MapIndex(key))
		}
		return append(data, ')')
	case kind == reflect.Struct:
		data = append(data, '{')
		for _, f := range fieldsOf(v.Type()) {
			if value := v.Field(f.index); !value.IsZero() {
				data = appendValue(appendText(append(data, 'f'), f.name), value)
			}
		}
		return append(data, '}')
	}
	text, err := json.Marshal(v.Interface())
	if err != nil {
		return append(data, 'e') // the call refuses this value, though it may store others
	}
	return appendText(append(data, 'j'), text)
}

// isPublicStruct reports whether v is or points to a struct of package mortise, such as a JobResult
// in place of variables. That may get more fields like any other.
func isPublicStruct(v reflect.Value) bool {
	v = reflect.Indirect(v)
	return v.Kind() == reflect.Struct && v.Type().PkgPath() == "github.com/mortise-engine/mortise"
}

func appendText[T string | []byte](data []byte, text T) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

type field struct {
	name  string
	index int
}

var fieldsByType sync.Map

// fieldsOf returns a struct's exported fields in the order of their names. Those are in
// lower case, so that a field keeps its name when it gets the usual JSON tag.
func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for f := range t.Fields() {
		if f.IsExported() {
			name, _, _ := strings.Cut(strings.TrimPrefix(f.Tag.Get("json"), "-"), ",")
			fields = append(fields, field{strings.ToLower(cmp.Or(name, f.Name)), f.Index[0]})
		}
	}
	slices.SortFunc(fields, func(a, b field) int { return strings.Compare(a.name, b.name) })
	fieldsByType.Store(t, fields)
	return fields
}
