package grpc

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
)

// The methods below convert one field of a request. They note a fault in x.bad, and go on.

func (x *exchange) refuse(err error) { x.bad = cmp.Or(x.bad, err) }

// variables takes JSON text that is an object, null or empty.
func (x *exchange) variables(text string) camunda.Variables {
	text = strings.TrimSpace(text)
	if text == "" || text == "null" {
		return nil
	}
	data := []byte(text)
	if text[0] != '{' || !json.Valid(data) {
		x.refuse(invalid("the variables must be a JSON object"))
	}
	return data
}

func (x *exchange) key(key int64) mortise.Key {
	if key < 1 {
		x.refuse(invalid("%d is not a key, which is a positive whole number", key))
	}
	return mortise.Key(key)
}

func (x *exchange) date(text *string) *camunda.Date {
	if text == nil {
		return nil
	}
	var date camunda.Date
	if date.UnmarshalJSON([]byte(strconv.Quote(*text))) != nil {
		x.refuse(invalid("%.80q is not a date and time, such as 2030-01-31T12:00:00Z", *text))
	}
	return &date
}

// reference undoes what the wire does to Java's -1, which means none.
func reference(n uint64) camunda.Reference { return camunda.ReferenceOf(int64(n)) }

func keyRequest(x *exchange, in *wire.KeyRequest) camunda.KeyCommand {
	return camunda.KeyCommand{Key: x.key(in.Key), Reference: reference(in.Reference)}
}

func empty(camunda.None) *wire.Empty { return &wire.Empty{} }

// optional returns nil for the zero value.
func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func dateText(t *time.Time) *string {
	if t == nil {
		return nil
	}
	return new(t.Format(time.RFC3339Nano))
}

// object writes a map as JSON, also one that is nil.
func object[V string | json.RawMessage](values map[string]V) string {
	if len(values) == 0 {
		return "{}"
	}
	data, _ := json.Marshal(values) // texts always encode, and so does JSON that was decoded
	return string(data)
}

func mapped[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
