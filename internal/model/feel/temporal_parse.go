package feel

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	datePattern     = regexp.MustCompile(`^(-?(?:[1-9]\d{4,8}|\d{4}))-(\d\d)-(\d\d)$`)
	timePattern     = regexp.MustCompile(`^(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(.*)$`)
	offsetPattern   = regexp.MustCompile(`^([+-])(\d\d):([0-5]\d)(?::([0-5]\d))?$`)
	periodPattern   = regexp.MustCompile(`^(-?)P(?:(\d+)Y)?(?:(\d+)M)?$`)
	durationPattern = regexp.MustCompile(`^(-?)P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d*)?)S)?)?$`)
)

// maxTemporalText is far more than any temporal value needs.
const maxTemporalText = 200

func submatches(pattern *regexp.Regexp, s string) []string {
	if len(s) > maxTemporalText {
		return nil
	}
	return pattern.FindStringSubmatch(s)
}

// field reads the few digits that a pattern has matched. None is zero.
func field(digits string) int64 {
	i, _ := strconv.ParseInt(digits, 10, 64)
	return i
}

// ParseTemporal reads what an @-literal may hold: a date, a time, both, or a duration.
func ParseTemporal(s string) (Value, bool) {
	if d, ok := ParseDate(s); ok {
		return d, true
	}
	if t, ok := ParseTime(s); ok {
		return t, true
	}
	if d, ok := ParseDateTime(s); ok {
		return d, true
	}
	return ParseDuration(s)
}

// ParseDate reads a date such as 2024-02-29.
func ParseDate(s string) (Date, bool) {
	m := submatches(datePattern, s)
	if m == nil {
		return Date{}, false
	}
	return makeDate(field(m[1]), field(m[2]), field(m[3]))
}

// ParseTime reads a time such as 10:30:00, 10:30:00.5+01:00 or 10:30:00@Europe/Paris.
func ParseTime(s string) (Time, bool) {
	t, ok := parseClock(s)
	t.sinceMidnight %= 24 * time.Hour
	return t, ok
}

// parseClock keeps 24:00:00 as the end of the day.
func parseClock(s string) (Time, bool) {
	m := submatches(timePattern, s)
	if m == nil {
		return Time{}, false
	}
	minute, second := field(m[2]), field(m[3])
	since := time.Duration((field(m[1])*3600+minute*60+second)*1e9 + field((m[4] + "000000000")[:9]))
	z, ok := parseZone(m[5])
	return Time{since, z}, ok && minute < 60 && second < 60 && since <= 24*time.Hour
}

// maxOffset is XML Schema's bound on a zone's offset, in seconds.
const maxOffset = 14 * 3600

func parseZone(s string) (zone, bool) {
	switch {
	case s == "":
		return zone{}, true
	case s == "Z" || s == "z":
		return offsetZone(0), true
	case s[0] == '@':
		return namedZone(s[1:])
	}
	m := submatches(offsetPattern, s)
	if m == nil {
		return zone{}, false
	}
	offset := int(field(m[2])*3600 + field(m[3])*60 + field(m[4]))
	if m[1] == "-" {
		return offsetZone(-offset), offset <= maxOffset
	}
	return offsetZone(offset), offset <= maxOffset
}

// ParseDateTime reads a date and a time with a T between them, or a date alone.
// It also reads a zone as JSON has it: 2024-07-01T10:30:00+02:00[Europe/Paris].
func ParseDateTime(s string) (DateTime, bool) {
	day, rest, hasTime := strings.Cut(s, "T")
	date, ok := ParseDate(day)
	if !ok || !hasTime {
		return date.at(Time{}), ok
	}
	rest, name, hasName := strings.Cut(rest, "[")
	clock, ok := parseClock(rest)
	if !ok || !hasName {
		return date.at(clock), ok
	}
	name, closed := strings.CutSuffix(name, "]")
	z, ok := namedZone(name)
	return DateTime{date.at(clock).t.In(z.location()), z}, ok && closed && !clock.zone.local()
}

// ParseDuration reads a [Period] such as P1Y2M, or a [Duration] such as P1DT2H.
func ParseDuration(s string) (Value, bool) {
	if strings.HasSuffix(s, "P") || strings.HasSuffix(s, "T") {
		return nil, false
	}
	var v Value
	if m := submatches(periodPattern, s); m != nil {
		if months, ok := total(m, 12, 1).Int64(); ok {
			v = valid(makePeriod(months))
		}
	} else if m := submatches(durationPattern, s); m != nil {
		v = valid(durationOfSeconds(total(m, secondsPerDay, 3600, 60, 1)))
	}
	return v, v != nil
}

// total adds up a matched duration: a sign, and then one field for each unit.
func total(m []string, units ...int64) Number {
	var sum Number
	for i, u := range units {
		// The text is too short to overflow, and an absent field reads as zero.
		n, _ := parseNumber(m[i+2])
		n, _ = n.mul(Int(u))
		sum, _ = sum.Add(n)
	}
	if m[1] == "-" {
		return sum.neg()
	}
	return sum
}
