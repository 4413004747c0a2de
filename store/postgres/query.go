package postgres

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	tables *tables
	db     querier
}

func (s session) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	rows, err := s.rows(ctx, kind, s.tables.of(kind).get, key)
	if len(rows) == 0 {
		return store.Row{}, false, err
	}
	return rows[0], true, nil
}

func (s session) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	var b builder
	b.WriteString("SELECT ")
	for _, c := range q.Kind.Columns {
		if slices.Contains(q.Omit, c.Name) {
			b.WriteString("NULL::bytea, ")
		} else {
			b.WriteString(quote(c.Name) + ", ")
		}
	}
	if b.WriteString("revision"); q.Snapshot {
		b.WriteString(", " + snapshot)
	}
	b.from(q)
	return s.rows(ctx, q.Kind, b.String(), b.args)
}

func (s session) rows(ctx context.Context, kind *store.Kind, sql string, args []any) ([]store.Row, error) {
	var found []store.Row
	err := s.query(ctx, sql, args, func(values []any) {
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
		found = append(found, row)
	})
	if err != nil {
		return nil, err
	}
	return found, nil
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
	b.from(q)
	b.WriteString(") selected GROUP BY g")
	counts := map[any]int64{}
	if groupBy == "" {
		counts[nil] = 0
	}
	return counts, s.query(ctx, b.String(), b.args, func(values []any) { counts[values[0]] = values[1].(int64) })
}

// builder writes a statement. Every value of a caller's becomes a parameter.
type builder struct {
	strings.Builder
	args []any
}

func (b *builder) parameter(value any) string {
	b.args = append(b.args, value)
	return "$" + strconv.Itoa(len(b.args))
}

func (b *builder) from(q store.Query) {
	b.WriteString(" FROM " + quote(q.Kind.Name) + " t WHERE ")
	if b.condition(q.Kind, store.And(q.Where...)); !byPrimaryKey(q) {
		b.WriteString(" AND " + secondary)
	}
	for i, s := range q.Order {
		b.WriteString([]string{" ORDER BY ", ", "}[min(i, 1)] + quote(s.Column))
		if s.Desc {
			b.WriteString(" DESC")
		}
	}
	// The planner assumes that an unknown limit keeps a tenth, which favours an index with the right order.
	if q.Limit > 0 {
		b.WriteString(" LIMIT " + b.parameter(int64(q.Limit)))
	}
}

// byPrimaryKey reports whether q names the values of the whole key.
func byPrimaryKey(q store.Query) bool {
	return !slices.ContainsFunc(q.Kind.Columns[:q.Kind.KeyLen], func(column store.Column) bool {
		return !slices.ContainsFunc(q.Where, func(c store.Cond) bool {
			return c.Column == column.Name && (c.Op == store.OpEq || c.Op == store.OpIn)
		})
	})
}

func (b *builder) condition(k *store.Kind, c store.Cond) {
	b.test(k, quote(c.Column), c)
}

// test writes c, with the SQL expression column in the place of its own.
func (b *builder) test(k *store.Kind, column string, c store.Cond) {
	switch c.Op {
	case store.OpBetween:
		start := b.parameter(c.Values[0]) + "::text"
		fmt.Fprintf(b, "(strpos(%s, %s) > 0 AND ", column, start)
		b.test(k, fmt.Sprintf("split_part(substr(%[1]s, strpos(%[1]s, %[2]s) + length(%[2]s)), %[3]s, 1)", column, start, b.parameter(c.Values[1])), c.Conds[0])
		b.WriteString(")")
	case store.OpAnd:
		b.join(k, c.Conds, " AND ", "true")
	case store.OpOr:
		b.join(k, c.Conds, " OR ", "false")
	case store.OpNot:
		b.WriteString("NOT ")
		b.join(k, c.Conds, " AND ", "true")
	case store.OpSet:
		b.WriteString(isSet(k, c.Column))
	case store.OpIn:
		typ := k.Columns[k.Column(c.Column)].Type
		fmt.Fprintf(b, "%s = ANY(%s::%s[])", column, b.parameter(array(typ, len(c.Values), func(i int) any { return c.Values[i] })), sqlType(typ))
	case store.OpContains:
		fmt.Fprintf(b, "strpos(%s, %s) > 0", column, b.parameter(c.Value))
	case store.OpPrefix:
		fmt.Fprintf(b, "(%s >= %s", column, b.parameter(c.Value))
		if end := after(c.Value.(string)); end != "" {
			fmt.Fprintf(b, " AND %s < %s", column, b.parameter(end))
		}
		b.WriteString(")")
	default:
		operators := [...]string{store.OpEq: " = ", store.OpNe: " <> ", store.OpLt: " < ", store.OpLe: " <= ", store.OpGt: " > ", store.OpGe: " >= "}
		b.WriteString(column + operators[c.Op] + b.parameter(c.Value))
	}
}

func (b *builder) join(k *store.Kind, conds []store.Cond, separator, ifNone string) {
	if b.WriteString("("); len(conds) == 0 {
		b.WriteString(ifNone)
	}
	for i, c := range conds {
		if i > 0 {
			b.WriteString(separator)
		}
		b.condition(k, c)
	}
	b.WriteString(")")
}

// after returns the least valid text above all that start with prefix, or "".
func after(prefix string) string {
	runes := []rune(strings.TrimRight(prefix, string(unicode.MaxRune)))
	if last := len(runes) - 1; last >= 0 {
		if runes[last]++; runes[last] == 0xD800 { // surrogates are not text
			runes[last] = 0xE000
		}
	}
	return string(runes)
}

// array gathers n values of one type in a slice that pgx encodes without reflection.
func array(t store.Type, n int, value func(int) any) any {
	switch t {
	case store.Text:
		return gather[string](n, value)
	case store.Int:
		return gather[int64](n, value)
	case store.Bool:
		return gather[bool](n, value)
	}
	return gather[[]byte](n, func(i int) any { return notNull(value(i)) })
}

func gather[T any](n int, value func(int) any) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = value(i).(T)
	}
	return values
}

func notNull(value any) any {
	if data, isBytes := value.([]byte); isBytes && data == nil {
		return []byte{}
	}
	return value
}
