package schedule_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const short = "2006-01-02T15:04:05"

func at(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(short, text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func stored(t *testing.T, s schedule.Schedule) (loaded schedule.Schedule) {
	t.Helper()
	data, err := json.Marshal(s)
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestFirings(t *testing.T) {
	const monday = "2026-01-05T08:30:00"
	for _, c := range []struct {
		kind            schedule.Kind
		text, now, want string // want lists firings in UTC, then "end" if none follows
	}{
		{schedule.Date, "2030-10-10T12:00:00Z", monday, "2030-10-10T12:00:00 end"},
		{schedule.Date, "2020-07-01T12:00:00+02:00[Europe/Berlin]", monday, "2020-07-01T10:00:00 end"},
		{schedule.Date, "2030-07-01T12:00:00@Europe/Berlin", monday, "2030-07-01T10:00:00 end"},
		{schedule.Date, "2026-03-29T02:30:00@Europe/Berlin", monday, "2026-03-29T01:00:00 end"},
		{schedule.Date, "2026-10-25T02:30:00@Europe/Berlin", monday, "2026-10-25T00:30:00 end"},
		{schedule.Date, "2030-07-01T12:00-0330", monday, "2030-07-01T15:30:00 end"},
		{schedule.Date, "2030-07-01", monday, "2030-07-01T00:00:00 end"},
		{schedule.Duration, " P3DT12H\n", monday, "2026-01-08T20:30:00 end"},
		{schedule.Duration, "P1Y1M1W", monday, "2027-02-12T08:30:00 end"},
		{schedule.Duration, "P1M", "2026-01-31T00:00:00", "2026-02-28T00:00:00 end"},
		{schedule.Duration, "P0.5DT1,5H", monday, "2026-01-05T22:00:00 end"},
		{schedule.Duration, "PT010M", monday, "2026-01-05T08:40:00 end"},
		{schedule.Duration, "-PT30M", monday, "2026-01-05T08:00:00 end"},
		{schedule.Duration, "PT-5M", monday, "2026-01-05T08:25:00 end"},
		{schedule.Duration, "P+1M-1DT1H-30M", monday, "2026-02-04T09:00:00 end"},
		{schedule.Duration, "-PT-5M", monday, "2026-01-05T08:35:00 end"},
		{schedule.Date, "2030-07-01T12:00:00+02:00[GMT+02:00]", monday, "2030-07-01T10:00:00 end"},
		{schedule.Cycle, "R/2030-07-01T12:00:00@UTC-3/P1D", monday, "2030-07-01T15:00:00 2030-07-02T15:00:00"},
		{schedule.Cycle, "R2/PT1H", monday, "2026-01-05T09:30:00 2026-01-05T10:30:00 end"},
		{schedule.Cycle, "R3/2026-01-31T00:00:00+01:00/P1M", monday, "2026-01-30T23:00:00 2026-02-27T23:00:00 2026-03-30T23:00:00 end"},
		{schedule.Cycle, "R/2026-03-28T09:00:00+01:00[Europe/Berlin]/P1D", monday, "2026-03-28T08:00:00 2026-03-29T07:00:00"},
		{schedule.Cycle, "0 0 9-10 * * MON-FRI", "2026-01-09T09:00:00", "2026-01-09T10:00:00 2026-01-12T09:00:00"},
		{schedule.Cycle, "*/20 * * * *", monday, "2026-01-05T08:40:00 2026-01-05T09:00:00"},
		{schedule.Cycle, "0 0 13 * FRI", monday, "2026-01-09T00:00:00 2026-01-13T00:00:00"},
		{schedule.Cycle, "0 0 0 13 * FRI", monday, "2026-02-13T00:00:00 2026-03-13T00:00:00"},
		{schedule.Cycle, "0 0 0 ? * 7", monday, "2026-01-11T00:00:00"},
		{schedule.Cycle, "0 0 0 L * *", monday, "2026-01-31T00:00:00 2026-02-28T00:00:00"},
		{schedule.Cycle, "0 0 0 L-3 * *", monday, "2026-01-28T00:00:00"},
		{schedule.Cycle, "0 0 0 1W * *", monday, "2026-02-02T00:00:00"},
		{schedule.Cycle, "0 0 0 LW * *", monday, "2026-01-30T00:00:00"},
		{schedule.Cycle, "0 0 0 * * 5L", monday, "2026-01-30T00:00:00"},
		{schedule.Cycle, "0 0 0 * * THUL", monday, "2026-01-29T00:00:00"},
		{schedule.Cycle, "0 0 0 ? * FRI#2", monday, "2026-01-09T00:00:00 2026-02-13T00:00:00"},
		{schedule.Cycle, "0 0 0 29 2 MON", monday, "2044-02-29T00:00:00"},
		{schedule.Cycle, "CRON_TZ=Asia/Tokyo @daily", monday, "2026-01-05T15:00:00"},
		{schedule.Cycle, "CRON_TZ=Europe/Berlin 0 30 2 * * *", "2026-10-24T12:00:00", "2026-10-25T00:30:00 2026-10-26T01:30:00"},
		{schedule.Cycle, "CRON_TZ=Europe/Berlin 0 30 2 * * *", "2026-10-25T01:10:00", "2026-10-26T01:30:00"},
		{schedule.Cycle, "CRON_TZ=Europe/Berlin 0 15,30 2 * * *", "2026-03-28T12:00:00", "2026-03-29T01:00:00 2026-03-30T00:15:00"},
		{schedule.Cycle, "CRON_TZ=America/New_York 30 1 * * *", "2026-10-31T12:00:00", "2026-11-01T05:30:00 2026-11-02T06:30:00"},
	} {
		t.Run(c.text, func(t *testing.T) {
			s, err := schedule.Parse(c.kind, c.text, at(t, c.now))
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Fields(c.want)
			var got []string
			for more := true; len(got) < len(want); s, more = stored(t, s).Next(s.Due) {
				if !more {
					got = append(got, "end")
					break
				}
				got = append(got, s.Due.Format(short))
			}
			if !slices.Equal(got, want) {
				t.Errorf("fired at %v, want %v", got, want)
			}
		})
	}
}

func TestMissedPeriodsFireOnce(t *testing.T) {
	for text, want := range map[string]string{
		"R/PT1H":      "2026-01-08T09:30:00",
		"R73/PT1H":    "2026-01-08T09:30:00",
		"R72/PT1H":    "end",
		"R/PT0.001S":  "2026-01-08T08:45:00",
		"0 0 * * * *": "2026-01-08T09:00:00",
	} {
		s, err := schedule.Parse(schedule.Cycle, text, at(t, "2026-01-05T08:30:00"))
		if err != nil {
			t.Fatal(err)
		}
		got := "end"
		if next, more := s.Next(at(t, "2026-01-08T08:45:00")); more {
			got = next.Due.Format(short)
		}
		if got != want {
			t.Errorf("%s goes on at %s, want %s", text, got, want)
		}
	}
}

func TestRefused(t *testing.T) {
	for kind, texts := range map[schedule.Kind][]string{
		schedule.Date:     {"", "tomorrow", "2030-02-30T00:00:00Z", "2030-01-01T00:00:00@Mars/Base", "2030-01-01T00:00:00@Local", "PT1H"},
		schedule.Duration: {"", "P", "PT", "P1DT", "PT1D", "P1H", "1h", "P9000Y", "PT99999999999999999999S"},
		schedule.Cycle: {"", "PT1H", "R", "R0/PT1H", "Rx/PT1H", "R/PT0S", "R/-PT1H", "R/PT-1H", "R/P1M-29D", "R/soon/PT1H", "* * * *",
			"0 0 0 30 2 *", "0 61 * * * *", "@every 1s", "@often", "CRON_TZ=Mars/Base 0 0 * * *", "CRON_TZ=UTC"},
	} {
		for _, text := range texts {
			if s, err := schedule.Parse(kind, text, at(t, "2026-01-05T08:30:00")); err == nil {
				t.Errorf("the %s %q gave %+v, want an error", kind, text, s)
			}
		}
	}
}

func TestDurations(t *testing.T) {
	for text, d := range map[string]time.Duration{
		"PT0S": 0, "PT30S": 30 * time.Second, "PT0.25S": 250 * time.Millisecond, "P1D": 24 * time.Hour, "P1DT1H1M": 25*time.Hour + time.Minute,
	} {
		if got := schedule.FormatDuration(d); got != text {
			t.Errorf("FormatDuration(%v) = %s, want %s", d, got, text)
		}
	}
	for _, text := range []string{"P1M", "P1Y", "-PT1S", "PT-1S", "P1DT-25H", "P200000D", "30s", ""} {
		if d, err := schedule.ParseDuration(text); err == nil {
			t.Errorf("ParseDuration(%q) = %v, want an error", text, d)
		}
	}
	for text, want := range map[string]time.Duration{"P1DT-1H": 23 * time.Hour, "P-1DT25H": time.Hour} {
		if d, err := schedule.ParseDuration(text); d != want || err != nil {
			t.Errorf("ParseDuration(%q) = %v, %v", text, d, err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		d := time.Duration(rapid.Int64Range(0, math.MaxInt64).Draw(t, "d"))
		if got, err := schedule.ParseDuration(schedule.FormatDuration(d)); got != d || err != nil {
			t.Fatalf("%v came back as %v, %v", d, got, err)
		}
	})
}

// FuzzParse checks that whatever parses can be stored, and only moves forward.
func FuzzParse(f *testing.F) {
	for _, text := range []string{"2030-01-01T00:00:00+01:00[Europe/Berlin]", "P1Y2M3DT4H5M6.7S", "R3/2026-01-31T00:00:00Z/P1M",
		"R/PT1.5S", "CRON_TZ=Europe/Berlin 0 */5 2 L-2 * ?", "0 0 1W * 5L", "@weekly"} {
		f.Add(text, uint32(86400))
	}
	f.Fuzz(func(t *testing.T, text string, late uint32) {
		for _, kind := range []schedule.Kind{schedule.Date, schedule.Duration, schedule.Cycle} {
			s, err := schedule.Parse(kind, text, at(t, "2026-01-05T08:30:00"))
			if err != nil {
				continue
			}
			now := s.Due.Add(time.Duration(late) * time.Second)
			next, more := stored(t, s).Next(now)
			if more && !stored(t, next).Due.After(now) {
				t.Errorf("after a firing at %v, the next is at %v", now, next.Due)
			}
			if !more && s.Period != "" && s.End.IsZero() && now.Year() < 3000 && !strings.ContainsAny(strings.ToUpper(s.Period), "YMWD") {
				t.Errorf("%q has no count, but ended at %v", text, now)
			}
		}
	})
}
