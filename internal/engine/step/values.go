package step

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Arrival returns a number that orders records by creation: the time in
// microseconds, made distinct on this node.
func (n *node) Arrival(now time.Time) int64 {
	for {
		last := n.arrivals.Load()
		if next := max(last+1, now.UnixMicro()); n.arrivals.CompareAndSwap(last, next) {
			return next
		}
	}
}

// ParseVariables checks a caller's variables: a JSON object, or nothing.
func (n *node) ParseVariables(data []byte) (*feel.Context, error) {
	if len(data) == 0 {
		return nil, nil
	}
	if err := n.Limits.Payload("the variables", data); err != nil {
		return nil, err
	}
	value, err := feel.FromJSON(data, n.Limits.Nesting)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the variables are not valid JSON: %w", err)
	}
	variables, isObject := value.(*feel.Context)
	if !isObject && value != nil {
		return nil, fault.New(fault.InvalidRequest, "the variables must be a JSON object, not a %s", feel.TypeName(value))
	}
	return variables, nil
}

// MillisUp rounds up, so that nothing stored as due at t happens before t.
func MillisUp(t time.Time) int64 {
	return t.Add(time.Millisecond - 1).UnixMilli()
}

// Millis is 0 for the zero time.
func Millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// Activation starts one element of an ad-hoc sub-process.
type Activation struct {
	Element   string
	Variables []byte
}

// ParseActivations checks the variables of a caller's activations.
func (r *Runner) ParseActivations(activations []Activation) ([]interpreter.AdHocActivation, error) {
	parsed := make([]interpreter.AdHocActivation, len(activations))
	for i, a := range activations {
		variables, err := r.ParseVariables(a.Variables)
		if err != nil {
			return nil, fmt.Errorf("activate[%d]: %w", i, err)
		}
		parsed[i] = interpreter.AdHocActivation{Element: a.Element, Variables: variables}
	}
	return parsed, nil
}

// maxMessage bounds a stored message, in bytes.
const maxMessage = 4096

// Storable makes a message fit a text column. Refusing it instead would lose the
// failure that it describes.
func Storable(text string) string {
	if len(text) > maxMessage {
		text = text[:maxMessage] + "…"
	}
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}

// StoredVariables reads variables that were checked when they were stored, and
// so are not held to limits that may have been lowered since.
func StoredVariables(data []byte) (*feel.Context, error) {
	if len(data) == 0 {
		return nil, nil
	}
	value, err := feel.FromJSON(data, len(data))
	variables, isObject := value.(*feel.Context)
	if err == nil && !isObject && value != nil {
		err = fmt.Errorf("it is a %s, and not an object", feel.TypeName(value))
	}
	return variables, err
}

// CheckVariables finds damage in the JSON of an instance's variables, which the
// interpreter passes on unread. Such JSON would spoil a whole list or answer.
func CheckVariables(data []byte) error {
	if len(data) > 0 && !json.Valid(data) {
		return fmt.Errorf("%w: a variable is not JSON", interpreter.ErrCorrupt)
	}
	return nil
}

// Earliest returns the earlier of two stored times, where 0 means never.
func Earliest(a, b int64) int64 {
	if a == 0 || b != 0 && b < a {
		return b
	}
	return a
}
