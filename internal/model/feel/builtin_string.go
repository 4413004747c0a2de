package feel

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

func (l *library) addStrings() {
	for name, body := range map[string]func(string) Value{
		"string length": func(s string) Value { return count(utf8.RuneCountInString(s)) },
		"upper case":    func(s string) Value { return cases.Upper(language.Und).String(s) },
		"lower case":    func(s string) Value { return cases.Lower(language.Und).String(s) },
		"trim":          func(s string) Value { return strings.TrimSpace(s) },
		"is blank":      func(s string) Value { return strings.TrimSpace(s) == "" },
	} {
		l.add(name+"(string: string)", func(_ *run, a []Value) Value { return body(a[0].(string)) })
	}
	for name, body := range map[string]func(s, match string) Value{
		"contains":    func(s, match string) Value { return strings.Contains(s, match) },
		"starts with": func(s, match string) Value { return strings.HasPrefix(s, match) },
		"ends with":   func(s, match string) Value { return strings.HasSuffix(s, match) },
		"substring before": func(s, match string) Value {
			return s[:max(0, strings.Index(s, match))]
		},
		"substring after": func(s, match string) Value {
			_, after, _ := strings.Cut(s, match)
			return after
		},
	} {
		l.add(name+"(string: string, match: string)", func(_ *run, a []Value) Value { return body(a[0].(string), a[1].(string)) })
	}
	l.add("substring(string: string, start position: number, length?: number)", substring)
	l.add("string join(list: list, delimiter?: string)", stringJoin)
	l.addCamunda("string join(list: list, delimiter?: string, prefix: string, suffix: string)", func(r *run, a []Value) Value {
		joined, ok := stringJoin(r, a).(string)
		r.allocate(len(a[2].(string)) + len(joined) + len(a[3].(string)))
		return valid(a[2].(string)+joined+a[3].(string), ok)
	})
	l.add("to base64(value: string)", func(_ *run, a []Value) Value {
		return base64.StdEncoding.EncodeToString([]byte(a[0].(string)))
	})
	l.add("from base64(value: string)", func(_ *run, a []Value) Value {
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(a[0].(string), "="))
		return valid(string(data), err == nil && utf8.Valid(data))
	})
}

func substring(_ *run, a []Value) Value {
	text := a[0].(string)
	length := utf8.RuneCountInString(text)
	start, ok := position(a[1].(Number), length)
	if !ok {
		// As in XPath, a start past the end gives the empty string.
		return valid("", a[1].(Number).Sign() > 0)
	}
	end, ok := sliceEnd(start, a[2], length)
	text = text[offsetOf(text, start):]
	// A copy does not keep a long string alive.
	return valid(strings.Clone(text[:offsetOf(text, end-start)]), ok)
}

// offsetOf returns where the character with an index starts, or the length of s.
func offsetOf(s string, index int) int {
	for offset := range s {
		if index == 0 {
			return offset
		}
		index--
	}
	return len(s)
}

// sliceEnd returns where a slice of the optional length ends, at most at size.
func sliceEnd(start int, length Value, size int) (int, bool) {
	n, given := length.(Number)
	if !given || n.Cmp(count(size-start)) >= 0 {
		return size, true
	}
	i, ok := n.truncated()
	return start + int(max(i, 0)), ok && i >= 0
}

func stringJoin(r *run, a []Value) Value {
	delimiter, _ := a[1].(string)
	var parts []string
	for _, item := range a[0].([]Value) {
		r.spend(1)
		if item == nil {
			continue
		}
		s, ok := item.(string)
		if !ok {
			return r.null("cannot join %s, which is not a string", shown{item})
		}
		r.spendBytes(len(s) + len(delimiter))
		r.allocate(len(s) + len(delimiter) + itemSize)
		parts = append(parts, s)
	}
	return strings.Join(parts, delimiter)
}
