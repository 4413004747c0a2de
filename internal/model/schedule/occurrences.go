package schedule

import (
	"iter"
	"time"
)

// From yields the schedule's firings at or after a time, earliest first and in UTC. For a
// cycle that includes those before Due. It fails only for a schedule that Parse did not make.
func (s Schedule) From(from time.Time) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		next, at := s.stepper(from), from.Add(-1)
		for next != nil {
			before := at
			at = next(at).UTC()
			if !at.After(before) || !inRange(at) || !s.End.IsZero() && at.After(s.End) || !yield(at) {
				return
			}
		}
	}
}

// stepper returns a function that gives the firing after each one that it gave, or nil.
func (s Schedule) stepper(from time.Time) func(after time.Time) time.Time {
	switch {
	case s.Cron != "":
		spec, zone, err := parseCron(s.Cron)
		if err != nil {
			return nil
		}
		return func(after time.Time) time.Time {
			at, _ := nextMatch(spec, zone, after) // the zero time ends the series
			return at
		}
	case s.Period != "":
		times, err := s.series()
		if err != nil {
			return nil
		}
		n := times.firstAfter(from.Add(-1))
		return func(after time.Time) time.Time {
			// Where a zone skips a day, two periods lead to the same time.
			for at := times.at(n); ; at = times.at(n) {
				n++
				if at.After(after) || !inRange(at) {
					return at
				}
			}
		}
	}
	return func(time.Time) time.Time { return s.Due }
}

// FirstFrom returns the first of [Schedule.From].
func (s Schedule) FirstFrom(from time.Time) (time.Time, bool) {
	for at := range s.From(from) {
		return at, true
	}
	return time.Time{}, false
}

// Latest returns the last firing from Due up to a time that is not before Due. Its cost
// does not grow with the number of firings between them.
func (s Schedule) Latest(end time.Time) time.Time {
	latest := s.Due
	for {
		next, found := s.FirstFrom(latest.Add(1))
		if !found || next.After(end) {
			return latest
		}
		latest = next
		middle := time.UnixMilli((latest.UnixMilli() + end.UnixMilli()) / 2)
		if later, found := s.FirstFrom(middle); found && !later.After(end) {
			latest = later
		} else {
			end = middle
		}
		if latest.Before(next) { // the middle was rounded down
			latest = next
		}
	}
}
