package camunda

import (
	"context"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/fault"
)

// A search holds what it has read until it has sorted it. So one that grows large waits
// for a turn, and only so many may wait.
const (
	smallSearchBytes = 1 << 20
	largeSearches    = 2
	waitingSearches  = 16
)

// searchTurns bounds the large searches of a node.
type searchTurns struct {
	running chan struct{}
	present atomic.Int32
}

// take waits for a turn. After a success, the caller must call end.
func (t *searchTurns) take(ctx context.Context) error {
	if t.present.Add(1) > largeSearches+waitingSearches {
		t.present.Add(-1)
		return fault.New(fault.BacklogFull, "too many large searches are under way; try again shortly, or filter by processInstanceKey")
	}
	select {
	case t.running <- struct{}{}:
		return nil
	case <-ctx.Done():
		t.present.Add(-1)
		return ctx.Err()
	}
}

func (t *searchTurns) end() {
	<-t.running
	t.present.Add(-1)
}
