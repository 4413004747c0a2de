package webhook

import (
	"maps"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Request is a call to a webhook.
type Request struct {
	Process, Element string
	Header           http.Header
	Query            url.Values
	Body             []byte
}

// value returns {body, query, headers}, without the headers that are credentials.
func (r Request) value(signatureHeader string, nesting int) (*feel.Context, error) {
	body, err := r.body(nesting)
	v := feel.NewContext()
	v.Set("body", body)
	v.Set("query", fields(r.Query))
	v.Set("headers", withoutCredentials(headersOf(r.Header), signatureHeader))
	return v, err
}

// headersOf has the names in lower case.
func headersOf(h http.Header) *feel.Context {
	headers := url.Values{}
	for name, values := range h {
		headers.Set(strings.ToLower(name), strings.Join(values, ", "))
	}
	return fields(headers)
}

func withoutCredentials(headers *feel.Context, signatureHeader string) *feel.Context {
	for _, name := range []string{"authorization", "proxy-authorization", "cookie", "svix-signature", strings.ToLower(signatureHeader)} {
		headers.Delete(name)
	}
	return headers
}

func (r Request) body(nesting int) (feel.Value, error) {
	if len(r.Body) == 0 {
		return nil, nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), r.Body)
	if err != nil || !utf8.Valid(text) {
		return nil, fault.New(fault.InvalidRequest, "the body is not UTF-8; send JSON, a form or text")
	}
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	value, err := feel.FromJSON(text, nesting)
	_, isObject := value.(*feel.Context)
	isJSON := strings.HasSuffix(mediaType, "json")
	switch {
	case isJSON && err != nil:
		return nil, fault.New(fault.CodeOf(err), "the body cannot be read as JSON: %w", err)
	case isJSON || isObject && err == nil: // curl calls any body a form
		return value, nil
	case mediaType == "application/x-www-form-urlencoded":
		form, err := url.ParseQuery(string(text))
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "the body cannot be read as a form: %w", err)
		}
		return fields(form), nil
	}
	return string(text), nil
}

// fields gives a name that is repeated a list.
func fields(values url.Values) *feel.Context {
	c := feel.NewContext()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		var list []feel.Value
		for _, text := range values[name] {
			list = append(list, strings.ToValidUTF8(text, "\uFFFD"))
		}
		name = strings.ToValidUTF8(name, "\uFFFD")
		if len(list) == 1 {
			c.Set(name, list[0])
		} else {
			c.Set(name, list)
		}
	}
	return c
}
