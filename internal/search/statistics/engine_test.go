package statistics_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func statisticsOf(n *Node, process string, f mortise.StatisticsFilter) *mortise.Statistics {
	n.T.Helper()
	return Must(n.Statistics(n.T.Context(), process, f))(n.T)
}

// runs writes each element's counts and its total time.
func runs(s *mortise.Statistics) map[string]string {
	all := map[string]string{}
	for _, e := range s.Elements {
		all[e.Element] = fmt.Sprintf("%d activated, %d completed in %s", e.Activated, e.Completed, time.Duration(e.Duration.TotalMs)*time.Millisecond)
		for i, n := range []int64{e.Terminated, e.Compensated, e.Failures, e.Incidents} {
			if n > 0 {
				all[e.Element] += fmt.Sprintf(", %d %s", n, []string{"terminated", "compensated", "failures", "incidents"}[i])
			}
		}
	}
	return all
}

func undoable(id string) Part {
	return XML(`<boundaryEvent id="%s_done" attachedToRef="%[1]s"><compensateEventDefinition/></boundaryEvent>
		<scriptTask id="un%[1]s" isForCompensation="true"><extensionElements><zeebe:script expression="=1" resultVariable="undone"/></extensionElements></scriptTask>
		<association id="%[1]s_undo" sourceRef="%[1]s_done" targetRef="un%[1]s"/>`, id)
}

func trip() []byte {
	return Process("trip",
		Start("start"), Service("fly"), undoable("fly"), Service("stay", ForEach("[1, 2]")), undoable("stay"), Service("pay"), End("booked"),
		Boundary("declined", "pay", true, Error("declined")), Throw("undo", XML("<compensateEventDefinition/>")), End("undone"),
		Flow("start", "fly", "stay", "pay", "booked"), Flow("declined", "undo", "undone"))
}

// travel runs three trips from 09:00 on. The first is booked at 09:31, the second undone at 10:02,
// and the third canceled at 11:02. It calls between after each command.
func travel(n *Node, between func()) (keys []mortise.Key) {
	t, ctx := n.T, n.T.Context()
	toPayment := func() {
		keys = append(keys, n.Begin("trip", "{}"))
		between()
		n.Advance(time.Minute)
		n.Do("fly", "{}")
		for _, took := range []time.Duration{10 * time.Minute, 20 * time.Minute} {
			between()
			n.Advance(took)
			OK(t, n.CompleteJob(ctx, Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: "stay", Max: 1}))(t)[0].Key, nil))
		}
		between()
	}
	toPayment()
	n.Do("pay", "{}")
	toPayment()
	OK(t, n.ThrowError(ctx, n.Job("pay").Key, &mortise.BPMNError{Code: "declined"}))
	keys = append(keys, n.Begin("trip", "{}"))
	n.FailForGood("fly")
	between()
	n.Advance(time.Hour)
	OK(t, n.Cancel(ctx, keys[2]))
	return keys
}

func TestStatisticsCountWhatHappened(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		nine := n.Clock.Now()
		n.Models(trip())
		travel(n, func() {})
		all := statisticsOf(n, "trip", mortise.StatisticsFilter{})
		Equal(t, all.InstanceCounts, mortise.InstanceCounts{Started: 3, Completed: 2, Canceled: 1, Compensated: 1, Incidents: 1, Failures: 1})
		const took = 31 * 60_000
		one := mortise.Durations{Count: 1, MinMs: took, MedianMs: took, P95Ms: took, P99Ms: took, MaxMs: took, MeanMs: took, TotalMs: took}
		Equal(t, all.EndEvents, []mortise.EndEventStatistics{{Element: "booked", Completed: 1, Duration: one}, {Element: "undone", Completed: 1, Duration: one}})
		once := "1 activated, 1 completed in 0s"
		Equal(t, runs(all), map[string]string{
			"start": "3 activated, 3 completed in 0s",
			"fly":   "3 activated, 2 completed in 2m0s, 1 terminated, 1 compensated, 1 failures, 1 incidents",
			"stay":  "4 activated, 4 completed in 1h20m0s, 1 compensated",
			"pay":   "2 activated, 1 completed in 0s, 1 terminated",
			"unfly": once, "unstay": once, "declined": once, "undo": once, "undone": once, "booked": once,
		})
		Equal(t, all.Elements[0].Element, "stay")
		Equal(t, all.Flows, map[string]int64{"start_fly": 3, "fly_stay": 2, "stay_pay": 2, "pay_booked": 1, "declined_undo": 1, "undo_undone": 1})

		second := statisticsOf(n, "trip", mortise.StatisticsFilter{Since: nine.Add(90 * time.Minute), Until: nine.Add(100 * time.Minute)})
		Equal(t, []time.Time{second.Since, second.Until}, []time.Time{nine.Add(time.Hour), nine.Add(2 * time.Hour)})
		Equal(t, second.InstanceCounts, mortise.InstanceCounts{Started: 1, Completed: 1, Compensated: 1, Incidents: 1, Failures: 1})

		// In another tenant the projector reads after each command, and on two nodes in turn.
		other, nodes, turn := n.As("other"), []*Node{n, n.Node(engine.Manual)}, 0
		other.Models(trip())
		Equal(t, statisticsOf(other, "trip", mortise.StatisticsFilter{}).InstanceCounts, mortise.InstanceCounts{})
		travel(other, func() {
			turn++
			statisticsOf(nodes[turn%2].As("other"), "trip", mortise.StatisticsFilter{})
		})
		Equal(t, statisticsOf(other, "trip", mortise.StatisticsFilter{}), all)
		Equal(t, statisticsOf(n, "trip", mortise.StatisticsFilter{}), all)

		Refused(t, Err(n.Statistics(t.Context(), "trap", mortise.StatisticsFilter{})), mortise.ErrNotFound)
		Refused(t, Err(n.Statistics(t.Context(), "trip", mortise.StatisticsFilter{Version: 2})), mortise.ErrNotFound)
		Refused(t, Err(n.Statistics(t.Context(), "trip", mortise.StatisticsFilter{Since: nine, Until: nine})), mortise.ErrInvalidRequest)
	})
}

