package triggers_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// working is the process "p", whose runs last until their job "work" is done.
func working(cycle string, properties ...string) []byte {
	return bp.Process("p", bp.Start("timer", bp.Every(cycle), bp.Properties(properties...)), bp.Service("work"), bp.Flow("timer", "work"))
}

// at is a time on the day on which each test begins, at 09:00.
func at(hour, minute int) time.Time {
	return time.Date(2026, time.March, 2, hour, minute, 0, 0, time.UTC)
}

func scheduledAts(n *Node) (times []time.Time) {
	n.T.Helper()
	for _, in := range n.All("p") {
		var variables struct{ ScheduledAt time.Time }
		OK(n.T, in.Variables.Decode(&variables))
		times = append(times, variables.ScheduledAt)
	}
	return times
}

// wantOccurrences settles, and checks each instance's scheduledAt, in the order of their starts.
func wantOccurrences(n *Node, want string) {
	n.T.Helper()
	n.Advance(0)
	var got []string
	for _, scheduled := range scheduledAts(n) {
		got = append(got, scheduled.Format("15:04"))
	}
	Equal(n.T, strings.Join(got, " "), want)
}

func scheduleOfP(n *Node) *mortise.Schedule {
	return Must(n.Schedule(n.T.Context(), "p", "timer"))(n.T)
}

func backfill(n *Node, from, to time.Time) (int, error) {
	return n.BackfillSchedule(n.T.Context(), "p", "timer", mortise.Backfill{From: from, To: to})
}

func wantBackfill(n *Node, from, to time.Time, runs int) {
	n.T.Helper()
	Equal(n.T, Must(backfill(n, from, to))(n.T), runs)
}

func TestAScheduleIsListedPausedAndRunByHand(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(working(hourly), bp.Process("once", bp.Start("date", onDate("2027-01-01")), bp.Start("signal", bp.Signal("s"))))
		n.Advance(90 * time.Minute)
		first := n.All("p")[0]
		n.WantVariables(first.Key, `{"scheduledAt":"2026-03-02T10:00:00Z"}`)
		Equal(t, Must(n.Schedules(ctx, mortise.ScheduleFilter{}, mortise.Paging{}))(t).Items, []mortise.Schedule{
			{Process: "once", Element: "date", Next: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), Missed: "once", Overlap: "allow", ETag: `"model-model"`},
			{Process: "p", Element: "timer", Cycle: hourly, Next: at(11, 0), Last: at(10, 0), Missed: "once", Overlap: "allow", ETag: `"model-model"`,
				LastRun: mortise.ScheduleRun{ScheduledAt: at(10, 0), Instance: first.Key}},
		})

		OK(t, n.PauseSchedule(ctx, "p", "timer"))
		n.Advance(time.Hour)
		n.Models(working("0,30 * * * *", "schedule.missed", "each"))
		n.Advance(45 * time.Minute)
		Equal(t, scheduleOfP(n).Paused && scheduleOfP(n).Next.IsZero(), true)
		run := Must(n.TriggerSchedule(ctx, "p", "timer"))(t)
		Equal(t, run, mortise.ScheduleRun{ScheduledAt: at(12, 15), Instance: n.All("p")[1].Key})
		OK(t, n.ResumeSchedule(ctx, "p", "timer"))
		n.Advance(30 * time.Minute)
		wantOccurrences(n, "10:00 12:15 12:30")
		wantBackfill(n, at(11, 0), at(23, 0), 3)

		Refused(t, n.As("other").PauseSchedule(ctx, "p", "timer"), mortise.ErrNotFound)
		Refused(t, n.PauseSchedule(ctx, "once", "signal"), mortise.ErrNotFound)
		retractP(n)
		Refused(t, Err(n.TriggerSchedule(ctx, "p", "timer")), mortise.ErrNotFound)
		Equal(t, len(Must(n.Schedules(ctx, mortise.ScheduleFilter{Process: "p"}, mortise.Paging{}))(t).Items), 0)
	})
}

