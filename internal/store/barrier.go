package store

import (
	"context"
	"errors"
	"slices"
	"time"
)

// slotCount is high enough that lent transactions rarely share a slot on a
// database whose only lock is exclusive.
const slotCount = 256

// slotRecord stands in for a lane's record in the transactions that run on no
// lane: lent ones, which may stay open for long, and edits.
type slotRecord struct {
	Meta
	Slot    int64 `store:"slot,key"`
	Barrier int64 `store:"barrier"`
}

var slots = Declare[slotRecord]("slots")

// slotLock returns the write that makes Barrier wait for r's transaction, or nil
// if r verifies nothing.
func (r *request) slotLock(slot uint32) *Write {
	if !slices.ContainsFunc(r.writes, func(w *Write) bool { return w.Op == Verify }) {
		return nil
	}
	return fixed(Check, slots.Kind, Cluster, int64(slot%slotCount))
}

func (db *DB) slotWrites() []*Write {
	writes := make([]*Write, slotCount)
	mark := db.rev.Add(1) // a write that changes nothing may not lock
	for i := range writes {
		writes[i] = fixed(Put, slots.Kind, Cluster, int64(i), mark)
	}
	return writes
}

// Barrier returns once every transaction on any node that had verified a record
// before the call has ended. Later ones see all that was committed before the
// call. So after a commit that changes a record, and a Barrier, no batch that
// verifies its old revision commits.
//
// It waits for open transactions only, never for a node. If one stays open for
// longer than Options.Patience, the error is fault.StoreUnavailable.
func (db *DB) Barrier(ctx context.Context) error {
	if err := db.enter(); err != nil {
		return err
	}
	defer db.calls.Done()
	deadline := time.Now().Add(db.opts.Patience)
	// A lane that is not in this list commits its record later, and flushes later still.
	all, err := lanes.Find(ctx, db, Query{Where: []Cond{Tenant(Cluster)}, Order: Asc("node", "lane")})
	if err != nil {
		return err
	}
	flushed := map[*Write]int64{}
	var checks []*Write
	for _, l := range all {
		w := fixed(Check, lanes.Kind, Cluster, l.Node, l.Lane)
		checks, flushed[w] = append(checks, w), l.Flush
	}
	// A lane under load is hardly ever free. But once it has committed a flush
	// since the list was read, the one that was under way then has ended.
	movedOn := func(w *Write) bool {
		l, err := lanes.Get(ctx, db, Cluster, w.Key()[1:]...)
		return err == nil && (l == nil || l.Flush != flushed[w])
	}
	if err := db.lockEach(ctx, deadline, checks, movedOn); err != nil {
		return err
	}
	return db.lockEach(ctx, deadline, db.slotWrites(), func(*Write) bool { return false })
}

// lockEach makes each write at some moment, not necessarily all at once, unless
// its record is gone or it becomes needless.
func (db *DB) lockEach(ctx context.Context, deadline time.Time, writes []*Write, needless func(*Write) bool) error {
	for attempt := 0; len(writes) > 0; attempt++ {
		err := db.transact(ctx, func(tx Tx) error { return tx.Apply(ctx, writes) })
		_, atBegin := errors.AsType[*beginError](err)
		half := len(writes) / 2
		switch {
		case !errors.Is(err, ErrBusy) && !IsConflict(err) && !isUnknown(err):
			return err
		case half > 0 && !atBegin && !isUnknown(err):
			if err := db.lockEach(ctx, deadline, writes[:half], needless); err != nil {
				return err
			}
			writes = writes[half:]
		case half == 0 && (IsConflict(err) || needless(writes[0])):
			return nil
		case time.Now().After(deadline):
			return notWritten(unavailable(err))
		default:
			if err := backOff(ctx, attempt); err != nil {
				return err
			}
		}
	}
	return nil
}
