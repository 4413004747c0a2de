package commit

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// slotsEach is the number of slots in a partition. It is high enough that lent
// transactions rarely share one on a database whose only lock is exclusive.
const slotsEach = 4

// slotRecord exists only to be locked. Edits and lent transactions run on no lane,
// so they lock a slot instead of a lane's record, and Barrier waits for that lock.
type slotRecord struct {
	store.Meta
	Partition int64 `store:"partition,key"`
	Slot      int64 `store:"slot,key"`
	Barrier   int64 `store:"barrier"`
}

var slots = store.Declare[slotRecord]("transaction_slots")

// slotLock returns the write that makes Barrier wait for r's transaction. The number
// chooses among the slots that lie on the shard which r writes.
func (db *DB) slotLock(r *request, number uint32) *store.Write {
	layout := db.Layout()
	r.place(layout)
	partition := int64(number / slotsEach % store.Partitions)
	for layout != nil && layout[partition] != layout[r.home] {
		partition = (partition + 1) % store.Partitions
	}
	return db.fixedWrite(store.Check, slots.Kind, store.Cluster, partition, int64(number%slotsEach))
}

func (db *DB) slotWrites(op store.Op) []*store.Write {
	writes := make([]*store.Write, store.Partitions*slotsEach)
	mark := db.rev.Add(1) // a write that changes nothing may not lock
	for i := range int64(len(writes)) {
		writes[i] = db.fixedWrite(op, slots.Kind, store.Cluster, i/slotsEach, i%slotsEach, mark)
	}
	return writes
}

// Barrier implements store.DB. A transaction that verifies a record first locks
// its lane's record or a slot, so Barrier takes each of those locks once. It gives
// up after Options.LockTimeout.
func (db *DB) Barrier(ctx context.Context) error {
	if err := db.beginCall(); err != nil {
		return err
	}
	defer db.calls.Done()
	deadline := time.Now().Add(db.opts.LockTimeout)
	// A lane that is missing here has not sent a flush yet, so there is none to wait for.
	all, err := db.findLanes(ctx)
	if err != nil {
		return err
	}
	flushed := map[*store.Write]int64{}
	var checks []*store.Write
	for _, l := range all {
		w := db.fixedWrite(store.Check, lanes.Kind, lanes.Values(l)...)
		checks, flushed[w] = append(checks, w), l.Flush
	}
	// A lane under load is hardly ever free. But once it has committed a flush
	// since the list was read, the one that was under way then has ended.
	movedOn := func(w *store.Write) bool {
		l, err := lanes.Get(ctx, db, store.Cluster, w.Key()[1:]...)
		return err == nil && (l == nil || l.Flush != flushed[w])
	}
	if err := db.lockEach(ctx, deadline, checks, movedOn); err != nil {
		return err
	}
	return db.lockEach(ctx, deadline, db.slotWrites(store.Replace), func(*store.Write) bool { return false })
}

// lockEach gets the lock of each write's record once, not necessarily all at the
// same time. It skips a record that is gone, or for which skip returns true.
func (db *DB) lockEach(ctx context.Context, deadline time.Time, writes []*store.Write, skip func(*store.Write) bool) error {
	for attempt := 0; len(writes) > 0; attempt++ {
		err := db.transact(ctx, func(tx store.Tx) error { return tx.Apply(ctx, writes) })
		_, atBegin := errors.AsType[*beginError](err)
		half := len(writes) / 2
		switch {
		case !errors.Is(err, store.ErrBusy) && !store.IsConflict(err) && !isUnknown(err):
			return err
		case half > 0 && !atBegin && !isUnknown(err):
			if err := db.lockEach(ctx, deadline, writes[:half], skip); err != nil {
				return err
			}
			writes = writes[half:]
		case half == 0 && (store.IsConflict(err) || skip(writes[0])):
			return nil
		case time.Now().After(deadline):
			return notWritten(unavailable(err))
		default:
			if err := sleep.Jitter(ctx, attempt); err != nil {
				return err
			}
		}
	}
	return nil
}
