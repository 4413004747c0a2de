package feel

import (
	"cmp"
	"strings"
	"time"
)

// Equal reports whether a and b are equal as FEEL's "=" sees them. Values of
// different types are unequal, and the order of a context's entries is ignored.
func Equal(a, b Value) bool { return equal(a, b) == true }

// equal is FEEL's "=": true, false, or null for values that cannot be compared.
func equal(a, b Value) Value {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	if kindOf(a) != kindOf(b) {
		return nil
	}
	switch a := a.(type) {
	case bool, string, *Function:
		return a == b
	case []Value:
		b := b.([]Value)
		if len(a) != len(b) {
			return false
		}
		for i := range a {
			if same := equal(a[i], b[i]); same != true {
				return same
			}
		}
		return true
	case *Context:
		b := b.(*Context)
		if a.Len() != b.Len() {
			return false
		}
		for _, e := range a.list() {
			other, ok := b.Get(e.name)
			if !ok {
				return false
			}
			if same := equal(e.value, other); same != true {
				return same
			}
		}
		return true
	case Range:
		b := b.(Range)
		return a.op == b.op && a.StartIncluded == b.StartIncluded && a.EndIncluded == b.EndIncluded &&
			Equal(a.Start, b.Start) && Equal(a.End, b.End)
	}
	if order, ok := Compare(a, b); ok {
		return order == 0
	}
	return nil
}

// Compare orders two numbers, strings or temporal values of one type. It
// reports false for any other pair.
func Compare(a, b Value) (int, bool) {
	if kindOf(a) != kindOf(b) {
		return 0, false
	}
	switch a := a.(type) {
	case Number:
		return a.Cmp(b.(Number)), true
	case string:
		return strings.Compare(a, b.(string)), true
	case Date:
		return a.t.Compare(b.(Date).t), true
	case Time:
		return a.onReferenceDay().compare(b.(Time).onReferenceDay())
	case DateTime:
		return a.compare(b.(DateTime))
	case Duration:
		b := b.(Duration)
		return cmp.Or(cmp.Compare(a.seconds, b.seconds), cmp.Compare(a.nanos, b.nanos)), true
	case Period:
		return cmp.Compare(a.months, b.(Period).months), true
	}
	return 0, false
}

// compare has no answer for a local time against a zoned one.
func (d DateTime) compare(e DateTime) (int, bool) {
	return d.t.Truncate(time.Millisecond).Compare(e.t.Truncate(time.Millisecond)), d.zone.local() == e.zone.local()
}
