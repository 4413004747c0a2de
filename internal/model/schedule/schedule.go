// Package schedule turns a timer's text into the times at which it fires. It
// reads no clock: the time is always an argument.
package schedule

import (
	"errors"
	"fmt"
	"sort"
	"strconv"
	"strings"
	"time"
)

// Kind says how a timer's text is read.
type Kind uint8

// The kinds of timers.
const (
	// Date fires once, at an ISO 8601 date and time.
	Date Kind = iota
	// Duration fires once, after an ISO 8601 duration.
	Duration
	// Cycle fires repeatedly, by an ISO 8601 repeating interval or by cron.
	Cycle
)

// String returns "date", "duration" or "cycle".
func (k Kind) String() string {
	switch k {
	case Date:
		return "date"
	case Duration:
		return "duration"
	default:
		return "cycle"
	}
}

// Schedule is a timer's next firing, and all that is needed to find the ones
// after it. Its JSON form is stored.
type Schedule struct {
	// Due is the next firing, in UTC. It may lie in the past.
	Due time.Time `json:"due"`
	// Cron is the expression of a cron cycle.
	Cron string `json:"cron,omitempty"`
	// Period is the ISO 8601 duration of a repeating interval. Every firing is a
	// whole number of periods from Start, so a late one delays no other.
	Period string    `json:"period,omitempty"`
	Start  time.Time `json:"start,omitzero"`
	// Zone is the time zone in which Period's days and months are counted. If it
	// is empty, Start's offset serves.
	Zone string `json:"zone,omitempty"`
	// End is the last firing of an interval that has a count.
	End time.Time `json:"end,omitzero"`
}

// Parse returns the schedule of a timer that is set at now.
func Parse(kind Kind, text string, now time.Time) (Schedule, error) {
	text = strings.TrimSpace(text)
	s, err := parse(kind, text, now.UTC())
	if err == nil && !inRange(s.Due) {
		err = errRange
	}
	if err != nil {
		return Schedule{}, fmt.Errorf("%.80q is not a timer %s: %w", text, kind, err)
	}
	s.Due = s.Due.UTC()
	return s, nil
}

var errRange = errors.New("it lies outside the years 1 to 9999")

// inRange reports whether JSON can hold t.
func inRange(t time.Time) bool { return t.UTC().Year() >= 1 && t.UTC().Year() <= 9999 }

func parse(kind Kind, text string, now time.Time) (Schedule, error) {
	switch {
	case kind == Date:
		due, _, err := parseDate(text)
		return Schedule{Due: due}, err
	case kind == Duration:
		p, err := parsePeriod(text)
		return Schedule{Due: p.addTo(now, 1)}, err
	case strings.HasPrefix(text, "R"):
		return parseInterval(text, now)
	default:
		due, err := nextCron(text, now)
		return Schedule{Due: due, Cron: text}, err
	}
}

// parseInterval reads R[count]/[start/]duration.
func parseInterval(text string, now time.Time) (Schedule, error) {
	count, rest, ok := strings.Cut(text[1:], "/")
	if !ok {
		return Schedule{}, errors.New("write it like R3/PT10M or R/2030-01-31T09:00:00Z/P1D")
	}
	// A zone's name may hold slashes, and a duration holds none.
	slash := strings.LastIndexByte(rest, '/')
	s := Schedule{Period: rest[slash+1:], Start: now}
	p, err := parsePeriod(s.Period)
	if err != nil {
		return s, err
	}
	if p.nominal() < time.Millisecond.Seconds() {
		return s, errors.New("its period must be a millisecond or more")
	}
	if p.months < 0 || p.days < 0 || p.clock < 0 {
		return s, errors.New("no part of its period may be negative")
	}
	first := 1
	if slash >= 0 {
		first = 0
		if s.Start, s.Zone, err = parseDate(rest[:slash]); err != nil {
			return s, err
		}
	}
	s.Due = p.addTo(s.Start, first)
	if count != "" && count != "-1" {
		n, err := strconv.ParseInt(count, 10, 32)
		if err != nil || n < 1 {
			return s, errors.New("the count after R must be from 1 to 2147483647, or left out to repeat for ever")
		}
		if end := p.addTo(s.Start, first+int(n)-1); inRange(end) {
			s.End = end.UTC()
		}
	}
	if s.Zone != "" {
		s.Start = s.Start.UTC()
	}
	if !inRange(s.Start) {
		return s, errRange
	}
	return s, nil
}

