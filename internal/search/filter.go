package search

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Filter selects instances. The zero value selects all.
type Filter struct {
	// clauses must all hold.
	clauses []*clause
	// fields are those under variablesField that it tests.
	fields []string
}

// clause is a part of a filter, with the ways to find the instances that meet it.
type clause struct {
	// exact is its condition on a row that has all its variables. Surely and maybe are that for any row.
	exact, surely, maybe store.Cond
	// onTraits says that it tests only [Traits], so that its condition also applies to shapes.
	onTraits bool
	// source, if there is one, has all the instances that meet it.
	source source
	// all has the children of an "and", and some those of an "or".
	all, some []*clause
}

func plainClause(c store.Cond) *clause { return &clause{exact: c, surely: c, maybe: c} }

// ParseFilter reads a filter in the grammar of package filter.
func ParseFilter(where []byte, l limits.Limits) (f Filter, err error) {
	if err := l.Payload("the filter", where); err != nil {
		return f, err
	}
	root, err := filter.Parse(where, l.FilterDepth)
	if err != nil {
		return f, err
	}
	c, err := f.compile(root)
	if err != nil {
		return f, err
	}
	f.clauses = c.conjuncts()
	return f, nil
}

// And returns f with further conditions on the columns of [Instances]. They use no index.
func (f Filter) And(conds ...store.Cond) Filter {
	for _, c := range conds {
		f = f.with(plainClause(c))
	}
	return f
}

// Both selects the instances that f and other do.
func (f Filter) Both(other Filter) Filter {
	return Filter{slices.Concat(f.clauses, other.clauses), slices.Concat(f.fields, other.fields)}
}

// WithKeys returns f for the given instances only.
func (f Filter) WithKeys(keys ...int64) Filter {
	return f.with(indexed(Instances.Kind, store.In("key", keys...)))
}

func (f Filter) with(c *clause) Filter {
	f.clauses = append(slices.Clip(f.clauses), c)
	return f
}

func (f Filter) cond(of func(*clause) store.Cond) (conds []store.Cond) {
	for _, c := range f.clauses {
		conds = append(conds, of(c))
	}
	return conds
}

func exact(c *clause) store.Cond  { return c.exact }
func surely(c *clause) store.Cond { return c.surely }
func maybe(c *clause) store.Cond  { return c.maybe }

// conjuncts returns clauses that all hold just if c does.
func (c *clause) conjuncts() (flat []*clause) {
	if c.all == nil {
		return []*clause{c}
	}
	for _, child := range c.all {
		flat = append(flat, child.conjuncts()...)
	}
	return flat
}

func (f *Filter) compile(n *filter.Node) (*clause, error) {
	if n.IsTest() {
		return f.test(n)
	}
	children := Filter{clauses: make([]*clause, len(n.Children))}
	c := &clause{onTraits: true}
	for i, node := range n.Children {
		child, err := f.compile(node)
		if err != nil {
			return nil, err
		}
		children.clauses[i], c.onTraits = child, c.onTraits && child.onTraits
	}
	c.exact, c.surely, c.maybe = n.Join(children.cond(exact)), n.Join(children.cond(surely)), n.Join(children.cond(maybe))
	switch n.Name {
	case "and":
		c.all = children.clauses
	case "or":
		c.some = children.clauses
	default:
		c.surely, c.maybe = c.maybe, c.surely
	}
	return c, nil
}

// fieldType is what a field holds.
type fieldType int

const (
	keyType fieldType = iota + 1
	numberType
	textType
	timeType
	boolType
	listType
)

// field is one of an instance's own.
type field struct {
	column string
	fieldType
	trait bool
}

func ownFields() map[string]field {
	return map[string]field{
		"key":            {"key", keyType, false},
		"parent":         {"parent", keyType, false},
		"root":           {"root", keyType, false},
		"definition":     {"definition", keyType, false},
		"version":        {"version", numberType, false},
		"incidents":      {"incidents", numberType, false},
		"businessId":     {"business_id", textType, false},
		"started":        {"started", timeType, false},
		"ended":          {"ended", timeType, false},
		"compensated":    {"compensated", timeType, false},
		"tags":           {"tags", listType, false},
		"process":        {"process", textType, true},
		"state":          {"state", textType, true},
		"endEvent":       {"end_event", textType, true},
		"suspended":      {"suspended", boolType, true},
		"active":         {"active", listType, true},
		"elements":       {"elements", listType, true},
		"incidents.code": {"incident_codes", listType, true},
	}
}

