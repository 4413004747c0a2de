package search

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// gatherFor is how long changes gather, so that a short instance is read once, after its end.
	gatherFor = 250 * time.Millisecond
	// roundEntries is how much of the outbox is read at once.
	roundEntries = 1024
	// A commit of the projector holds up others, so it ends at about these sizes.
	pieceInstances = 256
	pieceBytes     = 2 << 20
	// Once the projector is allowedLag behind, a start waits for a twentieth of the excess.
	allowedLag    = 3 * time.Second
	maxStartDelay = time.Second
)

// Watch projects this node's share of the changes, until the node drains.
func (x *Index) Watch() {
	defer x.startDelay.Store(0)
	for wait := gatherFor; x.Sleep(x.Lifetime, nil, wait); {
		busy, err := x.round(x.Draining, x.Share(), time.Now)
		if err != nil && x.Draining.Err() == nil {
			x.Logger.Warn("changes could not be made searchable, and will be tried again", "error", err)
		}
		wait = step.PollInterval
		if busy && err == nil {
			wait = gatherFor
		} else {
			x.dropBuffers()
		}
	}
}

// round handles what has gathered since the last one began, so its length is the projector's lag.
func (x *Index) round(ctx context.Context, share store.Share, now func() time.Time) (busy bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, step.RoundLimit)
	defer cancel()
	began := now()
	if share.First == share.End {
		return true, nil
	}
	busy, err = x.drain(ctx, share, func() { x.startDelay.Store(max(x.startDelay.Load(), delayFor(now().Sub(began)))) })
	x.startDelay.Store(0)
	if err != nil && ctx.Err() == nil { // a projector that is broken must not stop the work as well
		return busy, err
	}
	x.startDelay.Store(delayFor(now().Sub(began)))
	if share.Has(0) && !x.backfilled.Load() {
		return true, x.backfillFor(ctx, time.Second)
	}
	return busy, err
}

func delayFor(lag time.Duration) int64 { return int64(min(max(lag-allowedLag, 0)/20, maxStartDelay)) }

// Pace slows a start while the projector is far behind, so that its lag does not grow without bound.
// It does not slow a lent transaction, which may hold what the projector waits for.
func (x *Index) Pace(ctx context.Context, c store.Conn) error {
	if delay := x.startDelay.Load(); delay > 0 && !c.Lent() {
		return sleep.For(ctx, time.Duration(delay))
	}
	return nil
}

// drain handles all of a share's entries that are in the outbox now, and reports whether there
// were any. It calls progress, unless that is nil, after each commit.
func (x *Index) drain(ctx context.Context, share store.Share, progress func()) (found bool, err error) {
	q := store.Query{Where: []store.Cond{store.Tenant(store.Cluster), share.Cond()}, Order: store.Desc("time")}
	newest, err := store.Outbox.First(ctx, x.Conn, q)
	if newest == nil {
		return false, err
	}
	q.Where, q.Order, q.Limit = append(q.Where, store.Le("time", newest.Time)), store.Asc("time"), roundEntries
	for attempt, overwrite := 0, false; ; {
		all, err := x.handleOldest(ctx, q, overwrite, progress)
		switch {
		case store.IsConflict(err): // another node has done some of it
			all, err, attempt = false, store.Backoff(ctx, x.Conn, attempt), attempt+1
		case err != nil && ctx.Err() == nil && fault.CodeOf(err) == fault.Internal && !overwrite:
			// A new row's terms are there already if somebody has deleted the row by hand.
			all, err, overwrite = false, nil, true
		}
		if all || err != nil {
			return true, err
		}
	}
}

// handleOldest handles the entries that q selects, and reports whether no more are left.
// With overwrite, it does not take for granted that a new row has no terms.
func (x *Index) handleOldest(ctx context.Context, q store.Query, overwrite bool, progress func()) (all bool, err error) {
	if err := take(ctx, x.projecting); err != nil {
		return false, err
	}
	defer func() { <-x.projecting }()
	entries, err := store.Outbox.Find(ctx, x.Conn, q)
	if err != nil {
		return false, err
	}
	byHome, layout := map[int64][]*store.OutboxEntry{}, x.Conn.Layout()
	for _, e := range entries {
		home := x.home(layout, e.Partition)
		byHome[home] = append(byHome[home], e)
	}
	// An instance that is read from now on has all the changes that these entries announce.
	done := map[store.Mark]bool{}
	for _, home := range slices.Sorted(maps.Keys(byHome)) {
		for left := byHome[home]; len(left) > 0; {
			if left, err = x.handlePiece(ctx, home, left, done, overwrite); err != nil {
				return false, err
			}
			if progress != nil {
				progress()
			}
		}
	}
	return len(entries) < q.Limit, nil
}

// home returns the first of this node's partitions that lies with the given one.
func (x *Index) home(layout *store.Layout, partition int64) int64 {
	for i := range int64(store.Partitions) {
		own := (x.Share().First + i) % store.Partitions
		if layout == nil || layout[own] == layout[partition] {
			return own
		}
	}
	return partition
}

// handlePiece makes one commit for the first entries, and returns those that are left.
//
// The commit deletes the entries and rewrites each row on condition of their revisions. So of two nodes
// that do the same work, one meets a conflict. It writes no record that a step reads.
func (x *Index) handlePiece(ctx context.Context, home int64, entries []*store.OutboxEntry, done map[store.Mark]bool, overwrite bool) (left []*store.OutboxEntry, err error) {
	var named [][]store.Mark
	wanted := map[store.Mark]bool{}
	for len(named) < len(entries) && len(wanted) < pieceInstances {
		marks, err := entries[len(named)].Marks()
		if err != nil {
			x.Logger.Error("some changes cannot be made searchable; rebuild the search", "error", err)
		}
		named = append(named, marks)
		for _, m := range marks {
			if !done[m] {
				wanted[m] = true
			}
		}
	}
	defer x.releaseDecoded()
	p := &piece{Index: x, ctx: ctx, batch: x.Conn.Begin(), done: done, overwrite: overwrite}
	if err := p.project(wanted); err != nil {
		return nil, err
	}
	for i := 0; i < len(x.hooks) && len(p.changes) > 0; i++ {
		if err := x.hooks[i](ctx, p.batch, home, p.changes); err != nil {
			return nil, err
		}
	}
	for i, marks := range named {
		marks = slices.DeleteFunc(marks, func(m store.Mark) bool { return done[m] })
		if len(marks) == 0 {
			store.Outbox.Delete(p.batch, entries[i])
			continue
		}
		entries[i].SetMarks(marks)
		store.Outbox.Replace(p.batch, entries[i])
		left = append(left, entries[i])
	}
	return append(left, entries[len(named):]...), x.Conn.Commit(ctx, p.batch)
}

// releaseDecoded keeps the buffers for the next piece, without their values, unless they have grown large.
func (x *Index) releaseDecoded() {
	clear(x.decoded)
	clear(x.entries)
	x.decoded, x.entries = x.decoded[:0], x.entries[:0]
	if cap(x.decoded) > 2*pieceEntries {
		x.decoded, x.entries = nil, nil
	}
}

// dropBuffers gives their memory back, for a node that has fallen idle.
func (x *Index) dropBuffers() {
	select {
	case x.projecting <- struct{}{}:
		x.decoded, x.entries = nil, nil
		<-x.projecting
	default:
	}
}
