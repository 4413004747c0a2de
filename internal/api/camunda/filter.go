package camunda

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
)

// fieldKind is the type of a field that a search can filter by.
type fieldKind int

const (
	text fieldKind = iota + 1
	number
	flag
	moment
	// texts is a list, which matches if one of its entries does.
	texts
	// allTexts is a list that must have each of the entries which the filter lists.
	allTexts
	// values is a set of variables, filtered by a list of names and values.
	values
)

// scalar is a field's value in a form that can be compared: text in S, and anything else
// in N. Set is false for a missing value.
type scalar struct {
	Set bool   `json:"x,omitempty"`
	N   int64  `json:"n,omitempty"`
	S   string `json:"s,omitempty"`
}

func scalarOf(value any) scalar {
	switch v := value.(type) {
	case string:
		return scalar{Set: true, S: v}
	case int:
		return scalar{Set: true, N: int64(v)}
	case mortise.Key:
		return scalar{Set: true, N: int64(v)}
	case time.Time:
		return scalar{Set: true, N: v.UnixMicro()}
	case bool:
		if v {
			return scalar{Set: true, N: 1}
		}
		return scalar{Set: true}
	}
	return scalar{}
}

func (a scalar) compare(b scalar) int { return cmp.Or(cmp.Compare(a.N, b.N), cmp.Compare(a.S, b.S)) }

// condition is one operator on one field.
type condition struct {
	field string
	// variable is the name to look at, in a field of kind values.
	variable string
	// operator is as clients write it, with $eq read as $in and $neq as $notIn.
	operator string
	operands []scalar
	pattern  *regexp.Regexp
}

func (c condition) holds(r row) bool {
	var have []scalar
	switch value := r.value(c.field).(type) {
	case nil:
	case []string:
		for _, entry := range value {
			have = append(have, scalarOf(entry))
		}
	case map[string]json.RawMessage:
		if data, ok := value[c.variable]; ok {
			have = append(have, scalarOf(string(data)))
		} else if c.operator != "$exists" {
			return false // a record without the variable matches no operator, not even $neq
		}
	default:
		have = append(have, scalarOf(value))
	}
	switch c.operator {
	case "$exists":
		return len(have) > 0 == (c.operands[0].N == 1)
	case "$notIn":
		return !slices.ContainsFunc(have, c.hasOperand)
	}
	return slices.ContainsFunc(have, func(v scalar) bool {
		switch c.operator {
		case "$like":
			return c.pattern.MatchString(v.S)
		case "$gt":
			return v.N > c.operands[0].N
		case "$gte":
			return v.N >= c.operands[0].N
		case "$lt":
			return v.N < c.operands[0].N
		case "$lte":
			return v.N <= c.operands[0].N
		}
		return c.hasOperand(v)
	})
}

func (c condition) hasOperand(v scalar) bool { return slices.Contains(c.operands, v) }

// filter holds if all its conditions do, and one of its alternatives if it has any.
type filter struct {
	conditions   []condition
	alternatives []filter
}

func (f filter) holds(r row) bool {
	return !slices.ContainsFunc(f.conditions, func(c condition) bool { return !c.holds(r) }) &&
		(len(f.alternatives) == 0 || slices.ContainsFunc(f.alternatives, func(a filter) bool { return a.holds(r) }))
}

// uses reports whether any part of the filter looks at a field.
func (f filter) uses(field string) bool {
	return slices.ContainsFunc(f.conditions, func(c condition) bool { return c.field == field }) ||
		slices.ContainsFunc(f.alternatives, func(a filter) bool { return a.uses(field) })
}

// among returns the only values that the filter allows for a field, if it lists them.
// A search uses this to read less, and still tests all that it reads.
func (f filter) among(field string) ([]scalar, bool) {
	for _, c := range f.conditions {
		if c.field == field && c.operator == "$in" {
			return c.operands, true
		}
	}
	return nil, false
}

// only returns the one value that the filter allows for a field, or else zero.
func (f filter) only(field string) scalar {
	if operands, _ := f.among(field); len(operands) == 1 {
		return operands[0]
	}
	return scalar{}
}

// maxConditions bounds the work that a filter makes for each record.
const maxConditions = 2000

func (f filter) size() (n int) {
	for _, c := range f.conditions {
		n += max(len(c.operands), 1)
	}
	for _, a := range f.alternatives {
		n += 1 + a.size()
	}
	return n
}

// Filter is a search filter in Camunda's language. It maps a field to the JSON of a value,
// or of an object of operators such as {"$gt": 3}.
type Filter map[string]json.RawMessage

func (col *collection) parseFilter(raw Filter, outermost bool) (f filter, err error) {
	for _, field := range slices.Sorted(maps.Keys(raw)) {
		data, kind := raw[field], col.fields[field]
		var conditions []condition
		switch {
		case isEmpty(data) && kind == 0, string(data) == "null":
		case field == "$or" && outermost:
			f.alternatives, err = col.parseAlternatives(data)
		case kind == 0:
			err = Unsupported("the filter %.80q on %s; it has %s", field, col.name, strings.Join(slices.Sorted(maps.Keys(col.fields)), ", "))
		case kind == allTexts:
			var wanted []string
			err = DecodeJSON("the filter "+field, data, &wanted)
			conditions = mapped(wanted, func(entry string) condition { return equal(field, scalarOf(entry)) })
		case kind == values:
			conditions, err = parseValueConditions(field, data)
		default:
			conditions, err = parseConditions(condition{field: field}, kind, data)
		}
		for _, c := range conditions {
			err = cmp.Or(err, col.checkState(c))
		}
		if err != nil {
			return f, err
		}
		f.conditions = append(f.conditions, conditions...)
	}
	return f, nil
}

