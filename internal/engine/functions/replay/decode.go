package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Decode reads a stored value as encoding/json does, and keeps all the digits of a number. No value leaves into as it is.
func Decode(stored json.RawMessage, into any) error { return decode(stored, into, false) }

func decode(stored json.RawMessage, into any, strict bool) error {
	if len(stored) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.UseNumber()
	if strict {
		decoder.DisallowUnknownFields()
	}
	return decoder.Decode(into)
}

// DecodeResult is Decode for a step's result. The type may have gained or lost members since. But if it
// has done both, a member was most likely renamed, and the code would go on with a zero in its place.
func DecodeResult(stored json.RawMessage, into any) error {
	if decode(stored, into, true) == nil {
		return nil
	}
	reflect.ValueOf(into).Elem().SetZero()
	if err := decode(stored, into, false); err != nil {
		return err
	}
	kept, err := json.Marshal(into)
	if err != nil {
		return err
	}
	var before, after any
	_, _ = Decode(stored, &before), Decode(kept, &after) // both are JSON
	return findRenamed(before, after)
}

func findRenamed(before, after any) error {
	if items, ok := before.([]any); ok {
		kept, _ := after.([]any)
		for i := range min(len(items), len(kept)) {
			if err := findRenamed(items[i], kept[i]); err != nil {
				return err
			}
		}
	}
	old, _ := before.(map[string]any)
	now, isObject := after.(map[string]any)
	if !isObject {
		return nil
	}
	var lost []string
	folded := make(map[string]any, len(now)) // encoding/json ignores the case of a member's name
	for name, kept := range now {
		folded[strings.ToLower(name)] = kept
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if kept, ok := folded[strings.ToLower(name)]; !ok {
			lost = append(lost, name)
		} else if err := findRenamed(old[name], kept); err != nil {
			return err
		}
	}
	if gained := len(now) - (len(old) - len(lost)); len(lost) > 0 && (gained > 0 || len(now) == 0) {
		return fmt.Errorf("the type has no place for its member %.80q", lost[0])
	}
	return nil
}
