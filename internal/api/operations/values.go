package operations

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// The media types of bodies and answers.
const (
	JSONType      = "application/json"
	XMLType       = "application/xml"
	MultipartType = "multipart/form-data"
	// LinesType is that of an export, and EventStreamType that of the log as it grows.
	LinesType       = "application/jsonl"
	EventStreamType = "text/event-stream"
	// ProblemType is that of an Error.
	ProblemType = "application/problem+json"
)

// The headers with which any POST can be repeated safely.
const (
	IdempotencyHeader = "Idempotency-Key"
	// RepeatedHeader is "true" in the answer to a request whose idempotency key was honoured before.
	RepeatedHeader = "Idempotent-Replayed"
)

// Error is a problem as in RFC 9457.
type Error struct {
	Type     string          `json:"type"`
	Title    string          `json:"title"`
	Status   int             `json:"status"`
	Code     fault.Code      `json:"code" doc:"Names the kind of failure, and never changes."`
	Detail   string          `json:"detail"`
	Problems []fault.Problem `json:"problems,omitempty" doc:"The findings in a model or a value."`
}

// Duration is an ISO 8601 duration, such as PT30S.
type Duration time.Duration

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) {
	return []byte(schedule.FormatDuration(time.Duration(d))), nil
}

// UnmarshalText implements encoding.TextUnmarshaler. Empty text is no time.
func (d *Duration) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = 0
		return nil
	}
	parsed, err := schedule.ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}

// OptionalDuration is a Duration for which zero means something else than leaving it out.
type OptionalDuration struct {
	Duration
	given bool
}

// UnmarshalText implements encoding.TextUnmarshaler. Empty text counts as left out.
func (d *OptionalDuration) UnmarshalText(text []byte) error {
	d.given = len(text) > 0
	return d.Duration.UnmarshalText(text)
}

// Text is a string that may also be given as a number. The number keeps all its
// digits, and is written as a model writes it: 42.0 and 4.2e1 are both "42".
type Text string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(t))
	}
	n, err := feel.ParseNumber(string(data))
	if err != nil {
		return errors.New("it must be a string or a number")
	}
	// FEEL reads all exponents beyond 2^29 as one, which would make different keys equal.
	if _, exponent, _ := strings.Cut(n.String(), "e"); len(exponent) > len("+99999999") {
		return errors.New("the number's exponent has more than 8 digits; give it as a string")
	}
	*t = Text(n.String())
	return nil
}

// Count is the size of a list.
type Count struct {
	Count int64 `json:"count"`
}

// List is a list that has no pages.
type List[T any] struct {
	Items []T `json:"items"`
}

func listOf[T any](items []T, err error) (List[T], error) { return List[T]{Items: items}, err }

// Object is a JSON object of a caller's own, such as variables. A client puts in
// whatever the engine takes as variables. A server finds nil or mortise.Variables, the
// text as it was sent.
type Object struct{ Value any }

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) {
	if o.Value == nil {
		return []byte("{}"), nil
	}
	return Marshal(o.Value)
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Object) UnmarshalJSON(data []byte) error {
	o.Value = mortise.Variables(bytes.Clone(data))
	return nil
}

// Marshal returns the JSON of a body. It leaves <, > and & as they are, so that a text
// keeps its size.
func Marshal(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	if inner, ok := errors.AsType[*fault.Error](err); ok && inner.Code == fault.InvalidRequest {
		return nil, inner // that of an Object, which names the caller's own type
	}
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "a %T cannot be written as JSON: %w", value, err)
	}
	return bytes.TrimSuffix(data.Bytes(), []byte("\n")), nil
}