func (col *collection) parseAlternatives(data []byte) ([]filter, error) {
	var list []Filter
	err := DecodeJSON(`the filter "$or"`, data, &list)
	alternatives := make([]filter, len(list))
	for i := 0; i < len(list) && err == nil; i++ {
		alternatives[i], err = col.parseFilter(list[i], false)
	}
	return alternatives, err
}

// checkState refuses a filter for an unknown state. An empty result would hide the mistake.
func (col *collection) checkState(c condition) error {
	if c.field != "state" || c.operator == "$exists" || c.operator == "$like" {
		return nil
	}
	for _, operand := range c.operands {
		if !slices.Contains(col.states, operand.S) {
			return invalid("%s have no state %.80q; the states are %s", col.name, operand.S, strings.Join(col.states, ", "))
		}
	}
	return nil
}

func parseValueConditions(field string, data []byte) (all []condition, err error) {
	var list []struct {
		Name  string          `json:"name"`
		Value json.RawMessage `json:"value"`
	}
	if err := DecodeJSON("the filter "+field, data, &list); err != nil {
		return nil, err
	}
	for _, v := range list {
		if v.Name == "" || v.Value == nil {
			return nil, invalid("each entry of the filter %s needs a name and a value", field)
		}
		conditions, err := parseConditions(condition{field: field, variable: v.Name}, text, v.Value)
		if err != nil {
			return nil, err
		}
		all = append(all, conditions...)
	}
	return all, nil
}

// parseConditions reads a plain value, or an object of operators.
func parseConditions(base condition, kind fieldKind, data []byte) (all []condition, err error) {
	operators := Filter{}
	if !bytes.HasPrefix(data, []byte("{")) {
		operators["$eq"] = data
	} else if err := DecodeJSON("the filter "+base.field, data, &operators); err != nil {
		return nil, err
	}
	for _, operator := range slices.Sorted(maps.Keys(operators)) {
		c := base
		if string(operators[operator]) == "null" {
			continue
		}
		if err := c.parse(operator, kind, operators[operator]); err != nil {
			return nil, err
		}
		if len(c.operands) > 0 { // as in Camunda, $in and $notIn with an empty list are ignored
			all = append(all, c)
		}
	}
	return all, nil
}

func (c *condition) parse(operator string, kind fieldKind, data json.RawMessage) error {
	what, list := "the filter "+c.field, []json.RawMessage{data}
	c.operator = operator
	switch {
	case operator == "$eq":
		c.operator = "$in"
	case operator == "$neq":
		c.operator = "$notIn"
	case operator == "$in", operator == "$notIn":
		list = nil
		if json.Unmarshal(data, &list) != nil {
			return invalid("%s in %s must be a list", operator, what)
		}
	case operator == "$exists":
		kind, what = flag, "$exists in "+what
	case operator == "$like" && (kind == text || kind == texts):
	case slices.Contains([]string{"$gt", "$gte", "$lt", "$lte"}, operator) && (kind == number || kind == moment):
	default:
		return Unsupported("the operator %.40q in %s", operator, what)
	}
	for _, data := range list {
		operand, err := parseOperand(what, kind, data)
		if err != nil {
			return err
		}
		c.operands = append(c.operands, operand)
	}
	if operator != "$like" {
		return nil
	}
	var err error
	c.pattern, err = wildcard(what, c.operands[0].S)
	return err
}

func parseOperand(what string, kind fieldKind, data []byte) (scalar, error) {
	switch kind {
	case number:
		return operandOf(what, data, func(n number64) any { return mortise.Key(n) })
	case flag:
		return operandOf(what, data, func(b bool) any { return b })
	case moment:
		return operandOf(what, data, func(d Date) any { return time.Time(d) })
	default:
		return operandOf(what, data, func(s string) any { return s })
	}
}

func operandOf[T any](what string, data []byte, value func(T) any) (scalar, error) {
	var operand T
	err := DecodeJSON(what, data, &operand)
	return scalarOf(value(operand)), err
}

const maxPattern = 1024

// wildcard compiles a pattern in which * is any text, ? is any character, and a
// backslash makes the next character plain.
func wildcard(what, pattern string) (*regexp.Regexp, error) {
	if len(pattern) > maxPattern {
		return nil, invalid("$like in %s is longer than %d bytes", what, maxPattern)
	}
	var expression strings.Builder
	escaped := false
	for _, r := range pattern {
		switch {
		case r == '*' && !escaped:
			expression.WriteString(".*")
		case r == '?' && !escaped:
			expression.WriteString(".")
		case r != '\\' || escaped:
			expression.WriteString(regexp.QuoteMeta(string(r)))
		}
		escaped = r == '\\' && !escaped
	}
	if escaped {
		return nil, invalid("$like in %s ends in a backslash that escapes nothing", what)
	}
	return regexp.Compile(`(?s)\A` + expression.String() + `\z`)
}
