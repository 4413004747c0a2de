package triggers

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

func TestAScheduleKeepsABoundedRecordAndForgetsOnlyGaps(t *testing.T) {
	began := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	minute := func(n int) time.Time { return began.Add(time.Duration(n) * time.Minute) }
	for stride, wantSpans := range map[int]int{1: 1, 2: maxSpans} {
		timer := &startTimer{Schedule: schedule.Schedule{Period: "PT1M", Start: began}, Runs: new(runs)}
		const total = maxSpans + 100
		for i := range total {
			timer.claim(minute(i*stride), minute(i*stride), 1, byTimer)
			timer.Runs.take(0)
		}
		if len(timer.Runs.Claimed) != wantSpans {
			t.Errorf("a run every %d minutes left %d spans, want %d", stride, len(timer.Runs.Claimed), wantSpans)
		}
		if n, _ := timer.claim(began, minute((total-1)*stride), maxWaiting, byBackfill); n != wantSpans-1 {
			t.Errorf("after a run every %d minutes, a backfill found %d, want %d", stride, n, wantSpans-1)
		}
	}
}
