// Package sqlite stores an engine's records in one SQLite file, without cgo.
//
// A commit that has returned survives a power loss. Several processes on one
// machine may open the same file; a network file system is not safe.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

type handle = commit.Handle

// Store is an open SQLite database. Close it after the engine.
type Store struct {
	handle
	file *file
}

// Option changes how Open works.
type Option func(*options)

type options = commit.Options

// WithLogger reports what goes wrong in the background. The default is the
// engine's logger.
func WithLogger(logger *slog.Logger) Option { return func(o *options) { o.Logger = logger } }

// Open opens the database at path, and creates it if its folder exists. The path
// ":memory:" gives a private database that is not durable and ends with Close.
func Open(ctx context.Context, path string, opts ...Option) (*Store, error) {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	f, err := openFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return &Store{handle: commit.Wrap(commit.New(f, o)), file: f}, nil
}

// DB returns a pool on the same file, for your own tables. Its transactions
// take the write lock as they begin, unless they are read-only. Close closes it.
func (s *Store) DB() *sql.DB { return s.file.user }

// Close finishes the commits under way, and releases the database. Close the engine
// first.
func (s *Store) Close() error { return s.handle.Close() }

// Loan is the type [github.com/mortise-engine/mortise.Loan]: a transaction that the
// engine may work in.
type Loan = commit.Loan

// Lend lets the engine work in tx, which must be on this store's file. You
// commit or roll back, and after a commit you call the loan's Wake.
//
// SQLite has one writer, so all other writes wait until tx ends. That includes
// engine calls made without the loan.
func (s *Store) Lend(tx *sql.Tx) Loan {
	lent := commit.Unwrap(s).Lend(&lentTx{session{s.file, lentExecutor{tx}}})
	return commit.NewLoan(lent, tx)
}

// Transact runs fn once, in a transaction that it lends to the engine. If fn
// returns nil it commits and wakes the engine, and otherwise it rolls back.
func (s *Store) Transact(ctx context.Context, fn func(*sql.Tx, Loan) error) error {
	tx, err := s.file.beginUser(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	loan := s.Lend(tx)
	if err := fn(tx, loan); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return s.file.explainCommit(err)
	}
	loan.Wake()
	return nil
}

// Backup writes a consistent copy of the database to a new file, while the
// engine goes on. The file appears only when it is complete and on disk.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.New(fault.InvalidRequest, "cannot back up to %q: it exists; choose a new name", path)
	}
	if err := s.backup(ctx, path); err != nil {
		return fmt.Errorf("cannot back up to %q: %w", path, err)
	}
	return nil
}

func (s *Store) backup(ctx context.Context, path string) error {
	path, err := filepath.Abs(path) // so that SQLite cannot take it for a URI
	if err != nil {
		return err
	}
	part, err := os.CreateTemp(filepath.Dir(path), ".mortise-backup-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }() // gone after the rename
	_, err = s.file.user.ExecContext(ctx, "VACUUM INTO ?", part.Name())
	if err == nil {
		err = part.Sync()
	}
	if err = errors.Join(err, part.Close()); err != nil {
		return err
	}
	if err := os.Rename(part.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close() // not every system can sync a folder
	}
	return nil
}
