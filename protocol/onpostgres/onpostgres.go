// Package onpostgres keeps the entities of a state protocol in PostgreSQL 14 or
// later, through pgx.
package onpostgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/protocol/entity/sqltext"
	"github.com/mortise-engine/mortise/protocol"
)

// Conn is a *pgxpool.Pool or a *pgx.Conn.
type Conn interface {
	Begin(ctx context.Context) (pgx.Tx, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// New returns a DB on which each write is a transaction of its own.
func New(conn Conn) protocol.DB {
	return protocol.DB(entity.Bind(backend{conn}, nil))
}

// In returns a DB whose writes commit or roll back with tx. A write that fails
// leaves tx as it was.
func In(tx pgx.Tx) protocol.DB { return New(tx) }

type backend struct{ conn Conn }

func (b backend) In(tx any) entity.Backend {
	if tx, ok := tx.(pgx.Tx); ok {
		return backend{tx}
	}
	return nil
}

func (b backend) Lent(context.Context) bool {
	_, lent := b.conn.(pgx.Tx)
	return lent
}

// commitTimeout bounds the wait for the outcome of a commit, which goes on after
// the caller's context has ended.
const commitTimeout = 30 * time.Second

// atomically runs fn in a transaction, or in a savepoint of the caller's.
func (b backend) atomically(ctx context.Context, fn func(pgx.Tx) error) error {
	tx, err := b.conn.Begin(ctx)
	if err != nil {
		return classify(err)
	}
	err = fn(tx)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	if err != nil {
		_ = tx.Rollback(ctx) // if it fails, pgx closes the connection, which rolls back too
		return classify(err)
	}
	err = tx.Commit(ctx)
	answer, answered := errors.AsType[*pgconn.PgError](err)
	refused := answered && answer.SeverityUnlocalized == "ERROR" || errors.Is(err, pgx.ErrTxCommitRollback)
	if err != nil && !refused && !b.Lent(ctx) {
		return fault.New(fault.CommitUnknown, "the answer to the commit was lost: %w", err)
	}
	return classify(err)
}

func classify(err error) error {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return fault.New(fault.StoreUnavailable, "%w", err)
	}
	switch sqlState(err) {
	case "40001", "40P01": // serialization_failure, deadlock_detected
		return fmt.Errorf("%w: %w", entity.ErrBusy, err)
	case "23505": // unique_violation
		return fmt.Errorf("%w: %w", entity.ErrDuplicate, err)
	}
	return err
}

func sqlState(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

// selectRow casts the columns, so that an older table may use types such as
// uuid, jsonb or an enum.
func selectRow(t *entity.Table) string {
	casts := map[entity.Kind]string{entity.Text: "::text", entity.JSON: "::text", entity.Float: "::float8"}
	query := `SELECT {state}::text, {revision}`
	for _, c := range t.Columns {
		query += ", " + sqltext.Name(c.Name) + casts[c.Kind]
	}
	return sqltext.Expand(t, query+` FROM {table}`)
}

func (b backend) Load(ctx context.Context, t *entity.Table, key entity.Key) (*entity.Row, error) {
	row, targets := sqltext.Targets(t)
	err := b.conn.QueryRow(ctx, selectRow(t)+sqltext.Expand(t, ` WHERE {tenant} = $1 AND {id} = $2`), key.Tenant, key.ID).Scan(targets...)
	if errors.Is(err, pgx.ErrNoRows) || sqlState(err) == "22P02" { // not even of the id's type
		return nil, nil
	}
	return row, classify(err)
}

// Write is one statement, which logs the row that it wrote and no other.
func (b backend) Write(ctx context.Context, t *entity.Table, c entity.Change, also entity.Also) error {
	write, args := sqltext.Write(t, c)
	n := len(args)
	args = append(args, c.Revision, c.Transition, c.From, c.To, c.At)
	statement := "WITH mortise_written AS (" + write + sqltext.Expand(t, fmt.Sprintf(` RETURNING {tenant}::text, {id}::text)
		INSERT INTO {log} ({entry}) SELECT *, $%d::bigint, $%d::text, $%d::text, $%d::text, $%d::timestamptz FROM mortise_written`, n+1, n+2, n+3, n+4, n+5))
	return b.atomically(ctx, func(tx pgx.Tx) error {
		tag, err := tx.Exec(ctx, statement, args...)
		switch {
		case err != nil:
			return err
		case tag.RowsAffected() != 1:
			return entity.ErrNoMatch
		case also != nil:
			return also(ctx, entity.LendOf(tx))
		}
		return nil
	})
}

func (b backend) Trail(ctx context.Context, t *entity.Table, only *entity.Key, visit func(entity.Entry, bool)) error {
	var args []any
	entries := `SELECT tenant, id, false, revision, transition, from_state, to_state, at FROM {log}`
	stored := `SELECT coalesce({tenant}::text, '') COLLATE "C", coalesce({id}::text, '') COLLATE "C", true, coalesce({revision}, 0),
		'', '', coalesce({state}::text, ''), now() FROM {table}`
	if only != nil {
		args = []any{only.Tenant, only.ID, only.Tenant, only.ID} // twice, since the types may differ
		entries += ` WHERE tenant = $1 AND id = $2`
		stored += ` WHERE {tenant} = $3 AND {id} = $4`
	}
	rows, err := b.conn.Query(ctx, sqltext.Expand(t, entries+` UNION ALL `+stored+` ORDER BY 1, 2, 3, 4`), args...)
	if err != nil {
		return classify(err)
	}
	var (
		e     entity.Entry
		isRow bool
	)
	_, err = pgx.ForEachRow(rows, []any{&e.Tenant, &e.ID, &isRow, &e.Revision, &e.Transition, &e.From, &e.To, &e.At}, func() error {
		visit(e, isRow)
		return nil
	})
	return classify(err)
}
