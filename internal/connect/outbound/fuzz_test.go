package outbound

import (
	"strings"
	"testing"
)

// The host that is checked must be the one that is called, and the rest must fit in a request's first line.
func FuzzURL(f *testing.F) {
	for _, text := range []string{"https://example.com/a b?c=d e#f", "http://user@[::1]:80", "http:example.com", "HTTP://a.example\\@b.example"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		u, err := ParseURL("url", text)
		if err != nil {
			return
		}
		if again, err := ParseURL("url", u.String()); err != nil || again.Host != u.Host || again.Scheme != u.Scheme || strings.ContainsAny(u.RequestURI(), " \r\n") {
			t.Errorf("%q is %v, which is read as %v with the error %v", text, u, again, err)
		}
	})
}
