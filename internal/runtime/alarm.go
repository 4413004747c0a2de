package runtime

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// alarm is what a node knows of its next chore.
type alarm struct {
	ring chan struct{}
	// at is when the node will look next, or 0 while it is looking.
	at atomic.Int64

	mu sync.Mutex
	// troubled holds chores that failed, so that they cannot crowd out the rest.
	troubled map[*store.Kind]map[int64]trouble
	// underway counts each tenant's running chores. It gets no more until they end.
	underway map[string]int
}

type trouble struct {
	until time.Time
	count int
}

func (a *alarm) wake() {
	select {
	case a.ring <- struct{}{}:
	default:
	}
}

func (a *alarm) count(tenant string, delta int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.underway == nil {
		a.underway = map[string]int{}
	}
	if a.underway[tenant] += delta; a.underway[tenant] == 0 {
		delete(a.underway, tenant)
	}
}

func (a *alarm) busyTenants() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.underway))
}

// trouble leaves a chore alone, twice as long as the last time, up to five minutes.
func (a *alarm) trouble(c chore, now time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.troubled == nil {
		a.troubled = map[*store.Kind]map[int64]trouble{}
	}
	if a.troubled[c.table] == nil {
		a.troubled[c.table] = map[int64]trouble{}
	}
	count := a.troubled[c.table][c.id].count
	a.troubled[c.table][c.id] = trouble{now.Add(troublePause << min(count, 6)), count + 1}
}

func (a *alarm) troubledIn(table *store.Kind, now time.Time) (ids []int64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for id, t := range a.troubled[table] {
		if t.until.After(now) {
			ids = append(ids, id)
		} else if now.Sub(t.until) > roundLimit { // it has not failed again
			delete(a.troubled[table], id)
		}
	}
	return ids
}
