package jobs_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/fault"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// onSQLite is for what a node decides in its memory.
func onSQLite(t *testing.T) *Node {
	return NewCluster(t, "sqlite:"+filepath.Join(t.TempDir(), "mortise.db")).Node(engine.Manual)
}

func codesOf(r mortise.ReportedJobs) (codes []mortise.Code) {
	for _, err := range r.Errors {
		if err == nil {
			codes = append(codes, "")
		} else {
			codes = append(codes, fault.CodeOf(err))
		}
	}
	return codes
}

func instancesOf(jobs []mortise.Job) (keys []mortise.Key) {
	for _, job := range jobs {
		keys = append(keys, job.Instance)
	}
	return keys
}

// report completes jobs, and returns the names of the next.
func (q *queue) report(ctx context.Context, names string, most int) string {
	q.T.Helper()
	var reports []mortise.JobReport
	for name := range strings.FieldsSeq(names) {
		reports = append(reports, mortise.JobReport{Job: q.leases[name].Key})
	}
	got := Must(q.ReportJobs(ctx, reports, mortise.NextJobs{Type: "a", Max: most}))(q.T)
	Equal(q.T, got.Errors, make([]error, len(reports)))
	var next []string
	for _, job := range got.Next {
		q.leases[nameOf(job)], next = job, append(next, nameOf(job))
	}
	return strings.Join(next, " ")
}

func TestEachReportSucceedsOrFailsAlone(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.As("other")
		other.Models(bp.Line("p", bp.Service("a")))
		other.Begin("p", "")
		foreign := other.Job("a")
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("done stale bad failed thrown both twice")
		q.take(100)
		q.done("stale")
		key := func(name string) mortise.Key { return q.leases[name].Key }
		got := Must(n.ReportJobs(t.Context(), []mortise.JobReport{
			{Job: key("done"), Result: map[string]int{"priority": 7}}, {Job: key("stale")}, {Job: key("bad"), Result: 7},
			{Job: key("failed"), Failure: &mortise.JobFailure{Message: "no bank", Retries: new(0)}}, {Job: key("thrown"), Error: &mortise.BPMNError{Code: "declined"}},
			{Job: key("both"), Result: struct{}{}, Error: &mortise.BPMNError{Code: "declined"}}, {Job: foreign.Key}, {},
			{Job: key("twice")}, {Job: key("twice")},
		}))(t)
		codes := codesOf(got)
		slices.Sort(codes[8:])
		invalid, gone := mortise.ErrInvalidRequest, mortise.ErrNotFound
		Equal(t, codes, []mortise.Code{"", gone, invalid, "", "", invalid, gone, invalid, "", gone})
		n.WantVariables(q.instances["done"], `{"customer":"d","name":"done","priority":7}`)
		Equal(t, n.Completions(q.instances["twice"], "a"), 1)
		Equal(t, n.Get(q.instances["failed"]).Incidents[0].Message, "no bank")
		Equal(t, len(n.Get(q.instances["thrown"]).Incidents), 1)
		n.WantActive(q.instances["bad"], "a")
		n.WantActive(q.instances["both"], "a")
		other.WantActive(foreign.Instance, "a")
	})
}

func TestNextJobsKeepTheOrderAndTheLimits(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, q := t.Context(), newQueue(n, mortise.JobTypeSettings{})
		q.add("a1 a2 a3! a4")
		Equal(t, q.report(ctx, "", 1), "a3!")
		Equal(t, q.report(ctx, "a3!", 2), "a1 a2")

		q.set(mortise.JobTypeSettings{Concurrency: 2})
		q.add("a5")
		Equal(t, q.report(ctx, "a1", 9), "a4") // by the permit that this call has freed
		Equal(t, q.report(ctx, "a2 a4", 9), "a5")

		q.set(perKey(1))
		q.add("a6 a7")
		Equal(t, q.report(ctx, "", 9), "")
		Equal(t, q.report(ctx, "a5", 9), "a6")

		OK(t, n.Pause(ctx, "", ""))
		Equal(t, q.report(ctx, "a6", 9), "")
		OK(t, n.Resume(ctx))
		Equal(t, q.report(ctx, "", 9), "a7")

		q.add("b1")
		n.Engine.Drain(ctx)
		Equal(t, q.report(ctx, "a7", 9), "")
		n.WantState(q.instances["a7"], mortise.Completed)
	})
}

func TestARepeatedReportDoesNothingTwice(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q, once := newQueue(n, mortise.JobTypeSettings{}), mortise.WithIdempotencyKey(t.Context(), "k")
		q.add("a1 a2 a3 a4 a5")
		q.take(2)
		Equal(t, q.report(once, "a1 a2", 2), "a3 a4")
		Equal(t, q.report(once, "a1 a2", 2), "a3 a4")
		Refused(t, Err(n.ReportJobs(once, []mortise.JobReport{{Job: q.leases["a3"].Key}})), mortise.ErrInvalidRequest)
		n.WantActive(q.instances["a3"], "a")
		q.want("a5")
	})
}

