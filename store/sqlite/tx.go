package sqlite

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// flushWait is how long a flush waits for the write lock before it checks
// which of its callers have given up.
const flushWait = 250 * time.Millisecond

// tx is a transaction of the store's own. Until it has the write lock it reads
// through the pool, so that an edit's callback holds up nobody.
type tx struct {
	session
	locked bool
}

func (f *file) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	t := &tx{session: f.session}
	if mode == store.Flush {
		if err := t.lock(ctx, flushWait); err != nil {
			return nil, f.explain(err)
		}
	}
	return t, nil
}

func (t *tx) lock(ctx context.Context, wait time.Duration) error {
	if t.locked {
		return nil
	}
	err := t.f.writer.begin(ctx, wait)
	if err == nil {
		t.x, t.locked = t.f.writer, true
	}
	return err
}

// Apply never reports ErrBusy for an edit: a locked file says nothing about the
// edit's records, and must not pass for a conflict.
func (t *tx) Apply(ctx context.Context, writes []*store.Write) error {
	if err := t.lock(ctx, lockWait); err != nil {
		return t.f.explainWait(err)
	}
	return t.session.Apply(ctx, writes)
}

func (t *tx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	if err := t.lock(ctx, lockWait); err != nil {
		return 0, t.f.explainWait(err)
	}
	return t.session.Add(ctx, kind, key, delta)
}

func (t *tx) Commit(ctx context.Context) error   { return t.end(ctx, true) }
func (t *tx) Rollback(ctx context.Context) error { return t.end(ctx, false) }

func (t *tx) end(ctx context.Context, commit bool) error {
	if !t.locked {
		return nil
	}
	t.session, t.locked = t.f.session, false
	return t.f.explainCommit(t.f.writer.end(ctx, commit))
}

// lentTx is a caller's transaction.
type lentTx struct{ session }

var errNotOurs = errors.New("sqlite: only its owner ends a lent transaction")

func (t *lentTx) Commit(context.Context) error   { return errNotOurs }
func (t *lentTx) Rollback(context.Context) error { return errNotOurs }

// Nest implements store.Nester.
func (t *lentTx) Nest(ctx context.Context) (store.Tx, error) {
	s := savepoint{t.session}
	return s, s.run(ctx, "SAVEPOINT mortise")
}

type savepoint struct{ session }

func (s savepoint) Commit(ctx context.Context) error { return s.run(ctx, "RELEASE mortise") }

func (s savepoint) Rollback(ctx context.Context) error {
	return s.run(ctx, "ROLLBACK TO mortise; RELEASE mortise")
}

func (s savepoint) run(ctx context.Context, statement string) error {
	_, err := s.x.exec(ctx, statement)
	return s.f.explain(err)
}
