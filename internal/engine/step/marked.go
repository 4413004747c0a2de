package step

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/store"
)

// The marks by which a commit verifies the pause also guard other settings that seldom
// change. Whoever changes those renews the marks. So a node may cache them for as long as
// the marks stay the same, and a commit that depends on them verifies nothing more.

// maxMarked bounds the cache, as when an expression gives each job its own type.
const maxMarked = 20_000

type markedCache struct {
	mark   int64
	values sync.Map
	size   atomic.Int64
}

// RenewMarks makes a conflict of every batch that rests on what [Marked] returned before b.
func RenewMarks(b *store.Batch) {
	for partition := range int64(store.Partitions) {
		pauseMarks.Put(b, &pauseMark{Partition: partition})
	}
}

// Mark returns the revision of the marks, as far as this node knows it. With fresh, it asks the store.
func (r *Runner) Mark(ctx context.Context, fresh bool) (int64, error) {
	if r.Conn.Lent() {
		return readPauseMark(ctx, r.Conn, 0)
	}
	for {
		if c := r.pauses.Load(); c != nil && !fresh {
			return c.mark, nil
		}
		if _, err := r.PausesIn(ctx, r.Share().First%store.Partitions); err != nil {
			return 0, err
		}
		fresh = false
	}
}

// Marked returns what read makes of settings that the marks guard, from the cache if it
// has the key. The batch commits only if they have not changed.
func Marked[K comparable, T any](ctx context.Context, r *Runner, b *store.Batch, key K, read func(mark int64) (T, error)) (value T, err error) {
	mark, err := r.Mark(ctx, false)
	if err != nil {
		return value, err
	}
	pauseMarks.VerifyNearest(b, mark)
	if r.Conn.Lent() {
		return read(mark)
	}
	cache := r.marked.Load()
	if cache == nil || cache.mark != mark || cache.size.Load() > maxMarked {
		cache = &markedCache{mark: mark}
		r.marked.Store(cache)
	}
	known, found := cache.values.Load(key)
	if !found {
		if value, err = read(mark); err != nil {
			return value, err
		}
		known, _ = cache.values.LoadOrStore(key, value)
		cache.size.Add(1)
	}
	return known.(T), nil
}