// twoTasks starts instances that go from "first" to "a", and returns reports for their first jobs.
func twoTasks(n *Node, count int) (reports []mortise.JobReport, instances []mortise.Key) {
	n.Models(bp.Line("two", bp.Service("first"), bp.Service("a")))
	for range count {
		instances = append(instances, n.Begin("two", ""))
		reports = append(reports, mortise.JobReport{Job: n.Job("first").Key})
	}
	return reports, instances
}

func TestANewJobGoesIntoTheAnswerInPlaceOfTheWorkersOwnPoll(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		reports, instances := twoTasks(n, 5)
		next := func(worker string, reports ...mortise.JobReport) []mortise.Job {
			return Must(n.ReportJobs(t.Context(), reports, mortise.NextJobs{Type: "a", Worker: worker, Lease: time.Hour, OnlyNew: true}))(t).Next
		}
		stored, finish := stalledPoll(t.Context(), n)
		got := next("w", reports[0])
		Equal(t, instancesOf(got), instances[:1])
		Equal(t, fmt.Sprint(got[0].Worker, got[0].Activation, got[0].Deadline.Sub(got[0].Started)), "w1 1h0m0s")
		Equal(t, len(next("another", reports[1])), 0) // it is the poll's turn
		Equal(t, len(next("w", reports[2:4]...)), 1)  // and the poll gets the one for which the answer has no room
		polled := finish()
		Equal(t, len(polled), 3)
		Equal(t, polled[:2], []mortise.Key{stored, instances[1]})
		// Without a poll that has found the queue empty, an older job might be waiting.
		Equal(t, len(next("w", reports[4])), 0)
		Equal(t, n.Job("a").Instance, instances[4])
	})
}

func TestAWorkerThatGetsJobsInItsAnswersTakesTurnsWithOtherPolls(t *testing.T) {
	n := onSQLite(t)
	reports, instances := twoTasks(n, 2)
	// The second poll stands still at a job that was not due for the first.
	n.Models(bp.Line("p", bp.Service("a")))
	delayed := n.Begin("p", "")
	OK(t, n.ReleaseJob(t.Context(), n.Job("a").Key, 1, time.Second))
	_, finish := stalledPoll(t.Context(), n)
	n.Clock.Set(n.Clock.Now().Add(time.Second))
	var other []mortise.Job
	finishOther := n.Stall("instances", func() (err error) {
		other, err = n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Max: 2, Wait: time.Hour, Worker: "other"})
		return err
	})
	next := mortise.NextJobs{Type: "a", Worker: "w", OnlyNew: true}
	Equal(t, instancesOf(Must(n.ReportJobs(t.Context(), reports[:1], next))(t).Next), instances[:1])
	Equal(t, len(Must(n.ReportJobs(t.Context(), reports[1:], next))(t).Next), 0)
	OK(t, finishOther())
	Equal(t, instancesOf(other), []mortise.Key{delayed, instances[1]})
	finish()
}

// slowResult is a result that takes until it is closed.
type slowResult chan struct{}

func (s slowResult) MarshalJSON() ([]byte, error) {
	<-s
	return []byte("{}"), nil
}

func TestJobsDoNotWaitForASlowReport(t *testing.T) {
	n := onSQLite(t)
	reports, instances := twoTasks(n, 2)
	n.Models(bp.Line("stored", bp.Service("b")))
	stored := n.Begin("stored", "")
	_, finish := stalledPoll(t.Context(), n)
	slow, answer := make(slowResult), make(chan mortise.ReportedJobs, 1)
	reports[0].Result = slow
	go func() {
		got, _ := n.ReportJobs(t.Context(), reports, mortise.NextJobs{Type: "a", Worker: "w"}, mortise.NextJobs{Type: "b", Lease: 600 * time.Millisecond})
		answer <- got
	}()
	// The clock stands still, so a job that was leased and is free again was given back.
	for _, instance := range []mortise.Key{instances[1], stored} {
		for givenBack := false; !givenBack; {
			jobs := Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: instance}, mortise.Paging{}))(t).Items
			givenBack = len(jobs) == 1 && jobs[0].Type != "first" && jobs[0].Activation == 1 && jobs[0].Worker == "" && jobs[0].Deadline.IsZero()
		}
	}
	Equal(t, n.Job("b").Attempt, 1)
	close(slow)
	got := <-answer
	Equal(t, got.Errors, []error{nil, nil})
	Equal(t, len(got.Next), 0)
	finish()
}

func TestAReportThatIsRefusedDoesNothing(t *testing.T) {
	n := onSQLite(t)
	reports, instances := twoTasks(n, 1)
	Refused(t, Err(n.ReportJobs(t.Context(), slices.Repeat(reports, 101))), mortise.ErrLimitExceeded)
	Refused(t, Err(n.ReportJobs(t.Context(), reports, make([]mortise.NextJobs, 17)...)), mortise.ErrLimitExceeded)
	for _, next := range [][]mortise.NextJobs{{{Type: "a", Max: -1}}, {{Type: "a"}, {Type: "a"}}, {{Type: "a", OnlyNew: true}}} {
		Refused(t, Err(n.ReportJobs(t.Context(), reports, next...)), mortise.ErrInvalidRequest)
	}
	n.WantActive(instances[0], "first")
	Equal(t, len(Must(n.ReportJobs(t.Context(), slices.Repeat(reports, 100)))(t).Errors), 100)
	n.WantActive(instances[0], "a")
}
