// Package form reads the forms that Camunda Modeler and Studio save, tells which
// variables they read, and checks a person's values against them.
//
// Studio has the same rules in web/src/tasks. The cases in testdata/verdicts.json
// are given to both.
package form

import (
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// maxDepth bounds the nesting of a form's JSON, and the length of a field's path.
const maxDepth = 100

// Form is a form that has been read. It is immutable, and safe for concurrent use.
type Form struct {
	fields []*field
	reads  []string
}

// The types of component that the rules tell apart.
const (
	textField  = "textfield"
	textArea   = "textarea"
	number     = "number"
	dateTime   = "datetime"
	checkbox   = "checkbox"
	radio      = "radio"
	selectOne  = "select"
	checklist  = "checklist"
	tagList    = "taglist"
	filePicker = "filepicker"
	computed   = "expression"
	list       = "dynamiclist"
)

// field is a component that holds a value, or a dynamic list. Groups are dissolved:
// their paths and conditions become those of the fields in them.
type field struct {
	kind string
	// path leads from the variables, or from the row of the nearest list, to the value.
	path []string
	// hide holds the conditions of the field and of the groups around it.
	hide     []setting
	readonly setting
	// props is the component as it was saved.
	props, validate                *feel.Context
	min, max, minLength, maxLength setting
	options, expression            setting
	multiple, accept               setting
	// row holds the fields of a list.
	row []*field
}

// setting is a property that is a plain value, or an expression if it starts with "=".
// An expression that does not compile is null, as it is in the browser.
type setting struct {
	value feel.Value
	expr  *feel.Expr
}

// Parse reads a form's JSON. It passes over components and properties that it does not know.
func Parse(data []byte) (*Form, error) {
	value, err := feel.FromJSON(data, maxDepth)
	if err != nil {
		return nil, fault.New(fault.ModelInvalid, "the form is not valid JSON: %w", err)
	}
	root, ok := value.(*feel.Context)
	if !ok {
		return nil, fault.New(fault.ModelInvalid, "a form must be a JSON object, not a %s", feel.TypeName(value))
	}
	r := reader{reads: map[string]bool{}}
	fields := r.components(root, place{})
	if r.err != nil {
		return nil, r.err
	}
	return &Form{fields: fields, reads: slices.Sorted(maps.Keys(r.reads))}, nil
}

// Reads returns the sorted names of the variables that the form shows, writes or
// computes with. The caller must not change the slice.
func (f *Form) Reads() []string { return f.reads }

type reader struct {
	reads map[string]bool
	err   error
}

// place is what a component inherits from those around it.
type place struct {
	path []string
	hide []setting
	// lists counts the dynamic lists around it.
	lists int
}

func (r *reader) components(parent *feel.Context, at place) (fields []*field) {
	for _, item := range member[[]feel.Value](parent, "components") {
		if c, ok := item.(*feel.Context); ok {
			fields = append(fields, r.component(c, at)...)
		}
	}
	return fields
}

func (r *reader) component(c *feel.Context, at place) []*field {
	r.readShown(c, at.lists)
	if hide := r.setting(member[*feel.Context](c, "conditional"), "hide", at.lists); hide.expr != nil {
		at.hide = append(slices.Clip(at.hide), hide)
	}
	kind := member[string](c, "type")
	var name string
	switch kind {
	case "group", list:
		name = member[string](c, "path")
	case textField, textArea, number, dateTime, checkbox, radio, selectOne, checklist, tagList, filePicker, computed:
		name = member[string](c, "key")
	default:
		return nil
	}
	if name != "" {
		at.path = slices.Concat(at.path, strings.Split(name, "."))
	}
	if len(at.path) > maxDepth {
		r.err = fault.New(fault.ModelInvalid, "the path of the form's field %.80q has more than %d parts", name, maxDepth)
		return nil
	}
	if kind == "group" || kind == list && !member[bool](c, "isRepeating") && has(c, "isRepeating") {
		return r.components(c, at)
	}
	if name == "" {
		return nil
	}
	if at.lists == 0 {
		r.reads[at.path[0]] = true
	}
	v := member[*feel.Context](c, "validate")
	f := &field{
		kind: kind, path: at.path, hide: at.hide, props: c, validate: v, readonly: r.setting(c, "readonly", at.lists),
		min: r.setting(v, "min", at.lists), max: r.setting(v, "max", at.lists),
		minLength: r.setting(v, "minLength", at.lists), maxLength: r.setting(v, "maxLength", at.lists),
		options: r.setting(c, "valuesExpression", at.lists), expression: r.setting(c, "expression", at.lists),
		multiple: r.setting(c, "multiple", at.lists), accept: r.setting(c, "accept", at.lists),
	}
	if key := member[string](c, "valuesKey"); key != "" {
		r.reads[key] = true
	}
	if kind == list {
		f.row = r.components(c, place{lists: at.lists + 1})
	}
	return []*field{f}
}

func (r *reader) setting(c *feel.Context, name string, lists int) setting {
	value, _ := c.Get(name)
	text, _ := value.(string)
	if source, ok := strings.CutPrefix(text, "="); ok {
		return setting{expr: r.readExpression(source, lists, 0)}
	}
	return setting{value: value}
}

// member returns a member of c, or the zero value if it is missing or of another type.
func member[T any](c *feel.Context, name string) T {
	value, _ := c.Get(name)
	typed, _ := value.(T)
	return typed
}

// isOn reads a flag as a browser does. Some editors have saved "on" in place of true.
func isOn(c *feel.Context, name string) bool {
	value, _ := c.Get(name)
	return value != nil && value != false && value != "" && !same(value, feel.Int(0))
}

func has(c *feel.Context, name string) bool {
	_, ok := c.Get(name)
	return ok
}
