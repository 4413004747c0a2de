package search_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
)

// modeled is an instance as the test expects it to be. It is kept from what the test does, and never read from the engine.
type modeled struct {
	key, parent                          mortise.Key
	process, state, businessID, endEvent string
	suspended                            bool
	started, ended                       time.Time
	tags, active, elements               []string
	incidents                            int
	variables                            map[string]any
}

func list(names []string) any {
	if len(names) == 0 {
		return nil
	}
	var items []any
	for _, name := range names {
		items = append(items, name)
	}
	return items
}

func orNil[T comparable](v T, as any) any {
	if v == *new(T) {
		return nil
	}
	return as
}

// own returns one of the instance's own fields, or nil if it has none.
func (m *modeled) own(field string) any {
	return map[string]any{
		"key": float64(m.key), "parent": orNil(m.parent, float64(m.parent)), "process": m.process, "version": 1.0, "state": m.state,
		"suspended": m.suspended, "businessId": orNil(m.businessID, m.businessID), "endEvent": orNil(m.endEvent, m.endEvent),
		"started": stamp(m.started), "ended": orNil(m.ended, stamp(m.ended)), "incidents": float64(m.incidents),
		"tags": list(m.tags), "active": list(m.active), "elements": list(m.elements),
	}[field]
}

// stamp writes times so that they compare as their texts do.
func stamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// follow returns what a path leads to. Through a list, it leads to a list.
func follow(value any, path []string) (found any, exists bool) {
	switch v := value.(type) {
	case map[string]any:
		if len(path) > 0 {
			member, has := v[path[0]]
			if !has {
				return nil, false
			}
			return follow(member, path[1:])
		}
	case []any:
		var items []any
		for i := 0; i < len(v) && len(path) > 0; i++ {
			if item, has := follow(v[i], path); has {
				items = append(items, item)
			}
		}
		if len(path) > 0 {
			return items, items != nil
		}
	}
	return value, len(path) == 0
}

func (m *modeled) value(field string) (value any, exists bool) {
	if path, isVariable := strings.CutPrefix(field, "variables."); isVariable {
		return follow(m.variables, strings.Split(path, "."))
	}
	value = m.own(field)
	return value, value != nil && value != false && value != 0.0
}

// order compares two values of one type.
func order(a, b any) (result int, comparable bool) {
	switch a := a.(type) {
	case float64:
		b, ok := b.(float64)
		return cmp.Compare(a, b), ok
	case string:
		b, ok := b.(string)
		return cmp.Compare(a, b), ok
	}
	return 0, false
}

func same(a, b any) bool {
	switch a.(type) {
	case []any, map[string]any:
		return false
	}
	return a == b
}

type where = map[string]any

func (m *modeled) meets(w where) bool {
	holds := func(child any) bool { return m.meets(child.(where)) }
	switch {
	case w["and"] != nil:
		return !slices.ContainsFunc(w["and"].([]any), func(child any) bool { return !holds(child) })
	case w["or"] != nil:
		return slices.ContainsFunc(w["or"].([]any), holds)
	case w["not"] != nil:
		return !holds(w["not"])
	}
	field := w["field"].(string)
	value, exists := m.value(field)
	text, isText := value.(string)
	items, isList := value.([]any)
	isOwn := !strings.HasPrefix(field, "variables.")
	equals := func(operand any) bool {
		return (exists || isOwn) && same(value, operand) || isOwn && slices.Contains(items, operand)
	}
	for test, operand := range w {
		part, _ := operand.(string)
		switch test {
		case "exists":
			return exists == operand
		case "equals":
			return equals(operand)
		case "in":
			return slices.ContainsFunc(operand.([]any), equals)
		case "startsWith":
			return isText && strings.HasPrefix(text, part) || isOwn && slices.ContainsFunc(items, func(item any) bool { return strings.HasPrefix(item.(string), part) })
		case "contains":
			return isList && slices.ContainsFunc(items, func(item any) bool { return same(item, operand) }) || isText && operand == part && strings.Contains(text, part)
		case "range":
			for name, bound := range operand.(where) {
				result, comparable := order(value, bound)
				if !comparable || !map[string]bool{"gt": result > 0, "gte": result >= 0, "lt": result < 0, "lte": result <= 0}[name] {
					return false
				}
			}
			return true
		}
	}
	panic(fmt.Sprint("no test in ", w))
}

// compareBy sorts what is missing first, and then null, booleans, numbers, text, lists and objects.
func compareBy(fields []string) func(a, b *modeled) int {
	rank := func(m *modeled, field string) (int, any) {
		value, exists := m.value(field)
		if !exists && strings.HasPrefix(field, "variables.") {
			return 0, nil
		}
		if b, isBool := value.(bool); isBool {
			return 2, strconv.FormatBool(b)
		}
		return 1 + slices.Index([]string{"<nil>", "bool", "float64", "string", "[]interface {}", "map[string]interface {}"}, fmt.Sprintf("%T", value)), value
	}
	return func(a, b *modeled) int {
		sign := 1
		for _, field := range append(slices.Clone(fields), "") {
			name, descending := strings.CutPrefix(field, "-")
			if field != "" {
				sign = map[bool]int{false: 1, true: -1}[descending]
			}
			rankA, valueA := rank(a, cmp.Or(name, "key"))
			rankB, valueB := rank(b, cmp.Or(name, "key"))
			result, _ := order(valueA, valueB)
			if result := cmp.Or(cmp.Compare(rankA, rankB), result); result != 0 {
				return sign * result
			}
		}
		return 0
	}
}

