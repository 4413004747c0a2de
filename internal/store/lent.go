package store

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Lent is a Conn in a caller's transaction, which it never commits or rolls
// back. Like that transaction, it serves one call at a time.
type Lent struct {
	guarded
	db   *DB
	tx   Tx
	slot uint32
	// spoiled is set once a batch could not be undone. The database may have
	// ended the transaction, and would commit a later batch by itself.
	spoiled error

	mu            sync.Mutex
	local, topics []string
	after         []func()
	commits       int64
}

var _ Conn = (*Lent)(nil)

// Lend returns a Conn that works in tx.
func (db *DB) Lend(tx Tx) *Lent {
	return &Lent{guarded: guarded{tx}, db: db, tx: tx, slot: db.slot.Add(1)}
}

// DB returns the DB that made l. An engine on another one must refuse l.
func (l *Lent) DB() *DB { return l.db }

// Lent implements Conn.
func (l *Lent) Lent() bool { return true }

// Begin implements Conn.
func (l *Lent) Begin() *Batch { return newBatch(l, l.db.rev.Add(1)) }

// Edit implements Conn.
func (l *Lent) Edit(ctx context.Context, fn func(*Batch) error) error {
	b := l.Begin()
	if err := fn(b); err != nil {
		return err
	}
	return l.Commit(ctx, b)
}

// Commit implements Conn. After a failure the caller's transaction holds
// nothing of the batch, or cannot commit at all.
func (l *Lent) Commit(ctx context.Context, b *Batch) error {
	r, err := newRequest(ctx, b)
	switch {
	case err != nil:
	case l.spoiled != nil:
		err = l.spoiled
	case r.readOnly():
		err = precheck(ctx, l, r.writes)
	default:
		err = l.write(ctx, r)
	}
	if err != nil {
		return l.db.conclude(b, startOver(err))
	}
	b.reportPositions()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.local, l.topics = union(l.local, b.local), union(l.topics, b.topics)
	l.after = append(l.after, b.after...)
	if !r.readOnly() {
		l.commits++
	}
	return nil
}

func (l *Lent) write(ctx context.Context, r *request) error {
	if err := l.db.enter(); err != nil {
		return err
	}
	defer l.db.calls.Done()
	// A batch that the context's end cut short could not be undone everywhere.
	whole := context.WithoutCancel(ctx)
	nester, nests := l.tx.(Nester)
	if !nests {
		// A condition that holds in the snapshot can fail only in a way that
		// ends the whole transaction.
		if err := precheck(ctx, l, r.writes); err != nil {
			return err
		}
		return apply(whole, l.tx, r.slotLock(l.slot), []*request{r})
	}
	tx, err := nester.Nest(ctx)
	if err != nil {
		return err
	}
	if err := apply(ctx, tx, r.slotLock(l.slot), []*request{r}); err != nil {
		if failed := tx.Rollback(whole); failed != nil {
			// The cause must not pass for a conflict, which callers retry.
			l.spoiled = fault.New(fault.StoreUnavailable, "%v; the lent transaction must be rolled back (%v)", err, failed)
			return l.spoiled
		}
		return err
	}
	return tx.Commit(whole)
}

// startOver explains a collision that only a new transaction can get past.
func startOver(err error) error {
	if errors.Is(err, ErrBusy) {
		return fault.New(fault.Conflict, "the lent transaction met another writer; roll it back and run it again: %w", err)
	}
	return err
}

// Keys implements Conn. It never waits for another transaction of this node,
// which may be waiting for this one.
func (l *Lent) Keys(ctx context.Context, n int64) (int64, error) {
	if _, nests := l.tx.(Nester); !nests {
		// Such a transaction would fail whenever a node had fetched keys since its
		// snapshot. As it never holds the supply, no fetch waits for it.
		return l.db.Keys(ctx, n)
	}
	n, err := aligned(n)
	if err == nil {
		err = l.db.enter()
	}
	if err != nil {
		return 0, err
	}
	defer l.db.calls.Done()
	if n <= keyBlock/2 {
		if first, _ := l.db.take(n); first > 0 {
			return first, nil
		}
	}
	floor, err := l.db.keyFloor(ctx)
	if err != nil {
		return 0, err
	}
	first, err := l.db.reserve(ctx, l.tx, n, floor)
	return first, startOver(err)
}

// Wake does what follows the commit of the batches so far. Call it after the
// caller's transaction has committed.
func (l *Lent) Wake() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.commits > 0 {
		l.db.flushes.Add(1)
		l.db.commits.Add(l.commits)
	}
	for _, fn := range l.after {
		fn()
	}
	l.db.topics.publish(l.local, l.topics)
	l.local, l.topics, l.after, l.commits = nil, nil, nil, 0
}

func union(set, more []string) []string {
	for _, s := range more {
		if !slices.Contains(set, s) {
			set = append(set, s)
		}
	}
	return set
}
