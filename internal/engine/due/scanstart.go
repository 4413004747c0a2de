package due

import (
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// lateCommit is how far in the past new work is usually due when it becomes visible.
	lateCommit = 2 * time.Second
	// A look that takes longer than quickLook is repeated in whole only after lookRest
	// times its length.
	quickLook = 5 * time.Millisecond
	lookRest  = 10
)

// scanStart keeps a queue from reading again and again past overdue work that is not its
// own: another queue's, another node's, or a paused tenant's. Where that is slow, most
// looks begin at the queue's own first item. A whole one still finds work that was
// stored with an older time. The zero value is ready.
type scanStart struct {
	from      int64
	nextWhole time.Time
	skipped   bool
}

// skip returns the condition for a look that begins now.
func (s *scanStart) skip(now time.Time) store.Cond {
	s.skipped = now.Before(s.nextWhole)
	if s.skipped {
		return store.Ge("due", s.from)
	}
	return store.And()
}

// note takes in a look's result.
func (s *scanStart) note(began time.Time, found []item, now int64) {
	s.from = now - lateCommit.Milliseconds()
	if len(found) > 0 {
		s.from = min(s.from, found[0].due)
	}
	if took := time.Since(began); !s.skipped && took > quickLook {
		s.nextWhole = time.Now().Add(min(lookRest*took, 3*step.PollInterval))
	}
}

// untilWholeLook returns how long the queue may sleep.
func (s *scanStart) untilWholeLook() time.Duration {
	if !s.skipped {
		return step.PollInterval
	}
	return time.Until(s.nextWhole)
}
