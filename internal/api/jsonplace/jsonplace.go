// Package jsonplace finds the part of a JSON text that cannot be decoded. The errors of
// encoding/json have no position in a list, and most of them no field either.
package jsonplace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// Find returns the path of the innermost value in data that decode refuses, such as "reports[2].job", with
// that value's own error. The pointer into gives the type of data. If no part is at fault, it returns "" and nil.
func Find(data []byte, into any, decode func(data []byte, into any) error) (path string, err error) {
	t := reflect.TypeOf(into)
	for {
		part, refusal := firstRefused(data, t, decode)
		if refusal == nil {
			return strings.TrimPrefix(path, "."), err
		}
		path, data, t, err = path+part.step, part.data, part.t, refusal
	}
}

// part is an item of a list, or a member of an object.
type part struct {
	step string
	data json.RawMessage
	t    reflect.Type
}

func firstRefused(data []byte, t reflect.Type, decode func([]byte, any) error) (part, error) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	parts := json.NewDecoder(bytes.NewReader(data))
	opening, _ := parts.Token() // text that is no JSON has no parts
	isList, isObject := t.Kind() == reflect.Slice && opening == json.Delim('['), t.Kind() == reflect.Struct && opening == json.Delim('{')
	if !isList && !isObject || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return part{}, nil
	}
	for i := 0; parts.More(); i++ {
		var p part
		if isList {
			p.step, p.t = fmt.Sprintf("[%d]", i), t.Elem()
		} else {
			token, _ := parts.Token() // if this fails, so does Decode
			name, _ := token.(string)
			p.step, p.t = "."+name, fieldType(t, name)
		}
		if parts.Decode(&p.data) != nil || p.t == nil {
			break // an unknown field is the fault of the object that has it
		}
		if err := decode(p.data, reflect.New(p.t).Interface()); err != nil {
			return p, err
		}
	}
	return part{}, nil
}

// fieldType returns the type of the field into which a member is decoded, or nil.
func fieldType(t reflect.Type, member string) (promoted reflect.Type) {
	for f := range t.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			promoted = cmp.Or(promoted, fieldType(f.Type, member))
		case f.IsExported() && name != "-" && strings.EqualFold(cmp.Or(name, f.Name), member):
			return f.Type
		}
	}
	return promoted
}
