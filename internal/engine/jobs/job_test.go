package jobs_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func TestFirstCompletionWins(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key, other := n.Begin("p", ""), n.Node(engine.Manual)
		job := n.Job("a")
		OK(t, other.CompleteJob(t.Context(), job.Key, mortise.Variables(`{"by":"first"}`)))
		// This node still has the instance in its cache, with the job open.
		Refused(t, n.CompleteJob(t.Context(), job.Key, mortise.Variables(`{"by":"second"}`)), mortise.ErrNotFound)
		n.WantVariables(key, `{"by":"first"}`)
		Equal(t, n.Completions(key, "a"), 1)
	})
}

func TestJobIsLeasedToOneWorker(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		n.Begin("p", "")
		other := n.Node(engine.Manual)
		var second []mortise.Job
		late := other.Stall("jobs", func() (err error) {
			second, err = other.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a"})
			return err
		})
		n.Job("a")
		OK(t, late())
		Equal(t, len(second), 0)
	})
}

func TestLeaseRunsOutWithoutSpendingATry(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key, ctx := n.Begin("p", ""), t.Context()
		former := n.Job("a")
		n.Advance(20 * time.Second)
		OK(t, n.RenewLease(ctx, former.Key, former.Activation, 30*time.Second))
		n.Advance(30*time.Second - time.Millisecond)
		Equal(t, len(n.Offered("a")), 0)
		n.Advance(time.Millisecond)

		OK(t, n.FailJob(ctx, former.Key, mortise.JobFailure{}))
		holder := n.Job("a")
		OK(t, n.FailJob(ctx, former.Key, mortise.JobFailure{Activation: former.Activation}))
		Refused(t, n.RenewLease(ctx, former.Key, former.Activation, time.Minute), mortise.ErrConflict)
		Equal(t, holder.Retries, 3)
		Equal(t, len(n.Offered("a")), 0)

		OK(t, n.CompleteJob(ctx, former.Key, nil))
		n.WantState(key, mortise.Completed)
	})
}

func TestFailuresBackOffAndEndInAnIncident(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", "")
		for retries := 3; retries > 0; retries-- {
			job := n.Job("a")
			Equal(t, job.Retries, retries)
			OK(t, n.FailJob(t.Context(), job.Key, mortise.JobFailure{Message: "no\x00 luck", Backoff: time.Minute}))
			Equal(t, len(n.Offered("a")), 0)
			n.Advance(time.Minute)
		}
		incident := n.WantIncident(key, "job-failed")
		Equal(t, incident.Message, "no\uFFFD luck")
		Equal(t, len(n.Offered("a")), 0)

		OK(t, n.SetVariables(t.Context(), key, map[string]bool{"mended": true}))
		OK(t, n.ResolveIncident(t.Context(), incident.Key))
		job := n.Job("a")
		Equal(t, fmt.Sprint(job.Retries, job.Variables), `1 {"mended":true}`)
	})
}

func TestLongPollWakesForAJobFromAnotherNode(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		other := n.Node(engine.Manual)
		var got []mortise.Job
		poll := other.Stall("jobs", func() (err error) {
			got, err = other.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Hour})
			return err
		})
		n.Begin("p", "")
		OK(t, poll())
		Equal(t, len(got), 1)
	})
}

func TestHandlerSteersItsJob(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Service("a"), bp.End("end"), bp.Boundary("caught", "a", true, bp.Error("declined")),
			bp.User("repair"), bp.Flow("start", "a", "end"), bp.Flow("caught", "repair")))
		Must(mortise.Handle(n.Engine, "a", func(ctx context.Context, in struct{ Do string }) (any, error) {
			job := mortise.JobFrom(ctx)
			first := job.Activation == 1
			switch {
			case in.Do == "throw":
				return nil, fmt.Errorf("wrapped: %w", mortise.Throw("declined", ""))
			case in.Do == "panic":
				panic("boom")
			case in.Do == "exit":
				runtime.Goexit()
			case in.Do == "permanent":
				return nil, mortise.Permanent(errors.New("never"))
			case in.Do == "list":
				return []int{1}, nil
			case in.Do == "retry" && first:
				return nil, mortise.RetryAfter(time.Minute, errors.New("later"))
			case in.Do == "snooze" && first:
				return nil, mortise.Snooze(time.Minute)
			}
			return map[string]int{"retries": job.Retries}, nil
		}))(t)
		keys := map[string]mortise.Key{"mismatch": n.Begin("p", `{"do":1}`)}
		for _, do := range []string{"throw", "panic", "exit", "permanent", "list", "retry", "snooze"} {
			keys[do] = n.Begin("p", fmt.Sprintf(`{"do":%q}`, do))
		}
		n.Advance(time.Minute - time.Millisecond)
		n.WantActive(keys["throw"], "repair")
		n.WantActive(keys["retry"], "a")
		Equal(t, n.WantIncident(keys["panic"], "job-failed").Message, "the handler panicked: boom")
		for _, do := range []string{"exit", "permanent", "list", "mismatch"} {
			n.WantIncident(keys[do], "job-failed")
		}
		n.Advance(time.Millisecond)
		n.WantVariables(keys["retry"], `{"do":"retry","retries":2}`)
		n.WantVariables(keys["snooze"], `{"do":"snooze","retries":3}`)
	})
}

