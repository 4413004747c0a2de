package simulation

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// memory is a store that costs almost nothing, so that most of a seed's time goes to the engine. A
// transaction sees what has committed, as on PostgreSQL. It takes no locks: the gate does that.
type memory struct {
	mu     sync.Mutex
	tables map[string]*table
}

// table has its rows in the order of their keys.
type table struct {
	*store.Kind
	rows []store.Row
}

func compare(a, b any) int {
	switch a := a.(type) {
	case string:
		return strings.Compare(a, b.(string))
	case int64:
		return cmp.Compare(a, b.(int64))
	}
	return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
}

func (t *table) seek(key []any) (int, bool) {
	return slices.BinarySearchFunc(t.rows, key, func(row store.Row, key []any) int {
		return slices.CompareFunc(row.Values[:len(key)], key, compare)
	})
}

func cloned(row store.Row) store.Row {
	row.Values, row.Snapshot = slices.Clone(row.Values), nil
	for i, v := range row.Values {
		if data, ok := v.([]byte); ok {
			row.Values[i] = bytes.Clone(data)
		}
	}
	return row
}

// as returns a copy of a row with the columns of a kind, which may declare only some.
func (t *table) as(kind *store.Kind, row store.Row) store.Row {
	if kind != t.Kind {
		all := row.Values
		row.Values = nil
		for _, c := range kind.Columns {
			row.Values = append(row.Values, all[t.Column(c.Name)])
		}
	}
	return cloned(row)
}

func (t *table) holds(row store.Row, conds ...store.Cond) bool {
	for _, c := range conds {
		var held bool
		switch c.Op {
		case store.OpAnd:
			held = t.holds(row, c.Conds...)
		case store.OpOr:
			held = slices.ContainsFunc(c.Conds, func(c store.Cond) bool { return t.holds(row, c) })
		case store.OpNot:
			held = !t.holds(row, c.Conds[0])
		default:
			held = c.HoldsFor(row.Values[t.Column(c.Column)])
		}
		if !held {
			return false
		}
	}
	return true
}

func (t *table) choose(q store.Query) (rows []store.Row) {
	for _, row := range t.rows {
		if t.holds(row, q.Where...) {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b store.Row) int {
		for _, s := range q.Order {
			i := t.Column(s.Column)
			if order := compare(a.Values[i], b.Values[i]); order != 0 && s.Desc {
				return -order
			} else if order != 0 {
				return order
			}
		}
		return 0
	})
	if q.Limit > 0 {
		return rows[:min(q.Limit, len(rows))]
	}
	return rows
}

func (m *memory) Get(_ context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t := m.tables[kind.Name]
	if t == nil {
		return store.Row{}, false, fmt.Errorf("there is no table %s", kind.Name)
	}
	if i, found := t.seek(key); found {
		return t.as(kind, t.rows[i]), true, nil
	}
	return store.Row{}, false, nil
}

func (m *memory) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	if q.Each.Column != "" {
		return store.FindEach(ctx, m, q, 1)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	t := m.tables[q.Kind.Name]
	rows := t.choose(q)
	for i, stored := range rows {
		rows[i] = t.as(q.Kind, stored)
		for _, name := range q.Omit {
			if c := q.Kind.Column(name); q.Kind.Columns[c].Type == store.Text {
				rows[i].Values[c] = ""
			} else {
				rows[i].Values[c] = []byte(nil)
			}
		}
		if q.Snapshot {
			rows[i].Snapshot = stored
		}
	}
	return rows, nil
}

func (m *memory) Count(_ context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t := m.tables[q.Kind.Name]
	rows := t.choose(q)
	if groupBy == "" {
		return map[any]int64{nil: int64(len(rows))}, nil
	}
	counts := map[any]int64{}
	for _, row := range rows {
		counts[row.Values[t.Column(groupBy)]]++
	}
	return counts, nil
}

func (m *memory) Plan(_ context.Context, kinds []*store.Kind) ([]store.Change, error) {
	missing := slices.DeleteFunc(slices.Clone(kinds), func(k *store.Kind) bool { return m.tables[k.Name] != nil })
	if len(missing) == 0 {
		return nil, nil
	}
	return []store.Change{{Action: store.CreateTables, Apply: func(context.Context) error {
		for _, kind := range missing {
			m.tables[kind.Name] = &table{Kind: kind}
		}
		return nil
	}}}, nil
}

