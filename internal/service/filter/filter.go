// Package filter reads the filters that queries for resources and for instances share, and
// stores JSON in a form on which every database answers them alike.
package filter

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxTerms bounds the tests and values in one filter, well within what every
// database takes in a statement.
const maxTerms = 1000

// Node is a filter or a part of one: a test of a field, or "and", "or" or "not" over others.
type Node struct {
	// At is its place in the request, for an error.
	At string
	// Name is and, or, not, or that of a test: equals, in, contains, startsWith, range or exists.
	Name     string
	Children []*Node

	Field string
	// Comparisons must all hold, or any for "in". Exists is the operand of "exists".
	Comparisons []Comparison
	Exists      bool
}

// Comparison is one test of a field against nil, a bool, a json.Number or a string.
type Comparison struct {
	Op    store.Operator
	Value any
}

// IsTest reports whether n tests a field.
func (n *Node) IsTest() bool { return n.Name != "and" && n.Name != "or" && n.Name != "not" }

// HoldsForAll reports whether n holds whatever its tests give, as an "and" of nothing does. The
// tests that isSure accepts are known to hold.
func (n *Node) HoldsForAll(isSure func(test *Node) bool) bool { return n.always(true, isSure) }

func (n *Node) always(result bool, isSure func(*Node) bool) bool {
	switch {
	case n.IsTest():
		return result && isSure(n)
	case n.Name == "not":
		return n.Children[0].always(!result, isSure)
	case (n.Name == "or") == result:
		return slices.ContainsFunc(n.Children, func(child *Node) bool { return child.always(result, isSure) })
	}
	return !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.always(result, isSure) })
}

// Join returns the condition of a node from those of its children, or of its comparisons.
func (n *Node) Join(conds []store.Cond) store.Cond {
	switch n.Name {
	case "not":
		return store.Not(conds[0])
	case "or", "in":
		return store.Or(conds...)
	}
	return store.And(conds...)
}

// Malformed returns the error for a place in a request.
func Malformed(at, format string, args ...any) error {
	return fault.New(fault.InvalidRequest, "%s: %s", at, fmt.Sprintf(format, args...))
}

// Parse reads a filter. No text, or null, selects everything.
func Parse(text []byte, maxDepth int) (*Node, error) {
	if len(text) == 0 || string(text) == "null" {
		return &Node{At: "where", Name: "and"}, nil
	}
	value, err := Decode(text)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the filter is not valid JSON: %w", err)
	}
	return (&parser{maxDepth: maxDepth}).node("where", value, 1)
}

// Decode reads JSON, and keeps its numbers as they are written.
func Decode(text []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return nil, errors.New("there is more after the value")
	}
	return value, nil
}

type parser struct{ maxDepth, terms int }

func (p *parser) spend(at string, terms int) error {
	p.terms += terms
	if p.terms > maxTerms {
		return fault.New(fault.LimitExceeded, "%s: a filter may have %d tests and values", at, maxTerms)
	}
	return nil
}

func (p *parser) node(at string, value any, depth int) (*Node, error) {
	if depth > p.maxDepth {
		return nil, fault.New(fault.LimitExceeded, "%s: the filter is nested deeper than %d levels", at, p.maxDepth)
	}
	if err := p.spend(at, 1); err != nil {
		return nil, err
	}
	object, _ := value.(map[string]any)
	field, isTest := object["field"].(string)
	names := slices.Sorted(maps.Keys(object))
	if isTest {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "field" })
	}
	if len(names) != 1 {
		return nil, Malformed(at, `a filter is an object with one of and, or and not, or with a field and one test, such as {"field": "id", "equals": "a"}`)
	}
	n, operand := &Node{At: at + "." + names[0], Name: names[0], Field: field}, object[names[0]]
	switch {
	case isTest:
		return n, p.test(n, operand)
	case n.IsTest():
		return nil, Malformed(n.At, "expected and, or or not, or a field beside this test")
	case n.Name == "not":
		inner, err := p.node(n.At, operand, depth+1)
		n.Children = []*Node{inner}
		return n, err
	}
	list, isList := operand.([]any)
	if !isList {
		return nil, Malformed(n.At, "expected a list of filters")
	}
	for i, item := range list {
		child, err := p.node(fmt.Sprintf("%s[%d]", n.At, i), item, depth+1)
		if err != nil {
			return nil, err
		}
		n.Children = append(n.Children, child)
	}
	return n, nil
}

