package postgres

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// RowsReadBy runs a query as the driver does, and returns how many entries of tables and
// indexes the server has read for it.
func (s *Store) RowsReadBy(ctx context.Context, q store.Query) (read int, err error) {
	d := commit.Unwrap(s).Driver().(*driver)
	err = pgx.BeginFunc(ctx, d.pool, func(tx pgx.Tx) error {
		table := strings.ReplaceAll(d.statements.table(q.Kind), "'", "''")
		count := "SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int FROM pg_class WHERE oid = '" + table +
			"'::regclass OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = '" + table + "'::regclass)"
		var before int
		if err := tx.QueryRow(ctx, count).Scan(&before); err != nil {
			return err
		}
		if _, err := (session{d.statements, tx}).Find(ctx, q); err != nil {
			return err
		}
		err := tx.QueryRow(ctx, count).Scan(&read)
		read -= before
		return err
	})
	return read, err
}
