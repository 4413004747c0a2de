package step

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	cacheEntries = 8192
	// headWeight is how many times its stored size an instance's head takes in memory.
	headWeight = 4
)

// ref names an instance.
type ref struct {
	tenant string
	key    int64
}

// cache keeps recently changed instances decoded. An entry may be stale: the
// revision catches that at the commit.
type cache struct {
	mu      sync.Mutex
	entries *simplelru.LRU[ref, *cacheEntry]
	// tenants leads from the key of each entry that is listed to its tenant.
	tenants map[int64]string
	// bytes estimates the memory of the entries, and room bounds that.
	bytes, room int
}

type cacheEntry struct {
	root   int64
	moved  time.Time // when this node last committed it
	in     *Instance // nil while a step has it
	weight int
}

func newCache(room int) *cache {
	c := &cache{room: room, tenants: map[int64]string{}}
	c.entries, _ = simplelru.NewLRU(cacheEntries, func(at ref, e *cacheEntry) { // fails only for a size of 0
		c.bytes -= e.weight
		delete(c.tenants, at.key)
	})
	return c
}

// take hands an instance to one step, which changes it in place. It comes back
// only through put, so a step that fails leaves nothing half-done behind.
func (c *cache) take(tenant string, key int64) *Instance {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(ref{tenant, key})
	if !ok {
		return nil
	}
	in := e.in
	e.in = nil
	return in
}

// put keeps an instance as it was committed.
func (c *cache) put(in *Instance) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := ref{in.Tenant, in.Key}
	if in.State != Active {
		c.entries.Remove(at)
		return
	}
	e, known := c.entries.Get(at)
	if !known {
		e = &cacheEntry{root: in.Root}
		c.entries.Add(at, e)
	}
	if in.Listed != 0 {
		c.tenants[in.Key] = in.Tenant
	}
	c.bytes -= e.weight
	e.in, e.weight, e.moved = nil, 0, time.Now()
	if in.weight < c.room/8 {
		e.in, e.weight = in, in.weight
	}
	for c.bytes += e.weight; c.bytes > c.room; {
		c.entries.RemoveOldest()
	}
}

// root returns an instance's outermost ancestor, or 0 if it is not cached.
func (c *cache) root(tenant string, key int64) int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e, ok := c.entries.Peek(ref{tenant, key}); ok {
		return e.root
	}
	return 0
}

// justNow is how long after a step an instance is likely to take its next on the same node.
const justNow = 50 * time.Millisecond

// RunsHere reports whether this node is alone, and has left an instance active just now. If it
// ends the instance later, an observer that was there before this call learns of it.
func (r *Runner) RunsHere(tenant string, key int64) bool {
	if r.Conn.Lent() || r.Share().Others > 0 {
		return false
	}
	r.cache.mu.Lock()
	defer r.cache.mu.Unlock()
	e, ok := r.cache.entries.Peek(ref{tenant, key})
	return ok && time.Since(e.moved) < justNow
}
