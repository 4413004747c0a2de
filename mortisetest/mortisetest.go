// Package mortisetest runs the real engine in a test, on a database of its own
// and a virtual clock. A timer of three days then takes a millisecond, and no
// test needs a sleep:
//
//	engine := mortisetest.New(t)
//	// Deploy, register handlers and start an instance, as in production.
//	engine.Advance(72 * time.Hour)
//	// Every timer of those three days has fired, and its handlers have finished.
package mortisetest

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// Engine is an engine that lasts as long as its test. It has all that a
// [mortise.Engine] has, and is a [mortise.Host]. Its own methods fail the test in
// place of returning an error.
type Engine struct {
	*mortise.Engine
	t     testing.TB
	clock *engine.Virtual
}

// New starts an engine on an empty SQLite database. Its clock stands at midnight
// UTC on 1 January 2026.
func New(t testing.TB, options ...mortise.Option) *Engine {
	t.Helper()
	store, err := sqlite.Open(t.Context(), ":memory:")
	if err != nil {
		t.Fatalf("mortisetest: %v", err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Errorf("mortisetest: %v", err)
		}
	})
	return NewOn(t, store, options...)
}

// NewOn is New on a store of your own, for a test that also uses your tables.
// The store stays open.
func NewOn(t testing.TB, store mortise.Store, options ...mortise.Option) *Engine {
	t.Helper()
	clock := &engine.Virtual{VirtualClock: engine.NewVirtualClock(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)), Ages: true}
	public, err := mortise.New(t.Context(), store, append([]mortise.Option{clock.Attach, engine.ForTests}, options...)...)
	if err != nil {
		t.Fatalf("mortisetest: %v", err)
	}
	e := &Engine{Engine: public, t: t, clock: clock}
	t.Cleanup(func() { e.check(public.Close()) })
	return e
}

// Now returns the engine's time.
func (e *Engine) Now() time.Time { return e.clock.Now() }

// Advance moves the clock by d, through each timer and retry that falls due on
// the way. It returns when their handlers have finished, so Advance(0) waits for
// the engine to come to rest. By then, retention has deleted what is old enough,
// and idempotency keys of more than a day ago are forgotten.
func (e *Engine) Advance(d time.Duration) {
	e.t.Helper()
	e.check(e.clock.Advance(e.t.Context(), d))
}

// Downtime moves the clock by d at once, as if the engine had been off, and
// returns when it has caught up.
func (e *Engine) Downtime(d time.Duration) {
	e.t.Helper()
	e.check(e.clock.Jump(e.t.Context(), d))
}

// SetTime sets the clock, forwards or back. Call it before you deploy.
func (e *Engine) SetTime(t time.Time) { e.clock.Set(t) }

func (e *Engine) check(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatalf("mortisetest: %v", err)
	}
}
