package search

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/store"
)

// The marks of a packed text.
const itemMark, fieldMark = store.ItemMark, store.FieldMark

// clean makes text fit a column and a field, whatever bytes it has.
func clean(text string) string {
	isMark := func(r rune) bool { return r == 0 || r == 0x1e || r == 0x1f || r == utf8.RuneError }
	if !strings.ContainsFunc(text, isMark) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// List is a set of names in one column.
type List string

// listOf sorts names in place.
func listOf(names []string) List {
	if len(names) == 0 {
		return ""
	}
	for i, name := range names {
		names[i] = clean(name)
	}
	slices.Sort(names)
	return List(itemMark + strings.Join(slices.Compact(names), itemMark) + itemMark)
}

// Names returns the names in order.
func (l List) Names() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return r == rune(itemMark[0]) })
}

// Has reports whether the list has a name.
func (l List) Has(name string) bool { return strings.Contains(string(l), listed(name)) }

// listed is the text that a List contains just if it has the name.
func listed(name string) string { return itemMark + clean(name) + itemMark }

// packer writes a packed text. Each item starts with a call of item.
type packer []byte

func (p packer) item() packer { return append(p, itemMark...) }

func (p packer) text(s string) packer { return append(append(p, clean(s)...), fieldMark...) }

func (p packer) list(l List) packer { return append(append(p, l...), fieldMark...) }

func (p packer) number(n int64) packer { return append(strconv.AppendInt(p, n, 10), fieldMark...) }

// offset writes a key or a time as its distance from a base, which keeps it short. 0 is left empty.
func (p packer) offset(n, base int64) packer {
	if n == 0 {
		return append(p, fieldMark...)
	}
	return p.number(n - base)
}

func (p packer) flag(set bool) packer {
	if set {
		return p.number(1)
	}
	return p.number(0)
}

// fields reads one item. A field that is missing or malformed is zero.
type fields struct{ rest string }

func items(text string) iter.Seq[*fields] {
	return func(yield func(*fields) bool) {
		var f fields
		for f.rest = range strings.SplitSeq(text, itemMark) {
			if f.rest != "" && !yield(&f) {
				return
			}
		}
	}
}

func (f *fields) text() (s string) {
	s, f.rest, _ = strings.Cut(f.rest, fieldMark)
	return s
}

func (f *fields) number() int64 { return f.offset(0) }

func (f *fields) offset(base int64) int64 {
	text := f.text()
	if text == "" {
		return 0
	}
	n, _ := strconv.ParseInt(text, 10, 64)
	return base + n
}

func (f *fields) flag() bool { return f.text() == "1" }
