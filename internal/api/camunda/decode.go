package camunda

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/api/jsonplace"
)

// DecodeJSON reads a request, or a part of a search filter, and refuses every field
// that into does not have. Errors call the data what, such as "the body".
func DecodeJSON(what string, data []byte, into any) error {
	decoder := strictDecoder(data)
	err := decoder.Decode(into)
	if err == nil {
		if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
			return invalid("%s goes on after its JSON value", what)
		}
		return nil
	}
	path, inner := jsonplace.Find(data, into, func(part []byte, into any) error { return strictDecoder(part).Decode(into) })
	switch {
	case strings.HasPrefix(path, "["):
		what, err = what+" at "+path, inner
	case strings.Contains(path, "["):
		what, err = strconv.Quote(path), inner
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if e.Field != "" {
			// The path has the Go names of embedded structs, which mean nothing to a client.
			what = strconv.Quote(strings.NewReplacer("corrections.TaskChangeset.", "corrections.", "TaskChangeset.", "changeset.", "Reference.", "", "Subscription.", "").Replace(e.Field))
		}
		return invalid("%s must be %s", what, expected(e.Type))
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return Unsupported("the field %.80s in %s", name, what)
	}
	return invalid("%s is not valid JSON: %.200v", what, err)
}

func strictDecoder(data []byte) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder
}

func expected(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[Variables]():
		return "an object"
	case reflect.TypeFor[Date]():
		return "a date and time, such as 2030-01-31T12:00:00Z"
	}
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	default:
		return "an object"
	}
}

// wrongType is an error for UnmarshalJSON to return. encoding/json adds the field's name.
func wrongType[T any]() error { return &json.UnmarshalTypeError{Type: reflect.TypeFor[T]()} }
