package rest

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/api/jsonplace"
	"github.com/mortise-engine/mortise/internal/fault"
)

// envelopeDepth is how deep a body may wrap a value. The engine holds the value
// itself to the exact limit.
const envelopeDepth = 4

// decode reads a body into a pointer. A []byte gets the bytes as they came. Anything
// else is read as JSON, and stays zero if there is none.
func (a *API) decode(body []byte, into any) error {
	if raw, ok := into.(*[]byte); ok {
		*raw = body
		return nil
	}
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	loose := a.limits
	loose.Nesting, loose.PayloadBytes = loose.Nesting+envelopeDepth, len(body)
	if loose.Payload("the body", body) != nil {
		loose.Nesting = a.limits.Nesting
		return loose.Payload("the body", body)
	}
	// encoding/json would replace such bytes, and so change a name or a value.
	if !utf8.Valid(body) {
		return fault.New(fault.InvalidRequest, "the body is not valid UTF-8")
	}
	if err := decodeStrictly(body, into); err != nil {
		return fault.New(fault.InvalidRequest, "%s", explain(body, into, err))
	}
	// Once it is decoded, a field that was null or empty looks like one that was left out.
	if strict, ok := into.(interface{ CheckJSON(body []byte) error }); ok {
		return strict.CheckJSON(body)
	}
	return nil
}

var errTrailing = errors.New("more follows its first value")

func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errTrailing
	}
	return nil
}

// explain words an error of encoding/json for a caller, with its place.
func explain(body []byte, into any, err error) string {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := body[:min(max(int(e.Offset)-1, 0), len(body))]
		line, column := 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n')
		return fmt.Sprintf("the body is not valid JSON at line %d, column %d: %v", line, column, e)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Sprintf("the body is not valid JSON: it breaks off after %d bytes", len(body))
	case errors.Is(err, errTrailing):
		return "the body is not valid JSON: " + err.Error()
	}
	path, inner := jsonplace.Find(body, into, decodeStrictly)
	err = cmp.Or(inner, err)
	place := func(path string) string {
		if path == "" {
			return "the body"
		}
		return fmt.Sprintf("the field %.200q", path)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%s must be %s, and is a JSON %.40s", place(strings.Trim(path+"."+e.Field, ".")), jsonKind(e.Type), e.Value)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Sprintf("%s has an unknown field %.80s", place(path), name)
	}
	if path == "" {
		return fmt.Sprintf("the body cannot be read: %.300v", err)
	}
	return fmt.Sprintf("%s: %.300v", place(path), err)
}

func jsonKind(t reflect.Type) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := t.Kind()
	switch {
	case kind == reflect.String || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice:
		return "a list"
	case kind == reflect.Struct || kind == reflect.Map:
		return "an object"
	default:
		return "a whole number"
	}
}
