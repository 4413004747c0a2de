package sqlite

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/store"
)

// maxInline is the longest list that gets a parameter for each value. A longer
// one goes as one JSON array, so that its statement can be cached.
const maxInline = 16

// never is false, in a form that the parser does not fold. Folding would take
// the term that a sparse index needs with it, and fail INDEXED BY.
const never = "0 = 1"

// builder renders a statement. Every value in it is a parameter.
type builder struct {
	strings.Builder
	kind *store.Kind
	args []any
}

func (b *builder) add(text string, args ...any) {
	b.WriteString(text)
	b.args = append(b.args, args...)
}

// from renders all of q but its columns.
func (b *builder) from(q store.Query) {
	b.add(" FROM " + quote(q.Kind.Name) + indexedBy(q) + " WHERE ")
	b.cond(store.And(q.Where...))
	separator := " ORDER BY "
	for _, s := range q.Order {
		b.add(separator + quote(s.Column))
		separator = ", "
		if s.Desc {
			b.add(" DESC")
		}
	}
	if q.Limit > 0 {
		// SQLite compiles a statement again whenever a bare LIMIT ? is bound.
		b.add(" LIMIT CAST(? AS INTEGER)", int64(q.Limit))
	}
}

func (b *builder) cond(c store.Cond) { b.condOn(quote(c.Column), c) }

func (b *builder) condOn(column string, c store.Cond) {
	switch c.Op {
	case store.OpBetween:
		start, end := c.Values[0], c.Values[1]
		rest := "substr(" + column + ", instr(" + column + ", ?) + length(?))"
		b.add("(instr("+column+", ?) > 0 AND ", start)
		b.args = append(b.args, start, start, start, start, end, end)
		b.condOn("substr("+rest+", 1, instr("+rest+" || ?, ?) - 1)", c.Conds[0])
		b.add(")")
	case store.OpAnd:
		b.join(c.Conds, " AND ", "1")
	case store.OpOr:
		b.join(c.Conds, " OR ", never)
	case store.OpNot:
		b.add("NOT (")
		b.cond(c.Conds[0])
		b.add(")")
	case store.OpIn:
		if len(c.Values) == 0 {
			b.add(never)
		} else if len(c.Values) > maxInline {
			values, _ := json.Marshal(c.Values) // scalars always encode
			b.add(column+" IN (SELECT value FROM json_each(?))", string(values))
		} else {
			b.add(column+" IN ("+strings.TrimSuffix(strings.Repeat("?,", len(c.Values)), ",")+")", c.Values...)
		}
	case store.OpPrefix:
		// No UTF-8 text has the byte 0xff, so this bound is above all that start so.
		b.add("("+column+" >= ? AND "+column+" < ?)", c.Value, c.Value.(string)+"\xff")
	case store.OpContains:
		b.add("instr("+column+", ?) > 0", c.Value)
	case store.OpSet:
		b.add(isSet(b.kind, c.Column))
	default:
		operators := [...]string{store.OpEq: " = ?", store.OpNe: " <> ?", store.OpLt: " < ?", store.OpLe: " <= ?", store.OpGt: " > ?", store.OpGe: " >= ?"}
		b.add(column+operators[c.Op], c.Value)
	}
}

// join halves a long list, because SQLite bounds the depth of an expression.
func (b *builder) join(conds []store.Cond, operator, empty string) {
	switch len(conds) {
	case 0:
		b.add(empty)
	case 1:
		b.cond(conds[0])
	default:
		b.add("(")
		b.join(conds[:len(conds)/2], operator, empty)
		b.add(operator)
		b.join(conds[len(conds)/2:], operator, empty)
		b.add(")")
	}
}

func isSet(kind *store.Kind, column string) string {
	if kind.Columns[kind.Column(column)].Type == store.Text {
		return quote(column) + " > ''"
	}
	return quote(column) + " > 0"
}

// indexedBy names the declared index that suits q better than the key does.
// Without statistics SQLite takes a tenant for ten records, and would often
// read all of them rather than sort a few.
func indexedBy(q store.Query) string {
	if len(q.Kind.Indexes) == 0 {
		return ""
	}
	terms := conjuncts(nil, q.Where)
	has := func(column string, ops ...store.Operator) bool {
		return slices.ContainsFunc(terms, func(c store.Cond) bool { return c.Column == column && slices.Contains(ops, c.Op) })
	}
	// Each column that is fixed counts most, then a range on the next, then its order.
	score := func(columns []string) (points int, whole bool) {
		for _, column := range columns {
			if has(column, store.OpEq, store.OpIn) {
				points += 8
				if column == "tenant" {
					points -= 6 // often there is only one
				}
				continue
			}
			if has(column, store.OpLt, store.OpLe, store.OpGt, store.OpGe, store.OpPrefix) {
				points += 3
			}
			if i := slices.IndexFunc(q.Order, func(s store.Sort) bool { return !has(s.Column, store.OpEq) }); i >= 0 && q.Order[i].Column == column {
				points += 2
			}
			return points, false
		}
		return points, true
	}
	key := make([]string, q.Kind.KeyLen)
	for i := range key {
		key[i] = q.Kind.Columns[i].Name
	}
	best, unique := score(key)
	clause := ""
	for _, index := range q.Kind.Indexes {
		points, _ := score(index.Columns)
		if index.Sparse != "" {
			points += 6
			if !has(index.Sparse, store.OpSet) {
				continue
			}
		}
		if !unique && points > best {
			best, clause = points, " INDEXED BY "+quote(indexName(q.Kind, index))
		}
	}
	return clause
}

// conjuncts appends the conditions that every selected record meets.
func conjuncts(terms, conds []store.Cond) []store.Cond {
	for _, c := range conds {
		if c.Op == store.OpAnd || c.Op == store.OpOr && len(c.Conds) == 1 {
			terms = conjuncts(terms, c.Conds)
		} else {
			terms = append(terms, c)
		}
	}
	return terms
}
