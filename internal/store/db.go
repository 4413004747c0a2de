package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Options tunes a DB. The zero value suits production.
type Options struct {
	// MaxGroup is the most batches in one flush. 1 turns group commit off.
	MaxGroup int
	// Lanes is how many flushes may be under way at once. The default is 1. A
	// server has work for a second while it waits for the first one's disk.
	Lanes int
	// Patience is how long a commit waits for a record that another transaction
	// holds, and a sixth of it how long for a lost answer. The default is 30 s.
	Patience time.Duration
	// Logger, if set, goes before the one from LogTo.
	Logger *slog.Logger
}

// Stats counts what a DB has done since it was made.
type Stats struct {
	// Commits counts the batches that were written, and Flushes the
	// transactions that carried them. Neither counts lent transactions.
	Commits, Flushes int64
	// Conflicts counts the batches that lost a race.
	Conflicts int64
}

// DB is one node's connection to a database. It is safe for concurrent use.
type DB struct {
	guarded
	driver Driver
	opts   Options
	log    atomic.Pointer[slog.Logger]

	rev                         atomic.Int64
	commits, flushes, conflicts atomic.Int64
	slot                        atomic.Uint32

	node   atomic.Pointer[nodeRecord] // set once the DB runs, and then only read
	queue  chan *request
	line   line
	aside  sideline
	keys   keyPool
	topics topics
	ready  readiness

	life     sync.Mutex // orders Start and Close
	gate     sync.RWMutex
	closed   bool           // under gate
	calls    sync.WaitGroup // the calls that passed the gate
	workers  sync.WaitGroup
	closing  chan struct{}
	ctx      context.Context // ends when no call is left
	stop     context.CancelFunc
	closeErr error
}

var _ Conn = (*DB)(nil)

// New returns a DB that owns d. It reads at once, and commits after Start.
func New(d Driver, o Options) *DB {
	o.MaxGroup = cmp.Or(max(o.MaxGroup, 0), 512)
	o.Lanes = max(o.Lanes, 1)
	o.Patience = cmp.Or(max(o.Patience, 0), 30*time.Second)
	db := &DB{guarded: guarded{d}, driver: d, opts: o, queue: make(chan *request), closing: make(chan struct{})}
	db.ctx, db.stop = context.WithCancel(context.Background())
	db.aside.init()
	db.topics.init()
	// Nodes count up from random places among 2^62, so their ranges do not meet.
	db.rev.Store(fixedRev + rand.Int64N(1<<62))
	db.slot.Store(rand.Uint32())
	return db
}

// Start brings the database to the schema, and joins this node to it. It may be
// called again, also after it failed.
func (db *DB) Start(ctx context.Context, schema Schema) error {
	db.life.Lock()
	defer db.life.Unlock()
	if db.closed {
		return errClosed()
	}
	return db.migrate(ctx, schema)
}

// run registers the node and starts its goroutines, once.
func (db *DB) run(ctx context.Context) error {
	if db.node.Load() != nil {
		return nil
	}
	node, lanes, err := db.join(ctx)
	if err != nil {
		return err
	}
	db.node.Store(node)
	db.workers.Go(lanes[0].runAside)
	for _, l := range lanes[1:] {
		db.workers.Go(l.run)
	}
	db.workers.Go(db.heartbeat)
	db.workers.Go(db.listen)
	db.workers.Go(db.announce)
	return nil
}

// Close finishes the commits under way, removes the node's records, and closes
// the driver. Later calls return the same result.
func (db *DB) Close() error {
	db.life.Lock()
	defer db.life.Unlock()
	if db.closed {
		return db.closeErr
	}
	db.gate.Lock()
	db.closed = true
	db.gate.Unlock()
	close(db.closing)
	db.calls.Wait()
	db.stop()
	db.workers.Wait()
	if db.node.Load() != nil {
		db.leave()
	}
	db.closeErr = db.driver.Close()
	return db.closeErr
}

// enter admits a call that writes. It must end with db.calls.Done.
func (db *DB) enter() error {
	db.gate.RLock()
	defer db.gate.RUnlock()
	switch {
	case db.closed:
		return errClosed()
	case db.node.Load() == nil:
		return errNotStarted
	}
	db.calls.Add(1)
	return nil
}

var errNotStarted = errors.New("store: the database has not been started")

func errClosed() error { return fault.New(fault.StoreUnavailable, "the store is closed") }

