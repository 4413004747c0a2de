package postgres

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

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
	if op := group[0].Op; len(group) == 1 || op == store.Take || op == store.ReplaceSnapshot {
		for _, w := range group {
			sql, args := s.single(w)
			batch.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
				if tag.RowsAffected() == 0 && op != store.Remove {
					conflict.Writes = append(conflict.Writes, w)
				}
				return nil
			})
		}
		return
	}
	form := shapeOf(group)
	args := make([]any, 0, len(form.kind.Columns)+2)
	for c, column := range form.kind.Columns {
		if form.sends(c) {
			args = append(args, array(column.Type, len(group), func(i int) any { return group[i].Row.Values[c] }))
		}
	}
	revisions, expected := make([]int64, len(group)), make([]int64, len(group))
	for i, w := range group {
		revisions[i], expected[i] = w.Row.Rev, w.Expect
	}
	if form.op.Stores() {
		args = append(args, revisions)
	}
	if form.expects() {
		args = append(args, expected)
	}
	if queued := batch.Queue(s.statements.write(form), args...); form.conditional() {
		queued.Query(findConflicts(group, conflict))
	}
}

func (s session) single(w *store.Write) (sql string, args []any) {
	if w.Op == store.Take {
		return take(s.statements.table(w.Kind), w)
	}
	form := shape{kind: w.Kind, op: w.Op, kept: w.Kept}
	args = make([]any, 0, len(w.Row.Values)+2)
	for c, value := range w.Row.Values {
		if form.sends(c) {
			args = append(args, notNull(value))
		}
	}
	if w.Op.Stores() {
		args = append(args, w.Row.Rev)
	}
	if w.Op == store.ReplaceSnapshot {
		args = append(args, w.Row.Snapshot)
	} else if form.expects() {
		args = append(args, w.Expect)
	}
	return s.statements.write(form), args
}

func take(table string, w *store.Write) (sql string, args []any) {
	where := slices.Clone(w.Where)
	for i, v := range w.Key() {
		where = append(where, store.Cond{Op: store.OpEq, Column: w.Kind.Columns[i].Name, Value: v})
	}
	var b builder
	b.WriteString("DELETE FROM " + table + " WHERE ")
	b.condition(w.Kind, store.And(where...))
	return b.String(), b.args
}

// findConflicts adds to conflict the writes whose keys a statement did not return.
func findConflicts(group []*store.Write, conflict *store.ConflictError) func(pgx.Rows) error {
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
	batch.Queue(s.statements.add(kind), kind.FirstCount(key, delta)...).QueryRow(func(row pgx.Row) error { return row.Scan(&sum) })
	err = s.db.SendBatch(ctx, batch).Close()
	return sum, classify(err)
}
