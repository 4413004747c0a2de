package camunda

import (
	"reflect"
	"strings"
)

// row is a record that a search has read. Filters and sorts name its fields as the
// answer does, so they are looked up by their JSON tags.
type row struct {
	// record points to the struct that the answer shows.
	record  reflect.Value
	columns map[string]column
	hidden  hiddenFields
}

// hiddenFields are those that a search can filter or sort by, but does not show.
type hiddenFields map[string]any

// column is the place of a field in a record's struct.
type column struct {
	index []int
	// optional says that a zero value is left out of the answer, and so counts as missing.
	optional bool
}

func columnsOf[T any]() map[string]column {
	columns := map[string]column{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "" {
			columns[name] = column{index: field.Index, optional: option == "omitzero"}
		}
	}
	return columns
}

// value returns a field, or nil if it is missing.
func (r row) value(name string) any {
	col, shown := r.columns[name]
	if !shown {
		return r.hidden[name]
	}
	field := r.record.Elem().FieldByIndex(col.index)
	if col.optional && field.IsZero() {
		return nil
	}
	value := field.Interface()
	if t, ok := value.(interface{ IsZero() bool }); ok && col.optional && t.IsZero() { // a zero time in any zone
		return nil
	}
	return value
}
