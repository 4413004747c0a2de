package llm

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

// Connection says where a provider is, and who calls it. No provider of this module takes
// an address or a credential from the environment.
type Connection struct {
	// Endpoint is the base URL. The default is the provider's own.
	Endpoint string
	APIKey   string
	// Header and Query are added to each request to an OpenAI-compatible server.
	Header http.Header
	Query  url.Values
	// Region is for Bedrock, which takes AccessKey and SecretKey if there is no APIKey.
	Region, AccessKey, SecretKey, SessionToken string
	// Transport is [http.DefaultTransport] by default.
	Transport http.RoundTripper
	// ResponseBytes bounds an answer. The default is 1 MiB.
	ResponseBytes int
}

// DefaultResponseBytes bounds an answer unless its connection says otherwise.
const DefaultResponseBytes = 1 << 20

// ErrTooLarge is the error for an answer that has more than ResponseBytes.
var ErrTooLarge = errors.New("the response is larger than the limit")

// StatusError is an answer whose HTTP status is not 2xx.
type StatusError struct {
	Status int
	Header http.Header
	// Body is empty if it was too large.
	Body string
}

func (e *StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("the server answered %d %s %s", e.Status, http.StatusText(e.Status), e.Body))
}

// Client is for a provider's SDK. It gives [ErrTooLarge] or a [*StatusError] in place of such
// a response, so that all providers fail alike, and so it follows no redirect.
func (c Connection) Client() *http.Client { return &http.Client{Transport: checked{c}} }

type checked struct{ Connection }

func (c checked) RoundTrip(req *http.Request) (*http.Response, error) {
	res, err := cmp.Or(c.Transport, http.DefaultTransport).RoundTrip(req)
	if err != nil {
		return nil, err
	}
	defer res.Body.Close()
	limit := cmp.Or(c.ResponseBytes, DefaultResponseBytes)
	body, err := io.ReadAll(io.LimitReader(res.Body, int64(limit)+1))
	if len(body) > limit {
		err = fmt.Errorf("%w of %d bytes", ErrTooLarge, limit)
	}
	if res.StatusCode/100 != 2 {
		refusal := &StatusError{Status: res.StatusCode, Header: res.Header}
		if err == nil { // a cut body may end in part of a secret
			refusal.Body = c.withoutCredentials(strings.ToValidUTF8(string(body), "\uFFFD"))
		}
		return nil, refusal
	}
	if err != nil {
		return nil, err
	}
	whole := *res
	whole.Body = io.NopCloser(bytes.NewReader(body))
	return &whole, nil
}

// withoutCredentials is for servers that quote the key which they refuse.
func (c checked) withoutCredentials(text string) string {
	for _, credential := range []string{c.APIKey, c.SecretKey, c.SessionToken} {
		if credential != "" {
			text = strings.ReplaceAll(text, credential, "[credentials]")
		}
	}
	return text
}
