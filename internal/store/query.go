package store

import (
	"cmp"
	"slices"
	"strings"
)

// Query selects records of one kind.
type Query struct {
	Kind *Kind
	// Where holds conditions that must all be true. One on "tenant" is
	// required, unless AllTenants says that its absence is meant.
	Where      []Cond
	AllTenants bool
	Order      []Sort
	// Limit 0 means no limit.
	Limit int
	// Each, if it is set, is an [In] with distinct values, for each of which Find runs the query. So
	// Order and Limit hold within each value, and the values come in no order. Count does not take it.
	Each Cond
	// Omit names Bytes or large columns that the caller does not need. They come back empty.
	Omit []string
	// Snapshot asks for Row.Snapshot, which [Table.ReplaceSnapshot] needs.
	Snapshot bool
}

// Sort orders by one column.
type Sort struct {
	Column string
	Desc   bool
}

// Asc orders by the columns, smallest first.
func Asc(columns ...string) []Sort { return sortBy(columns, false) }

// Desc orders by the columns, largest first.
func Desc(columns ...string) []Sort { return sortBy(columns, true) }

func sortBy(columns []string, desc bool) []Sort {
	order := make([]Sort, len(columns))
	for i, c := range columns {
		order[i] = Sort{Column: c, Desc: desc}
	}
	return order
}

// Operator is the test that a Cond makes.
type Operator uint8

// The operators. Text is always text: no character in it is a wildcard.
const (
	OpEq Operator = iota + 1
	OpNe
	OpLt
	OpLe
	OpGt
	OpGe
	OpIn       // Values; none matches nothing
	OpPrefix   // can use an index
	OpContains // a substring
	OpSet      // above the type's zero value; drivers write it as a literal, to match sparse indexes
	OpAnd      // Conds; none matches everything
	OpOr       // Conds; none matches nothing
	OpNot      // Conds[0]
	OpBetween  // Conds[0], on the part of Column between the two texts in Values
)

// Cond is a condition on a record.
type Cond struct {
	Op     Operator
	Column string
	Value  any
	Values []any
	Conds  []Cond
}

// Scalar is a value that a condition can compare.
type Scalar interface{ string | int64 | bool }

// Eq is column = v.
func Eq[V Scalar](column string, v V) Cond { return Cond{Op: OpEq, Column: column, Value: v} }

// Ne is column ≠ v.
func Ne[V Scalar](column string, v V) Cond { return Cond{Op: OpNe, Column: column, Value: v} }

// Lt is column < v.
func Lt[V Scalar](column string, v V) Cond { return Cond{Op: OpLt, Column: column, Value: v} }

// Le is column ≤ v.
func Le[V Scalar](column string, v V) Cond { return Cond{Op: OpLe, Column: column, Value: v} }

// Gt is column > v.
func Gt[V Scalar](column string, v V) Cond { return Cond{Op: OpGt, Column: column, Value: v} }

// Ge is column ≥ v.
func Ge[V Scalar](column string, v V) Cond { return Cond{Op: OpGe, Column: column, Value: v} }

// In holds if the column has one of the values.
func In[V Scalar](column string, values ...V) Cond {
	c := Cond{Op: OpIn, Column: column, Values: make([]any, len(values))}
	for i, v := range values {
		c.Values[i] = v
	}
	return c
}

// HasPrefix holds if the column's text starts with prefix.
func HasPrefix(column, prefix string) Cond { return Cond{Op: OpPrefix, Column: column, Value: prefix} }

// Contains holds if the column's text contains part.
func Contains(column, part string) Cond { return Cond{Op: OpContains, Column: column, Value: part} }

// Between holds if c's column contains start, and c holds for the text that follows
// its first start, up to the next end or else to the last character. Neither may be
// empty, and c is a comparison or [Contains].
func Between(start, end string, c Cond) Cond {
	return Cond{Op: OpBetween, Column: c.Column, Values: []any{start, end}, Conds: []Cond{c}}
}

// Set holds if the column is above "" or 0.
func Set(column string) Cond { return Cond{Op: OpSet, Column: column} }

// And holds if all of conds do.
func And(conds ...Cond) Cond { return Cond{Op: OpAnd, Conds: conds} }

// Or holds if any of conds does.
func Or(conds ...Cond) Cond { return Cond{Op: OpOr, Conds: conds} }

// Not holds if c does not.
func Not(c Cond) Cond { return Cond{Op: OpNot, Conds: []Cond{c}} }

// Tenant holds for the records of one tenant.
func Tenant(tenant string) Cond { return Eq("tenant", tenant) }

// matches evaluates c as a database would.
func (c Cond) matches(k *Kind, values []any) bool {
	holds := func(sub Cond) bool { return sub.matches(k, values) }
	switch c.Op {
	case OpAnd:
		return !slices.ContainsFunc(c.Conds, func(sub Cond) bool { return !holds(sub) })
	case OpOr:
		return slices.ContainsFunc(c.Conds, holds)
	case OpNot:
		return !holds(c.Conds[0])
	}
	return c.HoldsFor(values[k.Column(c.Column)])
}

// HoldsFor evaluates a condition on one column.
func (c Cond) HoldsFor(v any) bool {
	switch c.Op {
	case OpBetween:
		_, rest, found := strings.Cut(v.(string), c.Values[0].(string))
		part, _, _ := strings.Cut(rest, c.Values[1].(string))
		return found && c.Conds[0].HoldsFor(part)
	case OpIn:
		return slices.Contains(c.Values, v)
	case OpPrefix:
		return strings.HasPrefix(v.(string), c.Value.(string))
	case OpContains:
		return strings.Contains(v.(string), c.Value.(string))
	case OpSet:
		n, isInt := v.(int64)
		return n > 0 || !isInt && v != ""
	}
	order := compare(v, c.Value)
	switch c.Op {
	case OpEq:
		return order == 0
	case OpNe:
		return order != 0
	case OpLt:
		return order < 0
	case OpLe:
		return order <= 0
	case OpGt:
		return order > 0
	default:
		return order >= 0
	}
}

// compare orders two values of one column.
func compare(a, b any) int {
	switch a := a.(type) {
	case string:
		return strings.Compare(a, b.(string))
	case int64:
		return cmp.Compare(a, b.(int64))
	case bool:
		switch {
		case a == b.(bool):
			return 0
		case a:
			return 1
		}
	}
	return -1
}

func (q Query) compareRows(a, b Row) int {
	for _, s := range q.Order {
		i := q.Kind.Column(s.Column)
		if order := compare(a.Values[i], b.Values[i]); order != 0 {
			if s.Desc {
				return -order
			}
			return order
		}
	}
	return 0
}