// test reads a test's operand.
func (p *parser) test(n *Node, operand any) (err error) {
	switch n.Name {
	case "exists":
		var isBool bool
		n.Exists, isBool = operand.(bool)
		if !isBool {
			return Malformed(n.At, "expected true or false")
		}
	case "equals":
		n.Comparisons = []Comparison{{store.OpEq, operand}}
	case "contains":
		n.Comparisons = []Comparison{{store.OpContains, operand}}
	case "startsWith":
		if _, isText := operand.(string); !isText {
			return Malformed(n.At, "expected text")
		}
		n.Comparisons = []Comparison{{store.OpPrefix, operand}}
	case "in":
		values, isList := operand.([]any)
		if !isList {
			return Malformed(n.At, "expected a list of values")
		}
		for _, value := range values {
			n.Comparisons = append(n.Comparisons, Comparison{store.OpEq, value})
		}
		err = p.spend(n.At, len(values))
	case "range":
		n.Comparisons, err = bounds(n.At, operand)
	default:
		return Malformed(n.At, "there is no such test; use equals, in, contains, startsWith, range or exists")
	}
	for _, c := range n.Comparisons {
		text, _ := c.Value.(string)
		if encoded, ok := Encode(c.Value); !ok || !IsPlain(encoded) || strings.ContainsRune(text, 0) {
			return Malformed(n.At, "expected null, true, false, a number that can be stored, or text without NUL")
		}
	}
	return err
}

func bounds(at string, operand any) (all []Comparison, err error) {
	object, _ := operand.(map[string]any)
	operators := map[string]store.Operator{"gt": store.OpGt, "gte": store.OpGe, "lt": store.OpLt, "lte": store.OpLe}
	var tags []string
	for _, name := range slices.Sorted(maps.Keys(object)) {
		encoded, _ := Encode(object[name])
		if operators[name] == 0 {
			return nil, Malformed(at, "%q is not one of gt, gte, lt and lte", name)
		}
		all, tags = append(all, Comparison{operators[name], object[name]}), append(tags, encoded[:1])
	}
	tags = slices.Compact(tags)
	if len(tags) != 1 || tags[0] != tagNumber && tags[0] != tagText {
		return nil, Malformed(at, `expected bounds that are all numbers or all text, such as {"gte": 1, "lt": 10}`)
	}
	return all, nil
}

// Cond returns the condition of a test, on a column that holds a [Projection].
func (n *Node) Cond(column string) store.Cond {
	name := Separator + Escape(n.Field)
	if n.Name == "exists" && n.Exists {
		return store.Contains(column, name+Assign)
	} else if n.Name == "exists" {
		return store.Not(store.Contains(column, name+Assign))
	}
	conds := make([]store.Cond, len(n.Comparisons))
	for i, c := range n.Comparisons {
		conds[i] = c.on(column, name)
	}
	return n.Join(conds)
}

func (c Comparison) on(column, name string) store.Cond {
	encoded, _ := Encode(c.Value)
	tag, body := encoded[:1], encoded[1:]
	// A value of another type has another tag, so it is in no range and contains no text.
	onBody := store.Between(name+Assign+tag, Separator, store.Cond{Op: c.Op, Column: column, Value: body})
	switch c.Op {
	case store.OpEq:
		return store.Contains(column, name+Assign+encoded+Separator)
	case store.OpPrefix:
		return store.Contains(column, name+Assign+encoded)
	case store.OpContains:
		inList := store.Contains(column, name+Member+encoded+Separator)
		if tag != tagText {
			return inList
		}
		return store.Or(inList, onBody)
	}
	return onBody
}
