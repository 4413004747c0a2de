package worker

import (
	"fmt"
	"runtime/debug"
)

// Panic is a panic that a handler repeats, after it has recovered it in another goroutine.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) String() string { return fmt.Sprint(p.Value) }

// stackOf returns the stack in which a panic began. Call it in the function that has recovered v.
func stackOf(v any) string {
	if repeated, ok := v.(*Panic); ok {
		return string(repeated.Stack)
	}
	return string(debug.Stack())
}
