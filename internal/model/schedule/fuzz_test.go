package schedule_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

func FuzzDuration(f *testing.F) {
	f.Add("P1DT12H0.000000001S", int64(1<<63-1))
	f.Add("1e400", int64(59_999_999_999))
	f.Fuzz(func(t *testing.T, text string, nanoseconds int64) {
		d := time.Duration(nanoseconds)
		if again, err := schedule.ParseDuration(schedule.FormatDuration(d)); (err == nil) != (d >= 0) || err == nil && again != d {
			t.Errorf("%v is written as %s, and read as %v with the error %v", d, schedule.FormatDuration(d), again, err)
		}
		wait, err := schedule.ParseWait(text)
		if d, errDuration := schedule.ParseDuration(text); wait < 0 || errDuration == nil && (err != nil || wait != d) {
			t.Errorf("%q is the duration %v, and the wait %v with the error %v", text, d, wait, err)
		}
	})
}

func FuzzOffset(f *testing.F) {
	for _, name := range []string{"GMT+2", "UTC-03:30", "+0100", "-18:01", "Z"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		seconds, ok := schedule.ParseOffset(name)
		if !ok {
			return
		}
		written := fmt.Sprint("UTC", time.Unix(0, 0).In(time.FixedZone("", seconds)).Format("-07:00"))
		if again, ok := schedule.ParseOffset(written); !ok || again != seconds || max(seconds, -seconds) > 18*3600 {
			t.Errorf("%q is %d seconds, and %s is %d", name, seconds, written, again)
		}
	})
}
