package camunda

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/fault"
)

func invalid(format string, args ...any) error {
	return fault.New(fault.InvalidRequest, format, args...)
}

// Unsupported refuses what Camunda has and Mortise does not.
func Unsupported(format string, args ...any) error {
	return invalid("Mortise does not support "+format, args...)
}

// TimeoutError says that a search, or the result that a request waited for, did
// not come in time. Clients expect DEADLINE_EXCEEDED for it, whatever its code.
type TimeoutError struct{ cause error }

func (e *TimeoutError) Error() string { return e.cause.Error() }
func (e *TimeoutError) Unwrap() error { return e.cause }

type existsError struct{ error }

func (e *existsError) Unwrap() error { return e.error }

// AlreadyExists reports whether a request was refused as a duplicate, which clients tell
// apart from other conflicts.
func AlreadyExists(err error) bool {
	_, ok := errors.AsType[*existsError](err)
	return ok || errors.Is(err, fault.DuplicateBusinessID)
}
