package store

// A packed text has items between ItemMarks, and an item has fields that each end with a
// FieldMark. That is quick to write, and each database can split it in a [View].
const (
	ItemMark  = "\x1e"
	FieldMark = "\x1f"
)

// View shows records to other programs, in a form that stays while the tables change.
type View struct {
	// Name includes Prefix.
	Name string
	// Parts all have the same columns, and their rows together are the view's.
	Parts []ViewPart
}

// ViewPart gives a row for each record of a table or, if Split names a column with a packed
// text, for each item in that.
type ViewPart struct {
	Table, Split string
	Columns      []ViewColumn
}

// ViewType is the type of a view's column.
type ViewType uint8

// The types. ViewText, ViewKey and ViewTime are null in place of "" or 0.
const (
	// ViewPlain is a record's column as it is.
	ViewPlain ViewType = iota + 1
	ViewText
	ViewNumber
	ViewKey
	// ViewTime is made from milliseconds since 1970.
	ViewTime
	ViewBool
)

// ViewColumn is one column of a view.
type ViewColumn struct {
	Name string
	Type ViewType
	ViewValue
	// Since, if set, is a time that is taken from this one. That gives a ViewNumber.
	Since *ViewValue
}

// ViewValue is a record's Column, a Field of an item, their sum, or else the Constant.
type ViewValue struct {
	Column string
	// Field counts from 1. An empty one makes the value null.
	Field    int
	Constant string
}
