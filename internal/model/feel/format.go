package feel

import (
	"fmt"
	"strings"
	"unicode"
)

// Format returns v as a FEEL literal.
func Format(v Value) string { return string(appendLiteral(nil, v)) }

// String returns the range as a FEEL literal.
func (r Range) String() string { return Format(r) }

func appendLiteral(dst []byte, v Value) []byte {
	switch v := v.(type) {
	case nil, bool, string:
		return AppendJSON(dst, v)
	case Number:
		return append(dst, v.String()...)
	case Date, Time, DateTime, Duration, Period:
		return fmt.Appendf(dst, `@"%s"`, v)
	case []Value:
		dst = append(dst, '[')
		for i, item := range v {
			if i > 0 {
				dst = append(dst, ", "...)
			}
			dst = appendLiteral(dst, item)
		}
		return append(dst, ']')
	case *Context:
		dst = append(dst, '{')
		for i, e := range v.list() {
			if i > 0 {
				dst = append(dst, ", "...)
			}
			dst = appendLiteral(append(appendKey(dst, e.name), ": "...), e.value)
		}
		return append(dst, '}')
	case Range:
		return appendRange(dst, v)
	case *Function:
		return append(dst, v.String()...)
	}
	return append(dst, TypeName(v)...)
}

func appendKey(dst []byte, key string) []byte {
	odd := func(c rune) bool {
		return c >= unicode.MaxASCII || c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c)
	}
	if key == "" || allDigits(key[:1]) || strings.ContainsFunc(key, odd) {
		return appendQuoted(dst, key)
	}
	return append(dst, key...)
}

func appendRange(dst []byte, r Range) []byte {
	if r.op != "" {
		return append(appendLiteral(append(dst, "("+r.op+" "...), r.endpoint()), ')')
	}
	opening, closing := byte('('), byte(')')
	if r.StartIncluded {
		opening = '['
	}
	if r.EndIncluded {
		closing = ']'
	}
	dst = append(appendLiteral(append(dst, opening), r.Start), ".."...)
	return append(appendLiteral(dst, r.End), closing)
}
