package tck

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

const instanceSpace = "http://www.w3.org/2001/XMLSchema-instance"

func isTrue(text string) bool {
	text = strings.TrimSpace(text)
	return text == "true" || text == "1"
}

func isNil(n *xmldoc.Node) bool {
	value, _ := n.Lookup(instanceSpace, "nil")
	return isTrue(value)
}

// readValue reads the value, list or components that n holds. Nothing is null.
func readValue(n *xmldoc.Node) (feel.Value, error) {
	if n == nil || isNil(n) {
		return nil, nil
	}
	if value := child(n, "value"); value != nil {
		return readSimple(value)
	}
	if list := child(n, "list"); list != nil {
		if isNil(list) {
			return nil, nil
		}
		items := []feel.Value{}
		for _, item := range children(list, "item") {
			v, err := readValue(item)
			if err != nil {
				return nil, err
			}
			items = append(items, v)
		}
		return items, nil
	}
	components := children(n, "component")
	if len(components) == 0 {
		if n.Trimmed() != "" {
			return nil, fmt.Errorf("line %d: <%s> holds bare text; put it in a <value>", n.Line, n.Name)
		}
		return nil, nil
	}
	context := feel.NewContext()
	for _, component := range components {
		v, err := readValue(component)
		if err != nil {
			return nil, err
		}
		context.Set(component.Attr("name"), v)
	}
	return context, nil
}

func readSimple(n *xmldoc.Node) (feel.Value, error) {
	if isNil(n) {
		return nil, nil
	}
	declared, _ := n.Lookup(instanceSpace, "type")
	_, kind := n.QName(declared)
	text := n.Trimmed()
	var v feel.Value
	var ok bool
	switch kind {
	case "", "string":
		return n.Text, nil
	case "boolean":
		v, ok = isTrue(text), isTrue(text) || text == "false" || text == "0"
	case "decimal", "double", "float", "integer", "int", "long", "short":
		number, err := feel.ParseNumber(text)
		v, ok = number, err == nil
	case "date":
		v, ok = feel.ParseDate(text)
	case "time":
		v, ok = feel.ParseTime(text)
	case "dateTime":
		v, ok = feel.ParseDateTime(text)
	case "duration", "dayTimeDuration", "yearMonthDuration":
		v, ok = feel.ParseDuration(text)
	default:
		return nil, fmt.Errorf("line %d: the type %s is not known; use xsd:string, decimal, boolean, date, time, dateTime or duration", n.Line, declared)
	}
	if !ok {
		return nil, fmt.Errorf("line %d: %q is not a valid %s", n.Line, text, declared)
	}
	return v, nil
}

// same is FEEL's equality, except that numbers need only agree to 8 decimal places.
func same(got, want feel.Value) bool {
	switch want := want.(type) {
	case feel.Number:
		got, ok := got.(feel.Number)
		return ok && near(got, want)
	case []feel.Value:
		got, ok := got.([]feel.Value)
		return ok && slices.EqualFunc(got, want, same)
	case *feel.Context:
		got, ok := got.(*feel.Context)
		if !ok || got.Len() != want.Len() {
			return false
		}
		for name, member := range want.All() {
			if v, ok := got.Get(name); !ok || !same(v, member) {
				return false
			}
		}
		return true
	}
	return feel.Equal(got, want)
}

func near(a, b feel.Number) bool {
	x, _, errX := apd.NewFromString(a.String())
	y, _, errY := apd.NewFromString(b.String())
	if errX != nil || errY != nil {
		return a.Cmp(b) == 0
	}
	var gap apd.Decimal
	_, err := apd.BaseContext.Sub(&gap, x, y)
	return err == nil && gap.Abs(&gap).Cmp(apd.New(1, -8)) < 0
}
