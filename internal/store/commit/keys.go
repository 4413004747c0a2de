package commit

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// keyCounter names the counter of the keys that have been handed out.
	keyCounter = "keys"
	// keyBlock is how many keys a node reserves at once. It is small, so that the
	// floor (see floor.go) passes a block 64 ms after it was reserved.
	keyBlock = 1 << 16
	keyLimit = 1 << 53
)

// reserve takes n keys, a multiple of KeyAlign, and returns the first. They are
// the caller's only if tx commits. They lie above floor, and above all that this
// node has reserved, even if a restore has set the counter back.
func (db *DB) reserve(ctx context.Context, tx store.Tx, n, floor int64) (int64, error) {
	p, counter := &db.keys, []any{store.Cluster, keyCounter}
	p.mu.Lock()
	least := max(floor, p.highest) + n
	p.mu.Unlock()
	used, err := tx.Add(ctx, store.Counters(), counter, n)
	if err == nil && used < least {
		used, err = tx.Add(ctx, store.Counters(), counter, least-used)
	}
	if err != nil {
		return 0, err
	}
	if used+store.KeyAlign > keyLimit {
		return 0, fault.New(fault.LimitExceeded, "the database has handed out all of its keys")
	}
	p.mu.Lock()
	p.highest = max(p.highest, used)
	p.mu.Unlock()
	db.warnIfAhead(timeToPass(used - n - floor))
	return used - n + store.KeyAlign, nil
}

// aligned rounds a number of keys up to a multiple of KeyAlign.
func aligned(n int64) (int64, error) {
	if n < 1 || n >= keyLimit {
		return 0, fmt.Errorf("store: cannot reserve %d keys", n)
	}
	return (n + store.KeyAlign - 1) / store.KeyAlign * store.KeyAlign, nil
}

type keyRange struct{ next, end int64 }

// keyPool holds keys whose reservation has committed. Its mutex is never held
// during I/O, which a lent transaction may be blocking.
type keyPool struct {
	mu             sync.Mutex
	current, spare keyRange
	fetch          *keyFetch   // under way, or nil
	highest        int64       // the counter after this node's last reservation
	ahead          atomic.Bool // the keys are ahead of the clock, and that has been logged
}

type keyFetch struct {
	done chan struct{}
	err  error
}

// take returns the first of n keys, or 0 and the fetch to wait for. It starts
// to fetch the next block when half of this one is used.
func (db *DB) take(n int64) (int64, *keyFetch) {
	p := &db.keys
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current.end-p.current.next < n && p.spare.end > 0 {
		p.current, p.spare = p.spare, keyRange{}
	}
	var first int64
	if p.current.end-p.current.next >= n {
		first = p.current.next
		p.current.next += n
	}
	if p.fetch == nil && p.spare.end == 0 && p.current.end-p.current.next < keyBlock/2 {
		fetch := &keyFetch{done: make(chan struct{})}
		p.fetch = fetch
		db.workers.Go(func() {
			block, err := db.reserveNow(db.ctx, keyBlock)
			p.mu.Lock()
			defer p.mu.Unlock()
			p.fetch, fetch.err = nil, err
			if err == nil {
				p.spare = keyRange{block, block + keyBlock}
			}
			close(fetch.done)
		})
	}
	return first, p.fetch
}

// reserveNow reserves n keys in a transaction of its own. If the answer is lost it
// reserves again, which at worst skips some keys.
func (db *DB) reserveNow(ctx context.Context, n int64) (first int64, err error) {
	floor, err := db.keyFloor(ctx)
	if err != nil {
		return 0, err
	}
	err = db.retry(ctx, func(tx store.Tx) (err error) {
		first, err = db.reserve(ctx, tx, n, floor)
		return err
	})
	if isUnknown(err) {
		err = notWritten(err)
	}
	return first, err
}

// Keys implements store.Conn.
func (db *DB) Keys(ctx context.Context, n int64) (int64, error) {
	n, err := aligned(n)
	if err == nil {
		err = db.beginCall()
	}
	if err != nil {
		return 0, err
	}
	defer db.calls.Done()
	if n > keyBlock/2 {
		return db.reserveNow(ctx, n)
	}
	for {
		first, fetch := db.take(n)
		if first > 0 {
			return first, nil
		}
		select {
		case <-fetch.done:
			if fetch.err != nil {
				return 0, fetch.err
			}
		case <-ctx.Done():
			return 0, ctx.Err()
		case <-db.closing:
			return 0, errClosed()
		}
	}
}
