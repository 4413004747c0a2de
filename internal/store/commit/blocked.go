package commit

import (
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// blockedQueue holds the requests that need a record which another transaction
// has locked. A lane of their own retries them, so the others do not wait.
type blockedQueue struct {
	mu      sync.Mutex
	waiting []*request
	// locked counts, for each record, the blocked requests that may be waiting for it.
	locked map[store.RecordID]int
	signal chan struct{}
}

func headID(tenant string) store.RecordID { return store.IDOf(store.Counters(), store.HeadKey(tenant)) }

func (s *blockedQueue) init() {
	s.locked = map[store.RecordID]int{}
	s.signal = make(chan struct{}, 1)
}

// add queues a request that was blocked: by the given head, or else by any
// of its records.
func (s *blockedQueue) add(r *request, head store.RecordID) {
	s.unmark(r)
	r.head = head
	if head != (store.RecordID{}) {
		r.marks = []store.RecordID{head}
	} else {
		for _, w := range r.Writes {
			if w.Op != store.Verify {
				r.marks = append(r.marks, w.ID())
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range r.marks {
		s.locked[id]++
	}
	s.waiting = append(s.waiting, r)
	signal(s.signal)
}

func (s *blockedQueue) unmark(r *request) {
	if r.marks == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range r.marks {
		s.locked[id]--
		if s.locked[id] == 0 {
			delete(s.locked, id)
		}
	}
	r.marks = nil
}

// divert takes the requests that would probably block, and returns the others.
func (s *blockedQueue) divert(waiting []*request) []*request {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.locked) == 0 {
		return waiting
	}
	return slices.DeleteFunc(waiting, func(r *request) bool {
		if i := slices.IndexFunc(r.Heads, func(tenant string) bool { return s.locked[headID(tenant)] > 0 }); i >= 0 {
			r.head = headID(r.Heads[i])
		} else if !slices.ContainsFunc(r.Writes, func(w *store.Write) bool { return w.Op != store.Verify && s.locked[w.ID()] > 0 }) {
			return false
		}
		s.waiting = append(s.waiting, r)
		signal(s.signal)
		return true
	})
}

func (s *blockedQueue) take() []*request {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := s.waiting
	s.waiting = nil
	return waiting
}

// retryBlocked retries the blocked requests until the DB closes. Those that wait
// for one head go together, and each of the others alone.
func (l *lane) retryBlocked() {
	db := l.db
	for round := 0; ; round++ {
		if len(db.blocked.signal) == 0 {
			round = 0
		}
		select {
		case <-db.blocked.signal:
		case <-db.ctx.Done():
			return
		}
		_ = sleep.Jitter(db.ctx, round+2) // db.ctx outlives every request
		byHead := map[store.RecordID][]*request{}
		for _, r := range db.blocked.take() {
			if r.head != (store.RecordID{}) {
				byHead[r.head] = append(byHead[r.head], r)
			} else {
				l.flushAll([]*request{r})
			}
		}
		for _, group := range byHead {
			l.flushAll(group)
		}
	}
}

// signal leaves one token in a channel with a buffer of one.
func signal(ch chan struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
