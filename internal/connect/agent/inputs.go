package agent

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// inputs reads an element's inputs by their paths, and keeps the first fault that it meets.
// No message quotes a value, which may hold a secret.
type inputs struct {
	// marked is as revealed, with markers in place of secrets.
	revealed, marked *feel.Context
	err              error
}

func readInputs(ctx context.Context, try *outbound.Try, destination string) (*inputs, error) {
	marked, err := try.Inputs(ctx, destination)
	if err != nil {
		return nil, err
	}
	revealed, err := try.Reveal(ctx, marked)
	if err != nil {
		return nil, err
	}
	in := &inputs{revealed: revealed, marked: marked}
	for _, root := range []string{"provider", "data"} {
		in.refuseUnknown(root, knownInputs[try.Type][root])
	}
	return in, in.err
}

func (in *inputs) invalid(path, problem string) {
	in.err = cmp.Or(in.err, outbound.Invalid("the input %s %s", path, problem))
}

func (in *inputs) value(path string) feel.Value { return outbound.At(in.revealed, path) }

func (in *inputs) text(path string) string { return strings.TrimSpace(outbound.Text(in.value(path))) }

func (in *inputs) required(path string) string {
	text := in.text(path)
	if text == "" {
		in.invalid(path, "is missing or null")
	}
	return text
}

// oneOf returns the first choice if the input is missing.
func (in *inputs) oneOf(path string, allowed ...string) string {
	text := cmp.Or(in.text(path), allowed[0])
	for _, choice := range allowed {
		if text == choice {
			return choice
		}
	}
	in.invalid(path, "must be one of: "+strings.Join(allowed, ", "))
	return allowed[0]
}

func (in *inputs) choice(path string) string { return in.oneOf(path, choices[path]...) }

func (in *inputs) flag(path string) bool { return in.oneOf(path, "false", "true") == "true" }

// count returns 0 if the input is missing.
func (in *inputs) count(path string) int {
	if in.value(path) == nil {
		return 0
	}
	n, err := strconv.ParseInt(in.text(path), 10, 32)
	if err != nil || n < 1 {
		in.invalid(path, "must be a whole number of 1 or more")
	}
	return int(n)
}

func (in *inputs) number(path string) *float64 {
	if in.value(path) == nil {
		return nil
	}
	n, err := strconv.ParseFloat(in.text(path), 64)
	if err != nil || !(n >= 0 && n <= 1e6) {
		in.invalid(path, "must be a number of 0 or more")
	}
	return &n
}

func (in *inputs) context(path string) *feel.Context {
	c, ok := in.value(path).(*feel.Context)
	if !ok && in.value(path) != nil {
		in.invalid(path, `must be a context, such as ={name: "value"}`)
	}
	return c
}

// timeout returns 0 if the input is missing. As for an HTTP task, the most is an hour, and so is 0.
func (in *inputs) timeout(path string) time.Duration {
	if in.value(path) == nil {
		return 0
	}
	d, err := schedule.ParseWait(in.text(path))
	if err != nil || d < 0 {
		in.invalid(path, "is neither a duration such as PT10S nor a number of seconds")
	}
	return min(cmp.Or(d, time.Hour), time.Hour)
}

// shownURL returns a URL fit for a message.
func (in *inputs) shownURL(try *outbound.Try, path string) string {
	return try.Unmark(outbound.ShownURL(strings.TrimSpace(outbound.Text(outbound.At(in.marked, path)))))
}
