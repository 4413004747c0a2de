package camunda

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
)

// KeyCommand is a request that needs only the key of its record.
type KeyCommand struct {
	Key mortise.Key `json:"-"`
	Reference
}

// Reference is a number by which a client recognises its command. It ends the target of
// the command's entry in the audit trail.
type Reference struct {
	OperationReference number64 `json:"operationReference"`
}

// ReferenceOf returns the Reference with a number, of which 0 means none.
func ReferenceOf(n int64) Reference { return Reference{number64(n)} }

func (r Reference) auditSuffix() string {
	if r.OperationReference == 0 || r.OperationReference == -1 {
		return ""
	}
	return "?operationReference=" + strconv.FormatInt(int64(r.OperationReference), 10)
}

func isEmpty(data []byte) bool {
	compact := string(bytes.Join(bytes.Fields(data), nil))
	return compact == "null" || compact == "[]" || compact == `""`
}

// number64 is a whole number that clients write as a number or as a string, depending
// on their version and on whether they validate.
type number64 int64

func (n *number64) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	value, err := strconv.ParseInt(strings.Trim(string(data), `"`), 10, 64)
	if err != nil {
		return wrongType[number64]()
	}
	*n = number64(value)
	return nil
}

// OptionalKey is a key in a request. Both 0 and -1 mean that there is none.
type OptionalKey int64

// UnmarshalJSON takes a number or a string.
func (k *OptionalKey) UnmarshalJSON(data []byte) error { return (*number64)(k).UnmarshalJSON(data) }

func (k OptionalKey) key() mortise.Key {
	if k == -1 {
		return 0
	}
	return mortise.Key(k)
}

// PlaceholderKey is for an answer in which clients expect the key of a record that
// Mortise does not keep. It is random, and larger than every real key.
func PlaceholderKey() mortise.Key { return 1<<62 | mortise.Key(rand.Int64N(1<<62)) }

// Milliseconds is a length of time.
type Milliseconds int64

// UnmarshalJSON takes a number or a string.
func (m *Milliseconds) UnmarshalJSON(data []byte) error { return (*number64)(m).UnmarshalJSON(data) }

// duration is at most about 146 years, so that a client's "for ever" does not overflow.
func (m Milliseconds) duration() time.Duration {
	const most = math.MaxInt64 / 2 / Milliseconds(time.Millisecond)
	return time.Duration(max(min(m, most), -most)) * time.Millisecond
}

// Variables is a JSON object, kept as text so that its numbers keep their digits.
type Variables []byte

// UnmarshalJSON takes an object or null.
func (v *Variables) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '{':
		*v = bytes.Clone(data)
	case 'n':
	default:
		return wrongType[Variables]()
	}
	return nil
}

func (v Variables) value() mortise.Variables { return mortise.Variables(v) }

// byName splits variables into the JSON of each.
func byName(v mortise.Variables) (values map[string]json.RawMessage, err error) {
	err = v.Decode(&values)
	return values, err
}

// Date is a date and time. The zero value means that there is none.
type Date time.Time

// UnmarshalJSON takes the empty string as no date.
func (d *Date) UnmarshalJSON(data []byte) error {
	if string(data) == `""` {
		return nil
	}
	if err := (*time.Time)(d).UnmarshalJSON(data); err != nil {
		return wrongType[Date]()
	}
	return nil
}

// mapped converts each item. It never returns nil, which would be null in an answer.
func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
