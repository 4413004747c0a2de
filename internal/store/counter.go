package store

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/fault"
)

// counterRecord is the head of a tenant's log, or the supply of keys.
type counterRecord struct {
	Meta
	Name  string `store:"name,key"`
	Value int64  `store:"value"`
}

var counters = Declare[counterRecord]("counters")

const (
	logCounter = "log"
	keyCounter = "keys"

	// keyBlock is small, so that the clock has passed a block 64 ms after its start.
	keyBlock = 1 << 16
	keyLimit = 1 << 53
)

func headKey(tenant string) []any   { return []any{tenant, logCounter} }
func headID(tenant string) recordID { return idOf(counters.Kind, headKey(tenant)) }

// Head returns the position of the last event in a tenant's log, or 0. Every
// event up to it can be read.
func Head(ctx context.Context, r Reader, tenant string) (int64, error) {
	head, err := counters.Get(ctx, r, tenant, logCounter)
	if head == nil {
		return 0, err
	}
	return head.Value, nil
}

// Heads returns the head of each tenant whose log has an event.
func Heads(ctx context.Context, r Reader) (map[string]int64, error) {
	records, err := counters.Find(ctx, r, Query{AllTenants: true, Where: []Cond{Eq("name", logCounter), Set("value")}})
	if err != nil {
		return nil, err
	}
	heads := make(map[string]int64, len(records))
	for _, head := range records {
		heads[head.Tenant] = head.Value
	}
	return heads, nil
}

// reserve takes n keys, a multiple of KeyAlign, and returns the first. They are
// the caller's only if tx commits. They lie above floor, and above all that this
// node has reserved, even if the database has forgotten those.
func (db *DB) reserve(ctx context.Context, tx Tx, n, floor int64) (int64, error) {
	p, supply := &db.keys, []any{Cluster, keyCounter}
	p.mu.Lock()
	least := max(floor, p.highest) + n
	p.mu.Unlock()
	used, err := tx.Add(ctx, counters.Kind, supply, n)
	if err == nil && used < least {
		used, err = tx.Add(ctx, counters.Kind, supply, least-used)
	}
	if err != nil {
		return 0, err
	}
	if used+KeyAlign > keyLimit {
		return 0, fault.New(fault.LimitExceeded, "the database has handed out all of its keys")
	}
	p.mu.Lock()
	p.highest = max(p.highest, used)
	p.mu.Unlock()
	db.watchLead(span(used - n - floor))
	return used - n + KeyAlign, nil
}

// aligned rounds a number of keys up to a multiple of KeyAlign.
func aligned(n int64) (int64, error) {
	if n < 1 || n >= keyLimit {
		return 0, fmt.Errorf("store: cannot reserve %d keys", n)
	}
	return (n + KeyAlign - 1) / KeyAlign * KeyAlign, nil
}

type keyRange struct{ next, end int64 }

// keyPool holds keys whose reservation has committed. Its mutex is never held
// during I/O, which a lent transaction may be blocking.
type keyPool struct {
	mu             sync.Mutex
	current, spare keyRange
	fetch          *keyFetch   // under way, or nil
	highest        int64       // the supply after this node's last reservation
	ahead          atomic.Bool // of the clock, which has been logged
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

// reserveNow repeats a reservation whose answer was lost, which only skips keys.
func (db *DB) reserveNow(ctx context.Context, n int64) (first int64, err error) {
	floor, err := db.keyFloor(ctx)
	if err != nil {
		return 0, err
	}
	err = db.insist(ctx, func(tx Tx) (err error) {
		first, err = db.reserve(ctx, tx, n, floor)
		return err
	})
	if isUnknown(err) {
		err = notWritten(err)
	}
	return first, err
}

// Keys implements Conn.
func (db *DB) Keys(ctx context.Context, n int64) (int64, error) {
	n, err := aligned(n)
	if err == nil {
		err = db.enter()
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
