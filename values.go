package mortise

import (
	"bytes"
	"encoding/json"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Key identifies an instance, token, job, task, incident or version. Keys are
// positive and imply no order. In JSON they are strings.
type Key int64

// ParseKey reads a key's text.
func ParseKey(text string) (Key, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n <= 0 {
		return 0, fault.New(fault.InvalidRequest, "%q is not a key, which is a positive whole number", text)
	}
	return Key(n), nil
}

func (k Key) String() string { return strconv.FormatInt(int64(k), 10) }

// MarshalText implements encoding.TextMarshaler.
func (k Key) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(k), 10), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It reads "0" as no key.
func (k *Key) UnmarshalText(text []byte) (err error) {
	*k = 0
	if string(text) != "0" {
		*k, err = ParseKey(string(text))
	}
	return err
}

// Variables is a JSON object, whose numbers keep all their digits.
//
// Wherever a call takes variables as `any`, it takes nil, Variables,
// json.RawMessage, or anything that encoding/json writes as an object.
type Variables []byte

// Decode stores the variables in a struct or map, as encoding/json does. A number
// in an `any` becomes a json.Number, which loses no digits.
func (v Variables) Decode(into any) error {
	decoder := json.NewDecoder(bytes.NewReader(v.object()))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func (v Variables) object() []byte {
	if len(v) == 0 {
		return []byte("{}")
	}
	return v
}

func (v Variables) String() string { return string(v.object()) }

// MarshalJSON implements json.Marshaler.
func (v Variables) MarshalJSON() ([]byte, error) { return v.object(), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (v *Variables) UnmarshalJSON(data []byte) error {
	*v = bytes.Clone(data)
	return nil
}

// isDamaged reports whether stored JSON can no longer be read. It would spoil a whole list.
func isDamaged(stored []byte) bool { return len(stored) > 0 && !json.Valid(stored) }

// encode returns the JSON of a caller's value. The engine checks it later.
func encode(value any) ([]byte, error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case Variables:
		return v, nil
	case json.RawMessage:
		return v, nil
	}
	data, err := json.Marshal(value)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "a %T cannot be written as JSON: %w", value, err)
	}
	return data, nil
}

// Paging selects one page of a list.
type Paging struct {
	// Limit is 50 if it is 0, and at most 500.
	Limit int
	// Cursor is the Next of the previous page.
	Cursor string
}

// Page is one page of a list.
type Page[T any] struct {
	Items []T `json:"items"`
	// Next is the cursor of the following page, and empty on the last.
	Next string `json:"next,omitempty"`
}

func pageOf[R, T any](records []R, next string, err error, view func(R) T) (Page[T], error) {
	if err != nil {
		return Page[T]{}, err
	}
	return Page[T]{Items: mapped(records, view), Next: next}, nil
}

// mapped never returns nil, so that an empty list is [] in JSON.
func mapped[R, T any](records []R, view func(R) T) []T {
	items := make([]T, len(records))
	for i, rec := range records {
		items[i] = view(rec)
	}
	return items
}

// timeOf reads a stored time, where 0 means none.
func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

func headersOf(stored []byte) map[string]string {
	headers := map[string]string{}
	if len(stored) > 0 {
		_ = json.Unmarshal(stored, &headers) // the engine wrote them
	}
	return headers
}
