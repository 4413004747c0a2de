package store

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// Conn is where a service reads and commits: the database, or a transaction
// that a caller has lent.
type Conn interface {
	Reader
	// Begin returns an empty batch that reads through the Conn.
	Begin() *Batch
	// Commit ends in one of three ways: nil, a *ConflictError with nothing
	// written, or another error. Of those, only fault.CommitUnknown leaves open
	// whether the batch was written. Once a batch is on its way to the database,
	// Commit waits for the outcome even if ctx ends.
	Commit(ctx context.Context, b *Batch) error
	// Edit runs fn once and commits its batch in a transaction of its own, which
	// is never sent again. The batch reads in that transaction. If another writer
	// has locked the head of a log that the batch needs, the batch goes to Commit instead.
	// On a sharded database it always does.
	Edit(ctx context.Context, fn func(*Batch) error) error
	// Keys reserves n consecutive keys, and returns the first, which is a
	// multiple of KeyAlign. Keys are positive and below 2^53, and do not repeat
	// after a restore.
	Keys(ctx context.Context, n int64) (int64, error)
	// KeysIn is Keys for what belongs in a partition, which may be AnyPartition. On a
	// sharded database the keys are striped: they all name that partition, and come in
	// runs of KeyAlign that are KeyRound apart. Elsewhere they are consecutive, because
	// stripes would use up keys faster, and gain nothing.
	KeysIn(ctx context.Context, n, partition int64) (first int64, striped bool, err error)
	// Layout says where the partitions lay a moment ago. It is nil unless the
	// database is sharded.
	Layout() *Layout
	// Lent is true in a caller's transaction. Nothing read there may be cached,
	// and nothing cached may be trusted there.
	Lent() bool
}

// DB is a node's own Conn, which can also wait for what other writers do.
type DB interface {
	Conn
	// UseClock sets what [Batch.Now] tells, for an engine whose clock is not the real one.
	UseClock(now func() time.Time)
	// Watch returns a channel that receives after a commit that notified the topic.
	// A topic that ends in "/" stands for all that start with it. Several wake-ups
	// may arrive as one, so call Watch first, then read the store, then wait. One
	// from another process may be lost, so a watcher also polls.
	Watch(topic string) (ch <-chan struct{}, stop func())
	// Follow calls fn with each topic that is notified, for a watcher that must know
	// which. The empty topic stands for all. Fn must be quick, and not use the DB.
	Follow(fn func(topic string)) (stop func())
	// Barrier returns once every transaction on any node that had verified a record
	// before the call has ended. Later ones see all that was committed before the
	// call. So after a commit that changes a record, and a Barrier, no batch that
	// verifies its old revision commits.
	//
	// It waits for open transactions only, never for a node. If one stays open for
	// too long, the error is fault.StoreUnavailable.
	Barrier(ctx context.Context) error
	// Share takes a part of the partitions, and calls changed whenever that part changes.
	// Then it wakes every watcher. When ctx ends it leaves the part to the other nodes, and
	// returns. They take it over within five seconds if this one dies.
	Share(ctx context.Context, changed func(Share))
}

// KeyAlign divides the first key of every reservation.
const KeyAlign = 64

// Update decides and commits until there is no conflict. It is for the engine's
// own decisions, which are safe to make again: decide must not call users' code.
func Update(ctx context.Context, c Conn, decide func(*Batch) error) error {
	for attempt := 0; ; attempt++ {
		b := c.Begin()
		if err := decide(b); err != nil {
			return err
		}
		err := c.Commit(ctx, b)
		if !IsConflict(err) {
			return err
		}
		if err := Backoff(ctx, c, attempt); err != nil {
			return err
		}
	}
}

// IsConflict reports whether a commit lost a race.
func IsConflict(err error) bool {
	_, ok := errors.AsType[*ConflictError](err)
	return ok
}

// ErrContended is the cause of the conflict with which Backoff gives up.
var ErrContended = errors.New("other writers changed the same records first")

// Backoff waits before the next attempt after a conflict, or returns an error if
// there have been too many. Giving up is rare, since each conflict means that another
// writer succeeded. A lent transaction gives up sooner: if it reads from a
// snapshot, it never sees the newer record.
func Backoff(ctx context.Context, c Conn, attempt int) error {
	if attempt >= 1000 || c.Lent() && attempt >= 20 {
		return fault.New(fault.Conflict, "%w, %d times in a row; try again", ErrContended, attempt+1)
	}
	if attempt < 2 {
		return ctx.Err()
	}
	return sleep.Jitter(ctx, attempt)
}
