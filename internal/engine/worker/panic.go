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

// typeOf returns the type of a panic's value.
func typeOf(v any) string {
	if repeated, ok := v.(*Panic); ok {
		v = repeated.Value
	}
	return fmt.Sprintf("%T", v)
}

// stackOf returns the stack in which a panic began. Call it in the function that has recovered v.
func stackOf(v any) string {
	if repeated, ok := v.(*Panic); ok {
		return string(repeated.Stack)
	}
	return string(debug.Stack())
}
