package schedule

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a stored timer must stay readable on a machine without zone files
)

// parseDate reads an ISO 8601 date and time. A zone may follow, as "[Zone]" or
// "@Zone"; its name is returned too. With neither zone nor offset, it is UTC.
func parseDate(text string) (time.Time, string, error) {
	stamp, name, zoned := strings.Cut(text, "@")
	if !zoned && strings.HasSuffix(text, "]") {
		stamp, name, zoned = strings.Cut(text[:len(text)-1], "[")
	}
	zone := time.UTC
	if zoned {
		var err error
		if zone, err = loadZone(name); err != nil {
			return time.Time{}, "", err
		}
	}
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04", "20060102T150405", "2006-01-02"} {
		if wall, err := time.Parse(layout, stamp); err == nil {
			return instant(wall, zone), name, nil
		}
		for _, offset := range []string{"Z07:00", "Z0700", "Z07"} {
			t, err := time.ParseInLocation(layout+offset, stamp, time.UTC)
			if _, seconds := t.Zone(); err != nil || max(seconds, -seconds) > maxOffset {
				continue
			}
			if zoned {
				t = t.In(zone)
			}
			return t, name, nil
		}
	}
	return time.Time{}, "", errors.New("write an ISO 8601 date, like 2030-01-31T09:00:00Z or 2030-01-31T09:00:00+01:00[Europe/Berlin]")
}

var offsetSyntax = regexp.MustCompile(`^(?:GMT|UTC|UT)?([-+])(?:(\d)|(\d\d)(?::?([0-5]\d))?)$`)

// ParseOffset reads a zone that Java names by its offset, such as GMT+2, UTC-03:30
// or +0100. It returns the seconds east of UTC.
func ParseOffset(name string) (int, bool) {
	m := offsetSyntax.FindStringSubmatch(name)
	if m == nil {
		return 0, false
	}
	seconds := int(total(m[2:], 3600, 3600, 60).Int64())
	if m[1] == "-" {
		return -seconds, seconds <= maxOffset
	}
	return seconds, seconds <= maxOffset
}

const maxOffset = 18 * 3600

// loadZone refuses "Local", which would differ between the nodes of a cluster.
func loadZone(name string) (*time.Location, error) {
	if offset, ok := ParseOffset(name); ok {
		return time.FixedZone("", offset), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf("the time zone %.60q is unknown; use a name like Europe/Berlin", name)
	}
	return zone, nil
}

// wallClock returns what the clocks of t's zone show, as a time in UTC, where
// no hour is skipped or repeated.
func wallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// instant returns when the clocks of zone first reach wall: the first occurrence
// of a time that is repeated, and the end of the gap for one that is skipped.
func instant(wall time.Time, zone *time.Location) time.Time {
	// No offset is as large as a day, so this starts before the answer.
	span := wall.Add(-day).In(zone)
	for {
		_, offset := span.Zone()
		t := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if t.Before(span) {
			return span
		}
		_, end := span.ZoneBounds()
		if !end.After(span) || t.Before(end) {
			return t
		}
		span = end
	}
}
