package commit

import (
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// A flush takes no further batch once it holds this much.
const (
	maxFlushWrites = 4096
	maxFlushBytes  = 8 << 20
)

// expireEvery is how often the requests that wait for a slow shard are looked over.
const expireEvery = 100 * time.Millisecond

var errShardSilent = fault.New(fault.StoreUnavailable, "a shard of the database does not answer, and nothing was written")

// flush is the requests that share one transaction.
type flush struct {
	group  []*request
	shard  int
	writes map[store.RecordID]*store.Write
	heads  map[string]bool
	// accepted is the number of the last request that came before the flush began.
	// A later one may have been decided from a newer record than the flush wrote.
	accepted  int64
	committed []*request // set before ended is closed
	ended     chan struct{}
}

// pending holds the requests that were accepted and are in no flush yet. The lane
// that is to send the next flush holds the turn, also while it waits.
type pending struct {
	// turn is no mutex, because the clock of testing/synctest stands still while one is waited for.
	turn     chan struct{}
	waiting  []*request
	accepted int64
	underWay []*flush
	freed    chan struct{} // receives after a flush has ended
}

func (q *pending) accept(r *request, layout *store.Layout) {
	if r.taken.Swap(true) {
		return
	}
	r.place(layout)
	q.accepted++
	r.number, q.waiting = q.accepted, append(q.waiting, r)
}

// nextFlush returns the next flush, or nil once the DB is closed.
func (db *DB) nextFlush() *flush {
	q := &db.pending
	q.turn <- struct{}{}
	defer func() { <-q.turn }()
	for {
		for room := db.room(); room > 0; room-- {
			select {
			case r := <-db.queue:
				q.accept(r, db.Layout())
			default:
				room = 0
			}
		}
		q.underWay = slices.DeleteFunc(q.underWay, func(f *flush) bool {
			select {
			case <-f.ended:
				q.waiting = db.rejectOverwritten(q.waiting, f.committed, f.accepted)
				return true
			default:
				return false
			}
		})
		q.waiting = db.blocked.divert(q.waiting)
		next, stalled := db.choose()
		if next != nil {
			return next
		}
		if !db.awaitChange(stalled) {
			return nil
		}
	}
}

// room is how many more requests to accept. A shard that is down must not fill the
// queue of the others, so on a sharded database only the callers bound it.
func (db *DB) room() int {
	if db.Layout() != nil {
		return db.opts.MaxGroup
	}
	return db.opts.MaxGroup - len(db.pending.waiting)
}

// choose takes a flush from the waiting requests, for the shard that has waited longest.
// It passes over a shard that has all its lanes busy. It also passes over a flush that
// needs a record which an earlier one does, since the database would only make one of the
// two wait or fail. If there is no flush, it returns the shards that it passed over.
func (db *DB) choose() (next *flush, stalled []int) {
	q := &db.pending
	earlier := slices.Clip(q.underWay)
	for i, r := range q.waiting {
		if slices.Contains(stalled, r.shard) {
			continue
		}
		stalled = append(stalled, r.shard)
		busy := 0
		for _, f := range q.underWay {
			if f.shard == r.shard {
				busy++
			}
		}
		if busy >= db.opts.Lanes {
			continue
		}
		next, rest := pick(q.waiting[i:], db.opts.MaxGroup)
		if !slices.ContainsFunc(earlier, next.overlaps) {
			next.accepted, q.waiting, q.underWay = q.accepted, append(q.waiting[:i], rest...), append(q.underWay, next)
			return next, nil
		}
		earlier = append(earlier, next)
	}
	return nil, stalled
}

// awaitChange waits until a flush has ended, or a request has come for a shard that is
// not stalled. It reports false once the DB is closed.
func (db *DB) awaitChange(stalled []int) bool {
	q, arrivals := &db.pending, db.queue
	var expiry <-chan time.Time
	switch {
	case len(stalled) == 0:
	case db.Layout() == nil:
		arrivals = nil // callers can leave for as long as they are not accepted
	default:
		expiry = time.After(expireEvery)
	}
	for {
		select {
		case r := <-arrivals:
			q.accept(r, db.Layout())
			if slices.Contains(stalled, r.shard) {
				continue
			}
		case <-q.freed:
		case <-expiry:
			q.waiting = db.expire(q.waiting, errShardSilent)
		case <-db.ctx.Done():
			return false
		}
		return true
	}
}

// pick chooses requests of one shard whose order does not matter, so that one
// transaction for all equals one for each. The first is always chosen, so none starves.
func pick(waiting []*request, most int) (f *flush, rest []*request) {
	f = &flush{shard: waiting[0].shard, writes: make(map[store.RecordID]*store.Write, len(waiting)), heads: map[string]bool{}, ended: make(chan struct{})}
	writes, size := 0, 0
	taken := func(w *store.Write) bool {
		other := f.writes[w.ID()]
		return other != nil && (!w.Op.Reads() || w.Op != other.Op || w.Expect != other.Expect)
	}
	for _, r := range waiting {
		full := len(f.group) == most || writes+r.Len() > maxFlushWrites || size+r.Size > maxFlushBytes
		if len(f.group) > 0 && (full || r.shard != f.shard || slices.ContainsFunc(r.Writes, taken)) {
			rest = append(rest, r)
			continue
		}
		f.group = append(f.group, r)
		writes, size = writes+r.Len(), size+r.Size
		for _, w := range r.Writes {
			f.writes[w.ID()] = w
		}
		for _, tenant := range r.Heads {
			f.heads[tenant] = true
		}
	}
	return f, rest
}

// overlaps reports whether two flushes lock the same record.
func (f *flush) overlaps(other *flush) bool {
	for tenant := range f.heads {
		if other.heads[tenant] {
			return true
		}
	}
	for id, w := range f.writes {
		if theirs := other.writes[id]; theirs != nil && theirs.Op != store.Verify && w.Op != store.Verify {
			return true
		}
	}
	return false
}

// rejectOverwritten gives a conflict to each waiting request whose record was overwritten
// by one that committed, and returns the others. That saves a transaction for each.
// Requests numbered above last came later, and may have read a newer record.
func (db *DB) rejectOverwritten(waiting, committed []*request, last int64) []*request {
	if len(waiting) == 0 || waiting[0].number > last {
		return waiting
	}
	written := map[store.RecordID]*store.Write{}
	for _, r := range committed {
		for _, w := range r.Writes {
			if !w.Op.Reads() {
				written[w.ID()] = w
			}
		}
	}
	return slices.DeleteFunc(waiting, func(r *request) bool {
		for _, w := range r.Writes {
			if winner := written[w.ID()]; winner != nil && r.number <= last && !w.Holds(winner.Row, winner.Op.Stores()) {
				db.finish(r, conflictOn(w))
				return true
			}
		}
		return false
	})
}
