package resource

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxTerms bounds the tests and values in one filter, well within what every
// database takes in a statement.
const maxTerms = 1000

// filter turns a decoded filter into conditions on versions.
type filter struct {
	maxDepth, terms int
	// indexes holds the marked fields, in the order of their slots.
	indexes []string
	// seeks holds conditions on slots. The filter implies each, so they change no
	// answer, and only let the database use an index.
	seeks []store.Cond
}

func malformed(at, format string, args ...any) error {
	return fault.New(fault.InvalidRequest, "%s: %s", at, fmt.Sprintf(format, args...))
}

func (f *filter) spend(at string, terms int) error {
	f.terms += terms
	if f.terms > maxTerms {
		return fault.New(fault.LimitExceeded, "%s: a filter may have %d tests and values", at, maxTerms)
	}
	return nil
}

// compile reads one node. Required says that every result must meet it.
func (f *filter) compile(at string, node any, depth int, required bool) (none store.Cond, err error) {
	if depth > f.maxDepth {
		return none, fault.New(fault.LimitExceeded, "%s: the filter is nested deeper than %d levels", at, f.maxDepth)
	}
	if err := f.spend(at, 1); err != nil {
		return none, err
	}
	object, _ := node.(map[string]any)
	field, isTest := object["field"].(string)
	names := slices.Sorted(maps.Keys(object))
	if isTest {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "field" })
	}
	if len(names) != 1 {
		return none, malformed(at, `a filter is an object with one of and, or and not, or with a field and one test, such as {"field": "id", "equals": "a"}`)
	}
	name, operand := names[0], object[names[0]]
	at += "." + name
	switch {
	case isTest:
		return f.test(at, field, name, operand, required)
	case name == "not":
		inner, err := f.compile(at, operand, depth+1, false)
		return store.Not(inner), err
	case name != "and" && name != "or":
		return none, malformed(at, "expected and, or or not, or a field beside this test")
	}
	list, isList := operand.([]any)
	if !isList {
		return none, malformed(at, "expected a list of filters")
	}
	conds := make([]store.Cond, len(list))
	for i, item := range list {
		if conds[i], err = f.compile(fmt.Sprintf("%s[%d]", at, i), item, depth+1, required && name == "and"); err != nil {
			return none, err
		}
	}
	if name == "or" {
		return store.Or(conds...), nil
	}
	return store.And(conds...), nil
}

// comparison is one test of a field against one plain value.
type comparison struct {
	op    store.Operator
	value any
}

// comparisons reads a test's operand. All of them must hold, or any for "in".
func (f *filter) comparisons(at, test string, operand any) (all []comparison, err error) {
	switch test {
	case "equals":
		all = []comparison{{store.OpEq, operand}}
	case "contains":
		all = []comparison{{store.OpContains, operand}}
	case "startsWith":
		if _, isText := operand.(string); !isText {
			return nil, malformed(at, "expected text")
		}
		all = []comparison{{store.OpPrefix, operand}}
	case "in":
		values, isList := operand.([]any)
		if !isList {
			return nil, malformed(at, "expected a list of values")
		}
		for _, value := range values {
			all = append(all, comparison{store.OpEq, value})
		}
		err = f.spend(at, len(values))
	case "range":
		all, err = bounds(at, operand)
	default:
		return nil, malformed(at, "there is no such test; use equals, in, contains, startsWith, range or exists")
	}
	for _, c := range all {
		text, _ := c.value.(string)
		if encoded, ok := encode(c.value); !ok || encoded >= tagList || strings.ContainsRune(text, 0) {
			return nil, malformed(at, "expected null, true, false, a number that can be stored, or text without NUL")
		}
	}
	return all, err
}

