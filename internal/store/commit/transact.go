package commit

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// transact runs fn in a transaction, and commits unless it fails.
func (db *DB) transact(ctx context.Context, fn func(store.Tx) error) error {
	tx, err := db.driver.Begin(ctx, store.Flush)
	if err != nil {
		return &beginError{err}
	}
	if err := fn(tx); err != nil {
		rollback(ctx, tx)
		return err
	}
	return tx.Commit(ctx)
}

// beginError is a failure that no batch can have caused.
type beginError struct{ error }

func (e *beginError) Unwrap() error { return e.error }

// rollback ignores failure: a transaction that cannot be told to end is ended
// by the loss of its connection.
func rollback(ctx context.Context, tx store.Tx) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	_ = tx.Rollback(ctx)
}

// retry is transact for work that is safe to repeat. It tries again while a record
// is locked or the answer to the commit is lost, for up to Options.LockTimeout.
func (db *DB) retry(ctx context.Context, fn func(store.Tx) error) error {
	deadline := time.Now().Add(db.opts.LockTimeout)
	for attempt := 0; ; attempt++ {
		err := db.transact(ctx, fn)
		if !errors.Is(err, store.ErrBusy) && !isUnknown(err) || time.Now().After(deadline) {
			return unavailable(err)
		}
		if err := sleep.Jitter(ctx, attempt); err != nil {
			return err
		}
	}
}

// Apply makes writes that belong to no batch, in a transaction of their own. It
// works before Start. The writes must be safe to repeat.
func (db *DB) Apply(ctx context.Context, writes ...*store.Write) error {
	return db.retry(ctx, func(tx store.Tx) error { return tx.Apply(ctx, writes) })
}

func isUnknown(err error) bool { return errors.Is(err, fault.CommitUnknown) }

// unavailable turns store.ErrBusy, which no caller should see, into fault.StoreUnavailable.
func unavailable(err error) error {
	if errors.Is(err, store.ErrBusy) {
		return fault.New(fault.StoreUnavailable, "the database stayed locked by another transaction, and nothing was written: %v", err)
	}
	return err
}

// notWritten reports a failure of the store's own bookkeeping. The caller's batch
// was never sent, so the caller must not be told that its outcome is unknown.
func notWritten(err error) error {
	if isUnknown(err) || errors.Is(err, context.DeadlineExceeded) {
		return fault.New(fault.StoreUnavailable, "the database did not answer, and nothing was written: %v", err)
	}
	return err
}
