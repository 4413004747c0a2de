package store

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzPageCursor(f *testing.F) {
	f.Add("a\"<", int64(1<<63-1), `["a",1]`)
	f.Add("", int64(-1), `["\u0000",1.0]`)
	order := Asc("text", "id")
	f.Fuzz(func(t *testing.T, text string, id int64, forged string) {
		storable := func(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }
		place, ok := notes.readCursor(order, notes.Cursor(order, &note{ID: id, Text: text}))
		if storable(text) && (!ok || !slices.Equal(place, []any{text, id})) {
			t.Errorf("the cursor after %q and %d leads to %v", text, id, place)
		}
		// What is accepted goes to the database as it is.
		if place, ok := notes.readCursor(order, base64.RawURLEncoding.EncodeToString([]byte(forged))); ok {
			text, isText := place[0].(string)
			if _, isNumber := place[1].(int64); !isText || !isNumber || !storable(text) {
				t.Errorf("%s is taken for %#v", forged, place)
			}
		}
	})
}
