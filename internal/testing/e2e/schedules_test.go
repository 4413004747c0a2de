package e2e_test

import (
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func timerModel(cycle, end string) mortise.Document {
	return mortise.Document{Data: bp.Process("p", bp.Start("timer", bp.Every(cycle)), bp.End(end), bp.Flow("timer", end))}
}

// Two servers backfill a range that reaches the present, while the timer fires each second, a
// version is published, and one of them is killed.
func TestKillsRepeatNoOccurrence(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, cycle := t.Context(), "* * * * * *"
		victim, survivor := e2e.Serve(t, url), e2e.Serve(t, url)
		tenant := survivor.Client.Tenant("default")
		must(tenant.Deploy(ctx, timerModel(cycle, "first")))(t)
		began, rounds := time.Now().Truncate(time.Second), testdb.Size(2, 20)
		from := began
		backfill := func(on *client.Tenant) error {
			return et.Err(on.BackfillSchedule(ctx, "p", "timer", mortise.Backfill{From: from, To: began.Add(time.Hour)}))
		}
		for round := range rounds {
			from = from.Add(-100 * time.Second)
			for _, err := range et.Race(
				func() error { defer victim.Kill(); return backfill(victim.Client.Tenant("default")) },
				func() error { return backfill(tenant) },
				func() error { return et.Err(tenant.Deploy(ctx, timerModel(cycle, string(rune('a'+round))))) },
			) {
				check(t, err)
			}
			victim.Restart()
		}
		check(t, tenant.PauseSchedule(ctx, "p", "timer"))
		check(t, backfill(tenant))
		check(t, tenant.ResumeSchedule(ctx, "p", "timer")) // for a run that the pause has set aside
		for must(tenant.Schedule(ctx, "p", "timer"))(t).Waiting > 0 {
			must(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "none", Wait: 50 * time.Millisecond}))(t)
		}

		var times []time.Time
		for _, in := range instances(t, tenant, mortise.InstanceFilter{}) {
			var run struct{ ScheduledAt time.Time }
			check(t, in.Variables.Decode(&run))
			times = append(times, run.ScheduledAt)
		}
		slices.SortFunc(times, time.Time.Compare)
		et.Equal(t, len(slices.CompactFunc(slices.Clone(times), time.Time.Equal)), len(times))
		for i := range 100*rounds + 1 {
			et.Equal(t, times[i], from.Add(time.Duration(i)*time.Second))
		}
	})
}

func TestTheFirstReleasesTimerBecomesAScheduleAndItsBusinessIDsStayUsed(t *testing.T) {
	ctx, url := t.Context(), e2e.SQLite(t)
	start := time.Now().Add(-36 * time.Hour).UTC().Truncate(time.Second)
	cycle := "R/" + start.Format(time.RFC3339) + "/P1D"
	old := e2e.ServeFirstRelease(t, url)
	tenant := old.Client.Tenant("default")
	must(tenant.Deploy(plainly(ctx), timerModel(cycle, "end"), mortise.Document{Data: bp.Line("ends")}, mortise.Document{Data: bp.Line("waits", bp.User("task"))}))(t)
	must(tenant.Start(ctx, "ends", nil, mortise.WithBusinessID("a")))(t)
	must(tenant.Start(ctx, "waits", nil, mortise.WithBusinessID("a")))(t)
	for must(tenant.CountInstances(ctx, mortise.InstanceFilter{Process: "p"}))(t) == 0 {
		must(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "none", Wait: 20 * time.Millisecond}))(t)
	}
	old.Kill()

	cluster := et.NewCluster(t, url)
	cluster.Clock = engine.NewVirtualClock(time.Now())
	n := cluster.Node(engine.Manual)
	next := start.Add(48 * time.Hour)
	et.Equal(t, *must(n.Schedule(ctx, "p", "timer"))(t), mortise.Schedule{Process: "p", Element: "timer", Cycle: cycle, Next: next, Missed: "once", Overlap: "allow", ETag: `"model-model"`})
	n.Advance(13 * time.Hour)
	et.Equal(t, must(n.BackfillSchedule(ctx, "p", "timer", mortise.Backfill{From: start, To: next}))(t), 0)
	et.Equal(t, len(n.All("p")), 2)
	n.WantVariables(n.All("p")[1].Key, `{"scheduledAt":"`+next.Format(time.RFC3339)+`"}`)

	et.Refused(t, et.Err(n.Start(ctx, "ends", nil, mortise.WithUniqueBusinessID("a"))), mortise.ErrDuplicateBusinessID)
	et.Refused(t, et.Err(n.Start(ctx, "waits", nil, mortise.WithBusinessID("a"))), mortise.ErrDuplicateBusinessID)
	n.FinishTask()
	et.Refused(t, et.Err(n.Start(ctx, "waits", nil, mortise.WithUniqueBusinessID("a"))), mortise.ErrDuplicateBusinessID)
	must(n.Start(ctx, "waits", nil, mortise.WithBusinessID("a")))(t)
}
