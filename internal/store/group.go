package store

import (
	"slices"
	"sync"
)

// A flush takes no further batch once it holds this much.
const (
	maxFlushWrites = 4096
	maxFlushBytes  = 8 << 20
)

// flush is the requests that share one transaction.
type flush struct {
	group  []*request
	writes map[recordID]*Write
	heads  map[string]bool
	// accepted is the number of the last request that came before the flush began.
	// A later one may have been decided from a newer record than the flush wrote.
	accepted int64
	won      []*request // set before ended is closed
	ended    chan struct{}
}

// line holds the requests that were accepted and are in no flush yet. The lane
// that is to send the next flush holds its lock, also while it waits.
type line struct {
	sync.Mutex
	waiting  []*request
	accepted int64
	underWay []*flush
}

func (q *line) accept(r *request) {
	q.accepted++
	r.number, q.waiting = q.accepted, append(q.waiting, r)
}

// board returns the next flush, or nil once the DB is closed. It waits for one
// under way that needs the same record, since the database would only make one of
// the two wait or fail. So under contention, the lanes work as one.
func (db *DB) board() *flush {
	q := &db.line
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
				q.waiting = db.dropBeaten(q.waiting, f.won, f.accepted)
				return true
			default:
				return false
			}
		})
		q.waiting = db.aside.divert(q.waiting)
		if len(q.waiting) == 0 {
			continue
		}
		next, rest := pick(q.waiting, db.opts.MaxGroup)
		blocker := slices.IndexFunc(q.underWay, next.meets)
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
	f = &flush{writes: make(map[recordID]*Write, len(waiting)), heads: map[string]bool{}, ended: make(chan struct{})}
	writes, size := 0, 0
	taken := func(w *Write) bool {
		other := f.writes[w.id]
		return other != nil && (!w.Op.reads() || w.Op != other.Op || w.Expect != other.Expect)
	}
	for _, r := range waiting {
		full := len(f.group) == most || writes+r.batch.Len() > maxFlushWrites || size+r.size > maxFlushBytes
		if len(f.group) > 0 && (full || slices.ContainsFunc(r.writes, taken)) {
			rest = append(rest, r)
			continue
		}
		f.group = append(f.group, r)
		writes, size = writes+r.batch.Len(), size+r.size
		for _, w := range r.writes {
			f.writes[w.id] = w
		}
		for _, tenant := range r.heads {
			f.heads[tenant] = true
		}
	}
	return f, rest
}

// meets reports whether two flushes lock the same record.
func (f *flush) meets(other *flush) bool {
	for tenant := range f.heads {
		if other.heads[tenant] {
			return true
		}
	}
	for id, w := range f.writes {
		if theirs := other.writes[id]; theirs != nil && theirs.Op != Verify && w.Op != Verify {
			return true
		}
	}
	return false
}

// dropBeaten answers the requests up to a number whose record was overwritten while
// they waited, and returns the others. That saves a transaction for each loser.
func (db *DB) dropBeaten(waiting, won []*request, last int64) []*request {
	if len(waiting) == 0 || waiting[0].number > last {
		return waiting
	}
	written := map[recordID]*Write{}
	for _, r := range won {
		for _, w := range r.writes {
			if !w.Op.reads() {
				written[w.id] = w
			}
		}
	}
	return slices.DeleteFunc(waiting, func(r *request) bool {
		for _, w := range r.writes {
			if winner := written[w.id]; winner != nil && r.number <= last && !w.holds(winner.Row, winner.Op.Stores()) {
				db.finish(r, conflictOn(w))
				return true
			}
		}
		return false
	})
}
