package secret

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"html"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Redactor takes secrets out of what another server has sent. It knows the forms
// in which software quotes a text, and cannot know every form that a server which
// means to leak one may choose. The zero value hides nothing.
type Redactor struct {
	labels   map[string]string
	replacer *strings.Replacer
}

// Hide has value replaced by label.
func (r *Redactor) Hide(value, label string) {
	if r.labels == nil {
		r.labels = map[string]string{}
	}
	for _, v := range []string{value, strings.TrimSpace(value)} {
		inJSON, _ := json.Marshal(v) // a string always has a JSON form
		inGo, plainJSON := strconv.Quote(v), string(feel.AppendJSON(nil, v))
		for _, form := range []string{
			v, strings.ToLower(v), html.EscapeString(v),
			url.QueryEscape(v), url.PathEscape(v), (&url.URL{Path: v}).EscapedPath(), strings.ReplaceAll(url.QueryEscape(v), "+", "%20"),
			unquoted(string(inJSON)), unquoted(inGo), unquoted(plainJSON), strings.ReplaceAll(unquoted(plainJSON), "/", `\/`),
			base64.RawStdEncoding.EncodeToString([]byte(v)), base64.RawURLEncoding.EncodeToString([]byte(v)),
		} {
			if form != "" {
				r.labels[form] = label
			}
		}
	}
	r.replacer = nil
}

func unquoted(s string) string { return s[1 : len(s)-1] }

// Text returns s without secrets. Cut a text short only afterwards, or a part of
// one is left.
func (r *Redactor) Text(s string) string {
	if len(r.labels) == 0 {
		return s
	}
	if r.replacer == nil {
		// The longest goes first, or a secret that starts with another would keep its end.
		longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
		var pairs []string
		for _, form := range slices.SortedFunc(maps.Keys(r.labels), longestFirst) {
			pairs = append(pairs, form, r.labels[form])
		}
		r.replacer = strings.NewReplacer(pairs...)
	}
	return r.replacer.Replace(s)
}

// Value returns v without secrets in any text, number or name.
func (r *Redactor) Value(v feel.Value) feel.Value {
	if len(r.labels) == 0 {
		return v
	}
	return Rewrite(v, r.Text)
}

// Rewrite returns a copy of v in which each text and name has passed through f. A
// number whose digits f changes becomes text.
func Rewrite(v feel.Value, f func(string) string) feel.Value {
	switch v := v.(type) {
	case string:
		return f(v)
	case feel.Number:
		if text := f(v.String()); text != v.String() {
			return text
		}
	case []feel.Value:
		list := make([]feel.Value, len(v))
		for i, item := range v {
			list[i] = Rewrite(item, f)
		}
		return list
	case *feel.Context:
		c := feel.NewContext()
		for name, member := range v.All() {
			c.Set(f(name), Rewrite(member, f))
		}
		return c
	}
	return v
}
