// Package commit takes batches to the database. Its [DB] implements the contract
// of package store on any driver.
//
// Batches that arrive together share one transaction, called a flush (group.go).
// A lane is a goroutine that sends one flush at a time, and has a record in the
// database that each of its flushes writes first (lane.go). That record tells
// whether a flush committed when the answer was lost, and lets [DB.Barrier] wait
// for the flushes of every node. A batch that finds a record locked waits apart
// from the others (blocked.go). [Lent] writes in a caller's transaction instead. On a
// sharded database, a flush holds the batches of one shard (layout.go).
package commit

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
	"github.com/mortise-engine/mortise/internal/store"
)

// Options tunes a DB. The zero value suits production.
type Options struct {
	// MaxGroup is the most batches in one flush. 1 turns group commit off.
	MaxGroup int
	// Lanes is how many flushes may be under way at once, on each shard. The default is 1. With
	// two, a server can work on one flush while the other waits for the disk.
	Lanes int
	// LockTimeout is how long a commit waits for a record that another transaction
	// has locked. The default is 30 s. After a lost answer, a lane spends up to a
	// sixth of it on finding out whether the flush committed.
	LockTimeout time.Duration
	// Logger, if set, is used instead of the one from LogTo.
	Logger *slog.Logger
	// Seed, if it is not 0, stands in for chance in the node's revisions. No two nodes may have the same.
	Seed uint64
}

// Stats counts what a DB has done since it was made.
type Stats struct {
	// Commits counts the batches that were written, and Flushes the
	// transactions that carried them. A lent transaction counts once Wake is called.
	Commits, Flushes int64
	// Conflicts counts the batches that lost a race.
	Conflicts int64
}

// DB is one node's connection to a database. It is safe for concurrent use.
type DB struct {
	store.Reader
	driver store.Driver
	opts   Options
	log    atomic.Pointer[slog.Logger]
	clock  atomic.Pointer[func() time.Time]
	signer atomic.Pointer[store.Signer]

	rev                         atomic.Int64
	commits, flushes, conflicts atomic.Int64
	slot                        atomic.Uint32

	format  int64 // of the schema that was given to Start
	layout  atomic.Pointer[store.Layout]
	placed  atomic.Pointer[store.Layout] // the layout as the driver last gave it, with no shard marked as silent
	spare   spareRuns
	node    atomic.Pointer[nodeRecord] // set once the DB runs, and then only read
	queue   chan *request
	pending pending
	blocked blockedQueue
	keys    keyPool
	topics  topics
	ready   readiness

	startMu  sync.Mutex // orders Start and Close
	closeMu  sync.RWMutex
	closed   bool           // guarded by closeMu
	calls    sync.WaitGroup // the calls under way that write
	workers  sync.WaitGroup
	closing  chan struct{}
	ctx      context.Context // ends when no call is left
	stop     context.CancelFunc
	closeErr error
}

var _ store.DB = (*DB)(nil)

// New returns a DB that owns d. It reads at once, and commits after Start.
func New(d store.Driver, o Options) *DB {
	o.MaxGroup = cmp.Or(max(o.MaxGroup, 0), 512)
	o.Lanes = max(o.Lanes, 1)
	o.LockTimeout = cmp.Or(max(o.LockTimeout, 0), 30*time.Second)
	db := &DB{Reader: store.Validating(d), driver: d, opts: o, queue: make(chan *request, queueRoom), closing: make(chan struct{})}
	db.ctx, db.stop = context.WithCancel(context.Background())
	db.pending.turn, db.pending.freed = make(chan struct{}, 1), make(chan struct{}, 1)
	db.blocked.init()
	db.topics.init()
	// Nodes count up from random places among 2^61, so their ranges do not meet. The
	// lowest revisions are for the records that no batch writes.
	random := rand.New(rand.NewPCG(cmp.Or(o.Seed, rand.Uint64()), 0))
	db.rev.Store(store.FirstRevision + random.Int64N(1<<61))
	db.slot.Store(random.Uint32())
	return db
}

// Start brings the database to the schema, and joins this node to it. It may be
// called again, also after it failed.
func (db *DB) Start(ctx context.Context, schema Upgrader) error {
	db.startMu.Lock()
	defer db.startMu.Unlock()
	if db.closed {
		return errClosed()
	}
	if db.node.Load() == nil {
		db.format = int64(schema.Format())
	}
	return schema.Upgrade(ctx, db, db.run)
}

// run registers the node and starts its goroutines, once.
func (db *DB) run(ctx context.Context) error {
	if db.node.Load() != nil {
		return nil
	}
	node, err := db.join(ctx)
	if err != nil {
		return err
	}
	_ = db.ReadLayout(ctx) // followLayout tries again, and reports a failure
	db.node.Store(node)
	db.workers.Go(db.newLane(node.ID, 0).retryBlocked)
	db.workers.Go(func() { db.followLayout(node.ID) })
	db.workers.Go(db.heartbeat)
	db.workers.Go(db.listen)
	db.workers.Go(db.announce)
	return nil
}

