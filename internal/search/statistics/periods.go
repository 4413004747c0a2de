package statistics

import (
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// The lengths of the periods that have rows, in milliseconds. Each is a multiple of the one
// before, and a period starts at a multiple of its length since 1970 began in UTC.
const (
	hour  int64 = 3_600_000
	day         = 24 * hour
	block       = 32 * day
)

func lengths() []int64 { return []int64{hour, day, block} }

// endOfTime is the start of the last hour that has a form in JSON.
const endOfTime = 253_402_297_200_000

func down(ms, length int64) int64 { return ms - ms%length }
func up(ms, length int64) int64   { return down(ms+length-1, length) }

// Range is the whole hours from Since on and before Until, which are in Unix milliseconds.
type Range struct{ Since, Until int64 }

// RangeOf returns the hours that a range touches: it rounds since down, and until up.
// A zero time leaves that side open.
func RangeOf(since, until time.Time) (Range, error) {
	if !since.IsZero() && !until.IsZero() && !since.Before(until) {
		return Range{}, fault.New(fault.InvalidRequest, "since must be before until, but they are %s and %s", since.Format(time.RFC3339), until.Format(time.RFC3339))
	}
	within := func(t time.Time) int64 { return min(max(t.Unix(), 0), endOfTime/1000) * 1000 }
	r := Range{down(within(since), hour), endOfTime}
	if !until.IsZero() {
		r.Until = up(within(until.Add(time.Second-1)), hour)
	}
	return r, nil
}

// run is the periods of one length in a range.
type run struct {
	length int64
	Range
}

// cover returns the fewest periods that make up r, of which none is longer than longest.
// Whatever r is, those are at most 46 hours and 62 days beside the blocks.
func (r Range) cover(longest int64) (runs []run) {
	add := func(length, since, until int64) {
		if since < until {
			runs = append(runs, run{length, Range{since, until}})
		}
	}
	length := hour
	for _, longer := range lengths()[1:] {
		inner := Range{up(r.Since, longer), down(r.Until, longer)}
		if longer > longest || inner.Since >= inner.Until {
			break
		}
		add(length, r.Since, inner.Since)
		add(length, inner.Until, r.Until)
		r, length = inner, longer
	}
	add(length, r.Since, r.Until)
	return runs
}
