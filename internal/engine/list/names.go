package list

import (
	"encoding/json"
	"strings"
)

// Names packs a set of names into one text column, in which a search for
// Names(name) finds exactly that name.
func Names(names ...string) string {
	if len(names) == 0 {
		return ""
	}
	var text strings.Builder
	for _, name := range names {
		quoted, _ := json.Marshal(name) // a string always encodes, and without a line end
		text.WriteByte('\n')
		text.Write(quoted)
	}
	return text.String() + "\n"
}

// SplitNames is the inverse of Names.
func SplitNames(text string) []string {
	names := []string{}
	for line := range strings.Lines(text) {
		if name := ""; json.Unmarshal([]byte(line), &name) == nil {
			names = append(names, name)
		}
	}
	return names
}
