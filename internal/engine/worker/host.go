package worker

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
	// Secrets names those that it is granted.
	Secrets []string
	// DefaultTimeout, unless it is 0, replaces the package's on a remote host.
	DefaultTimeout time.Duration
	// Declared is nil, or the public type's settings that the host stores for the job type.
	Declared any
	// Do returns the job's result.
	Do func(context.Context, J) (any, error)
	// Outcome says what an error of Do, or its absence, means for the job.
	Outcome func(failure error) Outcome
}

// Outcome is what a host does with a job whose handler has returned.
type Outcome struct {
	Action Action
	// Code and Variables are those of a BPMN error.
	Code      string
	Variables any
	Message   string
	// Backoff is how long the job is kept from workers. After a failure, 0 leaves that to the retry policy.
	Backoff time.Duration
	// AtLeast bounds the engine's choice.
	AtLeast time.Duration
	// Retries sets the tries that are left. Nil spends one.
	Retries *int
}

// Action names the command that stores an Outcome.
type Action int

// The actions.
const (
	Complete Action = iota
	Throw
	Release
	Fail
)

// ResultAs returns a handler's result if it is an R, or points to one. R is the public
// type of a result that says more than variables.
func ResultAs[R any](result any) (R, bool) {
	if pointer, ok := result.(*R); ok && pointer != nil {
		return *pointer, true
	}
	full, ok := result.(R)
	return full, ok
}

// Starter starts a handler, which runs until stop is called.
type Starter[J any] func(Handler[J]) (stop func(context.Context), err error)

// Host is satisfied by a type that embeds a [Starter], and by no type of a user's own.
type Host[J any] interface{ starter() Starter[J] }

func (s Starter[J]) starter() Starter[J] { return s } //nolint:unused // it makes the types that embed it a Host

// Start starts a handler on its host.
func Start[J any](host Host[J], h Handler[J]) (stop func(context.Context), err error) {
	return host.starter()(h)
}
