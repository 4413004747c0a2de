// Package virtual runs the real engine on a clock that moves only when told to.
package virtual

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
)

// Clock is a time that several engines may share. It is safe for concurrent use.
type Clock struct{ now atomic.Pointer[time.Time] }

// NewClock returns a clock that stands at t.
func NewClock(t time.Time) *Clock {
	c := &Clock{}
	c.Set(t)
	return c
}

// Now returns the clock's time.
func (c *Clock) Now() time.Time { return *c.now.Load() }

// Set moves the clock, and does nothing else.
func (c *Clock) Set(t time.Time) { c.now.Store(new(t.UTC())) }

// Engine is an engine on a Clock.
type Engine struct {
	*mortise.Engine
	*Clock
	Core *engine.Engine
}

// Manual is the option for an engine that does nothing in the background, so
// that all happens in a fixed order, within calls and Settle.
func Manual(s *engine.Settings) { s.Manual = true }

// New starts an engine on clock.
func New(ctx context.Context, store mortise.Store, clock *Clock, options ...mortise.Option) (_ *Engine, err error) {
	e := &Engine{Clock: clock}
	onClock := func(s *engine.Settings) {
		s.Now, s.Inspect = clock.Now, func(core *engine.Engine) { e.Core = core }
	}
	if e.Engine, err = mortise.New(ctx, store, append([]mortise.Option{onClock}, options...)...); err != nil {
		return nil, err
	}
	return e, nil
}

// Advance moves the clock by d, and stops to settle at each time on the way at
// which something is due.
func (e *Engine) Advance(ctx context.Context, d time.Duration) error {
	return e.AdvanceTo(ctx, e.Now().Add(d))
}

// AdvanceTo is Advance up to a given time.
func (e *Engine) AdvanceTo(ctx context.Context, end time.Time) error {
	for {
		if err := e.Settle(ctx); err != nil || !e.Now().Before(end) {
			return err
		}
		next, found, err := e.Core.NextDue(ctx)
		if err != nil {
			return err
		}
		if !found || next.After(end) {
			next = end
		}
		e.Set(next)
	}
}

// Jump moves the clock by d at once, as if the engine had been off, and settles.
func (e *Engine) Jump(ctx context.Context, d time.Duration) error {
	e.Set(e.Now().Add(d))
	return e.Settle(ctx)
}