func TestMissedOccurrences(t *testing.T) {
	// misses has the engine down from 09:00 to 12:30.
	misses := func(policy, runs string, left int) func(*Node) {
		return func(n *Node) {
			n.Models(working(hourly, "schedule.missed", policy))
			sleepThrough(n, 210*time.Minute)
			n.Advance(time.Hour)
			wantOccurrences(n, runs)
			wantBackfill(n, at(10, 0), at(13, 0), left)
		}
	}
	eachCase(t, map[string]func(*Node){
		"default": misses("", "12:00 13:00", 2),
		"each":    misses("each", "10:00 11:00 12:00 13:00", 0),
		"none":    misses("none", "13:00", 3),
		"none, but only just late": func(n *Node) {
			n.Models(working(hourly, "schedule.missed", "none"))
			sleepThrough(n, 2*time.Hour+30*time.Second)
			wantOccurrences(n, "11:00")
		},
		"each, and changed meanwhile": func(n *Node) {
			n.Models(working(hourly, "schedule.missed", "each"))
			sleepThrough(n, 150*time.Minute)
			n.Models(working("45 * * * *"))
			n.Advance(30 * time.Minute)
			wantOccurrences(n, "10:00 11:00 11:45")
		},
		"once, and changed meanwhile": func(n *Node) {
			n.Models(working(hourly))
			sleepThrough(n, 90*time.Minute)
			n.Models(working("45 * * * *"))
			sleepThrough(n, 30*time.Minute)
			wantOccurrences(n, "10:45")
		},
	})
}

func TestOverlappingOccurrences(t *testing.T) {
	// overlaps lets the run of 10:00 last until 12:30, and ends one more at 13:30.
	overlaps := func(policy, before, after string, waiting int) func(*Node) {
		return func(n *Node) {
			n.Models(working(hourly, "schedule.overlap", policy))
			n.Advance(210 * time.Minute)
			wantOccurrences(n, before)
			OK(n.T, n.Cancel(n.T.Context(), n.All("p")[0].Key))
			n.Advance(time.Hour)
			wantOccurrences(n, after)
			Equal(n.T, scheduleOfP(n).Waiting, waiting)
		}
	}
	eachCase(t, map[string]func(*Node){
		"default": overlaps("", "10:00 11:00 12:00", "10:00 11:00 12:00 13:00", 0),
		"skip":    overlaps("skip", "10:00", "10:00 13:00", 0),
		"queue":   overlaps("queue", "10:00", "10:00 11:00", 2),
		"a pause keeps the queue": func(n *Node) {
			n.Models(working(hourly, "schedule.overlap", "queue"))
			n.Advance(2 * time.Hour)
			OK(n.T, n.PauseSchedule(n.T.Context(), "p", "timer"))
			n.Do("work", "{}")
			wantOccurrences(n, "10:00")
			OK(n.T, n.ResumeSchedule(n.T.Context(), "p", "timer"))
			wantOccurrences(n, "10:00 11:00")
		},
		"what was asked for takes turns": func(n *Node) {
			n.Models(working(hourly, "schedule.overlap", "skip"))
			wantBackfill(n, at(7, 0), at(8, 0), 2)
			wantOccurrences(n, "07:00")
			Refused(n.T, Err(n.TriggerSchedule(n.T.Context(), "p", "timer")), mortise.ErrConflict)
			n.Models(bp.Process("p", bp.Start("renamed", bp.Every(hourly), bp.Properties("schedule.overlap", "queue")), bp.Service("work"), bp.Flow("renamed", "work")))
			Equal(n.T, Must(n.TriggerSchedule(n.T.Context(), "p", "renamed"))(n.T).Instance, 0)
			for _, runs := range []string{"07:00 08:00", "07:00 08:00 09:00"} {
				n.Do("work", "{}")
				wantOccurrences(n, runs)
			}
		},
	})
}

func TestARunThatEndsWhileTheNextIsQueuedStillWakesIt(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(working(hourly, "schedule.overlap", "queue"))
		n.Advance(time.Hour)
		other := n.Node(engine.Manual)
		finish := n.Stall("instances", func() error { return Err(backfill(n, at(8, 0), at(8, 0))) })
		other.Do("work", "{}")
		OK(t, finish())
		wantOccurrences(n, "10:00 08:00")
	})
}

func TestAnOperatorsPolicyLastsUntilTheModelChangesIt(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		want := func(policies string) {
			t.Helper()
			s := scheduleOfP(n)
			Equal(t, fmt.Sprint(s.Missed, " ", s.Overlap), policies)
		}
		n.Models(working(hourly, "schedule.overlap", "queue"))
		n.Advance(2 * time.Hour)
		OK(t, n.SetSchedulePolicy(ctx, "p", "timer", mortise.SchedulePolicy{Missed: mortise.MissedNone, Overlap: mortise.OverlapAllow}))
		wantOccurrences(n, "10:00 11:00")
		n.Models(working("@daily", "schedule.overlap", "queue"))
		want("none allow")
		n.Models(working("@daily", "schedule.overlap", "skip"))
		want("none skip")
		OK(t, n.SetSchedulePolicy(ctx, "p", "timer", mortise.SchedulePolicy{}))
		want("once skip")

		seen, each := scheduleOfP(n).ETag, mortise.SchedulePolicy{Missed: mortise.MissedEach}
		OK(t, n.CompareAndSwapSchedulePolicy(ctx, "p", "timer", seen, each))
		Equal(t, scheduleOfP(n).ETag, `"each-model"`)
		Refused(t, n.CompareAndSwapSchedulePolicy(ctx, "p", "timer", seen, mortise.SchedulePolicy{}), mortise.ErrPreconditionFailed)
		Refused(t, n.CompareAndSwapSchedulePolicy(ctx, "p", "timer", "", mortise.SchedulePolicy{}), mortise.ErrPreconditionRequired)
		want("each skip")

		Refused(t, n.SetSchedulePolicy(ctx, "p", "timer", mortise.SchedulePolicy{Missed: "all"}), mortise.ErrInvalidRequest)
		for _, model := range [][]byte{
			working(hourly, "schedule.missed", "all"), working(hourly, "schedule.overlaps", "skip"),
			bp.Line("p", bp.Catch("wait", bp.After("PT1H"), bp.Properties("schedule.missed", "each"))),
		} {
			Refused(t, Err(n.Deploy(ctx, mortise.Document{Data: model})), mortise.ErrModelInvalid)
		}
	})
}

