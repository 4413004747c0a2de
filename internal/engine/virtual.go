package engine

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/store"
)

// VirtualClock is a time that moves only when told to. Several engines may share one,
// and it is safe for concurrent use.
type VirtualClock struct{ now atomic.Pointer[time.Time] }

// NewVirtualClock returns a clock that stands at t.
func NewVirtualClock(t time.Time) *VirtualClock {
	c := &VirtualClock{}
	c.Set(t)
	return c
}

// Now returns the clock's time.
func (c *VirtualClock) Now() time.Time { return *c.now.Load() }

// Set moves the clock, and fires no timer.
func (c *VirtualClock) Set(t time.Time) { c.now.Store(new(t.UTC())) }

// Manual is the option for an engine that does nothing in the background, so
// that everything happens in a fixed order, within calls and Settle.
func Manual(s *Settings) { s.Manual = true }

// Virtual moves one engine through time on a VirtualClock:
//
//	clock := &engine.Virtual{VirtualClock: engine.NewVirtualClock(start)}
//	e, err := mortise.New(ctx, store, clock.Attach)
//	err = clock.Advance(ctx, time.Hour)
type Virtual struct {
	*VirtualClock
	// Core is the engine that was started with Attach.
	Core *Engine
	// Ages has retention and expiry keep up with the clock, as they do in the background on a real one.
	Ages  bool
	swept time.Time
}

// Attach is the option that puts an engine on v's clock.
func (v *Virtual) Attach(s *Settings) {
	s.Now, s.Inspect = v.Now, func(core *Engine) {
		v.Core = core
		core.DB.UseClock(v.Now)
	}
}

// Advance moves the clock by d, and stops to settle at each time on the way at
// which something is due.
func (v *Virtual) Advance(ctx context.Context, d time.Duration) error {
	return v.AdvanceTo(ctx, v.Now().Add(d))
}

// AdvanceTo is Advance up to a given time.
func (v *Virtual) AdvanceTo(ctx context.Context, end time.Time) error {
	for {
		if err := v.settle(jobs.Until(ctx, end), !v.Now().Before(end)); err != nil || !v.Now().Before(end) {
			return err
		}
		next, found, err := v.Core.NextDue(ctx)
		if err != nil {
			return err
		}
		if !found || next.After(end) {
			next = end
		}
		v.Set(next)
	}
}

// Jump moves the clock by d at once, as if the engine had been off, and settles.
func (v *Virtual) Jump(ctx context.Context, d time.Duration) error {
	v.Set(v.Now().Add(d))
	return v.settle(jobs.Until(ctx, v.Now()), true)
}

// sweepInterval is how stale a sweep may be on the way to a time. A sweep at each stop
// would make a fast timer costly.
const sweepInterval = 15 * time.Minute

// settle sweeps before the work that is due, so that handlers find what has expired gone. At the
// last stop it sweeps afterwards.
func (v *Virtual) settle(ctx context.Context, last bool) error {
	if now := v.Now(); v.Ages && now.Sub(v.swept).Abs() >= sweepInterval {
		if err := v.sweep(ctx); err != nil {
			return err
		}
	}
	if err := v.Core.Settle(ctx); err != nil || !v.Ages || !last {
		return err
	}
	return v.sweep(ctx)
}

func (v *Virtual) sweep(ctx context.Context) error {
	v.swept = v.Now()
	for attempt := 0; ; attempt++ {
		// The engine's background work may be sweeping too.
		if err := v.Core.Sweep(ctx); !store.IsConflict(err) || attempt == 10 {
			return err
		}
	}
}
