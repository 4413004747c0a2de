package search

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

func (x *Index) AddHook(h Hook) { x.hooks = append(x.hooks, h) }

// SetWindows lets a few instances take a walk through all its rounds.
func (x *Index) SetWindows(first, most int) { x.firstWindow, x.maxWindow = first, most }

func (x *Index) SetTimeLimit(d time.Duration) { x.timeLimit = d }

func (x *Index) SetBackfillHelp(d time.Duration) { x.backfillHelp = d }

// Round is one round of the background work, which tells its length by now.
func (x *Index) Round(ctx context.Context, now func() time.Time) error {
	_, err := x.round(ctx, store.AllPartitions(), now)
	return err
}

// HandleUpTo handles only the outbox's entries up to a time.
func HandleUpTo(ctx context.Context, x *Index, time int64) error {
	_, err := x.handleOldest(ctx, store.Query{Where: []store.Cond{store.Tenant(store.Cluster), store.Le("time", time)}, Limit: roundEntries}, false, nil)
	return err
}
