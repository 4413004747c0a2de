package outbound

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Pairs returns a context's entries as text. A list repeats its name, and null is left out.
func Pairs(c *feel.Context) url.Values {
	values := url.Values{}
	for name, v := range c.All() {
		for _, item := range Items(v) {
			values.Add(name, Text(item))
		}
	}
	return values
}

// AddQuery adds values to the query that u has.
func (c *Try) AddQuery(u *url.URL, values url.Values) {
	if len(values) > 0 && u.RawQuery != "" {
		u.RawQuery += "&"
	}
	encoded := values.Encode()
	if c.camunda() {
		encoded = strings.ReplaceAll(encoded, "+", "%20")
	}
	u.RawQuery += encoded
}

// HeaderOf reads the member "headers" of inputs.
func HeaderOf(inputs *feel.Context) (http.Header, error) {
	given, err := ContextOf(inputs, "headers")
	header := http.Header{}
	for name, values := range Pairs(given) {
		for _, value := range values {
			err = cmp.Or(err, AddHeader(header, name, value))
		}
	}
	// With this one given, net/http leaves the response compressed, and any secret in it unseen.
	header.Del("Accept-Encoding")
	return header, err
}

// AddHeader refuses a name or a value that would add another header.
func AddHeader(h http.Header, name, value string) error {
	value = strings.TrimSpace(value)
	switch {
	case !httpguts.ValidHeaderFieldName(name):
		return Invalid("a header's name is empty, or has a character that HTTP does not allow")
	case !httpguts.ValidHeaderFieldValue(value):
		return Invalid("the header %s has a line break or another control character", name)
	}
	h.Add(name, value)
	return nil
}
