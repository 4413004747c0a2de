package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// NoWait stands for a wait of no length, where 0 means that none is set.
const NoWait time.Duration = -1

const (
	maxFactor = 1000
	// maxBackoff ends the growth if a policy sets no bound. A longer first wait stays as it is.
	maxBackoff = 10 * time.Minute
)

// Retry is a retry policy. A field that is zero is not set.
type Retry struct {
	Tries      int           `json:"tries,omitempty"`
	Backoff    time.Duration `json:"backoff,omitempty"`
	Factor     float64       `json:"factor,omitempty"`
	MaxBackoff time.Duration `json:"maxBackoff,omitempty"`
	Error      string        `json:"error,omitempty"`
}

// Or fills what r does not set from other.
func (r Retry) Or(other Retry) Retry {
	return Retry{
		Tries: cmp.Or(r.Tries, other.Tries), Backoff: cmp.Or(r.Backoff, other.Backoff), Factor: cmp.Or(r.Factor, other.Factor),
		MaxBackoff: cmp.Or(r.MaxBackoff, other.MaxBackoff), Error: cmp.Or(r.Error, other.Error),
	}
}

// SetsWait reports whether r says anything about the time between tries.
func (r Retry) SetsWait() bool { return r.Backoff != 0 || r.Factor != 0 || r.MaxBackoff != 0 }

// Check returns what is wrong with r.
func (r Retry) Check() error {
	switch {
	case r.Tries < 0 || r.Tries > math.MaxInt32:
		return fmt.Errorf("tries is %d, and must be from 1 to %d", r.Tries, math.MaxInt32)
	case r.Backoff < NoWait || r.MaxBackoff < 0:
		return errors.New("a back-off is negative")
	case r.Factor != 0 && !(r.Factor >= 1 && r.Factor <= maxFactor):
		return fmt.Errorf("factor is %v, and must be from 1 to %d", r.Factor, maxFactor)
	case r.MaxBackoff != 0 && r.MaxBackoff < r.Backoff:
		return fmt.Errorf("maxBackoff is %v, which is less than the first back-off of %v", r.MaxBackoff, r.Backoff)
	}
	return nil
}

// Wait returns the time from a failed try to the next. It adds up to a quarter by the random
// number, so that the jobs which one outage hit do not return together.
func (r Retry) Wait(earlierFailures int64, random uint64) time.Duration {
	first := max(cmp.Or(r.Backoff, time.Second), 0)
	if first == 0 {
		return 0
	}
	wait := cmp.Or(r.MaxBackoff, max(first, maxBackoff))
	if grown := float64(first) * math.Pow(cmp.Or(r.Factor, 2), float64(max(earlierFailures, 0))); grown < float64(wait) {
		wait = min(max(time.Duration(grown), first), wait) // a float has fewer digits
	}
	wait = max(wait, wait+time.Duration(random%uint64(wait/4+1))) // the sum may overflow
	return min(wait, cmp.Or(r.MaxBackoff, wait))
}

// TaskHeaders is what a task's headers say about its tries.
type TaskHeaders struct {
	Retry   Retry
	Timeout time.Duration
	// Unreadable lists the headers that count as left out.
	Unreadable []UnreadableHeader
}

// UnreadableHeader is a header whose value is not what Want describes.
type UnreadableHeader struct{ Name, Value, Want string }

// ReadTaskHeaders reads the headers retryBackoff, retryFactor, retryMaxBackoff, retryError and jobTimeout.
func ReadTaskHeaders(headers map[string]string) (h TaskHeaders) {
	if len(headers) == 0 {
		return h
	}
	read := func(name, want string, parse func(string) bool) {
		if text := strings.TrimSpace(headers[name]); text != "" && !parse(text) {
			h.Unreadable = append(h.Unreadable, UnreadableHeader{name, text, want})
		}
	}
	duration := func(into *time.Duration, least time.Duration) func(string) bool {
		return func(text string) bool {
			d, err := ParseWait(text)
			if err != nil || d < least {
				return false
			}
			*into = cmp.Or(d, NoWait)
			return true
		}
	}
	read("retryBackoff", "a duration such as PT5S", duration(&h.Retry.Backoff, 0))
	read("retryMaxBackoff", "a duration above zero such as PT1H", duration(&h.Retry.MaxBackoff, 1))
	read("jobTimeout", "a duration above zero such as PT5M", duration(&h.Timeout, 1))
	read("retryFactor", "a number from 1 to 1000", func(text string) bool {
		factor, err := strconv.ParseFloat(text, 64)
		if err != nil || !(factor >= 1 && factor <= maxFactor) {
			return false
		}
		h.Retry.Factor = factor
		return true
	})
	h.Retry.Error = strings.TrimSpace(headers["retryError"])
	return h
}
