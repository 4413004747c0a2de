package sqlite

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// session reads and writes records through one executor.
type session struct {
	f *file
	x executor
}

// snapshot is every column of a row, declared or not.
type snapshot struct {
	columns []string
	values  []any
}

// decode turns the kind's columns and the revision into a Row.
func decode(kind *store.Kind, values []any) (store.Row, error) {
	n := len(kind.Columns)
	rev, ok := values[n].(int64)
	for i := 0; ok && i < n; i++ {
		values[i], ok = typed(kind.Columns[i].Type, values[i])
	}
	if !ok {
		return store.Row{}, fmt.Errorf("sqlite: the table %s holds a value of the wrong type; was it made by another program?", kind.Name)
	}
	return store.Row{Values: values[:n:n], Rev: rev}, nil
}

func typed(typ store.Type, value any) (any, bool) {
	switch v := value.(type) {
	case int64:
		if typ == store.Bool {
			return v != 0, true
		}
		return value, typ == store.Int
	case string:
		return value, typ == store.Text
	case nil: // omitted
		if typ == store.Text {
			return "", true
		}
		return []byte(nil), typ == store.Bytes
	case []byte:
		return value, typ == store.Bytes
	}
	return nil, false
}

func (s session) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	if err := ctx.Err(); err != nil {
		return store.Row{}, false, err
	}
	// One row takes less time than watching the context would.
	res, err := s.x.query(context.Background(), s.f.table(kind).get, key...)
	if err != nil || len(res.rows) == 0 {
		return store.Row{}, false, s.f.explainWait(err)
	}
	row, err := decode(kind, res.rows[0])
	return row, err == nil, err
}

func selectRows(q store.Query) *builder {
	b := &builder{kind: q.Kind}
	b.add("SELECT ")
	for _, c := range q.Kind.Columns {
		if slices.Contains(q.Omit, c.Name) {
			b.add("NULL, ")
		} else {
			b.add(quote(c.Name) + ", ")
		}
	}
	b.add("revision")
	if q.Snapshot {
		b.add(", *")
	}
	b.from(q)
	return b
}

func (s session) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	if q.Each.Column != "" {
		return store.FindEach(ctx, s, q, 1)
	}
	b := selectRows(q)
	res, err := s.x.query(ctx, b.String(), b.args...)
	if err != nil {
		return nil, s.f.explainWait(err)
	}
	rows := make([]store.Row, len(res.rows))
	for i, values := range res.rows {
		if rows[i], err = decode(q.Kind, values); err != nil {
			return nil, err
		}
		if declared := len(q.Kind.Columns) + 1; q.Snapshot {
			rows[i].Snapshot = snapshot{res.columns[declared:], values[declared:]}
		}
	}
	return rows, nil
}

func (s session) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	b := &builder{kind: q.Kind}
	if groupBy == "" {
		q.Order = nil
		b.add("SELECT NULL, count(*) FROM (SELECT 1")
		b.from(q)
		b.add(")")
	} else {
		b.add("SELECT g, count(*) FROM (SELECT " + quote(groupBy) + " AS g")
		b.from(q)
		b.add(") GROUP BY g")
	}
	res, err := s.x.query(ctx, b.String(), b.args...)
	if err != nil {
		return nil, s.f.explainWait(err)
	}
	counts := make(map[any]int64, len(res.rows))
	for _, row := range res.rows {
		if groupBy != "" {
			row[0], _ = typed(q.Kind.Columns[q.Kind.Column(groupBy)].Type, row[0])
		}
		counts[row[0]] += row[1].(int64)
	}
	return counts, nil
}

// Apply goes on after a failed condition, to name every culprit at once. Check
// needs no lock of its own, because a writer has the whole file.
func (s session) Apply(ctx context.Context, writes []*store.Write) error {
	var failed []*store.Write
	var t *table
	args := make([]any, 0, 64)
	for _, w := range writes {
		if t == nil || t.Kind != w.Kind {
			t = s.f.table(w.Kind)
		}
		held, err := s.write(ctx, t, w, args)
		switch {
		case err != nil && diagnose(err) != "":
			return s.f.explain(err)
		case err != nil && failed == nil:
			return fmt.Errorf("writing to %s: %w", w.Kind.Name, err)
		case err != nil: // it may follow from the conflict
			return &store.ConflictError{Writes: failed, Exact: true}
		case !held:
			failed = append(failed, w)
		}
	}
	if failed != nil {
		return &store.ConflictError{Writes: failed, Exact: true}
	}
	return nil
}

// write reports whether w's condition held. It uses args as scratch space.
func (s session) write(ctx context.Context, t *table, w *store.Write, args []any) (bool, error) {
	values := w.Row.Values
	var text string
	switch w.Op {
	case store.Check, store.Verify:
		res, err := s.x.query(context.Background(), t.revision, w.Key()...)
		if len(res.rows) == 0 {
			return w.Op == store.Verify && w.Expect == 0, err
		}
		return res.rows[0][0] == w.Expect, err
	case store.Insert:
		text, args = t.insert, append(append(args, values...), w.Row.Rev)
	case store.InsertFresh:
		text, args = t.insertFresh, append(append(args, values...), w.Row.Rev)
	case store.Put:
		text, args = t.put, append(append(args, values...), w.Row.Rev)
	case store.Replace:
		text, args = t.replace(w.Kept), append(updateArgs(args, w), w.Expect)
	case store.ReplaceSnapshot:
		seen, ok := w.Row.Snapshot.(snapshot)
		if !ok {
			return false, errors.New("sqlite: the record was not read with its snapshot")
		}
		text, args = t.update(w.Kept), append(updateArgs(args, w), seen.values...)
		for _, column := range seen.columns {
			text += " AND " + quote(column) + " IS ? COLLATE BINARY"
		}
	case store.Delete:
		text, args = t.delete, append(append(args, w.Key()...), w.Expect)
	case store.Remove:
		text, args = t.remove, w.Key()
	case store.Take:
		b := &builder{kind: w.Kind}
		b.add(t.remove+" AND ", w.Key()...)
		b.cond(store.And(w.Where...))
		text, args = b.String(), b.args
	default:
		return false, fmt.Errorf("sqlite: unknown write %d", w.Op)
	}
	changed, err := s.x.exec(ctx, text, args...)
	return changed == 1 || w.Op == store.Remove, err
}

func updateArgs(args []any, w *store.Write) []any {
	for i := w.Kind.KeyLen; i < len(w.Row.Values); i++ {
		if !w.Kept.Has(i) {
			args = append(args, w.Row.Values[i])
		}
	}
	return append(append(args, w.Row.Rev), w.Key()...)
}

func (s session) Add(_ context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	res, err := s.x.query(context.Background(), s.f.table(kind).add, append(kind.FirstCount(key, delta), int64(1))...)
	if err != nil {
		return 0, s.f.explain(err)
	}
	sum, _ := res.rows[0][0].(int64)
	return sum, nil
}
