package feel

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

func (l *library) addTemporals() {
	l.add("now()", func(r *run, _ []Value) Value { return DateTimeOf(r.env.Now) })
	l.add("today()", func(r *run, _ []Value) Value { return DateTimeOf(r.env.Now).date() })
	l.addDates()
	l.addTimes()

	l.add("duration(from: string)", func(r *run, a []Value) Value { return valid(ParseDuration(l.durationText(r.temporalText(a[0])))) })
	l.addCycles()
	l.add("years and months duration(from, to)", func(_ *run, a []Value) Value {
		from, ok1 := dateOf(a[0])
		to, ok2 := dateOf(a[1])
		months := int64(to.t.Year()-from.t.Year())*12 + int64(to.t.Month()-from.t.Month())
		if days := to.t.Day() - from.t.Day(); months > 0 && days < 0 {
			months--
		} else if months < 0 && days > 0 {
			months++
		}
		return valid(Period{months}, ok1 && ok2)
	})

	for name, body := range map[string]func(time.Time) Value{
		"day of year":   func(t time.Time) Value { return count(t.YearDay()) },
		"day of week":   func(t time.Time) Value { return t.Weekday().String() },
		"month of year": func(t time.Time) Value { return t.Month().String() },
		"week of year": func(t time.Time) Value {
			_, week := t.ISOWeek()
			return count(week)
		},
		"last day of month": func(t time.Time) Value { return Date{t.AddDate(0, 0, daysIn(t.Year(), t.Month())-t.Day())} },
	} {
		l.add(name+"(date: date and time)", func(_ *run, a []Value) Value { return body(a[0].(DateTime).date().t) })
	}
}

// addCycles defines the function that writes a timer's cycle, such as R3/PT1H.
func (l *library) addCycles() {
	for _, interval := range []string{"interval: days and time duration", "interval: years and months duration"} {
		l.addCamunda("cycle("+interval+")", func(_ *run, a []Value) Value { return fmt.Sprintf("R/%v", a[0]) })
		l.addCamunda("cycle(repetitions: number, "+interval+")", func(_ *run, a []Value) Value {
			n, whole := a[0].(Number).Int64()
			return valid(fmt.Sprintf("R%d/%v", n, a[1]), whole && n >= 0)
		})
	}
}

// temporalText charges the budget for parsing the string v.
func (r *run) temporalText(v Value) string {
	r.spend(4 * decimalCost)
	if strings.ContainsAny(v.(string), "@[") {
		r.spend(zoneCost)
	}
	return v.(string)
}

func dateOf(v Value) (Date, bool) {
	if d, ok := v.(DateTime); ok {
		return d.date(), true
	}
	d, ok := v.(Date)
	return d, ok
}

func wholeNumbers(values []Value) ([]int64, bool) {
	whole := make([]int64, len(values))
	for i, v := range values {
		var ok bool
		whole[i], ok = v.(Number).Int64()
		if !ok {
			return nil, false
		}
	}
	return whole, true
}

func (l *library) addDates() {
	toDate := func(_ *run, a []Value) Value { return valid(dateOf(a[0])) }
	l.add("date(from: string)", func(r *run, a []Value) Value { return valid(ParseDate(r.temporalText(a[0]))) })
	l.add("date(from: date)", toDate)
	l.add("date(from: date and time)", toDate)
	l.add("date(year: number, month: number, day: number)", func(_ *run, a []Value) Value {
		if n, ok := wholeNumbers(a); ok {
			return valid(makeDate(n[0], n[1], n[2]))
		}
		return nil
	})

	combine := func(_ *run, a []Value) Value {
		date, _ := dateOf(a[0])
		return date.at(a[1].(Time))
	}
	l.add("date and time(from: string)", func(r *run, a []Value) Value {
		return valid(ParseDateTime(l.clockText(r.temporalText(a[0]))))
	})
	l.addCamunda("date and time(from: date and time)", func(_ *run, a []Value) Value { return a[0] })
	l.add("date and time(date: date, time: time)", combine)
	l.add("date and time(date: date and time, time: time)", combine)
	l.addCamunda("date and time(date: date and time, timezone: string)", func(r *run, a []Value) Value {
		r.spend(zoneCost)
		d, name := a[0].(DateTime), a[1].(string)
		z, ok := parseZone(name)
		if !ok {
			z, ok = namedZone(name)
		}
		if !ok || z.local() {
			return nil
		}
		if d.zone.local() {
			return d.date().at(Time{d.clock().sinceMidnight, z})
		}
		return DateTime{d.t.In(z.loc), z}
	})
}

var signedDuration = regexp.MustCompile(strings.ReplaceAll(
	`^([-+]?)P(?:(#)Y)?(?:(#)M)?(?:(#)D)?(?:T(?:(#)H)?(?:(#)M)?(?:(#(?:\.\d*)?)S)?)?$`, "#", `[-+]?\d+`))

// durationText adds up a duration whose parts have signs, as Camunda allows.
func (l *library) durationText(s string) string {
	if l.standard || !strings.ContainsAny(s, "+-") {
		return s
	}
	m := submatches(signedDuration, s)
	if m == nil || strings.HasSuffix(s, "T") {
		return s
	}
	calendar, clock := m[2]+m[3] != "", strings.Join(m[4:], "") != ""
	if calendar == clock {
		return s
	}
	length, format := total(m, 12, 1), "P%vM"
	if clock {
		length, format = total(m, 0, 0, secondsPerDay, 3600, 60, 1), "PT%vS"
	}
	if length.Sign() < 0 {
		format = "-" + format
	}
	return fmt.Sprintf(format, length.abs())
}

// clockText drops the T that Camunda lets a time start with, and supplies the
// seconds that it may leave out.
func (l *library) clockText(s string) string {
	if l.standard {
		return s
	}
	if strings.HasPrefix(s, "T") && strings.IndexByte(s, ':') == len("T00") {
		s = s[1:]
	}
	end := strings.IndexByte(s, ':') + 3
	if end < 3 || end > len(s) || strings.HasPrefix(s[end:], ":") {
		return s
	}
	return s[:end] + ":00" + s[end:]
}

func (l *library) addTimes() {
	l.add("time(from: string)", func(r *run, a []Value) Value { return valid(ParseTime(l.clockText(r.temporalText(a[0])))) })
	l.add("time(from: time)", func(_ *run, a []Value) Value { return a[0] })
	l.add("time(from: date and time)", func(_ *run, a []Value) Value { return a[0].(DateTime).clock() })
	l.add("time(hour: number, minute: number, second: number, offset?: days and time duration)", func(_ *run, a []Value) Value {
		n, whole := wholeNumbers(a[:2])
		s, ok := durationOfSeconds(a[2].(Number))
		if !whole || !ok || n[0] < 0 || n[0] > 23 || n[1] < 0 || n[1] > 59 || s.negative() || s.seconds > 59 {
			return nil
		}
		t := Time{sinceMidnight: time.Duration((n[0]*3600+n[1]*60+s.seconds)*1e9 + s.nanos)}
		if offset, given := a[3].(Duration); given {
			if offset.seconds < -maxOffset || offset.seconds > maxOffset {
				return nil
			}
			t.zone = offsetZone(int(offset.seconds))
		}
		return t
	})
}
