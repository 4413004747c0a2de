package cli

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/engine"
)

// inMemory is the only database that a sandbox runs on.
const inMemory = "sqlite::memory:"

// sandbox is the server of --test-mode. A purge deletes nothing: it puts a new engine on a
// new database in the place of the old one, so that no cache or record can survive it.
type sandbox struct {
	movableClock
	open func() (*sandboxNode, error)

	replacing sync.Mutex
	current   atomic.Pointer[sandboxNode]
	purges    atomic.Int64
}

type sandboxNode struct {
	store   mortise.Store
	engine  *mortise.Engine
	handler http.Handler
}

func (n *sandboxNode) close() {
	n.engine.Close()
	n.store.Close()
}

func (s *serving) serveSandbox(ctx context.Context, on listeners, options []mortise.Option) error {
	box := new(sandbox)
	options = append(slices.Clone(options), mortise.WithLogger(s.logger), func(set *engine.Settings) { set.Now = box.Now })
	box.open = func() (n *sandboxNode, err error) {
		n = new(sandboxNode)
		if n.store, err = openStore(ctx, inMemory, s.logger); err != nil {
			return nil, err
		}
		if n.engine, err = mortise.New(ctx, n.store, options...); err != nil {
			n.store.Close()
			return nil, err
		}
		if n.handler, err = s.start(ctx, n.engine); err != nil {
			n.close()
			return nil, err
		}
		return n, nil
	}
	first, err := box.open()
	if err != nil {
		return err
	}
	box.current.Store(first)
	defer func() { box.current.Load().close() }()
	s.logger.Warn("this server is for tests: its data is in memory, and callers may purge it and move its clock")
	return s.serve(ctx, on, box, func(ctx context.Context) { box.current.Load().engine.Drain(ctx) })
}

func (b *sandbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	b.current.Load().handler.ServeHTTP(w, r.WithContext(camunda.WithSandbox(r.Context(), b)))
}

// Purge implements camunda.Sandbox. Closing the old engine ends its polls and streams.
func (b *sandbox) Purge() error {
	b.replacing.Lock()
	defer b.replacing.Unlock()
	fresh, err := b.open()
	if err != nil {
		return err
	}
	b.current.Swap(fresh).close()
	b.purges.Add(1)
	return nil
}

func (b *sandbox) Purges() int64 { return b.purges.Load() }

// movableClock runs with the machine's clock, at an offset, unless it is pinned.
type movableClock struct {
	mu     sync.Mutex
	pinned time.Time
	offset time.Duration
}

func (c *movableClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pinned.IsZero() {
		return time.Now().Add(c.offset)
	}
	return c.pinned.Add(c.offset)
}

func (c *movableClock) Pin(t time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pinned, c.offset = t, 0
}

func (c *movableClock) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.offset += d
}

func (c *movableClock) Reset() { c.Pin(time.Time{}) }
