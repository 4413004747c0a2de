package commit

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Lent is a Conn in a caller's transaction, which it never commits or rolls
// back. Like that transaction, it serves one call at a time.
type Lent struct {
	store.Reader
	db   *DB
	tx   store.Tx
	slot uint32
	// undoFailed is set once a batch could not be undone. The database may have
	// ended the transaction, and would commit a later batch by itself.
	undoFailed error

	mu      sync.Mutex
	topics  []string
	after   []func()
	commits int64
}

var _ store.Conn = (*Lent)(nil)

// Lend returns a Conn that works in tx.
func (db *DB) Lend(tx store.Tx) *Lent {
	return &Lent{Reader: store.Validating(lentReader{tx}), db: db, tx: tx, slot: db.slot.Add(1)}
}

// Lent implements store.Conn.
func (l *Lent) Lent() bool { return true }

// Begin implements store.Conn.
func (l *Lent) Begin() *store.Batch { return l.db.newBatch(l) }

// Edit implements store.Conn.
func (l *Lent) Edit(ctx context.Context, fn func(*store.Batch) error) error {
	b := l.Begin()
	if err := fn(b); err != nil {
		return err
	}
	return l.Commit(ctx, b)
}

// Commit implements store.Conn. After a failure the caller's transaction holds
// nothing of the batch, or cannot commit at all.
func (l *Lent) Commit(ctx context.Context, b *store.Batch) error {
	r, err := newRequest(ctx, b)
	switch {
	case err != nil:
	case l.undoFailed != nil:
		err = l.undoFailed
	case r.ReadOnly():
		err = precheck(ctx, l, r.Writes)
	default:
		err = l.write(ctx, r)
	}
	if err != nil {
		return l.db.afterCommit(r, busyAsConflict(err))
	}
	r.ReportPositions()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.topics = union(l.topics, r.Topics)
	l.after = append(l.after, r.After...)
	if !r.ReadOnly() {
		l.commits++
	}
	return nil
}

func (l *Lent) write(ctx context.Context, r *request) error {
	if err := l.db.beginCall(); err != nil {
		return err
	}
	defer l.db.calls.Done()
	// Without savepoints a half-written batch cannot be undone, so ctx must not interrupt it.
	uncanceled := context.WithoutCancel(ctx)
	lock := l.db.slotLock(r, l.slot)
	nester, nests := l.tx.(store.Nester)
	if !nests {
		// Test the conditions first, since there is no undoing. If one holds in the
		// snapshot and still fails, the database aborts the whole transaction.
		if err := precheck(ctx, l, r.Writes); err != nil {
			return err
		}
		return l.db.explainSlot(ctx, l, lock, apply(uncanceled, l.tx, lock, []*request{r}))
	}
	tx, err := nester.Nest(ctx)
	if err != nil {
		return err
	}
	if err := apply(ctx, tx, lock, []*request{r}); err != nil {
		if failed := tx.Rollback(uncanceled); failed != nil {
			// The cause must not pass for a conflict, which callers retry.
			l.undoFailed = fault.New(fault.StoreUnavailable, "%v; the lent transaction must be rolled back (%v)", err, failed)
			return l.undoFailed
		}
		return l.db.explainSlot(ctx, l, lock, err)
	}
	return tx.Commit(uncanceled)
}

// busyAsConflict turns store.ErrBusy into a conflict that tells the caller to run the
// whole transaction again.
func busyAsConflict(err error) error {
	if errors.Is(err, store.ErrBusy) {
		return fault.New(fault.Conflict, "the lent transaction met another writer; roll it back and run it again: %w", err)
	}
	return err
}

// lentReader explains a read that ended the transaction, as one does when a chunk moves.
type lentReader struct{ tx store.Reader }

func (r lentReader) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	row, found, err := r.tx.Get(ctx, kind, key)
	return row, found, busyAsConflict(err)
}

func (r lentReader) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	rows, err := r.tx.Find(ctx, q)
	return rows, busyAsConflict(err)
}

func (r lentReader) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	counts, err := r.tx.Count(ctx, q, groupBy)
	return counts, busyAsConflict(err)
}

// Keys implements store.Conn. It never waits for another transaction of this node,
// which may be waiting for this one.
func (l *Lent) Keys(ctx context.Context, n int64) (int64, error) {
	if _, nests := l.tx.(store.Nester); !nests {
		// A transaction on a snapshot would fail if any node had reserved keys since it
		// began, so reserve outside it. That cannot deadlock: it never locks the counter.
		return l.db.Keys(ctx, n)
	}
	n, err := aligned(n)
	if err == nil {
		err = l.db.beginCall()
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
	return first, busyAsConflict(err)
}

// KeysIn implements store.Conn.
func (l *Lent) KeysIn(ctx context.Context, n, partition int64) (first int64, striped bool, err error) {
	if l.Layout() != nil {
		return l.db.KeysIn(ctx, n, partition)
	}
	first, err = l.Keys(ctx, n)
	return first, false, err
}

// Layout implements store.Conn.
func (l *Lent) Layout() *store.Layout { return l.db.Layout() }

// Wake runs the callbacks and wake-ups of the batches so far. Call it after the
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
	l.db.topics.publish(l.topics)
	l.topics, l.after, l.commits = nil, nil, 0
}

func union(set, more []string) []string {
	for _, s := range more {
		if !slices.Contains(set, s) {
			set = append(set, s)
		}
	}
	return set
}
