package due

import (
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// firstFailurePause is how long work that failed is left alone at first.
const firstFailurePause = 5 * time.Second

// Failures remembers the records whose background work failed lately, so that they
// cannot crowd out the rest. The zero value is ready.
type Failures struct {
	mu   sync.Mutex
	byID map[int64]recentFailure
}

type recentFailure struct {
	until time.Time
	count int
}

// Add leaves a record alone, twice as long as the last time, up to five minutes.
func (f *Failures) Add(id int64, now time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byID == nil {
		f.byID = map[int64]recentFailure{}
	}
	count := f.byID[id].count
	f.byID[id] = recentFailure{now.Add(firstFailurePause << min(count, 6)), count + 1}
}

// Recent returns the records to leave alone now.
func (f *Failures) Recent(now time.Time) (ids []int64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for id, failure := range f.byID {
		if failure.until.After(now) {
			ids = append(ids, id)
		} else if now.Sub(failure.until) > step.RoundLimit { // it has not failed again
			delete(f.byID, id)
		}
	}
	return ids
}
