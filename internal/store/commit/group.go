package commit

import (
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/store"
)

// A flush takes no further batch once it holds this much.
const (
	maxFlushWrites = 4096
	maxFlushBytes  = 8 << 20
)

// flush is the requests that share one transaction.
type flush struct {
	group  []*request
	writes map[store.RecordID]*store.Write
	heads  map[string]bool
	// accepted is the number of the last request that came before the flush began.
	// A later one may have been decided from a newer record than the flush wrote.
	accepted  int64
	committed []*request // set before ended is closed
	ended     chan struct{}
}

// pending holds the requests that were accepted and are in no flush yet. The lane
// that is to send the next flush holds its lock, also while it waits.
type pending struct {
	sync.Mutex
	waiting  []*request
	accepted int64
	underWay []*flush
}

func (q *pending) accept(r *request) {
	q.accepted++
	r.number, q.waiting = q.accepted, append(q.waiting, r)
}

// nextFlush returns the next flush, or nil once the DB is closed. It waits for a flush
// under way that needs the same record, since the database would only make one
// of the two wait or fail. So under contention, one flush runs at a time.
func (db *DB) nextFlush() *flush {
	q := &db.pending
	q.Lock()
	defer q.Unlock()
	for {
		if len(q.waiting) == 0 {
			select {
			case r := <-db.queue:
				q.accept(r)
			case <-db.ctx.Done():
				return nil
			}
		}
		for more := true; more && len(q.waiting) < db.opts.MaxGroup; {
			select {
			case r := <-db.queue:
				q.accept(r)
			default:
				more = false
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
		if len(q.waiting) == 0 {
			continue
		}
		next, rest := pick(q.waiting, db.opts.MaxGroup)
		blocker := slices.IndexFunc(q.underWay, next.overlaps)
		if blocker < 0 {
			next.accepted, q.waiting, q.underWay = q.accepted, rest, append(q.underWay, next)
			return next
		}
		<-q.underWay[blocker].ended
	}
}

// pick chooses requests whose order does not matter, so that one transaction
// for all equals one for each. The first is always chosen, so none starves.
func pick(waiting []*request, most int) (f *flush, rest []*request) {
	f = &flush{writes: make(map[store.RecordID]*store.Write, len(waiting)), heads: map[string]bool{}, ended: make(chan struct{})}
	writes, size := 0, 0
	taken := func(w *store.Write) bool {
		other := f.writes[w.ID()]
		return other != nil && (!w.Op.Reads() || w.Op != other.Op || w.Expect != other.Expect)
	}
	for _, r := range waiting {
		full := len(f.group) == most || writes+r.Len() > maxFlushWrites || size+r.Size > maxFlushBytes
		if len(f.group) > 0 && (full || slices.ContainsFunc(r.Writes, taken)) {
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
