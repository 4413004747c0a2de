package postgres

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
)

// apply sends all writes in one round trip, after whatever is in batch already.
func (s session) apply(ctx context.Context, batch *pgx.Batch, writes []*store.Write) error {
	conflict := &store.ConflictError{Exact: true}
	for group := range store.Groups(writes) {
		s.queue(batch, group, conflict)
	}
	// A conflict goes first, since a later statement may have failed only for it.
	err := s.db.SendBatch(ctx, batch).Close()
	if len(conflict.Writes) > 0 {
		return conflict
	}
	return classify(err)
}

// queue adds the statements for writes of one kind and one Op.
func (s session) queue(batch *pgx.Batch, group []*store.Write, conflict *store.ConflictError) {
	kind, op := group[0].Kind, group[0].Op
	t := s.tables.of(kind)
	if op == store.Take || op == store.ReplaceSnapshot {
		for i, w := range group {
			sql, args := single(t, w)
			batch.Queue(sql, args...).Query(blame(group[i:i+1], conflict))
		}
		return
	}
	columns := kind.Columns[:kind.KeyLen]
	stores := op == store.Insert || op == store.InsertFresh || op == store.Put || op == store.Replace
	if stores {
		columns = kind.Columns
	}
	args := make([]any, 0, len(columns)+2)
	for c, column := range columns {
		args = append(args, array(column.Type, len(group), func(i int) any { return group[i].Row.Values[c] }))
	}
	if stores {
		args = append(args, gather[int64](len(group), func(i int) any { return group[i].Row.Rev }))
	}
	if op == store.Replace || op == store.Delete || op == store.Check || op == store.Verify {
		args = append(args, gather[int64](len(group), func(i int) any { return group[i].Expect }))
	}
	if queued := batch.Queue(t.many[op], args...); op != store.InsertFresh && op != store.Put && op != store.Remove {
		queued.Query(blame(group, conflict))
	}
}

func single(t *table, w *store.Write) (sql string, args []any) {
	if w.Op == store.ReplaceSnapshot {
		for _, v := range w.Row.Values {
			args = append(args, notNull(v))
		}
		return t.replaceSnapshot, append(args, w.Row.Rev, w.Row.Snapshot)
	}
	where := slices.Clone(w.Where)
	for i, v := range w.Key() {
		where = append(where, store.Cond{Op: store.OpEq, Column: w.Kind.Columns[i].Name, Value: v})
	}
	var b builder
	b.WriteString("DELETE FROM " + quote(w.Kind.Name) + " WHERE ")
	b.condition(w.Kind, store.And(where...))
	b.WriteString(" RETURNING " + each(w.Kind.Columns[:w.Kind.KeyLen], "%s", ", "))
	return b.String(), b.args
}

// blame adds to conflict the writes whose keys a statement did not return.
func blame(group []*store.Write, conflict *store.ConflictError) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		held := make([][]any, 0, len(group))
		if err := scan(rows, func(key []any) { held = append(held, key) }); err != nil || len(held) == len(group) {
			return err
		}
		for _, w := range group {
			if !slices.ContainsFunc(held, func(key []any) bool { return slices.Equal(key, w.Key()) }) {
				conflict.Writes = append(conflict.Writes, w)
			}
		}
		return nil
	}
}

func (s session) add(ctx context.Context, batch *pgx.Batch, kind *store.Kind, key []any, delta int64) (sum int64, err error) {
	batch.Queue(s.tables.of(kind).add, append(slices.Clip(key), delta)...).QueryRow(func(row pgx.Row) error { return row.Scan(&sum) })
	err = s.db.SendBatch(ctx, batch).Close()
	return sum, classify(err)
}
