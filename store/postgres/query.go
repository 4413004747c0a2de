package postgres

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mortise-engine/mortise/internal/store"
)

// builder writes a statement. Every value of a caller's becomes a parameter.
type builder struct {
	strings.Builder
	args []any
}

func (b *builder) parameter(value any) string {
	b.args = append(b.args, value)
	return "$" + strconv.Itoa(len(b.args))
}

// from writes the rest of a SELECT, whose rows it names t.
func (b *builder) from(name string, q store.Query) {
	// Before version 17, the planner may test a list of values against every entry
	// that the index's earlier columns lead to. So each value gets a search of its own.
	b.WriteString(" FROM ")
	if q.Each.Column != "" {
		b.fromEach(name, q)
		return
	}
	where, seeks, leading := "", 0, leadingColumn(q)
	for _, c := range q.Where {
		test := builder{args: b.args}
		if c.Op == store.OpIn && followsFixedColumns(q, c.Column) {
			seeks++
			fmt.Fprintf(b, "(SELECT DISTINCT unnest(%s)) v%d(_value), ", test.list(q.Kind, c), seeks)
			fmt.Fprintf(&test, "%s = v%d._value", quote(c.Column), seeks)
		} else if c.Op == store.OpEq && leading != "" && c.Column == leading {
			fmt.Fprintf(&test, "%s BETWEEN %[2]s AND %[2]s", quote(leading), test.parameter(c.Value))
		} else {
			test.condition(q.Kind, c)
		}
		where, b.args = where+test.String()+" AND ", test.args
	}
	where += "true"
	if !byPrimaryKey(q) {
		where += " AND " + secondary
	}
	table, tail := name+" t WHERE "+where, b.orderAndLimit(q)
	if keyBreaksTies(q) {
		// A planner that expects few rows would sort them all. So the index alone gives the
		// rows that can be on the page, and only those are sorted.
		order := q.Order[:len(q.Order)-1]
		if leading != "" {
			order = append([]store.Sort{{Column: leading, Desc: order[0].Desc}}, order...)
		}
		table = "(SELECT * FROM " + table + orderBy(order) + " FETCH FIRST " + b.parameter(int64(q.Limit)) + " ROWS WITH TIES) t"
	}
	if seeks > 0 {
		table = "LATERAL (SELECT * FROM " + table + tail + " OFFSET 0) t" // OFFSET keeps it a subquery
	}
	b.WriteString(table + tail)
}

// fromEach is the rest of from, for a query that is run for each of some values.
func (b *builder) fromEach(name string, q store.Query) {
	fmt.Fprintf(b, "unnest(%s) v(_value), LATERAL (SELECT * FROM %s t WHERE %s = v._value AND ", b.list(q.Kind, q.Each), name, quote(q.Each.Column))
	b.join(q.Kind, q.Where, " AND ", "true")
	b.WriteString(" AND " + secondary + b.orderAndLimit(q) + " OFFSET 0) t")
}

// keyBreaksTies reports whether q asks for a page in the order of an index, and then of the
// primary key, which that index lacks.
func keyBreaksTies(q store.Query) bool {
	n := len(q.Order)
	if q.Limit == 0 || n < 2 || !slices.Contains(keyNames(q.Kind), q.Order[n-1].Column) {
		return false
	}
	return slices.ContainsFunc(q.Kind.Indexes, func(index store.Index) bool {
		return index.Columns[len(index.Columns)-1] == q.Order[n-2].Column
	}) && !byPrimaryKey(q)
}

// leadingColumn returns the one column besides the tenant that a page fixes, if an index has it
// just before the page's order. Otherwise it returns "".
//
// Where most rows have one value there, a cached plan would read the whole tenant in that
// order, also for a rare value. So the value is asked for as a range that leads the order,
// which only that index gives.
func leadingColumn(q store.Query) string {
	if !keyBreaksTies(q) {
		return ""
	}
	ends := []store.Operator{store.OpLt, store.OpLe}
	if q.Order[0].Desc {
		ends = []store.Operator{store.OpGt, store.OpGe}
	}
	var columns []string
	for _, c := range q.Where {
		switch {
		case c.Op == store.OpEq:
			columns = append(columns, c.Column)
		case c.Op == store.OpIn, c.Column == q.Order[0].Column && slices.Contains(ends, c.Op):
			return "" // after a range, the search would not stop at such an end
		}
	}
	if len(columns) != 2 || columns[0] != "tenant" {
		return ""
	}
	for _, s := range q.Order[:len(q.Order)-1] {
		columns = append(columns, s.Column)
	}
	if !slices.ContainsFunc(q.Kind.Indexes, func(index store.Index) bool { return index.Sparse == "" && slices.Equal(index.Columns, columns) }) {
		return ""
	}
	return columns[1]
}

func orderBy(order []store.Sort) (text string) {
	for i, s := range order {
		text += []string{" ORDER BY ", ", "}[min(i, 1)] + quote(s.Column)
		if s.Desc {
			text += " DESC"
		}
	}
	return text
}

func (b *builder) orderAndLimit(q store.Query) string {
	text := orderBy(q.Order)
	// The planner assumes that an unknown limit keeps a tenth, which favours an index with the right order.
	if q.Limit > 0 {
		text += " LIMIT " + b.parameter(int64(q.Limit))
	}
	return text
}

func (b *builder) list(k *store.Kind, c store.Cond) string {
	typ := k.Columns[k.Column(c.Column)].Type
	return b.parameter(array(typ, len(c.Values), func(i int) any { return c.Values[i] })) + "::" + sqlType(typ) + "[]"
}

func keyNames(k *store.Kind) (names []string) {
	for _, c := range k.Columns[:k.KeyLen] {
		names = append(names, c.Name)
	}
	return names
}

// fixesColumns reports whether q names the values of all the columns.
func fixesColumns(q store.Query, columns []string) bool {
	return !slices.ContainsFunc(columns, func(column string) bool {
		return !slices.ContainsFunc(q.Where, func(c store.Cond) bool { return c.Column == column && (c.Op == store.OpEq || c.Op == store.OpIn) })
	})
}

// followsFixedColumns reports whether q can use an index in which column is not the
// first, and names the values of all before it.
func followsFixedColumns(q store.Query, column string) bool {
	return slices.ContainsFunc(append([]store.Index{{Columns: keyNames(q.Kind)}}, q.Kind.Indexes...), func(index store.Index) bool {
		usable := index.Sparse == "" || slices.ContainsFunc(q.Where, func(c store.Cond) bool { return c.Op == store.OpSet && c.Column == index.Sparse })
		at := slices.Index(index.Columns, column)
		return usable && at > 0 && fixesColumns(q, index.Columns[:at])
	})
}

// byPrimaryKey reports whether q names the values of the whole key.
func byPrimaryKey(q store.Query) bool { return fixesColumns(q, keyNames(q.Kind)) }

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
		fmt.Fprintf(b, "%s = ANY(%s)", column, b.list(k, c))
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
	b.WriteString("(")
	if len(conds) == 0 {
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
		runes[last]++
		if runes[last] == 0xD800 { // surrogates are not text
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
