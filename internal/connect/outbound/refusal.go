package outbound

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Refusal is the failure for a status other than 2xx.
func (c *Try) Refusal(res *http.Response) *Failure {
	status := res.StatusCode
	f := &Failure{Code: strconv.Itoa(status), After: c.retryAfter(res.Header)}
	f.Message = strings.TrimSpace("the server answered " + f.Code + " " + http.StatusText(status))
	if status/100 == 3 && res.Header.Get("Location") != "" {
		f.Message += ", a redirect that is not followed"
	}
	f.Retry = status >= 500 || status == http.StatusRequestTimeout || status == http.StatusTooEarly || status == http.StatusTooManyRequests ||
		status >= 400 && f.After > 0
	return f
}

// retryAfter measures a date against the server's own clock, if it tells that.
func (c *Try) retryAfter(h http.Header) time.Duration {
	text := h.Get("Retry-After")
	if seconds, err := strconv.ParseUint(text, 10, 64); err == nil {
		return time.Duration(min(seconds, 1e9)) * time.Second
	}
	until, err := http.ParseTime(text)
	if err != nil {
		return 0
	}
	sent, _ := http.ParseTime(h.Get("Date"))
	return until.Sub(cmp.Or(sent, c.Now()))
}