func rebuild(n *Node) (instances int) {
	for cursor := ""; ; {
		progress := Must(n.RebuildSearch(n.T.Context(), cursor))(n.T)
		instances, cursor = instances+progress.Instances, progress.Next
		if cursor == "" {
			return instances
		}
	}
}

func TestStatisticsOutliveARebuildAndTheirInstances(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		twin := n.As("twin")
		twin.Models(trip())
		travel(twin, func() {})
		want := statisticsOf(twin, "trip", mortise.StatisticsFilter{})

		n.Models(trip())
		keys := travel(n, func() {})
		OK(t, n.Erase(t.Context(), keys[1])) // before anything has read it
		Equal(t, statisticsOf(n, "trip", mortise.StatisticsFilter{}), want)
		Equal(t, rebuild(n), 2)
		Equal(t, statisticsOf(n, "trip", mortise.StatisticsFilter{}), want)
		Equal(t, rebuild(twin), 3)
		Equal(t, statisticsOf(twin, "trip", mortise.StatisticsFilter{}), want)

		OK(t, twin.SetRetention(t.Context(), "", mortise.RetentionPolicy{Instances: time.Hour}))
		twin.Advance(2 * time.Hour)
		OK(t, twin.Engine.Core.Sweep(t.Context()))
		Equal(t, len(twin.All("trip")), 0)
		Equal(t, statisticsOf(twin, "trip", mortise.StatisticsFilter{}), want)
	})
}

func TestEachVersionCountsWhatHappenedOnIt(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Line("p", Service("a")))
		key := n.Begin("p", "{}")
		n.Models(Line("p", Service("a"), Service("b")))
		n.Advance(time.Minute)
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.Do("a", "{}")
		n.Do("b", "{}")
		var got []string
		for _, v := range statisticsOf(n, "p", mortise.StatisticsFilter{}).Versions {
			got = append(got, fmt.Sprint(v.Version, v.InstanceCounts, v.Duration.MaxMs, " ", runs(statisticsOf(n, "p", mortise.StatisticsFilter{Version: v.Version}))["a"]))
		}
		Equal(t, got, []string{"2 {0 1 0 0 0 0} 60000 0 activated, 1 completed in 1m0s", "1 {1 0 0 0 0 0} 0 1 activated, 0 completed in 0s"})
	})
}

