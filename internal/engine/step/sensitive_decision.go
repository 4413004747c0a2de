package step

import (
	"encoding/json"
	"slices"
)

// AnySensitive reports whether one of an evaluation's inputs is sensitive. It may have become
// so after the evaluation was stored, as by a migration.
func (book *Bookkeeping) AnySensitive(inputs map[string]json.RawMessage) bool {
	return slices.ContainsFunc(book.Sensitive, func(name string) bool { return inputs[name] != nil })
}
