package resource

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// compiler turns a filter into conditions on versions.
type compiler struct {
	// indexes holds the marked fields, in the order of their slots.
	indexes []string
	// seeks holds conditions on slots. The filter implies each, so they change no
	// answer, and only let the database use an index.
	seeks []store.Cond
}

// compile reads one node. Required says that every result must meet it.
func (f *compiler) compile(n *filter.Node, required bool) (none store.Cond, err error) {
	if n.IsTest() {
		return f.test(n, required)
	}
	conds := make([]store.Cond, len(n.Children))
	for i, child := range n.Children {
		if conds[i], err = f.compile(child, required && n.Name == "and"); err != nil {
			return none, err
		}
	}
	return n.Join(conds), nil
}

// isColumn reports whether a field is one of a version's own, and not of its aspects.
func isColumn(field string) bool {
	return field == "id" || field == "version" || field == "created" || field == "updated"
}

func (f *compiler) test(n *filter.Node, required bool) (none store.Cond, err error) {
	if isColumn(n.Field) {
		return testColumn(n)
	}
	if err := checkField(n.Field); err != nil {
		return none, filter.Malformed(n.At, "%v; the other fields are id, version, created and updated", err)
	}
	if slot := slices.Index(f.indexes, n.Field); slot >= 0 && required && n.Name != "contains" && n.Name != "exists" {
		f.seeks = append(f.seeks, onSlot(slotColumn(slot), n.Comparisons)...)
	}
	return n.Cond("projection"), nil
}

func testColumn(n *filter.Node) (none store.Cond, err error) {
	conds, in := make([]store.Cond, len(n.Comparisons)), store.Cond{Op: store.OpIn, Column: n.Field}
	for i, c := range n.Comparisons {
		if conds[i], err = onColumn(n.At, n.Field, c); err != nil {
			return none, err
		}
		in.Values = append(in.Values, conds[i].Value)
	}
	switch {
	case n.Name == "in":
		return in, nil
	case n.Name == "exists" && !n.Exists:
		return store.Not(store.And()), nil
	}
	return store.And(conds...), nil
}

func onColumn(at, column string, c filter.Comparison) (cond store.Cond, err error) {
	text, isText := c.Value.(string)
	cond = (store.Cond{Op: c.Op, Column: column, Value: text})
	switch {
	case column == "id" && isText:
	case column == "id":
		return cond, filter.Malformed(at, "an id is text")
	case c.Op == store.OpContains || c.Op == store.OpPrefix:
		return cond, filter.Malformed(at, "this test does not apply to the field %s", column)
	case column == "version":
		number, _ := c.Value.(json.Number)
		if cond.Value, err = number.Int64(); err != nil {
			return cond, filter.Malformed(at, "a version is a whole number")
		}
	default:
		t, err := time.Parse(time.RFC3339, text)
		if err != nil {
			return cond, filter.Malformed(at, "expected a time such as 2026-03-02T09:00:00Z")
		}
		cond.Value = t.UnixMilli()
	}
	return cond, nil
}

// onSlot widens a test to what a slot can tell, which holds only the start of a value.
func onSlot(column string, all []filter.Comparison) []store.Cond {
	conds := []store.Cond{store.Set(column)}
	var equal []string
	for _, c := range all {
		encoded, _ := filter.Encode(c.Value)
		value := clip(encoded)
		switch c.Op {
		case store.OpEq:
			equal = append(equal, value)
		case store.OpPrefix:
			conds = append(conds, store.HasPrefix(column, value))
		case store.OpGt, store.OpGe:
			conds = append(conds, store.Ge(column, value))
		default:
			conds = append(conds, store.Le(column, value))
		}
	}
	switch {
	case len(equal) == 1:
		conds = append(conds, store.Eq(column, equal[0]))
	case len(equal) == len(all):
		conds = append(conds, store.In(column, equal...))
	}
	return conds
}