func TestOverviewSaysWhatNeedsAttention(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		nine, due := n.Clock.Now(), XML(`<zeebe:taskSchedule dueDate="=now() + duration(within)"/>`)
		n.Models(Line("mail", Service("send")), Line("review", User("check", due)), Line("chore", User("tidy")))
		// "spread" has the most incidents, but each of its causes has only one.
		var branches []Part
		for i := range 12 {
			branches = append(branches, Service(fmt.Sprint("s", i)), Flow("fork", fmt.Sprint("s", i)))
		}
		n.Models(Process("spread", append(branches, Start("start"), Parallel("fork"), Flow("start", "fork"))...))
		n.Begin("spread", "{}")
		for i := range 12 {
			n.FailForGood(fmt.Sprint("s", i))
		}
		var newest mortise.Key
		for range 2 {
			newest = n.Begin("mail", "{}")
			n.FailForGood("send")
			n.Advance(time.Hour)
		}
		n.Begin("review", `{"within": "PT1M"}`)
		n.Begin("review", `{"within": "PT1H"}`)
		n.Begin("chore", "{}")
		n.Advance(2 * time.Minute)

		o := Must(n.Overview(t.Context(), mortise.OverviewFilter{}))(t)
		Equal(t, fmt.Sprint(o.Started, o.Incidents, o.OpenIncidents, len(o.Causes), o.OverdueTasks, len(o.Points), o.Step), "6 14 14 10 1 24hour")
		Equal(t, []int64{o.Causes[0].Count, int64(o.Causes[0].Newest.Instance), o.Causes[1].Count}, []int64{2, int64(newest), 1})
		Equal(t, o.Points[21], mortise.OverviewPoint{Time: nine, InstanceCounts: mortise.InstanceCounts{Started: 2, Incidents: 13, Failures: 13}})
		Equal(t, o.Processes[1], mortise.ProcessCounts{Process: "review", InstanceCounts: mortise.InstanceCounts{Started: 2}})

		// The lists of the incidents that were raised in an hour add up to its count.
		OK(t, n.ResolveIncident(t.Context(), o.Causes[1].Newest.Key))
		for hour, want := range map[int][2]int{20: {0, 0}, 21: {12, 1}, 22: {1, 0}} {
			for i, state := range []mortise.IncidentState{mortise.IncidentOpen, mortise.IncidentResolved} {
				raised := mortise.IncidentFilter{State: state, Since: o.Points[hour].Time, Until: o.Points[hour+1].Time}
				Equal(t, len(Must(n.Incidents(t.Context(), raised, mortise.Paging{}))(t).Items), want[i])
			}
		}

		o = Must(n.Overview(t.Context(), mortise.OverviewFilter{Process: "mail", Since: nine.Add(time.Hour), Step: mortise.ByDay}))(t)
		Equal(t, fmt.Sprint(o.Started, o.OpenIncidents, len(o.Causes), o.OverdueTasks, len(o.Points)), "1 2 1 0 1")
		o = Must(n.As("other").Overview(t.Context(), mortise.OverviewFilter{}))(t)
		Equal(t, fmt.Sprint(o.Started, o.OpenIncidents, len(o.Causes), o.OverdueTasks), "0 0 0 0")
		Refused(t, Err(n.Overview(t.Context(), mortise.OverviewFilter{Step: "week"})), mortise.ErrInvalidRequest)
	})
}

func TestAnInstanceIsCompensatedOnceHoweverManyHandlersRun(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		compensation := XML("<compensateEventDefinition/>")
		undoneBy := func(id, handler string) Part {
			return XML(`<boundaryEvent id="%s_done" attachedToRef="%[1]s"><compensateEventDefinition/></boundaryEvent><association id="%[1]s_undo" sourceRef="%[1]s_done" targetRef="%s"/>`, id, handler)
		}
		handler := func(id string, content ...Part) Part {
			return Element("serviceTask", id, `isForCompensation="true"`, append(content, XML(`<zeebe:taskDefinition type="undo"/>`))...)
		}
		n.Models(Process("p",
			Start("start"), Script("a", "x", "1"), Script("b", "x", "1"), Script("c", "x", "1"),
			Sub("sub", Start("in"), End("out"), Flow("in", "out"),
				Element("subProcess", "inside", `triggeredByEvent="true"`, Start("asked", compensation), Job("clean", "undo"), Flow("asked", "clean"))),
			undoneBy("a", "shared"), undoneBy("b", "shared"), handler("shared"), undoneBy("c", "repeated"), handler("repeated", ForEach("[1, 2, 3]")),
			Throw("undo", compensation), Flow("start", "a", "b", "c", "sub", "undo")))
		key := n.Begin("p", "{}")
		for n.Get(key).State == mortise.Active {
			Equal(t, statisticsOf(n, "p", mortise.StatisticsFilter{}).Compensated, 1)
			OK(t, n.CompleteJob(t.Context(), Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "undo", Max: 1}))(t)[0].Key, nil))
		}
		s, undone := statisticsOf(n, "p", mortise.StatisticsFilter{}), map[string]int64{}
		for _, e := range s.Elements {
			if e.Compensated > 0 {
				undone[e.Element] = e.Compensated
			}
		}
		Equal(t, undone, map[string]int64{"c": 1, "sub": 1})
		Equal(t, s.InstanceCounts, mortise.InstanceCounts{Started: 1, Completed: 1, Compensated: 1})
		Equal(t, s.EndEvents[0].Element, "") // it has none
	})
}
