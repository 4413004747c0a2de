package feel

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Error is a failure, or a warning, with its place in the text. It unwraps to a
// fault with the code LimitExceeded or InvalidRequest.
type Error struct {
	Message string
	// Offset counts bytes from 0. Line and Column count from 1, Column in characters.
	Offset, Line, Column int
	code                 fault.Code
}

func newError(code fault.Code, src string, offset int, message string) *Error {
	before := src[:min(offset, len(src))]
	return &Error{
		Message: message,
		Offset:  len(before),
		Line:    strings.Count(before, "\n") + 1,
		Column:  utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
		code:    code,
	}
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s (line %d, column %d)", e.Message, e.Line, e.Column)
}

func (e *Error) Unwrap() error { return fault.New(e.code, "%s", e.Error()) }
