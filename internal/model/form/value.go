package form

import (
	"fmt"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// missing stands for a member that does not exist, which is not the same as null.
type missing struct{}

func isMissing(v feel.Value) bool {
	_, ok := v.(missing)
	return ok
}

func valueAt(v feel.Value, path ...string) feel.Value {
	for _, name := range path {
		members, _ := v.(*feel.Context)
		var found bool
		v, found = members.Get(name)
		if !found {
			return missing{}
		}
	}
	return v
}

// with returns a copy of old that has v at path, or nothing there if v is missing.
func with(old feel.Value, path []string, v feel.Value) feel.Value {
	if len(path) == 0 {
		return v
	}
	members, _ := old.(*feel.Context)
	members = members.Clone()
	if inner := with(valueAt(old, path[0]), path[1:], v); isMissing(inner) {
		members.Delete(path[0])
	} else {
		members.Set(path[0], inner)
	}
	return members
}

// isVacant reports whether a value can be put at path without replacing anything.
func isVacant(v feel.Value, path []string) bool {
	for _, name := range path {
		if _, ok := v.(*feel.Context); !ok {
			return false
		}
		v = valueAt(v, name)
		if isMissing(v) {
			return true
		}
	}
	return false
}

func same(a, b feel.Value) bool {
	if isMissing(a) || isMissing(b) {
		return isMissing(a) && isMissing(b)
	}
	return feel.Equal(a, b)
}

func orNull(v feel.Value) feel.Value {
	if isMissing(v) {
		return nil
	}
	return v
}

// nameOf names a member of what is called parent, as in order.address.
func nameOf(parent string, path ...string) string {
	for _, name := range path {
		if parent != "" {
			parent += "."
		}
		parent += name
	}
	return parent
}

// rowName counts from 1, as FEEL does.
func rowName(list string, index int) string { return fmt.Sprintf("%s[%d]", list, index+1) }
