package sqlite

import (
	"context"
	"errors"
	"os"
	"time"
)

const (
	// SQLite has no queue for its write lock. So a writer that has kept it for
	// maxHold leaves it free for yieldFor, which is longer than a waiter's retryEvery.
	maxHold    = 100 * time.Millisecond
	yieldFor   = 2 * time.Millisecond
	retryEvery = 500 * time.Microsecond

	// maxLog is the size at which the writer waits for readers to leave the
	// write-ahead log. Without that, readers that overlap let it grow for ever.
	maxLog = 64 << 20
)

// writer is the one connection that writes. Whoever holds the turn may use it.
type writer struct {
	*conn
	path         string
	turn         chan struct{} // first come, first served
	closed       chan struct{}
	firstVersion any

	// The rest is guarded by the turn.
	since, last time.Time // when the lock was last left free for a while, and when the last transaction ended
	logChecked  time.Time
	logLimit    int64
	broken      error
}

func openWriter(ctx context.Context, path string, pragmas []string) (*writer, error) {
	// SQLite walks its whole cache at the end of most commits that split a page, so a larger one is slower.
	pragmas = append(pragmas, "journal_mode(WAL)", "cache_size(-6144)", "temp_store(MEMORY)",
		"wal_autocheckpoint(4000)", "journal_size_limit(33554432)")
	w := &writer{path: path, turn: make(chan struct{}, 1), closed: make(chan struct{}), logLimit: maxLog}
	deadline := time.Now().Add(openWait)
	err := whileBusy(ctx, deadline, func() (err error) {
		w.conn, err = connect(ctx, dsn(path, pragmas...))
		return err
	})
	if err != nil {
		return nil, err
	}
	if err = w.probe(ctx, deadline); err != nil {
		_ = w.conn.close() // the first error says more
		return nil, err
	}
	return w, nil
}

// probe finds out now, rather than at the first commit, whether the file can be written.
func (w *writer) probe(ctx context.Context, deadline time.Time) error {
	if err := w.lock(ctx, deadline); err != nil {
		return err
	}
	_, err := w.exec(ctx, "PRAGMA user_version = 0") // a write, which is undone
	if _, undoing := w.exec(ctx, "ROLLBACK"); err == nil {
		err = undoing
	}
	if err == nil {
		w.firstVersion, err = w.dataVersion()
	}
	return err
}

func (w *writer) close() error {
	close(w.closed)
	w.turn <- struct{}{}
	return w.conn.close()
}

func (w *writer) acquire(ctx context.Context, deadline time.Time) error {
	select {
	case w.turn <- struct{}{}:
		return nil
	default:
	}
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	select {
	case w.turn <- struct{}{}:
		return nil
	case <-timer.C:
		return errLocked
	case <-w.closed:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) release() { <-w.turn }

// begin takes the turn and the file's write lock. Call end afterwards.
func (w *writer) begin(ctx context.Context, wait time.Duration) error {
	now := time.Now()
	deadline := now.Add(wait)
	if err := w.acquire(ctx, deadline); err != nil {
		return err
	}
	if now.Sub(w.logChecked) > maxHold {
		w.logChecked = now
		w.trimLog(ctx)
	}
	if now.Sub(w.last) > yieldFor {
		w.since = now
	} else if now.Sub(w.since) > maxHold {
		time.Sleep(yieldFor)
		w.since = time.Now()
	}
	err := w.broken
	if err == nil {
		err = w.lock(ctx, deadline)
	}
	if err != nil {
		w.release()
	}
	return err
}

func (w *writer) lock(ctx context.Context, deadline time.Time) error {
	return whileBusy(ctx, deadline, func() error {
		_, err := w.exec(ctx, "BEGIN IMMEDIATE")
		return err
	})
}

// end commits or rolls back, and gives up the turn.
func (w *writer) end(ctx context.Context, commit bool) (err error) {
	if commit {
		_, err = w.exec(ctx, "COMMIT")
	}
	if !commit || err != nil {
		_, _ = w.exec(ctx, "ROLLBACK") // fails if SQLite has rolled back by itself
	}
	if commitInDoubt(err) {
		// The system may have dropped what it could not write, so no later
		// success would prove anything.
		w.broken = errors.Join(errBroken, err)
	}
	w.last = time.Now()
	w.release()
	return err
}

// trimLog is a best effort. If one reader stays for long, it is tried again only
// after the log has doubled.
func (w *writer) trimLog(ctx context.Context) {
	info, err := os.Stat(w.path + "-wal")
	switch {
	case err != nil || info.Size() <= maxLog:
		w.logLimit = maxLog
	case info.Size() > w.logLimit:
		w.logLimit = 2 * info.Size()
		_ = w.checkpoint(ctx, 500*time.Millisecond)
	}
}

// checkpoint moves the log into the file, and truncates it.
func (w *writer) checkpoint(ctx context.Context, wait time.Duration) error {
	return whileBusy(ctx, time.Now().Add(wait), func() error {
		res, err := w.query(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
		if err == nil && res.rows[0][0] != int64(0) {
			err = errLocked
		}
		return err
	})
}

// poll reads the data version on this connection, where the store's own commits
// do not change it.
func (w *writer) poll(ctx context.Context) (any, error) {
	if err := w.acquire(ctx, time.Now().Add(lockWait)); err != nil {
		return nil, err
	}
	defer w.release()
	return w.dataVersion()
}

func (w *writer) dataVersion() (any, error) {
	res, err := w.query(context.Background(), "PRAGMA data_version")
	if err != nil {
		return nil, err
	}
	return res.rows[0][0], nil
}

// whileBusy repeats try while the file is locked. SQLite's own waiting backs off
// to 100 ms, and so would miss the gaps that a busy writer leaves.
func whileBusy(ctx context.Context, deadline time.Time, try func() error) error {
	for {
		err := try()
		if !isBusy(err) || time.Now().After(deadline) {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		time.Sleep(retryEvery)
	}
}