// Close finishes the commits under way, removes the node's records, and closes
// the driver. Later calls return the same result.
func (db *DB) Close() error {
	db.startMu.Lock()
	defer db.startMu.Unlock()
	if db.closed {
		return db.closeErr
	}
	db.closeMu.Lock()
	db.closed = true
	db.closeMu.Unlock()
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

// beginCall registers a call that writes, so that Close waits for it. The caller must
// call db.calls.Done.
func (db *DB) beginCall() error {
	db.closeMu.RLock()
	defer db.closeMu.RUnlock()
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
func (db *DB) Driver() store.Driver { return db.driver }

// LogTo sets where db reports trouble in the background, unless it has a logger
// of its own.
func (db *DB) LogTo(logger *slog.Logger) { db.log.Store(logger) }

// UseClock sets the time that db's batches tell. Db's own leases and timeouts keep the real one.
func (db *DB) UseClock(now func() time.Time) { db.clock.Store(&now) }

// UseSigner sets how db's batches sign.
func (db *DB) UseSigner(signer store.Signer) { db.signer.Store(&signer) }

func (db *DB) newBatch(r store.Reader) *store.Batch {
	b := store.NewBatch(r, db.rev.Add(1))
	if clock := db.clock.Load(); clock != nil {
		b.UseClock(*clock)
	}
	if signer := db.signer.Load(); signer != nil {
		b.UseSigner(*signer)
	}
	return b
}

func (db *DB) logger() *slog.Logger {
	return cmp.Or(db.opts.Logger, db.log.Load(), slog.New(slog.DiscardHandler))
}

// Stats returns the counts so far.
func (db *DB) Stats() Stats {
	return Stats{Commits: db.commits.Load(), Flushes: db.flushes.Load(), Conflicts: db.conflicts.Load()}
}

// Lent implements store.Conn.
func (db *DB) Lent() bool { return false }

// Begin implements store.Conn.
func (db *DB) Begin() *store.Batch { return db.newBatch(db) }

// Commit implements store.Conn. The batch shares a transaction with whichever others
// arrived during the last one.
func (db *DB) Commit(ctx context.Context, b *store.Batch) error {
	r, err := newRequest(ctx, b)
	switch {
	case err != nil:
	case r.ReadOnly():
		err = precheck(ctx, db, r.Writes)
	default:
		err = db.submit(r)
	}
	return db.afterCommit(r, err)
}

// queueRoom lets callers queue a request without waiting for a lane, so that each sleeps only once.
const queueRoom = 1024

// submit hands r to a lane, and waits for the outcome. A caller whose context ends can
// still leave until a lane has accepted r.
func (db *DB) submit(r *request) error {
	if err := db.beginCall(); err != nil {
		return err
	}
	defer db.calls.Done()
	r.done = make(chan error, 1)
	r.deadline = time.Now().Add(db.opts.LockTimeout)
	select {
	case db.queue <- r:
	default:
		select {
		case db.queue <- r:
		case <-r.ctx.Done():
			return r.ctx.Err()
		}
	}
	leaving := r.ctx.Done()
	if leaving == nil {
		return <-r.done
	}
	select {
	case err := <-r.done:
		return err
	case <-leaving:
		if r.taken.Swap(true) {
			return <-r.done
		}
		return r.ctx.Err()
	}
}

// Edit implements store.Conn.
func (db *DB) Edit(ctx context.Context, fn func(*store.Batch) error) error {
	if db.Layout() != nil { // any transaction may fail there because a chunk moves, and a lane sends its own again
		b := db.Begin()
		if err := fn(b); err != nil {
			return err
		}
		return db.Commit(ctx, b)
	}
	if err := db.beginCall(); err != nil {
		return err
	}
	defer db.calls.Done()
	tx, err := db.driver.Begin(ctx, store.Edit)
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
	b := db.newBatch(store.Validating(tx))
	if err := fn(b); err != nil {
		return err
	}
	var lock *store.Write
	r, err := newRequest(ctx, b)
	if err == nil && r.ReadOnly() {
		open = false
		rollback(ending, tx) // its snapshot may be old, and precheck may need its connection
		err = precheck(ctx, db, r.Writes)
	} else if err == nil {
		lock = db.slotLock(r, db.slot.Add(1))
		err = apply(ctx, tx, lock, []*request{r})
		if err == nil {
			open = false
			err = tx.Commit(ending)
		}
		if err == nil {
			db.flushes.Add(1)
			db.commits.Add(1)
		}
	}
	if _, atHead := errors.AsType[*headError](err); atHead && errors.Is(err, store.ErrBusy) {
		// Another writer appended to the log. That is no conflict for the caller, but
		// a transaction on a snapshot can no longer lock the head. Nothing has committed,
		// and the writes carry all their conditions, so a lane can send them instead.
		open = false
		rollback(ending, tx)
		err = db.submit(r)
	} else if errors.Is(err, store.ErrBusy) {
		err = &store.ConflictError{Writes: r.Writes}
	} else if open && store.IsConflict(err) && lock != nil {
		open = false
		rollback(ending, tx) // explaining it may need the connection
		err = db.explainSlot(ctx, db, lock, err)
	}
	return db.afterCommit(r, err)
}

// afterCommit counts a failure, or runs the callbacks and wake-ups of a success. It
// runs on the caller's goroutine.
func (db *DB) afterCommit(r *request, err error) error {
	if err != nil {
		if store.IsConflict(err) {
			db.conflicts.Add(1)
		}
		db.ready.noteFailure(r.Size, err)
		return err
	}
	r.ReportPositions()
	for _, fn := range r.After {
		fn()
	}
	db.topics.publish(r.Topics)
	return nil
}
