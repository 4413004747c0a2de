// Package onsqlite keeps the entities of a state protocol in SQLite. It uses
// database/sql alone, so the application chooses the driver.
package onsqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/protocol/entity/sqltext"
	"github.com/mortise-engine/mortise/protocol"
)

// New returns a DB on which each write is a transaction of its own.
func New(db *sql.DB) protocol.DB {
	return protocol.DB(entity.Bind(backend{db: db}, nil))
}

// In returns a DB whose writes commit or roll back with tx. A write that fails
// leaves tx as it was.
func In(tx *sql.Tx) protocol.DB {
	return protocol.DB(entity.Bind(backend{tx: tx}, nil))
}

// timeLayout has a fixed width, so that times sort as text.
const timeLayout = "2006-01-02T15:04:05.000Z"

type backend struct {
	db *sql.DB
	tx *sql.Tx
}

type reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func (b backend) In(tx any) entity.Backend {
	if tx, ok := tx.(*sql.Tx); ok {
		return backend{tx: tx}
	}
	return nil
}

func (b backend) Lent(context.Context) bool { return b.tx != nil }

func (b backend) reader() reader {
	if b.tx != nil {
		return b.tx
	}
	return b.db
}

// atomically runs fn in a transaction, or in a savepoint of the caller's.
func (b backend) atomically(ctx context.Context, fn func(*sql.Tx) error) error {
	// Only fn sees ctx end, so that an error never hides a commit.
	steady := context.WithoutCancel(ctx)
	if b.tx != nil {
		if _, err := b.tx.ExecContext(ctx, "SAVEPOINT mortise_protocol"); err != nil {
			return classify(err)
		}
		if err := fn(b.tx); err != nil {
			_, undo := b.tx.ExecContext(steady, "ROLLBACK TO mortise_protocol; RELEASE mortise_protocol")
			return errors.Join(classify(err), undo)
		}
		_, err := b.tx.ExecContext(steady, "RELEASE mortise_protocol")
		return err
	}
	conn, err := b.db.Conn(ctx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close() //nolint:errcheck // it only returns to the pool
	tx, err := conn.BeginTx(steady, nil)
	if err != nil {
		return classify(err)
	}
	if err := fn(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already
		return classify(err)
	}
	return classify(tx.Commit())
}

// classify reads SQLite's own messages, which every driver passes on, while
// each has its own error type.
func classify(err error) error {
	text := fmt.Sprint(err)
	switch {
	case strings.Contains(text, "database is locked"):
		return fmt.Errorf("%w: %w", entity.ErrBusy, err)
	case strings.Contains(text, "UNIQUE constraint failed"), strings.Contains(text, "mortise: ") && strings.Contains(text, "cannot be replaced"):
		return fmt.Errorf("%w: %w", entity.ErrDuplicate, err)
	}
	return err
}

func (b backend) Load(ctx context.Context, t *entity.Table, key entity.Key) (*entity.Row, error) {
	row, err := load(ctx, b.reader(), t, key)
	return row, classify(err)
}

func load(ctx context.Context, r reader, t *entity.Table, key entity.Key) (*entity.Row, error) {
	query := `SELECT r.{state}, r.{revision}`
	for _, c := range t.Columns {
		query += ", r." + sqltext.Name(c.Name)
	}
	query += ` FROM {table} r WHERE r.{tenant} = $1 AND r.{id} = $2`
	row, targets := sqltext.Targets(t)
	err := r.QueryRowContext(ctx, sqltext.Expand(t, query), key.Tenant, key.ID).Scan(targets...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return row, err
}

// Write logs first, because the row's trigger looks for the entry. The entry is
// conditional too, and takes SQLite's one write lock before anything is read.
func (b backend) Write(ctx context.Context, t *entity.Table, c entity.Change, also entity.Also) error {
	log := `INSERT INTO {log} ({entry}) SELECT $1, $2, $3, $4, $5, $6, $7`
	if c.Transition != entity.Create {
		log += ` FROM {table} r WHERE r.{tenant} = $1 AND r.{id} = $2 AND r.{revision} = $3 - 1 AND r.{state} = $5`
	}
	statement, args := sqltext.Write(t, c)
	for i, arg := range args {
		if at, ok := arg.(time.Time); ok {
			args[i] = at.Format(timeLayout)
		}
	}
	return b.atomically(ctx, func(tx *sql.Tx) error {
		err := writeOne(ctx, tx, sqltext.Expand(t, log), c.Tenant, c.ID, c.Revision, c.Transition, c.From, c.To, c.At.Format(timeLayout))
		if err == nil {
			err = writeOne(ctx, tx, statement, args...)
		}
		if err == nil && also != nil {
			err = also(ctx, entity.LendOf(tx))
		}
		return err
	})
}

func writeOne(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n != 1 {
		return cmp.Or(err, entity.ErrNoMatch)
	}
	return nil
}

func (b backend) Trail(ctx context.Context, t *entity.Table, only *entity.Key, visit func(entity.Entry, bool)) error {
	var args []any
	entries := `SELECT tenant, id, 0, revision, transition, from_state, to_state, at FROM {log}`
	stored := `SELECT ifnull(r.{tenant}, ''), ifnull(CAST(r.{id} AS TEXT), ''), 1, ifnull(CAST(r.{revision} AS INTEGER), 0),
		'', '', ifnull(r.{state}, ''), '' FROM {table} r`
	if only != nil {
		args = []any{only.Tenant, only.ID}
		entries += ` WHERE tenant = $1 AND id = $2`
		stored += ` WHERE r.{tenant} = $1 AND r.{id} = $2`
	}
	rows, err := b.reader().QueryContext(ctx, sqltext.Expand(t, entries+` UNION ALL `+stored+` ORDER BY 1, 2, 3, 4`), args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var (
			e     entity.Entry
			isRow bool
			at    string
		)
		if err := rows.Scan(&e.Tenant, &e.ID, &isRow, &e.Revision, &e.Transition, &e.From, &e.To, &at); err != nil {
			return err
		}
		e.At, _ = time.Parse(timeLayout, at) // a row has no time
		visit(e, isRow)
	}
	return rows.Err()
}
