package engine

import "runtime"

// GrowStack gives a new goroutine a stack that is large enough for a step. Its stack would
// otherwise be copied three times, and deep in the engine, where that takes about a twelfth of
// a call's processor time.
//
//go:noinline
func GrowStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}
