package control_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

var wide = testdb.Size(1200, 20_000)

// smallCommit is more records than a slice writes, and fewer than a wide instance has jobs.
const smallCommit = 600

func wideModel(task string) []byte {
	return bp.Line("p", bp.Job(task, "work", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", wide))))
}

// beginWide starts an instance with that many jobs, and leases the oldest.
func beginWide(n *Node) (mortise.Key, []mortise.Job) {
	n.Models(wideModel("old"), bp.Line("quiet", bp.Job("other", "work")))
	key := n.Begin("p", "")
	n.Advance(0)
	return key, Must(n.ActivateJobs(n.T.Context(), mortise.JobRequest{Type: "work", Max: 300, Lease: time.Hour}))(n.T)
}

// whileCompleting makes a call on a node that then dies. Each of the first four times that it
// reads the instance, another node completes a job, and so makes it start again.
func whileCompleting(n *Node, jobs []mortise.Job, call func(*Node) error) Traffic {
	caller, left := n.Node(engine.Manual), jobs[:4]
	defer caller.Kill()
	defer caller.AfterEachRead("instances", func() {
		if len(left) > 0 {
			OK(n.T, n.CompleteJob(n.T.Context(), left[0].Key, nil))
			left = left[1:]
		}
	})()
	began := time.Now()
	traffic := caller.Measure(func() { OK(n.T, call(caller)) })
	n.T.Logf("the call took %v, with %+v", time.Since(began), traffic)
	wantSmallCommits(n, traffic)
	return traffic
}

func wantSmallCommits(n *Node, traffic Traffic) {
	n.T.Helper()
	if traffic.LargestCommit > smallCommit {
		n.T.Errorf("one commit wrote %d records", traffic.LargestCommit)
	}
}

func finishInSlices(n *Node) {
	n.T.Helper()
	wantSmallCommits(n, n.Measure(func() { n.Advance(0) }))
}

// leaseAll returns how many jobs workers can have.
func leaseAll(n *Node) (count int) {
	for jobs := n.Offered("work"); len(jobs) > 0; jobs = n.Offered("work") {
		count += len(jobs)
	}
	return count
}

func TestALargeInstanceIsSuspendedAndResumedInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key, leased := beginWide(n)
		quiet := n.Begin("quiet", "")
		// This activation has read jobs whose records the suspension's own commit leaves alone.
		worker := n.Node(engine.Manual)
		var got []mortise.Job
		activated := worker.Stall("instances", func() (err error) {
			got, err = worker.ActivateJobs(t.Context(), mortise.JobRequest{Type: "work", Max: 5})
			return err
		})
		OK(t, n.Suspend(t.Context(), key))
		OK(t, activated())
		if len(got) != 1 || got[0].Instance != quiet {
			t.Fatalf("a worker got %d jobs, and only the other instance's is on offer", len(got))
		}
		OK(t, n.Unsuspend(t.Context(), key))

		whileCompleting(n, leased, func(n *Node) error { return n.Suspend(t.Context(), key) })
		Equal(t, leaseAll(n), 0)
		finishInSlices(n)
		Equal(t, n.Rows(engine.Kinds(), "suspensions"), 0)
		Equal(t, leaseAll(n), 0)

		whileCompleting(n, leased[4:], func(n *Node) error { return n.Unsuspend(t.Context(), key) })
		finishInSlices(n)
		Equal(t, leaseAll(n), wide-len(leased))
	})
}

func TestTheTimersOfALargeInstanceWaitForItsResume(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Sub("each", bp.ForEach("for i in 1..150 return i"), bp.Start("in"), bp.Catch("timer", bp.After("PT1H")), bp.Flow("in", "timer"))))
		key := n.Begin("p", "")
		n.Advance(0)
		n.Clock.Set(n.Clock.Now().Add(2 * time.Hour))
		OK(t, n.Suspend(t.Context(), key))
		n.Advance(0)
		Equal(t, n.Completions(key, "timer"), 0)
		OK(t, n.Unsuspend(t.Context(), key))
		n.Advance(0)
		n.WantState(key, mortise.Completed)
		n.WantNothingLeft()
	})
}

func TestANewMessageDoesNotOvertakeABufferedOneWhileALargeInstanceResumes(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Service("many", bp.ForEach("for i in 1..200 return i")), bp.Service("before"),
			bp.Catch("one", bp.Message("m", `"k"`)), bp.Script("note", "first", "n"), bp.Catch("two", bp.Message("m", `"k"`)),
			bp.Flow("start", "many"), bp.Flow("start", "before", "one", "note", "two")))
		key := n.Begin("p", "")
		n.Advance(0)
		job := n.Job("before")
		n.Send("m", "k", time.Hour, `{"n":1}`)
		OK(t, n.Suspend(t.Context(), key))
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		n.Advance(0)
		Equal(t, n.Rows(engine.Kinds(), "subscriptions"), 1)
		OK(t, n.Unsuspend(t.Context(), key))
		n.Send("m", "k", 0, `{"n":2}`)
		n.Advance(0)
		n.WantVariables(key, `{"first":1,"n":2}`)
	})
}

func TestALargeInstanceIsMigratedInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key, leased := beginWide(n)
		n.Models(wideModel("new"))
		refused := n.Measure(func() { Refused(t, n.Migrate(t.Context(), key, mortise.Migration{}), mortise.ErrInvalidRequest) })
		Equal(t, refused.BytesWritten, 0)

		plan := mortise.Migration{Mapping: map[string]string{"old": "new"}}
		whileCompleting(n, leased, func(n *Node) error { return n.Migrate(t.Context(), key, plan) })
		OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
		Equal(t, n.Get(key).ActiveCounts, map[string]int{"new": wide - 4})
		job := n.Offered("work")[499]
		Equal(t, fmt.Sprint(job.Element, job.Version), "new2")
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))

		old := mortise.JobFilter{Element: "old"}
		Equal(t, len(Must(n.Jobs(t.Context(), old, mortise.Paging{}))(t).Items), 50)
		OK(t, n.Suspend(t.Context(), key)) // which does not stop the slices
		finishInSlices(n)
		Equal(t, len(Must(n.Jobs(t.Context(), old, mortise.Paging{}))(t).Items), 0)
		Equal(t, Must(n.ElementCounts(t.Context(), "p", 2))(t).Waiting, map[string]int64{"new": 1})
		OK(t, n.Cancel(t.Context(), key))
		n.Advance(0)
		n.WantState(key, mortise.Canceled)
		n.WantNothingLeft()
	})
}

func TestNoJobOfALargeInstanceIsHandedOutOnceItIsEnded(t *testing.T) {
	for name, end := range map[string]func(*Node, mortise.Key) error{
		"cancel": func(n *Node, key mortise.Key) error { return n.Cancel(n.T.Context(), key) },
		"modify": func(n *Node, key mortise.Key) error {
			return n.Modify(n.T.Context(), key, mortise.Modification{EndElements: []string{"old"}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				key, leased := beginWide(n)
				quiet := n.Begin("quiet", "")
				whileCompleting(n, leased, func(n *Node) error { return end(n, key) })
				job := n.Job("work")
				Equal(t, job.Instance, quiet)
				OK(t, n.CompleteJob(t.Context(), job.Key, nil))
				n.Advance(0)
				n.WantState(key, mortise.Canceled)
				n.WantNothingLeft()
			})
		})
	}
}
