package step

import (
	"context"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const dueTopics = "due/"

// DueTopic announces work that falls due soon in a partition.
func DueTopic(partition int64) string { return dueTopics + strconv.FormatInt(partition, 10) }

// alarm wakes the node's scheduler of due work.
type alarm struct {
	Ring chan struct{}
	// At is when the scheduler will look next, or 0 while it is looking.
	At atomic.Int64
}

// Wake has the scheduler look at once.
func (a *alarm) Wake() {
	select {
	case a.Ring <- struct{}{}:
	default:
	}
}

// DueAt returns the stored form of a time before which nothing may happen.
func (s *Step) DueAt(t time.Time) int64 {
	if t.After(s.Now) {
		return MillisUp(t)
	}
	return t.UnixMilli()
}

// WakeIfDue has the scheduler look at once, if a topic may announce work in this node's share.
func (n *node) WakeIfDue(topic string) {
	text, isDue := strings.CutPrefix(topic, dueTopics)
	if partition, _ := strconv.ParseInt(text, 10, 64); topic == "" || isDue && n.Share().Has(partition) {
		n.Alarm.Wake()
	}
}

// AnnounceDue wakes the node that has a partition, for work that falls due before its next look.
func (s *Step) AnnounceDue(partition, due int64) {
	if due == 0 || due > s.Now.Add(PollInterval).UnixMilli() {
		return
	}
	if s.Conn.Lent() || !s.Share().Has(partition) {
		s.Batch.Notify(DueTopic(partition))
		return
	}
	s.Batch.OnCommit(func() {
		if at := s.Alarm.At.Load(); at == 0 || due < at {
			s.Alarm.Wake()
		}
	})
}

// Until returns how long to sleep before a stored time, which may be 0 for none.
func (n *node) Until(due int64) time.Duration {
	if due == 0 {
		return PollInterval
	}
	return min(time.UnixMilli(due).Sub(n.Clock()), PollInterval)
}

// Sleep waits for d or a wake-up. It reports false if ctx has ended or the node drains.
func (n *node) Sleep(ctx context.Context, woken <-chan struct{}, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-woken:
	case <-timer.C:
	case <-ctx.Done():
		return false
	case <-n.Draining.Done():
		return false
	}
	return true
}
