package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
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
	// is never sent again. The batch reads in that transaction. Only if that
	// cannot get the head of a log does the batch go on as in Commit.
	Edit(ctx context.Context, fn func(*Batch) error) error
	// Keys reserves n consecutive keys, and returns the first, which is a
	// multiple of KeyAlign. Keys are positive and below 2^53, and do not repeat
	// after a restore.
	Keys(ctx context.Context, n int64) (int64, error)
	// Lent is true in a caller's transaction. Nothing read there may be cached,
	// and nothing cached may be trusted there.
	Lent() bool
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
		if err := Pause(ctx, c, attempt); err != nil {
			return err
		}
	}
}

// IsConflict reports whether a commit lost a race.
func IsConflict(err error) bool {
	_, ok := errors.AsType[*ConflictError](err)
	return ok
}

func isUnknown(err error) bool { return errors.Is(err, fault.CommitUnknown) }

// ErrContended is the cause of the conflict with which Pause gives up.
var ErrContended = errors.New("other writers changed the same records first")

// Pause spreads out the attempts of writers that keep meeting, and says when to
// give up. Each conflict means that another writer won, so that is rare, except
// in a lent transaction whose snapshot can never catch up.
func Pause(ctx context.Context, c Conn, attempt int) error {
	if attempt >= 1000 || c.Lent() && attempt >= 20 {
		return fault.New(fault.Conflict, "%w, %d times in a row; try again", ErrContended, attempt+1)
	}
	if attempt < 2 {
		return ctx.Err()
	}
	return backOff(ctx, attempt)
}

// backOff waits for a random time, whose bound doubles up to 32 ms.
func backOff(ctx context.Context, attempt int) error {
	timer := time.NewTimer(rand.N(250 * time.Microsecond << min(attempt, 7)))
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