func TestHandlerConcurrencyIsBounded(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node()
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach("[1, 2, 3, 4, 5]"))))
		b := Block(n, "a", mortise.WithConcurrency(2))
		key := n.Begin("p", "")
		<-b.Called
		<-b.Called
		Equal(t, len(n.Offered("a")), 3)
		close(b.Proceed)
		n.Advance(0)
		n.Advance(time.Minute)
		n.WantState(key, mortise.Completed)
	})
}

func TestHandlerServesEveryTenantButYieldsToATenantsOwn(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.As("*").Models(bp.Line("p", bp.Service("a")))
		keys := map[string]mortise.Key{}
		for _, tenant := range []string{"a", "b", "c"} {
			keys[tenant] = n.As(tenant).Begin("p", "")
		}
		for by, host := range map[string]mortise.Host{"all": n.Engine, "own": n.As("b").Tenant} {
			Must(mortise.Handle(host, "a", func(context.Context, any) (any, error) { return map[string]string{"by": by}, nil }))(t)
		}
		n.Advance(0)
		for tenant, by := range map[string]string{"a": "all", "b": "own", "c": "all"} {
			n.As(tenant).WantVariables(keys[tenant], fmt.Sprintf(`{"by":%q}`, by))
		}
	})
}

func TestJobOfADeadNodeIsFreedAfterItsLease(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		dying := n.Node(engine.Manual)
		b := Block(dying, "a")
		key := dying.Begin("p", "")
		held := mortise.JobFrom(<-b.Called)
		dying.Kill()
		Equal(t, Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items[0].Key, held.Key)

		n.Advance(30*time.Second - time.Millisecond)
		Equal(t, len(n.Offered("a")), 0)
		n.Advance(time.Millisecond)
		job := n.Job("a")
		Equal(t, fmt.Sprint(job.Key, job.Retries, job.Activation), fmt.Sprint(held.Key, 3, 2))
	})
}

func TestWithdrawnJobCancelsItsHandler(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		// The short lease is renewed in real time, which is how a handler learns of another node's cancellation.
		b, other := Block(n, "a", mortise.WithLease(30*time.Millisecond)), n.Node(engine.Manual)
		for _, by := range []*Node{n, other} {
			key := n.Begin("p", "")
			handler := <-b.Called
			OK(t, by.Cancel(t.Context(), key))
			<-handler.Done()
		}
		n.Advance(0)
		n.WantNothingLeft()
	})
}

func TestDrainWaitsAndThenFreesLeases(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("quick"), bp.Service("slow")), bp.Line("q", bp.Service("slow")))
		leaving := n.Node(engine.Manual)
		quick, slow := Block(leaving, "quick"), Block(leaving, "slow")
		key := leaving.Begin("p", "")
		leaving.Begin("q", "")
		<-quick.Called
		<-slow.Called

		patience, giveUp := context.WithCancel(t.Context())
		drained := make(chan struct{})
		go func() { leaving.Engine.Drain(patience); close(drained) }()
		<-leaving.Engine.Draining()
		Refused(t, Err(leaving.Start(t.Context(), "p", nil)), mortise.ErrDraining)
		status := Must(leaving.Engine.Status(t.Context()))(t)
		Equal(t, fmt.Sprint(status.Draining, len(status.Running)), "true 2")

		close(quick.Proceed)
		next := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "slow", Wait: time.Hour}))(t)
		Equal(t, next[0].Instance, key)
		giveUp()
		<-drained
		Equal(t, n.Job("slow").Retries, 3)
	})
}
