package store

import (
	"slices"
	"sync"
)

// sideline holds the requests that need a record which another transaction
// holds. A lane of their own retries them, so the others do not wait.
type sideline struct {
	mu      sync.Mutex
	waiting []*request
	// held counts, for each record, the blocked requests that may be waiting for it.
	held   map[recordID]int
	signal chan struct{}
}

func (s *sideline) init() {
	s.held = map[recordID]int{}
	s.signal = make(chan struct{}, 1)
}

// add sets aside a request that was blocked: by the given head, or else by any
// of its records.
func (s *sideline) add(r *request, head recordID) {
	s.unmark(r)
	r.head = head
	if head.kind != nil {
		r.marks = []recordID{head}
	} else {
		for _, w := range r.writes {
			if w.Op != Verify {
				r.marks = append(r.marks, w.id)
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range r.marks {
		s.held[id]++
	}
	s.waiting = append(s.waiting, r)
	signal(s.signal)
}

func (s *sideline) unmark(r *request) {
	if r.marks == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range r.marks {
		s.held[id]--
		if s.held[id] == 0 {
			delete(s.held, id)
		}
	}
	r.marks = nil
}

// divert takes the requests that would probably block, and returns the others.
func (s *sideline) divert(waiting []*request) []*request {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.held) == 0 {
		return waiting
	}
	return slices.DeleteFunc(waiting, func(r *request) bool {
		if i := slices.IndexFunc(r.heads, func(tenant string) bool { return s.held[headID(tenant)] > 0 }); i >= 0 {
			r.head = headID(r.heads[i])
		} else if !slices.ContainsFunc(r.writes, func(w *Write) bool { return w.Op != Verify && s.held[w.id] > 0 }) {
			return false
		}
		s.waiting = append(s.waiting, r)
		signal(s.signal)
		return true
	})
}

func (s *sideline) take() []*request {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := s.waiting
	s.waiting = nil
	return waiting
}

// runAside retries the sideline's requests until the DB closes. Those that wait
// for one head go together, and each of the others alone.
func (l *lane) runAside() {
	db := l.db
	for round := 0; ; round++ {
		if len(db.aside.signal) == 0 {
			round = 0
		}
		select {
		case <-db.aside.signal:
		case <-db.ctx.Done():
			return
		}
		_ = backOff(db.ctx, round+2) // db.ctx outlives every request
		byHead := map[recordID][]*request{}
		for _, r := range db.aside.take() {
			if r.head.kind != nil {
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
