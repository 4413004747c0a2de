package commit

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// request is a batch on its way to the database.
type request struct {
	store.Sealed
	ctx context.Context

	// taken is set by the lane that accepts it, or by its caller who leaves first.
	taken    atomic.Bool
	number   int64 // in the order of acceptance
	done     chan error
	deadline time.Time
	// shard is the one that it writes, or store.NoShard, and home a partition there.
	shard int
	home  int64
	// While it is blocked: the head that it waits for, if that is known, and the
	// records that it has marked as locked.
	head  store.RecordID
	marks []store.RecordID
}

// newRequest seals b. It returns a request even with an error.
func newRequest(ctx context.Context, b *store.Batch) (*request, error) {
	sealed, err := b.Seal()
	r := &request{Sealed: sealed, ctx: ctx}
	if err != nil || r.Len() == 0 {
		return r, err
	}
	return r, ctx.Err()
}

// precheck tests the writes' conditions by reading, in a fixed order, so that a
// simulated run repeats.
func precheck(ctx context.Context, r store.Reader, writes []*store.Write) error {
	slices.SortFunc(writes, store.ByKey)
	for _, w := range writes {
		if w.Op == store.Put || w.Op == store.Remove || w.Op == store.InsertFresh {
			continue
		}
		row, found, err := current(ctx, r, w)
		if err != nil {
			return err
		}
		if !w.Holds(row, found) || w.Op == store.ReplaceSnapshot && !reflect.DeepEqual(row.Snapshot, w.Row.Snapshot) {
			return conflictOn(w)
		}
	}
	return nil
}

func current(ctx context.Context, r store.Reader, w *store.Write) (store.Row, bool, error) {
	if w.Op != store.ReplaceSnapshot {
		return r.Get(ctx, w.Kind, w.Key())
	}
	q := store.Query{Kind: w.Kind, Snapshot: true}
	for i, v := range w.Key() {
		q.Where = append(q.Where, store.Cond{Op: store.OpEq, Column: w.Kind.Columns[i].Name, Value: v})
	}
	rows, err := r.Find(ctx, q)
	if len(rows) == 0 {
		return store.Row{}, false, err
	}
	return rows[0], true, err
}

func conflictOn(w *store.Write) error {
	return &store.ConflictError{Writes: []*store.Write{w}, Exact: true}
}

// headError is a failure to lock one tenant's log.
type headError struct {
	tenant string
	error
}

func (e *headError) Unwrap() error { return e.error }

// apply makes the group's writes in tx, in this order:
//
//  1. lock: the write to a lane's or a slot's record.
//  2. The records and the group's entries in the outbox, in key order, which keeps writers from deadlocking.
//  3. The heads of the logs, so that they stay locked for the shortest time.
//  4. The writes that need a position in a log.
//
// Two requests may name the same record only if both make the same check.
func apply(ctx context.Context, tx store.Tx, lock *store.Write, group []*request) error {
	total := 1
	for _, r := range group {
		total += len(r.Writes)
	}
	early := make([]*store.Write, 1, total)
	var appended map[string]int64
	batches := make([]*store.Sealed, len(group))
	for i, r := range group {
		batches[i] = &r.Sealed
		r.VerifyIn(lock.Partition())
		for _, w := range r.Writes {
			if !r.NeedsHead(w) {
				early = append(early, w)
			}
		}
		if len(r.Heads) > 0 && appended == nil {
			appended = map[string]int64{}
		}
		for _, tenant := range r.Heads {
			appended[tenant] += 0
		}
		for _, e := range r.Events {
			appended[e.Tenant()]++
		}
	}
	early = append(early, store.OutboxWrites(batches, time.Now().UnixMicro())...)
	slices.SortFunc(early[1:], store.ByKey)
	early[0] = lock
	// Only the lock has the zero ID, so it is never taken for a duplicate.
	early = slices.CompactFunc(early, func(a, b *store.Write) bool { return a.ID() == b.ID() })
	if err := tx.Apply(ctx, early); err != nil || appended == nil {
		return err
	}
	before := make(map[string]int64, len(appended))
	for _, tenant := range slices.Sorted(maps.Keys(appended)) {
		head, err := tx.Add(ctx, store.Counters(), store.HeadKey(tenant), appended[tenant])
		if err != nil {
			return &headError{tenant, err}
		}
		before[tenant] = head - appended[tenant]
	}
	return tx.Apply(ctx, assignPositions(group, before))
}

// assignPositions numbers the group's events and stamps from the given heads on,
// and returns the writes that had to wait for the heads.
func assignPositions(group []*request, heads map[string]int64) []*store.Write {
	var late []*store.Write
	for _, r := range group {
		r.AssignPositions(heads)
		for _, w := range r.Writes {
			if r.NeedsHead(w) {
				late = append(late, w)
			}
		}
		late = append(late, r.Events...)
	}
	slices.SortFunc(late, store.ByKey)
	return slices.CompactFunc(late, func(a, b *store.Write) bool { return a.Op == store.Verify && a.ID() == b.ID() })
}