func TestABackfillRunsEachOccurrenceOnce(t *testing.T) {
	eachCase(t, map[string]func(*Node){
		"beside the timer": func(n *Node) {
			n.Models(working(hourly))
			n.Advance(time.Hour)
			sleepThrough(n, 2*time.Hour)
			wantBackfill(n, at(8, 0), at(8, 0), 1)
			wantBackfill(n, at(7, 0), at(20, 0), 4)
			n.Advance(time.Hour)
			wantOccurrences(n, "10:00 08:00 07:00 09:00 11:00 12:00 13:00")
		},
		"after a rename and a change": func(n *Node) {
			n.Models(bp.Process("p", bp.Start("former", bp.Every(hourly))))
			n.Advance(2 * time.Hour)
			n.Models(working("0,30 * * * *"))
			wantBackfill(n, at(9, 30), at(11, 0), 1) // the hourly runs have covered 10:00 to 11:00
		},
		"within a start and a count": func(n *Node) {
			n.Models(working("R3/2026-03-02T05:00:00Z/PT1H"))
			wantOccurrences(n, "07:00")
			wantBackfill(n, at(0, 0), at(9, 0), 2)
			wantOccurrences(n, "07:00 05:00 06:00")
		},
		"to a fraction of a millisecond": func(n *Node) {
			sleepThrough(n, 1500*time.Microsecond)
			n.Models(working("R/PT1H", "schedule.missed", "none"))
			sleepThrough(n, 150*time.Minute)
			second := at(11, 0).Add(time.Millisecond)
			wantBackfill(n, second, second, 1)
			wantBackfill(n, at(0, 0), at(12, 0), 1)
			Equal(n.T, scheduledAts(n), []time.Time{second, second.Add(-time.Hour)})
		},
		"again after it was cleared": func(n *Node) {
			n.Models(working(hourly, "schedule.overlap", "queue"))
			wantBackfill(n, at(5, 0), at(8, 0), 4)
			OK(n.T, n.ClearSchedule(n.T.Context(), "p", "timer"))
			n.Do("work", "{}")
			wantOccurrences(n, "05:00")
			wantBackfill(n, at(5, 0), at(8, 0), 3)
		},
		"none that the first release may have run": func(n *Node) {
			n.Models(working(hourly))
			n.Advance(time.Hour)
			keepOnlyFormat1(n)
			Equal(n.T, scheduleOfP(n).Next, at(11, 0))
			sleepThrough(n, 2*time.Hour)
			wantOccurrences(n, "10:00 12:00")
			wantBackfill(n, at(0, 0), at(12, 0), 1)
			wantOccurrences(n, "10:00 12:00 11:00")
		},
		"or none at all": func(n *Node) {
			n.Models(working("* * * * * *"))
			Refused(n.T, Err(backfill(n, at(8, 0), at(7, 0))), mortise.ErrInvalidRequest)
			Refused(n.T, Err(backfill(n, time.Time{}, at(7, 0))), mortise.ErrInvalidRequest)
			Refused(n.T, Err(backfill(n, at(10, 0), at(11, 0))), mortise.ErrInvalidRequest)
			Refused(n.T, Err(backfill(n, time.Unix(0, 0), at(9, 0))), mortise.ErrLimitExceeded)
			Equal(n.T, Must(n.BackfillSchedule(n.T.Context(), "p", "timer", mortise.Backfill{From: at(8, 0), To: at(9, 0), DryRun: true}))(n.T), 3601)
			wantOccurrences(n, "")
			Equal(n.T, scheduleOfP(n).Waiting, 0)
		},
	})
}

