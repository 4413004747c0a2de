package httptask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

const (
	userAgent      = "mortise"
	defaultTimeout = 30 * time.Second
	maxTimeout     = time.Hour
)

// No message in this file quotes an input's value, which may hold a secret.

func member(c *feel.Context, name string) feel.Value {
	v, _ := c.Get(name)
	return v
}

// textOf returns v as it goes into a URL or a header. Null is the empty text.
func textOf(v feel.Value) string {
	switch v := feel.Plain(v).(type) {
	case nil:
		return ""
	case string:
		return v
	default:
		return string(feel.AppendJSON(nil, v))
	}
}

func field(c *feel.Context, name string) string { return strings.TrimSpace(textOf(member(c, name))) }

func contextOf(inputs *feel.Context, name string) (*feel.Context, error) {
	v := member(inputs, name)
	c, ok := v.(*feel.Context)
	if !ok && v != nil && v != "" {
		return nil, invalid(`the input %s is a %s; give a context, such as ={name: "value"}`, name, feel.TypeName(v))
	}
	return c, nil
}

// pairs returns a context's entries as text. A list repeats its name, and null is left out.
func pairs(c *feel.Context) url.Values {
	values := url.Values{}
	for name, v := range c.All() {
		for _, item := range itemsOf(v) {
			values.Add(name, textOf(item))
		}
	}
	return values
}

// itemsOf returns a list's items, or any other value alone, without nulls.
func itemsOf(v feel.Value) []feel.Value {
	list, isList := v.([]feel.Value)
	if !isList {
		list = []feel.Value{v}
	}
	return slices.DeleteFunc(slices.Clone(list), func(item feel.Value) bool { return item == nil })
}

func parseURL(input, text string) (*url.URL, error) {
	if text == "" {
		return nil, invalid("the input %s is missing or null; give it in an input mapping of this element", input)
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, invalid("the input %s is not a valid URL that starts with https:// or http://", input)
	}
	u.RawQuery = strings.ReplaceAll(u.RawQuery, " ", "%20") // net/url escapes spaces in the path only
	return u, nil
}

func (c *call) addQuery(u *url.URL, values url.Values) {
	if len(values) > 0 && u.RawQuery != "" {
		u.RawQuery += "&"
	}
	encoded := values.Encode()
	if c.Type == CamundaType {
		encoded = strings.ReplaceAll(encoded, "+", "%20")
	}
	u.RawQuery += encoded
}

// queryEscapes matches an escape, or else a character that RFC 3986 does not allow in a query.
var queryEscapes = regexp.MustCompile(`%[[:xdigit:]]{2}|[^\w.~!$&'()*+,;=:@/?-]`)

// escapeQuery keeps the escapes that a query has, and its separators.
func escapeQuery(query string) string {
	return queryEscapes.ReplaceAllStringFunc(query, func(match string) string {
		if len(match) == 3 && match[0] == '%' {
			return match
		}
		return url.PathEscape(match)
	})
}

func methodOf(inputs *feel.Context) string {
	return strings.ToUpper(cmp.Or(field(inputs, "method"), http.MethodGet))
}

func (c *call) request(ctx context.Context, inputs *feel.Context) (*http.Request, error) {
	u, badURL := parseURL("url", field(inputs, "url"))
	query, badQuery := contextOf(inputs, "queryParameters")
	header, badHeader := headerOf(inputs)
	if err := cmp.Or(badURL, badQuery, badHeader); err != nil {
		return nil, err
	}
	if c.Type == CamundaType && field(inputs, "skipEncoding") != "true" {
		u.RawQuery = escapeQuery(u.RawQuery)
		for name, value := range c.revealed {
			c.redactor.Hide(escapeQuery(value), bpmn.SecretReference(name))
		}
	}
	c.addQuery(u, pairs(query))
	method := methodOf(inputs)
	var body pieces
	if method != http.MethodGet && method != http.MethodHead {
		var err error
		if body, err = c.bodyOf(ctx, inputs, header); err != nil {
			return nil, err
		}
		setDefault(header, "Idempotency-Key", c.digest(method, u.Host, u.RequestURI(), header.Get("Content-Type"), body.summary()))
	}
	setDefault(header, "User-Agent", userAgent)
	setDefault(header, "Traceparent", telemetry.Parent(ctx))
	req, err := http.NewRequestWithContext(ctx, method, u.String(), nil)
	if err != nil || method == http.MethodConnect {
		return nil, invalid("the input method is not one such as GET, POST, PUT, PATCH or DELETE")
	}
	req.Header = header
	c.attach(req, body)
	return req, nil
}

// digest names the job and what it asks for, since a server refuses an idempotency key
// that comes again with another request. Credentials and other headers are left
// out: a new token or trace id must not make a second charge of a retry.
func (c *call) digest(parts ...string) string {
	request := c.ID + "\x00" + strings.Join(parts, "\x00")
	sum := sha256.Sum256([]byte(request))
	key := hex.EncodeToString(sum[:16])
	if c.redactor.Text(request) != request {
		c.redactor.Hide(key, credentialsLabel) // guesses at the secret could be tested against an echo of it
	}
	return key
}

func setDefault(h http.Header, name, value string) {
	if h[name] == nil && value != "" {
		h.Set(name, value)
	}
}

func headerOf(inputs *feel.Context) (http.Header, error) {
	given, err := contextOf(inputs, "headers")
	header := http.Header{}
	for name, values := range pairs(given) {
		for _, value := range values {
			err = cmp.Or(err, addHeader(header, name, value))
		}
	}
	// With this one given, net/http leaves the response compressed, and any secret in it unseen.
	header.Del("Accept-Encoding")
	return header, err
}

func addHeader(h http.Header, name, value string) error {
	value = strings.TrimSpace(value)
	switch {
	case !httpguts.ValidHeaderFieldName(name):
		return invalid("a header's name is empty, or has a character that HTTP does not allow")
	case !httpguts.ValidHeaderFieldValue(value):
		return invalid("the header %s has a line break or another control character", name)
	}
	h.Add(name, value)
	return nil
}

// timeoutOf bounds the whole call. Camunda's two time-outs add up to that, and
// each is 20 seconds if only the other is given.
func timeoutOf(inputs *feel.Context) (total time.Duration, err error) {
	parts := []string{field(inputs, "timeout")}
	if connect, read := field(inputs, "connectionTimeoutInSeconds"), field(inputs, "readTimeoutInSeconds"); parts[0] == "" {
		if connect+read == "" {
			return defaultTimeout, nil
		}
		parts = []string{cmp.Or(connect, "20"), cmp.Or(read, "20")}
	}
	for _, part := range parts {
		d, err := schedule.ParseWait(part)
		if err != nil || d < 0 {
			return 0, invalid("the time-out is neither a duration such as PT10S nor a number of seconds")
		}
		total += min(cmp.Or(d, maxTimeout), maxTimeout)
	}
	return min(total, maxTimeout), nil
}
