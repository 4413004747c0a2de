package seam

import (
	"context"
	"time"
)

// Handler is a handler with its options. J is the public type of a job, which this
// package cannot import.
type Handler[J any] struct {
	Type        string
	Concurrency int
	Lease       time.Duration
	// Variables is nil for all of them.
	Variables []string
	// Do returns the job's result.
	Do func(context.Context, J) (any, error)
}

// Work starts a handler, which runs until stop is called.
type Work[J any] func(Handler[J]) (stop func(context.Context), err error)

// Host is satisfied by a type that embeds a [Work], and by no type of a user's own.
type Host[J any] interface{ starter() Work[J] }

func (w Work[J]) starter() Work[J] { return w } //nolint:unused // it makes the types that embed it a Host

// Start starts a handler on its host.
func Start[J any](host Host[J], h Handler[J]) (stop func(context.Context), err error) {
	return host.starter()(h)
}
