package camunda

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// object is a JSON object in an answer. A field that has no value is left out, since
// few of the clients' schemas allow null.
type object map[string]any

// with sets a field, unless its value is zero.
func (o object) with(name string, value any) object {
	if at, isTime := value.(time.Time); !reflect.ValueOf(value).IsZero() && (!isTime || !at.IsZero()) {
		o[name] = value
	}
	return o
}

// xmlDocument is an answer that is not JSON.
type xmlDocument []byte

// passingKey stands where clients expect the key of a record that Mortise does not
// keep. It lies above every real key.
func passingKey() mortise.Key { return 1<<62 | mortise.Key(rand.Int64N(1<<62)) }

// envelope is what a body may hold besides its variables, in bytes.
const envelope = 64 << 10

func (c *call) body(limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(c.Body, int64(limit)+1))
	if err != nil {
		return nil, invalid("the body broke off: %.200v", err)
	}
	if len(data) > limit {
		return nil, fault.New(fault.LimitExceeded, "the body is larger than the limit of %d bytes", limit)
	}
	return data, nil
}

// decode reads the body, which may be empty.
func (c *call) decode(into any) error {
	data, err := c.body(c.engine.Limits().PayloadBytes + envelope)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return err
	}
	if !utf8.Valid(data) {
		return invalid("the body is not UTF-8")
	}
	return unmarshal("the body", data, into)
}

// unmarshal refuses every field that into does not have.
func unmarshal(what string, data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
			return invalid("%s goes on after its JSON value", what)
		}
		return nil
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if e.Field != "" {
			// The path names embedded structs too, of which clients know nothing.
			what = strconv.Quote(strings.NewReplacer("messageRequest.", "", "corrections.changeset.", "corrections.").Replace(e.Field))
		}
		if e.Type == reflect.TypeFor[refused]() {
			return unsupported("the option %s", what)
		}
		return invalid("%s must be %s", what, expected(e.Type))
	}
	if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return unsupported("the field %.80s in %s", name, what)
	}
	return invalid("%s is not valid JSON: %.200v", what, err)
}

func expected(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[variables]():
		return "an object"
	case reflect.TypeFor[date]():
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

// mismatch is the error to which encoding/json adds the field's name.
func mismatch[T any]() error { return &json.UnmarshalTypeError{Type: reflect.TypeFor[T]()} }

// refused is an option that has no counterpart. Clients send some of those empty
// without being asked, which passes.
type refused struct{}

func (*refused) UnmarshalJSON(data []byte) error {
	switch string(bytes.Join(bytes.Fields(data), nil)) {
	case "null", "[]", `""`:
		return nil
	}
	return mismatch[refused]()
}

// long is a key or a number of milliseconds. Clients write either as a number or as
// a string, depending on their version and on whether they validate.
type long int64

func (n *long) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	value, err := strconv.ParseInt(strings.Trim(string(data), `"`), 10, 64)
	if err != nil {
		return mismatch[long]()
	}
	*n = long(value)
	return nil
}

// key reads -1 as no key, as clients mean it.
func (n long) key() mortise.Key {
	if n == -1 {
		return 0
	}
	return mortise.Key(n)
}

// duration stops at about 146 years, where a client means "for ever".
func (n long) duration() time.Duration {
	const most = math.MaxInt64 / 2 / long(time.Millisecond)
	return time.Duration(max(min(n, most), -most)) * time.Millisecond
}

// variables is a JSON object, kept as text so that its numbers keep their digits.
type variables []byte

func (v *variables) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '{':
		*v = bytes.Clone(data)
	case 'n':
	default:
		return mismatch[variables]()
	}
	return nil
}

func (v variables) value() mortise.Variables { return mortise.Variables(v) }

// byName splits variables into the JSON of each.
func byName(v mortise.Variables) (values map[string]json.RawMessage, err error) {
	err = v.Decode(&values)
	return values, err
}

// date is a moment, or none if it is the empty string.
type date time.Time

func (d *date) UnmarshalJSON(data []byte) error {
	if string(data) != `""` && (*time.Time)(d).UnmarshalJSON(data) != nil {
		return mismatch[date]()
	}
	return nil
}