// Driver returns the driver that db owns.
func (db *DB) Driver() Driver { return db.driver }

// LogTo sets where db reports trouble in the background, unless it has a logger
// of its own.
func (db *DB) LogTo(logger *slog.Logger) { db.log.Store(logger) }

func (db *DB) logger() *slog.Logger {
	return cmp.Or(db.opts.Logger, db.log.Load(), slog.New(slog.DiscardHandler))
}

// Stats returns the counts so far.
func (db *DB) Stats() Stats {
	return Stats{Commits: db.commits.Load(), Flushes: db.flushes.Load(), Conflicts: db.conflicts.Load()}
}

// Lent implements Conn.
func (db *DB) Lent() bool { return false }

// Begin implements Conn.
func (db *DB) Begin() *Batch { return newBatch(db, db.rev.Add(1)) }

// Commit implements Conn. The batch shares a transaction with whichever others
// arrived during the last one.
func (db *DB) Commit(ctx context.Context, b *Batch) error {
	r, err := newRequest(ctx, b)
	switch {
	case err != nil:
	case r.readOnly():
		err = precheck(ctx, db, r.writes)
	default:
		err = db.submit(r)
	}
	return db.conclude(b, err)
}

// submit hands r to a lane. The queue is the line of blocked senders, so it is
// bounded by the number of callers, and each can leave until it is accepted.
func (db *DB) submit(r *request) error {
	if err := db.enter(); err != nil {
		return err
	}
	defer db.calls.Done()
	r.done = make(chan error, 1)
	r.deadline = time.Now().Add(db.opts.Patience)
	select {
	case db.queue <- r:
		return <-r.done
	case <-r.ctx.Done():
		return r.ctx.Err()
	}
}

// Edit implements Conn.
func (db *DB) Edit(ctx context.Context, fn func(*Batch) error) error {
	if err := db.enter(); err != nil {
		return err
	}
	defer db.calls.Done()
	tx, err := db.driver.Begin(ctx, Edit)
	if err != nil {
		return unavailable(err)
	}
	ending := context.WithoutCancel(ctx)
	open := true
	defer func() {
		if open { // also if fn panics
			rollback(ending, tx)
		}
	}()
	b := newBatch(guarded{tx}, db.rev.Add(1))
	if err := fn(b); err != nil {
		return err
	}
	r, err := newRequest(ctx, b)
	if err == nil && r.readOnly() {
		open = false
		rollback(ending, tx) // its snapshot may be old, and its connection the last
		err = precheck(ctx, db, r.writes)
	} else if err == nil {
		err = apply(ctx, tx, r.slotLock(db.slot.Add(1)), []*request{r})
		if err == nil {
			open = false
			err = tx.Commit(ending)
		}
		if err == nil {
			db.flushes.Add(1)
			db.commits.Add(1)
		}
	}
	if _, atHead := errors.AsType[*headError](err); atHead && errors.Is(err, ErrBusy) {
		// A head that moved is not the caller's conflict, but a snapshot can never
		// catch up with it. No commit was sent, and the writes carry all their
		// conditions, so they wait for the head in a lane like any others.
		open = false
		rollback(ending, tx)
		err = db.submit(r)
	} else if errors.Is(err, ErrBusy) {
		err = &ConflictError{Writes: r.writes}
	}
	return db.conclude(b, err)
}

// conclude runs what follows a commit, on the caller's goroutine.
func (db *DB) conclude(b *Batch, err error) error {
	if err != nil {
		if IsConflict(err) {
			db.conflicts.Add(1)
		}
		db.ready.doubt(b, err)
		return err
	}
	b.reportPositions()
	for _, fn := range b.after {
		fn()
	}
	db.topics.publish(b.local, b.topics)
	return nil
}

// unavailable keeps ErrBusy from reaching a caller.
func unavailable(err error) error {
	if errors.Is(err, ErrBusy) {
		return fault.New(fault.StoreUnavailable, "the database stayed locked by another transaction, and nothing was written: %v", err)
	}
	return err
}

// notWritten is for a failure of the store's own housekeeping, which says
// nothing of the caller's batch: that was not sent.
func notWritten(err error) error {
	if isUnknown(err) || errors.Is(err, context.DeadlineExceeded) {
		return fault.New(fault.StoreUnavailable, "the database did not answer, and nothing was written: %v", err)
	}
	return err
}