func bounds(at string, operand any) (all []comparison, err error) {
	object, _ := operand.(map[string]any)
	operators := map[string]store.Operator{"gt": store.OpGt, "gte": store.OpGe, "lt": store.OpLt, "lte": store.OpLe}
	var tags []string
	for _, name := range slices.Sorted(maps.Keys(object)) {
		encoded, _ := encode(object[name])
		if operators[name] == 0 {
			return nil, malformed(at, "%q is not one of gt, gte, lt and lte", name)
		}
		all, tags = append(all, comparison{operators[name], object[name]}), append(tags, encoded[:1])
	}
	tags = slices.Compact(tags)
	if len(tags) != 1 || tags[0] != tagNumber && tags[0] != tagText {
		return nil, malformed(at, `expected bounds that are all numbers or all text, such as {"gte": 1, "lt": 10}`)
	}
	return all, nil
}

// isColumn reports whether a field is one of a version's own, and not of its aspects.
func isColumn(field string) bool {
	return field == "id" || field == "version" || field == "created" || field == "updated"
}

func (f *filter) test(at, field, test string, operand any, required bool) (none store.Cond, err error) {
	if err := checkField(field); err != nil && !isColumn(field) {
		return none, malformed(at, "%v; the other fields are id, version, created and updated", err)
	}
	if test == "exists" {
		wanted, isBool := operand.(bool)
		if !isBool {
			return none, malformed(at, "expected true or false")
		}
		exists := store.And()
		if !isColumn(field) {
			exists = store.Contains("projection", separator+escape(field)+assign)
		}
		if !wanted {
			exists = store.Not(exists)
		}
		return exists, nil
	}
	all, err := f.comparisons(at, test, operand)
	conds := make([]store.Cond, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		if isColumn(field) {
			conds[i], err = onColumn(at, field, all[i])
		} else {
			conds[i] = onProjection(field, all[i])
		}
	}
	if err != nil {
		return none, err
	}
	if slot := slices.Index(f.indexes, field); slot >= 0 && required && test != "contains" {
		f.seeks = append(f.seeks, onSlot(slotColumn(slot), all)...)
	}
	switch {
	case test != "in":
		return store.And(conds...), nil
	case isColumn(field):
		in := store.Cond{Op: store.OpIn, Column: field}
		for _, c := range conds {
			in.Values = append(in.Values, c.Value)
		}
		return in, nil
	}
	return store.Or(conds...), nil
}

func onColumn(at, column string, c comparison) (cond store.Cond, err error) {
	text, isText := c.value.(string)
	cond = (store.Cond{Op: c.op, Column: column, Value: text})
	switch {
	case column == "id" && isText:
	case column == "id":
		return cond, malformed(at, "an id is text")
	case c.op == store.OpContains || c.op == store.OpPrefix:
		return cond, malformed(at, "this test does not apply to the field %s", column)
	case column == "version":
		number, _ := c.value.(json.Number)
		if cond.Value, err = number.Int64(); err != nil {
			return cond, malformed(at, "a version is a whole number")
		}
	default:
		t, err := time.Parse(time.RFC3339, text)
		if err != nil {
			return cond, malformed(at, "expected a time such as 2026-03-02T09:00:00Z")
		}
		cond.Value = t.UnixMilli()
	}
	return cond, nil
}

func onProjection(field string, c comparison) store.Cond {
	const column = "projection"
	encoded, _ := encode(c.value)
	name := separator + escape(field)
	tag, body := encoded[:1], encoded[1:]
	// A value of another type has another tag, so it is in no range and contains no text.
	onBody := store.Between(name+assign+tag, separator, store.Cond{Op: c.op, Column: column, Value: body})
	switch c.op {
	case store.OpEq:
		return store.Contains(column, name+assign+encoded+separator)
	case store.OpPrefix:
		return store.Contains(column, name+assign+encoded)
	case store.OpContains:
		inList := store.Contains(column, name+member+encoded+separator)
		if tag != tagText {
			return inList
		}
		return store.Or(inList, onBody)
	}
	return onBody
}

// onSlot widens a test to what a slot can tell, which holds only the start of a value.
func onSlot(column string, all []comparison) []store.Cond {
	conds := []store.Cond{store.Set(column)}
	var equal []string
	for _, c := range all {
		encoded, _ := encode(c.value)
		value := clip(encoded)
		switch c.op {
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
