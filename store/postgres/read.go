package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
)

// querier is a pool, a connection or a caller's transaction.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	SendBatch(ctx context.Context, b *pgx.Batch) pgx.BatchResults
}

// session reads and writes through one querier.
type session struct {
	statements *statements
	db         querier
}

func (s session) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	rows, err := s.rows(ctx, kind, s.statements.get(kind), key)
	if len(rows) == 0 {
		return store.Row{}, false, err
	}
	return rows[0], true, nil
}

func (s session) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	var b builder
	b.WriteString("SELECT ")
	b.WriteString(s.statements.selection(q))
	if q.Snapshot {
		b.WriteString(", " + snapshot)
	}
	b.from(s.statements.table(q.Kind), q)
	return s.rows(ctx, q.Kind, b.String(), b.args)
}

func (s session) rows(ctx context.Context, kind *store.Kind, sql string, args []any) ([]store.Row, error) {
	var found []store.Row
	if err := s.query(ctx, sql, args, func(values []any) { found = append(found, rowOf(kind, values)) }); err != nil {
		return nil, err
	}
	return found, nil
}

// rowOf takes the kind's columns, the revision, and perhaps a snapshot.
func rowOf(kind *store.Kind, values []any) store.Row {
	n := len(kind.Columns)
	row := store.Row{Values: values[:n:n], Rev: values[n].(int64)}
	for i, c := range kind.Columns {
		if data, _ := values[i].([]byte); c.Type == store.Bytes && len(data) == 0 {
			values[i] = []byte(nil)
		}
	}
	if len(values) > n+1 {
		row.Snapshot = values[n+1]
	}
	return row
}

func (s session) query(ctx context.Context, sql string, args []any, each func(values []any)) error {
	rows, err := s.db.Query(ctx, sql, args...)
	if err != nil {
		return classify(err)
	}
	return classify(scan(rows, each))
}

func scan(rows pgx.Rows, each func(values []any)) error {
	defer rows.Close()
	for rows.Next() {
		values, err := rows.Values()
		if err != nil {
			return err
		}
		each(values)
	}
	return rows.Err()
}

func (s session) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	var b builder
	column := "NULL::text"
	if groupBy != "" {
		column = quote(groupBy)
	}
	b.WriteString("SELECT g, count(*) FROM (SELECT " + column + " AS g")
	b.from(s.statements.table(q.Kind), q)
	b.WriteString(") selected GROUP BY g")
	counts := map[any]int64{}
	if groupBy == "" {
		counts[nil] = 0
	}
	return counts, s.query(ctx, b.String(), b.args, func(values []any) { counts[values[0]] = values[1].(int64) })
}
