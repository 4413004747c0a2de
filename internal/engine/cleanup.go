package engine

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/documents"
	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/export"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/store"
)

// cleanups lists how each package lets go of an ended instance, for retention and for erasure.
// TestEveryTableIsCleanedUp fails for a table that is missing here.
func (e *Engine) cleanups() []step.Cleanup {
	return slices.Concat(
		step.Cleanups(),
		tasks.Cleanups(),
		[]step.Cleanup{instances.Cleanup(), documents.Cleanup(), events.Cleanup(), functions.Cleanup(), messages.Cleanup(), bulk.Cleanup(), export.Cleanup()},
		[]step.Cleanup{e.Search.Cleanup()}, // must be last
	)
}

// Erased ends an erasure in a tenant, once its records are deleted and its events are marked.
func (e *Engine) Erased(ctx context.Context, tenant string) error {
	err := e.deliverer.ClearMarked(ctx, tenant)
	e.emptyLog(ctx)
	return err
}

// erasureSweepers finish what a node has left undone, or had to leave for later.
func (e *Engine) erasureSweepers() []retention.Sweeper {
	return []retention.Sweeper{
		func(ctx context.Context, share store.Share) (bool, error) {
			return false, erase.Sweep(ctx, e.Runner, share)
		},
		func(ctx context.Context, share store.Share) (bool, error) {
			return false, e.resources.SweepErasures(ctx, share, e.Erased)
		},
		func(ctx context.Context, share store.Share) (bool, error) {
			return false, events.SweepMarked(ctx, e.Runner, share, e.emptyLog)
		},
	}
}
