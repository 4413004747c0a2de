package form

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// options is a set of values. Text, which is the usual kind, is found without a scan.
type options struct {
	texts  map[string]bool
	others []feel.Value
}

func (o *options) add(value feel.Value) {
	text, isText := value.(string)
	if !isText {
		o.others = append(o.others, value)
		return
	}
	if o.texts == nil {
		o.texts = map[string]bool{}
	}
	o.texts[text] = true
}

func (c *checker) contains(o *options, value feel.Value) bool {
	if text, ok := value.(string); ok {
		return o.texts[text]
	}
	return c.spend(1+len(o.others)/16) && slices.ContainsFunc(o.others, func(v feel.Value) bool { return same(v, value) })
}

// optionsOf returns what a field offers: from a variable, from its own list or from an expression.
func (c *checker) optionsOf(f *field, in *scope) *options {
	if o := c.listed[f]; o != nil {
		return o
	}
	o := &options{}
	var source feel.Value
	switch {
	case has(f.props, "valuesKey"):
		source, c.listed[f] = valueAt(c.stored, member[string](f.props, "valuesKey")), o
	case has(f.props, "values"):
		source, c.listed[f] = valueAt(f.props, "values"), o
	default:
		source = feel.Plain(c.eval(f.options, in))
	}
	items, _ := source.([]feel.Value)
	c.spend(len(items) / 4)
	for _, item := range items {
		if value, ok := optionValue(item); ok {
			o.add(value)
		}
	}
	return o
}

// optionValue reads an option, which is a plain value or an object with a label and a value.
func optionValue(item feel.Value) (feel.Value, bool) {
	labelled := false
	if option, ok := item.(*feel.Context); ok {
		item, labelled = valueAt(option, "value"), member[string](option, "label") != ""
	}
	switch v := item.(type) {
	case string:
		return v, v != ""
	case bool, feel.Number:
		return v, true
	case *feel.Context:
		return v, labelled && v.Len() > 0
	}
	return nil, false
}

// offered returns as much of a choice as the field offers.
func (c *checker) offered(f *field, value feel.Value, in *scope) feel.Value {
	o := c.optionsOf(f, in)
	if f.kind == checklist || f.kind == tagList {
		items, _ := value.([]feel.Value)
		return slices.DeleteFunc(slices.Clone(items), func(item feel.Value) bool { return !c.contains(o, item) })
	}
	if c.contains(o, value) {
		return value
	}
	return nil
}

// addsOnlyOptions reports whether each item is offered or was chosen before, and none is added twice.
func (c *checker) addsOnlyOptions(f *field, before feel.Value, items []feel.Value, in *scope) bool {
	offered, had, added := c.optionsOf(f, in), &options{}, &options{}
	old, _ := before.([]feel.Value)
	for _, item := range old {
		had.add(item)
	}
	for _, item := range items {
		if c.contains(had, item) {
			continue
		}
		if !c.contains(offered, item) || c.contains(added, item) {
			return false
		}
		added.add(item)
	}
	return true
}
