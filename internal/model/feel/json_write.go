package feel

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

// AppendJSON appends v as compact JSON. Temporal values become ISO 8601
// strings, a range becomes its literal, and a function becomes null.
func AppendJSON(dst []byte, v Value) []byte {
	switch v := v.(type) {
	case nil:
		return append(dst, "null"...)
	case bool:
		return strconv.AppendBool(dst, v)
	case string:
		return appendQuoted(dst, v)
	case Number:
		return v.appendJSON(dst)
	case []Value:
		dst = append(dst, '[')
		for i, item := range v {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = AppendJSON(dst, item)
		}
		return append(dst, ']')
	case *Context:
		dst = append(dst, '{')
		for i, e := range v.list() {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = AppendJSON(append(appendQuoted(dst, e.name), ':'), e.value)
		}
		return append(dst, '}')
	}
	return AppendJSON(dst, Plain(v))
}

// appendQuoted appends a string that JSON and FEEL both read back as s. A byte
// that is not UTF-8 becomes U+FFFD.
func appendQuoted(dst []byte, s string) []byte {
	dst = append(dst, '"')
	done := 0
	for i, c := range s {
		if c >= ' ' && c != '"' && c != '\\' && c != utf8.RuneError {
			continue
		}
		_, size := utf8.DecodeRuneInString(s[i:])
		dst = append(dst, s[done:i]...)
		done = i + size
		switch c {
		case '"', '\\':
			dst = append(dst, '\\', byte(c))
		case '\n':
			dst = append(dst, `\n`...)
		case '\r':
			dst = append(dst, `\r`...)
		case '\t':
			dst = append(dst, `\t`...)
		case utf8.RuneError:
			dst = utf8.AppendRune(dst, c)
		default:
			dst = fmt.Appendf(dst, `\u%04x`, c)
		}
	}
	return append(append(dst, s[done:]...), '"')
}

// Plain returns v as it would read back from JSON. It allocates only along the
// paths that change.
func Plain(v Value) Value {
	p, _ := plain(v)
	return p
}

func plain(v Value) (_ Value, changed bool) {
	switch x := v.(type) {
	case nil, bool, string, Number:
		return v, false
	case DateTime:
		return x.iso(), true
	case Date, Time, Duration, Period:
		return fmt.Sprint(x), true
	case Range:
		return x.String(), true
	case []Value:
		for i, item := range x {
			if p, differs := plain(item); differs {
				if !changed {
					x, changed = slices.Clone(x), true
				}
				x[i] = p
			}
		}
		if changed {
			return x, true
		}
		return v, false
	case *Context:
		for i, e := range x.list() {
			if p, differs := plain(e.value); differs {
				if !changed {
					x, changed = x.Clone(), true
				}
				x.entries[i].value = p
			}
		}
		return x, changed
	}
	return nil, true
}
