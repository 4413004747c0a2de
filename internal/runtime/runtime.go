package runtime

import (
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
)

// arrival returns a number that orders records by creation: the time in
// microseconds, made distinct on this node.
func (n *node) arrival(now time.Time) int64 {
	for {
		last := n.arrivals.Load()
		if next := max(last+1, now.UnixMicro()); n.arrivals.CompareAndSwap(last, next) {
			return next
		}
	}
}

// parseVariables checks a caller's variables: a JSON object, or nothing.
func (n *node) parseVariables(data []byte) (*feel.Context, error) {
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

// millisUp rounds up, so that nothing stored as due at t happens before t.
func millisUp(t time.Time) int64 {
	return t.Add(time.Millisecond - 1).UnixMilli()
}

// millis is 0 for the zero time.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