func TestABackfillRepeatsNothingThatRetentionHasDeleted(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: time.Minute}))
		n.Models(scheduled(1, bp.Every(hourly)))
		wantBackfill(n, at(8, 0), at(9, 0), 2)
		n.Advance(90 * time.Minute)
		OK(t, n.Engine.Core.Sweep(t.Context()))
		wantOccurrences(n, "")
		wantBackfill(n, at(7, 0), at(10, 0), 1)
		wantOccurrences(n, "07:00")
	})
}

func TestALargeBackfillGoesInSlicesAndOutlastsItsNode(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(scheduled(1, bp.Every("* * * * *")))
		wantBackfill(n, at(7, 0), at(8, 39), 100)
		Equal(t, len(n.All("p")), 32)
		n.Kill()
		other := n.Node(engine.Manual)
		other.Models(scheduled(2, bp.Every("@daily")))
		Equal(t, scheduleOfP(other).Waiting, 68)
		other.Advance(0)
		for i, got := range slices.SortedFunc(slices.Values(scheduledAts(other)), time.Time.Compare) {
			Equal(t, got, at(7, i))
		}
		Equal(t, len(other.All("p")), 100)
	})
}

func TestABackfillThatIsOvertakenRepeatsNothing(t *testing.T) {
	overtakenBy := func(runs int, overtake func(other *Node)) func(*Node) {
		return func(n *Node) {
			n.Models(working(hourly))
			sleepThrough(n, time.Hour)
			other := n.Node(engine.Manual)
			added := 0
			finish := n.Stall("triggers", func() (err error) { added, err = backfill(n, at(9, 0), at(10, 0)); return err })
			overtake(other)
			OK(n.T, finish())
			Equal(n.T, added, runs)
			n.Advance(0)
			Equal(n.T, slices.SortedFunc(slices.Values(scheduledAts(n)), time.Time.Compare), []time.Time{at(9, 0), at(10, 0)})
		}
	}
	// Each case has a cluster of its own. The pause that ends one in eachCase would make the next decide again.
	for name, run := range map[string]func(*Node){
		"a backfill": overtakenBy(0, func(other *Node) { wantBackfill(other, at(9, 0), at(10, 0), 2) }),
		"the timer":  overtakenBy(1, func(other *Node) { other.Advance(0) }),
		"a version":  overtakenBy(2, func(other *Node) { other.Models(scheduled(2, bp.Every(hourly))) }),
	} {
		t.Run(name, func(t *testing.T) { Each(t, func(_ *testing.T, n *Node) { run(n) }) })
	}
}

// Whatever happens to a schedule, a last backfill leaves each occurrence run exactly once.
func TestNoSequenceOfCommandsRepeatsOrLosesAnOccurrence(t *testing.T) {
	cases := map[string]func(*Node){}
	for seed := range uint64(4) {
		cases[fmt.Sprint("seed", seed)] = func(n *Node) {
			ctx, random := n.T.Context(), rand.New(rand.NewPCG(seed, 0))
			pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
			minutes := func(most int) time.Duration { return time.Duration(random.IntN(most)) * time.Minute }
			n.Models(working(hourly))
			for range 30 {
				switch now := n.Clock.Now(); random.IntN(9) {
				case 0:
					n.Advance(minutes(150))
				case 1:
					sleepThrough(n, minutes(250))
				case 2:
					from := at(0, 0).Add(minutes(int(now.Sub(at(0, 0)).Minutes())))
					Must(backfill(n, from, from.Add(minutes(300))))(n.T)
				case 3:
					OK(n.T, n.PauseSchedule(ctx, "p", "timer"))
				case 4:
					OK(n.T, n.ResumeSchedule(ctx, "p", "timer"))
				case 5:
					OK(n.T, n.ClearSchedule(ctx, "p", "timer"))
				case 6:
					n.Models(working(pick(hourly, "@hourly"), "schedule.missed", pick("once", "each", "none"), "schedule.overlap", pick("allow", "skip", "queue")))
				default:
					for _, job := range n.Offered("work") {
						OK(n.T, n.CompleteJob(ctx, job.Key, nil))
					}
				}
			}
			OK(n.T, n.ResumeSchedule(ctx, "p", "timer"))
			OK(n.T, n.SetSchedulePolicy(ctx, "p", "timer", mortise.SchedulePolicy{Overlap: mortise.OverlapAllow}))
			n.Advance(0)
			Must(backfill(n, at(0, 0), n.Clock.Now()))(n.T)
			n.Advance(0)
			var want []time.Time
			for hour := at(0, 0); !hour.After(n.Clock.Now()); hour = hour.Add(time.Hour) {
				want = append(want, hour)
			}
			Equal(n.T, slices.SortedFunc(slices.Values(scheduledAts(n)), time.Time.Compare), want)
		}
	}
	eachCase(t, cases)
}