func (*memory) Exclusive(ctx context.Context, fn func(context.Context) error) error { return fn(ctx) }
func (*memory) PlanViews(context.Context, []store.View) ([]store.Change, error)     { return nil, nil }
func (*memory) PlanSeal(context.Context) ([]store.Change, error)                    { return nil, nil }
func (*memory) Notify(context.Context, []string) error                              { return nil }
func (*memory) Listen(ctx context.Context, _ func(string)) error                    { <-ctx.Done(); return nil }
func (*memory) Now(context.Context) (time.Time, error)                              { return time.Now(), nil }
func (*memory) Describe(context.Context) (string, error)                            { return inMemory, nil }
func (*memory) Close() error                                                        { return nil }

func (m *memory) Begin(context.Context, store.Mode) (store.Tx, error) {
	return &memoryTx{memory: m}, nil
}

type memoryTx struct {
	*memory
	changes []change
}

// change is a row to store, or with no values one to delete.
type change struct {
	table *table
	key   []any
	row   store.Row
}

// current returns a record as it is after the first of the transaction's changes.
func (tx *memoryTx) current(t *table, key []any, first int) (store.Row, bool) {
	for _, c := range slices.Backward(tx.changes[:first]) {
		if c.table == t && slices.Equal(c.key, key) {
			return c.row, c.row.Values != nil
		}
	}
	if i, found := t.seek(key); found {
		return t.rows[i], true
	}
	return store.Row{}, false
}

func (tx *memoryTx) Apply(_ context.Context, writes []*store.Write) error {
	tx.mu.Lock()
	defer tx.mu.Unlock()
	var failed []*store.Write
	earlier := len(tx.changes) // no two of these writes name one record
	for _, w := range writes {
		t := tx.tables[w.Kind.Name]
		old, found := tx.current(t, w.Key(), earlier)
		switch {
		case w.Op == store.InsertFresh && found && failed == nil:
			return fmt.Errorf("%s has the key %v already", t.Name, w.Key())
		case !w.Holds(old, found), w.Op == store.ReplaceSnapshot && !reflect.DeepEqual(w.Row.Snapshot, old):
			failed = append(failed, w)
		case w.Op.Stores():
			row := cloned(w.Row)
			for i := range row.Values {
				if w.Op == store.Replace && w.Kept.Has(i) {
					row.Values[i] = old.Values[i]
				}
			}
			tx.changes = append(tx.changes, change{t, row.Values[:t.KeyLen], row})
		case !w.Op.Reads():
			tx.changes = append(tx.changes, change{t, slices.Clone(w.Key()), store.Row{}})
		}
	}
	if failed != nil {
		return &store.ConflictError{Writes: failed, Exact: true}
	}
	return nil
}

func (tx *memoryTx) Add(_ context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	tx.mu.Lock()
	defer tx.mu.Unlock()
	t := tx.tables[kind.Name]
	row, found := tx.current(t, key, len(tx.changes))
	if !found {
		row = store.Row{Values: kind.FirstCount(key, 0), Rev: 1}
	}
	row = cloned(row)
	sum := row.Values[len(row.Values)-1].(int64) + delta
	row.Values[len(row.Values)-1] = sum
	tx.changes = append(tx.changes, change{t, row.Values[:t.KeyLen], row})
	return sum, nil
}

func (tx *memoryTx) Commit(context.Context) error {
	tx.mu.Lock()
	defer tx.mu.Unlock()
	for _, c := range tx.changes {
		switch i, found := c.table.seek(c.key); {
		case c.row.Values == nil && found:
			c.table.rows = slices.Delete(c.table.rows, i, i+1)
		case found:
			c.table.rows[i] = c.row
		case c.row.Values != nil:
			c.table.rows = slices.Insert(c.table.rows, i, c.row)
		}
	}
	return nil
}

func (*memoryTx) Rollback(context.Context) error { return nil }
