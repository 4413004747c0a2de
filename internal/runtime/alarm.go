package runtime

import (
	"sync/atomic"
	"time"
)

// dueTopic announces work that falls due soon to every node.
const dueTopic = "due"

// alarm wakes the node's scheduler of due work.
type alarm struct {
	ring chan struct{}
	// at is when the scheduler will look next, or 0 while it is looking.
	at atomic.Int64
}

// wake has the scheduler look at once.
func (a *alarm) wake() {
	select {
	case a.ring <- struct{}{}:
	default:
	}
}

// dueAt returns the stored form of a time before which nothing may happen.
func (s *step) dueAt(t time.Time) int64 {
	if t.After(s.now) {
		return millisUp(t)
	}
	return t.UnixMilli()
}

// announceDue wakes this node for a chore that its next look would be late for.
func (s *step) announceDue(due int64) {
	if due == 0 || due > s.now.Add(pollInterval).UnixMilli() {
		return
	}
	if s.conn.Lent() {
		s.b.Notify(dueTopic)
		return
	}
	s.b.OnCommit(func() {
		if at := s.alarm.at.Load(); at == 0 || due < at {
			s.alarm.wake()
		}
	})
}
