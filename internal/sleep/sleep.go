// Package sleep waits for a time, or until a context ends.
package sleep

import (
	"context"
	"math/rand/v2"
	"time"
)

// For waits for d. If ctx ends first, it returns the context's error.
func For(ctx context.Context, d time.Duration) error {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Jitter waits for a random time, so that writers that collided do not collide
// again. The bound is 250 µs for attempt 0, and doubles with each attempt up to 32 ms.
func Jitter(ctx context.Context, attempt int) error {
	return For(ctx, rand.N(250*time.Microsecond<<min(attempt, 7)))
}
