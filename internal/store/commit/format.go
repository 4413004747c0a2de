package commit

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// A node of an older format must stop writing, or it would drop what it does not know.
// Every transaction that carries a batch first locks a lane's record or a slot, on
// condition that its revision is the node's format. So the check costs nothing.

// stopOlderNodes gives the slots this node's format, which creates them in a new database,
// and removes the lanes of older nodes. Both wait for the transactions under way. A lane
// cannot come back, because joining checks a slot.
func (db *DB) stopOlderNodes(ctx context.Context) error {
	if err := db.retry(ctx, func(tx store.Tx) error {
		slot, err := slots.Get(ctx, tx, store.Cluster, 0, 0)
		switch {
		case err != nil || slot != nil && slot.Rev == db.format:
			return err
		case slot != nil && slot.Rev > db.format:
			return db.errOutdated(slot.Rev)
		}
		writes := db.slotWrites(store.Put)
		if slot != nil {
			writes[0].Op, writes[0].Expect = store.Replace, slot.Rev
		}
		return tx.Apply(ctx, writes)
	}); store.IsConflict(err) {
		return db.stopOlderNodes(ctx)
	} else if err != nil {
		return err
	}
	all, err := db.findLanes(ctx)
	for _, l := range slices.DeleteFunc(all, func(l *laneRecord) bool { return l.Rev >= db.format }) {
		if err == nil {
			err = db.Apply(ctx, db.remove(lanes.Kind, lanes.Values(l)...))
		}
	}
	return err
}

// explainSlot returns err, unless it is a conflict that came from an upgrade of the database.
func (db *DB) explainSlot(ctx context.Context, r store.Reader, lock *store.Write, err error) error {
	if !db.lostLock(ctx, r, lock, err) {
		return err
	}
	slot, readErr := slots.Get(ctx, r, store.Cluster, lock.Key()[1:]...)
	switch {
	case readErr != nil:
		return readErr
	case slot == nil:
		return fault.New(fault.StoreUnavailable, "the records of %s are gone; restart this node", slots.Name)
	}
	return db.errOutdated(slot.Rev)
}

func (db *DB) errOutdated(stored int64) error {
	return fault.New(fault.StoreUnavailable, "the database was upgraded to storage format %d, so this node of format %d has stopped writing; replace it with a newer release", stored, db.format)
}