func (f *Filter) test(n *filter.Node) (c *clause, err error) {
	if filter.IsUnder(variablesField, n.Field) {
		f.fields = append(f.fields, n.Field)
		return variableClause(n), nil
	}
	own, known := ownFields()[n.Field]
	if !known {
		return nil, filter.Malformed(n.At, `there is no field %.80q; use one of %s, or variables.NAME.MEMBER, with \. for a dot in a name`,
			n.Field, strings.Join(slices.Sorted(maps.Keys(ownFields())), ", "))
	}
	cond, err := own.test(n)
	if err != nil {
		return nil, err
	}
	c = plainClause(cond)
	c.onTraits = own.trait
	// A test that an instance without the field could meet has no use for a sparse index.
	needsField := n.Exists || n.Name != "exists" && !slices.ContainsFunc(n.Comparisons, func(c filter.Comparison) bool { return c.Value == nil })
	switch n.Field {
	case "key":
		c.source = source{{kind: Instances.Kind, where: []store.Cond{cond}}}
	case "businessId", "parent":
		if needsField {
			c.source = source{{kind: step.Records.Kind, where: []store.Cond{store.Set(own.column), cond}}}
		}
	case "incidents":
		if !Instances.Holds(cond, &Instance{}) {
			return both(c, onTraits(store.Set("incident_codes"))), nil
		}
	case "compensated":
		if needsField {
			return both(c, onTraits(store.Eq("was_compensated", true))), nil
		}
	case "tags":
		if needsField && n.Name != "exists" {
			c.source = termSource(tagsField, n)
		}
	case "started", "ended":
		return both(c, timeClauses(n.Field, cond)...), nil
	}
	return c, nil
}

// both adds to c some clauses that follow from it, and that an index serves.
func both(c *clause, implied ...*clause) *clause {
	return &clause{exact: c.exact, surely: c.surely, maybe: c.maybe, all: append(implied, c)}
}

func onTraits(cond store.Cond) *clause {
	c := plainClause(cond)
	c.onTraits = true
	return c
}

func indexed(kind *store.Kind, cond store.Cond) *clause {
	c := plainClause(cond)
	c.source = source{{kind: kind, where: []store.Cond{cond}}}
	return c
}

// timeClauses bound the position by the bounds of a time. An instance starts before it ends.
func timeClauses(column string, cond store.Cond) (implied []*clause) {
	if cond.Op != store.OpAnd {
		return nil
	}
	for _, c := range cond.Conds {
		ms, _ := c.Value.(int64)
		if c.Op == store.OpLt || c.Op == store.OpLe || c.Op == store.OpEq {
			implied = append(implied, plainClause(store.Lt("position", (ms+1)*1000)))
		}
		if column == "started" && (c.Op == store.OpGt || c.Op == store.OpGe || c.Op == store.OpEq) {
			implied = append(implied, plainClause(store.Ge("position", ms*1000)))
		}
	}
	if column == "ended" {
		implied = append(implied, indexed(Instances.Kind, cond))
	}
	return implied
}

