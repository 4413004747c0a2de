package feel

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// FromJSON reads exactly one JSON value, nested at most maxDepth deep (0 means
// the default limit). Objects keep their order, the last of two equal keys
// wins, and numbers keep their digits. The error is an *[Error].
func FromJSON(data []byte, maxDepth int) (Value, error) {
	// Strings are slices of this one copy.
	return readJSON(string(data), maxDepth)
}

func readJSON(src string, maxDepth int) (Value, error) {
	r := jsonReader{src: src, maxDepth: cmp.Or(maxDepth, limits.Default().Nesting)}
	v := r.value(0)
	r.peek()
	if r.pos < len(src) {
		r.expected("the end of the JSON")
	}
	if r.err != nil {
		return nil, r.err
	}
	return v, nil
}

// jsonReader keeps its first error, and from then on sees only the end of input.
type jsonReader struct {
	src      string
	pos      int
	maxDepth int
	err      *Error
	// entries holds those of the objects that are being read, so that each object gets
	// an array of its exact size.
	entries []entry
}

func (r *jsonReader) fail(code fault.Code, message string) {
	if r.err == nil {
		r.err = newError(code, r.src, r.pos, message)
	}
	r.pos = len(r.src)
}

func (r *jsonReader) expected(what string) {
	found := "the end of the JSON"
	if r.pos < len(r.src) {
		c, _ := utf8.DecodeRuneInString(r.src[r.pos:])
		found = strconv.QuoteRune(c)
	}
	r.fail(fault.InvalidRequest, "expected "+what+", found "+found)
}

// peek skips white space, and returns the next byte or 0.
func (r *jsonReader) peek() byte {
	for ; r.pos < len(r.src); r.pos++ {
		if c := r.src[r.pos]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (r *jsonReader) take(c byte) bool {
	r.peek()
	return r.next(c)
}

func (r *jsonReader) next(c byte) bool {
	if r.pos < len(r.src) && r.src[r.pos] == c {
		r.pos++
		return true
	}
	return false
}

func (r *jsonReader) word(w string) bool {
	if strings.HasPrefix(r.src[r.pos:], w) {
		r.pos += len(w)
		return true
	}
	return false
}

func (r *jsonReader) value(depth int) Value {
	c := r.peek()
	switch {
	case c == '"':
		return r.text()
	case c == '-' || c >= '0' && c <= '9':
		return r.number()
	case (c == '{' || c == '[') && depth >= r.maxDepth:
		r.fail(fault.LimitExceeded, fmt.Sprintf("the JSON is nested deeper than %d levels", r.maxDepth))
	case r.next('{'):
		return r.object(depth + 1)
	case r.next('['):
		return r.array(depth + 1)
	case r.word("true"):
		return true
	case r.word("false"):
		return false
	case !r.word("null"):
		r.expected("a JSON value")
	}
	return nil
}

func (r *jsonReader) object(depth int) Value {
	if r.take('}') {
		return NewContext()
	}
	if r.entries == nil {
		r.entries = make([]entry, 0, 4)
	}
	first := len(r.entries)
	for more := true; more; more = r.take(',') {
		if r.peek() != '"' {
			r.expected("a key in double quotes")
			return nil
		}
		key := r.text()
		if !r.take(':') {
			r.expected("':'")
		}
		value := r.value(depth)
		r.entries = append(r.entries, entry{key, value})
	}
	if !r.take('}') {
		r.expected("',' or '}'")
	}
	read := r.entries[first:]
	r.entries = r.entries[:first]
	c := &Context{entries: make([]entry, 0, len(read))}
	for _, e := range read {
		c.Set(e.name, e.value)
	}
	return c
}

func (r *jsonReader) array(depth int) Value {
	if r.take(']') {
		return []Value{}
	}
	var list []Value
	for more := true; more; more = r.take(',') {
		list = append(list, r.value(depth))
	}
	if !r.take(']') {
		r.expected("',' or ']'")
	}
	return list
}

func (r *jsonReader) digits() {
	start := r.pos
	for r.pos < len(r.src) && r.src[r.pos] >= '0' && r.src[r.pos] <= '9' {
		r.pos++
	}
	if r.pos == start {
		r.expected("a digit")
	}
}

func (r *jsonReader) number() Value {
	start := r.pos
	r.next('-')
	if !r.next('0') {
		r.digits()
	}
	wholeEnd := r.pos
	if r.next('.') {
		r.digits()
	}
	if r.next('e') || r.next('E') {
		_ = r.next('+') || r.next('-')
		r.digits()
	}
	if r.err != nil {
		return nil
	}
	text := r.src[start:r.pos]
	if r.pos == wholeEnd && len(text) <= 20 {
		if i, err := strconv.ParseInt(text, 10, 64); err == nil {
			return boxedInt(i)
		}
	}
	d, _ := parseDecimal(text) // JSON's numbers are a subset of what it reads
	d.text = text
	return Number{big: d}
}

// smallInts are shared by all decoded values, since each would otherwise be allocated.
var smallInts = func() (all [1024]Value) {
	for i := range all {
		all[i] = Int(int64(i))
	}
	return all
}()

func boxedInt(i int64) Value {
	if i >= 0 && i < int64(len(smallInts)) {
		return smallInts[i]
	}
	return Int(i)
}

func (r *jsonReader) text() string {
	start, escaped := r.pos, false
	for r.pos++; r.pos < len(r.src); r.pos++ {
		c := r.src[r.pos]
		switch {
		case c == '"':
			r.pos++
			if !escaped {
				return r.src[start+1 : r.pos-1]
			}
			var s string
			if err := json.Unmarshal([]byte(r.src[start:r.pos]), &s); err != nil {
				r.pos = start
				r.fail(fault.InvalidRequest, "this string has an "+err.Error())
			}
			return s
		case c == '\\' && r.pos+1 < len(r.src):
			escaped = true
			r.pos++
		case c < ' ':
			r.fail(fault.InvalidRequest, fmt.Sprintf("the control character %q must be escaped in a string", c))
			return ""
		case c >= utf8.RuneSelf:
			_, size := utf8.DecodeRuneInString(r.src[r.pos:])
			if size == 1 {
				r.fail(fault.InvalidRequest, "the JSON is not valid UTF-8")
				return ""
			}
			r.pos += size - 1
		}
	}
	r.pos = start
	r.fail(fault.InvalidRequest, "this string has no closing quote")
	return ""
}
