package httptask

import (
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// read returns {status, headers, body} without secrets, and a failure unless the
// status is 2xx. CamundaType also gets the status line's reason.
func (c *call) read(res *http.Response, inputs *feel.Context) (*feel.Context, error) {
	data, err := io.ReadAll(io.LimitReader(res.Body, int64(c.ResponseBytes)+1))
	succeeded, tooLarge := res.StatusCode/100 == 2, len(data) > c.ResponseBytes
	switch {
	case succeeded && err != nil:
		return nil, outbound.ConnectionFailure(err, true)
	case succeeded && tooLarge:
		return nil, responseTooLarge(c.ResponseBytes)
	case err != nil || tooLarge:
		data = nil // the status says enough, and a cut body may end in part of a secret
	}
	if !succeeded {
		c.HideURLParts()
	}
	response := c.responseOf(res, inputs, data)
	if succeeded {
		return response, nil
	}
	f := c.Refusal(res)
	f.Retry = res.StatusCode == http.StatusUnauthorized && c.ForgetToken() || f.Retry
	if body := strings.TrimSpace(outbound.Text(outbound.Member(response, "body"))); body != "" {
		f.Message += ": " + body
	}
	return response, f
}

func responseTooLarge(limit int) error {
	return &outbound.Failure{Code: "RESPONSE_TOO_LARGE", Message: fmt.Sprintf("the response is larger than the limit of %d bytes", limit)}
}

func (c *call) responseOf(res *http.Response, inputs *feel.Context, data []byte) *feel.Context {
	response := feel.NewContext()
	response.Set("status", feel.Int(int64(res.StatusCode)))
	response.Set("headers", c.Redactor.Value(c.headersOf(res, outbound.Field(inputs, "groupSetCookieHeaders") == "true")))
	c.setBody(response, data, res.Header.Get("Content-Type"))
	if c.Type == CamundaType {
		_, reason, _ := strings.Cut(res.Status, " ")
		response.Set("reason", c.Redactor.Text(strings.ToValidUTF8(reason, "\uFFFD")))
	}
	return response
}

// headersOf joins the values of a header that is repeated. Cookies have commas of
// their own, so a task may ask for them as a list.
func (c *call) headersOf(res *http.Response, listCookies bool) *feel.Context {
	headers := feel.NewContext()
	for _, name := range slices.Sorted(maps.Keys(res.Header)) {
		var value feel.Value = strings.ToValidUTF8(strings.Join(res.Header[name], ", "), "\uFFFD")
		if name == "Set-Cookie" && listCookies {
			var cookies []feel.Value
			for _, cookie := range res.Header[name] {
				cookies = append(cookies, strings.ToValidUTF8(cookie, "\uFFFD"))
			}
			value = cookies
		}
		spellings := []string{strings.ToLower(name)}
		if c.answer != nil {
			spellings = c.answer.spellings(name)
		}
		for _, spelling := range spellings {
			headers.Set(spelling, value)
		}
	}
	return headers
}

// setBody reads JSON whatever the Content-Type says, if it is an object or a list.
func (c *call) setBody(response *feel.Context, data []byte, contentType string) {
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	text := string(data)
	if encoding, name := charset.Lookup(parameters["charset"]); encoding != nil && name != "utf-8" {
		// An echo may have kept a secret's own bytes, which decoding would change.
		if decoded, _, err := transform.String(unicode.BOMOverride(encoding.NewDecoder()), c.Redactor.Text(text)); err == nil {
			text = decoded
		}
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	value, err := feel.FromJSON([]byte(text), max(c.Limits.Nesting-2, 1)) // a variable holds it two deep
	switch {
	case text == "":
		response.Set("body", nil)
	case !utf8.ValidString(text):
		response.Set("body", base64.StdEncoding.EncodeToString([]byte(c.Redactor.Text(string(data)))))
		response.Set("encoding", "base64")
	case err == nil && (strings.HasSuffix(mediaType, "json") || strings.ContainsAny(text, "{[")):
		response.Set("body", c.Redactor.Value(value))
	default:
		response.Set("body", c.Redactor.Text(text))
	}
}
