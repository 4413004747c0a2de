// Package postgres stores an engine's records in PostgreSQL 13 or later.
//
// The tables go into the first schema of the connection's search_path, and the
// store keeps to that schema. Any number of engines may share them. A pooler such
// as PgBouncer may stand in between, also in transaction mode.
package postgres

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

type handle = commit.Handle

// Store is an open PostgreSQL database. Close it after the engine.
type Store struct {
	handle
	pool   *pgxpool.Pool
	driver *driver
}

// Option changes how a store works.
type Option func(*options)

type options = commit.Options

// WithLogger reports what goes wrong in the background. The default is the
// engine's logger.
func WithLogger(logger *slog.Logger) Option { return func(o *options) { o.Logger = logger } }

// Open connects to the database at a postgres:// URL.
func Open(ctx context.Context, url string, opts ...Option) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The parser's own message may quote the password.
		return nil, fault.New(fault.InvalidRequest, "the PostgreSQL URL cannot be read; its form is postgres://USER:PASSWORD@HOST:PORT/DATABASE")
	}
	requireWritable(config.ConnConfig)
	pooled, err := behindPooler(ctx, config)
	if err != nil {
		return nil, err
	}
	if pooled && !strings.Contains(url, "default_query_exec_mode") {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, classify(err)
	}
	s, err := newStore(ctx, pool, pool.Config(), pooled, opts)
	if err != nil {
		pool.Close()
		return nil, err
	}
	s.driver.ownedPool = pool
	return s, nil
}

// New uses the database of a pool that stays yours to close. The engine opens
// connections of its own with the pool's configuration, so that it never waits for
// one that a lent transaction holds.
func New(ctx context.Context, pool *pgxpool.Pool, opts ...Option) (*Store, error) {
	config := pool.Config()
	requireWritable(config.ConnConfig)
	pooled, err := behindPooler(ctx, config)
	if err != nil {
		return nil, err
	}
	return newStore(ctx, pool, config, pooled, opts)
}

func newStore(ctx context.Context, pool *pgxpool.Pool, config *pgxpool.Config, pooled bool, opts []Option) (*Store, error) {
	o := options{Lanes: 2}
	for _, opt := range opts {
		opt(&o)
	}
	d, err := connect(ctx, config, pooled)
	if err != nil {
		return nil, err
	}
	return &Store{handle: commit.Wrap(commit.New(d, o)), pool: pool, driver: d}, nil
}

// Pool returns a pool on the same database, for your own tables.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

// Close finishes the commits under way, and releases the database. Close the engine
// first.
func (s *Store) Close() error { return s.handle.Close() }

// Loan is the type [github.com/mortise-engine/mortise.Loan]: a transaction that the
// engine may work in.
type Loan = commit.Loan

// Lend lets the engine work in tx, which must be on this store's database. You
// commit or roll back, and after a commit you call the loan's Wake.
func (s *Store) Lend(tx pgx.Tx) Loan {
	return commit.NewLoan(commit.Unwrap(s).Lend(lentTx{session{s.driver.statements, tx}, tx}), tx)
}

// Transact runs fn once, in a transaction that it lends to the engine. If fn
// returns nil it commits and wakes the engine, and otherwise it rolls back.
func (s *Store) Transact(ctx context.Context, fn func(pgx.Tx, Loan) error) error {
	tx, err := s.pool.Begin(ctx)
	if err != nil {
		return classify(err)
	}
	defer func() { _ = tx.Rollback(context.WithoutCancel(ctx)) }() // does nothing after a commit
	loan := s.Lend(tx)
	if err := fn(tx, loan); err != nil {
		return s.driver.resetIfReadOnly(err)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := classifyCommit(tx.Commit(context.WithoutCancel(ctx))); errors.Is(err, store.ErrBusy) {
		return fault.New(fault.Conflict, "the transaction met another writer; run it again: %w", err)
	} else if err != nil {
		return err
	}
	loan.Wake()
	return nil
}
