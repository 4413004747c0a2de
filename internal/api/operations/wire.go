// Package operations holds the bodies of the HTTP API that the root package has no JSON
// form for. The server and the client share them, so they cannot drift apart.
package operations

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// Headers that describe a key-value entry, whose body is the value alone.
const (
	// OwnerHeader is percent-encoded.
	OwnerHeader   = "Mortise-Owner"
	UpdatedHeader = "Mortise-Updated"
	ExpiresHeader = "Mortise-Expires"
)

// ProblemType is the media type of an Error.
const ProblemType = "application/problem+json"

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