// test takes a field that is empty or 0 for a missing one, which equals null and nothing else.
func (f field) test(n *filter.Node) (none store.Cond, err error) {
	present, optional := store.Set(f.column), f.fieldType != numberType && f.fieldType != boolType
	if f.fieldType == boolType {
		present = store.Eq(f.column, true)
	}
	if n.Name == "exists" && n.Exists {
		return present, nil
	} else if n.Name == "exists" {
		return store.Not(present), nil
	}
	var conds []store.Cond
	in := store.Cond{Op: store.OpIn, Column: f.column}
	for _, c := range n.Comparisons {
		if c.Value == nil && c.Op == store.OpEq && optional {
			conds = append(conds, store.Not(present))
			continue
		}
		cond, err := f.compare(n.At, c)
		switch {
		case err != nil:
			return none, err
		case n.Name == "in" && cond.Op == store.OpEq:
			in.Values = append(in.Values, cond.Value)
		default:
			conds = append(conds, cond)
		}
	}
	switch {
	case in.Values != nil && conds == nil:
		return in, nil
	case in.Values != nil:
		conds = append(conds, in)
	case optional && n.Name != "in" && n.Comparisons[0].Value != nil && Instances.Holds(store.And(conds...), &Instance{}):
		conds = append(conds, present)
	}
	return n.Join(conds), nil
}

func (f field) compare(at string, c filter.Comparison) (store.Cond, error) {
	cond := store.Cond{Op: c.Op, Column: f.column, Value: c.Value}
	text, isText := c.Value.(string)
	isOrder := c.Op != store.OpContains && c.Op != store.OpPrefix
	switch {
	case f.fieldType == listType && (!isText || isOrder && c.Op != store.OpEq):
		return cond, filter.Malformed(at, `this field is a list of names; test it like {"contains": "a"}, or with equals, in, startsWith or exists`)
	case f.fieldType == listType && c.Op == store.OpPrefix:
		return store.Contains(f.column, itemMark+clean(text)), nil
	case f.fieldType == listType:
		return store.Contains(f.column, listed(text)), nil
	case f.fieldType == textType && !isText:
		return cond, filter.Malformed(at, "expected text")
	case f.column == "state" && c.Op == store.OpEq && !slices.Contains([]string{step.Active, step.Completed, step.Canceled}, text):
		return cond, filter.Malformed(at, "the state %.40q is unknown; it is active, completed or canceled", text)
	case f.fieldType == textType:
		return cond, nil
	case !isOrder:
		return cond, filter.Malformed(at, "this test applies to text and lists; use equals, in, range or exists")
	case f.fieldType == boolType:
		if _, isBool := c.Value.(bool); !isBool {
			return cond, filter.Malformed(at, "expected true or false")
		}
		return cond, nil
	case f.fieldType == timeType:
		return compareTime(at, cond, text)
	}
	if number, isNumber := c.Value.(json.Number); isNumber {
		text = string(number)
	} else if f.fieldType != keyType {
		text = ""
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return cond, filter.Malformed(at, "expected a whole number")
	}
	cond.Value = n
	return cond, nil
}

// compareTime keeps a comparison true to a time that lies between two milliseconds.
func compareTime(at string, cond store.Cond, text string) (store.Cond, error) {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t, err = time.Parse(time.DateOnly, text)
	}
	if err != nil {
		return cond, filter.Malformed(at, "expected a time such as 2026-03-02T09:00:00Z, or a date such as 2026-03-02")
	}
	cond.Value = t.UnixMilli()
	if t.Nanosecond()%int(time.Millisecond) != 0 {
		switch cond.Op {
		case store.OpGe:
			cond.Op = store.OpGt
		case store.OpLt:
			cond.Op = store.OpLe
		}
	}
	return cond, nil
}

// variableClause leaves open what a row says whose variable is oversized.
func variableClause(n *filter.Node) *clause {
	cond := n.Cond("projection")
	unknown := store.Or(store.Contains("oversized", listed(filter.Escape(variableOf(n.Field)))), store.Contains("oversized", listed(anyVariable)))
	c := &clause{exact: cond, surely: store.And(cond, store.Not(unknown)), maybe: store.Or(cond, unknown)}
	// A text may also be part of a longer one, which no term tells.
	lacksTerms := n.Name == "contains" && (isText(n.Comparisons[0].Value) || !identifies(encodedOf(n.Comparisons[0].Value)))
	if n.Name != "exists" && !lacksTerms {
		field := filter.Escape(n.Field)
		c.source = append(termSource(field, n), termRun(anyValue, variableOf(field)), termRun(anyValue, anyVariable))
	}
	return c
}

func isText(value any) bool {
	_, ok := value.(string)
	return ok
}
