package outbound

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// No message in this file quotes an input's value, which may hold a secret.

// Member returns nil for a member that is missing.
func Member(c *feel.Context, name string) feel.Value {
	v, _ := c.Get(name)
	return v
}

// At returns the member of v at a path such as "smtp.host". It is nil for one that is missing, and
// for the empty text that a blank field of a template gives.
func At(v feel.Value, path string) feel.Value {
	for name := range strings.SplitSeq(path, ".") {
		c, _ := v.(*feel.Context)
		v = Member(c, name)
	}
	if text, isText := v.(string); isText && text == "" {
		return nil
	}
	return v
}

// CheckChoice refuses a value of the input at path that is neither blank nor among those allowed. A
// misspelt one would otherwise pass for the default.
func CheckChoice(inputs *feel.Context, path string, allowed ...string) error {
	if text := strings.TrimSpace(Text(At(inputs, path))); text != "" && !slices.Contains(allowed, text) {
		return Invalid("the input %s must be one of: %s", path, strings.Join(allowed, ", "))
	}
	return nil
}

// Text returns v as it goes into a URL or a header. Null is the empty text.
func Text(v feel.Value) string {
	switch v := feel.Plain(v).(type) {
	case nil:
		return ""
	case string:
		return v
	default:
		return string(feel.AppendJSON(nil, v))
	}
}

// Field returns a member as trimmed text.
func Field(c *feel.Context, name string) string { return strings.TrimSpace(Text(Member(c, name))) }

// ContextOf returns an input that is a context, or nil if it is missing or empty.
func ContextOf(inputs *feel.Context, name string) (*feel.Context, error) {
	v := Member(inputs, name)
	c, ok := v.(*feel.Context)
	if !ok && v != nil && v != "" {
		return nil, Invalid(`the input %s is a %s; give a context, such as ={name: "value"}`, name, feel.TypeName(v))
	}
	return c, nil
}

// Items returns a list's items, or any other value alone, without nulls.
func Items(v feel.Value) []feel.Value {
	list, isList := v.([]feel.Value)
	if !isList {
		list = []feel.Value{v}
	}
	return slices.DeleteFunc(slices.Clone(list), func(item feel.Value) bool { return item == nil })
}

// ParseURL reads the named input as an HTTP or HTTPS URL.
func ParseURL(input, text string) (*url.URL, error) {
	if text == "" {
		return nil, Invalid("the input %s is missing or null; give it in an input mapping of this element", input)
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, Invalid("the input %s is not a valid URL that starts with https:// or http://", input)
	}
	u.RawQuery = strings.ReplaceAll(u.RawQuery, " ", "%20") // net/url escapes spaces in the path only
	return u, nil
}

// ShownURL leaves out the query and any password, which may be private.
func ShownURL(text string) string {
	text, _, _ = strings.Cut(text, "?")
	if scheme, rest, ok := strings.Cut(text, "//"); ok {
		authority, _, _ := strings.Cut(rest, "/")
		return scheme + "//" + rest[strings.LastIndex(authority, "@")+1:]
	}
	return text
}

// queryEscapes matches an escape, or else a character that RFC 3986 does not allow in a query.
var queryEscapes = regexp.MustCompile(`%[[:xdigit:]]{2}|[^\w.~!$&'()*+,;=:@/?-]`)

// EscapeQuery keeps the escapes that a query has, and its separators.
func EscapeQuery(query string) string {
	return queryEscapes.ReplaceAllStringFunc(query, func(match string) string {
		if len(match) == 3 && match[0] == '%' {
			return match
		}
		return url.PathEscape(match)
	})
}
