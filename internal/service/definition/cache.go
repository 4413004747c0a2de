package definition

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const cacheEntries = 16384

// cache drops its least recently used entries to stay within its bounds.
type cache[K comparable, V any] struct {
	mu  sync.Mutex
	lru *simplelru.LRU[K, sized[V]]
	// bytes is the size of the entries' source, and room bounds that.
	bytes, room int
}

type sized[V any] struct {
	value V
	bytes int
}

func newCache[K comparable, V any](room int) *cache[K, V] {
	c := &cache[K, V]{room: room}
	// NewLRU fails only for a size below 1.
	c.lru, _ = simplelru.NewLRU(cacheEntries, func(_ K, e sized[V]) { c.bytes -= e.bytes })
	return c
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.lru.Get(key)
	return e.value, ok
}

func (c *cache[K, V]) put(key K, value V, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lru.Remove(key)
	c.lru.Add(key, sized[V]{value, bytes})
	for c.bytes += bytes; c.bytes > c.room && c.lru.Len() > 1; {
		c.lru.RemoveOldest()
	}
}

func (c *cache[K, V]) remove(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lru.Remove(key)
}

func (c *cache[K, V]) removeFunc(drop func(K, V) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, key := range c.lru.Keys() {
		if e, _ := c.lru.Peek(key); drop(key, e.value) {
			c.lru.Remove(key)
		}
	}
}
