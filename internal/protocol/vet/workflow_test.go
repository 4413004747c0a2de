package vet_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/mortise-engine/mortise/internal/protocol/vet"
)

// The engine is a stand-in with the same signatures, since the real one takes long to load from source.
const engineSource = `package mortise

import "context"

type Tenant struct{}

func (*Tenant) Cancel(context.Context) error { return nil }

func Workflow[In, Out any](host any, name string, fn func(context.Context, In) (Out, error)) {}
func Step[T any](ctx context.Context, name string, fn func(context.Context) (T, error)) (T, error) { return fn(ctx) }
func First[T any](ctx context.Context, name string, branches ...func(context.Context) (T, error)) {}
func Sleep(ctx context.Context, name string) error { return nil }
`

const helperSource = `package helper

import "time"

func Stamp() int64 { return now().Unix() }
func now() time.Time { return time.Now() }
func Double(n int) int { return 2 * n }
`

const workflowSource = `package app

import (
	"context"
	"maps"
	"math/rand"
	"os"
	"slices"
	"sync"
	"time"

	"example.test/helper"
	"github.com/mortise-engine/mortise"
)

type service struct{ tenant *mortise.Tenant }

func register(s *service) {
	mortise.Workflow(nil, "wrong", s.wrong)
	mortise.Workflow(nil, "right", right)
	mortise.Workflow(nil, "literal", func(context.Context, int) (int, error) {
		return rand.Int(), nil // want "takes a random number .rand.Int. outside a step"
	})
	_ = time.Now()
}

func (s *service) wrong(ctx context.Context, prices map[string]int) (int, error) {
	_ = time.Now() // want "reads the clock .time.Now. outside a step; use mortise.Now"
	time.Sleep(1) // want "waits by the clock"
	_, _ = os.ReadFile("f") // want "does I/O .os.ReadFile."
	_ = s.tenant.Cancel(ctx) // want "does I/O .mortise.Cancel."
	_ = helper.Stamp() // want "calls helper.Stamp, which reads the clock"
	go func() {}() // want "starts a goroutine"
	new(sync.WaitGroup).Go(func() {}) // want "starts a goroutine"
	for name := range prices { // want "goes through a map in its random order"
		_ = name
	}
	_ = slices.Collect(maps.Keys(prices)) // want "goes through a map"
	closure := func() { _ = os.Getenv("A") } // want "does I/O"
	closure()
	recursive(1)
	mortise.First(ctx, "race", func(branch context.Context) (int, error) {
		_ = mortise.Sleep(branch, "right")
		_ = mortise.Sleep(ctx, "wrong") // want "uses the context from outside its branch"
		return rand.Int(), nil // want "takes a random number"
	})
	return mortise.Step(ctx, time.Now().String(), func(context.Context) (int, error) { // want "reads the clock"
		return 0, mortise.Sleep(ctx, "nested") // want "calls Sleep within a step"
	})
}

func recursive(n int) {
	if n > 0 {
		recursive(n - 1)
	}
	_ = time.Since(time.Time{}) // want "reads the clock"
}

func right(ctx context.Context, prices map[string]int) (int, error) {
	_ = slices.Sorted(maps.Keys(prices))
	_ = time.Unix(0, 0).After(time.Time{})
	_ = rand.New(rand.NewSource(1)).Int() + helper.Double(1)
	_ = os.IsNotExist(nil)
	_ = time.Now() //mortise:allow it is only logged
	_, _ = mortise.Step(ctx, "named", effect)
	_, _ = mortise.Step(ctx, "made", effectFor("f"))
	_, _ = wrapped(ctx, func(context.Context) (int, error) { return rand.Int(), nil })
	return mortise.Step(ctx, "literal", func(context.Context) (int, error) {
		go func() {}()
		return int(helper.Stamp()), nil
	})
}

func effect(context.Context) (int, error) { return rand.Int(), nil }

func effectFor(name string) func(context.Context) (int, error) {
	return func(context.Context) (int, error) { return 0, os.Remove(name) }
}

func wrapped(ctx context.Context, fn func(context.Context) (int, error)) (int, error) { return mortise.Step(ctx, "wrapped", fn) }
`

func TestWorkflowFunctionsRepeatThemselves(t *testing.T) {
	dir, cleanup, err := analysistest.WriteFiles(map[string]string{
		"github.com/mortise-engine/mortise/mortise.go": engineSource,
		"example.test/helper/helper.go":                helperSource,
		"example.test/app/app.go":                      workflowSource,
	})
	check(t, err)
	defer cleanup()
	analysistest.Run(t, dir, vet.New(), "example.test/app")
}
