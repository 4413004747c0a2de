package feel

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // zone names must resolve on a machine with no zone database

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// maxYear bounds years in both directions, as XML Schema's processors do.
const maxYear = 999_999_999

const secondsPerDay = 24 * 60 * 60

// Date is a day of the proleptic Gregorian calendar.
type Date struct{ t time.Time } // midnight, UTC

// Time is a time of day: local, with an offset, or in a named zone.
type Time struct {
	sinceMidnight time.Duration
	zone          zone
}

// DateTime is a date and time: local, with an offset, or in a named zone.
type DateTime struct {
	// t is in the zone's location, or in UTC if the value is local.
	t    time.Time
	zone zone
}

// zone is the zero value for a local time.
type zone struct {
	loc *time.Location
	// name is empty for a fixed offset.
	name string
}

func offsetZone(seconds int) zone {
	if seconds == 0 {
		return zone{loc: time.UTC}
	}
	return zone{loc: time.FixedZone("", seconds)}
}

func namedZone(name string) (zone, bool) {
	// "Local" would make the result depend on the machine.
	if name == "" || name == "Local" || name == "localtime" {
		return zone{}, false
	}
	if offset, ok := schedule.ParseOffset(name); ok {
		return offsetZone(offset), max(offset, -offset) <= maxOffset
	}
	loc, err := time.LoadLocation(name)
	return zone{loc, name}, err == nil
}

func (z zone) local() bool { return z.loc == nil }

func (z zone) location() *time.Location { return cmp.Or(z.loc, time.UTC) }

// suffix returns the zone as FEEL writes it after the time t.
func (z zone) suffix(t time.Time) string {
	switch {
	case z.local():
		return ""
	case z.name != "":
		return "@" + z.name
	}
	return offsetText(t)
}

func offsetText(t time.Time) string {
	_, offset := t.Zone()
	if offset == 0 {
		return "Z"
	}
	sign := "+"
	if offset < 0 {
		sign, offset = "-", -offset
	}
	text := fmt.Sprintf("%s%02d:%02d", sign, offset/3600, offset/60%60)
	if offset%60 != 0 {
		text += fmt.Sprintf(":%02d", offset%60)
	}
	return text
}

func daysIn(year int, month time.Month) int {
	return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
}

func makeDate(year, month, day int64) (Date, bool) {
	if year < -maxYear || year > maxYear || month < 1 || month > 12 || day < 1 || day > int64(daysIn(int(year), time.Month(month))) {
		return Date{}, false
	}
	return Date{time.Date(int(year), time.Month(month), int(day), 0, 0, 0, 0, time.UTC)}, true
}

// DateTimeOf returns the instant t with its offset.
func DateTimeOf(t time.Time) DateTime {
	_, offset := t.Zone()
	z := offsetZone(offset)
	return DateTime{t.In(z.loc), z}
}

// at returns the time of day on d. A time that daylight saving repeats is the
// earlier one, and one that it skips moves forward by the length of the gap.
func (d Date) at(clock Time) DateTime {
	wall := d.t.Add(clock.sinceMidnight)
	loc := clock.zone.location()
	offsetAt := func(t time.Time) time.Duration {
		_, offset := t.In(loc).Zone()
		return time.Duration(offset) * time.Second
	}
	before, after := offsetAt(wall.Add(-24*time.Hour)), offsetAt(wall.Add(24*time.Hour))
	t := wall.Add(-before)
	if later := wall.Add(-after); offsetAt(t) != before && offsetAt(later) == after {
		t = later
	}
	return DateTime{t.In(loc), clock.zone}
}

// Time returns the midnight, in UTC, that starts the day.
func (d Date) Time() time.Time { return d.t }

// Time returns the instant. A local value is taken to be in UTC.
func (d DateTime) Time() time.Time { return d.t }

func (d DateTime) date() Date {
	year, month, day := d.t.Date()
	return Date{time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

func (d DateTime) clock() Time {
	h, m, s := d.t.Clock()
	return Time{time.Duration(h*3600+m*60+s)*time.Second + time.Duration(d.t.Nanosecond()), d.zone}
}

// onReferenceDay gives a time the date that it needs to have an offset and an order.
func (t Time) onReferenceDay() DateTime {
	return Date{time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}.at(t)
}

func (d Date) String() string {
	year, month, day := d.t.Date()
	if year < 0 {
		return fmt.Sprintf("-%04d-%02d-%02d", -year, month, day)
	}
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day)
}

const clockLayout = "15:04:05.999999999"

func (t Time) String() string {
	at := t.onReferenceDay().t
	return at.Format(clockLayout) + t.zone.suffix(at)
}

func (d DateTime) String() string { return d.wall() + d.zone.suffix(d.t) }

func (d DateTime) wall() string { return d.date().String() + "T" + d.t.Format(clockLayout) }

// iso is String with a zone's name written as RFC 9557 does, after the offset.
func (d DateTime) iso() string {
	if d.zone.name == "" {
		return d.String()
	}
	return d.wall() + offsetText(d.t) + "[" + d.zone.name + "]"
}

// Duration is a span of days and time.
type Duration struct {
	// Both fields have the same sign.
	seconds int64
	nanos   int64
}

// Period is a span of years and months.
type Period struct{ months int64 }

// The longest spans leave room to add two without overflow.
const (
	maxSeconds = 1 << 60
	maxMonths  = 1 << 60
)

func makeDuration(seconds, nanos int64) (Duration, bool) {
	seconds, nanos = seconds+nanos/1e9, nanos%1e9
	switch {
	case seconds > 0 && nanos < 0:
		seconds, nanos = seconds-1, nanos+1e9
	case seconds < 0 && nanos > 0:
		seconds, nanos = seconds+1, nanos-1e9
	}
	return Duration{seconds, nanos}, seconds >= -maxSeconds && seconds <= maxSeconds
}

func makePeriod(months int64) (Period, bool) {
	return Period{months}, months >= -maxMonths && months <= maxMonths
}

func (d Duration) negative() bool { return d.seconds < 0 || d.nanos < 0 }

func (d Duration) neg() Duration { return Duration{-d.seconds, -d.nanos} }

func unit(n int64, letter string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n) + letter
}

func (d Duration) String() string {
	switch {
	case d == Duration{}:
		return "PT0S"
	case d.negative():
		return "-" + d.neg().String()
	}
	seconds := unit(d.seconds%60, "S")
	if d.nanos != 0 {
		seconds = strings.TrimRight(fmt.Sprintf("%d.%09d", d.seconds%60, d.nanos), "0") + "S"
	}
	text := "P" + unit(d.seconds/secondsPerDay, "D") + "T" + unit(d.seconds/3600%24, "H") + unit(d.seconds/60%60, "M") + seconds
	return strings.TrimSuffix(text, "T")
}

func (p Period) String() string {
	switch {
	case p.months == 0:
		return "P0M"
	case p.months < 0:
		return "-" + Period{-p.months}.String()
	}
	return "P" + unit(p.months/12, "Y") + unit(p.months%12, "M")
}