// dice draws the test's values, from few enough that filters often match.
type dice struct{ *rand.Rand }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) plain() any {
	long := strings.Repeat("é", 120) // longer than a term
	return pick[any](d, nil, true, false, 0.0, 1.0, 1.5, -2.0, 10.0, float64(d.IntN(40)), "", "a", "ab", "b", "1", "a\x1e\x01", long+"x", long+"y")
}

func (d dice) variables() map[string]any {
	all := map[string]any{}
	for range d.IntN(4) {
		all[pick(d, "a", "b", "amount")] = d.plain()
	}
	switch d.IntN(12) {
	case 0, 1, 2:
		all["customer"] = where{"id": d.plain(), "tier": pick(d, "gold", "plain")}
	case 3:
		all["lines"] = []any{where{"sku": d.plain()}, where{"sku": d.plain()}}
	case 4:
		all["b"] = []any{d.plain(), d.plain()}
	case 5: // too many values for terms
		var many []any
		for i := range 300 {
			many = append(many, float64(i+d.IntN(2)*1000))
		}
		all[pick(d, "b", "customer")] = pick[any](d, many, where{"id": d.plain(), "many": many})
	case 6:
		if d.IntN(3) == 0 { // too large for the row
			all["customer"] = where{"id": d.plain(), "scan": strings.Repeat("x", 140<<10)}
		}
	}
	return all
}

func (d dice) bounds(value func() any) where {
	first := value()
	w := where{pick(d, "gt", "gte", "lt", "lte"): first}
	if d.IntN(2) == 0 {
		w[pick(d, "lt", "lte")] = value()
	}
	return w
}

func (d dice) filter(known []*modeled, depth int) where {
	if depth > 0 && d.IntN(2) == 0 {
		if d.IntN(4) == 0 {
			return where{"not": d.filter(known, depth-1)}
		}
		children := []any{}
		for range d.IntN(4) {
			children = append(children, d.filter(known, depth-1))
		}
		return where{pick(d, "and", "and", "or"): children}
	}
	test := func(field, name string, operand any) where { return where{"field": field, name: operand} }
	some := func(value func() any) (values []any) {
		for range pick(d, 0, 1, 2, 3, 15) {
			values = append(values, value())
		}
		return append([]any{}, values...)
	}
	of := func(from ...any) func() any { return func() any { return pick(d, from...) } }
	generic := func(field string, value func() any, more ...where) where {
		return pick(d, append(more, test(field, "equals", value()), test(field, "equals", value()), test(field, "in", some(value)), test(field, "exists", d.IntN(2) == 0))...)
	}
	switch other := pick(d, known...); d.IntN(16) {
	case 0:
		return generic("state", of("active", "completed", "canceled"))
	case 1:
		return pick(d, generic("process", of("order", "outer", "none")), test("suspended", "equals", d.IntN(2) == 0))
	case 2:
		return generic("endEvent", of("shipped", "rejected", "end", nil), test("endEvent", "startsWith", "s"))
	case 3:
		field := pick(d, "active", "elements")
		return generic(field, of("review", "ship", "call", "rejected"), test(field, "contains", "ship"), test(field, "startsWith", "re"))
	case 4:
		return generic("tags", of("rush", "eu", "europe"), test("tags", "contains", "eu"), test("tags", "startsWith", "eu"))
	case 5, 6:
		id := other.businessID + "o"
		return generic("businessId", of(cmp.Or(other.businessID, "x"), nil), test("businessId", "startsWith", id[:d.IntN(len(id))]),
			test("businessId", "contains", "1"), test("businessId", "range", d.bounds(of("o-1", "o-3", "o-55"))))
	case 7, 8:
		moment := func() any { return stamp(pick(d, known...).started) }
		return generic(pick(d, "started", "ended"), moment, test("started", "range", d.bounds(moment)), test("ended", "range", d.bounds(moment)))
	case 9:
		key := func() any { return float64(pick(d, known...).key) }
		return generic(pick(d, "key", "parent"), key, test("key", "range", d.bounds(key)), test("parent", "range", d.bounds(key)))
	case 10:
		return generic("incidents", of(0.0, 1.0), test("incidents", "range", d.bounds(of(0.0, 1.0))))
	}
	field := "variables." + pick(d, "a", "b", "amount", "customer", "customer.id", "customer.id", "customer.tier", "customer.many", "lines.sku")
	return generic(field, d.plain, test(field, "contains", d.plain()), test(field, "startsWith", pick(d, "", "a", "g", "é")),
		test(field, "range", d.bounds(of(-2.0, 1.0, 20.0))), test(field, "range", d.bounds(of("a", "b", strings.Repeat("é", 120)+"x"))))
}

func filterOf(w where) (f mortise.Filter) {
	text, _ := json.Marshal(w)
	_ = json.Unmarshal(text, &f)
	return f
}
