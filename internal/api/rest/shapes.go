package rest

import (
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The structs that inputs embed are exported because huma skips any other.

// InTenant is the input of an operation under T.
type InTenant struct {
	Tenant string `path:"tenant" doc:"A tenant needs no creating." example:"default"`
}

// ByKey is the input of an operation on one record.
type ByKey struct {
	InTenant
	Key mortise.Key `path:"key"`
}

// Paged is the input of a list.
type Paged struct {
	Limit  int    `query:"limit" doc:"50 if left out, and at most 500."`
	Cursor string `query:"cursor" doc:"The next of the previous page."`
}

func (p Paged) paging() mortise.Paging { return mortise.Paging(p) }

// toTenant is the input of an operation under T that has a body.
type toTenant[B any] struct {
	InTenant
	Body B
}

// toKey is the input of an operation on one record that has a body.
type toKey[B any] struct {
	ByKey
	Body B
}

// reply is an answer with a JSON body.
type reply[T any] struct{ Body T }

func answer[T any](body T, err error) (*reply[T], error) { return &reply[T]{body}, err }

// page is the answer of a list.
type page[T any] = reply[mortise.Page[T]]

// none is an answer without a body.
type none struct{}

func done(err error) (*none, error) { return nil, err }

func answerList[T any](items []T, err error) (*reply[operations.List[T]], error) {
	return answer(operations.List[T]{Items: items}, err)
}

func durationParameter(name, text string) (time.Duration, error) {
	var d operations.Duration
	if err := d.UnmarshalText([]byte(text)); err != nil {
		return 0, fault.New(fault.InvalidRequest, "the query parameter %s: %w", name, err)
	}
	return time.Duration(d), nil
}
