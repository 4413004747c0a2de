package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mortise-engine/mortise/internal/store"
)

// tx is one of the engine's own transactions. At read committed, a read before
// the first write sees the same inside or outside. So it takes a connection only
// then, and BEGIN travels with that write.
type tx struct {
	session
	driver *driver
	mode   store.Mode
	conn   *pgxpool.Conn
}

// batch returns a batch that begins the transaction, if that is still to do.
func (t *tx) batch(ctx context.Context) (_ *pgx.Batch, err error) {
	batch := &pgx.Batch{}
	if t.conn != nil {
		return batch, nil
	}
	if t.conn, err = t.driver.pool.Acquire(ctx); err != nil {
		return nil, classify(err)
	}
	t.db = t.conn
	if t.driver.pooled {
		batch.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
		batch.Queue(localSettings)
	} else {
		batch.Queue("BEGIN")
	}
	if t.mode == store.Edit {
		batch.Queue("SET LOCAL lock_timeout = '30s'")
	}
	return batch, nil
}

func (t *tx) Apply(ctx context.Context, writes []*store.Write) error {
	batch, err := t.batch(ctx)
	if err != nil {
		return err
	}
	return t.driver.resetIfReadOnly(t.apply(ctx, batch, writes))
}

func (t *tx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	batch, err := t.batch(ctx)
	if err != nil {
		return 0, err
	}
	sum, err := t.add(ctx, batch, kind, key, delta)
	return sum, t.driver.resetIfReadOnly(err)
}

func (t *tx) Commit(ctx context.Context) error {
	if t.conn == nil {
		return nil
	}
	defer t.release()
	tag, err := t.conn.Exec(ctx, "COMMIT")
	if err == nil && tag.String() == "ROLLBACK" {
		err = pgx.ErrTxCommitRollback
	}
	return classifyCommit(err)
}

// Rollback cannot fail: the pool closes a connection that is still in a transaction.
func (t *tx) Rollback(ctx context.Context) error {
	if t.conn != nil {
		defer t.release()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		defer cancel()
		_, _ = t.conn.Exec(ctx, "ROLLBACK")
	}
	return nil
}

func (t *tx) release() {
	t.conn.Release()
	t.conn, t.db = nil, t.driver.pool
}

// lentTx is a caller's transaction, or a savepoint in it.
type lentTx struct {
	session
	tx pgx.Tx
}

func (t lentTx) Apply(ctx context.Context, writes []*store.Write) error {
	return t.apply(ctx, &pgx.Batch{}, writes)
}

func (t lentTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	return t.add(ctx, &pgx.Batch{}, kind, key, delta)
}

func (t lentTx) Nest(ctx context.Context) (store.Tx, error) {
	savepoint, err := t.tx.Begin(ctx)
	if err != nil {
		return nil, classify(err)
	}
	return lentTx{session{t.statements, savepoint}, savepoint}, nil
}

func (t lentTx) Commit(ctx context.Context) error   { return classify(t.tx.Commit(ctx)) }
func (t lentTx) Rollback(ctx context.Context) error { return classify(t.tx.Rollback(ctx)) }
