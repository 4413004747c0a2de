// Package search answers questions about instances and their past.
//
// A step writes one compact record, and a mark in the store's outbox. A projector follows
// the outbox, and turns each instance's state and new history entries into rows that are
// made for searching (projector.go, project.go). A query first has the projector catch up, and
// then picks the index that gives it a page soonest (filter.go, sources.go, find.go).
package search

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// timeLimit bounds a search, with its waits for a turn and for the projector.
const timeLimit = 30 * time.Second

// Index is a node's projector, and its way to the rows.
type Index struct {
	*step.Runner
	hooks []Hook
	// projecting is held by the one goroutine that projects.
	projecting chan struct{}
	// decoded and entries are that goroutine's buffers for a piece's entries, which are large.
	decoded []step.Entry
	entries []Entry
	// usualSize is what its latest instances have added to their piece, on average.
	usualSize int
	searching *turns
	// backfilled is set once every older instance is known to have been marked.
	backfilled atomic.Bool
	// startDelay is what each start waits, in nanoseconds.
	startDelay atomic.Int64

	// Tests set these lower.
	timeLimit, backfillHelp time.Duration
	firstWindow, maxWindow  int
}

// Hook adds writes of its own to a batch of the projector, and so sees each history entry exactly
// once. It runs again after a conflict. The partition is one of this node's, on the
// shard of the instances, so that records which are kept for it meet no other writer.
type Hook func(ctx context.Context, b *store.Batch, partition int64, changes []Change) error

// Change is what the projector has learned about one instance.
type Change struct {
	// Standalone, if it is set, is an entry that belongs to no instance, and the other fields are zero.
	Standalone *step.Standalone

	Record *step.Record
	// Before is nil the first time. After shows the instance as ended only with its last entries.
	Before, After *Instance
	// Entries are those that no hook has been given before. They last until the batch has committed.
	Entries []Entry
}

// Entry is a history entry, with what the projector knows about it.
type Entry struct {
	*step.Entry
	// Version is the instance's at the time, and Node the element in it. That is nil for an entry
	// about a flow, and if the version has been deleted.
	Version step.Version
	Node    *bpmn.Element
	// Activated is when the run began that the entry completes or terminates, or 0.
	Activated int64
	// BeginsUndo marks the activation of a workflow function's undo step.
	BeginsUndo bool
}

// New returns a node's index. It does nothing in the background until [Index.Watch] runs.
func New(r *step.Runner, hooks ...Hook) *Index {
	return &Index{
		Runner: r, hooks: hooks, projecting: make(chan struct{}, 1), searching: newTurns(),
		timeLimit: timeLimit, backfillHelp: defaultBackfillHelp, firstWindow: defaultFirstWindow, maxWindow: defaultMaxWindow,
	}
}

// ErrTooSlow is within the error of a search that has reached its time limit.
var ErrTooSlow = errors.New("the search took longer")

// Search calls read once the rows reflect every write that has returned. Its reads use the
// connections that are set aside for searches, and end at the time limit.
func (x *Index) Search(ctx context.Context, tenant string, read func(context.Context) error) error {
	if err := x.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, x.timeLimit, ErrTooSlow)
	defer cancel()
	timedOut := func(err error) bool { return err != nil && errors.Is(context.Cause(ctx), ErrTooSlow) }
	var end func()
	err := x.CaughtUp(ctx)
	if err == nil {
		end, err = x.searching.take(ctx, tenant)
	}
	if timedOut(err) {
		return fault.New(fault.StoreUnavailable, "the search could not begin within %s, because of earlier changes and other searches; try again shortly", x.timeLimit)
	} else if err != nil {
		return err
	}
	defer end()
	err = read(store.ForSearch(ctx))
	if timedOut(err) {
		return fault.New(fault.LimitExceeded, "%w than %s; narrow it, for example by process or by a range of start times", ErrTooSlow, x.timeLimit)
	}
	return err
}

// CaughtUp returns once the rows reflect every write that had returned before the call, on any
// node. It does the work that is left itself. It fails while many instances from before an
// upgrade are unread. Do not call it within a step, which may hold what the projector needs.
func (x *Index) CaughtUp(ctx context.Context) error {
	if err := x.finishBackfill(ctx); err != nil {
		return err
	}
	_, err := x.drain(ctx, store.AllPartitions(), nil)
	return err
}