// Next returns the schedule after a firing at now, or false if that firing was
// the last. The new Due is after both now and the old Due. So one firing stands
// for all periods that have passed, and uses up their share of a count.
func (s Schedule) Next(now time.Time) (Schedule, bool) {
	after := s.Due
	if now.After(after) {
		after = now
	}
	var err error
	switch {
	case s.Cron != "":
		s.Due, err = nextCron(s.Cron, after)
	case s.Period != "":
		s.Due, err = s.nextPeriod(after)
	default:
		return Schedule{}, false
	}
	if err != nil || !inRange(s.Due) || !s.Due.After(after) || !s.End.IsZero() && s.Due.After(s.End) {
		return Schedule{}, false
	}
	s.Due = s.Due.UTC()
	return s, true
}

// Change gives a cycle the period or the cron expression of text. The cycle last
// fired at last, and is next due at s.Due. An interval keeps the number of firings
// that it has left, and takes neither a count nor a start from text.
func (s Schedule) Change(text string, last, now time.Time) (Schedule, error) {
	fresh, err := Parse(Cycle, text, now)
	switch {
	case err != nil || fresh.Period == s.Period && fresh.Cron == s.Cron:
		return s, err
	case fresh.Cron != "":
		return fresh, nil
	}
	changed := Schedule{Period: fresh.Period, Start: last.UTC(), Zone: fresh.Zone}
	if fresh.Zone == "" {
		changed.Start = last.In(fresh.Start.Location())
	}
	next, err := changed.series()
	if err != nil {
		return s, err
	}
	first := max(1, next.firstAfter(now))
	changed.Due = next.at(first).UTC()
	if !inRange(changed.Due) {
		return s, errRange
	}
	if s.End.IsZero() {
		return changed, nil
	}
	old, err := s.series()
	if err != nil {
		return s, err
	}
	if end := next.at(first + old.firstAfter(s.End) - old.firstAfter(s.Due)); inRange(end) {
		changed.End = end.UTC()
	}
	return changed, nil
}

func (s Schedule) nextPeriod(after time.Time) (time.Time, error) {
	times, err := s.series()
	if err != nil {
		return time.Time{}, err
	}
	return times.at(times.firstAfter(after)), nil
}

// series is the times that lie a whole number of periods from a start.
type series struct {
	start  time.Time
	period period
}

// HasPeriodOf reports whether two intervals repeat alike, however their periods are written.
func (s Schedule) HasPeriodOf(other Schedule) bool {
	own, err := parsePeriod(s.Period)
	theirs, otherErr := parsePeriod(other.Period)
	return err == nil && otherErr == nil && own == theirs
}

func (s Schedule) series() (series, error) {
	p, err := parsePeriod(s.Period)
	if err != nil {
		return series{}, err
	}
	// Decoding JSON may have put Start in the machine's own zone.
	_, offset := s.Start.Zone()
	zone := time.FixedZone("", offset)
	if s.Zone != "" {
		if zone, err = loadZone(s.Zone); err != nil {
			return series{}, err
		}
	}
	return series{s.Start.In(zone), p}, nil
}

func (s series) at(n int) time.Time { return s.period.addTo(s.start, n) }

// firstAfter returns the number of periods that lead to the first time after t.
func (s series) firstAfter(t time.Time) int {
	// No period is shorter than half its nominal length, which bounds the search.
	bound := 2*float64(t.Unix()-s.start.Unix()+1)/max(s.period.nominal(), time.Millisecond.Seconds()) + 2
	return sort.Search(int(bound), func(n int) bool { return s.at(n).After(t) })
}
