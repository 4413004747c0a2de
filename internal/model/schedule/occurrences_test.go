package schedule_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

func TestFromAndLatestAgreeWithNext(t *testing.T) {
	began := at(t, "2026-03-27T08:30:00").Add(1500 * time.Microsecond)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{"R/PT7H", "R5/P1D", "R/2026-03-27T02:30:00@Europe/Berlin/P1D", "R/PT0.0015S", "R/2011-12-28T12:00:00@Pacific/Apia/P1D",
			"CRON_TZ=Europe/Berlin 0 15,30 2 * * *", "0 0 0 L * *", "* * * * * *"}).Draw(t, "text")
		s, err := schedule.Parse(schedule.Cycle, text, began)
		if err != nil {
			t.Fatal(err)
		}
		fired, more, left := s, true, rapid.IntRange(1, 40).Draw(t, "firings")
		for got := range s.From(s.Due) {
			if !more || !got.Equal(fired.Due) {
				t.Fatalf("From gave %v, and Next %v", got, fired.Due)
			}
			fired, more = fired.Next(got)
			end := got.AddDate(1, 0, 0)
			if more {
				end = got.Add(time.Duration(rapid.Int64Range(0, int64(fired.Due.Sub(got))-1).Draw(t, "late")))
			}
			if latest := s.Latest(end); !latest.Equal(got) {
				t.Fatalf("the latest up to %v is %v, want %v", end, latest, got)
			}
			left--
			if left == 0 {
				return
			}
		}
		if more {
			t.Fatalf("From ended before %v", fired.Due)
		}
	})
}
