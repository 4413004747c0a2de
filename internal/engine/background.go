package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

func (e *Engine) startBackground() {
	e.HoldShare()
	e.Background.Go(e.scheduler.Watch)
	e.Background.Go(e.deliverer.Watch)
	e.Background.Go(e.shareWorkers)
	e.Background.Go(e.Search.Watch)
	context.AfterFunc(e.Lifetime, erase.Follow(e.Runner))
	e.Background.Go(func() { bulk.Watch(e.Runner, e.Search) })
	// Each has its own goroutine, because under steady load one may never run dry.
	for _, sweep := range e.sweepers {
		e.Background.Go(func() {
			for e.Sleep(e.Lifetime, nil, step.SweepInterval) {
				if err := sweep.Exhaust(e.Lifetime, e.Share); err != nil && e.Lifetime.Err() == nil {
					e.Logger.Warn("a sweep failed, and will be tried again", "error", err)
				}
			}
		})
	}
}

// Settle does everything that is due at the present time, and returns when this
// node's handlers have finished and nothing is left. It is what makes a test on a
// virtual clock need no sleeps.
func (e *Engine) Settle(ctx context.Context) error {
	for {
		before := e.Changes.Load()
		moved, err := e.Tick(ctx)
		if err != nil {
			return err
		}
		if err := e.Dispatcher.Tick(ctx); err != nil {
			return err
		}
		if !moved && e.Changes.Load() == before {
			return nil
		}
	}
}

// Tick does one round of the background work, and reports whether there was any.
func (e *Engine) Tick(ctx context.Context) (moved bool, err error) {
	done, dueErr := e.scheduler.Tick(ctx)
	delivered, deliverErr := e.deliverer.Tick(ctx)
	operated, err := bulk.Tick(ctx, e.Runner, e.Search, store.AllPartitions())
	return done || delivered || operated, cmp.Or(dueErr, deliverErr, err)
}

// Sweep runs each sweeper until it finds no more, as the background work does.
func (e *Engine) Sweep(ctx context.Context) error {
	for _, sweep := range e.sweepers {
		if err := sweep.Exhaust(ctx, store.AllPartitions); err != nil {
			return err
		}
	}
	return nil
}

// NextDue returns the next time after now at which Settle would have something
// to do, or false if there is none.
func (e *Engine) NextDue(ctx context.Context) (time.Time, bool, error) {
	now := e.Clock().UnixMilli()
	work, err := e.scheduler.Next(ctx)
	if err != nil {
		return time.Time{}, false, err
	}
	if work != 0 {
		work = max(work, now+1)
	}
	job, err := e.Dispatcher.Next(ctx, now)
	next := step.Earliest(work, job)
	return time.UnixMilli(next).UTC(), next != 0 && err == nil, err
}
