package schedule

import (
	"errors"
	"regexp"
	"strings"
	"time"

	cron "github.com/netresearch/go-cron"
)

// lastWeekday matches "5L" and "FRIL", which the parser knows as "5#L".
var lastWeekday = regexp.MustCompile(`(?i)\b(\d|[a-z]{3})L\b`)

// nextCron returns the first firing of a cron expression after a time.
func nextCron(text string, after time.Time) (time.Time, error) {
	spec, zone, err := parseCron(text)
	if err != nil {
		return time.Time{}, err
	}
	return nextMatch(spec, zone, after)
}

func nextMatch(spec cron.Schedule, zone *time.Location, after time.Time) (time.Time, error) {
	// The library only ever sees wall-clock times, so that instant alone decides
	// what daylight saving does. The loop skips the second run of a repeated hour.
	for wall := wallClock(after.In(zone)); ; {
		wall = spec.Next(wall)
		if wall.IsZero() {
			return time.Time{}, errors.New("no date matches it")
		}
		if t := instant(wall, zone); t.After(after) {
			return t, nil
		}
	}
}

func parseCron(text string) (cron.Schedule, *time.Location, error) {
	fields, zone := strings.Fields(text), time.UTC
	if len(fields) > 0 {
		if key, name, _ := strings.Cut(fields[0], "="); key == "CRON_TZ" || key == "TZ" {
			var err error
			if zone, err = loadZone(name); err != nil {
				return nil, nil, err
			}
			fields = fields[1:]
		}
	}
	options := cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow | cron.Extended
	switch {
	case len(fields) == 1 && strings.HasPrefix(fields[0], "@"):
		options |= cron.Descriptor
	case len(fields) == 5:
		// As in a crontab, either the day of the month or that of the week suffices.
		options |= cron.DowOrDom
	case len(fields) == 6:
		options |= cron.Second
	default:
		return nil, nil, errors.New("write a repeating interval like R3/PT10M, or cron with 5 or 6 fields like 0 0 9 * * MON-FRI")
	}
	last := len(fields) - 1
	fields[last] = lastWeekday.ReplaceAllString(fields[last], "$1#L")
	parser, err := cron.TryNewParser(options)
	if err != nil {
		return nil, nil, err
	}
	// A 29 February on a given day of the week can be 40 years away.
	spec, err := parser.WithMaxSearchYears(41).Parse("TZ=UTC " + strings.Join(fields, " "))
	return spec, zone, err
}
