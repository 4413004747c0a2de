package httptask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

const (
	defaultTimeout = 30 * time.Second
	maxTimeout     = time.Hour
)

// No message in this file quotes an input's value, which may hold a secret.

func methodOf(inputs *feel.Context) string {
	return strings.ToUpper(cmp.Or(outbound.Field(inputs, "method"), http.MethodGet))
}

func (c *call) request(ctx context.Context, inputs *feel.Context) (*http.Request, error) {
	u, badURL := outbound.ParseURL("url", outbound.Field(inputs, "url"))
	query, badQuery := outbound.ContextOf(inputs, "queryParameters")
	header, badHeader := outbound.HeaderOf(inputs)
	if err := cmp.Or(badURL, badQuery, badHeader); err != nil {
		return nil, err
	}
	if c.Type == CamundaType && outbound.Field(inputs, "skipEncoding") != "true" {
		u.RawQuery = outbound.EscapeQuery(u.RawQuery)
		for name, value := range c.Revealed {
			c.Redactor.Hide(outbound.EscapeQuery(value), bpmn.SecretReference(name))
		}
	}
	c.AddQuery(u, outbound.Pairs(query))
	method := methodOf(inputs)
	var body pieces
	if method != http.MethodGet && method != http.MethodHead {
		var err error
		if body, err = c.bodyOf(ctx, inputs, header); err != nil {
			return nil, err
		}
		setDefault(header, "Idempotency-Key", c.digest(method, u.Host, u.RequestURI(), header.Get("Content-Type"), body.summary()))
	}
	setDefault(header, "User-Agent", outbound.UserAgent)
	setDefault(header, "Traceparent", telemetry.Parent(ctx))
	req, err := http.NewRequestWithContext(ctx, method, u.String(), nil)
	if err != nil || method == http.MethodConnect {
		return nil, outbound.Invalid("the input method is not one such as GET, POST, PUT, PATCH or DELETE")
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
	if c.Redactor.Text(request) != request {
		c.Redactor.Hide(key, outbound.CredentialsLabel) // guesses at the secret could be tested against an echo of it
	}
	return key
}

func setDefault(h http.Header, name, value string) {
	if h[name] == nil && value != "" {
		h.Set(name, value)
	}
}

// timeoutOf bounds the whole call. Camunda's two time-outs add up to that, and
// each is 20 seconds if only the other is given.
func timeoutOf(inputs *feel.Context) (total time.Duration, err error) {
	parts := []string{outbound.Field(inputs, "timeout")}
	if connect, read := outbound.Field(inputs, "connectionTimeoutInSeconds"), outbound.Field(inputs, "readTimeoutInSeconds"); parts[0] == "" {
		if connect+read == "" {
			return defaultTimeout, nil
		}
		parts = []string{cmp.Or(connect, "20"), cmp.Or(read, "20")}
	}
	for _, part := range parts {
		d, err := schedule.ParseWait(part)
		if err != nil || d < 0 {
			return 0, outbound.Invalid("the time-out is neither a duration such as PT10S nor a number of seconds")
		}
		total += min(cmp.Or(d, maxTimeout), maxTimeout)
	}
	return min(total, maxTimeout), nil
}
