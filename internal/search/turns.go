package search

import (
	"context"
	"sync"

	"github.com/mortise-engine/mortise/internal/store"
)

// turns lets as many searches run as there are connections for them. A tenant's own wait in
// a line of their own, and never take the last connection, so they hold up no other tenant's.
type turns struct {
	running chan struct{}
	mu      sync.Mutex
	lines   map[string]*line
}

type line struct {
	admitted chan struct{}
	present  int
}

func newTurns() *turns {
	return &turns{running: make(chan struct{}, store.SearchConnections), lines: map[string]*line{}}
}

// take waits for a turn. After a success, the caller must call end.
func (t *turns) take(ctx context.Context, tenant string) (end func(), err error) {
	own := t.count(tenant, 1)
	if err := take(ctx, own.admitted); err != nil {
		t.count(tenant, -1)
		return nil, err
	}
	leave := func() {
		<-own.admitted
		t.count(tenant, -1)
	}
	if err := take(ctx, t.running); err != nil {
		leave()
		return nil, err
	}
	return func() {
		<-t.running
		leave()
	}, nil
}

func (t *turns) count(tenant string, delta int) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	own := t.lines[tenant]
	if own == nil {
		own = &line{admitted: make(chan struct{}, store.SearchConnections-1)}
		t.lines[tenant] = own
	}
	own.present += delta
	if own.present == 0 {
		delete(t.lines, tenant)
	}
	return own
}

func take(ctx context.Context, turn chan struct{}) error {
	select {
	case turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
