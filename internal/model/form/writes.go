package form

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Writes returns the sorted names of the variables that a person may be able to change.
func (f *Form) Writes() (names []string) {
	for _, path := range f.WrittenPaths() {
		names = append(names, path[0])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// WrittenPaths returns the path of each field that a person may be able to change.
func (f *Form) WrittenPaths() (paths [][]string) {
	for _, field := range f.fields {
		if field.isEditable() {
			paths = append(paths, field.path)
		}
	}
	return paths
}

// HasOneAnswer reports whether all who edit the value at a path must give it the same, as with a box that has to be ticked.
func (f *Form) HasOneAnswer(path []string) bool {
	return !slices.ContainsFunc(f.fields, func(field *field) bool {
		return slices.Equal(field.path, path) && (field.kind != checkbox || !isOn(field.validate, "required"))
	})
}

// IsDefault reports whether v is the default of a field at a path.
func (f *Form) IsDefault(path []string, v feel.Value) bool {
	return slices.ContainsFunc(f.fields, func(field *field) bool {
		return slices.Equal(field.path, path) && has(field.props, "defaultValue") && feel.Equal(field.shown(missing{}), v)
	})
}

func (f *field) isEditable() bool {
	if f.kind == computed || isOn(f.props, "disabled") || f.readonly.value != nil && isOn(f.props, "readonly") {
		return false
	}
	return f.kind != list || valueAt(f.props, "allowAddRemove") != false || slices.ContainsFunc(f.row, (*field).isEditable)
}

// IsBlank reports whether v is the value of a field in which nothing has been entered or chosen.
func IsBlank(v feel.Value) bool {
	items, isList := v.([]feel.Value)
	return v == nil || v == "" || isList && len(items) == 0
}
