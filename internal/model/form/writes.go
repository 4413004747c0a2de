package form

import "slices"

// Writes returns the sorted names of the variables that a person may be able to change.
func (f *Form) Writes() (names []string) {
	for _, field := range f.fields {
		if field.isEditable() {
			names = append(names, field.path[0])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f *field) isEditable() bool {
	if f.kind == computed || isOn(f.props, "disabled") || f.readonly.value != nil && isOn(f.props, "readonly") {
		return false
	}
	return f.kind != list || valueAt(f.props, "allowAddRemove") != false || slices.ContainsFunc(f.row, (*field).isEditable)
}
